import { withArena } from '../search/arena.ts';
import { countHeldKarpSteps, findCheapestOrder } from '../search/held-karp.ts';
import type { NodeCounter } from '../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../search/outcome.ts';
import { type Network, PathTree } from '../search/path-tree.ts';
import type { Problem } from '../search/problem.ts';

const HELD_KARP_STEP_NANOS = 8;
/** A longer route would not fit in memory beside its response. */
const MAX_ROUTE_LENGTH = 2 ** 20;

/** The cheapest route from the start of `problem` through all of `stops`, which are distinct, to a goal. */
export function searchRoute(problem: Problem, network: Network, stops: number[], counter: NodeCounter): Outcome {
  const state = new Int32Array(1);
  function isGoal(node: number): boolean {
    state[0] = node;
    return problem.isGoal(state);
  }
  const stopSet = new Set(stops);

  /** The least cost from `source` to each stop, then to the nearest goal. Undefined if the budget ran out. */
  function computeLegCosts(source: number): Float64Array | undefined {
    return withArena((arena) => {
      const tree = new PathTree(network, [source], counter, arena);
      let [unsettledCount, goalCost] = [stops.length, Infinity];
      tree.settleUntil((node) => {
        if (stopSet.has(node)) unsettledCount--;
        if (goalCost === Infinity && isGoal(node)) goalCost = tree.costs[node];
        return unsettledCount === 0 && goalCost < Infinity;
      });
      return tree.isOutOfWork ? undefined : Float64Array.of(...stops.map((stop) => tree.costs[stop]), goalCost);
    });
  }

  const startCosts = computeLegCosts(problem.start[0]);
  if (!startCosts) return createOutOfWork(0);
  const lowerBound = Math.max(...startCosts);
  if (lowerBound === Infinity) return UNSOLVABLE;
  const orderNodeCount = Math.ceil((countHeldKarpSteps(stops.length) * HELD_KARP_STEP_NANOS) / network.arcNanos);
  const legCosts: Float64Array[] = [];
  for (const stop of stops) {
    const costs = computeLegCosts(stop);
    if (!costs || counter.remaining < orderNodeCount) return createOutOfWork(lowerBound);
    legCosts.push(costs);
  }
  counter.chargeNodes(orderNodeCount);
  const { order, cost } = withArena((arena) => findCheapestOrder([...legCosts, startCosts], arena));
  if (cost === Infinity) return UNSOLVABLE;

  // The trees of all stops would not fit in memory together, so each leg is searched again for its actions.
  const route = [problem.start[0], ...order.map((index) => stops[index])];
  const actions: number[] = [];
  for (const [index, source] of route.entries()) {
    const leg = withArena((arena) => {
      const tree = new PathTree(network, [source], counter, arena);
      const target = tree.settleUntil(index + 1 < route.length ? (node) => node === route[index + 1] : isGoal);
      return target === undefined ? undefined : tree.getActionsTo(target);
    });
    if (!leg) return createOutOfWork(lowerBound);
    if (actions.length + leg.length > MAX_ROUTE_LENGTH) return createOutOfMemory(lowerBound);
    for (const action of leg) actions.push(action);
  }
  return createSolved(actions, cost, true);
}
