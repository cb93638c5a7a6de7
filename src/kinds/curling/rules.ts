import { DIRECTIONS, toRows } from '../../grid/geometry.ts';
import type { Rules } from '../../model/puzzle.ts';
import { ILLEGAL, type Problem, type State } from '../../search/problem.ts';
import { BLOCK, type CurlingBoard, GOAL, ICE, MAX_SIDE_LENGTH, ROUGH, START } from './read.ts';
import { SlideTable } from './slide-table.ts';

/**
 * A state is the stone's cell, one bit per broken block if `blocks` is `break`, and the throw count if `maxMoves` is
 * finite. An action is a direction.
 */
export class CurlingRules implements Rules, Problem {
  readonly minCost = 1;
  readonly hasSmallActions = true;
  readonly hasUniformCost = true;
  readonly board: CurlingBoard;
  readonly start: State;
  readonly hasTimeSlot: boolean;
  readonly stateCount: number | undefined;
  private readonly offsets: number[];
  private slideTable: SlideTable | undefined;
  /** Each block's bit index within a state. Empty if blocks stay. */
  private readonly blockBits: Uint16Array;

  constructor(board: CurlingBoard) {
    const { cells } = board;
    this.board = board;
    this.offsets = [-board.columns, board.columns, -1, 1];
    this.blockBits = new Uint16Array(board.blocks === 'break' ? cells.length : 0);
    let bitCount = 32;
    for (let cell = 0; cell < this.blockBits.length; cell++)
      if (cells[cell] === BLOCK) this.blockBits[cell] = bitCount++;
    this.hasTimeSlot = board.maxMoves < Infinity;
    this.start = new Int32Array((board.blocks === 'break' ? Math.ceil(bitCount / 32) : 1) + +this.hasTimeSlot);
    this.start[0] = board.stone;
    this.stateCount = this.start.length === 1 ? cells.length : undefined;
  }

  get problem(): Problem {
    return this;
  }

  getThrowCount(state: State): number {
    return this.hasTimeSlot ? state[state.length - 1] : 0;
  }

  isGoal(state: State): boolean {
    return state[0] === this.board.goal;
  }

  countActions(state: State): number {
    return this.isGoal(state) || this.getThrowCount(state) >= this.board.maxMoves ? 0 : 4;
  }

  applyAction(state: State, action: number, next: State): number {
    const { cells, goal, edges, blocks } = this.board;
    const stone = this.findStop(state, action);
    const ahead = this.getNeighbor(stone, action);
    // On the goal or on rough floor, the stone stops before it reaches what is ahead.
    const hitsAhead = stone !== goal && cells[stone] !== ROUGH;
    if (stone === state[0] || (hitsAhead && ahead < 0 && edges === 'fall')) return ILLEGAL;
    for (let i = 1; i < state.length; i++) next[i] = state[i];
    next[0] = stone;
    if (hitsAhead && ahead >= 0 && blocks === 'break') next[this.blockBits[ahead] >> 5] |= 1 << this.blockBits[ahead];
    if (this.hasTimeSlot) next[next.length - 1]++;
    return 1;
  }

  isBlock(state: State, cell: number): boolean {
    if (this.board.cells[cell] !== BLOCK) return false;
    return this.board.blocks === 'stay' || !((state[this.blockBits[cell] >> 5] >> this.blockBits[cell]) & 1);
  }

  /** The adjacent cell in that direction, or -1 at the edge. */
  getNeighbor(cell: number, direction: number): number {
    return cell === this.getEdgeCell(cell, direction) ? -1 : cell + this.offsets[direction];
  }

  private getEdgeCell(cell: number, direction: number): number {
    const { columns, cells } = this.board;
    const column = cell % columns;
    if (direction < 2) return direction === 0 ? column : cells.length - columns + column;
    return cell - column + (direction === 2 ? 0 : columns - 1);
  }

  /** The cell where the goal, rough floor, a block or the edge ends a throw. */
  private findStop(state: State, direction: number): number {
    const { cells, goal, rows, columns } = this.board;
    const offset = this.offsets[direction];
    let stone = state[0];
    if (Math.max(rows, columns) > MAX_SIDE_LENGTH) {
      this.slideTable ??= new SlideTable(this.board);
      const end = this.findLongThrowEnd(this.slideTable, stone, direction);
      const passesGoal = (goal - stone) % offset === 0 && goal >= Math.min(stone, end) && goal <= Math.max(stone, end);
      return passesGoal ? goal : end;
    }
    const edgeCell = this.getEdgeCell(stone, direction);
    while (stone !== goal && stone !== edgeCell && !this.isBlock(state, stone + offset)) {
      stone += offset;
      if (cells[stone] === ROUGH) break;
    }
    return stone;
  }

  /** Where a throw from `stone` ends among blocks that stay, if the goal is ignored. */
  private findLongThrowEnd(slideTable: SlideTable, stone: number, direction: number): number {
    const { cells } = this.board;
    if (!slideTable.hasRoughFloor) return slideTable.getRunEnd(stone, direction);
    const first = this.getNeighbor(stone, direction);
    if (first < 0 || cells[first] === BLOCK) return stone;
    if (cells[first] === ROUGH) return first;
    const runEnd = slideTable.getRunEnd(first, direction);
    const ahead = this.getNeighbor(runEnd, direction);
    return ahead >= 0 && cells[ahead] === ROUGH ? ahead : runEnd;
  }

  /** The board with `state` as its start. */
  getBoardAt(state: State): CurlingBoard {
    const cells =
      this.board.blocks === 'stay'
        ? this.board.cells
        : this.board.cells.map((code, cell) => (code === BLOCK && !this.isBlock(state, cell) ? ICE : code));
    return { ...this.board, cells, stone: state[0], maxMoves: this.board.maxMoves - this.getThrowCount(state) };
  }

  getPosition(state: State): string[] {
    const { columns, stone, goal, ...board } = this.getBoardAt(state);
    const cells = board.cells.slice();
    cells[goal] = GOAL;
    cells[stone] = START;
    return toRows(cells, columns).map((row) => row.map((code) => '.#SG_'[code]).join(''));
  }

  formatMove(_: State, action: number): string {
    return DIRECTIONS[action];
  }

  explainIllegalMove(state: State, move: string): string | undefined {
    const direction = (DIRECTIONS as readonly string[]).indexOf(move);
    if (direction < 0) return undefined;
    if (this.isGoal(state)) return 'the stone is in the goal already';
    if (this.countActions(state) === 0) return 'no throws are left';
    const ahead = this.getNeighbor(state[0], direction);
    const isBlocked = ahead < 0 ? this.board.edges === 'stop' : this.isBlock(state, ahead);
    return isBlocked ? `a throw ${move} does not move the stone` : `a throw ${move} sends the stone off the board`;
  }
}
