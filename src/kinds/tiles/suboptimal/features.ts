// The features of the learned score. Each is an index into one array of weights, and none depends on a board's size.
import type { Placement } from '../placement.ts';

/** A tile's class is its displacement from its goal cell, clipped to this on each axis. */
export const MAX_CLASS_OFFSET = 3;
export const CLASS_SPAN = 2 * MAX_CLASS_OFFSET + 1;
export const BLANK_CLASS = CLASS_SPAN ** 2;
export const CLASS_COUNT = BLANK_CLASS + 1;

/** The offsets at which two cells form a pair, as [row, column]. Their opposites give the same pairs. */
export const PAIR_OFFSETS: readonly (readonly [number, number])[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
  [0, 2],
  [2, 0],
  [0, 3],
  [3, 0],
  [1, 2],
  [2, 1],
  [1, -2],
  [2, -1],
];

/** A quad is 2×2 cells. Each cell is one of the nine signs of a displacement, a wall off the board, or the blank. */
export const WALL_SIGN = 9;
export const BLANK_SIGN = 10;
export const SIGN_COUNT = 11;

/** A zone is a cell's row and column, counted up to 3 from the nearer edge. */
export const ZONE_SPAN = 7;
export const ZONE_COUNT = ZONE_SPAN ** 2;
/** Offsets from the blank's goal cell are clipped to this, and so are the displacements of DISTANCES. */
export const MAX_FAR_OFFSET = 6;
export const FAR_SPAN = 2 * MAX_FAR_OFFSET + 1;

// Where each table starts.
/** By pair offset, then the classes of the two cells. */
export const PAIRS = 0;
/** By a tile's absolute displacement in rows and in columns. */
export const DISTANCES = PAIRS + PAIR_OFFSETS.length * CLASS_COUNT ** 2;
/** By the zone of a tile's goal cell, or ZONE_COUNT for the blank, and then the zone of its cell. */
export const ZONES = DISTANCES + (MAX_FAR_OFFSET + 1) ** 2;
/** By the offset of a tile's goal cell from the blank's goal cell, then its class. For the blank, by its own offset. */
export const ORDERS = ZONES + (ZONE_COUNT + 1) * ZONE_COUNT;
/** By the signs of a quad's cells, in row-major order. */
export const QUADS = ORDERS + FAR_SPAN ** 2 * CLASS_COUNT;
export const WEIGHT_COUNT = QUADS + SIGN_COUNT ** 4;

const clip = (offset: number, max: number): number => Math.max(-max, Math.min(max, offset)) + max;

export const getClass = (rowOffset: number, columnOffset: number): number =>
  clip(rowOffset, MAX_CLASS_OFFSET) * CLASS_SPAN + clip(columnOffset, MAX_CLASS_OFFSET);

export const getSign = (rowOffset: number, columnOffset: number): number =>
  clip(rowOffset, 1) * 3 + clip(columnOffset, 1);

export const getQuadFeature = (topLeft: number, topRight: number, bottomLeft: number, bottomRight: number): number =>
  QUADS + ((topLeft * SIGN_COUNT + topRight) * SIGN_COUNT + bottomLeft) * SIGN_COUNT + bottomRight;

export const getDistanceFeature = (rowOffset: number, columnOffset: number): number =>
  DISTANCES +
  Math.min(Math.abs(rowOffset), MAX_FAR_OFFSET) * (MAX_FAR_OFFSET + 1) +
  Math.min(Math.abs(columnOffset), MAX_FAR_OFFSET);

function getLineZone(index: number, length: number): number {
  const fromEnd = length - 1 - index;
  return index === fromEnd ? 3 : index < fromEnd ? Math.min(index, 3) : ZONE_SPAN - 1 - Math.min(fromEnd, 3);
}

/** What the features need to know of each cell of one board. */
export class CellFeatures {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly zones: Int32Array;
  /** The start of the cell's row in ZONES and in ORDERS. */
  readonly zoneRows: Int32Array;
  readonly orderRows: Int32Array;

  constructor({ rows, columns, goalCells, blank }: Placement) {
    const cells = new Int32Array(goalCells.length);
    this.rows = cells.map((_, cell) => cell / columns);
    this.columns = cells.map((_, cell) => cell % columns);
    this.zones = this.rows.map(
      (row, cell) => getLineZone(row, rows) * ZONE_SPAN + getLineZone(this.columns[cell], columns),
    );
    this.zoneRows = this.zones.map((zone) => ZONES + zone * ZONE_COUNT);
    const getOffset = (line: Int32Array, cell: number): number =>
      clip(line[cell] - line[goalCells[blank]], MAX_FAR_OFFSET);
    this.orderRows = cells.map(
      (_, cell) => ORDERS + (getOffset(this.rows, cell) * FAR_SPAN + getOffset(this.columns, cell)) * CLASS_COUNT,
    );
  }
}
