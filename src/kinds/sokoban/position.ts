import { mixHash } from '../../util/hash.ts';
import type { Floor } from './floor.ts';

/** In `obstacles`, where a free square is 0. Both exceed any length of a walk. */
export const [BOX_OBSTACLE, WALL_OBSTACLE] = [0x7ffe, 0x7fff];

/** A square fits these bits. */
export const SQUARE_MASK = 0xfff;

export const hashSquare = (square: number): number => mixHash(square + 1);

/** The obstacles of a floor with no boxes. */
export function createObstacles({ size }: Floor): Int16Array {
  const obstacles = new Int16Array(size + 1);
  obstacles[size] = WALL_OBSTACLE;
  return obstacles;
}

/** The boxes and the player, unpacked and changed in place. */
export class Position {
  readonly floor: Floor;
  readonly boxes: Uint16Array;
  boxCount = 0;
  player = 0;
  /** Of the boxes alone, in any order. */
  hash = 0;
  readonly obstacles: Int16Array;
  /** After `findRegion`: `obstacles`, with 1 plus the length of a shortest walk on each square that the player reaches. */
  readonly walkLengths: Int16Array;
  /** After `findRegion`, its first `regionSize` entries are those squares. */
  readonly region: Int16Array;
  regionSize = 0;
  /** Squares visited so far, for a budget. */
  stepCount = 0;

  constructor(floor: Floor) {
    this.floor = floor;
    this.boxes = new Uint16Array(floor.goals.length);
    this.obstacles = createObstacles(floor);
    this.walkLengths = createObstacles(floor);
    this.region = new Int16Array(floor.size + 1);
    this.setBoxes(Uint16Array.from(floor.startBoxes));
    this.player = floor.startPlayer;
  }

  setBoxes(squares: Uint16Array, offset = 0, boxCount = squares.length): void {
    const { boxes, obstacles } = this;
    for (let index = 0; index < this.boxCount; index++) obstacles[boxes[index]] = 0;
    let hash = 0;
    for (let index = 0; index < boxCount; index++) {
      const square = squares[offset + index] & SQUARE_MASK;
      boxes[index] = square;
      obstacles[square] = BOX_OBSTACLE;
      hash ^= hashSquare(square);
    }
    this.hash = hash;
    this.boxCount = boxCount;
    this.stepCount += boxCount;
  }

  moveBox(index: number, square: number): void {
    const { boxes, obstacles } = this;
    this.hash ^= hashSquare(boxes[index]) ^ hashSquare(square);
    obstacles[boxes[index]] = 0;
    obstacles[square] = BOX_OBSTACLE;
    boxes[index] = square;
  }

  /** `push` is `4 * index + direction`, for the box at that index. It must be legal. */
  applyPush(push: number): void {
    this.player = this.boxes[push >> 2];
    this.moveBox(push >> 2, this.floor.neighbors[4 * this.player + (push & 3)]);
  }

  /** Like `applyPush`, with the player in front of the box. */
  applyPull(pull: number): void {
    const { neighbors } = this.floor;
    this.moveBox(pull >> 2, neighbors[4 * this.boxes[pull >> 2] + (pull & 3)]);
    this.player = neighbors[4 * this.boxes[pull >> 2] + (pull & 3)];
  }

  get isSolved(): boolean {
    for (let index = 0; index < this.boxCount; index++) if (!this.floor.isGoal[this.boxes[index]]) return false;
    return true;
  }

  findRegion(): void {
    this.walkLengths.set(this.obstacles);
    this.regionSize = this.flood(this.player);
  }

  /** After `findRegion`. */
  isReachable(square: number): boolean {
    return this.walkLengths[square] > 0 && this.walkLengths[square] < BOX_OBSTACLE;
  }

  /** After `findRegion`: one bit for each direction in which the player reaches the neighbor of `square`. */
  getReachableSides(square: number): number {
    const { walkLengths } = this;
    const { neighbors } = this.floor;
    let mask = 0;
    for (let direction = 0; direction < 4; direction++) {
      const length = walkLengths[neighbors[4 * square + direction]];
      mask |= ((-length & (length - BOX_OBSTACLE)) >>> 31) << direction;
    }
    return mask;
  }

  /** After `findRegion`. `arc` is `4 * square + direction`, for a square with a box. */
  canPush(arc: number): boolean {
    const { neighbors } = this.floor;
    return this.obstacles[neighbors[arc]] === 0 && this.isReachable(neighbors[arc ^ 1]);
  }

  canPull(arc: number): boolean {
    const { neighbors } = this.floor;
    return this.isReachable(neighbors[arc]) && this.obstacles[neighbors[4 * neighbors[arc] + (arc & 3)]] === 0;
  }

  /** One square of each region that the boxes leave. It invalidates `findRegion`. */
  listRegions(): number[] {
    const squares: number[] = [];
    this.walkLengths.set(this.obstacles);
    for (let square = 0; square < this.floor.size; square++) {
      if (this.walkLengths[square] !== 0) continue;
      squares.push(square);
      this.flood(square);
    }
    return squares;
  }

  private flood(origin: number): number {
    const { walkLengths, region } = this;
    const { neighbors, size } = this.floor;
    let end = 1;
    region[0] = origin;
    walkLengths[origin] = 1;
    for (let index = 0; index < end; index++) {
      const square = region[index];
      const length = walkLengths[square] + 1;
      // Without branches, which would be mispredicted about once for each square.
      for (let arc = 4 * square; arc < 4 * square + 4; arc++) {
        const next = neighbors[arc];
        const oldLength = walkLengths[next];
        const isNew = (oldLength - 1) >> 31;
        walkLengths[next] = oldLength | (length & isNew);
        region[end] = next;
        end -= isNew;
      }
    }
    this.stepCount += end + (size >> 6);
    return end;
  }
}
