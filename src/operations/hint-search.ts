// Chooses a hint's solution so that following hints reaches the goal. Separate searches of consecutive positions can
// undo each other, and a request has no memory, so it repeats the deterministic searches that earlier hints relied on.
import { Game } from '../model/game.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { computeCost, formatMoves } from '../model/solution.ts';
import { WorkBudget } from '../model/work-budget.ts';
import { type Actions, createSolved, type Outcome } from '../search/outcome.ts';
import { toArray } from '../util/lazy-list.ts';
import { isLess, type RankedMove, rankMoves } from './rank-moves.ts';

/** The fraction of `searchNanos` for a proof that may replace the start's unproved solution. */
const PROOF_FRACTION = 1 / 8;

export interface HintRequest {
  original: Puzzle;
  /** The actions of `original` that were played. */
  playedActions: number[];
  /** Its start is the position that they reached. */
  puzzle: Puzzle;
  /** A solution of `puzzle`. */
  knownActions: Actions | undefined;
  /** The budget for one position. It does not depend on `playedActions`. */
  searchNanos: number;
  /** The budget for all the searches of the request. */
  totalNanos: number;
}

export interface RankedOutcome {
  outcome: Outcome;
  ranked: RankedMove[];
}

/** `withStart` may renumber actions, so moves pass from one puzzle to another by name. */
const listMoveNames = (puzzle: Puzzle, actions: Actions): string[] => toArray(formatMoves(puzzle, actions));

function playMoves(puzzle: Puzzle, moves: string[]): Game {
  const game = new Game(puzzle);
  for (const move of moves) {
    const reason = game.play(move);
    if (reason) throw new Error(`move ${game.actions.length} of a computed solution is illegal: ${reason}`);
  }
  return game;
}

function parseMoves(puzzle: Puzzle, moves: string[]): Actions {
  const { moveNames } = puzzle;
  return moveNames ? moves.map((move) => moveNames.indexOf(move)) : playMoves(puzzle, moves).actions;
}

function getCommonPrefixLength(first: string[], second: string[]): number {
  const index = first.findIndex((move, i) => move !== second[i]);
  return index < 0 ? first.length : index;
}

/** The cheaper of a search's solution and `actions`. A tie keeps `actions`, so that cycles of cost 0 end. */
function mergeSolution(puzzle: Puzzle, outcome: Outcome, actions: Actions): Outcome {
  const cost = computeCost(puzzle, actions);
  if (outcome.status === 'solved' && isLess(computeCost(puzzle, outcome.actions), cost)) return outcome;
  const lowerBound = outcome.status === 'unsolvable' ? 0 : outcome.lowerBound;
  return createSolved(actions, lowerBound, (outcome.status === 'solved' && outcome.optimal) || cost <= lowerBound);
}

/** Ranks the moves, and takes the best one's solution if it is cheaper than that of `outcome`. */
function improveByRanking(puzzle: Puzzle, outcome: Outcome, workBudget: WorkBudget): RankedOutcome {
  const ranked = rankMoves(puzzle, outcome, workBudget);
  const [best] = ranked;
  if (!best?.actions || outcome.status === 'unsolvable') return { outcome, ranked };
  const { lowerBound } = outcome;
  return { outcome: createSolved([best.action, ...best.actions], lowerBound, best.totalCost <= lowerBound), ranked };
}

function searchPosition({ puzzle, knownActions }: HintRequest, workBudget: WorkBudget): RankedOutcome {
  const { outcome } = workBudget.solve(puzzle, false);
  return improveByRanking(puzzle, knownActions ? mergeSolution(puzzle, outcome, knownActions) : outcome, workBudget);
}

/** The outcome of the hint with no moves. */
function repeatFirstHint(original: Puzzle, workBudget: WorkBudget): Outcome {
  const { outcome } = workBudget.solve(original, false);
  const isFinal = outcome.status === 'unsolvable' || (outcome.status === 'solved' && outcome.optimal);
  return isFinal ? outcome : improveByRanking(original, outcome, workBudget).outcome;
}

/**
 * The rest of the solution that earlier hints gave, or undefined if the played moves have left it.
 * Hints leave the first solution at most once, for a proved cheaper one. The first played move that differs
 * identifies the position where they did, so every later hint can repeat that proof.
 */
function resumeSolution(request: HintRequest, first: Outcome, proofBudget: WorkBudget): Outcome | undefined {
  const { original, playedActions, puzzle } = request;
  if (first.status !== 'solved') return first.status === 'unsolvable' ? first : undefined;
  const playedMoves = listMoveNames(original, playedActions);
  const firstMoves = listMoveNames(original, first.actions);
  const sharedCount = getCommonPrefixLength(playedMoves, firstMoves);
  if (sharedCount === playedMoves.length) {
    const actions = parseMoves(puzzle, firstMoves.slice(sharedCount));
    if (first.optimal) return createSolved(actions, computeCost(puzzle, actions), true);
    return mergeSolution(puzzle, proofBudget.solve(puzzle, true).outcome, actions);
  }
  if (first.optimal || sharedCount === 0) return undefined;
  const branch = original.withStart(playMoves(original, playedMoves.slice(0, sharedCount)).state);
  if (branch.problem.isGoal(branch.problem.start)) return undefined;
  const proof = proofBudget.solve(branch, true).outcome;
  if (proof.status !== 'solved') return undefined;
  const [laterMoves, provedMoves] = [playedMoves.slice(sharedCount), listMoveNames(branch, proof.actions)];
  if (getCommonPrefixLength(laterMoves, provedMoves) < laterMoves.length) return undefined;
  const actions = parseMoves(puzzle, provedMoves.slice(laterMoves.length));
  return createSolved(actions, proof.optimal ? computeCost(puzzle, actions) : 0, proof.optimal);
}

/** Solves a position that is not a goal, and ranks its moves. */
export function searchHint(request: HintRequest): RankedOutcome {
  const { original, playedActions, puzzle, knownActions, searchNanos, totalNanos } = request;
  const startBudget = new WorkBudget(searchNanos);
  if (playedActions.length === 0 || knownActions) return searchPosition(request, startBudget);
  const proofBudget = new WorkBudget(PROOF_FRACTION * searchNanos);
  const outcome = resumeSolution(request, repeatFirstHint(original, startBudget), proofBudget);
  const spentNanos = (1 + PROOF_FRACTION) * searchNanos - startBudget.remainingNanos - proofBudget.remainingNanos;
  // Set-up may overdraw a small budget, which must not leave the position itself unsearched.
  const remainingNanos = Math.max(PROOF_FRACTION * searchNanos, Math.min(searchNanos, totalNanos - spentNanos));
  if (!outcome) return searchPosition(request, new WorkBudget(remainingNanos));
  // The next hint could not repeat a search that improved on an unproved solution here, so none is run.
  const isUnproved = outcome.status === 'solved' && !outcome.optimal;
  return { outcome, ranked: rankMoves(puzzle, outcome, new WorkBudget(isUnproved ? 0 : remainingNanos)) };
}
