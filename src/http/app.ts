import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { SPEC_JSON, SPEC_YAML } from '../../generated/spec.ts';
import { type Kind, listOperations } from '../core/internal.ts';
import { KINDS } from '../core/kinds.ts';
import { listJudgeProblems } from '../core/overview.ts';
import { type LimitOverrides, overrideLimits } from '../core/read-limits.ts';
import { createSolverWithLimits, getKind, PLAN_SOLVERS, type Solver } from '../core/solver.ts';
import type { KindName } from '../core/types.ts';
import { formatList } from '../util/text.ts';
import type { Env } from './bindings.ts';
import { createBodyCleanup } from './body.ts';
import { createProblemResponse, handleError } from './errors.ts';
import { limitRate } from './rate-limit.ts';
import { createRoutes, type Route, type Spec } from './routes.ts';

export interface AppOptions {
  /** Answers every request. The default has the limits of the plan that the `PLAN` binding names. */
  solver?: Solver;
  /** Replaces some of that solver's limits. */
  limits?: LimitOverrides;
  /** The kinds to serve, with their contest problems. The default is all. */
  kinds?: readonly KindName[];
  /** Options of Hono's `cors` middleware, or false for none. The default allows every origin. */
  cors?: boolean | Parameters<typeof cors>[0];
}

const CORS_DEFAULTS = {
  origin: '*',
  exposeHeaders: ['Cache-Status', 'ETag', 'Location', 'Retry-After'],
  maxAge: 86_400,
};

function createSolverSelector({ solver, limits }: AppOptions): (c: Context<Env>) => Solver {
  const [free, paid] = [solver ?? PLAN_SOLVERS.free, solver ?? PLAN_SOLVERS.paid].map((base) =>
    limits ? createSolverWithLimits(overrideLimits(base.limits, limits)) : base,
  );
  return (c) => (c.env?.PLAN === 'paid' ? paid : free);
}

/** The spec with only these routes. JSON is also YAML, so no serializer is needed at run time. */
function filterSpec(routes: Route[]): Spec {
  const spec = JSON.parse(SPEC_JSON);
  spec.paths = Object.fromEntries(routes.map(({ path }) => [path, spec.paths[path]]));
  spec.tags = spec.tags.filter(({ name }: { name: string }) => routes.some(({ tag }) => tag === name));
  const json = JSON.stringify(spec);
  return { json, yaml: json };
}

/** Routes, not `notFound`, so that they also answer when the app is mounted in another. */
function addNotFoundRoutes(app: Hono<Env>, kinds: readonly Kind[]): void {
  const addRoute = (path: string, detail: string): void =>
    void app.all(path, (c) => createProblemResponse(c, 404, detail));
  for (const kind of kinds) {
    const verbs = listOperations(kind).map(({ verb }) => verb);
    addRoute(`/v1/${kind.name}/*`, `No such route. The verbs of ${kind.name} are: ${verbs.join(', ')}.`);
  }
  const ids = listJudgeProblems(kinds).map(({ id }) => id);
  if (ids.length > 0) addRoute('/v1/judge/*', `No such problem. The numbers are ${formatList(ids, 'and')}.`);
  const names = formatList(kinds.map(({ name }) => name));
  addRoute('*', `No such route. Try /v1/{kind}/solve, where the kind is ${names}; GET /v1 lists them all.`);
}

export function createApp(options: AppOptions = {}): Hono<Env> {
  const kinds = options.kinds ? [...new Set(options.kinds)].map(getKind) : KINDS;
  const routes = createRoutes(kinds);
  const getSolver = createSolverSelector(options);
  const getSpec = (): Spec => (options.kinds ? filterSpec(routes) : { json: SPEC_JSON, yaml: SPEC_YAML });
  const addEtag = etag({ retainedHeaders: [...RETAINED_304_HEADERS, 'access-control-allow-origin'] });
  const cleanUpBody = createBodyCleanup((c) => getSolver(c).limits);
  const app = new Hono<Env>();

  app.onError(handleError);
  if (options.cors !== false) app.use(cors({ ...CORS_DEFAULTS, ...(options.cors !== true && options.cors) }));
  app.use(
    methodNotAllowed({
      app,
      onMethodNotAllowed(c, methods): Response {
        c.header('Allow', methods.join(', '));
        return createProblemResponse(c, 405, `This route takes ${formatList(methods)}.`);
      },
    }),
  );
  for (const { method, path: template, isRateLimited, needsToken, handle } of routes) {
    const path = template.replace(/\{(\w+)\}/g, ':$1');
    if (method === 'post') app.on(method, path, cleanUpBody);
    else if (!needsToken) app.on(method, path, addEtag);
    if (isRateLimited) app.on(method, path, limitRate);
    app.on(method, path, (c) => handle(c, { solver: getSolver(c), getSpec }));
  }
  addNotFoundRoutes(app, kinds);
  return app;
}
