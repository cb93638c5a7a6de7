import { z } from 'zod';
import type { Values } from '../input/fields.ts';
import { mapFromCanonical, solveCanonical } from '../model/auto-search.ts';
import type { SearchKind } from '../model/kind.ts';
import type { EngineResult, Puzzle } from '../model/puzzle.ts';
import { countChargedNodes, isFinalOutcome, runMeteredSearch } from '../model/work-meter.ts';
import { NodeCounter, type Stats } from '../search/node-counter.ts';
import type { Outcome } from '../search/outcome.ts';
import { type Trace, TraceWriter } from '../search/trace-writer.ts';
import { formatResult } from './format-result.ts';
import { runNamedSearch } from './named-search.ts';
import type { CacheableRun } from './operation.ts';
import type { LazySolveResult } from './result-schema.ts';
import { runSolutionCount, type SolutionCount } from './solution-count.ts';
import { getNodeNanos, maxNodesField, type Strategy } from './strategy.ts';

/** The fields that `solve` and `compare` share. */
export const searchFields = {
  maxNodes: maxNodesField,
  requireOptimal: z
    .boolean()
    .default(false)
    .describe('Answer `out_of_budget` instead of a solution that is not proved shortest.'),
  include: z
    .array(z.enum(['states', 'trace', 'children', 'solutionCount']))
    .max(4)
    .optional()
    .describe(
      'Extra parts of the result. `states` and `trace` are capped. With `trace`, `auto` runs A*, whose steps can be followed. `children` implies `trace`.',
    ),
};

/** The parameters of one search, with defaults filled in. */
export interface SearchOptions {
  strategy: Strategy;
  maxNodes: number;
  requireOptimal: boolean;
  /** The most values that the trace and the states may hold: 0 if they are not included. */
  maxTraceValues: number;
  maxStateValues: number;
  includesChildren?: boolean;
  /** Set if `solutionCount` is included: the kind's first heuristic. */
  countHeuristic?: string;
  /** A solution is reported without its moves. */
  costOnly?: boolean;
}

/** What a search found, before it is formatted. This is what the cache stores. */
export interface SearchResult extends EngineResult {
  stats: Stats;
  /** The work that it took, which a batch charges to its budget. */
  chargedNodeCount: number;
  trace?: Trace;
  inadmissibleReason?: string;
  closestActions?: number[];
  solutionCount?: SolutionCount;
}

/** The values of a trace step besides its two positions. */
const STEP_VALUE_COUNT = 16;
/** The values of a child besides its position. */
const CHILD_VALUE_COUNT = 10;

const includesTrace = (include: Values<typeof searchFields>['include']): boolean =>
  include !== undefined && (include.includes('trace') || include.includes('children'));

/** A tuned engine has no trace, so `auto` becomes `astar` when one is included. */
export function resolveAlgorithm(
  algorithm: Strategy['algorithm'],
  { include }: Values<typeof searchFields>,
): Strategy['algorithm'] {
  return algorithm === 'auto' && includesTrace(include) ? 'astar' : algorithm;
}

/** The included parts share `maxValues` equally. */
export function createSearchOptions(
  kind: SearchKind,
  strategy: Strategy,
  maxNodes: number,
  { include, requireOptimal }: Values<typeof searchFields>,
  maxValues: number,
): SearchOptions {
  const [hasTrace, hasStates] = [includesTrace(include), include?.includes('states')];
  const share = Math.ceil(hasTrace && hasStates ? maxValues / 2 : maxValues);
  return {
    strategy,
    maxNodes,
    requireOptimal,
    maxTraceValues: hasTrace ? share : 0,
    maxStateValues: hasStates ? share : 0,
    includesChildren: include?.includes('children'),
    countHeuristic: include?.includes('solutionCount') ? kind.heuristics[0] : undefined,
  };
}

/** A comparison holds all its solutions at once, and each may have a million moves. */
function compactActions(outcome: Outcome): Outcome {
  if (outcome.status !== 'solved' || outcome.actions.length < 1_000 || outcome.actions.some((action) => action > 255))
    return outcome;
  return { ...outcome, actions: new Uint8Array(outcome.actions) };
}

/** `auto` searches the canonical form of `original`, and a named algorithm searches `original` itself. */
export function createSearchRun(original: Puzzle, options: SearchOptions): CacheableRun<LazySolveResult, SearchResult> {
  const { strategy, maxNodes, requireOptimal, maxTraceValues, includesChildren = false, countHeuristic } = options;
  const { algorithm, heuristic, weight = 1, depthLimit } = strategy;
  const isAuto = algorithm === 'auto';
  const canonical = isAuto ? original.canonicalize?.() : undefined;
  const puzzle = canonical?.puzzle ?? original;
  return {
    getCacheKey: () => [
      JSON.stringify([
        algorithm,
        heuristic,
        weight,
        depthLimit,
        maxNodes,
        isAuto && requireOptimal,
        maxTraceValues,
        includesChildren,
        countHeuristic,
      ]),
      ...puzzle.getCacheKey(),
    ],
    compute(): { value: SearchResult; nodeCount: number } {
      const traceBudget = {
        maxSize: maxTraceValues,
        stepSize: STEP_VALUE_COUNT + 2 * puzzle.positionSize,
        childSize: includesChildren ? CHILD_VALUE_COUNT + puzzle.positionSize : undefined,
      };
      const budget = { maxNodes, nodeNanos: getNodeNanos(puzzle, strategy), isAuto };
      const { result, counter, writer } = runMeteredSearch(budget, (nodeLimit) => {
        const writer = maxTraceValues ? new TraceWriter(puzzle.macroRules ?? puzzle, traceBudget) : undefined;
        const counter = new NodeCounter(nodeLimit, writer);
        const result: Omit<SearchResult, 'stats' | 'chargedNodeCount'> = isAuto
          ? solveCanonical(puzzle, counter, requireOptimal)
          : runNamedSearch(puzzle, strategy, counter);
        return { result, counter, writer };
      });
      // A count includes a proof of the least cost, so it cannot succeed where the best engine found none.
      const remainingNanos = isFinalOutcome(result.outcome, isAuto) ? counter.remaining * budget.nodeNanos : 0;
      const solutionCount = countHeuristic
        ? runSolutionCount(puzzle, result.outcome, countHeuristic, remainingNanos)
        : undefined;
      const countNodeCount = Math.ceil((solutionCount?.spentNanos ?? 0) / budget.nodeNanos);
      const value = {
        outcome: compactActions(result.outcome),
        algorithm: result.algorithm,
        inadmissibleReason: result.inadmissibleReason,
        closestActions: result.outcome.status === 'unsolvable' ? puzzle.findClosestActions?.() : undefined,
        stats: counter.getStats(),
        chargedNodeCount: countChargedNodes(counter) + countNodeCount,
        solutionCount,
        trace: writer?.trace,
      };
      return { value, nodeCount: counter.generated + countNodeCount };
    },
    format: (result) => formatResult(original, mapFromCanonical(result, canonical), options),
  };
}

export function runSearch(puzzle: Puzzle, options: SearchOptions): LazySolveResult {
  const { compute, format } = createSearchRun(puzzle, options);
  return format(compute().value);
}
