import { z } from 'zod';
import { formatNumber } from '../model/diagram.ts';
import type { SearchKind } from '../model/kind.ts';
import { getMaxDrawnNodes } from '../model/limits.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { computeCost } from '../model/solution.ts';
import { runMeteredSearch } from '../model/work-meter.ts';
import { ALGORITHM_NAMES, ALGORITHMS } from '../search/algorithm-table.ts';
import { NodeCounter } from '../search/node-counter.ts';
import type { Outcome } from '../search/outcome.ts';
import { TreeRecorder } from '../search/tree-recorder.ts';
import { formatCount, formatInteger } from '../util/text.ts';
import { runNamedSearch } from './named-search.ts';
import { defineOperation, type Operation } from './operation.ts';
import { getUnsolvableCaption } from './render-svg.ts';
import { renderTree } from './render-tree.ts';
import {
  createOptionFields,
  getNodeNanos,
  getStrategyLimits,
  maxNodesField,
  readMaxNodes,
  readStrategy,
} from './strategy.ts';

/** `iddfs` and `idastar` record every pass, at several times the cost of an untraced node. */
const BUDGET_DIVISOR = 8;
/** The values of a drawn node besides its position. */
const NODE_VALUE_COUNT = 16;

export const treeFields = {
  algorithm: z.enum(ALGORITHM_NAMES).default('astar').describe('A named search.'),
  maxNodes: maxNodesField.describe(
    'The work allowed, in generated nodes. The ceiling is an eighth of that of `solve`.',
  ),
};

function describeOutcome(puzzle: Puzzle, outcome: Outcome): string {
  if (outcome.status === 'solved')
    return `Solved in ${formatCount(outcome.actions.length, 'move')}, cost ${formatNumber(computeCost(puzzle, outcome.actions))}`;
  if (outcome.status === 'unsolvable') return getUnsolvableCaption(puzzle);
  return outcome.status === 'cutoff' ? 'No solution within depthLimit' : 'Out of budget';
}

export function createTreeOperation(kind: SearchKind): Operation {
  return defineOperation(kind.fields, {
    verb: 'tree.svg',
    summary: 'Draw the search tree',
    description: 'The first nodes of a named search, with expansion order, g, h, f and the solution path.',
    fields: { ...treeFields, ...createOptionFields(kind) },
    example: kind.example,
    // All kinds share the code, so one warms it up.
    skipsWarmUp: kind.warmUpRequests?.['tree.svg'] === undefined,
    read: (values, limits) => {
      const puzzle = kind.read(values, limits);
      const strategy = readStrategy(kind, puzzle, values.algorithm, values);
      const solveLimits = getStrategyLimits(puzzle, strategy, limits);
      const nodeLimits = {
        default: Math.ceil(solveLimits.default / BUDGET_DIVISOR),
        ceiling: Math.ceil(solveLimits.ceiling / BUDGET_DIVISOR),
      };
      const { title } = ALGORITHMS[values.algorithm];
      return { puzzle, strategy, title, maxNodes: readMaxNodes(values.maxNodes, nodeLimits, limits) };
    },
    run({ puzzle, strategy, title, maxNodes }, limits): string {
      const { problem } = puzzle.macroRules ?? puzzle;
      // A recorded node holds a whole state, which is large on some boards.
      const maxStoredCount = Math.ceil(limits.includedValues / (NODE_VALUE_COUNT + problem.start.length));
      const maxNodeCount = Math.min(getMaxDrawnNodes(limits), maxStoredCount);
      const budget = { maxNodes, nodeNanos: BUDGET_DIVISOR * getNodeNanos(puzzle, strategy), isAuto: false };
      const { result, counter, recorder } = runMeteredSearch(budget, (nodeLimit) => {
        const recorder = new TreeRecorder(problem, maxNodeCount);
        const counter = new NodeCounter(nodeLimit, recorder);
        return { result: runNamedSearch(puzzle, strategy, counter), counter, recorder };
      });
      const { outcome } = result;
      const { nodes, bound, isTruncated } = recorder;
      const captions = [
        `${title}: ${formatInteger(counter.expanded)} expanded, ${formatInteger(counter.generated)} generated`,
        describeOutcome(puzzle, outcome),
      ];
      if (bound !== undefined) captions.push(`The last pass, with bound ${formatNumber(bound)}`);
      if (isTruncated) captions.push(`Only the first ${formatCount(nodes.length, 'node')} are drawn`);
      if (nodes.length > 0) captions.push('Badge: expansion order. Dashed: pruned');
      const solutionNodes =
        outcome.status === 'solved'
          ? recorder.findSolutionNodes(result.macroActions ?? outcome.actions)
          : new Set<number>();
      return renderTree(puzzle, nodes, solutionNodes, captions);
    },
  });
}
