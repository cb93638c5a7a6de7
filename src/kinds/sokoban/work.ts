import type { NodeCounter } from '../../search/node-counter.ts';

/** The nominal time of a node of `auto`. All work but listing a move is charged apart, by the times below. */
export const NODE_NANOS = 50;

/** Nominal times of one of `stepCount`. */
export const STEP_NANOS = { position: 20, matching: 8, cutSquares: 70, boxPaths: 100 };

export const toNodeCount = (nanos: number): number => (nanos / NODE_NANOS) | 0;

/** Returns a function that charges `counter` for the growth of `getNanos()` since its last call. */
export function createCharger(counter: NodeCounter, getNanos: () => number): () => void {
  let [previousNanos, unchargedNanos] = [getNanos(), 0];
  return () => {
    const nanos = getNanos();
    unchargedNanos += nanos - previousNanos;
    previousNanos = nanos;
    const nodeCount = toNodeCount(unchargedNanos);
    counter.chargeNodes(nodeCount);
    unchargedNanos -= nodeCount * NODE_NANOS;
  };
}
