import type { Puzzle } from '../model/puzzle.ts';
import { computeCost, formatMoves } from '../model/solution.ts';
import { computeBranchingFactor } from '../search/branching-factor.ts';
import type { Stats } from '../search/node-counter.ts';
import type { Actions } from '../search/outcome.ts';
import { explainStop, tightenLowerBound } from '../search/outcome-summary.ts';
import { replayActions } from '../search/problem.ts';
import type { LazySolveResult } from './result-schema.ts';
import type { SearchOptions, SearchResult } from './search-task.ts';

type FormattedOutcome = Omit<LazySolveResult, 'algorithm' | 'stats'>;

function listStates(puzzle: Puzzle, actions: Actions, maxValues: number): Partial<FormattedOutcome> {
  const states: unknown[] = [];
  const included = actions.slice(0, Math.floor(maxValues / (puzzle.positionSize + 2)));
  replayActions(puzzle.problem, included, (_from, _action, to) => void states.push(puzzle.getPosition(to)));
  return { states, statesTruncated: included.length < actions.length };
}

export const explainUnsolvable = (puzzle: Puzzle): string => puzzle.getUnsolvableReason?.() ?? puzzle.exhaustedReason;

function formatOutcome(
  puzzle: Puzzle,
  { outcome, inadmissibleReason, closestActions }: SearchResult,
  { strategy, maxNodes, requireOptimal, maxStateValues, costOnly }: SearchOptions,
): FormattedOutcome {
  if (outcome.status === 'unsolvable')
    return {
      status: outcome.status,
      reason: explainUnsolvable(puzzle),
      ...puzzle.getUnsolvableDetails?.(closestActions),
    };
  const lowerBound = tightenLowerBound((puzzle.macroRules ?? puzzle).problem, outcome.lowerBound);
  const formatStop = (status: FormattedOutcome['status'], reason: string): FormattedOutcome => ({
    status,
    lowerBound,
    reason: inadmissibleReason ? `${reason} ${inadmissibleReason}` : reason,
  });
  if (outcome.status !== 'solved')
    return formatStop(outcome.status, explainStop(outcome, maxNodes, strategy.depthLimit));
  const cost = computeCost(puzzle, outcome.actions);
  const optimal = outcome.optimal || cost <= lowerBound;
  if (requireOptimal && !optimal)
    return formatStop('out_of_budget', `A solution of cost ${cost} was found, but not proved shortest.`);
  const summary = { cost, optimal, lowerBound: optimal ? cost : lowerBound, reason: inadmissibleReason };
  if (costOnly) return { status: outcome.status, ...summary };
  return Object.assign(
    { status: outcome.status, moves: formatMoves(puzzle, outcome.actions) },
    puzzle.getDetails?.(outcome.actions),
    summary,
    maxStateValues > 0 ? listStates(puzzle, outcome.actions, maxStateValues) : undefined,
  );
}

/** The result for a least cost that `findMinCost` proved. */
export function formatMinCost(puzzle: Puzzle, cost: number, stats: Stats): LazySolveResult {
  const { shape } = puzzle;
  const [rows, columns, algorithm] = [shape?.rows, shape?.columns, 'auto'];
  return cost === Infinity
    ? { status: 'unsolvable', reason: explainUnsolvable(puzzle), rows, columns, algorithm, stats }
    : { status: 'solved', cost, optimal: true, lowerBound: cost, rows, columns, algorithm, stats };
}

/** A search's result as the caller receives it. */
export function formatResult(puzzle: Puzzle, result: SearchResult, options: SearchOptions): LazySolveResult {
  const { algorithm, outcome, trace } = result;
  const { heuristic, weight, depthLimit } = options.strategy;
  const formatted = formatOutcome(puzzle, result, options);
  const stats = { ...result.stats };
  if (options.strategy.algorithm !== 'auto' && outcome.status === 'solved' && formatted.status === 'solved')
    stats.effectiveBranchingFactor = computeBranchingFactor(stats.generated, outcome.actions.length);
  return Object.assign(formatted, {
    solutionCount: result.solutionCount?.count,
    rows: puzzle.shape?.rows,
    columns: puzzle.shape?.columns,
    algorithm,
    heuristic,
    weight,
    depthLimit,
    stats,
    trace,
  });
}
