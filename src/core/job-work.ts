// The work of a job, as entries that are independent of one another. It has no I/O.
import { InputError } from '../input/input-error.ts';
import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import { readInteger } from '../input/values.ts';
import type { Limits } from '../model/limits.ts';
import { measureWork, recordWork } from '../model/work-meter.ts';
import { type BatchRequest, formatInvalid } from '../operations/batch.ts';
import { type GenerateResult, MAX_SEED_LENGTH, readSeed } from '../operations/generate.ts';
import { createSeparateSolver, readSharedInput } from '../operations/prepare.ts';
import { ArenaOverflowError } from '../search/arena.ts';
import { formatInteger } from '../util/text.ts';
import type { Row } from './serialize.ts';
import { createSolverWithLimits, getKind, getOperation, refuseOverflow } from './solver.ts';

export const MAX_JOB_ENTRIES = 100_000;
/** Leaves room for the index that each level's seed ends in. */
const MAX_JOB_SEED_LENGTH = MAX_SEED_LENGTH - 10;
const SAMPLE_COUNT = 4;
/** A sampled entry that needs more than this is assumed to use its whole budget. */
const SAMPLE_NANOS = 250e6;
/** Charged for each entry, so that entries that fail at once still end a step. */
const ENTRY_NANOS = 10_000;

export interface JobRequest {
  kind: string;
  verb: 'batch' | 'generate';
  fields: Row;
  limits: Limits;
}

export interface JobPlan {
  /** The fields that all entries share. */
  fields: Row;
  /** Of a batch. */
  entries?: unknown[];
  totalCount: number;
}

/** Solves `entry` of a batch, or generates the level at `index`, which may give nothing. */
export type EntryRunner = (index: number, entry?: unknown, remainingCount?: number) => Row | undefined;

/** Refuses a job if every sample, times `totalCount`, is over `maxNanos`. Most jobs need only the first sample. */
function checkTotalWork(
  totalCount: number,
  maxNanos: number,
  measureSample: (index: number) => number,
  path: string,
): void {
  let minNanos = Infinity;
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    minNanos = Math.min(minNanos, measureSample(Math.floor(((sample + 0.5) * totalCount) / SAMPLE_COUNT)));
    if (minNanos * totalCount <= maxNanos) return;
  }
  const formatHours = (nanos: number): string => formatInteger(Math.ceil(nanos / 3600e9));
  throw new InputError(
    path,
    `${formatInteger(totalCount)} entries like these may take ${formatHours(minNanos * totalCount)} hours of nominal time, and a job's limit is ${formatHours(maxNanos)}; send at most ${formatInteger(Math.floor(maxNanos / minNanos))}, or make each cheaper`,
  );
}

function planBatch({ kind, fields, limits }: JobRequest, maxNanos: number): JobPlan {
  const operation = getOperation(kind, 'batch');
  const schema = createRequestSchema(operation.fields, (values) => operation.read(values, limits) as BatchRequest);
  const { shared, entries } = refuseOverflow(() => parseRequest(schema, fields));
  if (entries.length > MAX_JOB_ENTRIES)
    throw new InputError(
      'requests',
      `requests has ${formatInteger(entries.length)} entries; a job's limit is ${formatInteger(MAX_JOB_ENTRIES)}`,
    );
  const solveEntry = createSeparateSolver(getKind(kind), shared, limits);
  function measureSample(index: number): number {
    try {
      const { value, nanos } = measureWork(() => solveEntry(entries[index], 1, SAMPLE_NANOS));
      return value?.isFinal ? nanos : (value?.maxNanos ?? limits.searchMillis * 1e6);
    } catch {
      // The entry's own result will report the error.
      return 0;
    }
  }
  if (entries.length * limits.searchMillis * 1e6 > maxNanos)
    checkTotalWork(entries.length, maxNanos, measureSample, 'requests');
  const { requests: _, ...sharedFields } = fields;
  return { fields: sharedFields, entries, totalCount: entries.length };
}

/** The returned function gives the level of one seed, or the error of a request for it. */
function createLevelGenerator({ kind, fields, limits }: JobRequest): (index: number) => Row | InputError {
  const solver = createSolverWithLimits(limits);
  return (index) => {
    const seed = `${fields.seed} ${index}`;
    try {
      const { puzzles } = solver.createTask(kind, 'generate', { ...fields, seed }).run() as GenerateResult;
      return { board: puzzles[0].board, distance: puzzles[0].distance, seed };
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
}

function planLevels(request: JobRequest, maxNanos: number, defaultSeed: string): JobPlan {
  const { count, seed, ...rules } = request.fields;
  const totalCount = readInteger(count ?? 1, 'count', 1, MAX_JOB_ENTRIES);
  const fields = { ...rules, seed: readSeed(seed ?? defaultSeed) };
  if (`${fields.seed}`.length > MAX_JOB_SEED_LENGTH)
    throw new InputError('seed', `seed of a job must have at most ${MAX_JOB_SEED_LENGTH} characters`);
  const generateLevel = createLevelGenerator({ ...request, fields });
  // One seed may find no level where others do, so a few cheap failures are tolerated.
  function measureSample(firstIndex: number): number {
    for (let [tryCount, totalNanos] = [1, 0]; ; tryCount++) {
      const { value, nanos } = measureWork(() => generateLevel(firstIndex + tryCount));
      totalNanos += nanos;
      if (!(value instanceof InputError)) return totalNanos;
      if (tryCount === SAMPLE_COUNT || totalNanos > SAMPLE_NANOS) throw value;
    }
  }
  checkTotalWork(totalCount, maxNanos, measureSample, 'count');
  return { fields, totalCount };
}

/** Validates a job of at most `maxNanos` of nominal time. */
export function planJob(request: JobRequest, maxNanos: number, defaultSeed: string): JobPlan {
  return request.verb === 'batch' ? planBatch(request, maxNanos) : planLevels(request, maxNanos, defaultSeed);
}

/** `request.fields` are those of a plan. */
export function createEntryRunner(request: JobRequest): EntryRunner {
  if (request.verb === 'generate') {
    const generateLevel = createLevelGenerator(request);
    return (index) => {
      recordWork(ENTRY_NANOS);
      const level = generateLevel(index);
      return level instanceof InputError ? undefined : level;
    };
  }
  const kind = getKind(request.kind);
  const solveEntry = createSeparateSolver(kind, readSharedInput(kind, request.fields, request.limits), request.limits);
  return (_, entry, remainingCount = 1) => {
    recordWork(ENTRY_NANOS);
    try {
      return solveEntry(entry, remainingCount)?.result;
    } catch (error) {
      if (error instanceof InputError || error instanceof ArenaOverflowError) return formatInvalid(error);
      // A retry would fail in the same way, and stop the other entries.
      console.error(error);
      return { status: 'invalid', detail: 'the solver failed on this entry; this is a bug' };
    }
  };
}
