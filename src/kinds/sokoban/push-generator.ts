import { BOX_OBSTACLE, type Position } from './position.ts';

/** More than any number of pushes, and still a small integer to V8. */
const NO_CORRAL = 1 << 20;

/**
 * Lists the pushes worth trying, each `4 * index + direction`. A corral is a set of squares that the player cannot
 * reach, with the boxes around it. If it is unsolved, and whichever of those boxes moves first must go inwards by
 * a push that is possible now, then that push may as well come first (a PI-corral). This keeps the least pushes, but
 * not the least moves.
 */
export class PushGenerator {
  readonly pushes: Int32Array;
  private readonly position: Position;
  private readonly isDead: Uint8Array;
  /** The last corral that each square was in. Corrals are numbered as they are tried. */
  private readonly corralIds: Int32Array;
  private corralId = 0;
  /** The latest number, where a box can be pushed within the player's region. No PI-corral has such a box. */
  private readonly looseIds: Int32Array;
  /** Free squares next to a box that the player does not reach. */
  private readonly seeds: Int16Array;
  private readonly corral: Int16Array;
  private corralSize = 0;
  /** The pushes into the corral, as arcs. */
  private readonly inwardArcs: Int32Array;

  constructor(position: Position, isDead: Uint8Array) {
    this.position = position;
    this.isDead = isDead;
    this.pushes = new Int32Array(4 * position.boxes.length);
    this.seeds = new Int16Array(this.pushes.length);
    this.looseIds = new Int32Array(position.floor.size + 1);
    this.inwardArcs = new Int32Array(this.pushes.length);
    this.corralIds = new Int32Array(position.floor.size + 1);
    this.corral = new Int16Array(position.floor.size + 1);
  }

  /** After `findRegion`. Returns their number. With `keepsLeastMoves`, a corral serves only to detect a deadlock. */
  listPushes(keepsLeastMoves = false): number {
    const { position, pushes, seeds, isDead, corralIds, looseIds } = this;
    const { boxes, boxCount, walkLengths, obstacles } = position;
    const { neighbors } = position.floor;
    const lastOldId = ++this.corralId;
    let count = 0;
    let seedCount = 0;
    for (let index = 0; index < boxCount; index++) {
      const box = boxes[index];
      const sides = position.getReachableSides(box);
      const firstSeed = seedCount;
      for (let direction = 0; direction < 4; direction++) {
        const ahead = neighbors[4 * box + direction];
        seeds[seedCount] = ahead;
        seedCount += (walkLengths[ahead] - 1) >>> 31;
        const isLegal = (sides >> (direction ^ 1)) & ((obstacles[ahead] + isDead[ahead] - 1) >>> 31);
        pushes[count] = 4 * index + direction;
        count += isLegal;
        if (isLegal & (sides >> direction)) looseIds[box] = lastOldId;
      }
      if (looseIds[box] === lastOldId) seedCount = firstSeed;
    }
    position.stepCount += 2 * boxCount;
    for (let index = 0; index < seedCount && count > 0; index++) {
      const square = seeds[index];
      if (corralIds[square] > lastOldId) continue;
      const inwardCount = this.countInwardPushes(square, lastOldId);
      position.stepCount += 2 * this.corralSize;
      if (inwardCount >= count || (keepsLeastMoves && inwardCount > 0)) continue;
      for (count = 0; count < inwardCount; count++)
        pushes[count] = 4 * boxes.indexOf(this.inwardArcs[count] >> 2) + (this.inwardArcs[count] & 3);
    }
    return count;
  }

  /** Grows a corral from `seed` until no box of it can move any other way. Returns NO_CORRAL if there is none. */
  private countInwardPushes(seed: number, looseId: number): number {
    const { position, corral, corralIds, isDead } = this;
    const { obstacles } = position;
    const { neighbors, isGoal, size } = position.floor;
    const id = ++this.corralId;
    corralIds[size] = id;
    this.corralSize = 0;
    this.addSquare(seed);
    let inwardCount = 0;
    let isUnsolved = false;
    // All free squares are flooded before a box is examined, so that the corral grows no more than it must.
    for (let floodIndex = 0, boxIndex = 0; boxIndex < this.corralSize; boxIndex++) {
      for (; floodIndex < this.corralSize; floodIndex++) {
        const flooded = corral[floodIndex];
        if (obstacles[flooded] === 0) this.addNeighbors(flooded);
        else if (this.looseIds[flooded] === looseId) return NO_CORRAL;
      }
      const square = corral[boxIndex];
      if (obstacles[square] === 0) {
        // With some boxes left out, a goal may stay empty.
        isUnsolved ||= isGoal[square] === 1 && position.boxCount === position.boxes.length;
        continue;
      }
      isUnsolved ||= isGoal[square] === 0;
      for (let arc = 4 * square; arc < 4 * square + 4; arc++) {
        const behind = neighbors[arc ^ 1];
        const ahead = neighbors[arc];
        if (corralIds[behind] === id || isDead[ahead]) continue;
        if (corralIds[ahead] === id && obstacles[ahead] === BOX_OBSTACLE) continue;
        if (!position.isReachable(behind)) this.addSquare(behind);
        else if (position.isReachable(ahead)) return NO_CORRAL;
        else {
          this.addSquare(ahead);
          if (obstacles[ahead] === 0) this.inwardArcs[inwardCount++] = arc;
        }
      }
    }
    return isUnsolved ? inwardCount : NO_CORRAL;
  }

  private addNeighbors(square: number): void {
    const { corral, corralIds, corralId } = this;
    const { neighbors } = this.position.floor;
    let { corralSize } = this;
    for (let arc = 4 * square; arc < 4 * square + 4; arc++) {
      const next = neighbors[arc];
      corral[corralSize] = next;
      corralSize += (corralIds[next] - corralId) >>> 31;
      corralIds[next] = corralId;
    }
    this.corralSize = corralSize;
  }

  private addSquare(square: number): void {
    if (this.corralIds[square] === this.corralId) return;
    this.corralIds[square] = this.corralId;
    this.corral[this.corralSize++] = square;
  }
}
