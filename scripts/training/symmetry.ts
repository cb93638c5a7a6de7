// Features that are images of one another under the symmetries of the square share one weight.
import {
  CLASS_COUNT,
  CLASS_SPAN,
  DISTANCES,
  FAR_SPAN,
  getQuadFeature,
  MAX_FAR_OFFSET,
  ORDERS,
  PAIR_OFFSETS,
  PAIRS,
  QUADS,
  SIGN_COUNT,
  WEIGHT_COUNT,
  ZONE_COUNT,
  ZONE_SPAN,
  ZONES,
} from '../../src/kinds/tiles/suboptimal/features.ts';

function mapVector(symmetry: number, row: number, column: number): [number, number] {
  const [r, c] = symmetry & 4 ? [column, row] : [row, column];
  return [symmetry & 1 ? -r : r, symmetry & 2 ? -c : c];
}

/** Maps an index into a square grid about its center. An index past the grid stands for the blank, and is unchanged. */
function mapIndex(symmetry: number, index: number, span: number): number {
  const center = span >> 1;
  if (index >= span * span) return index;
  const [row, column] = mapVector(symmetry, Math.floor(index / span) - center, (index % span) - center);
  return (row + center) * span + column + center;
}

const divide = (index: number, divisor: number): [number, number] => [Math.floor(index / divisor), index % divisor];

function mapFeature(symmetry: number, feature: number): number {
  if (feature >= QUADS) {
    const signs: [number, number, number, number] = [0, 0, 0, 0];
    for (let corner = 0; corner < 4; corner++) {
      const [row, column] = mapVector(symmetry, (corner & 2) - 1, 2 * (corner & 1) - 1);
      const sign = Math.floor((feature - QUADS) / SIGN_COUNT ** (3 - corner)) % SIGN_COUNT;
      signs[row + 1 + (column + 1) / 2] = mapIndex(symmetry, sign, 3);
    }
    return getQuadFeature(...signs);
  }
  if (feature >= ORDERS) {
    const [offset, tileClass] = divide(feature - ORDERS, CLASS_COUNT);
    return ORDERS + mapIndex(symmetry, offset, FAR_SPAN) * CLASS_COUNT + mapIndex(symmetry, tileClass, CLASS_SPAN);
  }
  if (feature >= ZONES) {
    const [goalZone, zone] = divide(feature - ZONES, ZONE_COUNT).map((index) => mapIndex(symmetry, index, ZONE_SPAN));
    return ZONES + goalZone * ZONE_COUNT + zone;
  }
  if (feature >= DISTANCES) {
    const [row, column] = mapVector(symmetry & 4, ...divide(feature - DISTANCES, MAX_FAR_OFFSET + 1));
    return DISTANCES + row * (MAX_FAR_OFFSET + 1) + column;
  }
  const [offsetIndex, pair] = divide(feature - PAIRS, CLASS_COUNT ** 2);
  const [first, second] = divide(pair, CLASS_COUNT).map((index) => mapIndex(symmetry, index, CLASS_SPAN));
  const [row, column] = mapVector(symmetry, ...PAIR_OFFSETS[offsetIndex]);
  const findOffset = (sign: number): number =>
    PAIR_OFFSETS.findIndex(([r, c]) => r === sign * row && c === sign * column);
  return findOffset(1) >= 0
    ? PAIRS + (findOffset(1) * CLASS_COUNT + first) * CLASS_COUNT + second
    : PAIRS + (findOffset(-1) * CLASS_COUNT + second) * CLASS_COUNT + first;
}

/** For each feature, the least of its eight images. */
export function listRepresentatives(): Int32Array {
  return new Int32Array(WEIGHT_COUNT).map((_, feature) =>
    Math.min(...Array.from({ length: 8 }, (_, symmetry) => mapFeature(symmetry, feature))),
  );
}
