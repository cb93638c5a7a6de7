import { Assignment } from '../../search/assignment.ts';
import { BoxPaths, UNREACHED } from './box-paths.ts';
import type { Floor } from './floor.ts';
import { createObstacles } from './position.ts';
import { STEP_NANOS } from './work.ts';

/**
 * A consistent lower bound on pushes: the least-cost matching of boxes to targets, where each box moves as if it were
 * alone. A box's distances depend on the side of it that the player is on, which changes only when that box moves.
 */
export class MatchingBound {
  /** Set where a box reaches no target, from any side. */
  readonly isDead: Uint8Array;
  private readonly paths: BoxPaths;
  private readonly assignment: Assignment;
  private readonly lengths: Uint16Array;
  /** Each side's row in `lengths`. Connected sides share one. */
  private readonly sources: Int16Array;
  /** A square's row if all its free sides are connected, or -1. */
  private readonly soleSources: Int16Array;
  private readonly targetCount: number;

  /** The targets are the goals or, for a search by pulls, the boxes of the start. */
  constructor(floor: Floor, isBackward = false) {
    const { size, goals, startBoxes, startPlayer } = floor;
    const paths = new BoxPaths(floor);
    const { cuts } = paths;
    cuts.analyze(createObstacles(floor));
    const sides: number[] = [];
    this.sources = new Int16Array(4 * size);
    this.soleSources = new Int16Array(size).fill(-1);
    for (let square = 0; square < size; square++) {
      const firstSource = sides.length;
      for (let side = 4 * square; side < 4 * square + 4; side++) {
        const mask = cuts.getConnectedSides(side);
        const firstSide = 4 * square + 31 - Math.clz32(mask & -mask);
        if (mask !== 0) this.sources[side] = firstSide === side ? sides.push(side) - 1 : this.sources[firstSide];
      }
      if (sides.length === firstSource) sides.push(4 * square);
      if (sides.length === firstSource + 1) this.soleSources[square] = firstSource;
    }
    this.targetCount = goals.length;
    this.lengths = new Uint16Array(sides.length * goals.length);
    this.isDead = new Uint8Array(size + 1).fill(1);
    for (let target = 0; target < goals.length; target++) {
      paths.clear();
      if (isBackward) paths.addSource(cuts.findSide(startBoxes[target], startPlayer));
      else paths.addAllSides(goals[target]);
      paths.run(!isBackward);
      for (let source = 0; source < sides.length; source++) {
        this.lengths[source * goals.length + target] = paths.lengths[sides[source]];
        if (paths.lengths[sides[source]] !== UNREACHED) this.isDead[sides[source] >> 2] = 0;
      }
    }
    this.paths = paths;
    this.assignment = new Assignment(goals.length, this.lengths);
  }

  /** The nominal time that the constructor took. */
  get setupNanos(): number {
    return (
      30_000 +
      100 * this.sources.length +
      STEP_NANOS.boxPaths * this.paths.stepCount +
      STEP_NANOS.matching * this.lengths.length
    );
  }

  /** Costs read so far, for a budget. */
  get stepCount(): number {
    return this.assignment.stepCount;
  }

  /** Infinity if some box has no target of its own. */
  estimate(boxes: Uint16Array, player: number): number {
    for (let index = 0; index < boxes.length; index++)
      this.assignment.setSource(index, this.getSource(boxes[index], player));
    return this.assignment.solve();
  }

  /** A weaker bound, in which boxes may share a target. */
  estimateByNearest(boxes: Uint16Array, player: number): number {
    const { lengths, targetCount } = this;
    let total = 0;
    for (const box of boxes) {
      const offset = this.getSource(box, player) * targetCount;
      let minLength = UNREACHED;
      for (let target = 0; target < targetCount; target++) minLength = Math.min(minLength, lengths[offset + target]);
      total += minLength === UNREACHED ? Infinity : minLength;
    }
    return total;
  }

  /** After `estimate`: a lower bound on its increase when the box at `index` moves, and has the player on `side`. */
  getMinIncrease(index: number, side: number): number {
    return this.assignment.getMinIncrease(index, this.sources[side]);
  }

  private getSource(square: number, player: number): number {
    const source = this.soleSources[square];
    return source >= 0 ? source : this.sources[this.paths.cuts.findSide(square, player)];
  }
}
