// The entry point `frontier-solver/core`. It runs in Node and in a Worker, and imports no HTTP code.
import { type LimitOverrides, type PlanName, readLimits } from './read-limits.ts';
import { createSolverWithLimits, type Solver } from './solver.ts';

export { InputError } from '../input/input-error.ts';
export type { Limits } from '../model/limits.ts';
export type { VerifyResult } from '../operations/verify.ts';
export type * from './types.ts';
export type { LimitOverrides, PlanName, Solver };

export interface SolverOptions {
  /** The plan whose limits apply. The default is `paid`. */
  plan?: PlanName;
  /** Replaces some of the plan's limits. */
  limits?: LimitOverrides;
}

/** The tile tables are loaded by the first call that needs them, and all solvers share them. */
export async function createSolver(options: SolverOptions = {}): Promise<Solver> {
  return createSolverWithLimits(readLimits(options));
}
