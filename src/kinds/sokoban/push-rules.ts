import { DIRECTIONS, getRowAndColumn } from '../../grid/geometry.ts';
import type { MacroRules } from '../../model/puzzle.ts';
import type { Actions } from '../../search/outcome.ts';
import type { Problem, State } from '../../search/problem.ts';
import { Position } from './position.ts';
import { formatLevel, type SokobanRules, toggleBox } from './rules.ts';
import { expandPushes } from './walks.ts';

/**
 * Sokoban with a push as the action, `4 * square + direction`. A state is that of the steps, with the first square of
 * the player's region in place of the player, whose real square comes last and is not part of the key.
 */
export class PushRules implements MacroRules, Problem {
  readonly minCost = 1;
  readonly hasUniformCost = true;
  readonly start: State;
  readonly keyLength: number;
  readonly actionCodes: Int32Array;
  private readonly rules: SokobanRules;
  private readonly position: Position;
  private readonly boxes: Uint16Array;

  constructor(rules: SokobanRules) {
    this.rules = rules;
    this.position = new Position(rules.floor);
    this.boxes = new Uint16Array(rules.floor.goals.length);
    this.actionCodes = new Int32Array(4 * this.boxes.length);
    this.keyLength = rules.start.length;
    this.start = this.normalize(rules.start);
  }

  get problem(): Problem {
    return this;
  }

  isGoal(state: State): boolean {
    return this.rules.isGoal(state);
  }

  countActions(state: State): number {
    return this.listMoves(state, false);
  }

  applyAction(state: State, push: number, next: State): number {
    return this.moveBox(state, push, push >> 2, next);
  }

  get backward(): NonNullable<Problem['backward']> {
    const { position, rules } = this;
    const { neighbors, goals } = rules.floor;
    return {
      actionCodes: this.actionCodes,
      countActions: (state) => this.listMoves(state, true),
      applyAction: (state, pull, previous) =>
        this.moveBox(state, pull, neighbors[4 * neighbors[pull] + (pull & 3)], previous),
      listGoals: () => {
        position.setBoxes(Uint16Array.from(goals));
        return position.listRegions().map((player) => this.normalize(rules.createState(player, goals)));
      },
    };
  }

  getPosition(state: State): string[] {
    return formatLevel(this.rules.getLevelAt(state, state[this.keyLength]));
  }

  /** Such as `2,3:left`, for the box in row 2 and column 3. */
  formatMove(_: State, push: number): string {
    const { floor, level } = this.rules;
    return `${getRowAndColumn(floor.cells[push >> 2], level.columns)}:${DIRECTIONS[push & 3]}`;
  }

  expandActions(pushes: Actions): Actions {
    return expandPushes(this.rules.floor, pushes);
  }

  private normalize(stepState: State): State {
    const state = Int32Array.of(...stepState, 0);
    this.setPlayer(state, stepState[0]);
    return state;
  }

  private loadRegion(state: State, player: number): void {
    this.position.setBoxes(this.rules.readBoxes(state, this.boxes));
    this.position.player = player;
    this.position.findRegion();
  }

  private setPlayer(state: State, player: number): void {
    this.loadRegion(state, player);
    state[this.keyLength] = player;
    for (state[0] = 0; !this.position.isReachable(state[0]); ) state[0]++;
  }

  private moveBox(state: State, move: number, player: number, next: State): number {
    next.set(state);
    toggleBox(next, move >> 2);
    toggleBox(next, this.rules.floor.neighbors[move]);
    this.setPlayer(next, player);
    return 1;
  }

  private listMoves(state: State, isPull: boolean): number {
    const { position, boxes } = this;
    this.loadRegion(state, state[0]);
    let count = 0;
    for (const box of boxes)
      for (let move = 4 * box; move < 4 * box + 4; move++)
        if (isPull ? position.canPull(move) : position.canPush(move)) this.actionCodes[count++] = move;
    return count;
  }
}
