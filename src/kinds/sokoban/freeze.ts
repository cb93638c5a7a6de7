import { BOX_OBSTACLE, type Position, WALL_OBSTACLE } from './position.ts';

/** Finds boxes that block one another for good. That is a deadlock only if one of them is off the goals. */
export class FreezeDetector {
  private readonly position: Position;
  private readonly isDead: Uint8Array;
  /** The boxes that may still be frozen. */
  private readonly isCandidate: Uint8Array;
  private readonly cluster: Int16Array;
  /** Whether the last frozen cluster has a box off the goals. */
  private isOffGoal = false;

  constructor(position: Position, isDead: Uint8Array) {
    this.position = position;
    this.isDead = isDead;
    this.isCandidate = new Uint8Array(position.floor.size + 1);
    this.cluster = new Int16Array(position.boxes.length);
  }

  /** Whether the box on `square` is part of such a deadlock. */
  isDeadlocked(square: number): boolean {
    return this.isFrozen(square) && this.isOffGoal;
  }

  isFrozen(square: number): boolean {
    const { isCandidate, cluster, position } = this;
    const { neighbors, isGoal } = position.floor;
    if (this.isFree(square)) return false;
    let count = 1;
    cluster[0] = square;
    isCandidate[square] = 1;
    for (let index = 0; index < count; index++)
      for (let arc = 4 * cluster[index], end = arc + 4; arc < end; arc++) {
        const next = neighbors[arc];
        if (position.obstacles[next] !== BOX_OBSTACLE || isCandidate[next] || this.isFree(next)) continue;
        isCandidate[next] = 1;
        cluster[count++] = next;
      }
    position.stepCount += 2 * count;
    // A box that only other movable boxes block is movable too. What remains at the fixed point is frozen.
    for (let previousCount = 0; count !== previousCount && isCandidate[square]; ) {
      previousCount = count;
      for (let index = count - 1; index >= 0; index--) {
        if (!this.isMovable(4 * cluster[index]) && !this.isMovable(4 * cluster[index] + 2)) continue;
        isCandidate[cluster[index]] = 0;
        cluster[index] = cluster[--count];
      }
      position.stepCount += previousCount;
    }
    const isFrozen = isCandidate[square] === 1;
    this.isOffGoal = false;
    for (let index = 0; index < count; index++) {
      isCandidate[cluster[index]] = 0;
      this.isOffGoal ||= !isGoal[cluster[index]];
    }
    return isFrozen;
  }

  /** Whether the box could move along an axis with every other box in place. */
  private isFree(square: number): boolean {
    const { obstacles, floor } = this.position;
    for (let arc = 4 * square; arc < 4 * square + 4; arc += 2) {
      const before = floor.neighbors[arc];
      const after = floor.neighbors[arc + 1];
      if ((obstacles[before] | obstacles[after] | (this.isDead[before] & this.isDead[after])) === 0) return true;
    }
    return false;
  }

  /** Whether the box could move along the axis of `arc` if only the candidates stayed. */
  private isMovable(arc: number): boolean {
    const { isCandidate, isDead } = this;
    const { obstacles, floor } = this.position;
    const before = floor.neighbors[arc];
    const after = floor.neighbors[arc + 1];
    if (obstacles[before] === WALL_OBSTACLE || obstacles[after] === WALL_OBSTACLE) return false;
    return (isCandidate[before] | isCandidate[after] | (isDead[before] & isDead[after])) === 0;
  }
}
