import { DIRECTIONS, getOpposite, toRows } from '../../grid/geometry.ts';
import type { Rules } from '../../model/puzzle.ts';
import { ILLEGAL, type Problem, type State } from '../../search/problem.ts';
import { Floor } from './floor.ts';
import { BOX, GOAL, type Level, PLAYER, WALL } from './level.ts';

/** By flags. */
const SYMBOLS = {
  0: ' ',
  [WALL]: '#',
  [GOAL]: '.',
  [BOX]: '$',
  [BOX | GOAL]: '*',
  [PLAYER]: '@',
  [PLAYER | GOAL]: '+',
};
/** In the order of DIRECTIONS. */
export const LURD_LETTERS = 'udlr';

export const hasBox = (state: State, square: number): boolean => ((state[1 + (square >> 5)] >> square) & 1) === 1;

export function toggleBox(state: State, square: number): void {
  state[1 + (square >> 5)] ^= 1 << square;
}

export const formatLevel = ({ cells, columns }: Level): string[] =>
  toRows(cells, columns).map((row) => row.map((flags) => SYMBOLS[flags]).join(''));

/** A state is the player's square, then one bit for each square with a box. An action is a step, by its direction. */
export class SokobanRules implements Rules, Problem {
  readonly hasSmallActions = true;
  readonly level: Level;
  readonly floor: Floor;
  readonly start: State;
  readonly minCost: number;
  readonly hasUniformCost: boolean;
  private readonly goalState: State;

  constructor(level: Level) {
    this.level = level;
    this.floor = new Floor(level);
    this.hasUniformCost = level.metric === 'moves';
    this.minCost = +this.hasUniformCost;
    this.start = this.createState(this.floor.startPlayer, this.floor.startBoxes);
    this.goalState = this.createState(0, this.floor.goals);
  }

  get problem(): Problem {
    return this;
  }

  createState(player: number, boxes: number[]): State {
    // A wall has a bit too, which is never set.
    const state = new Int32Array(2 + (this.floor.size >> 5));
    state[0] = player;
    for (const square of boxes) toggleBox(state, square);
    return state;
  }

  /** Writes the squares of the boxes in ascending order, and returns `boxes`. */
  readBoxes(state: State, boxes: Uint16Array = new Uint16Array(this.floor.goals.length)): Uint16Array {
    for (let word = 1, index = 0; index < boxes.length; word++)
      for (let bits = state[word]; bits !== 0; bits &= bits - 1)
        boxes[index++] = 32 * word - 1 - Math.clz32(bits & -bits);
    return boxes;
  }

  isGoal(state: State): boolean {
    for (let word = 1; word < this.goalState.length; word++) if (state[word] !== this.goalState[word]) return false;
    return true;
  }

  countActions(): number {
    return 4;
  }

  isPush(state: State, direction: number): boolean {
    return hasBox(state, this.floor.neighbors[4 * state[0] + direction]);
  }

  applyAction(state: State, direction: number, next: State): number {
    const { neighbors, size } = this.floor;
    const square = neighbors[4 * state[0] + direction];
    const beyond = neighbors[4 * square + direction];
    const isPush = hasBox(state, square);
    if (square === size || (isPush && (beyond === size || hasBox(state, beyond)))) return ILLEGAL;
    for (let word = 1; word < state.length; word++) next[word] = state[word];
    next[0] = square;
    if (!isPush) return this.minCost;
    toggleBox(next, square);
    toggleBox(next, beyond);
    return 1;
  }

  /** Steps, and from action 4 on, pulls. */
  get backward(): NonNullable<Problem['backward']> {
    const { floor, goalState } = this;
    return {
      countActions: () => 8,
      applyAction: (state, action, previous) => {
        const square = floor.neighbors[4 * state[0] + (action & 3)];
        const box = floor.neighbors[4 * state[0] + getOpposite(action & 3)];
        if (square === floor.size || hasBox(state, square) || (action >= 4 && !hasBox(state, box))) return ILLEGAL;
        previous.set(state);
        previous[0] = square;
        if (action < 4) return this.minCost;
        toggleBox(previous, box);
        toggleBox(previous, state[0]);
        return 1;
      },
      *listGoals(): Iterable<State> {
        for (let square = 0; square < floor.size; square++) if (!floor.isGoal[square]) yield goalState.with(0, square);
      },
    };
  }

  /** The level with the boxes of `state` as its start. */
  getLevelAt(state: State, player = state[0]): Level {
    const cells = this.level.cells.map((flags) => flags & (WALL | GOAL));
    for (const square of this.readBoxes(state)) cells[this.floor.cells[square]] |= BOX;
    cells[this.floor.cells[player]] |= PLAYER;
    return { ...this.level, cells };
  }

  getPosition(state: State): string[] {
    return formatLevel(this.getLevelAt(state));
  }

  formatMove(_: State, direction: number): string {
    return DIRECTIONS[direction];
  }

  /** LURD text. Its letter case is ignored, since a step's direction decides whether it pushes. */
  *splitMove(text: string): Iterable<string> {
    if (!/^[lurd]+$/i.test(text)) yield text;
    else for (const letter of text) yield DIRECTIONS[LURD_LETTERS.indexOf(letter.toLowerCase())];
  }

  explainIllegalMove(state: State, move: string): string | undefined {
    const direction = (DIRECTIONS as readonly string[]).indexOf(move);
    if (direction < 0) return undefined;
    return this.isPush(state, direction) ? `the box cannot be pushed ${move}` : `a step ${move} hits a wall`;
  }
}
