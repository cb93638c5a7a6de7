import { memoizeByShape, type Shape } from '../../../grid/geometry.ts';
import type { Arena } from '../../../search/arena.ts';
import type { Placement } from '../placement.ts';
import { BLANK_CLASS, CellFeatures, getDistanceFeature, ZONE_COUNT, ZONES } from './features.ts';
import { type Model, SCORE_SCALE, WINDOWS, ZERO_OFFSET } from './model.ts';
import { RING_SIGNS } from './quads.ts';

/**
 * `reduceDistance` moves every tile near its goal cell, `solveRow` solves the top row, and `solveBoard` solves the
 * whole board.
 */
export type BeamObjective = 'reduceDistance' | 'solveRow' | 'solveBoard';

// For `solveRow`, in units of the extra weight of the top row.
const PREFIX_REWARD = 0.6 * SCORE_SCALE;
const BLANK_DISTANCE_COST = 0.3 * SCORE_SCALE;

/** For each cell of the blank and direction: the ten cells of its ring, then the rest of its window that is on the board. */
const getWindowCells = memoizeByShape(({ rows, columns }: Shape) => {
  const starts = new Int32Array(4 * rows * columns + 1);
  /** A ring's entries are cells. The others are `cell << 16 | offset`, with the cell's offset in a row of `pairDeltas`. */
  const entries = new Int32Array(4 * rows * columns * WINDOWS[0].length);
  for (let move = 0, end = 0; move < 4 * rows * columns; starts[++move] = end) {
    const window = WINDOWS[move & 3];
    for (let index = 0; index < window.length; index++) {
      const row = Math.floor((move >> 2) / columns) + window[index][0];
      const column = ((move >> 2) % columns) + window[index][1];
      const isOnBoard = row >= 0 && row < rows && column >= 0 && column < columns;
      if (index < 10) entries[end++] = isOnBoard ? row * columns + column : rows * columns;
      else if (isOnBoard) entries[end++] = ((row * columns + column) << 16) | ((index + 1) << 6);
    }
  }
  return { starts, entries };
});

/**
 * Scores the moves of one board. Lower is better. A board has `goalCell << 6 | class` for each cell. The shifts are
 * literals, since V8 does not fold an imported constant, and that made a move a third slower.
 */
export class BeamScorer {
  /** The coordinates of each cell, as `row << 6 | column`. */
  readonly coordinates: Int32Array;
  /** The part of the score that depends on the blank's cell alone. */
  readonly blankCosts: Int32Array;
  private readonly model: Model;
  private readonly pairDeltas: Int16Array;
  private readonly quadDeltas: Int16Array;
  private readonly ringSigns = RING_SIGNS;
  private readonly deltaRows: Int32Array;
  private readonly cellCount: number;
  private readonly columns: number;
  private readonly offsetCosts: Int32Array;
  /** By goal cell and cell, `cost << 7 | 64 | class`, or 0 until it is first needed. */
  private readonly tileEntries: Int32Array;
  private readonly features: CellFeatures;
  private readonly windowStarts: Int32Array;
  private readonly windowEntries: Int32Array;
  /** Tile weights by goal cell, in sixteenths. */
  private readonly tileWeights: Int32Array;
  private readonly prefixReward: number;
  private readonly blankDistanceCost: number;

  constructor(board: Placement, objective: BeamObjective, model: Model, arena: Arena) {
    // The top row must outweigh the rest of the board, whose cost grows with `columns`.
    const rowWeight = objective === 'solveRow' ? Math.max(1, board.columns / 5) : 0;
    const features = new CellFeatures(board);
    const { weights } = model;
    this.model = model;
    this.pairDeltas = model.pairDeltas;
    this.quadDeltas = model.quadDeltas;
    this.deltaRows = model.deltaRows;
    this.cellCount = board.goalCells.length;
    this.columns = board.columns;
    this.offsetCosts = objective === 'solveBoard' ? model.offsetCosts : model.steepOffsetCosts;
    this.tileEntries = arena.allocate(Int32Array, this.cellCount ** 2).fill(0);
    this.features = features;
    ({ starts: this.windowStarts, entries: this.windowEntries } = getWindowCells(board));
    this.coordinates = features.rows.map((row, cell) => (row << 6) | features.columns[cell]);
    this.blankCosts = features.zones.map(
      (zone, cell) => weights[ZONES + ZONE_COUNT ** 2 + zone] + weights[features.orderRows[cell] + BLANK_CLASS],
    );
    this.tileWeights = features.rows.map((row) => 16 * (1 + rowWeight * 0.5 ** row));
    this.prefixReward = Math.round(PREFIX_REWARD * rowWeight);
    this.blankDistanceCost = Math.round(BLANK_DISTANCE_COST * rowWeight);
  }

  /** A tile as a board holds it. */
  packTile(goalCell: number, cell: number): number {
    return (goalCell << 6) | (this.getTileEntry(goalCell, cell) & 63);
  }

  getTileCost(goalCell: number, cell: number): number {
    return this.getTileEntry(goalCell, cell) >> 7;
  }

  /** The change in the tiles' score when the blank moves to `from`, in `direction`, on the board at `board`. */
  scoreMove(boards: Uint16Array, board: number, blank: number, from: number, direction: number): number {
    const { windowEntries, pairDeltas, quadDeltas, ringSigns } = this;
    const goalCell = boards[board + from] >> 6;
    const oldEntry = this.getTileEntry(goalCell, from);
    const newEntry = this.getTileEntry(goalCell, blank);
    const row = this.deltaRows[(((direction << 6) | (oldEntry & 63)) << 1) | (-((oldEntry ^ newEntry) & 63) >>> 31)];
    let delta = pairDeltas[row] + (newEntry >> 7) - (oldEntry >> 7);
    const start = this.windowStarts[4 * blank + direction];
    const end = this.windowStarts[4 * blank + direction + 1];
    const frame = direction << 6;
    // The ring is unrolled. Each cell has a class `c` for the pairs, and a sign `s` for the quads.
    const c0 = boards[(board + windowEntries[start + 0]) | 0] & 63;
    const c1 = boards[(board + windowEntries[start + 1]) | 0] & 63;
    const c2 = boards[(board + windowEntries[start + 2]) | 0] & 63;
    const c3 = boards[(board + windowEntries[start + 3]) | 0] & 63;
    const c4 = boards[(board + windowEntries[start + 4]) | 0] & 63;
    const c5 = boards[(board + windowEntries[start + 5]) | 0] & 63;
    const c6 = boards[(board + windowEntries[start + 6]) | 0] & 63;
    const c7 = boards[(board + windowEntries[start + 7]) | 0] & 63;
    const c8 = boards[(board + windowEntries[start + 8]) | 0] & 63;
    const c9 = boards[(board + windowEntries[start + 9]) | 0] & 63;
    delta =
      (delta +
        pairDeltas[(row + 64 + c0) | 0] +
        pairDeltas[(row + 128 + c1) | 0] +
        pairDeltas[(row + 192 + c2) | 0] +
        pairDeltas[(row + 256 + c3) | 0] +
        pairDeltas[(row + 320 + c4) | 0] +
        pairDeltas[(row + 384 + c5) | 0] +
        pairDeltas[(row + 448 + c6) | 0] +
        pairDeltas[(row + 512 + c7) | 0] +
        pairDeltas[(row + 576 + c8) | 0] +
        pairDeltas[(row + 640 + c9) | 0]) |
      0;
    const s0 = ringSigns[frame | c0];
    const s1 = ringSigns[frame | c1];
    const s2 = ringSigns[frame | c2];
    const s3 = ringSigns[frame | c3];
    const s4 = ringSigns[frame | c4];
    const s5 = ringSigns[frame | c5];
    const s6 = ringSigns[frame | c6];
    const s7 = ringSigns[frame | c7];
    const s8 = ringSigns[frame | c8];
    const s9 = ringSigns[frame | c9];
    const oldSign = ringSigns[frame | (oldEntry & 63)];
    const quadRow = 4200 * (3 * oldSign - ringSigns[frame | (newEntry & 63)]);
    delta =
      (delta +
        quadDeltas[quadRow + 100 * s0 + 10 * s1 + s4] +
        quadDeltas[quadRow + 1000 + 100 * s2 + 10 * s3 + s5] +
        quadDeltas[quadRow + 2000 + 100 * s6 + 10 * s7 + s4] +
        quadDeltas[quadRow + 3000 + 100 * s8 + 10 * s9 + s5] +
        quadDeltas[quadRow + 4000 + 10 * s1 + s2] +
        quadDeltas[quadRow + 4100 + 10 * s7 + s8]) |
      0;
    for (let index = start + 10; index < end; index++) {
      const entry = windowEntries[index];
      delta = (delta + pairDeltas[(row + (entry & 0xffff) + (boards[(board + (entry >> 16)) | 0] & 63)) | 0]) | 0;
    }
    return delta;
  }

  /** For `solveRow`: a reward for the solved prefix, and a penalty for the blank's distance from the next cell. */
  getRowProgressCost(prefixLength: number, blank: number): number {
    const coordinate = this.coordinates[blank];
    const distance = prefixLength < this.columns ? (coordinate >> 6) + Math.abs((coordinate & 63) - prefixLength) : 0;
    return this.blankDistanceCost * distance - this.prefixReward * prefixLength;
  }

  private getTileEntry(goalCell: number, cell: number): number {
    return this.tileEntries[goalCell * this.cellCount + cell] || this.computeTileEntry(goalCell, cell);
  }

  private computeTileEntry(goalCell: number, cell: number): number {
    const { weights, offsetClasses } = this.model;
    const { zones, zoneRows, orderRows } = this.features;
    const offset = ZERO_OFFSET + this.coordinates[cell] - this.coordinates[goalCell];
    const cost =
      ((this.tileWeights[goalCell] * this.offsetCosts[offset]) >> 4) +
      weights[getDistanceFeature((offset >> 6) - 31, (offset & 63) - 31)] +
      weights[zoneRows[goalCell] + zones[cell]] +
      weights[orderRows[goalCell] + offsetClasses[offset]];
    const entry = (cost << 7) | 64 | offsetClasses[offset];
    this.tileEntries[goalCell * this.cellCount + cell] = entry;
    return entry;
  }
}
