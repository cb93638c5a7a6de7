// Solves one entry of a batch, within an allowance of work.
import type { Values } from '../input/fields.ts';
import { type AnalysisKind, isSearchKind, type Kind, type SearchKind } from '../model/kind.ts';
import type { Limits, NodeLimits } from '../model/limits.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { WorkBudget } from '../model/work-budget.ts';
import { countChargedNodes, isFinalOutcome } from '../model/work-meter.ts';
import { NodeCounter } from '../search/node-counter.ts';
import type { FieldValues } from './batch-fields.ts';
import type { Entry } from './batch-input.ts';
import { formatMinCost } from './format-result.ts';
import { createSearchOptions, createSearchRun, resolveAlgorithm } from './search-task.ts';
import type { createSearchFields } from './solve.ts';
import { getNodeNanos, getStrategyLimits, readMaxNodes, readStrategy } from './strategy.ts';

export interface EntryContext {
  workBudget: WorkBudget;
  /** This entry and those after it. */
  remainingCount: number;
  getAllowedNanos(): number;
}

export interface EntryResult {
  result: FieldValues;
  /** A larger allowance would not improve it. */
  isFinal: boolean;
  /** The nominal time of its search at `maxNodes`, if it is not final. */
  maxNanos?: number;
}

/** Returns undefined if the allowance does not cover parsing and set-up. */
export type EntrySolver = (entry: Entry, context: EntryContext) => EntryResult | undefined;

/** The nominal time of one of `Analysis.nodeCount`. */
const ANALYSIS_NODE_NANOS = 200;

function createAnalysisSolver(kind: AnalysisKind, limits: Limits, maxValues: number): EntrySolver {
  return ({ values, parseNanos }, { workBudget, getAllowedNanos }) => {
    if (parseNanos > getAllowedNanos()) return undefined;
    workBudget.spend(parseNanos);
    const analysis = kind.readAnalysis(values, { ...limits, includedValues: values.costOnly ? 0 : maxValues });
    workBudget.spend(analysis.nodeCount * ANALYSIS_NODE_NANOS);
    return { result: analysis.run() as FieldValues, isFinal: true };
  };
}

function createSearchSolver(kind: SearchKind, limits: Limits, maxValues: number): EntrySolver {
  // Computing node limits takes as long as a query on an index.
  let autoLimits: (Puzzle['autoNodeCost'] & NodeLimits) | undefined;
  function getAutoLimits(puzzle: Puzzle): NodeLimits {
    const { nanos, defaultMillis } = puzzle.autoNodeCost;
    if (autoLimits?.nanos !== nanos || autoLimits.defaultMillis !== defaultMillis)
      autoLimits = { nanos, defaultMillis, ...getStrategyLimits(puzzle, { algorithm: 'auto' }, limits) };
    return autoLimits;
  }

  return ({ values, map, parseNanos }, { workBudget, remainingCount, getAllowedNanos }) => {
    const search = values as Values<ReturnType<typeof createSearchFields>>;
    const costOnly = values.costOnly === true;
    const algorithm = resolveAlgorithm(search.algorithm, search);
    const isAuto = algorithm === 'auto';
    if (isAuto) map?.preprocess(remainingCount, workBudget);
    let allowedNanos = getAllowedNanos() - parseNanos;
    if (allowedNanos < 0) return undefined;
    workBudget.spend(parseNanos);
    const puzzle = map ? map.createPuzzle(values, limits) : kind.read(values, limits);
    const strategy = readStrategy(kind, puzzle, algorithm, search);
    const nodeLimits = isAuto ? getAutoLimits(puzzle) : getStrategyLimits(puzzle, strategy, limits);
    const maxNodes = readMaxNodes(search.maxNodes, nodeLimits, limits);
    const nodeNanos = getNodeNanos(puzzle, strategy);
    const setupNanos = puzzle.setupNanos + (strategy.heuristic ? (puzzle.heuristicSetupNanos ?? 0) : 0);
    allowedNanos -= setupNanos;
    if (allowedNanos < nodeNanos) return undefined;
    workBudget.spend(setupNanos);

    if (isAuto && costOnly && puzzle.findMinCost && !search.include?.includes('solutionCount')) {
      const counter = new NodeCounter(Math.min(maxNodes, Math.floor(allowedNanos / nodeNanos)));
      const cost = puzzle.findMinCost(counter);
      const spentNanos = countChargedNodes(counter) * nodeNanos;
      workBudget.spend(spentNanos);
      if (cost !== undefined) return { result: formatMinCost(puzzle, cost, counter.getStats()), isFinal: true };
      allowedNanos -= spentNanos;
    }

    const nodeLimit = Math.max(1, Math.min(maxNodes, Math.floor(allowedNanos / nodeNanos)));
    const options = createSearchOptions(kind, strategy, nodeLimit, search, maxValues);
    options.costOnly = costOnly;
    const { compute, format } = createSearchRun(puzzle, options);
    const { value } = compute();
    workBudget.deduct(value.chargedNodeCount * nodeNanos);
    const isComplete = isFinalOutcome(value.outcome, isAuto) && value.solutionCount?.isFinal !== false;
    return { result: format(value), isFinal: nodeLimit === maxNodes || isComplete, maxNanos: maxNodes * nodeNanos };
  };
}

/** `maxValues` is one entry's share of `includedValues`. */
export function createEntrySolver(kind: Kind, limits: Limits, maxValues: number): EntrySolver {
  return isSearchKind(kind)
    ? createSearchSolver(kind, limits, maxValues)
    : createAnalysisSolver(kind, limits, maxValues);
}
