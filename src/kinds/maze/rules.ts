import { getRowAndColumn } from '../../grid/geometry.ts';
import type { Rules } from '../../model/puzzle.ts';
import { ILLEGAL, type Problem, type State } from '../../search/problem.ts';
import { createSteps, getCoordinates, type Maze, type ResolvedStep, WALL } from './maze.ts';

export const [IS_GOAL, IS_VIA] = [1, 2];

/** A state is a cell index, plus `cellCount` while no `via` cell has been reached. */
export class MazeRules implements Rules, Problem {
  readonly hasSmallActions = true;
  readonly maze: Maze;
  readonly steps: ResolvedStep[];
  readonly start: State;
  readonly stateCount: number;
  readonly minCost: number;
  readonly hasUniformCost: boolean;
  private readonly cellCount: number;
  private cachedCellFlags: Uint8Array | undefined;

  constructor(maze: Maze) {
    const { cells, via, start } = maze;
    this.maze = maze;
    this.cellCount = cells.length;
    this.steps = maze.steps ?? createSteps(maze);
    const isViaPending = via.length > 0 && !via.includes(start);
    this.start = new Int32Array(1);
    this.start[0] = isViaPending ? start + this.cellCount : start;
    this.stateCount = isViaPending ? 2 * this.cellCount : this.cellCount;
    this.minCost = maze.minCost;
    this.hasUniformCost = maze.minCost === maze.maxCost && maze.diagonal === 'never';
  }

  get problem(): this {
    return this;
  }

  /** IS_GOAL and IS_VIA by cell. Built lazily, because the fastest engines do not read it. */
  get cellFlags(): Uint8Array {
    if (this.cachedCellFlags) return this.cachedCellFlags;
    const cellFlags = new Uint8Array(this.cellCount);
    for (const cell of this.maze.goals) cellFlags[cell] |= IS_GOAL;
    for (const cell of this.maze.via) cellFlags[cell] |= IS_VIA;
    this.cachedCellFlags = cellFlags;
    return cellFlags;
  }

  getCell(state: State): number {
    return state[0] < this.cellCount ? state[0] : state[0] - this.cellCount;
  }

  /** Whether a `via` cell must still be reached from `state`. */
  isViaPending(state: State): boolean {
    return state[0] >= this.cellCount;
  }

  isGoal(state: State): boolean {
    const { goals } = this.maze;
    // With a single goal, avoid allocating `cellFlags` (one byte per cell).
    if (goals.length === 1) return state[0] === goals[0];
    return state[0] < this.cellCount && (this.cellFlags[state[0]] & IS_GOAL) !== 0;
  }

  countActions(): number {
    return this.steps.length;
  }

  applyAction(state: State, action: number, next: State): number {
    const step = this.steps[action];
    const from = this.getCell(state);
    const to = this.getNeighbor(from, step);
    if (to < 0 || this.isBlocked(from, step, to)) return ILLEGAL;
    const isViaPending = state[0] !== from;
    if (isViaPending && this.cellFlags[to] & IS_GOAL) return ILLEGAL;
    next[0] = isViaPending && !(this.cellFlags[to] & IS_VIA) ? to + this.cellCount : to;
    return this.getEntryCost(to, step);
  }

  /** Predecessors. A `via` cell has two per step: one with the visit still pending, and one without. */
  get backward(): NonNullable<Problem['backward']> {
    const { maze, steps, cellFlags, cellCount } = this;
    return {
      countActions: (state) =>
        (this.stateCount > cellCount && state[0] < cellCount && cellFlags[state[0]] & IS_VIA ? 2 : 1) * steps.length,
      applyAction: (state, action, previous) => {
        const step = steps[action < steps.length ? action : action - steps.length];
        const cell = this.getCell(state);
        const from = this.getNeighbor(cell, step);
        if (from < 0 || this.isBlocked(cell, step, from)) return ILLEGAL;
        const isViaPending = state[0] !== cell;
        const wasViaPending = isViaPending || action >= steps.length;
        if (wasViaPending && cellFlags[cell] & (isViaPending ? IS_GOAL | IS_VIA : IS_GOAL)) return ILLEGAL;
        previous[0] = wasViaPending ? from + cellCount : from;
        return this.getEntryCost(cell, step);
      },
      *listGoals(): Iterable<State> {
        const state = new Int32Array(1);
        for (const goal of maze.goals) yield state.fill(goal);
      },
    };
  }

  /** The same maze with `state` as its start. */
  getMazeAt(state: State): Maze {
    const start = this.getCell(state);
    return { ...this.maze, start, via: start === state[0] ? new Int32Array(0) : this.maze.via };
  }

  getPosition(state: State): number[] {
    const cell = this.getCell(state);
    return this.maze.layered ? getCoordinates(this.maze, cell) : getRowAndColumn(cell, this.maze.columns);
  }

  formatMove(_: State, action: number): string {
    return this.steps[action].name;
  }

  explainIllegalMove(state: State, move: string): string | undefined {
    const step = this.steps.find(({ name }) => name === move);
    if (!step) return undefined;
    const to = this.getNeighbor(this.getCell(state), step);
    if (to < 0) return `a step ${move} leaves the board`;
    if (this.maze.cells[to] === WALL) return `a step ${move} runs into a wall`;
    const isGoalBlocked = this.isViaPending(state) && this.cellFlags[to] & IS_GOAL;
    return isGoalBlocked
      ? 'the goal is closed until a via cell has been reached'
      : `a step ${move} cuts the corner of a wall`;
  }

  private isBlocked(from: number, step: ResolvedStep, to: number): boolean {
    const { cells } = this.maze;
    if (cells[to] === WALL) return true;
    return step.needsClearCorners && (cells[from + step.column] === WALL || cells[to - step.column] === WALL);
  }

  private getEntryCost(cell: number, step: ResolvedStep): number {
    return this.maze.costs[this.maze.cells[cell]] * step.length;
  }

  /** The index of the adjacent cell, or a negative number if it is outside the board. */
  private getNeighbor(cell: number, { offset, edgeColumn, edgeRow }: ResolvedStep): number {
    const { maze } = this;
    if (edgeColumn >= 0 && cell % maze.columns === edgeColumn) return -1;
    if (edgeRow >= 0 && ((cell / maze.columns) | 0) % maze.rows === edgeRow) return -1;
    return cell + offset < this.cellCount ? cell + offset : -1;
  }
}
