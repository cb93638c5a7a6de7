import type { Shape } from '../../grid/geometry.ts';
import { formatCenter, type Point, renderCircle } from '../../grid/svg.ts';
import { type Game, listLegalMoves } from '../../model/game.ts';
import type { Rules } from '../../model/puzzle.ts';
import { replayActions, type State } from '../../search/problem.ts';
import { createSvg } from './svg-board.ts';
import { formatPoint } from './view.ts';

/** An SVG grid with one moving piece. */
export class GridCanvas {
  readonly svg: SVGSVGElement;
  readonly explored: Element;
  readonly terrain: Element;
  private readonly rules: Rules;
  private readonly getPoint: (state: State) => Point;

  constructor(shape: Shape, rules: Rules, getPoint: (state: State) => Point) {
    this.rules = rules;
    this.getPoint = getPoint;
    this.svg = createSvg(
      shape,
      `<path class="explored"/><g/><path class="trail"/><path class="pointer"/><g class="piece">${renderCircle('player', [0, 0], 0.32)}</g>`,
    );
    this.svg.setAttribute('aria-hidden', 'true');
    [this.explored, this.terrain] = this.svg.children;
  }

  render(game: Game, hintedMove: string | undefined, formatSegment: (from: State, to: State) => string): void {
    const { rules, getPoint } = this;
    const [, , trail, pointer, piece] = this.svg.children;
    let pathData = `M${formatCenter(getPoint(rules.problem.start))}`;
    replayActions(rules.problem, game.actions, (from, _, to) => {
      pathData += formatSegment(from, to);
    });
    trail.setAttribute('d', pathData);
    const next = listLegalMoves(rules, game.state).find(
      ({ action }) => rules.formatMove(game.state, action) === hintedMove,
    )?.next;
    pointer.setAttribute('d', next ? `M${formatCenter(getPoint(game.state))}${formatSegment(game.state, next)}` : '');
    const [row, column] = getPoint(game.state);
    (piece as SVGElement).style.transform = `translate(${column}px, ${row}px)`;
  }

  describePosition({ state }: Game, goal: Point): string {
    const moves = listLegalMoves(this.rules, state).map(({ action }) => this.rules.formatMove(state, action));
    return `At ${formatPoint(this.getPoint(state))}. Possible moves: ${moves.join(', ') || 'none'}. The goal is at ${formatPoint(goal)}.`;
  }
}
