import { z } from 'zod';
import type { AnalysisKind, SearchKind } from '../model/kind.ts';
import { defineOperation, type Operation } from './operation.ts';
import { getResultSchema } from './result-schema.ts';
import { createSearchOptions, createSearchRun, resolveAlgorithm, runSearch, searchFields } from './search-task.ts';
import {
  algorithmField,
  createOptionFields,
  getStrategyLimits,
  type OptionFields,
  readMaxNodes,
  readStrategy,
} from './strategy.ts';

export const solveFields = {
  algorithm: algorithmField.default('auto').describe('`auto` is the best engine for this puzzle.'),
};

/** The fields of `solve` besides the kind's own. */
export function createSearchFields(kind: SearchKind): typeof solveFields & OptionFields & typeof searchFields {
  return { ...solveFields, ...createOptionFields(kind), ...searchFields };
}

export function createSolveOperation(kind: SearchKind): Operation {
  return defineOperation(kind.fields, {
    verb: 'solve',
    summary: 'Solve one puzzle',
    description: 'Runs one bounded search. `optimal`, `unsolvable` and `lowerBound` are stated only when proved.',
    fields: createSearchFields(kind),
    example: kind.example,
    createResultSchema: () => getResultSchema(kind),
    read: (values, limits) => {
      const puzzle = kind.read(values, limits);
      const strategy = readStrategy(kind, puzzle, resolveAlgorithm(values.algorithm, values), values);
      const maxNodes = readMaxNodes(values.maxNodes, getStrategyLimits(puzzle, strategy, limits), limits);
      return { puzzle, options: createSearchOptions(kind, strategy, maxNodes, values, limits.includedValues) };
    },
    run: ({ puzzle, options }) => runSearch(puzzle, options),
    createCacheableRun: ({ puzzle, options }) => createSearchRun(puzzle, options),
  });
}

export function createAnalysisOperation(kind: AnalysisKind): Operation {
  return defineOperation(kind.fields, {
    verb: 'solve',
    summary: 'Measure one board',
    description: 'The work is proportional to the cells, so there is no budget and no choice of algorithm.',
    fields: {},
    example: kind.example,
    createResultSchema: () => z.strictObject(kind.result),
    read: (values, limits) => kind.readAnalysis(values, limits),
    run: (analysis) => analysis.run(),
    createCacheableRun: ({ getCacheKey, run, nodeCount }) => ({
      getCacheKey,
      compute: () => ({ value: run(), nodeCount }),
      format: (value) => value as object,
    }),
  });
}
