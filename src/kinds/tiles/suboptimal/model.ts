import { COLUMN_STEP, ROW_STEP } from '../../../grid/geometry.ts';
import { BLANK_CLASS, CLASS_COUNT, CLASS_SPAN, getClass, MAX_CLASS_OFFSET, PAIR_OFFSETS, PAIRS } from './features.ts';
import { buildQuadDeltas, RINGS } from './quads.ts';
import { WEIGHTS_JSON } from './weights.ts';

/** Weights are integers, in this fraction of the unit of training. */
export const SCORE_SCALE = 64;
/** An index into `offsetCosts` is a difference of two `row << 6 | column`, plus this. */
export const ZERO_OFFSET = 31 * 64 + 31;

type Offset = readonly [row: number, column: number];

/** The score of a displacement before training. It is superlinear, or a beam would postpone distant tiles. */
const getPriorCost = (distance: number): number => 0.3 * distance ** 1.9;
/** Boards larger than those of training need a higher exponent for distant tiles. */
const getSteepPriorCost = (distance: number): number => getPriorCost(distance) * Math.max(1, distance / 4) ** 0.2;

/** For each direction of the blank, the other cells that pair with either cell of the move, as offsets from the blank. The ring comes first. */
export const WINDOWS: Offset[][] = ROW_STEP.map((rowStep, direction) => {
  const ends = [
    [0, 0],
    [rowStep, COLUMN_STEP[direction]],
  ];
  const offsets = new Map<string, Offset>(RINGS[direction].map((offset) => [`${offset}`, offset]));
  for (const [row, column] of ends)
    for (const sign of [1, -1])
      for (const [rowOffset, columnOffset] of PAIR_OFFSETS) {
        const offset = [row + sign * rowOffset, column + sign * columnOffset] as const;
        offsets.set(`${offset}`, offset);
      }
  for (const end of ends) offsets.delete(`${end}`);
  return [...offsets.values()];
});

/** The length of a row of `pairDeltas`: 64 entries for the pair of the move's own cells, and for each of the window. */
const DELTA_ROW_LENGTH = 64 * (WINDOWS[0].length + 1);

/** Weights, arranged so that scoring a move takes one lookup for each cell near it. */
export class Model {
  readonly weights: Int16Array;
  /** By a tile's displacement. */
  readonly offsetCosts = new Int32Array(64 * 64);
  readonly steepOffsetCosts = new Int32Array(64 * 64);
  readonly offsetClasses = new Uint8Array(64 * 64);
  /**
   * The change in all pairs with one cell of the window, by its index there and its class. There is a row for each
   * direction, class of the moved tile, and whether the move changes that class.
   */
  readonly pairDeltas = new Int16Array(8 * BLANK_CLASS * DELTA_ROW_LENGTH);
  /** Where each row starts, at `(64 * direction + class) * 2`, plus 1 if the class changes. */
  readonly deltaRows = new Int32Array(4 * 64 * 2);
  readonly quadDeltas: Int16Array;

  constructor(weights: Int16Array) {
    this.weights = weights;
    this.quadDeltas = buildQuadDeltas(weights);
    for (let index = 0; index < this.offsetCosts.length; index++) {
      const [row, column] = [(index >> 6) - 31, (index & 63) - 31];
      const distance = 0.65 * Math.hypot(row, column) + 0.35 * (Math.abs(row) + Math.abs(column));
      this.offsetCosts[index] = Math.round(SCORE_SCALE * getPriorCost(distance));
      this.steepOffsetCosts[index] = Math.round(SCORE_SCALE * getSteepPriorCost(distance));
      this.offsetClasses[index] = getClass(row, column);
    }
    for (let direction = 0; direction < 4; direction++)
      for (let oldClass = 0; oldClass < BLANK_CLASS; oldClass++) {
        const row = Math.floor(oldClass / CLASS_SPAN) - MAX_CLASS_OFFSET - ROW_STEP[direction];
        const column = (oldClass % CLASS_SPAN) - MAX_CLASS_OFFSET - COLUMN_STEP[direction];
        for (const newClass of new Set([oldClass, getClass(row, column)]))
          this.fillDeltaRow(direction, oldClass, newClass);
      }
  }

  private fillDeltaRow(direction: number, oldClass: number, newClass: number): void {
    const [rowStep, columnStep] = [ROW_STEP[direction], COLUMN_STEP[direction]];
    const isChanged = +(newClass !== oldClass);
    const rowStart = ((direction * BLANK_CLASS + oldClass) * 2 + isChanged) * DELTA_ROW_LENGTH;
    this.deltaRows[(direction * 64 + oldClass) * 2 + isChanged] = rowStart;
    let start = rowStart;
    for (const [row, column] of WINDOWS[direction]) {
      start += 64;
      this.addPairs(start, row, column, BLANK_CLASS, newClass);
      this.addPairs(start, row - rowStep, column - columnStep, oldClass, BLANK_CLASS);
    }
    const [first, step, otherStep] = findPairTable(rowStep, columnStep) as PairTable;
    this.pairDeltas[rowStart] =
      this.weights[first + newClass * step + BLANK_CLASS * otherStep] -
      this.weights[first + BLANK_CLASS * step + oldClass * otherStep];
  }

  /** Adds the change in a cell's pair with the cell at that offset from it, for each class of the latter. */
  private addPairs(start: number, row: number, column: number, oldClass: number, newClass: number): void {
    const { weights, pairDeltas } = this;
    const table = findPairTable(row, column);
    if (!table) return;
    const [first, step, otherStep] = table;
    for (let other = 0, index = first; other < BLANK_CLASS; other++, index += otherStep)
      pairDeltas[start + other] += weights[index + newClass * step] - weights[index + oldClass * step];
  }
}

/** Its first weight, and the steps for the class of a cell and for that of the other cell. */
type PairTable = [first: number, step: number, otherStep: number];

function findPairTable(row: number, column: number): PairTable | undefined {
  for (let index = 0; index < PAIR_OFFSETS.length; index++) {
    const offset = PAIR_OFFSETS[index];
    const first = PAIRS + index * CLASS_COUNT ** 2;
    if (offset[0] === row && offset[1] === column) return [first, CLASS_COUNT, 1];
    if (offset[0] === -row && offset[1] === -column) return [first, 1, CLASS_COUNT];
  }
  return undefined;
}

let trainedModel: Model | undefined;

/** Built on first use, to keep the import cheap. */
export function getTrainedModel(): Model {
  trainedModel ??= new Model(new Int16Array(JSON.parse(WEIGHTS_JSON)));
  return trainedModel;
}
