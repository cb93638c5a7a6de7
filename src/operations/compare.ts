import { z } from 'zod';
import { largeField, type Values } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import { isRecord, readList } from '../input/values.ts';
import type { SearchKind } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { acceptsOption, OPTION_NAMES } from '../search/algorithm-table.ts';
import { defineOperation, type Operation } from './operation.ts';
import { getResultSchema } from './result-schema.ts';
import { createSearchOptions, resolveAlgorithm, runSearch, searchFields } from './search-task.ts';
import {
  algorithmField,
  createOptionError,
  createOptionFields,
  getStrategyLimits,
  type OptionFields,
  readMaxNodes,
  readStrategy,
  type Strategy,
} from './strategy.ts';

const MAX_STRATEGY_COUNT = 12;

export type EntryFields<Heuristic extends string = string> = {
  algorithm: typeof algorithmField;
} & OptionFields<Heuristic>;

const computeHarmonicMean = (values: number[]): number =>
  Math.round(values.length / values.reduce((sum, value) => sum + 1 / value, 0));

/** Each search's equal share of `maxNodes`. */
function readNodeShare(puzzle: Puzzle, strategies: Strategy[], maxNodes: number | undefined, limits: Limits): number {
  const { length } = strategies;
  if (maxNodes !== undefined && maxNodes < length)
    throw new InputError('maxNodes', `maxNodes must be at least ${length}, one for each algorithm, not ${maxNodes}`);
  // Equal shares of nodes take unequal times, so the total is limited to the harmonic mean of the searches' limits.
  const nodeLimits = strategies.map((strategy) => getStrategyLimits(puzzle, strategy, limits));
  const total = {
    default: computeHarmonicMean(nodeLimits.map((limit) => limit.default)),
    ceiling: computeHarmonicMean(nodeLimits.map((limit) => limit.ceiling)),
  };
  return Math.max(1, Math.floor(readMaxNodes(maxNodes, total, limits) / length));
}

export function createCompareOperation(kind: SearchKind): Operation {
  const optionFields = createOptionFields(kind);
  const entryFields: EntryFields = { algorithm: algorithmField, ...optionFields };
  let entrySchema: z.ZodType<Values<EntryFields>> | undefined;

  /** An entry's own options take precedence. A top-level option applies to the entries that accept it. */
  function readStrategies(
    puzzle: Puzzle,
    list: unknown,
    shared: Values<OptionFields & typeof searchFields>,
  ): Strategy[] {
    const strategies = readList(list, 'algorithms', MAX_STRATEGY_COUNT).map((input, index) => {
      const prefix = `algorithms[${index}].`;
      entrySchema ??= createRequestSchema(entryFields, (values) => values);
      const entry = parseRequest(entrySchema, isRecord(input) ? input : { algorithm: input }, prefix);
      const algorithm = resolveAlgorithm(entry.algorithm, shared);
      const inherited = OPTION_NAMES.filter(
        (option) => acceptsOption(algorithm, option) && entry[option] === undefined,
      );
      const options = { ...entry, ...Object.fromEntries(inherited.map((option) => [option, shared[option]])) };
      return readStrategy(kind, puzzle, algorithm, options, prefix);
    });
    if (strategies.length === 0) throw new InputError('algorithms', 'algorithms must name at least one algorithm');
    // `auto` returns a whole solution whatever its share, so repeating it would multiply the work.
    if (strategies.filter(({ algorithm }) => algorithm === 'auto').length > 1)
      throw new InputError('algorithms', 'algorithms names auto more than once');
    for (const option of OPTION_NAMES)
      if (shared[option] !== undefined && !strategies.some(({ algorithm }) => acceptsOption(algorithm, option)))
        throw createOptionError(option, option, 'any of these algorithms');
    return strategies;
  }

  return defineOperation(kind.fields, {
    verb: 'compare',
    summary: 'Run several searches on one puzzle',
    description: 'Each gets an equal share of `maxNodes`, and its result is that of `solve` with that share.',
    fields: {
      algorithms: largeField(
        z
          .array(z.union([algorithmField, z.strictObject(entryFields)]))
          .min(1)
          .max(MAX_STRATEGY_COUNT)
          .describe(
            'Names, or objects with options of their own. A top-level option applies to the entries that accept it.',
          ),
      ),
      ...optionFields,
      ...searchFields,
    },
    example: { ...kind.example, algorithms: ['bfs', 'astar'] },
    hasRows: true,
    createResultSchema: () =>
      z.strictObject({ results: z.array(getResultSchema(kind)).describe('In the order of `algorithms`.') }),
    read: (values, limits) => {
      const puzzle = kind.read(values, limits);
      const strategies = readStrategies(puzzle, values.algorithms, values);
      const maxNodes = readNodeShare(puzzle, strategies, values.maxNodes, limits);
      const maxValues = limits.includedValues / strategies.length;
      return {
        puzzle,
        searches: strategies.map((strategy) => createSearchOptions(kind, strategy, maxNodes, values, maxValues)),
      };
    },
    run: ({ puzzle, searches }) => ({ results: searches.map((options) => runSearch(puzzle, options)) }),
  });
}
