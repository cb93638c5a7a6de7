// Totals the nominal time of a synchronous task, so that its caller can charge for it or refuse it.
import { NodeCounter } from '../search/node-counter.ts';
import type { Outcome } from '../search/outcome.ts';

/** The task needs more than `allowedNanos`. It is aborted, so that it never returns a worse result. */
export class WorkRefusedError extends Error {}

export interface WorkMeter {
  readonly allowedNanos: number;
  spentNanos: number;
}

let activeMeter: WorkMeter | undefined;

export function runWithMeter<T>(meter: WorkMeter, task: () => T): T {
  activeMeter = meter;
  try {
    return task();
  } finally {
    activeMeter = undefined;
  }
}

/** Runs `task`, and returns its result and its nominal time. */
export function measureWork<T>(task: () => T): { value: T; nanos: number } {
  const meter = { allowedNanos: Infinity, spentNanos: 0 };
  const value = runWithMeter(meter, task);
  return { value, nanos: meter.spentNanos };
}

export function recordWork(nanos: number): void {
  if (!activeMeter) return;
  activeMeter.spentNanos += nanos;
  if (activeMeter.spentNanos > activeMeter.allowedNanos) throw new WorkRefusedError();
}

export const countChargedNodes = ({ generated, charged }: NodeCounter): number => generated + charged;

/** Runs a search each of whose nodes takes as long as `scale` of those of `counter`, on a fraction of what remains. */
export function runScaled<T>(
  counter: NodeCounter,
  scale: number,
  search: (counter: NodeCounter) => T,
  fraction = 1,
): T {
  const inner = new NodeCounter(Math.floor((counter.remaining * fraction) / scale));
  const result = search(inner);
  counter.expanded += inner.expanded;
  counter.generated += inner.generated;
  counter.chargeNodes(Math.ceil(scale * countChargedNodes(inner)) - inner.generated);
  counter.recordStored(inner.maxStored);
  return result;
}

/** Whether a larger budget could not improve the outcome. Only `auto` returns a worse solution on a smaller one. */
export function isFinalOutcome(outcome: Outcome, isAuto: boolean): boolean {
  return outcome.status === 'solved' ? outcome.optimal || !isAuto : outcome.status !== 'out_of_budget';
}

/**
 * Runs `search` on `maxNodes` and records its work. If that budget exceeds the meter's allowance, a trial on half of
 * the allowance must finish first. The trial's result is discarded, since `auto` plans its stages by its budget.
 */
export function runMeteredSearch<Run extends { result: { outcome: Outcome }; counter: NodeCounter }>(
  { maxNodes, nodeNanos, isAuto }: { maxNodes: number; nodeNanos: number; isAuto: boolean },
  search: (maxNodes: number) => Run,
): Run {
  const allowedNodes = activeMeter ? (activeMeter.allowedNanos - activeMeter.spentNanos) / nodeNanos : Infinity;
  if (maxNodes > allowedNodes) {
    const trial = search(Math.floor(allowedNodes / 2));
    recordWork(countChargedNodes(trial.counter) * nodeNanos);
    if (!isFinalOutcome(trial.result.outcome, isAuto)) throw new WorkRefusedError();
  }
  const run = search(maxNodes);
  recordWork(countChargedNodes(run.counter) * nodeNanos);
  return run;
}
