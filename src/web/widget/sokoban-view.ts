// The entry point of embed-sokoban.js.
import { DIRECTIONS, getOpposite, getRowAndColumn } from '../../grid/geometry.ts';
import type { Point } from '../../grid/svg.ts';
import type { Level } from '../../kinds/sokoban/level.ts';
import { BOX_SHAPE, PLAYER_SHAPE, renderSokobanTerrain } from '../../kinds/sokoban/render.ts';
import { hasBox, SokobanRules } from '../../kinds/sokoban/rules.ts';
import type { Game } from '../../model/game.ts';
import { ILLEGAL, type State } from '../../search/problem.ts';
import { formatCount } from '../../util/text.ts';
import viewCss from './sokoban-view.css';
import { createSvg, formatArrowPath, getDirectionIndex, moveAlongPath } from './svg-board.ts';
import { type DragHandler, formatPoint, getDominantDirection, type View } from './view.ts';

/** A screen reader gets the positions of at most this many boxes, and as many goals. */
const MAX_DESCRIBED_SQUARES = 8;

const toMoves = (directions: number[]): string[] => directions.map((direction) => DIRECTIONS[direction]);
const formatPushCount = (count: number): string => formatCount(count, 'push', 'pushes');

class SokobanView implements View {
  readonly rules: SokobanRules;
  readonly element: SVGSVGElement;
  readonly shape: Level;
  readonly instructions = 'Push every box onto a ring: click to walk, drag a box, swipe, or use the arrow keys.';
  readonly lostMessage = 'The position is lost: no pushes can put every box on a goal.';
  readonly buttonMoves = DIRECTIONS;
  readonly css = viewCss;
  /** The boxes in the order of `startBoxes`, then the player. */
  private readonly pieceElements: SVGElement[];
  /** The squares of `pieceElements` after the first `actionCount` actions of `game`. */
  private tracked: { game?: Game; actionCount: number; squares: number[] };

  constructor(level: Level) {
    this.shape = level;
    this.rules = new SokobanRules(level);
    const boxes = `<g class="piece box">${BOX_SHAPE}</g>`.repeat(this.rules.floor.startBoxes.length);
    this.element = createSvg(
      level,
      `${renderSokobanTerrain(this.rules)}${boxes}<path class="pointer"/><g class="piece">${PLAYER_SHAPE}</g>`,
    );
    this.element.setAttribute('aria-hidden', 'true');
    this.pieceElements = [...this.element.querySelectorAll<SVGElement>('.piece')];
    this.tracked = { actionCount: 0, squares: [] };
  }

  render(game: Game, _?: string, solution?: string[]): void {
    const paths = this.trackActions(game);
    const hintedSquares = solution ? this.traceNextPush(game.state, solution) : [];
    this.pieceElements.forEach((element, index) => {
      const square = this.tracked.squares[index];
      moveAlongPath(
        element,
        paths[index].map((other) => this.getPoint(other)),
      );
      element.classList.toggle('on-goal', this.rules.floor.isGoal[square] === 1);
      element.classList.toggle('suggested', square === hintedSquares.at(-2));
    });
    const points = hintedSquares.map((square) => this.getPoint(square));
    this.element.querySelector('.pointer')?.setAttribute('d', points.length ? formatArrowPath(points) : '');
  }

  /** Walks to a floor cell, or pushes an adjacent box. */
  getMovesToCell({ state }: Game, point: Point): string[] {
    const square = this.findSquare(point);
    if (square < 0) return [];
    if (!hasBox(state, square)) return toMoves(this.findWalk(state, square) ?? []);
    return DIRECTIONS.filter((_, direction) => this.getNeighbor(state[0], direction) === square);
  }

  /** A box cannot be pulled, so a dragged box only ever moves toward the pointer. */
  startDrag(game: Game, start: Point): DragHandler | undefined {
    const startSquare = this.findSquare(start);
    if (startSquare < 0 || !hasBox(game.state, startSquare)) return undefined;
    const index = this.tracked.squares.indexOf(startSquare);
    return (_, point) => {
      const state = game.state.slice();
      const directions: number[] = [];
      for (let box = this.tracked.squares[index]; ; ) {
        const steps = this.findPushToward(state, box, point);
        if (!steps) return toMoves(directions);
        for (const direction of steps) this.rules.applyAction(state, direction, state);
        directions.push(...steps);
        box = this.getNeighbor(box, steps[steps.length - 1]);
      }
    };
  }

  getMoveForDirection(direction: string): string {
    return direction;
  }

  formatHint({ state }: Game, _: string, solution: string[]): string {
    const squares = this.traceNextPush(state, solution);
    const box = this.getPoint(squares[squares.length - 2]);
    return `push the box at ${formatPoint(box)} ${solution[squares.length - 3]}`;
  }

  formatPlayedCost({ actions }: Game): string {
    return `${formatPushCount(this.countPushes(this.rules.start, actions))} and ${formatCount(actions.length, 'move')}`;
  }

  formatRemainingCost({ state }: Game, solution: string[]): string {
    return this.shape.metric === 'moves'
      ? formatCount(solution.length, 'move')
      : formatPushCount(this.countPushes(state, solution.map(getDirectionIndex)));
  }

  /** Where only pushes cost, a solution survives any walk: its first push gets a new approach. */
  adaptSolution(previous: State, { state }: Game, solution: string[]): string[] | undefined {
    const hasPushed = hasBox(previous, state[0]);
    if (hasPushed || this.shape.metric !== 'pushes') return undefined;
    const squares = this.traceNextPush(previous, solution);
    const walk = squares.length > 0 && this.findWalk(state, squares[squares.length - 3]);
    return walk ? [...toMoves(walk), ...solution.slice(squares.length - 3)] : undefined;
  }

  describePosition({ state }: Game): string {
    const { floor } = this.rules;
    const boxes = [...this.rules.readBoxes(state)].filter((square) => !floor.isGoal[square]);
    const goals = floor.goals.filter((square) => !hasBox(state, square));
    const moves = DIRECTIONS.flatMap((name, direction) =>
      this.rules.applyAction(state, direction, state.slice()) === ILLEGAL
        ? []
        : `${this.rules.isPush(state, direction) ? 'push ' : ''}${name}`,
    );
    return [
      `At ${formatPoint(this.getPoint(state[0]))}. Possible moves: ${moves.join(', ') || 'none'}.`,
      `Boxes on goals: ${floor.goals.length - boxes.length} of ${floor.goals.length}.`,
      ...(boxes.length ? [`Other boxes: ${this.listPoints(boxes)}. Empty goals: ${this.listPoints(goals)}.`] : []),
    ].join(' ');
  }

  private listPoints(squares: number[]): string {
    const texts = squares.slice(0, MAX_DESCRIBED_SQUARES).map((square) => formatPoint(this.getPoint(square)));
    return texts.join('; ') + (squares.length > texts.length ? `; and ${squares.length - texts.length} more` : '');
  }

  /** Brings `tracked` up to date. Returns the squares that each piece has visited since the last call. */
  private trackActions(game: Game): number[][] {
    const { startBoxes, startPlayer } = this.rules.floor;
    const isUndo = game.actions.length < this.tracked.actionCount;
    if (game !== this.tracked.game || isUndo)
      this.tracked = { game, actionCount: 0, squares: [...startBoxes, startPlayer] };
    const { squares } = this.tracked;
    const paths = squares.map((square) => [square]);
    for (const direction of game.actions.slice(this.tracked.actionCount)) {
      const boxIndex = squares.indexOf(this.getNeighbor(squares[startBoxes.length], direction));
      for (const index of boxIndex < 0 ? [startBoxes.length] : [startBoxes.length, boxIndex]) {
        squares[index] = this.getNeighbor(squares[index], direction);
        paths[index].push(squares[index]);
      }
    }
    this.tracked.actionCount = game.actions.length;
    return isUndo ? squares.map((square) => [square]) : paths;
  }

  private countPushes(start: State, directions: number[]): number {
    const state = start.slice();
    let pushCount = 0;
    for (const direction of directions) {
      pushCount += +this.rules.isPush(state, direction);
      this.rules.applyAction(state, direction, state);
    }
    return pushCount;
  }

  /** The player's squares up to the box that `solution` pushes first, then that box's destination. Empty if none. */
  private traceNextPush(state: State, solution: string[]): number[] {
    const squares = [state[0]];
    for (const move of solution) {
      const direction = getDirectionIndex(move);
      const square = this.getNeighbor(squares[squares.length - 1], direction);
      squares.push(square);
      if (hasBox(state, square)) return [...squares, this.getNeighbor(square, direction)];
    }
    return [];
  }

  /** The directions of a walk and one push that bring `box` nearer to `point`. The longer axis is tried first. */
  private findPushToward(state: State, box: number, point: Point): number[] | undefined {
    const [rowDelta, columnDelta] = this.getPoint(box).map((coordinate, axis) => point[axis] - coordinate);
    const deltas = [
      [rowDelta, 0],
      [0, columnDelta],
    ].filter(([row, column]) => row || column);
    if (Math.abs(columnDelta) > Math.abs(rowDelta)) deltas.reverse();
    for (const [row, column] of deltas) {
      const direction = getDirectionIndex(getDominantDirection(row, column));
      const walk =
        this.isVacant(state, this.getNeighbor(box, direction)) &&
        this.findWalk(state, this.getNeighbor(box, getOpposite(direction)));
      if (walk) return [...walk, direction];
    }
    return undefined;
  }

  /** The directions of a shortest walk to `destination`, by breadth-first search from it. */
  private findWalk(state: State, destination: number): number[] | undefined {
    if (!this.isVacant(state, destination)) return undefined;
    const nextDirections = new Map([[destination, -1]]);
    for (const square of nextDirections.keys())
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = this.getNeighbor(square, direction);
        if (this.isVacant(state, neighbor) && !nextDirections.has(neighbor))
          nextDirections.set(neighbor, getOpposite(direction));
      }
    const walk: number[] = [];
    for (let square = state[0]; square !== destination; ) {
      const direction = nextDirections.get(square);
      if (direction === undefined) return undefined;
      walk.push(direction);
      square = this.getNeighbor(square, direction);
    }
    return walk;
  }

  private isVacant(state: State, square: number): boolean {
    return square !== this.rules.floor.size && !hasBox(state, square);
  }

  private getNeighbor(square: number, direction: number): number {
    return this.rules.floor.neighbors[4 * square + direction];
  }

  private findSquare([row, column]: Point): number {
    return this.rules.floor.cells.indexOf(row * this.shape.columns + column);
  }

  private getPoint(square: number): Point {
    return getRowAndColumn(this.rules.floor.cells[square], this.shape.columns);
  }
}

export const createView = (level: Level): View => new SokobanView(level);
