export type Actions = number[] | Uint8Array | Int32Array;

/** How a search ended. No solution costs less than `lowerBound`. */
export type Outcome =
  | { status: 'solved'; actions: Actions; optimal: boolean; lowerBound: number }
  | { status: 'unsolvable' }
  | { status: 'cutoff'; lowerBound: number }
  | { status: 'out_of_budget'; lowerBound: number; exhaustedResource: 'work' | 'memory' };

export const UNSOLVABLE: Outcome = { status: 'unsolvable' };

export function createSolved(actions: Actions, lowerBound: number, optimal: boolean): Outcome {
  return { status: 'solved', actions, optimal, lowerBound };
}

export function createOutOfWork(lowerBound: number): Outcome {
  return { status: 'out_of_budget', lowerBound, exhaustedResource: 'work' };
}

export function createOutOfMemory(lowerBound: number): Outcome {
  return { status: 'out_of_budget', lowerBound, exhaustedResource: 'memory' };
}
