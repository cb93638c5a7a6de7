import type { Arena } from './arena.ts';

/** The number of transitions that `findCheapestOrder` evaluates, at most. */
export const countHeldKarpSteps = (stopCount: number): number => stopCount * (stopCount + 3) * 2 ** (stopCount - 2);

/**
 * The cheapest order of n stops, by the Held-Karp algorithm. `legCosts[from][to]` has n + 1 rows and columns: row n
 * is from the start, and column n is to the goal. `cost` is Infinity if no order is feasible.
 */
export function findCheapestOrder(legCosts: Float64Array[], arena: Arena): { order: number[]; cost: number } {
  const stopCount = legCosts.length - 1;
  const fullMask = 2 ** stopCount - 1;
  // By set of pending stops and current stop: the least cost to finish.
  const remainingCosts = arena.allocate(Float64Array, (fullMask + 1) * stopCount);
  let bestStop = 0;
  function computeRemainingCost(from: number, pendingMask: number): number {
    const costs = legCosts[from];
    let bestCost = pendingMask ? Infinity : costs[stopCount];
    for (let bits = pendingMask; bits; bits &= bits - 1) {
      const stop = 31 - Math.clz32(bits & -bits);
      const cost = costs[stop] + remainingCosts[(pendingMask ^ (1 << stop)) * stopCount + stop];
      if (cost >= bestCost) continue;
      bestCost = cost;
      bestStop = stop;
    }
    return bestCost;
  }
  for (let mask = 0; mask < fullMask; mask++)
    for (let stop = 0; stop < stopCount; stop++)
      if (!(mask & (1 << stop))) remainingCosts[mask * stopCount + stop] = computeRemainingCost(stop, mask);
  const cost = computeRemainingCost(stopCount, fullMask);
  const order: number[] = [];
  for (let mask = fullMask; mask && cost < Infinity; mask ^= 1 << bestStop) {
    computeRemainingCost(order.at(-1) ?? stopCount, mask);
    order.push(bestStop);
  }
  return { order, cost };
}
