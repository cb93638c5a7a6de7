import type { Arena } from '../arena.ts';
import type { NodeCounter } from '../node-counter.ts';
import { createSolved, type Outcome } from '../outcome.ts';
import { Path } from '../path.ts';
import type { Problem } from '../problem.ts';
import { depthLimitedSearch } from './depth-limited.ts';

/** Depth-limited search with limits 0, 1, 2 and so on. Finds the fewest actions, in linear memory. */
export function iterativeDeepeningSearch(
  problem: Problem,
  counter: NodeCounter,
  arena: Arena,
  maxLimit = Infinity,
): Outcome {
  const path = new Path(problem, counter, arena);
  for (let limit = 0; ; limit++) {
    counter.traceBound(limit);
    const outcome = depthLimitedSearch(problem, counter, arena, limit, path);
    const lowerBound = limit * problem.minCost;
    if (outcome.status === 'solved') return createSolved(outcome.actions, lowerBound, problem.hasUniformCost);
    if (outcome.status === 'out_of_budget') return { ...outcome, lowerBound };
    if (outcome.status === 'unsolvable' || limit === maxLimit) return outcome;
  }
}
