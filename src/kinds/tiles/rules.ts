import { DIRECTIONS, getNeighborTable } from '../../grid/geometry.ts';
import type { Rules } from '../../model/puzzle.ts';
import { ILLEGAL, type Problem, type State } from '../../search/problem.ts';
import { formatList, formatValue } from '../../util/text.ts';
import { invertPermutation, isSolvable, type Placement } from './placement.ts';
import { formatTileRows, getLabel, hasRepeatedTiles, type TileBoard, type TileLabel } from './read.ts';

/** Equal tiles share one of their goal cells, so the result is a permutation only if no tile repeats. */
export function createPlacement({ rows, columns, tiles, goal }: TileBoard): Placement {
  const goalCellByTile = invertPermutation(goal);
  return { rows, columns, goalCells: tiles.map((tile) => goalCellByTile[tile]), blank: tiles.indexOf(0) };
}

/**
 * A state is the blank's cell, then each tile's goal cell in 4, 8 or 16 bits. Equal tiles store the same goal cell, so
 * exchanging them gives the same state. An action is the blank's direction.
 */
export class TileRules implements Rules, Problem {
  readonly minCost = 1;
  readonly hasSmallActions = true;
  readonly hasUniformCost = true;
  readonly board: TileBoard;
  readonly placement: Placement;
  /** For each cell, the value of `getGoalCell` in the goal state. */
  readonly solvedGoalCells: Uint16Array;
  readonly start: State;
  private readonly goal: State;
  private readonly neighbors: Int16Array;
  /** Base-2 logarithm of the bits in a cell. */
  private readonly cellShift: number;
  private readonly cellMask: number;

  constructor(board: TileBoard) {
    const cells = board.tiles.length;
    this.board = board;
    this.placement = createPlacement(board);
    this.neighbors = getNeighborTable(board);
    this.cellShift = cells <= 16 ? 2 : cells <= 256 ? 3 : 4;
    this.cellMask = (1 << (1 << this.cellShift)) - 1;
    const { goalCells, blank } = this.placement;
    this.start = this.packState(goalCells, blank);
    this.solvedGoalCells = createPlacement({ ...board, tiles: board.goal }).goalCells;
    this.goal = this.packState(this.solvedGoalCells, goalCells[blank]);
  }

  get problem(): Problem {
    return this;
  }

  get backward(): Problem['backward'] {
    return { countActions: this.countActions, applyAction: this.applyAction.bind(this), listGoals: () => [this.goal] };
  }

  countActions(): number {
    return 4;
  }

  applyAction(state: State, action: number, next: State): number {
    const blank = state[0];
    const cell = this.neighbors[blank * 4 + action];
    if (cell < 0) return ILLEGAL;
    const swap = this.getGoalCell(state, cell) ^ this.goal[0];
    for (let i = 1; i < state.length; i++) next[i] = state[i];
    next[0] = cell;
    this.xorCell(next, cell, swap);
    this.xorCell(next, blank, swap);
    return 1;
  }

  isGoal(state: State): boolean {
    for (let i = 0; i < state.length; i++) if (state[i] !== this.goal[i]) return false;
    return true;
  }

  getGoalCell(state: State, cell: number): number {
    const bit = cell << this.cellShift;
    return (state[1 + (bit >> 5)] >>> bit) & this.cellMask;
  }

  getTiles(state: State): Uint16Array {
    return this.board.goal.map((_, cell) => this.board.goal[this.getGoalCell(state, cell)]);
  }

  getPosition(state: State): TileLabel[][] {
    return formatTileRows(this.board, this.getTiles(state));
  }

  formatMove(_: State, action: number): string {
    return DIRECTIONS[action];
  }

  getMovedPiece(state: State, action: number): TileLabel {
    return getLabel(this.board, this.board.goal[this.getGoalCell(state, this.neighbors[state[0] * 4 + action])]);
  }

  isPieceName(text: string): boolean {
    return this.board.labels?.includes(text) ?? false;
  }

  explainAmbiguousPiece(state: State, piece: unknown): string | undefined {
    if (!this.board.labels) return undefined;
    const moves = DIRECTIONS.filter(
      (_, action) => this.neighbors[state[0] * 4 + action] >= 0 && this.getMovedPiece(state, action) === piece,
    );
    return moves.length > 1 ? `${formatValue(piece)} may mean ${formatList(moves)}` : undefined;
  }

  explainImmovablePiece(piece: unknown): string {
    return `${formatValue(piece)} is not next to the blank`;
  }

  explainIllegalMove(_: State, move: string): string | undefined {
    return DIRECTIONS.some((name) => name === move) ? `the blank is at the edge and cannot move ${move}` : undefined;
  }

  getUnsolvableReason(): string | undefined {
    // Exchanging two equal tiles flips the parity and leaves the board unchanged, so either parity is solvable.
    if (hasRepeatedTiles(this.board) || isSolvable(this.placement)) return undefined;
    const { goalCells, blank } = this.placement;
    const isMisplaced = (cell: number): boolean => cell !== blank && goalCells[cell] !== cell;
    const cells = [...goalCells.keys()]
      .filter((cell) => cell !== blank)
      .sort((a, b) => +isMisplaced(a) - +isMisplaced(b));
    const [a, b] = cells
      .slice(-2)
      .map((cell) => this.board.tiles[cell])
      .sort((x, y) => x - y)
      .map((tile) => formatValue(getLabel(this.board, tile)));
    return (
      'The board and the goal differ in permutation parity, so no sequence of moves reaches the goal. ' +
      `Choose any two tiles, such as ${a} and ${b}, and swap them to make the board solvable.`
    );
  }

  private xorCell(state: State, cell: number, bits: number): void {
    const bit = cell << this.cellShift;
    state[1 + (bit >> 5)] ^= bits << bit;
  }

  private packState(goalCells: Uint16Array, blank: number): State {
    const state = new Int32Array(1 + Math.ceil((goalCells.length << this.cellShift) / 32));
    state[0] = blank;
    for (let cell = 0; cell < goalCells.length; cell++) this.xorCell(state, cell, goalCells[cell]);
    return state;
  }
}
