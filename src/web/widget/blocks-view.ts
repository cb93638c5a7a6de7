// The entry point of embed-blocks.js.
import { DIRECTIONS, getRowAndColumn } from '../../grid/geometry.ts';
import type { Point } from '../../grid/svg.ts';
import { type BlocksBoard, getDestination, getOrigin } from '../../kinds/blocks/board.ts';
import { STEP_LETTERS } from '../../kinds/blocks/motion.ts';
import { BLOCKS_STYLE, renderBlocksTerrain, renderPiece } from '../../kinds/blocks/render.ts';
import { BlocksRules } from '../../kinds/blocks/rules.ts';
import { type Game, listLegalMoves } from '../../model/game.ts';
import { createBlocksNotation, getStepDirection } from './blocks-notation.ts';
import viewCss from './blocks-view.css';
import { createSvg, formatArrowPath, getAdjacentPoint, getDirectionIndex, moveAlongPath } from './svg-board.ts';
import { type DragHandler, formatPoint, type Notation, type View } from './view.ts';

const getDistance = (a: Point, b: Point): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** The game is played in single steps, whatever the metric, and `notation` groups them. */
class BlocksView implements View {
  readonly rules: BlocksRules;
  readonly element: SVGSVGElement;
  readonly shape: BlocksBoard;
  readonly instructions: string;
  readonly buttonMoves = DIRECTIONS;
  readonly css = BLOCKS_STYLE + viewCss;
  readonly notation: Notation;
  /** Has the same states as `rules`, and an action for every position that a piece can reach. */
  private readonly pathRules: BlocksRules;
  private readonly pieceElements: SVGElement[];
  private selectedIndex = 0;
  private renderedGame: Game | undefined;
  private renderedActionCount = 0;

  constructor(board: BlocksBoard) {
    const { pieces, target, goal } = board;
    const { name, height, width, indent } = pieces[target];
    const [goalRow, goalColumn] = getRowAndColumn(goal - indent, board.columns);
    this.shape = board;
    this.rules = new BlocksRules({ ...board, metric: 'step' });
    this.pathRules = new BlocksRules({ ...board, metric: 'piece' });
    this.notation = createBlocksNotation(board.metric);
    this.instructions = `Bring piece ${name} to the dashed outline: drag a piece, or choose one and use the arrow keys.`;
    this.element = createSvg(
      board,
      [
        renderBlocksTerrain(board),
        ...pieces.map((_, index) => renderPiece(board, index)),
        `<rect class="goal" x="${goalColumn + 0.03}" y="${goalRow + 0.03}" width="${width - 0.06}" height="${height - 0.06}" rx=".1"/>`,
        '<path class="pointer"/>',
      ].join(''),
    );
    this.element.setAttribute('role', 'none');
    this.pieceElements = [...this.element.querySelectorAll<SVGElement>('.block')];
    this.pieceElements.forEach((element, index) => {
      const outline = element.children[0].cloneNode() as Element;
      outline.setAttribute('class', 'outline');
      element.prepend(outline);
      element.classList.add('piece');
      element.setAttribute('role', 'button');
      element.setAttribute('tabindex', '0');
      // A screen reader's click has no pointer events, and may not move the focus.
      element.addEventListener('click', ({ detail }) => detail === 0 && this.selectPiece(index));
      element.addEventListener('focus', () => this.selectPiece(index));
      // The pointer selects by cell. A sliding piece is still drawn on the cell that it has left, and must not take the focus.
      element.addEventListener('mousedown', (event) => {
        event.preventDefault();
        this.focusPiece(this.selectedIndex);
      });
    });
  }

  render(game: Game, _?: string, solution?: string[]): void {
    if (game !== this.renderedGame) {
      this.renderedActionCount = 0;
      this.selectPiece(this.shape.target);
    }
    const positions = this.rules.listPositions(game.state);
    // Follows the new actions backward from each piece's position.
    const paths = positions.map((position) => [position]);
    for (const action of game.actions.slice(this.renderedActionCount).reverse())
      paths.find((path) => path[0] === getDestination(action))?.unshift(getOrigin(action));
    this.renderedGame = game;
    this.renderedActionCount = game.actions.length;

    const hintedSteps = solution ? this.getFirstMoveSteps(solution) : [];
    const hintedIndex = this.findPieceByName(hintedSteps[0]?.[0]);
    const legalSteps = listLegalMoves(this.rules, game.state).map(({ action }) =>
      this.rules.formatMove(game.state, action),
    );
    this.pieceElements.forEach((element, index) => {
      moveAlongPath(
        element,
        paths[index].map((position) => this.getPoint(position)),
      );
      element.classList.toggle('suggested', index === hintedIndex);
      element.setAttribute('aria-label', this.describePiece(index, positions[index], legalSteps));
    });
    if (hintedIndex >= 0) this.selectPiece(hintedIndex);
    this.element.lastElementChild?.setAttribute(
      'd',
      hintedIndex < 0 ? '' : this.formatHintPath(hintedIndex, positions[hintedIndex], hintedSteps),
    );
  }

  startDrag(game: Game, start: Point): DragHandler | undefined {
    const index = this.findPieceAt(game, start);
    if (index < 0) return undefined;
    this.focusPiece(index);
    const [row, column] = this.getPiecePoint(game, index);
    return (_, point) => {
      const destination: Point = [row + point[0] - start[0], column + point[1] - start[1]];
      const origin = this.getPiecePoint(game, index);
      let best = { distance: getDistance(origin, destination), steps: [] as string[] };
      for (const { end, steps } of this.listPaths(game, index)) {
        const distance = getDistance(end, destination);
        // A detour is taken only if it ends under the pointer.
        if (distance < best.distance && (distance === 0 || steps.length === getDistance(origin, end)))
          best = { distance, steps };
      }
      return best.steps;
    };
  }

  /** A click on an empty cell moves the selected piece to the nearest position that covers it. */
  getMovesToCell(game: Game, point: Point): string[] {
    if (this.findPieceAt(game, point) >= 0) return [];
    const { pieces, columns } = this.shape;
    const coversPoint = ({ end }: { end: Point }): boolean =>
      pieces[this.selectedIndex].offsets.includes((point[0] - end[0]) * columns + point[1] - end[1]);
    return this.listPaths(game, this.selectedIndex).find(coversPoint)?.steps ?? [];
  }

  getMoveForDirection(direction: string): string {
    return `${this.shape.pieces[this.selectedIndex].name}:${STEP_LETTERS[getDirectionIndex(direction)]}`;
  }

  /** Selects the piece named `key`, or else the one whose name differs only in case. */
  handleKey(key: string): boolean {
    const index = [key, key.toUpperCase(), key.toLowerCase()]
      .map((name) => this.findPieceByName(name))
      .find((candidate) => candidate >= 0);
    if (index !== undefined) this.focusPiece(index);
    return index !== undefined;
  }

  formatHint(_: Game, step: string, solution: string[]): string {
    const letters = this.getFirstMoveSteps(solution).map((other) => other[2]);
    const runs = letters.join('').match(/U+|D+|L+|R+/g) ?? [];
    const path = runs.map((run) => `${DIRECTIONS[STEP_LETTERS.indexOf(run[0])]} ${run.length}`);
    return `move piece ${step[0]} ${path.join(', then ')}`;
  }

  describePosition(): string {
    const { pieces, target, goal } = this.shape;
    const labels = [...new Set([this.selectedIndex, target])].map((index) => this.pieceElements[index].ariaLabel);
    return `${labels.join('. ')}. The goal of piece ${pieces[target].name} is ${formatPoint(this.getPoint(goal))}.`;
  }

  private describePiece(index: number, position: number, legalSteps: string[]): string {
    const { name, height, width } = this.shape.pieces[index];
    const directions = legalSteps.filter((step) => step[0] === name).map((step) => DIRECTIONS[getStepDirection(step)]);
    const mobility = directions.length ? `can move ${directions.join(' or ')}` : 'blocked';
    const title = index === this.shape.target ? 'Target piece' : 'Piece';
    return `${title} ${name}, ${height} high and ${width} wide, at ${formatPoint(this.getPoint(position))}, ${mobility}`;
  }

  /** An arrow from the piece's cell that leads in the first step's direction. */
  private formatHintPath(index: number, position: number, steps: string[]): string {
    const { offsets, height, width } = this.shape.pieces[index];
    const directions = steps.map(getStepDirection);
    const [row, column] = this.getPoint(position);
    const [rowStep, columnStep] = getAdjacentPoint([0, 0], directions[0]);
    const points: Point[] = [
      offsets.length === height * width
        ? [row + ((height - 1) * (1 + rowStep)) / 2, column + ((width - 1) * (1 + columnStep)) / 2]
        : [row, column],
    ];
    for (const direction of directions) points.push(getAdjacentPoint(points[points.length - 1], direction));
    // Starting off center keeps the name of a one-cell piece visible.
    points[0] = [points[0][0] + 0.3 * rowStep, points[0][1] + 0.3 * columnStep];
    return formatArrowPath(points);
  }

  private getFirstMoveSteps(solution: string[]): string[] {
    return this.notation.splitMove(this.notation.joinMoves(solution)[0] ?? solution[0]);
  }

  /** A shortest path to each position that the piece can reach, nearest first. */
  private listPaths({ state }: Game, index: number): { end: Point; steps: string[] }[] {
    const { pathRules } = this;
    return listLegalMoves(pathRules, state)
      .filter(({ action }) => pathRules.getActionPiece(state, action) === index)
      .map(({ action }) => ({
        end: this.getPoint(getDestination(action)),
        steps: this.notation.splitMove(pathRules.formatMove(state, action)),
      }));
  }

  private selectPiece(index: number): void {
    this.pieceElements[this.selectedIndex].classList.remove('selected');
    this.pieceElements[index].classList.add('selected');
    this.selectedIndex = index;
  }

  private focusPiece(index: number): void {
    this.selectPiece(index);
    this.pieceElements[index].focus({ preventScroll: true });
  }

  private findPieceByName(name: string | undefined): number {
    return this.shape.pieces.findIndex((piece) => piece.name === name);
  }

  private findPieceAt({ state }: Game, [row, column]: Point): number {
    return this.findPieceByName(this.rules.getPosition(state)[row][column]);
  }

  private getPiecePoint({ state }: Game, index: number): Point {
    return this.getPoint(this.rules.listPositions(state)[index]);
  }

  private getPoint(position: number): Point {
    return getRowAndColumn(position, this.shape.columns);
  }
}

export const createView = (board: BlocksBoard): View => new BlocksView(board);
