import type { z } from 'zod';
import type { Fields, Values } from '../input/fields.ts';
import type { Example } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import type { CacheKey } from '../model/puzzle.ts';

/** A run, divided at the point where a cache may replace the expensive part. */
export interface CacheableRun<Result, Value = unknown> {
  getCacheKey(): CacheKey;
  /** `value` survives JSON. `nodeCount` is the work that it took. */
  compute(): { value: Value; nodeCount: number };
  format(value: Value): Result;
}

/** One verb on one kind. The library's methods, the routes and the spec are all derived from these. */
export interface Operation<F extends Fields = Fields, Request = unknown, Result = unknown> {
  readonly verb: string;
  readonly summary: string;
  readonly description: string;
  readonly fields: F;
  readonly example: Example;
  /** Its input is too large for a URL. */
  readonly isPostOnly?: boolean;
  /** Start-up does not run it. */
  readonly skipsWarmUp?: boolean;
  /** Its result is `{ results }`, which may be written as CSV. */
  readonly hasRows?: boolean;
  /** The schema of the JSON result. Without one, the result is an SVG document. */
  createResultSchema?(): z.ZodType;
  /** The last step of the request's schema: it runs the kind's reader, and checks the fields against each other. */
  read(values: Values<F>, limits: Limits): Request;
  run(request: Request, limits: Limits): Result;
  /** The same work as `run`, for an operation whose results are worth caching. */
  createCacheableRun?(request: Request, limits: Limits): CacheableRun<Result>;
  /** Whether the same request may get another result next time. */
  isRandom?(request: Request): boolean;
}

/** Adds the kind's fields to those of `definition`, which is typed by its own fields alone. */
export function defineOperation<F extends Fields, Request, Result>(
  kindFields: Fields,
  definition: Operation<F, Request, Result>,
): Operation<Fields, Request, Result> {
  return { ...definition, fields: { ...kindFields, ...definition.fields } };
}
