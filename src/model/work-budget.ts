import { NodeCounter } from '../search/node-counter.ts';
import { createOutOfWork } from '../search/outcome.ts';
import { solveWithAuto } from './auto-search.ts';
import type { EngineResult, Puzzle } from './puzzle.ts';
import { countChargedNodes, recordWork, runMeteredSearch } from './work-meter.ts';

export class BudgetExceededError extends Error {}

/** Runs `auto` on `maxNodes`, and reports its work to the meter. */
export function runMeteredAuto(
  puzzle: Puzzle,
  maxNodes: number,
  requireOptimal: boolean,
): { result: EngineResult; counter: NodeCounter } {
  recordWork(puzzle.setupNanos);
  return runMeteredSearch({ maxNodes, nodeNanos: puzzle.autoNodeCost.nanos, isAuto: true }, (nodeLimit) => {
    const counter = new NodeCounter(nodeLimit);
    return { result: solveWithAuto(puzzle, counter, requireOptimal), counter };
  });
}

/** One budget for a request that runs many searches. It counts their work, and their set-up, as nominal time. */
export class WorkBudget {
  remainingNanos: number;

  constructor(nanos: number) {
    this.remainingNanos = nanos;
  }

  get isExhausted(): boolean {
    return this.remainingNanos <= 0;
  }

  spend(nanos: number): void {
    this.remainingNanos -= nanos;
    recordWork(nanos);
  }

  /** For work that the meter has already recorded. */
  deduct(nanos: number): void {
    this.remainingNanos -= nanos;
  }

  /** For work that is useless unless it finishes. */
  require(nanos: number): void {
    this.spend(nanos);
    if (this.isExhausted) throw new BudgetExceededError();
  }

  /** Returns a test of whether `nanos` more have been spent, which does not depend on the size of the budget. */
  createLimit(nanos: number): () => boolean {
    const minRemainingNanos = this.remainingNanos - nanos;
    return () => this.remainingNanos <= minRemainingNanos;
  }

  /** The least cost of a puzzle that is known to be solvable. */
  requireDistance(puzzle: Puzzle): number {
    const { outcome } = this.solve(puzzle, true);
    if (outcome.status !== 'solved') throw new BudgetExceededError();
    return outcome.lowerBound;
  }

  /** Runs `auto` on a fraction of the remaining budget. */
  solve(puzzle: Puzzle, requireOptimal: boolean, fraction = 1): EngineResult {
    if (this.isExhausted) return { outcome: createOutOfWork(0), algorithm: 'auto' };
    const { nanos } = puzzle.autoNodeCost;
    const maxNodes = Math.floor((this.remainingNanos * fraction) / nanos);
    const { result, counter } = runMeteredAuto(puzzle, maxNodes, requireOptimal);
    this.remainingNanos -= puzzle.setupNanos + countChargedNodes(counter) * nanos;
    return result;
  }
}
