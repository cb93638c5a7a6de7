import { z } from 'zod';
import { type Fields, largeField } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { readList } from '../input/values.ts';
import { isSearchKind, type Kind } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import { runScheduled } from '../model/scheduler.ts';
import { WorkBudget } from '../model/work-budget.ts';
import { ArenaOverflowError } from '../search/arena.ts';
import { LazyList } from '../util/lazy-list.ts';
import { formatInteger } from '../util/text.ts';
import { createEntrySolver } from './batch-entry.ts';
import { batchFields, createOverrideReader, type FieldValues, makeOptional } from './batch-fields.ts';
import { SharedInput } from './batch-input.ts';
import type { Operation } from './operation.ts';
import { getResultSchema } from './result-schema.ts';
import { createSearchFields } from './solve.ts';

/** The list items of a response, as a multiple of `includedValues`. */
const RESPONSE_ITEM_FACTOR = 3;
/** The characters of a `detail` that take the memory of one list item. */
const ITEM_CHARACTER_COUNT = 32;
/** The nominal time to throw and catch an error. */
const ERROR_NANOS = 40_000;
/** The nominal time to find that an entry's allowance is too small to start it. */
const DEFERRAL_NANOS = 2_000;

const NOT_STARTED = {
  status: 'out_of_budget',
  reason: "The batch's budget ran out before this entry started.",
} as const;
const NOT_SEARCHED = {
  ...NOT_STARTED,
  lowerBound: 0,
  algorithm: 'auto',
  stats: { expanded: 0, generated: 0, maxStored: 0 },
};

const invalidSchema = z
  .strictObject({ status: z.literal('invalid'), detail: z.string().describe('The cause.') })
  .meta({ id: 'InvalidEntry' });

/** The fields of `solve`, and `costOnly`. */
export const createEntryFields = (kind: Kind): Fields => ({
  ...kind.fields,
  ...(isSearchKind(kind) ? createSearchFields(kind) : undefined),
  ...batchFields,
});

function countItems(result: FieldValues): number {
  let itemCount = typeof result.detail === 'string' ? result.detail.length / ITEM_CHARACTER_COUNT : 0;
  for (const name in result) {
    const value = result[name];
    if (Array.isArray(value) || value instanceof LazyList) itemCount += value.length;
  }
  return itemCount;
}

/** A lazy list retains its puzzle, and the memory plan has no room for one map for each entry. */
function expandLists(result: FieldValues): void {
  for (const name in result) if (result[name] instanceof LazyList) result[name] = result[name].toArray();
}

export function formatInvalid(error: unknown): FieldValues {
  if (error instanceof InputError) return { status: 'invalid', detail: error.message };
  if (!(error instanceof ArenaOverflowError)) throw error;
  return { status: 'invalid', detail: "the puzzle is too large for a search's memory" };
}

const getCost = ({ cost }: FieldValues): number => (cost as number | undefined) ?? Infinity;

export interface BatchRequest {
  shared: SharedInput;
  entries: unknown[];
}

export function createBatchOperation(kind: Kind): Operation<Fields, BatchRequest> {
  const entryFields = createEntryFields(kind);
  const sharedFields = makeOptional(entryFields);
  const readOverrides = createOverrideReader(entryFields);
  const readRequests = isSearchKind(kind) ? kind.readRequests : undefined;
  const listRequests = isSearchKind(kind) ? kind.listRequests : undefined;
  const entryList = z.array(z.record(z.string(), z.unknown()));
  const requestsField = largeField(
    readRequests
      ? z
          .union([entryList, z.string()])
          .describe('Objects that override the other fields, or the text of a scenario file.')
      : entryList.describe(
          `Objects that override the other fields.${listRequests ? ' By default, one for each level of `board`.' : ''}`,
        ),
  );
  const notStarted = isSearchKind(kind) ? NOT_SEARCHED : NOT_STARTED;

  function runBatch({ shared, entries }: BatchRequest, limits: Limits): { results: FieldValues[] } {
    const workBudget = new WorkBudget(limits.searchMillis * 1e6);
    workBudget.spend(shared.parseNanos);
    const solveEntry = createEntrySolver(kind, limits, limits.includedValues / entries.length);
    const results = new Array<FieldValues>(entries.length).fill(notStarted);
    const maxItemCount = RESPONSE_ITEM_FACTOR * limits.includedValues;
    let itemCount = 0;

    runScheduled(entries.length, workBudget, (index, getAllowedNanos) => {
      const previous = results[index];
      let [result, isFinal, hasOwnMap] = [previous, true, false];
      try {
        const entry = shared.createEntry(readOverrides(entries[index]));
        const solved = solveEntry(entry, { workBudget, remainingCount: entries.length - index, getAllowedNanos });
        if (!solved) {
          workBudget.spend(DEFERRAL_NANOS);
          return false;
        }
        ({ result, isFinal } = solved);
        hasOwnMap = !entry.map;
      } catch (error) {
        result = formatInvalid(error);
        workBudget.spend(ERROR_NANOS);
      }
      if (getCost(result) > getCost(previous)) return isFinal;
      itemCount += countItems(result) - (previous === notStarted ? 0 : countItems(previous));
      if (itemCount > maxItemCount)
        throw new InputError(
          'costOnly',
          `the results exceed the ${limits.name} plan's limit of ${formatInteger(maxItemCount)} list items; set costOnly, or send fewer requests`,
        );
      if (hasOwnMap) expandLists(result);
      results[index] = result;
      return isFinal;
    });
    return { results };
  }

  function createResultSchema(): z.ZodType {
    const schemas = isSearchKind(kind)
      ? [getResultSchema(kind)]
      : [z.strictObject(kind.result), z.strictObject({ status: z.literal('out_of_budget'), reason: z.string() })];
    return z.strictObject({
      results: z.array(z.union([...schemas, invalidSchema])).describe('In the order of `requests`.'),
    });
  }

  return {
    verb: 'batch',
    summary: 'Solve many puzzles',
    description: 'Each entry of `requests` overrides the top-level fields. All entries share one budget.',
    fields: {
      ...sharedFields,
      requests: listRequests ? requestsField.optional() : requestsField,
    },
    example: { ...kind.example, requests: [{}, { costOnly: true }] },
    isPostOnly: true,
    hasRows: true,
    createResultSchema,
    read(values, limits): BatchRequest {
      const { requests } = values;
      const shared = new SharedInput(kind, entryFields, values, limits);
      if (listRequests && requests === undefined) {
        if (!shared.map) throw new InputError('board', 'board or requests is required');
        return { shared, entries: listRequests(shared.map, values) };
      }
      const isFileText = readRequests && typeof requests === 'string' && !/^\s*\[/.test(requests);
      const entries = isFileText
        ? readRequests(requests, shared.map?.shape, limits)
        : readList(requests, 'requests', limits.listEntries);
      return { shared, entries };
    },
    run: runBatch,
  };
}
