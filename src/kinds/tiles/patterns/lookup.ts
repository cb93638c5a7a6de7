import { computeManhattan, getNeighborTable, type Shape } from '../../../grid/geometry.ts';
import type { PatternConfig, PatternView } from '../../../tables/format.ts';
import { getMaskTables, getRankTransitionOffset, rankPermutation } from '../../../tables/indexing.ts';
import { getPatternDatabase } from '../../../tables/pattern-database.ts';

export interface PatternEntry {
  mask: number;
  permutationRank: number;
  distance: number;
}

/** Non-incremental lookup of complete states. `goalCells` and `blank` are those of a Placement. */
export class PatternLookup {
  private readonly database = getPatternDatabase();
  private readonly maskRanks = getMaskTables().maskRanks;
  private readonly config: PatternConfig;
  private readonly columns: number;
  private readonly neighbors: Int16Array;
  /** Direct-mapped (entry index, distance) pairs. A search queries adjacent states, so most descents hit it early. */
  private readonly distanceCache: Int32Array;

  constructor(shape: Shape, config: PatternConfig, cacheSize: number) {
    this.config = config;
    this.columns = shape.columns;
    this.neighbors = getNeighborTable(shape);
    this.distanceCache = new Int32Array(cacheSize * 2).fill(-1);
  }

  /** Each view's entry, and each partition's estimate. */
  evaluate(goalCells: Uint16Array, blank: number): { entries: PatternEntry[]; estimates: number[] } {
    const entries = this.config.views.map((view) => this.lookUpEntry(view, goalCells, blank));
    const estimates = this.config.partitions.map(({ views, singletons }) => {
      let sum = 0;
      for (const view of views) sum += entries[view].distance;
      for (const tile of singletons) sum += computeManhattan(goalCells.indexOf(tile), tile, this.columns);
      return sum;
    });
    return { entries, estimates };
  }

  private lookUpEntry(view: PatternView, goalCells: Uint16Array, blank: number): PatternEntry {
    const { cellMap, tiles } = view;
    let mask = 0;
    let parity = 0;
    let goalMask = 0;
    const goalCellByCell = new Array<number>(goalCells.length);
    for (const tile of tiles) {
      const cell = goalCells.indexOf(tile);
      mask |= 1 << cellMap[cell];
      goalMask |= 1 << cellMap[tile];
      goalCellByCell[cellMap[cell]] = cellMap[tile];
      parity ^= computeManhattan(cell, tile, this.columns) & 1;
    }
    const permutationRank = rankPermutation(goalCellByCell.filter(() => true));
    const cohort = this.getCohort(view, mask, cellMap[blank]);
    const goalIndex = getEntryIndex(view, this.getCohort(view, goalMask, cellMap[goalCells[blank]]), 0);
    const distance = this.computeDistance(view, mask, cohort, permutationRank, parity, goalIndex);
    const slot = this.getCacheSlot(getEntryIndex(view, cohort, permutationRank));
    this.distanceCache[slot] = getEntryIndex(view, cohort, permutationRank);
    this.distanceCache[slot + 1] = distance;
    return { mask, permutationRank, distance };
  }

  /**
   * Counts the steps of a descent to the goal. An entry's bit and its parity give its distance modulo 4, which
   * identifies a neighbor one move closer.
   */
  private computeDistance(
    view: PatternView,
    mask: number,
    cohort: number,
    permutationRank: number,
    parity: number,
    goalIndex: number,
  ): number {
    const { cellMap } = view;
    let index = getEntryIndex(view, cohort, permutationRank);
    let distanceMod4 = this.readBit(index) * 2 + parity;
    for (let steps = 0; ; steps++) {
      if (index === goalIndex) return steps;
      const slot = this.getCacheSlot(index);
      if (this.distanceCache[slot] === index) return steps + this.distanceCache[slot + 1];
      distanceMod4 = (distanceMod4 - 1) & 3;
      for (let edge = 0; ; edge++) {
        if (edge === this.neighbors.length)
          throw new Error(
            `corrupt pattern database: no predecessor of cohort=${cohort}, permutationRank=${permutationRank}`,
          );
        const to = cellMap[edge >> 2];
        if (this.neighbors[edge] < 0 || (mask >> to) & 1) continue;
        const from = cellMap[this.neighbors[edge]];
        if (!((mask >> from) & 1) || this.getCohort(view, mask, to) !== cohort) continue;
        const nextMask = mask ^ (1 << from) ^ (1 << to);
        const nextCohort = this.getCohort(view, nextMask, from);
        const nextRank = this.database.rankTransitions[getRankTransitionOffset(mask, from, to) + permutationRank];
        index = getEntryIndex(view, nextCohort, nextRank);
        if (this.readBit(index) !== distanceMod4 >> 1) continue;
        mask = nextMask;
        cohort = nextCohort;
        permutationRank = nextRank;
        break;
      }
    }
  }

  private getCacheSlot(index: number): number {
    return (index * 2) % this.distanceCache.length;
  }

  private getCohort(view: PatternView, mask: number, blank: number): number {
    return this.database.cohorts[view.cohortOffset + this.maskRanks[mask] * 16 + blank];
  }

  private readBit(index: number): number {
    return (this.database.bits[index >> 3] >> (index & 7)) & 1;
  }
}

const getEntryIndex = (view: PatternView, cohort: number, permutationRank: number): number =>
  view.firstBit + permutationRank * view.cohortCount + cohort;
