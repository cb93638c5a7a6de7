import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import type { Kind } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import { WorkBudget } from '../model/work-budget.ts';
import { createEntryFields } from './batch.ts';
import { createEntrySolver, type EntryResult } from './batch-entry.ts';
import { createOverrideReader, makeOptional } from './batch-fields.ts';
import { SharedInput } from './batch-input.ts';

/** `remainingCount` is this entry and those after it, by which an index is built or not. */
export type SeparateSolver = (
  overrides: unknown,
  remainingCount: number,
  allowedNanos?: number,
) => EntryResult | undefined;

export function readSharedInput(kind: Kind, input: unknown, limits: Limits): SharedInput {
  const fields = createEntryFields(kind);
  const schema = createRequestSchema(makeOptional(fields), (values) => new SharedInput(kind, fields, values, limits));
  return parseRequest(schema, input);
}

/** Solves entries that share no budget. Without `allowedNanos`, each is limited by its `maxNodes` alone. */
export function createSeparateSolver(kind: Kind, shared: SharedInput, limits: Limits): SeparateSolver {
  const readOverrides = createOverrideReader(createEntryFields(kind));
  const solveEntry = createEntrySolver(kind, limits, limits.includedValues);
  return (overrides, remainingCount, allowedNanos = Infinity) => {
    const workBudget = new WorkBudget(limits.searchMillis * 1e6);
    const entry = shared.createEntry(readOverrides(overrides));
    return solveEntry(entry, { workBudget, remainingCount, getAllowedNanos: () => allowedNanos });
  };
}

/** Parses and preprocesses `input` once. The returned function solves one entry. */
export function prepareQueries(kind: Kind, input: unknown, limits: Limits): (overrides: unknown) => unknown {
  const shared = readSharedInput(kind, input, limits);
  shared.map?.preprocess(Infinity, new WorkBudget(limits.searchMillis * 1e6));
  const solveEntry = createSeparateSolver(kind, shared, limits);
  return (overrides) => solveEntry(overrides, 1)?.result;
}
