import type { Arena } from '../arena.ts';
import { growArray } from '../arena.ts';
import type { NodeCounter } from '../node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../outcome.ts';
import { getAction, ILLEGAL, type Problem } from '../problem.ts';
import { NONE, Reached } from '../reached.ts';

/** Expands the shallowest node first, and tests for the goal on generating. Finds the fewest actions. */
export function breadthFirstSearch(problem: Problem, counter: NodeCounter, arena: Arena): Outcome {
  const reached = new Reached(problem, arena, { bytesPerNode: 4, cheapestFirst: true });
  let frontier = arena.allocate(Int32Array, reached.capacity);
  const { actionCodes } = problem;
  const state = problem.start.slice();
  const child = problem.start.slice();
  counter.recordStored(1);
  if (problem.isGoal(state)) return createSolved([], 0, true);
  frontier[0] = reached.addRoot(state);

  for (let head = 0, tail = 1, depth = 0, layerEnd = 1; head < tail; ) {
    if (head === layerEnd) {
      depth++;
      layerEnd = tail;
    }
    const node = frontier[head++];
    const lowerBound = (depth + 1) * problem.minCost;
    reached.load(node, state);
    counter.expanded++;
    let tracedCost = 0;
    if (counter.isTracing) {
      const ancestry = reached.getAncestry(node);
      tracedCost = ancestry.g;
      counter.traceExpansion({ ...ancestry, h: 0, f: ancestry.g, frontier: tail - head });
    }
    for (let index = 0, count = problem.countActions(state); index < count; index++) {
      const action = getAction(actionCodes, index);
      const cost = problem.applyAction(state, action, child);
      if (cost === ILLEGAL) continue;
      if (!counter.tryGenerate()) return createOutOfWork(lowerBound);
      const isDuplicate = reached.find(child) !== NONE;
      if (counter.isTracingChildren) {
        const g = tracedCost + cost;
        const outcome = isDuplicate ? 'duplicate' : 'added';
        counter.traceChild({ state: child, parent: state, action, g, h: 0, f: g, outcome });
      }
      if (isDuplicate) continue;
      const added = reached.add(child, node, action);
      if (added === NONE) return createOutOfMemory(lowerBound);
      counter.recordStored(reached.size);
      if (problem.isGoal(child)) return createSolved(reached.getActions(added), lowerBound, problem.hasUniformCost);
      if (tail === frontier.length) frontier = growArray(frontier, reached.capacity);
      frontier[tail++] = added;
    }
  }
  return UNSOLVABLE;
}
