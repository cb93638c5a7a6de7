import { afterEach, expect, test, vi } from 'vitest';
import { createApp } from '../../src/http/index.ts';
import { range } from '../../src/util/arrays.ts';

const app = createApp();
const PAID = { PLAN: 'paid' };
const MEGABYTE = 2 ** 20;
afterEach(() => vi.useRealTimers());

function createLimiter(limit) {
  const keys = [];
  return { keys, limit: async ({ key }) => ({ success: keys.push(key) <= limit }) };
}

const post = (route, body, env = PAID, address = '192.0.2.1') =>
  app.request(`/v1/${route}`, { method: 'POST', body, duplex: 'half', headers: { 'CF-Connecting-IP': address } }, env);

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  ['2001:DB8:1:2::9', '2001:db8:1:2::/64'],
])('a HEAD of verify from %s is limited as %s', async (address, key) => {
  const RATE_LIMITER = createLimiter(0);
  const init = { method: 'HEAD', headers: { 'CF-Connecting-IP': address } };
  const { status } = await app.request('/v1/tiles/verify?board=1203&moves=', init, { RATE_LIMITER });
  expect([status, RATE_LIMITER.keys]).toEqual([429, [key]]);
});

const LARGE_BOARD = range(25).map((index) => (index < 24 ? 24 - index : 0));
const EXPENSIVE_REQUESTS = [
  ['tiles/solve', { board: LARGE_BOARD, maxNodes: 2_000_000 }],
  ['tiles/compare', { board: '867/254/301', algorithms: ['bfs', 'ucs'] }],
  ['tiles/hint', { board: LARGE_BOARD, maxNodes: 2_000_000 }],
  ['tiles/generate', { rows: 4, count: 100, seed: 1 }],
  ['judge/3414', '3 5 4'.padEnd(2 * MEGABYTE)],
];

test.each(EXPENSIVE_REQUESTS.map((request, index) => [...request, `198.51.100.${index}`]))(
  'over the work limit, an expensive %s is a 429 and an inexpensive request is unchanged',
  async (route, fields, address) => {
    const env = { ...PAID, WORK_LIMITER: createLimiter(0) };
    const body = typeof fields === 'string' ? fields : JSON.stringify(fields);
    const solveInexpensive = async () => (await post('tiles/solve', '{"board":"867/254/301"}', env, address)).text();
    const expected = await solveInexpensive();
    expect(env.WORK_LIMITER.keys).toEqual([]);
    const responses = await Promise.all(range(3).map(() => post(route, body, env, address)));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 429, 429]);
    expect(Number(responses.find(({ ok }) => !ok).headers.get('Retry-After'))).toBeGreaterThan(0);
    expect(await solveInexpensive()).toBe(expected);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
    expect((await post(route, body, env, address)).status).toBe(200);
  },
);

/** An upload to a judge route that has sent `byteCount` bytes and has not ended. */
function startUpload(byteCount) {
  let controller: ReadableStreamDefaultController;
  const body = new ReadableStream({
    start(streamController) {
      controller = streamController;
      controller.enqueue(Buffer.from('3 5 4'.padEnd(byteCount)));
    },
  });
  return { controller, response: post('judge/3414', body) };
}

test('an aborted upload is a 400', async () => {
  const { controller, response } = startUpload(10);
  controller.error(new Error('disconnected'));
  expect((await response).status).toBe(400);
});

test('a stalled upload delays no small request, and expires for a large one', async () => {
  vi.useFakeTimers();
  const stalled = startUpload(MEGABYTE);
  await vi.advanceTimersByTimeAsync(1);
  const onResponse = vi.fn(({ status }) => status);
  const waiting = post('judge/3414', '3 5 4'.padEnd(4 * MEGABYTE)).then(onResponse);
  expect((await post('judge/3414', '3 5 4')).status).toBe(200);
  await vi.advanceTimersByTimeAsync(3_000);
  expect(onResponse).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(3_000);
  stalled.controller.close();
  expect([await waiting, (await stalled.response).status]).toEqual([200, 408]);
});

test('a large request that cannot be admitted in 20 s is a 503 with Retry-After', async () => {
  vi.useFakeTimers();
  const active = startUpload(MEGABYTE);
  await vi.advanceTimersByTimeAsync(1);
  const waiting = post('judge/3414', '3 5 4'.padEnd(4 * MEGABYTE));
  for (const _ of range(11)) {
    active.controller.enqueue(Buffer.alloc(200_000, ' '));
    await vi.advanceTimersByTimeAsync(2_000);
  }
  active.controller.close();
  const { status, headers } = await waiting;
  expect([status, headers.get('Retry-After'), (await active.response).status]).toEqual([503, '5', 200]);
});

test('a streamed response holds its reservation until it has been read', async () => {
  vi.useFakeTimers();
  const streamed = await post('maze/solve', JSON.stringify({ board: `S${'.'.repeat(300_000)}G` }).padEnd(2 * MEGABYTE));
  const onResponse = vi.fn(({ status }) => status);
  const waiting = post('judge/3414', '3 5 4'.padEnd(4 * MEGABYTE)).then(onResponse);
  await vi.advanceTimersByTimeAsync(1_000);
  expect(onResponse).not.toHaveBeenCalled();
  expect((await streamed.json()).cost).toBe(300_001);
  await vi.advanceTimersByTimeAsync(100);
  expect(await waiting).toBe(200);
});

test.each([
  ['solve?board=1203', 'public, max-age=86400'],
  ['solve?board=867254301&algorithm=greedy', 'public, no-cache'],
  ['solve?board=867254301&algorithm=bfs&maxNodes=1', 'public, no-cache'],
  ['image.svg?board=1203', 'public, no-cache'],
])('GET %s has an ETag and Cache-Control: %s', async (path, expected) => {
  const { headers } = await app.request(`/v1/tiles/${path}`);
  expect(headers.get('Cache-Control')).toBe(expected);
  const revalidated = await app.request(`/v1/tiles/${path}`, { headers: { 'If-None-Match': headers.get('ETag') } });
  expect(revalidated.status).toBe(304);
});
