import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { createSolver } from '../../src/core/index.ts';
import { createApp } from '../../src/http/index.ts';

const app = createApp({ solver: await createSolver() });
const postJson = (route: string, body: object, accept = '*/*') =>
  app.request(`/v1/${route}`, { method: 'POST', body: JSON.stringify(body), headers: { accept } });

test('many results, and a lazy list among them, are valid JSON', async () => {
  const requests = [...new Array(250).fill({ goal: [0, 1] }), { goal: [0, 5_999] }];
  const response = await postJson('maze/batch', { board: ['.'.repeat(6_000)], start: [0, 0], requests });
  const { results } = await response.json();
  expect([results.length, results[249].cost, results[250].path.length]).toEqual([251, 1, 6_000]);
});

test('CSV has one row for each result, and no cell is a formula', async () => {
  const body = { edges: [['=a', '=b']], start: '=a', requests: [{ goal: '=b' }, { '=x': 1 }] };
  const response = await postJson('graph/batch', body, 'text/csv');
  expect(response.headers.get('Vary')).toContain('Accept');
  const { data } = Papa.parse<Record<string, string>>((await response.text()).trim(), { header: true });
  expect(data).toMatchObject([{ status: 'solved', cost: '1', path: '["=a","=b"]' }, { status: 'invalid' }]);
  expect(data.flatMap(Object.values).filter((cell) => cell.startsWith('='))).toEqual([]);
});

test('compare has CSV too', async () => {
  const response = await postJson('maze/compare', { board: 'S.G', algorithms: ['bfs', 'astar'] }, 'text/csv');
  const { data } = Papa.parse((await response.text()).trim(), { header: true });
  expect(data).toMatchObject([
    { algorithm: 'bfs', cost: '2' },
    { algorithm: 'astar', cost: '2' },
  ]);
});

test('batch is POST only', async () => {
  expect((await app.request('/v1/maze/batch')).status).toBe(405);
});
