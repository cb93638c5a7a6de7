import type { Placement } from '../../src/kinds/tiles/placement.ts';
import {
  BLANK_CLASS,
  BLANK_SIGN,
  type CellFeatures,
  CLASS_COUNT,
  getClass,
  getDistanceFeature,
  getQuadFeature,
  getSign,
  PAIR_OFFSETS,
  PAIRS,
  WALL_SIGN,
  WEIGHT_COUNT,
  ZONE_COUNT,
  ZONES,
} from '../../src/kinds/tiles/suboptimal/features.ts';
import { SCORE_SCALE } from '../../src/kinds/tiles/suboptimal/model.ts';
import { listRepresentatives } from './symmetry.ts';

const MAX_BOARD_COUNT = 16;
const MAX_FEATURE_COUNT = 1024 * (5 + PAIR_OFFSETS.length);

/** Learns to rank boards, by Adagrad on a softmax loss. */
export class Learner {
  readonly weights = new Float64Array(WEIGHT_COUNT);
  private readonly representatives = listRepresentatives();
  readonly squaredGradients = new Float64Array(WEIGHT_COUNT).fill(1);
  /** Since `roundWeights`, whose result the beam ranks by. */
  private readonly changes = new Float64Array(WEIGHT_COUNT);
  private readonly gradients = new Float64Array(WEIGHT_COUNT);
  private readonly features = new Int32Array(MAX_BOARD_COUNT * MAX_FEATURE_COUNT);
  private readonly classes = new Int32Array(1024);
  /** With a border of walls. */
  private readonly signs = new Uint8Array(34 * 34);
  private featureCount = 0;

  /** As the solver stores them. */
  roundWeights(): Int16Array {
    this.changes.fill(0);
    return Int16Array.from(this.representatives, (feature) => Math.round(SCORE_SCALE * this.weights[feature]));
  }

  /** One step towards ranking `boards[0]` before the others. */
  train(boards: Placement[], keys: number[], cells: CellFeatures, rate: number): void {
    const { weights, changes, gradients, squaredGradients, features } = this;
    const ends = [0];
    this.featureCount = 0;
    const scores = boards.map((board, index) => {
      this.appendFeatures(board, cells);
      let score = keys[index] / SCORE_SCALE;
      for (let i = ends[index]; i < this.featureCount; i++) score += changes[features[i]];
      ends.push(this.featureCount);
      return score;
    });
    const minScore = Math.min(...scores);
    const odds = scores.map((score) => Math.exp(minScore - score));
    const total = odds.reduce((a, b) => a + b);
    for (let index = 0; index < boards.length; index++) {
      const gradient = +(index === 0) - odds[index] / total;
      for (let i = ends[index], end = ends[index + 1]; i < end; i++) gradients[features[i]] += gradient;
    }
    for (let i = 0; i < this.featureCount; i++) {
      const feature = features[i];
      const gradient = gradients[feature];
      if (gradient === 0) continue;
      squaredGradients[feature] += gradient * gradient;
      const step = (rate * gradient) / Math.sqrt(squaredGradients[feature]);
      weights[feature] -= step;
      changes[feature] -= step;
      gradients[feature] = 0;
    }
  }

  private appendFeatures({ rows, columns, goalCells, blank }: Placement, cells: CellFeatures): void {
    const { features, classes, signs, representatives } = this;
    const stride = columns + 2;
    signs.fill(WALL_SIGN, 0, (rows + 2) * stride);
    let count = this.featureCount;
    for (let cell = 0; cell < goalCells.length; cell++) {
      const goalCell = goalCells[cell];
      const rowOffset = cells.rows[cell] - cells.rows[goalCell];
      const columnOffset = cells.columns[cell] - cells.columns[goalCell];
      classes[cell] = cell === blank ? BLANK_CLASS : getClass(rowOffset, columnOffset);
      signs[(cells.rows[cell] + 1) * stride + cells.columns[cell] + 1] =
        cell === blank ? BLANK_SIGN : getSign(rowOffset, columnOffset);
      const zoneRow = cell === blank ? ZONES + ZONE_COUNT ** 2 : cells.zoneRows[goalCell];
      features[count++] = representatives[zoneRow + cells.zones[cell]];
      features[count++] = representatives[cells.orderRows[cell === blank ? cell : goalCell] + classes[cell]];
      if (cell === blank) continue;
      features[count++] = representatives[getDistanceFeature(rowOffset, columnOffset)];
    }
    for (let index = 0; index < PAIR_OFFSETS.length; index++) {
      const [rowOffset, columnOffset] = PAIR_OFFSETS[index];
      const first = PAIRS + index * CLASS_COUNT ** 2;
      const offset = rowOffset * columns + columnOffset;
      for (let row = 0; row < rows - rowOffset; row++)
        for (
          let cell = row * columns + Math.max(0, -columnOffset), end = (row + 1) * columns - Math.max(0, columnOffset);
          cell < end;
          cell++
        )
          features[count++] = representatives[first + classes[cell] * CLASS_COUNT + classes[cell + offset]];
    }
    for (let row = 0; row <= rows; row++)
      for (let i = row * stride; i <= row * stride + columns; i++)
        features[count++] =
          representatives[getQuadFeature(signs[i], signs[i + 1], signs[i + stride], signs[i + stride + 1])];
    this.featureCount = count;
  }
}
