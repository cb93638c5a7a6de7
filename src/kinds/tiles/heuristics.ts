import { InputError } from '../../input/input-error.ts';
import { createConsistentHeuristic, type Heuristic, type State } from '../../search/problem.ts';
import { countLinearConflicts } from './conflicts.ts';
import { getPatternConfig } from './patterns/config.ts';
import { PatternLookup } from './patterns/lookup.ts';
import { hasRepeatedTiles } from './read.ts';
import { createAxisEstimator } from './repeated/axis-distance.ts';
import type { TileRules } from './rules.ts';

type Estimator = (state: State) => number;

function createMisplaced(rules: TileRules): Estimator {
  const { solvedGoalCells } = rules;
  const cellCount = solvedGoalCells.length;
  return (state) => {
    let count = 0;
    for (let cell = 0; cell < cellCount; cell++)
      if (cell !== state[0] && rules.getGoalCell(state, cell) !== solvedGoalCells[cell]) count++;
    return count;
  };
}

function createCoordinateTables({ board }: TileRules): [rowByCell: Uint16Array, columnByCell: Uint16Array] {
  return [board.tiles.map((_, cell) => cell / board.columns), board.tiles.map((_, cell) => cell % board.columns)];
}

function createManhattan(rules: TileRules): Estimator {
  if (hasRepeatedTiles(rules.board)) return createAxisEstimator(rules);
  const [rowByCell, columnByCell] = createCoordinateTables(rules);
  return (state) => {
    let sum = 0;
    for (let cell = 0; cell < rowByCell.length; cell++) {
      const goalCell = rules.getGoalCell(state, cell);
      if (cell !== state[0])
        sum += Math.abs(rowByCell[cell] - rowByCell[goalCell]) + Math.abs(columnByCell[cell] - columnByCell[goalCell]);
    }
    return sum;
  };
}

function createLinearConflict(rules: TileRules): Estimator {
  const { rows, columns } = rules.board;
  const [rowByCell, columnByCell] = createCoordinateTables(rules);
  const estimateManhattan = createManhattan(rules);
  // A tile that repeats has no fixed goal cell, and so no conflicts.
  const tileCounts = new Uint16Array(rows * columns);
  for (const goalCell of rules.solvedGoalCells) tileCounts[goalCell]++;
  const goalIndices = new Uint8Array(Math.max(rows, columns));
  function countLineConflicts(
    state: State,
    first: number,
    step: number,
    length: number,
    lineByCell: Uint16Array,
    indexByCell: Uint16Array,
  ): number {
    let count = 0;
    for (let i = 0, cell = first; i < length; i++, cell += step) {
      const goalCell = rules.getGoalCell(state, cell);
      if (cell !== state[0] && lineByCell[goalCell] === lineByCell[first] && tileCounts[goalCell] === 1)
        goalIndices[count++] = indexByCell[goalCell];
    }
    return countLinearConflicts(goalIndices, count);
  }
  return (state) => {
    let conflicts = 0;
    for (let row = 0; row < rows; row++)
      conflicts += countLineConflicts(state, row * columns, 1, columns, rowByCell, columnByCell);
    for (let column = 0; column < columns; column++)
      conflicts += countLineConflicts(state, column, columns, rows, columnByCell, rowByCell);
    return estimateManhattan(state) + 2 * conflicts;
  };
}

function createPatternLookup(rules: TileRules): Estimator {
  if (hasRepeatedTiles(rules.board))
    throw new InputError(
      'heuristic',
      'heuristic pattern-database requires tiles that do not repeat; use linear-conflict',
    );
  const config = getPatternConfig(rules.placement);
  if (!config)
    throw new InputError(
      'heuristic',
      `heuristic pattern-database requires a 4×4 board or at most 12 cells, but board is ${rules.board.rows}×${rules.board.columns}; use linear-conflict`,
    );
  const lookup = new PatternLookup(rules.board, config, 1 << 14);
  const goalCells = rules.placement.goalCells.slice();
  return (state) => {
    for (let cell = 0; cell < goalCells.length; cell++) goalCells[cell] = rules.getGoalCell(state, cell);
    return Math.max(...lookup.evaluate(goalCells, state[0]).estimates);
  };
}

/** `nanosPerCell` is the nominal evaluation time. No heuristic counts the blank, which would overestimate. */
const HEURISTICS = {
  manhattan: { create: createManhattan, nanosPerCell: 5 },
  misplaced: { create: createMisplaced, nanosPerCell: 4 },
  'linear-conflict': { create: createLinearConflict, nanosPerCell: 16 },
  'pattern-database': { create: createPatternLookup, nanosPerCell: 600 },
} satisfies Record<string, { create(rules: TileRules): Estimator; nanosPerCell: number }>;

type HeuristicName = keyof typeof HEURISTICS;
export const HEURISTIC_NAMES = Object.keys(HEURISTICS) as HeuristicName[];

/** Up to 9 cells, a pattern lookup has short descents and few cache misses. */
export const getHeuristicNanos = (name: string, cellCount: number): number =>
  cellCount * Math.min(HEURISTICS[name as HeuristicName].nanosPerCell, cellCount <= 9 ? 250 : Infinity);

export function createTileHeuristic(rules: TileRules, name: string): Heuristic {
  return createConsistentHeuristic(HEURISTICS[name as HeuristicName].create(rules));
}
