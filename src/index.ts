// The entry point `frontier-solver` in a Worker.
import { env } from 'cloudflare:workers';
import { PLAN_SOLVERS } from './core/solver.ts';
import { warmUp } from './core/warm-up.ts';
import type { Bindings } from './http/bindings.ts';
import app from './http/index.ts';

// Hono builds its router on the first match, which would otherwise be charged to the first request.
app.router.match('GET', '/healthz');
if ((env as Bindings).PLAN !== 'paid') warmUp(PLAN_SOLVERS.free);

export { type AppOptions, type Bindings, createApp, default } from './http/index.ts';
export { JobWorkflow, ShardWorkflow } from './jobs/index.ts';
