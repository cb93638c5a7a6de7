import type { NodeCounter } from '../search/node-counter.ts';
import { UNSOLVABLE } from '../search/outcome.ts';
import type { CanonicalForm, EngineResult, Puzzle } from './puzzle.ts';

/** Converts a result for the canonical form of a puzzle into one for the puzzle itself. */
export function mapFromCanonical<T extends EngineResult>(result: T, canonical: CanonicalForm | undefined): T {
  const { outcome } = result;
  if (!canonical || outcome.status !== 'solved') return result;
  return { ...result, outcome: { ...outcome, actions: canonical.mapActions(outcome.actions) } };
}

/** Runs `auto` on a puzzle that is already canonical. */
export function solveCanonical(puzzle: Puzzle, counter: NodeCounter, requireOptimal: boolean): EngineResult {
  if (puzzle.getUnsolvableReason?.()) return { outcome: UNSOLVABLE, algorithm: 'auto' };
  return puzzle.solveAuto(counter, requireOptimal);
}

/** Runs `auto` on any puzzle. */
export function solveWithAuto(puzzle: Puzzle, counter: NodeCounter, requireOptimal: boolean): EngineResult {
  const canonical = puzzle.canonicalize?.();
  return mapFromCanonical(solveCanonical(canonical?.puzzle ?? puzzle, counter, requireOptimal), canonical);
}
