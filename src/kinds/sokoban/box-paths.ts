import { UNASSIGNABLE } from '../../search/assignment.ts';
import { CutSquares } from './cut-squares.ts';
import type { Floor } from './floor.ts';
import { BOX_OBSTACLE, type Position } from './position.ts';

export const UNREACHED = UNASSIGNABLE;

/** Breadth-first search of the moves of one box among fixed obstacles. A node is a side, as in `CutSquares`. */
export class BoxPaths {
  readonly cuts: CutSquares;
  /** By side: the number of pushes or pulls from a source. */
  readonly lengths: Uint16Array;
  /** Its first `reachedCount` entries hold one side for each square and region reached, the sources first. */
  readonly reached: Int16Array;
  reachedCount = 0;
  /** Sides visited so far, for a budget. */
  stepCount = 0;
  private readonly neighbors: Int16Array;
  /** By index in `reached`. */
  private readonly sideMasks: Uint8Array;
  private readonly parentIndices: Int16Array;

  constructor(floor: Floor) {
    this.cuts = new CutSquares(floor);
    this.neighbors = floor.neighbors;
    this.lengths = new Uint16Array(4 * floor.size).fill(UNREACHED);
    this.reached = new Int16Array(4 * floor.size);
    this.sideMasks = new Uint8Array(4 * floor.size);
    this.parentIndices = new Int16Array(4 * floor.size);
  }

  clear(): void {
    const { lengths, reached } = this;
    for (let index = 0; index < this.reachedCount; index++)
      for (let direction = 0; direction < 4; direction++) lengths[(reached[index] & ~3) + direction] = UNREACHED;
    this.reachedCount = 0;
  }

  addSource(side: number): void {
    if (this.lengths[side] === UNREACHED) this.add(side, 0, -1);
  }

  addAllSides(square: number): void {
    for (let direction = 0; direction < 4; direction++) this.addSource(4 * square + direction);
  }

  /** Searches the moves of the box on `square` among the others. Nothing is reached if the player cannot get to it. */
  searchBox({ obstacles, player }: Position, square: number, isPull: boolean, isExcluded?: Uint8Array): void {
    obstacles[square] = 0;
    this.cuts.analyze(obstacles, player);
    obstacles[square] = BOX_OBSTACLE;
    this.clear();
    if (this.cuts.numbers[square] !== 0) this.addSource(this.cuts.findSide(square, player));
    this.run(isPull, isExcluded);
  }

  /** Searches the pulls from any side of any of `targets`, with all the boxes of `position` as obstacles. */
  searchPullsFrom(targets: number[], position: Position): void {
    this.cuts.analyze(position.obstacles);
    this.clear();
    for (const target of targets) this.addAllSides(target);
    this.run(true);
  }

  /** The box never enters a square that is set in `isExcluded`. */
  run(isPull: boolean, isExcluded?: Uint8Array): void {
    const { neighbors, lengths, reached, sideMasks } = this;
    const { numbers } = this.cuts;
    for (let index = 0; index < this.reachedCount; index++) {
      const side = reached[index];
      for (let mask = sideMasks[index]; mask !== 0; mask &= mask - 1) {
        const direction = 31 - Math.clz32(mask & -mask);
        const square = neighbors[(side & ~3) + (isPull ? direction : direction ^ 1)];
        const next = 4 * square + direction;
        if (numbers[isPull ? neighbors[next] : square] >= BOX_OBSTACLE || lengths[next] !== UNREACHED) continue;
        if (!isExcluded?.[square]) this.add(next, lengths[side] + 1, index);
      }
    }
    this.stepCount += this.reachedCount;
  }

  /** The least length over the sides of a square. */
  getMinLength(square: number): number {
    const { lengths } = this;
    return Math.min(lengths[4 * square], lengths[4 * square + 1], lengths[4 * square + 2], lengths[4 * square + 3]);
  }

  /** After a search by pushes: those that lead to a reached side, each `4 * square + direction`. */
  listPushes(side: number): number[] {
    const { reached, sideMasks, parentIndices } = this;
    const pushes: number[] = [];
    let index = reached.findIndex((other, i) => other >> 2 === side >> 2 && ((sideMasks[i] >> (side & 3)) & 1) === 1);
    for (; parentIndices[index] >= 0; index = parentIndices[index])
      pushes.push((reached[parentIndices[index]] & ~3) + ((reached[index] & 3) ^ 1));
    return pushes.reverse();
  }

  private add(side: number, length: number, parentIndex: number): void {
    const sideMask = this.cuts.getConnectedSides(side);
    this.lengths[side] = length;
    for (let mask = sideMask; mask !== 0; mask &= mask - 1)
      this.lengths[(side & ~3) + 31 - Math.clz32(mask & -mask)] = length;
    this.sideMasks[this.reachedCount] = sideMask;
    this.parentIndices[this.reachedCount] = parentIndex;
    this.reached[this.reachedCount++] = side;
  }
}
