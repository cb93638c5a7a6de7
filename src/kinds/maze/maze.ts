import type { Shape } from '../../grid/geometry.ts';
import type { MazeIndex } from './map-index.ts';

export const WALL = 0;

/** Values of `diagonal`. The first is the default. */
export const DIAGONAL_RULES = ['never', 'clear', 'always'] as const;
export type Diagonal = (typeof DIAGONAL_RULES)[number];

export interface Terrain extends Shape {
  readonly levels: number;
  /** Whether coordinates include the level. */
  readonly layered: boolean;
  /** One code per cell, by level and then in row-major order. */
  readonly cells: Uint8Array;
  /** Entry cost by code, except WALL. `minCost` and `maxCost` ignore codes that no cell has. */
  readonly costs: Float64Array;
  readonly minCost: number;
  readonly maxCost: number;
}

/** What all queries on one maze share. */
export interface MazeMap extends Terrain {
  readonly diagonal: Diagonal;
  /** The result of `createSteps`, if it is computed already. */
  readonly steps?: ResolvedStep[];
  /** Set if the map serves many queries. */
  readonly index?: MazeIndex;
}

export interface Maze extends MazeMap {
  readonly start: number;
  readonly goals: Int32Array;
  /** One of these cells must be reached before a goal may be entered. Empty if there is no constraint. */
  readonly via: Int32Array;
  /** The cells of `visit`. `VisitPuzzle` enforces them, and `MazeRules` does not. */
  readonly stops?: number[];
}

/** √2 rounded down to 30 binary places, so that sums of steps are exact and equal paths tie. */
export const DIAGONAL_LENGTH = Math.floor(Math.SQRT2 * 2 ** 30) / 2 ** 30;

export interface Step {
  name: string;
  level: number;
  row: number;
  column: number;
}

/** In successor order. Opposite steps are adjacent pairs. */
export const STEPS: readonly Step[] = [
  { name: 'up', level: 0, row: -1, column: 0 },
  { name: 'down', level: 0, row: 1, column: 0 },
  { name: 'left', level: 0, row: 0, column: -1 },
  { name: 'right', level: 0, row: 0, column: 1 },
  { name: 'up-left', level: 0, row: -1, column: -1 },
  { name: 'down-right', level: 0, row: 1, column: 1 },
  { name: 'up-right', level: 0, row: -1, column: 1 },
  { name: 'down-left', level: 0, row: 1, column: -1 },
  { name: 'level-up', level: 1, row: 0, column: 0 },
  { name: 'level-down', level: -1, row: 0, column: 0 },
];

export const isDiagonal = ({ row, column }: Step): boolean => row !== 0 && column !== 0;

/** A step with values precomputed for one maze. */
export interface ResolvedStep extends Step {
  offset: number;
  length: number;
  /** The column from which it leaves the board, or -1. */
  edgeColumn: number;
  /** The row from which it leaves the board, or -1. With one level it is -1: the cell index range check suffices. */
  edgeRow: number;
  needsClearCorners: boolean;
}

function resolveStep(step: Step, maze: MazeMap): ResolvedStep {
  const getEdgeIndex = (delta: number, length: number): number => (delta < 0 ? 0 : delta > 0 ? length - 1 : -1);
  return {
    ...step,
    offset: computeOffset(maze, step),
    length: isDiagonal(step) ? DIAGONAL_LENGTH : 1,
    edgeColumn: getEdgeIndex(step.column, maze.columns),
    edgeRow: maze.levels > 1 ? getEdgeIndex(step.row, maze.rows) : -1,
    needsClearCorners: isDiagonal(step) && maze.diagonal === 'clear',
  };
}

/** The steps that `maze` allows. An action is an index into this list. */
export function createSteps(maze: MazeMap): ResolvedStep[] {
  const { diagonal, levels } = maze;
  return STEPS.filter((step) => (step.level ? levels > 1 : diagonal !== 'never' || !isDiagonal(step))).map((step) =>
    resolveStep(step, maze),
  );
}

export const computeOffset = ({ rows, columns }: Shape, step: Step): number =>
  (step.level * rows + step.row) * columns + step.column;

/** Given four cell codes packed in one integer, returns 1 in each byte that is not WALL. */
export const computeOpenByteMask = (codes: number): number =>
  ((((codes & 0x7f7f7f7f) + 0x7f7f7f7f) | codes) >>> 7) & 0x01010101;

export function findCells(cells: Uint8Array, code: number): Int32Array {
  const matches: number[] = [];
  for (let cell = cells.indexOf(code); cell >= 0; cell = cells.indexOf(code, cell + 1)) matches.push(cell);
  return Int32Array.from(matches);
}

/** `costs` is indexed by code; its WALL entry is ignored. */
export function createTerrain(
  shape: Shape & Pick<Terrain, 'levels' | 'layered'>,
  cells: Uint8Array,
  costs: number[],
): Terrain {
  let usedCosts = costs.slice(1);
  if (usedCosts.some((cost) => cost !== usedCosts[0])) {
    const seen = new Uint8Array(costs.length);
    for (let cell = 0; cell < cells.length; cell++) seen[cells[cell]] = 1;
    usedCosts = costs.filter((_, code) => code !== WALL && seen[code]);
  }
  return {
    ...shape,
    cells,
    costs: Float64Array.from(costs),
    minCost: Math.min(...usedCosts),
    maxCost: Math.max(...usedCosts),
  };
}

/** Converts a cell index to [level, row, column]. */
export function getCoordinates({ rows, columns }: Shape, cell: number): [number, number, number] {
  const line = (cell / columns) | 0;
  return [(line / rows) | 0, line % rows, cell - line * columns];
}

/** Minimum and maximum [level, row, column] of `cells`. */
export function computeBoundingBox(shape: Shape, cells: Int32Array): { low: number[]; high: number[] } {
  const [low, high] = [getCoordinates(shape, cells[0]), getCoordinates(shape, cells[0])];
  for (const cell of cells)
    getCoordinates(shape, cell).forEach((value, axis) => {
      low[axis] = Math.min(low[axis], value);
      high[axis] = Math.max(high[axis], value);
    });
  return { low, high };
}

/**
 * Replaces DIAGONAL_LENGTH with the exact √2 in `roundedCost`. Such sums have no rounding error, so the diagonal count
 * can be found by trial.
 */
export function toExactCost(roundedCost: number): number {
  let diagonals = 0;
  while (!Number.isInteger(roundedCost - diagonals * DIAGONAL_LENGTH)) diagonals++;
  return roundedCost - diagonals * DIAGONAL_LENGTH + diagonals * Math.SQRT2;
}
