import type { Floor } from './floor.ts';
import { BOX_OBSTACLE } from './position.ts';

/**
 * The biconnected components of the free squares (Hopcroft and Tarjan, 1973). They tell, for a box on any square,
 * between which of its sides the player can walk. A side is `4 * square + direction`, from the box to the player.
 */
export class CutSquares {
  /** Squares visited so far, for a budget. */
  stepCount = 0;
  /** An obstacle's value, or a square's number in the order of the depth-first search, from 1. */
  readonly numbers: Int16Array;
  private readonly neighbors: Int16Array;
  private readonly squares: Int16Array;
  private readonly parents: Int16Array;
  /** The least number that an edge from a square's subtree reaches, and the greatest number in that subtree. */
  private readonly lows: Int16Array;
  private readonly lastNumbers: Int16Array;
  /** The component of the edge to a square's parent, named by its first square below the cut. */
  private readonly components: Int16Array;
  private count = 0;

  constructor({ size, neighbors }: Floor) {
    this.neighbors = neighbors;
    this.numbers = new Int16Array(size + 1);
    this.squares = new Int16Array(size + 1);
    this.parents = new Int16Array(size);
    this.lows = new Int16Array(size);
    this.lastNumbers = new Int16Array(size);
    this.components = new Int16Array(size);
  }

  /** Analyzes the region of `root`, or every region. */
  analyze(obstacles: Int16Array, root?: number): void {
    const { numbers, squares, parents, lows, components } = this;
    numbers.set(obstacles);
    this.count = 0;
    if (root !== undefined) this.visit(root, root);
    else for (let square = 0; square < parents.length; square++) if (numbers[square] === 0) this.visit(square, square);
    for (let number = 1; number <= this.count; number++) {
      const square = squares[number];
      components[square] = lows[square] >= numbers[parents[square]] ? square : components[parents[square]];
    }
    this.stepCount += this.count;
  }

  /** One bit for each direction whose side the player reaches from `side`. It is 0 if that side is an obstacle. */
  getConnectedSides(side: number): number {
    const component = this.getComponent(side);
    if (component < 0) return 0;
    let mask = 0;
    for (let direction = 0; direction < 4; direction++)
      if (this.getComponent((side & ~3) + direction) === component) mask |= 1 << direction;
    return mask;
  }

  /** The number of regions that touch a box on `square`. */
  countRegionsAround(square: number): number {
    let count = 0;
    for (let direction = 0, seenMask = 0; direction < 4; direction++) {
      const mask = (seenMask >> direction) & 1 ? 0 : this.getConnectedSides(4 * square + direction);
      if (mask !== 0) count++;
      seenMask |= mask;
    }
    return count;
  }

  /** A side of a box on `square` that `player` reaches, if the two are in one region. */
  findSide(square: number, player: number): number {
    const { neighbors, numbers, parents } = this;
    let parentSide = 4 * square;
    for (let side = 4 * square; side < 4 * square + 4; side++) {
      const next = neighbors[side];
      if (numbers[next] >= BOX_OBSTACLE) continue;
      if (next === parents[square]) parentSide = side;
      else if (
        parents[next] === square &&
        numbers[player] >= numbers[next] &&
        numbers[player] <= this.lastNumbers[next]
      )
        return side;
    }
    return parentSide;
  }

  private getComponent(side: number): number {
    const { numbers } = this;
    const next = this.neighbors[side];
    if (numbers[next] >= BOX_OBSTACLE) return -1;
    return this.components[numbers[next] > numbers[side >> 2] ? next : side >> 2];
  }

  private visit(square: number, parent: number): number {
    const { neighbors, numbers } = this;
    let low = ++this.count;
    numbers[square] = low;
    this.squares[low] = square;
    this.parents[square] = parent;
    for (let arc = 4 * square; arc < 4 * square + 4; arc++) {
      const next = neighbors[arc];
      const reached = numbers[next] === 0 ? this.visit(next, square) : numbers[next];
      if (reached < low) low = reached;
    }
    this.lows[square] = low;
    this.lastNumbers[square] = this.count;
    return low;
  }
}
