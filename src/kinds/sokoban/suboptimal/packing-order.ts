import { type BoxPaths, UNREACHED } from '../box-paths.ts';
import type { Position } from '../position.ts';

/** A box counts as removed if it reaches this fraction of the start squares that it would on an empty floor. */
const MIN_START_FRACTION = 0.5;
const MAX_LAYOUT_COUNT = 400;

interface Layout {
  boxes: number[];
  player: number;
  /** The layout from which one box was pulled to give this one. */
  parent?: Layout;
}

/**
 * Finds an order in which to fill the goals, by emptying them. Boxes that can be pulled back to where boxes start are
 * removed, a layer at a time. If none can, some are first pulled aside, to squares where they must be parked.
 */
export class PackingOrderSearch {
  private readonly position: Position;
  private readonly paths: BoxPaths;
  private readonly hasBudget: () => boolean;
  /** By square: how many start squares a box there must reach to count as removed. Computed on first use. */
  private readonly thresholds: number[] = [];

  constructor(position: Position, paths: BoxPaths, hasBudget: () => boolean) {
    this.position = position;
    this.paths = paths;
    this.hasBudget = hasBudget;
  }

  /** The squares that hold boxes at each stage, from none to all the goals. */
  listStages(): number[][] {
    const { goals } = this.position.floor;
    const stages = [goals];
    this.position.setBoxes(Uint16Array.from(goals));
    let layouts: Layout[] = this.position.listRegions().map((player) => ({ boxes: goals, player }));
    while (layouts[0].boxes.length > 0 && this.hasBudget()) {
      const step = this.findRemoval(layouts, true) ?? this.findRemoval(layouts, false);
      if (!step) break;
      const parkingStages: number[][] = [];
      for (let layout = step.layout; layout.parent; layout = layout.parent) parkingStages.unshift(layout.boxes);
      stages.push(...parkingStages, step.remaining);
      layouts = [{ boxes: step.remaining, player: step.layout.player }];
    }
    if (stages[stages.length - 1].length > 0) stages.push([]);
    return stages.reverse();
  }

  /** Breadth-first search that keeps a layout only if it puts a box or the player on a square for the first time. */
  private findRemoval(roots: Layout[], isStrict: boolean): { layout: Layout; remaining: number[] } | undefined {
    const { position, paths } = this;
    const { neighbors, size } = position.floor;
    let best: { layout: Layout; remaining: number[] } | undefined;
    for (const layout of roots) {
      if (!this.hasBudget()) break;
      const remaining = this.listRemaining(layout, isStrict);
      if (remaining.length < (best?.remaining ?? layout.boxes).length) best = { layout, remaining };
    }
    if (best) return best;
    const isSeen = new Set<number>();
    const queue = [...roots];
    for (const layout of queue) {
      for (const [index, box] of layout.boxes.entries()) {
        this.searchPulls(layout, box);
        for (const side of paths.reached.slice(1, paths.reachedCount)) {
          if (!this.hasBudget() || queue.length > MAX_LAYOUT_COUNT) return undefined;
          const child = { boxes: layout.boxes.with(index, side >> 2), player: neighbors[side], parent: layout };
          position.setBoxes(Uint16Array.from(child.boxes));
          position.player = child.player;
          position.findRegion();
          const { size: previousSize } = isSeen;
          isSeen.add(index * size + (side >> 2));
          for (let i = 0; i < position.regionSize; i++) isSeen.add(-1 - position.region[i]);
          if (isSeen.size === previousSize) continue;
          const remaining = this.listRemaining(child, isStrict);
          if (remaining.length < child.boxes.length) return { layout: child, remaining };
          queue.push(child);
        }
      }
    }
    return undefined;
  }

  private listRemaining(layout: Layout, isStrict: boolean): number[] {
    return layout.boxes.filter((box) => {
      if (!this.hasBudget()) return true;
      const threshold = isStrict ? Math.max(1, this.getThreshold(box)) : 1;
      this.searchPulls(layout, box);
      return this.countStartSquares() < threshold;
    });
  }

  private getThreshold(box: number): number {
    if (this.thresholds[box] === undefined) {
      this.position.setBoxes(new Uint16Array(0));
      this.paths.searchPullsFrom([box], this.position);
      this.thresholds[box] = this.countStartSquares() * MIN_START_FRACTION;
    }
    return this.thresholds[box];
  }

  private countStartSquares(): number {
    this.position.stepCount += this.position.boxes.length;
    return this.position.floor.startBoxes.filter((square) => this.paths.getMinLength(square) !== UNREACHED).length;
  }

  /** Leaves the box's pulls in `paths`. */
  private searchPulls({ boxes, player }: Layout, box: number): void {
    this.position.setBoxes(Uint16Array.from(boxes));
    this.position.player = player;
    this.paths.searchBox(this.position, box, true);
  }
}
