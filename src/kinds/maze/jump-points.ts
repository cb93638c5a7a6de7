import type { Arena } from '../../search/arena.ts';
import { Frontier } from '../../search/frontier.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { NONE } from '../../search/reached.ts';
import { BitLines, NO_JUMP_POINT } from './bit-lines.ts';
import { computeOctileDistance } from './heuristics.ts';
import { type Maze, STEPS } from './maze.ts';
import type { MazeRules } from './rules.ts';

/** Below this side length, the bitsets are mostly padding. */
const MIN_SIDE_LENGTH = 8;

export function supportsJumpPointSearch(maze: Maze): boolean {
  const isSingleGoal2d = maze.levels === 1 && maze.via.length === 0 && maze.goals.length === 1;
  const isUniform = maze.minCost === maze.maxCost && maze.minCost > 0;
  return (
    isSingleGoal2d && isUniform && maze.diagonal === 'clear' && Math.min(maze.rows, maze.columns) >= MIN_SIDE_LENGTH
  );
}

/**
 * Jump point search (Harabor and Grastien, 2011 and 2014). Among symmetric paths it follows only the canonical one,
 * with diagonal steps first, so A* enqueues only jump points, which lie at wall corners.
 */
export class JumpPointSearch {
  private readonly maze: Maze;
  private readonly counter: NodeCounter;
  readonly byRow: BitLines;
  private readonly byColumn: BitLines;
  private readonly frontier: Frontier;
  private readonly goalRow: number;
  private readonly goalColumn: number;
  private readonly state = new Int32Array(1);
  /** The node being expanded, and its row and column. */
  private node = NONE;
  private row = 0;
  private column = 0;
  private exhaustedResource: typeof createOutOfWork | undefined;

  constructor(rules: MazeRules, counter: NodeCounter, arena: Arena) {
    this.maze = rules.maze;
    this.counter = counter;
    [this.byRow, this.byColumn] = BitLines.fromTerrain(this.maze, arena);
    this.frontier = new Frontier(rules, arena, true);
    [this.goalRow, this.goalColumn] = rules.getPosition(this.maze.goals);
  }

  run(): Outcome {
    const { frontier, counter, byRow, byColumn } = this;
    const { start, goals, columns, minCost } = this.maze;
    frontier.push(NONE, this.state.fill(start), NONE, 0, 0, 0);
    while (frontier.size > 0) {
      const lowerBound = frontier.getMinPriority() * minCost;
      this.node = frontier.pop();
      counter.recordStored(frontier.reached.size);
      if (this.node === goals[0]) return createSolved(this.reconstructActions(), lowerBound, true);
      this.row = (this.node / columns) | 0;
      this.column = this.node - this.row * columns;
      counter.expanded++;
      this.expand();
      counter.chargeNodes((byRow.scannedWordCount + byColumn.scannedWordCount) >> 1);
      byRow.scannedWordCount = byColumn.scannedWordCount = 0;
      if (this.exhaustedResource) return this.exhaustedResource(lowerBound);
    }
    return UNSOLVABLE;
  }

  /** Scans in the direction of arrival and toward each forced neighbor. The start node scans all 8 directions. */
  private expand(): void {
    const { row, column, byRow } = this;
    const { columns } = this.maze;
    const parent = this.frontier.reached.getParent(this.node);
    if (parent === NONE) {
      for (const step of STEPS.slice(0, 8)) this.scan(step.row, step.column);
      return;
    }
    // A jump ends with its straight segment, which lies along the longer axis.
    const parentRow = (parent / columns) | 0;
    const rowDelta = row - parentRow;
    const columnDelta = column - (parent - parentRow * columns);
    const rowStep = Math.abs(rowDelta) > Math.abs(columnDelta) ? Math.sign(rowDelta) : 0;
    const columnStep = rowStep === 0 ? Math.sign(columnDelta) : 0;
    this.scan(rowStep, columnStep);
    for (let side = -1; side <= 1; side += 2) {
      const sideRow = rowStep === 0 ? side : 0;
      const sideColumn = rowStep === 0 ? 0 : side;
      if (!byRow.isOpen(row + sideRow, column + sideColumn)) continue;
      if (byRow.isOpen(row + sideRow - rowStep, column + sideColumn - columnStep)) continue;
      this.scan(sideRow, sideColumn);
      this.scan(rowStep + sideRow, columnStep + sideColumn);
    }
  }

  private scan(rowStep: number, columnStep: number): void {
    const { byRow } = this;
    let { row, column } = this;
    if (rowStep === 0) this.scanRow(row, column, columnStep);
    else if (columnStep === 0) this.scanColumn(row, column, rowStep);
    else
      while (
        byRow.isOpen(row + rowStep, column) &&
        byRow.isOpen(row, column + columnStep) &&
        byRow.isOpen(row + rowStep, column + columnStep)
      ) {
        row += rowStep;
        column += columnStep;
        if (row === this.goalRow && column === this.goalColumn) this.relaxJumpPoint(row, column);
        this.scanRow(row, column, columnStep);
        this.scanColumn(row, column, rowStep);
      }
  }

  private scanRow(row: number, from: number, step: number): void {
    const column = this.byRow.jump(row, from, step, row === this.goalRow ? this.goalColumn : NO_JUMP_POINT);
    if (column !== NO_JUMP_POINT) this.relaxJumpPoint(row, column);
  }

  private scanColumn(from: number, column: number, step: number): void {
    const row = this.byColumn.jump(column, from, step, column === this.goalColumn ? this.goalRow : NO_JUMP_POINT);
    if (row !== NO_JUMP_POINT) this.relaxJumpPoint(row, column);
  }

  private relaxJumpPoint(row: number, column: number): void {
    const { frontier, state } = this;
    if (!this.counter.tryGenerate()) {
      this.exhaustedResource = createOutOfWork;
      return;
    }
    state[0] = row * this.maze.columns + column;
    const g = frontier.g[this.node] + computeOctileDistance(Math.abs(row - this.row), Math.abs(column - this.column));
    const existingNode = frontier.reached.find(state);
    if (existingNode !== NONE && g >= frontier.g[existingNode]) return;
    const h = computeOctileDistance(Math.abs(row - this.goalRow), Math.abs(column - this.goalColumn));
    if (frontier.push(existingNode, state, this.node, g, g + h, h) === NONE) this.exhaustedResource = createOutOfMemory;
  }

  /** Traces each jump backward: its straight segment, then its diagonal segment. */
  private reconstructActions(): number[] {
    const { columns } = this.maze;
    const actions: number[] = [];
    for (let node = this.node, parent = this.frontier.reached.getParent(node); parent !== NONE; ) {
      const rowDelta = ((node / columns) | 0) - ((parent / columns) | 0);
      const columnDelta = (node % columns) - (parent % columns);
      const rowStep = Math.abs(rowDelta) >= Math.abs(columnDelta) ? Math.sign(rowDelta) : 0;
      const columnStep = Math.abs(columnDelta) >= Math.abs(rowDelta) ? Math.sign(columnDelta) : 0;
      actions.push(ACTION_BY_DELTA[rowStep * 3 + columnStep + 4]);
      node -= rowStep * columns + columnStep;
      if (node === parent) parent = this.frontier.reached.getParent(node);
    }
    return actions.reverse();
  }
}

const ACTION_BY_DELTA = [-1, 0, 1].flatMap((row) =>
  [-1, 0, 1].map((column) => STEPS.findIndex((step) => step.row === row && step.column === column)),
);
