// The route table. The app and the spec are both derived from it.
import type { Context } from 'hono';
import { z } from 'zod';
import { type JudgeProblem, type Kind, listOperations, type Operation } from '../core/internal.ts';
import { createOverview, listJudgeProblems, overviewSchema } from '../core/overview.ts';
import type { Solver, Task } from '../core/solver.ts';
import type { Fields } from '../input/fields.ts';
import { isRecord } from '../input/values.ts';
import { capitalize } from '../util/capitalize.ts';
import type { Env } from './bindings.ts';
import { isNoStore, runCached } from './cache.ts';
import { acceptsCsv, createCsvResponse } from './csv.ts';
import { createJobRoutes } from './job-routes.ts';
import { createJsonResponse } from './json.ts';
import { limitWork } from './rate-limit.ts';
import { readBodyFields, readJudgeText, readQueryFields } from './request.ts';

export interface Spec {
  json: string;
  yaml: string;
}

/** What a handler uses besides its request. */
export interface Service {
  solver: Solver;
  getSpec(): Spec;
}

export interface Route {
  method: 'get' | 'post' | 'delete';
  /** As in OpenAPI, with a parameter in braces. */
  path: string;
  operationId: string;
  tag: string;
  summary: string;
  description: string;
  isRateLimited: boolean;
  /** It needs the JOBS_TOKEN secret, and its responses are never cached. */
  needsToken?: boolean;
  /** Fields in the query of a GET or the body of a POST, or else a body of text. */
  request?:
    | { type: 'fields'; name: string; fields: Fields; example: Record<string, unknown> }
    | { type: 'text'; example: string };
  response: { mediaType: string; createSchema(): z.ZodType; hasCsv?: boolean; status?: number };
  handle(c: Context<Env>, service: Service): Response | Promise<Response>;
}

const JSON_TYPE = 'application/json';
const SVG_TYPE = 'image/svg+xml';
const SVG_HEADERS = {
  'Content-Type': SVG_TYPE,
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
};
const CACHE_POLICIES = {
  proved: 'public, max-age=86400',
  /** Another release or plan may improve the result, so a browser revalidates it by its ETag. */
  unproved: 'public, no-cache',
  document: 'public, max-age=300',
  none: 'no-store',
};

type CachePolicy = keyof typeof CACHE_POLICIES;

function setCacheControl(c: Context, policy: CachePolicy): void {
  c.header('Cache-Control', CACHE_POLICIES[isNoStore(c) ? 'none' : policy]);
}

const isProved = (result: unknown): boolean =>
  isRecord(result) && (result.status === 'unsolvable' || (result.status === 'solved' && result.optimal === true));

function createOperationRoutes(kind: Kind, operation: Operation): Route[] {
  const { verb, summary, description, fields, example, createResultSchema, isPostOnly, hasRows } = operation;
  const name = capitalize(kind.name) + capitalize(verb.replace('.svg', ''));
  const methods: Route['method'][] = isPostOnly ? ['post'] : createResultSchema ? ['get', 'post'] : ['get'];
  let resultSchema: z.ZodType | undefined;

  function getResultSchema(): z.ZodType {
    if (!createResultSchema) return z.string();
    resultSchema ??= createResultSchema();
    if (!resultSchema.meta()?.id) resultSchema = resultSchema.meta({ id: `${name}Result` });
    return resultSchema;
  }

  /** A function of its own, so that the parsed body is not retained while the handler awaits the cache. */
  async function readTask(c: Context<Env>, solver: Solver): Promise<Task> {
    const input = c.req.method === 'POST' ? await readBodyFields(c, fields, solver.limits) : readQueryFields(c, fields);
    return solver.createTask(kind.name, verb, input);
  }

  return methods.map((method) => ({
    method,
    path: `/v1/${kind.name}/${verb}`,
    operationId: method + name,
    tag: kind.name,
    summary,
    description,
    isRateLimited: true,
    request: { type: 'fields', name: `${name}Request`, fields, example },
    response: { mediaType: createResultSchema ? JSON_TYPE : SVG_TYPE, createSchema: getResultSchema, hasCsv: hasRows },
    async handle(c, { solver }): Promise<Response> {
      const task = await readTask(c, solver);
      const run = task.createCacheableRun();
      const result = run ? await runCached(c, kind.name, run) : await limitWork(c, task.run);
      if (task.isRandom) setCacheControl(c, 'none');
      else if (method === 'get') setCacheControl(c, verb === 'solve' && isProved(result) ? 'proved' : 'unproved');
      if (hasRows) c.header('Vary', 'Accept', { append: true });
      if (hasRows && acceptsCsv(c)) return createCsvResponse(c, result);
      return createResultSchema
        ? createJsonResponse(c, result, solver.limits)
        : c.body(result as string, 200, SVG_HEADERS);
    },
  }));
}

function createJudgeRoute({ id, title, example }: JudgeProblem): Route {
  return {
    method: 'post',
    path: `/v1/judge/${id}`,
    operationId: `judge${id}`,
    tag: 'judge',
    summary: title,
    description: `POJ problem ${id}: judge text in, as the body or as one uploaded file, and judge text out. A case that is malformed or runs out of budget gets a 422 naming it.`,
    isRateLimited: true,
    request: { type: 'text', example },
    response: { mediaType: 'text/plain', createSchema: z.string },
    async handle(c, { solver }): Promise<Response> {
      const text = await readJudgeText(c, solver.limits);
      return c.text(await limitWork(c, () => solver.judge(id, text)));
    },
  };
}

function createDocumentRoute(
  route: Pick<Route, 'path' | 'operationId' | 'summary' | 'response'>,
  cachePolicy: CachePolicy,
  getBody: (service: Service) => string,
): Route {
  const { mediaType } = route.response;
  return {
    ...route,
    method: 'get',
    tag: 'service',
    description: `${route.summary}. It takes no fields and is never rate limited.`,
    isRateLimited: false,
    handle(c, service): Response {
      setCacheControl(c, cachePolicy);
      return c.body(getBody(service), 200, {
        'Content-Type': mediaType === JSON_TYPE ? mediaType : `${mediaType}; charset=utf-8`,
      });
    },
  };
}

export function createRoutes(kinds: readonly Kind[]): Route[] {
  const createJson = (createSchema: () => z.ZodType): Route['response'] => ({ mediaType: JSON_TYPE, createSchema });
  return [
    ...kinds.flatMap((kind) => listOperations(kind).flatMap((operation) => createOperationRoutes(kind, operation))),
    ...listJudgeProblems(kinds).map(createJudgeRoute),
    ...createJobRoutes(kinds),
    createDocumentRoute(
      {
        path: '/v1',
        operationId: 'getOverview',
        summary: "The kinds, the algorithms and this deployment's limits",
        response: createJson(() => overviewSchema),
      },
      'document',
      ({ solver }) => JSON.stringify(createOverview(kinds, solver.limits)),
    ),
    createDocumentRoute(
      {
        path: '/healthz',
        operationId: 'getHealth',
        summary: 'Whether the service is up',
        response: createJson(() => z.strictObject({ status: z.literal('ok') })),
      },
      'none',
      () => JSON.stringify({ status: 'ok' }),
    ),
    createDocumentRoute(
      {
        path: '/openapi.json',
        operationId: 'getSpecJson',
        summary: 'This document as JSON',
        response: createJson(() => z.record(z.string(), z.unknown())),
      },
      'document',
      ({ getSpec }) => getSpec().json,
    ),
    createDocumentRoute(
      {
        path: '/openapi.yaml',
        operationId: 'getSpecYaml',
        summary: 'This document as YAML',
        response: { mediaType: 'application/yaml', createSchema: z.string },
      },
      'document',
      ({ getSpec }) => getSpec().yaml,
    ),
  ];
}
