import type { Arena } from '../arena.ts';
import { growArray } from '../arena.ts';
import type { NodeCounter } from '../node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../outcome.ts';
import { getAction, ILLEGAL, type Problem } from '../problem.ts';
import { NONE, Reached } from '../reached.ts';

/**
 * Follows the first action that leads to a new state, and backtracks along the parents when none does.
 * It never revisits a position, so it ends on any finite problem, but its solution may be very long.
 */
export function depthFirstSearch(problem: Problem, counter: NodeCounter, arena: Arena): Outcome {
  const reached = new Reached(problem, arena, { bytesPerNode: 4 });
  let nextIndices = arena.allocate(Int32Array, reached.capacity);
  const { actionCodes } = problem;
  const state = problem.start.slice();
  const child = problem.start.slice();
  let node = reached.addRoot(state);

  descend: for (;;) {
    counter.recordStored(reached.size);
    if (problem.isGoal(reached.load(node, state))) return createSolved(reached.getActions(node), 0, false);
    if (node >= nextIndices.length) nextIndices = growArray(nextIndices, reached.capacity);
    nextIndices[node] = 0;
    counter.expanded++;
    if (counter.isTracing) {
      const ancestry = reached.getAncestry(node);
      counter.traceExpansion({ ...ancestry, h: 0, f: ancestry.g, frontier: ancestry.depth });
    }
    for (; node !== NONE; node = reached.getParent(node)) {
      const count = problem.countActions(reached.load(node, state));
      // A problem that lists its actions has done the work for all of them, though only one may be tried.
      if (actionCodes) counter.chargeNodes(count);
      while (nextIndices[node] < count) {
        const action = getAction(actionCodes, nextIndices[node]++);
        const cost = problem.applyAction(state, action, child);
        if (cost === ILLEGAL) continue;
        if (!counter.tryGenerate()) return createOutOfWork(0);
        const isDuplicate = reached.find(child) !== NONE;
        if (counter.isTracingChildren) {
          const parent = reached.getTracedAncestry(node);
          const g = parent.g + cost;
          const outcome = isDuplicate ? 'duplicate' : 'added';
          counter.traceChild({
            state: child,
            parent: state,
            action,
            g,
            h: 0,
            f: g,
            outcome,
            parentDepth: parent.depth,
          });
        }
        if (isDuplicate) continue;
        node = reached.add(child, node, action);
        if (node === NONE) return createOutOfMemory(0);
        continue descend;
      }
    }
    return UNSOLVABLE;
  }
}
