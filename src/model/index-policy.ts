import type { NodeCounter } from '../search/node-counter.ts';
import { INDEX_NODE_NANOS } from '../search/preprocessing/hierarchy.ts';
import type { WorkBudget } from './work-budget.ts';
import { runScaled } from './work-meter.ts';

/** An index outlives the searches that use the arena, so it is on the heap, within this size. */
export const MAX_INDEX_BYTES = 18 * 2 ** 20;
/** The nominal time to start a query on an index. */
export const INDEXED_SETUP_NANOS = 10_000;
/** Nominal time to compile the preprocessing code, which alone rules it out on the free plan. */
const COMPILE_NANOS = 10e6;
const MAX_BUDGET_FRACTION = 0.4;

/** Decides, from the work of the queries so far, whether an index would pay for itself within the rest of a batch. */
export class IndexPolicy {
  private totalNanos: number;
  private queryCount = 1;

  /** `minQueryNanos` is what even the shortest query takes without an index. */
  constructor(minQueryNanos: number) {
    this.totalNanos = minQueryNanos;
  }

  recordQuery(nanos: number): void {
    this.totalNanos += nanos;
    this.queryCount++;
  }

  isWorthBuilding(buildNanos: number, remainingQueryCount: number, workBudget: WorkBudget): boolean {
    const nanos = buildNanos + COMPILE_NANOS;
    return (
      nanos <= MAX_BUDGET_FRACTION * workBudget.remainingNanos &&
      nanos <= (remainingQueryCount * this.totalNanos) / this.queryCount
    );
  }
}

export const getBuildOptions = (
  workBudget: WorkBudget,
  maxBytes: number,
): { maxNanos: number; maxBytes: number; spend(nanos: number): void } => ({
  maxNanos: (MAX_BUDGET_FRACTION * workBudget.remainingNanos) / 2,
  maxBytes,
  spend: (nanos) => workBudget.spend(nanos),
});

/** Runs a search on an index for a `counter` whose own nodes take `nodeNanos` each. */
export function runOnIndex<T>(counter: NodeCounter, nodeNanos: number, search: (counter: NodeCounter) => T): T {
  return runScaled(counter, Math.max(1, INDEX_NODE_NANOS / nodeNanos), search);
}
