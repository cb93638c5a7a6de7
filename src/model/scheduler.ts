// Divides one work budget among many tasks, so that an expensive task does not starve those after it.
import type { WorkBudget } from './work-budget.ts';

/** Runs a task on `getAllowedNanos()`, and charges its work. Returns false if more work could improve its result. */
export type Attempt = (index: number, getAllowedNanos: () => number) => boolean;

/** The fraction of an equal share that is reserved for each later task. */
const RESERVED_FRACTION = 0.5;
/** A retry repeats the earlier work, so it needs this multiple of the earlier allowance. */
const RETRY_FACTOR = 1.5;

/** Each task may use all but a reserve for those after it. Unfinished tasks are retried on what remains. */
export function runScheduled(taskCount: number, workBudget: WorkBudget, attempt: Attempt): void {
  const previousNanos = new Float64Array(taskCount);
  let pending = Array.from(previousNanos.keys());
  let [laterCount, reservedNanos, allowedNanos] = [0, 0, 0];

  function getAllowedNanos(): number {
    const { remainingNanos } = workBudget;
    allowedNanos = Math.max(remainingNanos - reservedNanos * laterCount, remainingNanos / (laterCount + 1));
    return allowedNanos;
  }

  while (pending.length > 0 && !workBudget.isExhausted) {
    laterCount = pending.length;
    reservedNanos = (workBudget.remainingNanos * RESERVED_FRACTION) / laterCount;
    const unfinished = pending.filter((index) => {
      laterCount--;
      if (getAllowedNanos() <= previousNanos[index] * RETRY_FACTOR) return true;
      const isFinished = attempt(index, getAllowedNanos);
      previousNanos[index] = Math.max(1, allowedNanos);
      return !isFinished;
    });
    // After a pass that finishes nothing, half of the tasks are dropped, which doubles the shares of the others.
    if (unfinished.length < pending.length) pending = unfinished;
    else pending = unfinished.slice(0, unfinished.length >> 1);
  }
}
