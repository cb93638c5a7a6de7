import type { Heuristic } from '../../search/problem.ts';
import { computeBoundingBox, DIAGONAL_LENGTH, type Maze } from './maze.ts';
import type { MazeRules } from './rules.ts';

export const computeOctileDistance = (rows: number, columns: number): number =>
  rows > columns ? rows - columns + columns * DIAGONAL_LENGTH : columns - rows + rows * DIAGONAL_LENGTH;

const METRICS = {
  manhattan: (rows, columns) => rows + columns,
  octile: computeOctileDistance,
  euclidean: (rows, columns) => Math.sqrt(rows * rows + columns * columns) * (DIAGONAL_LENGTH / Math.SQRT2),
  chebyshev: Math.max,
} satisfies Record<string, (rows: number, columns: number) => number>;

type MetricName = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

export const getTightestMetric = ({ diagonal }: Maze): string => (diagonal === 'never' ? 'manhattan' : 'octile');

/** Above this goal count, the heuristic measures to the bounding box of all goals. */
export const MAX_SEPARATE_GOALS = 8;

/** Distance from `value` to the range [low, high]; 0 inside it. */
export const getDistanceToRange = (value: number, low: number, high: number): number =>
  value < low ? low - value : value > high ? value - high : 0;

/** Distance to the nearest goal, ignoring walls, multiplied by `minCost`. */
export function createMazeHeuristic(rules: MazeRules, name: string): Heuristic {
  const { maze } = rules;
  const { goals, rows, columns, minCost } = maze;
  const metric = METRICS[name as MetricName];
  const groups = goals.length > MAX_SEPARATE_GOALS ? [goals] : Array.from(goals, (goal) => Int32Array.of(goal));
  // Six numbers per bounding box: minimum level, row and column, then maximum.
  const boxes = Int32Array.from(
    groups.map((group) => computeBoundingBox(maze, group)).flatMap(({ low, high }) => [...low, ...high]),
  );
  const admissible = name !== 'manhattan' || maze.diagonal === 'never';
  return {
    estimate(state): number {
      const cell = rules.getCell(state);
      const line = (cell / columns) | 0;
      const level = line < rows ? 0 : (line / rows) | 0;
      let minDistance = Infinity;
      for (let box = 0; box < boxes.length; box += 6) {
        const planarDistance = metric(
          getDistanceToRange(line - level * rows, boxes[box + 1], boxes[box + 4]),
          getDistanceToRange(cell - line * columns, boxes[box + 2], boxes[box + 5]),
        );
        minDistance = Math.min(minDistance, planarDistance + getDistanceToRange(level, boxes[box], boxes[box + 3]));
      }
      return minDistance * minCost;
    },
    admissible,
    consistent: admissible,
    inadmissibleReason: admissible
      ? undefined
      : 'Manhattan distance overestimates diagonal steps; octile is admissible.',
  };
}
