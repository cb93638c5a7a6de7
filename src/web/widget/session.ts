import { Game, listLegalMoves } from '../../model/game.ts';
import type { State } from '../../search/problem.ts';
import type { View } from './view.ts';

/** Legal moves that are kept while the player follows them. The first `index` of them have been played. */
export interface Solution {
  moves: string[];
  index: number;
  isOptimal: boolean;
  /** False for moves from `play()` that stop short. */
  reachesGoal: boolean;
  /** Why the move that followed `moves` in the input is illegal. */
  illegalMoveReason?: string;
  /** Set once playback has started. */
  isReplay?: boolean;
}

/** One game from start to reset: its position, undo history and stored solution. Moves are the view's, unless named API moves. */
export class Session {
  readonly view: View;
  readonly game: Game;
  readonly playedMoves: string[] = [];
  solution: Solution | undefined;
  /** Moves that return to the last hint's solution and finish it, in reverse order. */
  knownMoves: string[] | undefined;
  isAssisted = false;
  /** The length of `playedMoves` before each input. */
  private undoIndices: number[] = [];

  constructor(view: View) {
    this.view = view;
    this.game = new Game(view.rules);
  }

  /** A board that starts at its goal is not won, so that it can be played. */
  get isWon(): boolean {
    return this.game.isSolved && this.playedMoves.length > 0;
  }

  get remainingMoves(): string[] {
    return this.solution?.moves.slice(this.solution.index) ?? [];
  }

  toApiMoves(moves: string[]): string[] {
    return this.view.notation?.joinMoves(moves) ?? [...moves];
  }

  toViewMoves(apiMoves: string[]): string[] {
    const { notation } = this.view;
    return notation ? apiMoves.flatMap(notation.splitMove) : apiMoves;
  }

  /** Plays `moves` up to the goal or the first illegal one, whose reason it returns. One undo reverts them all. */
  applyMoves(moves: string[], extendsLastInput = false): string | undefined {
    const { game, playedMoves } = this;
    for (const [index, move] of moves.entries()) {
      const previous = game.state.slice();
      const reason = game.play(move);
      if (reason) return reason;
      if (index === 0 && !extendsLastInput) this.undoIndices.push(playedMoves.length);
      playedMoves.push(move);
      this.advanceSolution(previous, move);
      this.advanceKnownMoves(previous, move);
      if (game.isSolved) break;
    }
    return undefined;
  }

  /** The number of moves in the last input. */
  countUndoMoves(): number {
    return this.playedMoves.length - (this.undoIndices.at(-1) ?? 0);
  }

  revertMoves(moveCount: number): void {
    const { game, playedMoves, solution } = this;
    const keptCount = playedMoves.length - moveCount;
    const revertedMoves = playedMoves.splice(keptCount);
    this.knownMoves = this.knownMoves?.concat(revertedMoves.reverse());
    this.undoIndices = this.undoIndices.filter((index) => index < keptCount);
    game.actions.length = keptCount;
    game.state = this.replayGame().state;
    if (solution && moveCount <= solution.index) solution.index -= moveCount;
    else this.solution = undefined;
  }

  /** Stores the part of `apiMoves` that is legal from the current position. */
  setSolution(apiMoves: string[], isOptimal: boolean): Solution {
    const game = this.replayGame();
    const moves: string[] = [];
    let illegalMoveReason: string | undefined;
    for (const move of this.toViewMoves(apiMoves)) {
      const previous = game.state.slice();
      illegalMoveReason = game.play(move);
      if (illegalMoveReason) break;
      moves.push(game.rules.formatMove(previous, game.actions[game.actions.length - 1]));
      if (game.isSolved) break;
    }
    this.solution = { moves, index: 0, isOptimal, reachesGoal: game.isSolved, illegalMoveReason };
    return this.solution;
  }

  private replayGame(): Game {
    const game = new Game(this.view.rules);
    for (const move of this.playedMoves) game.play(move);
    return game;
  }

  /** Follows `move`, which was just played, in the stored solution, or else adapts or discards the solution. */
  private advanceSolution(previous: State, move: string): void {
    const { solution } = this;
    if (!solution) return;
    if (solution.moves[solution.index] === move) solution.index++;
    else {
      const moves = solution.reachesGoal && this.view.adaptSolution?.(previous, this.game, this.remainingMoves);
      this.solution = moves ? { ...solution, moves, index: 0 } : undefined;
    }
  }

  /** Removes `move` from `knownMoves`, or else adds the move that undoes it. An irreversible move discards them. */
  private advanceKnownMoves(previous: State, move: string): void {
    const { knownMoves } = this;
    const { rules, state } = this.game;
    if (knownMoves?.at(-1) === move) knownMoves.pop();
    else if (knownMoves) {
      const undo = listLegalMoves(rules, state).find(({ next }) => next.every((value, i) => value === previous[i]));
      this.knownMoves = undo && [...knownMoves, rules.formatMove(state, undo.action)];
    }
  }
}
