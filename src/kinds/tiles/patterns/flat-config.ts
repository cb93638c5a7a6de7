import { computeManhattan } from '../../../grid/geometry.ts';
import type { Partition, PatternConfig } from '../../../tables/format.ts';
import { range } from '../../../util/arrays.ts';

/** A PatternConfig as typed arrays, for the kernel. A partition mask has bit 6 × i for partition i. */
export interface FlatConfig {
  /** VIEW_STRIDE integers for each view: its `cellMap`, then the four fields below. */
  views: Int32Array;
  /** At `tile * 8`, the views that the tile is in, then NO_VIEW. */
  stageViews: Int32Array;
  /** At `tile << 6 | blank << 2 | direction`, the partitions in which that move increases a singleton's distance. */
  singletonPenalties: Int32Array;
}

export const VIEW_BITS = 5;
const VIEW_STRIDE = 1 << VIEW_BITS;
export const FIRST_BIT = 16;
export const COHORT_COUNT = 17;
export const COHORT_OFFSET = 18;
export const PARTITIONS = 19;
export const NO_VIEW = 9;

export function allocateFlatConfig(allocate: (length: number) => Int32Array): FlatConfig {
  return { views: allocate(6 * VIEW_STRIDE), stageViews: allocate(16 * 8), singletonPenalties: allocate(16 * 16 * 4) };
}

function flattenConfig(config: PatternConfig, columns: number): FlatConfig {
  const { views, stageViews, singletonPenalties } = allocateFlatConfig((length) => new Int32Array(length));
  stageViews.fill(NO_VIEW);
  const getPartitionMask = (predicate: (partition: Partition) => boolean): number =>
    config.partitions.reduce((set, partition, i) => set | (+predicate(partition) << (6 * i)), 0);
  config.views.forEach((view, id) => {
    const partitions = getPartitionMask((partition) => partition.views.includes(id));
    views.set(view.cellMap, id * VIEW_STRIDE);
    views.set([view.firstBit, view.cohortCount, view.cohortOffset, partitions], id * VIEW_STRIDE + FIRST_BIT);
  });
  for (const tile of range(16)) {
    const viewIds = range(config.views.length).filter((id) => config.views[id].tiles.includes(tile));
    stageViews.set(viewIds, tile * 8);
    const partitions = getPartitionMask((partition) => partition.singletons.includes(tile));
    for (const blank of partitions ? range(16) : [])
      [blank - columns, blank + columns, blank - 1, blank + 1].forEach((from, direction) => {
        const increasesDistance = computeManhattan(blank, tile, columns) > computeManhattan(from, tile, columns);
        singletonPenalties[(tile << 6) | (blank << 2) | direction] = increasesDistance ? partitions : 0;
      });
  }
  return { views, stageViews, singletonPenalties };
}

const flatConfigCache = new Map<PatternConfig, FlatConfig>();

export function loadFlatConfig(config: PatternConfig, columns: number, target: FlatConfig): void {
  const source = flatConfigCache.get(config) ?? flattenConfig(config, columns);
  flatConfigCache.set(config, source);
  target.views.set(source.views);
  target.stageViews.set(source.stageViews);
  target.singletonPenalties.set(source.singletonPenalties);
}
