import { formatInteger } from '../util/text.ts';
import type { Outcome } from './outcome.ts';
import type { Problem } from './problem.ts';

/** Where every action costs 1, a fractional bound can be rounded up. */
export function tightenLowerBound({ hasUniformCost, minCost }: Problem, lowerBound: number): number {
  return hasUniformCost && minCost === 1 ? Math.max(0, Math.ceil(lowerBound - 1e-6)) : lowerBound;
}

/** Why a search stopped with neither a solution nor a proof that there is none. */
export function explainStop(
  outcome: Extract<Outcome, { status: 'cutoff' | 'out_of_budget' }>,
  maxNodes: number,
  depthLimit: number | undefined,
): string {
  if (outcome.status === 'cutoff') return `No solution has ${depthLimit} moves or fewer. A longer one may exist.`;
  return outcome.exhaustedResource === 'work'
    ? `The budget of ${formatInteger(maxNodes)} nodes ran out.`
    : 'The search filled its memory.';
}
