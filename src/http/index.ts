// The entry point `frontier-solver` outside a Worker.
import type { Hono } from 'hono';
import { createApp } from './app.ts';
import type { Env } from './bindings.ts';

export { type AppOptions, createApp } from './app.ts';
export type { Bindings } from './bindings.ts';

const app: Hono<Env> = createApp();
export default app;
