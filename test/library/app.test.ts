import { readFileSync } from 'node:fs';
import { Hono } from 'hono';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { createSolver, InputError } from '../../src/core/index.ts';
import defaultApp, { createApp } from '../../src/http/index.ts';

const SOLVE_PATH = '/v1/tiles/solve?board=1203';
const getJson = async (app, path, env?) => (await app.request(path, {}, env)).json();

test('the PLAN binding selects the limits, and the default is free', async () => {
  expect((await getJson(defaultApp, SOLVE_PATH)).cost).toBe(1);
  expect((await getJson(defaultApp, '/v1')).plan).toBe('free');
  expect((await getJson(defaultApp, '/v1', { PLAN: 'paid' })).plan).toBe('paid');
});

test('solver takes precedence over PLAN', async () => {
  const app = createApp({ solver: await createSolver({ limits: { tileCells: 4 } }) });
  expect(await getJson(app, '/v1', { PLAN: 'free' })).toMatchObject({ plan: 'paid', limits: { tileCells: 4 } });
  expect((await app.request('/v1/tiles/solve?board=123/406/758')).status).toBe(422);
});

test('limits apply to bodies and boards', async () => {
  const app = createApp({ limits: { jsonBytes: 30, gridCells: 3 } });
  const postMaze = (board) => app.request('/v1/maze/solve', { method: 'POST', body: JSON.stringify({ board }) });
  expect((await postMaze('S.G')).status).toBe(200);
  expect((await postMaze('S..G')).status).toBe(422);
  expect((await postMaze('.'.repeat(30))).status).toBe(413);
  expect((await getJson(app, '/v1', { PLAN: 'paid' })).limits).toMatchObject({ gridCells: 3, searchMillis: 10_000 });
  expect(() => createApp({ limits: { gridCells: -1 } })).toThrow(InputError);
});

test('kinds selects the routes, the judge problems, the overview and the spec', async () => {
  const app = createApp({ kinds: ['jugs'] });
  expect((await app.request(SOLVE_PATH)).status).toBe(404);
  expect((await app.request('/v1/judge/1077', { method: 'POST', body: '' })).status).toBe(404);
  expect((await app.request('/v1/judge/3414', { method: 'POST', body: '3 5 4' })).status).toBe(200);
  expect((await getJson(app, '/v1')).kinds.map(({ name }) => name)).toEqual(['jugs']);
  const { paths } = await getJson(app, '/openapi.json');
  expect(Object.keys(paths).filter((path) => path.endsWith('/solve'))).toEqual(['/v1/jugs/solve']);
  expect(() => createApp({ kinds: ['chess'] })).toThrow(InputError);
});

test.each([
  [undefined, '*'],
  [true, '*'],
  [false, null],
  [{ origin: 'https://game.example' }, 'https://game.example'],
  [{ origin: 'https://other.example' }, null],
])('cors: %j allows the origin %s', async (cors, expected) => {
  const response = await createApp({ cors }).request(SOLVE_PATH, { headers: { Origin: 'https://game.example' } });
  expect(response.headers.get('Access-Control-Allow-Origin')).toBe(expected);
});

test('CACHE works with no ExecutionContext', async () => {
  const values = new Map();
  const CACHE = { get: async (key) => values.get(key) ?? null, put: async (key, value) => void values.set(key, value) };
  const miss = await defaultApp.request(SOLVE_PATH, {}, { CACHE });
  await vi.waitFor(() => expect(values.size).toBe(1));
  const hit = await defaultApp.request(SOLVE_PATH, {}, { CACHE });
  expect(hit.headers.get('Cache-Status')).toBe('frontier; hit');
  expect(await hit.json()).toEqual(await miss.json());
});

test('bindings that throw synchronously do not fail a request', async () => {
  function throwError() {
    throw new Error('binding failed');
  }
  const env = { RATE_LIMITER: { limit: throwError }, CACHE: { get: throwError, put: throwError } };
  expect((await getJson(defaultApp, SOLVE_PATH, env)).cost).toBe(1);
});

test.each([
  ['GET', SOLVE_PATH, 200],
  ['GET', '/v1/tiles/solve?board=1', 422],
  ['PUT', SOLVE_PATH, 405],
  ['GET', '/v1/judge/1077', 405],
  ['GET', '/v1/tiles/unknown', 404],
  ['GET', '/unknown', 404],
])('mounted under a prefix, %s %s is %i', async (method, path, status) => {
  const parent = new Hono().route('/solver', createApp()).get('/other', (c) => c.text('other'));
  const response = await parent.request(`/solver${path}`, { method });
  expect(response.status).toBe(status);
  if (status !== 200) expect(response.headers.get('Content-Type')).toBe('application/problem+json');
  if (status === 405) expect(response.headers.get('Allow')).toContain('POST');
  expect(await (await parent.request('/other')).text()).toBe('other');
});

test('openapi.yaml averages at most 60 lines an operation', () => {
  const text = readFileSync('openapi.yaml', 'utf8');
  const operations = Object.values(parse(text).paths).flatMap((item) => [item.get, item.post].filter(Boolean));
  expect(text.split('\n').length / operations.length).toBeLessThanOrEqual(60);
});
