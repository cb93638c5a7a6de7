import type { NodeCost } from '../../model/limits.ts';
import type { EngineResult } from '../../model/puzzle.ts';
import { runScaled } from '../../model/work-meter.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createSolved } from '../../search/outcome.ts';
import { searchWithConflicts } from './conflict-search.ts';
import { getPatternConfig } from './patterns/config.ts';
import { searchWithPatterns } from './patterns/search.ts';
import { type Placement, sumManhattanDistances } from './placement.ts';
import { findShortSolution } from './suboptimal/strategy.ts';

/** The nominal time of a node of a beam that is too wide for the CPU cache. */
const BEAM_NODE_NANOS = 240;

/** With a pattern database, the default limit is the ceiling: the hardest 4×4 boards need it, and others stop early. */
export function getAutoNodeCost(board: Placement): NodeCost {
  if (getPatternConfig(board)) return { nanos: 110, defaultMillis: Infinity };
  // A small board gets the widest beam, whose nodes are the slowest, and gains the least from it.
  return { nanos: 65, defaultMillis: board.goalCells.length <= 25 ? 2_000 : 3_000 };
}

/** Node limit of the optimal search. Without a pattern database, it succeeds only on boards near the goal. */
function getOptimalSearchLimit(board: Placement, remainingNodes: number): number {
  if (getPatternConfig(board)) return remainingNodes - Math.min(remainingNodes / 6, 200_000);
  return remainingNodes * (sumManhattanDistances(board) < Math.max(50, board.goalCells.length) ? 0.8 : 0.02);
}

/** Solves any solvable board: optimally if the node limit allows, and otherwise with a suboptimal search. */
export function solveTiles(board: Placement, counter: NodeCounter, requireOptimal: boolean): EngineResult {
  const searchOptimal = getPatternConfig(board) ? searchWithPatterns : searchWithConflicts;
  const outcome = counter.runWithLimit(
    requireOptimal ? Infinity : getOptimalSearchLimit(board, counter.remaining),
    () => searchOptimal(board, counter),
  );
  if (outcome.status !== 'out_of_budget' || requireOptimal) return { outcome, algorithm: 'idastar' };
  const { moves, algorithm } = runScaled(
    counter,
    Math.max(1, BEAM_NODE_NANOS / getAutoNodeCost(board).nanos),
    (inner) => findShortSolution(board, inner),
  );
  return { outcome: createSolved(moves, outcome.lowerBound, moves.length === outcome.lowerBound), algorithm };
}
