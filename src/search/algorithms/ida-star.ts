import type { Arena } from '../arena.ts';
import type { NodeCounter } from '../node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../outcome.ts';
import { Path } from '../path.ts';
import type { Heuristic, Problem } from '../problem.ts';

/**
 * Depth-first passes that prune where f = g + weight × h exceeds a bound. Each new bound is the least f
 * that the last pass pruned. With an admissible heuristic the cost is at most `weight` times the least.
 */
export function idaStarSearch(
  problem: Problem,
  counter: NodeCounter,
  arena: Arena,
  heuristic: Heuristic,
  weight = 1,
): Outcome {
  const path = new Path(problem, counter, arena, heuristic, weight);
  const startEstimate = heuristic.estimate(problem.start);
  for (let bound = weight * startEstimate; bound < Infinity; ) {
    const lowerBound = heuristic.admissible ? Math.max(startEstimate, bound / weight) : 0;
    let nextBound = Infinity;
    counter.traceBound(bound);
    path.begin();
    for (let step = 'child'; step !== 'done'; step = path.advance()) {
      if (step === 'out of work') return createOutOfWork(lowerBound);
      const h = heuristic.estimate(path.child);
      const f = path.childCost + weight * h;
      if (counter.isTracingChildren) path.traceChild(f > bound ? 'pruned' : 'added');
      if (f > bound) {
        nextBound = Math.min(nextBound, f);
        continue;
      }
      if (problem.isGoal(path.child))
        return createSolved(path.getActions(), lowerBound, heuristic.admissible && weight === 1);
      if (counter.isTracing) counter.traceExpansion(path.createExpansion(h, f));
      if (!path.push()) return createOutOfMemory(lowerBound);
    }
    bound = nextBound;
  }
  return UNSOLVABLE;
}
