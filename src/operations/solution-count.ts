import type { Puzzle } from '../model/puzzle.ts';
import { computeCost } from '../model/solution.ts';
import { countChargedNodes, recordWork, runMeteredSearch } from '../model/work-meter.ts';
import { withArena } from '../search/arena.ts';
import { countSolutions } from '../search/count-solutions.ts';
import { NodeCounter } from '../search/node-counter.ts';
import { createOutOfWork, type Outcome, UNSOLVABLE } from '../search/outcome.ts';
import { createConsistentHeuristic, NO_HEURISTIC, type State } from '../search/problem.ts';

/** The nominal time of one generated node, without the rules and the heuristic. */
const NODE_NANOS = 200;
/** The nominal time to clear the arrays of one numbered state. */
const STATE_NANOS = 3;
/** A count on a budget under SMALL_BUDGET_NANOS may end before its code is compiled, so its nodes cost this much more. */
const COLD_FACTOR = 2.5;
const SMALL_BUDGET_NANOS = 5e6;

export interface SolutionCount {
  /** Null if it is unknown, infinite or past 2^53. */
  count: number | null;
  /** A larger budget would not change `count`. */
  isFinal: boolean;
  spentNanos: number;
}

/** Counts the least-cost solutions within `allowedNanos`, after a search that ended in `outcome`. */
export function runSolutionCount(
  puzzle: Puzzle,
  outcome: Outcome,
  defaultHeuristic: string,
  allowedNanos: number,
): SolutionCount {
  if (outcome.status === 'unsolvable') return { count: 0, isFinal: true, spentNanos: 0 };
  const { problem } = puzzle.macroRules ?? puzzle;
  const setupNanos = puzzle.setupNanos + (puzzle.heuristicSetupNanos ?? 0) + STATE_NANOS * (problem.stateCount ?? 0);
  if (allowedNanos <= setupNanos) return { count: null, isFinal: false, spentNanos: 0 };
  recordWork(setupNanos);
  const name = puzzle.selectCountHeuristic?.(allowedNanos) ?? puzzle.defaultHeuristic ?? defaultHeuristic;
  const candidate = puzzle.createHeuristic(name);
  const heuristic = candidate.admissible && candidate.consistent ? candidate : NO_HEURISTIC;
  const maxCost = outcome.status === 'solved' ? computeCost(puzzle, outcome.actions) : Infinity;
  const warmNodeNanos = NODE_NANOS + puzzle.getNodeNanos();
  const nodeNanos = warmNodeNanos * (allowedNanos < SMALL_BUDGET_NANOS ? COLD_FACTOR : 1);
  // Duplicates need no estimate, so estimates are charged separately.
  const nodesPerEstimate = Math.round((puzzle.getNodeNanos(name) - puzzle.getNodeNanos()) / warmNodeNanos);
  const maxNodes = Math.floor((allowedNanos - setupNanos) / nodeNanos);
  const { count, counter } = runMeteredSearch({ maxNodes, nodeNanos, isAuto: false }, (nodeLimit) => {
    const counter = new NodeCounter(nodeLimit);
    function estimateAndCharge(state: State): number {
      counter.chargeNodes(nodesPerEstimate);
      return heuristic.estimate(state);
    }
    const count = withArena((arena) =>
      countSolutions(problem, counter, arena, createConsistentHeuristic(estimateAndCharge), maxCost),
    );
    // The meter reads only whether the outcome is `out_of_budget`.
    return { count, counter, result: { outcome: count === undefined ? createOutOfWork(0) : UNSOLVABLE } };
  });
  return {
    count: count === undefined || count === Infinity ? null : count,
    isFinal: count !== undefined,
    spentNanos: setupNanos + countChargedNodes(counter) * nodeNanos,
  };
}
