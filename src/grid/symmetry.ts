import { range } from '../util/arrays.ts';
import type { Shape } from './geometry.ts';
import { memoizeByShape } from './geometry.ts';

/** One of the eight rotations and reflections of a rectangle. `rows` and `columns` are those of the image. */
export interface Symmetry extends Shape {
  /** Maps a cell of the original to the image. */
  mapToImage(cell: number): number;
  /** Maps a cell of the image to the original. */
  mapToSource(cell: number): number;
  /** Maps each direction in the image to the original. */
  readonly directions: readonly number[];
}

function createSymmetries({ rows, columns }: Shape): Symmetry[] {
  return range(8).map((index): Symmetry => {
    const flipRows = index & 1;
    const flipColumns = (index >> 1) & 1;
    const transpose = index >= 4;
    const width = transpose ? rows : columns;
    const mapRow = (r: number): number => (flipRows ? rows - 1 - r : r);
    const mapColumn = (c: number): number => (flipColumns ? columns - 1 - c : c);
    const vertical = [flipRows, flipRows ^ 1];
    const horizontal = [2 ^ flipColumns, 3 ^ flipColumns];
    return {
      rows: transpose ? columns : rows,
      columns: width,
      directions: transpose ? horizontal.concat(vertical) : vertical.concat(horizontal),
      mapToImage(cell: number): number {
        const r = mapRow((cell / columns) | 0);
        const c = mapColumn(cell % columns);
        return transpose ? c * width + r : r * width + c;
      },
      mapToSource(cell: number): number {
        const r = (cell / width) | 0;
        const c = cell % width;
        return transpose ? mapRow(c) * columns + mapColumn(r) : mapRow(r) * columns + mapColumn(c);
      },
    };
  });
}

export const listSymmetries: (shape: Shape) => readonly Symmetry[] = memoizeByShape(createSymmetries);

/**
 * Returns the symmetry whose image is lexicographically smallest among those with `rows >= columns`.
 * Boards that differ only by a symmetry have the same canonical image.
 */
export function findCanonicalSymmetry(shape: Shape, readCell: (symmetry: Symmetry, cell: number) => number): Symmetry {
  return listSymmetries(shape)
    .filter(({ rows, columns }) => rows >= columns)
    .reduce((best, candidate) => {
      for (let cell = 0; cell < shape.rows * shape.columns; cell++) {
        const difference = readCell(candidate, cell) - readCell(best, cell);
        if (difference) return difference < 0 ? candidate : best;
      }
      return best;
    });
}
