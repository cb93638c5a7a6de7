// A move changes six quads. They are symmetric, so every move is scored as if the blank moved right:
//
//   0 1 2 3
//   4 _ T 5    The digits index the ring of cells around the blank and the moved tile.
//   6 7 8 9
import { COLUMN_STEP, ROW_STEP } from '../../../grid/geometry.ts';
import {
  BLANK_CLASS,
  BLANK_SIGN,
  CLASS_SPAN,
  getQuadFeature,
  getSign,
  MAX_CLASS_OFFSET,
  WALL_SIGN,
} from './features.ts';

/** The class of the extra cell that ends each board of a beam, and stands for every cell off the board. */
export const WALL_CLASS = 63;

/** For each direction of the blank, the ring as offsets from the blank. */
export const RINGS: [row: number, column: number][][] = ROW_STEP.map((rowStep, direction) =>
  [0, 1, 2, 3, 4, 7, 8, 9, 10, 11].map((index) => {
    const [across, along] = [(index >> 2) - 1, (index & 3) - 1];
    const columnStep = COLUMN_STEP[direction];
    return [along * rowStep + across * columnStep, along * columnStep + across * rowStep];
  }),
);

/** By `64 * direction + class`: the sign, in the frame in which the blank moves right. */
export const RING_SIGNS: Uint8Array = new Uint8Array(4 * 64).map((_, index) => {
  const [rowStep, columnStep, tileClass] = [ROW_STEP[index >> 6], COLUMN_STEP[index >> 6], index & 63];
  const [row, column] = [
    Math.floor(tileClass / CLASS_SPAN) - MAX_CLASS_OFFSET,
    (tileClass % CLASS_SPAN) - MAX_CLASS_OFFSET,
  ];
  if (tileClass >= BLANK_CLASS) return WALL_SIGN;
  return getSign(row * columnStep + column * rowStep, row * rowStep + column * columnStep);
});

/**
 * The change in each quad, in rows of 4,200 entries. The row is `2 * sign` of the moved tile, plus 1 if that sign
 * changes. Within it, the signs of a quad's ring cells are decimal digits.
 */
export function buildQuadDeltas(weights: Int16Array): Int16Array {
  const deltas = new Int16Array(18 * 4200);
  const getWeight = (a: number, b: number, c: number, d: number): number => weights[getQuadFeature(a, b, c, d)];
  for (let row = 0; row < 18; row++) {
    const oldSign = row >> 1;
    const newSign = Math.max(0, oldSign - (row & 1));
    for (let digits = 0, index = 4200 * row; digits < 1000; digits++, index++) {
      const [a, b, c] = [Math.floor(digits / 100), Math.floor(digits / 10) % 10, digits % 10];
      deltas[index] = getWeight(a, b, c, newSign) - getWeight(a, b, c, BLANK_SIGN);
      deltas[index + 1000] = getWeight(a, b, BLANK_SIGN, c) - getWeight(a, b, oldSign, c);
      deltas[index + 2000] = getWeight(c, newSign, a, b) - getWeight(c, BLANK_SIGN, a, b);
      deltas[index + 3000] = getWeight(BLANK_SIGN, c, a, b) - getWeight(oldSign, c, a, b);
      if (a > 0) continue;
      deltas[index + 4000] = getWeight(b, c, newSign, BLANK_SIGN) - getWeight(b, c, BLANK_SIGN, oldSign);
      deltas[index + 4100] = getWeight(newSign, BLANK_SIGN, b, c) - getWeight(BLANK_SIGN, oldSign, b, c);
    }
  }
  return deltas;
}
