export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** Grid moves in the order that searches try them. */
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export const ROW_STEP: readonly number[] = [-1, 1, 0, 0];
export const COLUMN_STEP: readonly number[] = [0, 0, -1, 1];

export const getOpposite = (direction: number): number => direction ^ 1;

export function getRowAndColumn(cell: number, columns: number): [number, number] {
  return [(cell / columns) | 0, cell % columns];
}

export function computeManhattan(a: number, b: number, columns: number): number {
  return Math.abs(((a / columns) | 0) - ((b / columns) | 0)) + Math.abs((a % columns) - (b % columns));
}

export function toRows<T>(cells: ArrayLike<T>, columns: number): T[][] {
  const rows: T[][] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cell % columns === 0) rows.push([]);
    rows[rows.length - 1].push(cells[cell]);
  }
  return rows;
}

/** `table[cell * 4 + direction]` is the adjacent cell in that direction, or -1 at the edge. */
function createNeighborTable({ rows, columns }: Shape): Int16Array {
  const table = new Int16Array(rows * columns * 4);
  for (let row = 0, cell = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, cell++) {
      table[cell * 4] = row > 0 ? cell - columns : -1;
      table[cell * 4 + 1] = row < rows - 1 ? cell + columns : -1;
      table[cell * 4 + 2] = column > 0 ? cell - 1 : -1;
      table[cell * 4 + 3] = column < columns - 1 ? cell + 1 : -1;
    }
  return table;
}

const MAX_MEMOIZED_SHAPES = 8;

/** Remembers the results for the last few shapes, which callers must not modify. Creating one costs as much as a small search. */
export function memoizeByShape<T>(create: (shape: Shape) => T): (shape: Shape) => T {
  const results = new Map<number, T>();
  return (shape) => {
    const key = shape.rows * 2 ** 24 + shape.columns;
    const existing = results.get(key);
    if (existing) return existing;
    if (results.size === MAX_MEMOIZED_SHAPES) results.clear();
    const result = create(shape);
    results.set(key, result);
    return result;
  };
}

export const getNeighborTable = memoizeByShape(createNeighborTable);
