import type { Arena } from '../arena.ts';
import type { NodeCounter } from '../node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../outcome.ts';
import { Path } from '../path.ts';
import type { Problem } from '../problem.ts';

/**
 * Depth-first search that takes at most `limit` actions. It avoids only the positions on its own path:
 * a table of all visited positions would hide a short path to one first reached by a long path.
 */
export function depthLimitedSearch(
  problem: Problem,
  counter: NodeCounter,
  arena: Arena,
  limit: number,
  path = new Path(problem, counter, arena),
): Outcome {
  let cutoff = false;
  path.begin();
  for (let step = 'child'; step !== 'done'; step = path.advance()) {
    if (step === 'out of work') return createOutOfWork(0);
    const isGoal = problem.isGoal(path.child);
    if (counter.isTracingChildren) path.traceChild(!isGoal && path.depth + 1 === limit ? 'pruned' : 'added');
    if (isGoal) return createSolved(path.getActions(), 0, false);
    if (path.depth + 1 === limit) {
      cutoff ||= path.hasChildActions();
      continue;
    }
    if (counter.isTracing) counter.traceExpansion(path.createExpansion(0, path.childCost));
    if (!path.push()) return createOutOfMemory(0);
  }
  return cutoff ? { status: 'cutoff', lowerBound: (limit + 1) * problem.minCost } : UNSOLVABLE;
}
