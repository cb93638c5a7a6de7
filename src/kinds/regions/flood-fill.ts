import { getRowAndColumn, type Shape } from '../../grid/geometry.ts';
import { type Arena, withArena } from '../../search/arena.ts';

export const [UNFILLED, FILLED] = [0, 1];
const VISITED = 3;

export interface BinaryGrid extends Shape {
  readonly cells: Uint8Array;
  readonly connectivity: number;
}

export interface Region {
  cell: [number, number];
  size: number;
  perimeter: number;
}

/** Flood fill with an explicit stack, because a region may have a million cells. Marks visited cells in `cells`. */
export class FloodFill {
  private readonly grid: BinaryGrid;
  private readonly stack: Int32Array;
  private stackSize = 0;

  constructor(grid: BinaryGrid, arena: Arena) {
    this.grid = grid;
    this.stack = arena.allocate(Int32Array, grid.cells.length);
  }

  /** Fills and measures the region that contains `startCell`. Its size is 0 unless that cell is FILLED. */
  fillRegion(startCell: number): Region {
    const { rows, columns, connectivity } = this.grid;
    let size = 0;
    let perimeter = 0;
    for (this.visitCell(startCell); this.stackSize > 0; size++) {
      const cell = this.stack[--this.stackSize];
      const row = (cell / columns) | 0;
      const hasLeft = cell > row * columns;
      const hasRight = cell + 1 < (row + 1) * columns;
      perimeter += (hasLeft ? this.visitCell(cell - 1) : 1) + (hasRight ? this.visitCell(cell + 1) : 1);
      for (let step = -1; step <= 1; step += 2) {
        const isInBounds = row + step >= 0 && row + step < rows;
        const next = cell + step * columns;
        perimeter += isInBounds ? this.visitCell(next) : 1;
        if (isInBounds && connectivity === 8 && hasLeft) this.visitCell(next - 1);
        if (isInBounds && connectivity === 8 && hasRight) this.visitCell(next + 1);
      }
    }
    return { cell: getRowAndColumn(startCell, columns), size, perimeter };
  }

  /** Marks and pushes a FILLED cell. Returns its perimeter contribution: 1 if it is UNFILLED, otherwise 0. */
  private visitCell(cell: number): number {
    const { cells } = this.grid;
    if (cells[cell] === FILLED) {
      cells[cell] = VISITED;
      this.stack[this.stackSize++] = cell;
    }
    return ~cells[cell] & 1;
  }
}

/** Counts all regions and lists at most `maxListed` of them, in row-major order of their first cells. */
export function findRegions(
  grid: BinaryGrid,
  maxListed: number,
): { count: number; largest: number; regions: Region[]; truncated: boolean } {
  const regions: Region[] = [];
  let [count, largest] = [0, 0];
  withArena((arena) => {
    const floodFill = new FloodFill(grid, arena);
    for (let cell = 0; cell < grid.cells.length; cell++) {
      if (grid.cells[cell] !== FILLED) continue;
      const region = floodFill.fillRegion(cell);
      if (++count <= maxListed) regions.push(region);
      largest = Math.max(largest, region.size);
    }
  });
  return { count, largest, regions, truncated: count > regions.length };
}
