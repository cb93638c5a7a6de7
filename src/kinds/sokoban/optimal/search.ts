import type { Arena } from '../../../search/arena.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../../search/outcome.ts';
import { NONE } from '../../../search/reached.ts';
import type { Floor } from '../floor.ts';
import type { Metric } from '../level.ts';
import { MatchingBound } from '../matching.ts';
import { PositionTable } from '../position-table.ts';
import { createCharger, STEP_NANOS } from '../work.ts';
import { EntryPool } from './entry-queue.ts';
import { OneWaySearch, type SearchMemory } from './one-way-search.ts';

/** Besides its counted steps, the nominal time to take an entry from a queue. */
const ENTRY_NANOS = 300;
/** The search by pulls starts only if the search by pushes takes more entries than this. */
const ONE_WAY_ENTRY_COUNT = 50;
/** Pulls have no pruning, so that search runs only while its queue is this many times shorter. */
const PULL_HANDICAP = 2;

function allocateMemory({ goals }: Floor, metric: Metric, arena: Arena): SearchMemory {
  const capacity = Math.floor(arena.freeBytes / (PositionTable.getNodeBytes(goals.length) + 4 + EntryPool.ENTRY_BYTES));
  const table = new PositionTable(goals.length, capacity, arena, metric === 'moves');
  const costs = arena.allocate(Int32Array, capacity);
  return { table, costs, pool: new EntryPool(Math.floor(arena.freeBytes / EntryPool.ENTRY_BYTES), arena) };
}

/**
 * A* by pushes and, in that metric, A* by pulls from the goal, in turns. Where they meet is a solution, which is least
 * once either queue has no lesser f. A solution's actions are pushes.
 */
export function searchOptimally(
  floor: Floor,
  metric: Metric,
  bound: MatchingBound,
  counter: NodeCounter,
  arena: Arena,
): Outcome {
  const memory = allocateMemory(floor, metric, arena);
  const { table, costs, pool } = memory;
  const forward = new OneWaySearch(floor, metric, bound, counter, memory);
  let backward: OneWaySearch | undefined;
  let [entryCount, minCost, forwardNode, backwardNode] = [0, Infinity, NONE, NONE];
  const getNanos = ({ position, bound: { stepCount } }: OneWaySearch): number =>
    STEP_NANOS.position * position.stepCount + STEP_NANOS.matching * stepCount;
  const chargeWork = createCharger(
    counter,
    () => ENTRY_NANOS * entryCount + getNanos(forward) + (backward ? getNanos(backward) + bound.setupNanos : 0),
  );
  const getLowerBound = (): number =>
    Math.min(minCost, Math.max(forward.queue.minPriority, backward?.queue.minPriority ?? 0));
  const isFull = (): boolean => table.size === table.capacity || pool.freeCount < 4 * floor.goals.length;

  while (getLowerBound() < minCost && counter.remaining > 0 && !isFull()) {
    if (entryCount++ === ONE_WAY_ENTRY_COUNT && metric === 'pushes')
      backward = new OneWaySearch(floor, 'pulls', new MatchingBound(floor, true), counter, memory);
    const search = backward && PULL_HANDICAP * backward.queue.size < forward.queue.size ? backward : forward;
    const node = search.step();
    chargeWork();
    if (node === NONE) continue;
    const other = backward ? table.find(search.position, search.tree ^ 1) : NONE;
    if (other === NONE && (search === backward || !search.position.isSolved)) continue;
    const cost = costs[node] + (other === NONE ? 0 : costs[other]);
    if (cost >= minCost) continue;
    minCost = cost;
    [forwardNode, backwardNode] = search === forward ? [node, other] : [other, node];
  }

  counter.recordStored(table.size);
  const lowerBound = getLowerBound();
  if (lowerBound === Infinity) return UNSOLVABLE;
  if (minCost === Infinity) return isFull() ? createOutOfMemory(lowerBound) : createOutOfWork(lowerBound);
  const findArc = (from: number, to: number): number => floor.neighbors.indexOf(to, 4 * from);
  const pulls = backwardNode === NONE ? [] : table.listBoxMoves(backwardNode);
  const pushes = [
    ...table.listBoxMoves(forwardNode).map(([from, to]) => findArc(from, to)),
    ...pulls.reverse().map(([from, to]) => findArc(to, from)),
  ];
  return createSolved(pushes, lowerBound, lowerBound === minCost);
}
