import { DIRECTIONS } from '../../grid/geometry.ts';
import type { Rules } from '../../model/puzzle.ts';
import { ILLEGAL, type Problem, type State } from '../../search/problem.ts';
import { formatValue } from '../../util/text.ts';
import {
  allowsDirection,
  type BlocksBoard,
  EMPTY,
  encodeAction,
  formatRows,
  getDestination,
  getOrigin,
  groupPieces,
  listPieces,
  WALL,
} from './board.ts';
import { Motion, STEP_LETTERS } from './motion.ts';

const MOVE_PATTERN = /^[A-Za-z0-9]:[UDLRudlr]+$/;
/** In `Motion.occupancy`, this plus a piece's index marks its cells. */
const FIRST_PIECE_VALUE = 2;

const getByte = (state: State, index: number): number => (state[index >> 2] >> (index << 3)) & 255;

function setByte(state: State, index: number, value: number): void {
  state[index >> 2] ^= (getByte(state, index) ^ value) << (index << 3);
}

/**
 * A state has one slot for each piece. Its key is a byte for each slot's position, sorted within each group of
 * interchangeable pieces; slot 0 is the target. After the key comes a byte for each slot's index in `board.pieces`.
 */
export class BlocksRules implements Rules, Problem {
  readonly minCost = 1;
  readonly hasUniformCost = true;
  readonly board: BlocksBoard;
  readonly start: State;
  readonly keyLength: number;
  /** For each slot, the index of its group. */
  readonly slotGroups: number[] = [];
  // Both are created on first use: naming the moves of a Rush Hour solution needs neither.
  private cachedMotion: Motion | undefined;
  private cachedActionCodes: Int32Array | undefined;

  constructor(board: BlocksBoard) {
    this.board = board;
    this.keyLength = Math.ceil(board.pieces.length / 4);
    this.start = new Int32Array(2 * this.keyLength);
    groupPieces(board).forEach((group, groupIndex) => {
      for (const index of group)
        this.setSlot(this.start, this.slotGroups.push(groupIndex) - 1, board.pieces[index].position, index);
    });
  }

  get problem(): Problem {
    return this;
  }

  get actionCodes(): Int32Array {
    this.cachedActionCodes ??= new Int32Array(this.board.pieces.length * this.board.cells.length);
    return this.cachedActionCodes;
  }

  getSlotPosition(state: State, slot: number): number {
    return getByte(state, slot);
  }

  /** The index in `board.pieces` of the piece in `slot`. */
  getSlotPiece(state: State, slot: number): number {
    return getByte(state, 4 * this.keyLength + slot);
  }

  /** The position of each of `board.pieces`. */
  listPositions(state: State): number[] {
    const positions = this.slotGroups.slice();
    for (let slot = 0; slot < positions.length; slot++)
      positions[this.getSlotPiece(state, slot)] = getByte(state, slot);
    return positions;
  }

  /** The index in `board.pieces` of the piece that a legal action moves. */
  getActionPiece(state: State, action: number): number {
    return this.getSlotPiece(state, this.findSlot(state, getOrigin(action)));
  }

  isGoal(state: State): boolean {
    return getByte(state, 0) === this.board.goal;
  }

  countActions(state: State): number {
    const { actionCodes } = this;
    const { pieces } = this.board;
    const motion = this.placePieces(state);
    let actionCount = 0;
    for (let slot = 0; slot < pieces.length; slot++) {
      const index = this.getSlotPiece(state, slot);
      const origin = getByte(state, slot);
      motion.fillPiece(pieces[index], origin, 0);
      for (let i = 0, count = motion.findDestinations(pieces[index], origin); i < count; i++)
        actionCodes[actionCount++] = encodeAction(origin, motion.destinations[i]);
      motion.fillPiece(pieces[index], origin, FIRST_PIECE_VALUE + index);
    }
    return actionCount;
  }

  /** `action` must be one that `countActions` lists for `state`. */
  applyAction(state: State, action: number, next: State): number {
    const { slotGroups } = this;
    const destination = getDestination(action);
    let slot = this.findSlot(state, getOrigin(action));
    if (slot < 0) return ILLEGAL;
    const index = this.getSlotPiece(state, slot);
    for (let i = 0; i < state.length; i++) next[i] = state[i];
    const sign = destination > getOrigin(action) ? 1 : -1;
    for (let other = slot + sign; other > 0 && other < slotGroups.length; slot = other, other += sign) {
      if (slotGroups[other] !== slotGroups[slot] || sign * (getByte(state, other) - destination) > 0) break;
      this.setSlot(next, slot, getByte(state, other), this.getSlotPiece(state, other));
    }
    this.setSlot(next, slot, destination, index);
    return 1;
  }

  /** The directions of the steps of a legal action, along a shortest path. */
  listSteps(state: State, action: number): number[] {
    const piece = this.board.pieces[this.getActionPiece(state, action)];
    const motion = this.placePieces(state);
    motion.fillPiece(piece, getOrigin(action), 0);
    motion.findDestinations(piece, getOrigin(action));
    return motion.tracePath(getDestination(action));
  }

  formatMove(state: State, action: number): string {
    const { pieces, movement, columns } = this.board;
    const { name, width } = pieces[this.getActionPiece(state, action)];
    if (movement === 'free')
      return this.listSteps(state, action).reduce((text, direction) => text + STEP_LETTERS[direction], `${name}:`);
    const offset = getDestination(action) - getOrigin(action);
    const letter = STEP_LETTERS[(width > 1 ? 2 : 0) + +(offset > 0)];
    return `${name}:${letter.repeat(Math.abs(offset) / (width > 1 ? 1 : columns))}`;
  }

  parseMove(state: State, move: string): number {
    const result = this.followMove(state, move);
    return typeof result === 'number' ? result : ILLEGAL;
  }

  explainIllegalMove(state: State, move: string): string | undefined {
    const result = this.followMove(state, move);
    return typeof result === 'string' ? result : undefined;
  }

  /** Splits a run of steps into moves that each cost 1. */
  *splitMove(text: string): Iterable<string> {
    const { metric } = this.board;
    if (metric === 'piece' || !MOVE_PATTERN.test(text)) yield text;
    else
      for (const [steps] of text.slice(2).matchAll(metric === 'step' ? /./g : /U+|D+|L+|R+/gi))
        yield `${text[0]}:${steps}`;
  }

  /** The board with `state` as its start. */
  getBoardAt(state: State): BlocksBoard {
    const { board } = this;
    const cells = this.drawCells(state);
    const pieces = listPieces(cells, board.columns);
    return {
      ...board,
      cells,
      pieces,
      target: pieces.findIndex(({ name }) => name === board.pieces[board.target].name),
    };
  }

  getPosition(state: State): string[] {
    return formatRows(this.drawCells(state), this.board.columns);
  }

  private drawCells(state: State): Uint8Array {
    const { pieces } = this.board;
    return this.placePieces(state).occupancy.map((value) =>
      value >= FIRST_PIECE_VALUE ? pieces[value - FIRST_PIECE_VALUE].name.charCodeAt(0) : value ? WALL : EMPTY,
    );
  }

  /** Follows the caller's own path step by step. Returns its action, or the reason why it is illegal. */
  private followMove(state: State, move: string): number | string {
    const { pieces, movement, metric } = this.board;
    if (!MOVE_PATTERN.test(move))
      return `${formatValue(move)} is not a move; expected a piece, a colon and steps of U, D, L or R, such as B:UU`;
    const [name, steps] = [move[0], move.slice(2).toUpperCase()];
    const index = pieces.findIndex((piece) => piece.name === name);
    if (index < 0) return `the board has no piece ${name}; names are case-sensitive`;
    if (metric !== 'piece' && steps !== steps[0].repeat(metric === 'step' ? 1 : steps.length))
      return `${formatValue(move)} is more than one ${metric}`;
    const piece = pieces[index];
    const origin = this.listPositions(state)[index];
    const motion = this.placePieces(state);
    motion.fillPiece(piece, origin, 0);
    let position = origin;
    for (const letter of steps) {
      const direction = STEP_LETTERS.indexOf(letter);
      if (!allowsDirection(movement, piece, direction)) return `piece ${name} moves only along its length`;
      position = motion.getNextPosition(piece, position, direction);
      const value = position < 0 ? -1 : motion.findObstacle(piece, position);
      if (value === 0) continue;
      const obstacle =
        value >= FIRST_PIECE_VALUE
          ? `piece ${pieces[value - FIRST_PIECE_VALUE].name}`
          : value > 0
            ? 'a wall'
            : 'the edge';
      return `${obstacle} blocks a step ${DIRECTIONS[direction]} of piece ${name}`;
    }
    return position === origin ? `${formatValue(move)} ends where it starts` : encodeAction(origin, position);
  }

  private placePieces(state: State): Motion {
    const { pieces, cells } = this.board;
    this.cachedMotion ??= new Motion(this.board);
    const motion = this.cachedMotion;
    for (let cell = 0; cell < cells.length; cell++) motion.occupancy[cell] = cells[cell] === WALL ? 1 : 0;
    for (let slot = 0; slot < pieces.length; slot++) {
      const index = this.getSlotPiece(state, slot);
      motion.fillPiece(pieces[index], getByte(state, slot), FIRST_PIECE_VALUE + index);
    }
    return motion;
  }

  private findSlot(state: State, position: number): number {
    let slot = this.slotGroups.length - 1;
    while (slot >= 0 && getByte(state, slot) !== position) slot--;
    return slot;
  }

  private setSlot(state: State, slot: number, position: number, index: number): void {
    setByte(state, slot, position);
    setByte(state, 4 * this.keyLength + slot, index);
  }
}
