import type { Arena } from '../arena.ts';
import { Frontier } from '../frontier.ts';
import { classifyChild, type NodeCounter } from '../node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../outcome.ts';
import { getAction, type Heuristic, ILLEGAL, NO_HEURISTIC, type Problem } from '../problem.ts';
import { NONE } from '../reached.ts';

/** Expands the cheapest node first: Dijkstra's algorithm. Finds the least cost. */
export function uniformCostSearch(problem: Problem, counter: NodeCounter, arena: Arena): Outcome {
  return bestFirstSearch(problem, counter, arena, NO_HEURISTIC, 1, 1);
}

/** Expands the node with the least estimate. Often fast, with no bound on the cost. */
export function greedySearch(problem: Problem, counter: NodeCounter, arena: Arena, heuristic: Heuristic): Outcome {
  return bestFirstSearch(problem, counter, arena, heuristic, 0, 1);
}

/** Expands the least g + weight × h. With an admissible heuristic the cost is at most `weight` times the least. */
export function aStarSearch(
  problem: Problem,
  counter: NodeCounter,
  arena: Arena,
  heuristic: Heuristic,
  weight = 1,
): Outcome {
  return bestFirstSearch(problem, counter, arena, heuristic, 1, weight);
}

/**
 * Expands the least f = gWeight × g + hWeight × h; ties go to the least h, then to the node queued first.
 * The goal test comes when a node leaves the frontier, since a cheaper path may be found until then.
 */
function bestFirstSearch(
  problem: Problem,
  counter: NodeCounter,
  arena: Arena,
  heuristic: Heuristic,
  gWeight: number,
  hWeight: number,
): Outcome {
  const givesLowerBound = heuristic.admissible && gWeight === 1;
  const optimal = givesLowerBound && hWeight === 1;
  // Only an inconsistent heuristic can close a node too early.
  const reopensNodes = gWeight === 1 && !heuristic.consistent;
  const frontier = new Frontier(problem, arena, optimal && heuristic.consistent);
  const { reached } = frontier;
  const { actionCodes } = problem;
  const state = problem.start.slice();
  const child = problem.start.slice();
  const startEstimate = heuristic.estimate(state);
  if (startEstimate === Infinity) return UNSOLVABLE;
  let lowerBound = heuristic.admissible ? startEstimate : 0;
  frontier.push(reached.find(state), state, NONE, 0, hWeight * startEstimate, startEstimate);
  counter.recordStored(1);

  while (frontier.size > 0) {
    const f = frontier.getMinPriority();
    const node = frontier.pop();
    if (givesLowerBound) lowerBound = Math.max(lowerBound, f / hWeight);
    if (problem.isGoal(reached.load(node, state))) return createSolved(reached.getActions(node), lowerBound, optimal);
    const g = frontier.g[node];
    counter.expanded++;
    if (counter.isTracing)
      counter.traceExpansion({
        ...reached.getAncestry(node, g),
        h: heuristic.estimate(state),
        f,
        frontier: frontier.size,
      });
    for (let index = 0, count = problem.countActions(state); index < count; index++) {
      const action = getAction(actionCodes, index);
      const cost = problem.applyAction(state, action, child);
      if (cost === ILLEGAL) continue;
      if (!counter.tryGenerate()) return createOutOfWork(lowerBound);
      const childG = g + cost;
      const existing = reached.find(child);
      const isDuplicate =
        existing !== NONE && (childG >= frontier.g[existing] || !(reopensNodes || frontier.isOpen(existing)));
      if (counter.isTracingChildren) {
        const h = heuristic.estimate(child);
        const outcome = h === Infinity ? 'pruned' : classifyChild(existing !== NONE, isDuplicate);
        const childF = gWeight * childG + hWeight * h;
        counter.traceChild({ state: child, parent: state, action, g: childG, h, f: childF, outcome });
      }
      if (isDuplicate) continue;
      const h = heuristic.estimate(child);
      if (h === Infinity) continue;
      if (frontier.push(existing, child, node, childG, gWeight * childG + hWeight * h, h, action) === NONE)
        return createOutOfMemory(lowerBound);
      counter.recordStored(reached.size);
    }
  }
  return UNSOLVABLE;
}
