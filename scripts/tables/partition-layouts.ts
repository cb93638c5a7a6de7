import type { Shape } from '../../src/grid/geometry.ts';
import { range } from '../../src/util/arrays.ts';

/**
 * One string per partition, with one character per goal cell. `.` is the blank, `A` and `B` are the tiles of two
 * patterns, and `-` is a singleton, counted by Manhattan distance. Reflections and rotations give the other layouts.
 */
export interface PartitionLayout extends Shape {
  partitions: string[];
}

/** Each 7-tile pattern here maps to one of two tables, of 17.5 MB each. A 6-tile table is 1.5 MB. */
const FIFTEEN_PUZZLE_PARTITIONS = [
  ['.AAA AAAA BBBB BBB-', '.ABB AABB AABB AAB-', '.AAA AAAA BBBB -BBB', '.AB- AABB AABB AABB'],
  ['A.AA AAA- BBBB BBB-', 'A.BB AABB AABB A-B-', 'A.AA AAA- BBBB -BBB', 'A.B- AABB AABB A-BB'],
  ['AAAA A.A- BBBB BBB-', 'AABB A.BB AABB A-B-', 'AAAA A.A- BBBB -BBB', 'AAB- A.BB AABB A-BB'],
];

const SMALL_SHAPES = [
  [2, 2],
  [3, 2],
  [4, 2],
  [3, 3],
  [5, 2],
  [4, 3],
  [6, 2],
];

/** Up to 12 cells one partition is enough: the first six tiles, and the rest. */
function createSmallLayout(rows: number, columns: number, blank: number): PartitionLayout {
  const symbols = range(rows * columns - 1).map((tile): string => (tile < 6 ? 'A' : 'B'));
  return { rows, columns, partitions: [symbols.toSpliced(blank, 0, '.').join('')] };
}

export const PARTITION_LAYOUTS: PartitionLayout[] = [
  ...FIFTEEN_PUZZLE_PARTITIONS.map((partitions) => ({
    rows: 4,
    columns: 4,
    partitions: partitions.map((text) => text.replaceAll(' ', '')),
  })),
  ...SMALL_SHAPES.flatMap(([rows, columns]) =>
    range(rows * columns).map((blank) => createSmallLayout(rows, columns, blank)),
  ),
];
