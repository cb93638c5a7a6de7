import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { free, paid } from '../support/api.ts';

test.each([
  ['POST', '/v1/tiles/solve', '{"board":', 400, /not JSON/],
  ['POST', '/v1/tiles/solve', '', 400, /not JSON/],
  ['POST', '/v1/tiles/solve', '[1]', 422, /JSON object/],
  ['POST', '/v1/tiles/solve?algorithm=bfs', '{"board":"1230"}', 422, /in the URL/],
  ['POST', '/v1/tiles/solve', `{"board":[${'[],'.repeat(200_000)}[]]}`, 413, /200,000 arrays and objects/],
  ['GET', '/v1/tiles/solve?board=1230&board=1230', undefined, 422, /given twice/],
  ['GET', '/v1/tiles/solve?board=1230&__proto__=1', undefined, 422, /not a field/],
  ['GET', '/v1/tiles/melt', undefined, 404, /verbs of tiles/],
  ['GET', '/v1/chess/solve', undefined, 404, /tiles/],
  ['PUT', '/v1/tiles/solve', '{}', 405, /GET, HEAD or POST/],
])('case %#: %s %s returns problem+json with a wildcard CORS origin', async (method, path, body, status, detail) => {
  const response = await paid.get(path, { method, body, headers: { Origin: 'http://localhost:1' } });
  expect(await response.json()).toMatchObject({ status, detail: expect.stringMatching(detail) });
  expect(response.status).toBe(status);
  expect(response.headers.get('Content-Type')).toBe('application/problem+json');
  expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*');
});

test('a body over the limit is rejected with that limit', async () => {
  expect(await free.getErrorSummary('tiles/solve', { board: '0'.repeat(70_000) })).toMatch(
    /^413 .*free plan's limit of 65,536 bytes/,
  );
});

test('a body is parsed as JSON regardless of Content-Type and byte order mark', async () => {
  const response = await paid.post('/v1/tiles/solve', '\uFEFF{"board":"1203"}', { 'Content-Type': 'text/csv' });
  expect((await response.json()).moves).toEqual(['right']);
});

test('a preflight allows the Cache-Control request header', async () => {
  const headers = {
    Origin: 'http://localhost:1',
    'Access-Control-Request-Method': 'POST',
    'Access-Control-Request-Headers': 'cache-control',
  };
  const response = await paid.get('/v1/tiles/solve', { method: 'OPTIONS', headers });
  expect([response.status, response.headers.get('Access-Control-Allow-Headers')]).toEqual([204, 'cache-control']);
});

test('a GET can be revalidated', async () => {
  const path = '/v1/tiles/solve?board=1203';
  const { headers } = await paid.get(path);
  expect(headers.get('Cache-Control')).toBe('public, max-age=86400');
  const revalidated = await paid.get(path, { headers: { 'If-None-Match': headers.get('ETag') } });
  expect([revalidated.status, revalidated.headers.get('Access-Control-Allow-Origin')]).toEqual([304, '*']);
});

test("the overview lists each plan's limits", async () => {
  const [freeOverview, paidOverview] = await Promise.all(
    [free, paid].map(async (api) => (await api.get('/v1')).json()),
  );
  expect([freeOverview.plan, paidOverview.plan]).toEqual(['free', 'paid']);
  const { ceiling } = freeOverview.kinds[0].maxNodes.auto;
  expect(await free.getErrorSummary('tiles/solve', { ...freeOverview.kinds[0].example, maxNodes: ceiling })).toBe(
    '200 ',
  );
  expect(
    await free.getErrorSummary('tiles/solve', { ...freeOverview.kinds[0].example, maxNodes: ceiling + 1 }),
  ).toMatch(/ceiling/);
  expect(paidOverview.algorithms[0]).toMatchObject({ name: 'bfs', complete: 'yes', time: 'O(b^d)', space: 'O(b^d)' });
});

test('health and the spec are served', async () => {
  expect(await (await paid.get('/healthz')).json()).toEqual({ status: 'ok' });
  expect(await (await paid.get('/openapi.yaml')).text()).toBe(readFileSync('openapi.yaml', 'utf8'));
});

test('a long result is streamed as the same JSON, and can be revalidated', async () => {
  const path = '/v1/tiles/compare?board=724506831&algorithms=dfs,astar';
  const response = await paid.get(path);
  const text = await response.text();
  const [longResult] = JSON.parse(text).results;
  expect(text).toBe(JSON.stringify(JSON.parse(text)));
  expect(longResult.cost).toBeGreaterThan(50_000);
  expect(await paid.call('tiles/verify', { board: '724506831', tiles: longResult.tiles })).toEqual({
    valid: true,
    solved: true,
    cost: longResult.moves.length,
  });
  expect((await paid.get(path, { headers: { 'If-None-Match': response.headers.get('ETag') } })).status).toBe(304);
});
