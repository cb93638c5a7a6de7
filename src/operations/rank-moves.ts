import { type LegalMove, listLegalMoves } from '../model/game.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { computeCost } from '../model/solution.ts';
import type { WorkBudget } from '../model/work-budget.ts';
import { type Actions, createOutOfWork, createSolved, type Outcome } from '../search/outcome.ts';
import { findAction, ILLEGAL, type State } from '../search/problem.ts';

/** A legal move, and what is known of the position after it. */
export interface RankedMove {
  action: number;
  status: Outcome['status'];
  distance: number | null;
  optimal: boolean;
  /** The move's own cost and the distance after it. */
  totalCost: number;
  /** The rest of the solution, kept only if it improves on that of the start. */
  actions?: Actions;
}

export const MAX_RANKED_MOVES = 10_000;

const STATUS_ORDER = ['solved', 'out_of_budget', 'unsolvable'];
/** Sums of √2 and of decimals differ in their last digits. */
export const isLess = (a: number, b: number): boolean => a < b * (1 - 1e-9);

export const hasTooManyMoves = ({ problem }: Puzzle): boolean => problem.countActions(problem.start) > MAX_RANKED_MOVES;

/**
 * Ranks every legal move from the start, best first, or only the solution's if there are over `MAX_RANKED_MOVES`.
 * `startOutcome` is the outcome of a search from the start itself.
 */
export function rankMoves(puzzle: Puzzle, startOutcome: Outcome, workBudget: WorkBudget): RankedMove[] {
  const { problem } = puzzle;
  const firstAction = startOutcome.status === 'solved' ? startOutcome.actions[0] : ILLEGAL;
  const moves = hasTooManyMoves(puzzle)
    ? listLegalMoves(puzzle, problem.start).filter(({ action }) => action === firstAction)
    : listLegalMoves(puzzle, problem.start);
  const startCost = startOutcome.status === 'solved' ? computeCost(puzzle, startOutcome.actions) : Infinity;
  const scratch = problem.start.slice();
  const startPosition = puzzle.getPosition(problem.start);

  /** Where a position is a name, a move is the next position, and `parseMove` finds it without scanning every action. */
  function findUndoAction(next: State): number {
    return typeof startPosition === 'string' && puzzle.parseMove
      ? puzzle.parseMove(next, startPosition)
      : findAction(problem, next, problem.start, scratch);
  }

  /** Such a move leads to a position with the same least cost as the start. */
  function isFreelyReversible({ cost, next }: LegalMove): boolean {
    const undoAction = cost === 0 ? findUndoAction(next) : ILLEGAL;
    return undoAction !== ILLEGAL && problem.applyAction(next, undoAction, scratch) === 0;
  }

  function solveAfterMove(move: LegalMove, canUndo: boolean, shareCount: number): Outcome {
    const { action, next } = move;
    if (startOutcome.status === 'unsolvable') return startOutcome;
    if (startOutcome.status === 'solved' && startOutcome.actions[0] === action)
      return createSolved(startOutcome.actions.slice(1), 0, startOutcome.optimal);
    if (isFreelyReversible(move)) return createOutOfWork(startOutcome.lowerBound);
    // Where undoing the move gives a solution anyway, only a proof is worth searching for.
    return workBudget.isExhausted
      ? createOutOfWork(0)
      : workBudget.solve(puzzle.withStart(next), canUndo, 1 / shareCount).outcome;
  }

  const ranked = moves.map((move, i): RankedMove => {
    const { action, cost, next } = move;
    const undoAction = startCost < Infinity ? findUndoAction(next) : ILLEGAL;
    // Every path from a dead end returns to the start, so it needs no search. A star has one for each move.
    const isDeadEnd = undoAction !== ILLEGAL && !problem.isGoal(next) && problem.countActions(next) === 1;
    if (isDeadEnd && startOutcome.status === 'solved' && startOutcome.optimal) {
      const distance = computeCost(puzzle.withStart(next), [undoAction]) + startCost;
      return { action, status: 'solved', distance, optimal: true, totalCost: cost + distance };
    }
    const outcome = solveAfterMove(move, undoAction !== ILLEGAL, Math.min(moves.length - i, 4));
    const solutionCost = outcome.status === 'solved' ? computeCost(puzzle.withStart(next), outcome.actions) : Infinity;
    const distance = Math.min(
      solutionCost,
      undoAction === ILLEGAL ? Infinity : computeCost(puzzle.withStart(next), [undoAction]) + startCost,
    );
    if (distance === Infinity || outcome.status === 'unsolvable')
      return { action, status: outcome.status, distance: null, optimal: false, totalCost: Infinity };
    const lowerBound = Math.max(
      outcome.lowerBound,
      startOutcome.status === 'unsolvable' ? 0 : startOutcome.lowerBound - cost,
    );
    const optimal = (outcome.status === 'solved' && outcome.optimal) || distance <= lowerBound;
    const totalCost = cost + distance;
    const isImprovement = outcome.status === 'solved' && isLess(totalCost, startCost);
    return {
      action,
      status: 'solved',
      distance,
      optimal,
      totalCost,
      actions: isImprovement ? outcome.actions : undefined,
    };
  });
  return ranked.sort(
    (a, b) =>
      STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status) ||
      +isLess(b.totalCost, a.totalCost) - +isLess(a.totalCost, b.totalCost) ||
      +(b.action === firstAction) - +(a.action === firstAction),
  );
}
