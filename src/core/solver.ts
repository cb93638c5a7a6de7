import type { z } from 'zod';
import { InputError } from '../input/input-error.ts';
import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import { runJudge } from '../judge/judge.ts';
import { JUDGE_PROBLEMS } from '../judge/problem-list.ts';
import type { Kind } from '../model/kind.ts';
import { type Limits, PLAN_LIMITS } from '../model/limits.ts';
import { listOperations } from '../operations/list-operations.ts';
import type { CacheableRun, Operation } from '../operations/operation.ts';
import { prepareQueries } from '../operations/prepare.ts';
import type { VerifyResult } from '../operations/verify.ts';
import { ARENA_BYTES, ArenaOverflowError } from '../search/arena.ts';
import { LazyList } from '../util/lazy-list.ts';
import { formatInteger, formatList, formatValue } from '../util/text.ts';
import { KINDS } from './kinds.ts';
import type {
  BatchFields,
  BatchResult,
  CompareFields,
  CompareResult,
  DistanceFields,
  DistanceKindName,
  DistanceResult,
  EntryResult,
  GenerateFields,
  GenerateResult,
  GeneratorKindName,
  HintFields,
  HintResult,
  ImageFields,
  ImageKindName,
  KindName,
  Prepared,
  PrepareFields,
  SearchKindName,
  SolveFields,
  SolveResult,
  TreeFields,
  VerifyFields,
} from './types.ts';

/** A validated request that has not run yet. A long list in its result is a `LazyList`. */
export interface Task {
  /** Whether the same request may get another result next time. */
  readonly isRandom: boolean;
  run(): unknown;
  /** The same work as `run`, if its result is worth caching. */
  createCacheableRun(): CacheableRun<unknown> | undefined;
}

/** Each method is synchronous, returns the same data as the HTTP route, and throws `InputError` for bad input. */
export interface Solver {
  readonly limits: Limits;
  solve<K extends KindName>(kind: K, fields: SolveFields<K>): SolveResult<K>;
  compare<K extends SearchKindName>(kind: K, fields: CompareFields<K>): CompareResult<K>;
  batch<K extends KindName>(kind: K, fields: BatchFields<K>): BatchResult<K>;
  /** Parses and preprocesses `fields` once, for many calls of `solve`. */
  prepare<K extends KindName>(kind: K, fields: PrepareFields<K>): Prepared<K>;
  verify<K extends SearchKindName>(kind: K, fields: VerifyFields<K>): VerifyResult;
  hint<K extends SearchKindName>(kind: K, fields: HintFields<K>): HintResult<K>;
  distances<K extends DistanceKindName>(kind: K, fields: DistanceFields<K>): DistanceResult<K>;
  generate<K extends GeneratorKindName>(kind: K, fields?: GenerateFields<K>): GenerateResult<K>;
  renderSvg<K extends ImageKindName>(kind: K, fields: ImageFields<K>): string;
  /** The search tree of a named search, as SVG. */
  renderTreeSvg<K extends SearchKindName>(kind: K, fields: TreeFields<K>): string;
  /** Contest input in, contest output out. */
  judge(id: string | number, text: string): string;
  /** @internal For the HTTP layer, which caches and streams results. */
  createTask(kind: string, verb: string, fields: unknown): Task;
}

function findByKey<T>(items: readonly T[], getKey: (item: T) => string, path: string, key: unknown): T {
  const item = items.find((candidate) => getKey(candidate) === key);
  if (item) return item;
  throw new InputError(path, `${path} must be ${formatList(items.map(getKey))}, not ${formatValue(key)}`);
}

export const getKind = (name: string): Kind => findByKey<Kind>(KINDS, (kind) => kind.name, 'kind', name);

export const getOperation = (kind: string, verb: string): Operation =>
  findByKey(listOperations(getKind(kind)), (operation) => operation.verb, 'verb', verb);

/** A result as `JSON.parse` would give it: no lazy list, and no field that is undefined. */
function toPlainData(result: unknown): unknown {
  if (typeof result !== 'object') return result;
  const plain: Record<string, unknown> = {};
  for (const name in result) {
    const value: unknown = result[name as keyof typeof result];
    if (value instanceof LazyList) plain[name] = value.toArray();
    else if (name === 'results') plain[name] = (value as unknown[]).map(toPlainData);
    else if (name === 'closest' && value) plain[name] = toPlainData(value);
    else if (value !== undefined) plain[name] = value;
  }
  return plain;
}

/** Raised limits can admit a puzzle whose tables alone exceed the arena. */
export function refuseOverflow<T>(callback: () => T): T {
  try {
    return callback();
  } catch (error) {
    if (!(error instanceof ArenaOverflowError)) throw error;
    throw new InputError('', `the puzzle is too large for a search's memory of ${formatInteger(ARENA_BYTES)} bytes`);
  }
}

export function createSolverWithLimits(limits: Limits): Solver {
  const schemas = new Map<Operation, z.ZodType>();

  function createTask(kind: string, verb: string, fields: unknown): Task {
    const operation = getOperation(kind, verb);
    const schema =
      schemas.get(operation) ?? createRequestSchema(operation.fields, (values) => operation.read(values, limits));
    schemas.set(operation, schema);
    const request = refuseOverflow(() => parseRequest(schema, fields));
    return {
      isRandom: operation.isRandom?.(request) ?? false,
      run: () => refuseOverflow(() => operation.run(request, limits)),
      createCacheableRun(): CacheableRun<unknown> | undefined {
        const run = operation.createCacheableRun?.(request, limits);
        return run && { ...run, compute: () => refuseOverflow(run.compute) };
      },
    };
  }

  /** The schemas check at run time what the method's signature states. */
  const createMethod =
    (verb: string) =>
    <Result>(kind: string, fields: unknown = {}): Result =>
      toPlainData(createTask(kind, verb, fields).run()) as Result;

  return {
    limits: Object.freeze(limits),
    solve: createMethod('solve'),
    compare: createMethod('compare'),
    batch: createMethod('batch'),
    prepare<K extends KindName>(kind: K, fields: PrepareFields<K>): Prepared<K> {
      const solveQuery = refuseOverflow(() => prepareQueries(getKind(kind), fields, limits));
      return {
        solve: (overrides: unknown = {}) => toPlainData(refuseOverflow(() => solveQuery(overrides))) as EntryResult<K>,
      };
    },
    verify: createMethod('verify'),
    hint: createMethod('hint'),
    distances: createMethod('distances'),
    generate: createMethod('generate'),
    renderSvg: createMethod('image.svg'),
    renderTreeSvg: createMethod('tree.svg'),
    judge(id, text): string {
      const problem = findByKey(JUDGE_PROBLEMS, (candidate) => candidate.id, 'id', `${id}`);
      if (typeof text !== 'string') throw new InputError('text', `text must be a string, not ${formatValue(text)}`);
      return refuseOverflow(() => runJudge(problem, text.replace(/^\uFEFF/, ''), limits));
    },
    createTask,
  };
}

/** A solver for each plan's own limits. The Worker warms up the one that its requests use. */
export const PLAN_SOLVERS: Record<Limits['name'], Solver> = {
  free: createSolverWithLimits(PLAN_LIMITS.free),
  paid: createSolverWithLimits(PLAN_LIMITS.paid),
};
