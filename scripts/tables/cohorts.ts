import { getNeighborTable, type Shape } from '../../src/grid/geometry.ts';
import { getMaskTables, getRankTransitionOffset } from '../../src/tables/indexing.ts';
import { range } from '../../src/util/arrays.ts';

export interface Cohorts {
  /** The cohort of (mask, blank) is at `maskRanks[mask] * 16 + blank`. */
  ids: number[];
  /** For each cohort, every slide of a pattern tile into the blank's region. */
  slides: { cohort: number; transitionOffset: number }[][];
}

/** Enumerates the cohorts: each set of `tileCount` occupied cells, with each connected region for the blank. */
export function findCohorts(shape: Shape, tileCount: number): Cohorts {
  const { maskRanks, popcounts } = getMaskTables();
  const cells = range(shape.rows * shape.columns);
  const neighborTable = getNeighborTable(shape);
  const neighbors = cells.map((cell) =>
    [...neighborTable.subarray(cell * 4, cell * 4 + 4)].filter((next) => next >= 0),
  );
  const masks = range(1 << cells.length).filter((mask) => popcounts[mask] === tileCount);
  const ids = new Array<number>(masks.length * 16).fill(0);
  const regions: { mask: number; region: Set<number> }[] = [];
  for (const mask of masks) {
    const unvisited = new Set(cells.filter((cell) => !((mask >> cell) & 1)));
    for (const first of unvisited) {
      const region = new Set([first]);
      for (const cell of region) {
        unvisited.delete(cell);
        ids[maskRanks[mask] * 16 + cell] = regions.length;
        for (const next of neighbors[cell]) if (unvisited.has(next)) region.add(next);
      }
      regions.push({ mask, region });
    }
  }
  const slides = regions.map(({ mask, region }) =>
    [...region].flatMap((to) =>
      neighbors[to]
        .filter((from) => (mask >> from) & 1)
        .map((from) => ({
          cohort: ids[maskRanks[mask ^ (1 << from) ^ (1 << to)] * 16 + from],
          transitionOffset: getRankTransitionOffset(mask, from, to),
        })),
    ),
  );
  return { ids, slides };
}
