import type { Shape } from '../../grid/geometry.ts';
import type { Point } from '../../grid/svg.ts';
import type { Game } from '../../model/game.ts';
import type { Rules } from '../../model/puzzle.ts';
import type { State } from '../../search/problem.ts';

/** Returns the moves that bring the dragged object toward `point`, which may be outside the board. */
export type DragHandler = (game: Game, point: Point) => string[];

/** Converts between the API's moves and a view's, where one API move is several steps of a piece. */
export interface Notation {
  splitMove(apiMove: string): string[];
  joinMoves(moves: string[]): string[];
}

/** Rendering and input mapping for one puzzle kind. Its moves are those of `rules`. */
export interface View {
  readonly rules: Rules;
  readonly element: Element;
  /** Rendered size, in cells. */
  readonly shape: Shape;
  readonly instructions: string;
  /** Moves that have a button, for screen reader users without a keyboard. */
  readonly buttonMoves: readonly string[];
  /** Why the board is unsolvable, if that is known without a search. */
  readonly unsolvableReason?: string;
  /** The status text when the player's moves have made the board unsolvable. */
  readonly lostMessage?: string;
  /** The status text for any illegal move, in place of the rules' reason. */
  readonly illegalMoveMessage?: string;
  /** CSS that only this view needs. */
  readonly css?: string;
  readonly notation?: Notation;
  /** Renders `game`, and highlights `hintedMove` if it is set. It is the first move of `solution`. Undo shortens `game.actions`. */
  render(game: Game, hintedMove?: string, solution?: string[]): void;
  /** The moves for a click on `point`. */
  getMovesToCell(game: Game, point: Point): string[];
  /** The move for an arrow key or a swipe. */
  getMoveForDirection(direction: string): string;
  /** Text for `move`, shown after "Hint:". */
  formatHint(game: Game, move: string, solution: string[]): string;
  /** Text for the cost so far. The default is the number of API moves. */
  formatPlayedCost?(game: Game): string;
  /** Text for the cost of `solution`, with the same default. */
  formatRemainingCost?(game: Game, solution: string[]): string;
  /** Returns a solution of equal cost for `game`, which left `solution` at `previous`, if one is known. */
  adaptSolution?(previous: State, game: Game, solution: string[]): string[] | undefined;
  /** Returns a handler if there is something to drag at `point`. */
  startDrag?(game: Game, point: Point): DragHandler | undefined;
  /** Handles a key other than a direction. Returns false if it has no meaning. */
  handleKey?(key: string): boolean;
  /** Text description of the position, for screen readers. */
  describePosition(game: Game): string;
  /** Text for a position that is not won and has no legal move. */
  describeDeadEnd?(game: Game): string | undefined;
  /** Shades the cells that a search has expanded. */
  shadeCells?(cells: number[][]): void;
}

/** For screen readers, with indices from 1. */
export const formatPoint = ([row, column]: Point): string => `row ${row + 1}, column ${column + 1}`;

/** The direction along the axis with the larger absolute delta. */
export function getDominantDirection(rowDelta: number, columnDelta: number): string {
  if (Math.abs(rowDelta) > Math.abs(columnDelta)) return rowDelta < 0 ? 'up' : 'down';
  return columnDelta < 0 ? 'left' : 'right';
}
