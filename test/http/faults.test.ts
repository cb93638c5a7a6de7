import { connect } from 'node:net';
import { afterAll, expect, test } from 'vitest';
import { startServer } from '../../scripts/local-server.ts';
import { range } from '../../src/util/arrays.ts';
import { paid } from '../support/api.ts';
import { createClient } from '../support/client.ts';

// Wraps the Worker of the paid plan in mock bindings. The `Fault` header selects their failure mode.
const wrapper = `
  import app from './index.js';
  const entries = new Map();
  const putEntry = async (key, value, { expirationTtl }) => void entries.set(key, expirationTtl === 2592000 && value);
  const createCorruptCache = (corrupt) => ({ CACHE: { get: async (key) => corrupt(entries.get(key)), put: async () => {} } });
  const stall = () => scheduler.wait(25_000);
  const fail = async () => { throw new Error('KV put() limit exceeded for the day.'); };
  const FAULTS = {
    none: { CACHE: { get: async (key) => entries.get(key) ?? null, put: putEntry } },
    missing: { CACHE: undefined },
    slow: { CACHE: { get: stall, put: stall } },
    rejecting: { CACHE: { get: fail, put: fail } },
    throwing: { CACHE: { get() { throw new Error(); }, put() { throw new Error(); } } },
    'truncated': createCorruptCache((value) => value.slice(0, -9)),
    altered: createCorruptCache((value) => value.replace('"optimal":true', '"optimal":false')),
    'wrong key': createCorruptCache(() => entries.values().next().value),
    'no digest': createCorruptCache(() => '{"status":"unsolvable"}'),
    'failing limiter': { CACHE: undefined, RATE_LIMITER: { limit: fail } },
  };
  export default {
    fetch(request, env, context) {
      const fault = FAULTS[request.headers.get('Fault')];
      return app.fetch(request, { ...env, ...(fault && { CACHE_MIN_NODES: 0 }), ...fault }, context);
    },
  };`;
const server = await startServer({ asDeployed: true, wrapper });
const api = createClient(server.url);
afterAll(server.stop);

async function requestSolve(body, headers) {
  const response = await api.post('/v1/tiles/solve', body, headers);
  return [response.headers.get('Cache-Status'), await response.text()];
}

test.each([
  'missing',
  'slow',
  'rejecting',
  'throwing',
  'truncated',
  'altered',
  'wrong key',
  'no digest',
  'failing limiter',
])('%s: the result is still correct', async (Fault) => {
  const body = { board: '867/254/301' };
  await requestSolve({ board: '1203' }, { Fault: 'none' });
  const [, text] = await requestSolve(body, { Fault: 'none' });
  await expect.poll(() => requestSolve(body, { Fault: 'none' })).toEqual(['frontier; hit', text]);
  expect(await requestSolve(body, { Fault })).toEqual(['frontier; fwd=miss', text]);
});

test('as deployed, a trivial solve is not stored and an expensive one is', async () => {
  const [trivial, expensive] = [{ board: '123/456/708' }, { board: '867/254/301', algorithm: 'bfs' }];
  for (const body of [trivial, expensive]) await requestSolve(body);
  await expect.poll(async () => (await requestSolve(expensive))[0], { timeout: 20_000 }).toBe('frontier; hit');
  expect((await requestSolve(trivial))[0]).toBe('frontier; fwd=miss');
});

test('as deployed, an IP address is rate-limited only after at least 600 requests', async () => {
  const getFromAddress = (address, path = 'solve?board=1203') =>
    api.get(`/v1/tiles/${path}`, { headers: { 'CF-Connecting-IP': address } });
  let [allowedCount, response] = [0, await getFromAddress('192.0.2.1')];
  for (; response.status === 200 && allowedCount < 20_000; allowedCount++) {
    await response.text();
    response = await getFromAddress('192.0.2.1');
  }
  expect(allowedCount).toBeGreaterThanOrEqual(600);
  expect([
    response.status,
    response.headers.get('Retry-After'),
    response.headers.get('Access-Control-Allow-Origin'),
  ]).toEqual([429, '10', '*']);
  expect([
    (await getFromAddress('192.0.2.2')).status,
    (await getFromAddress('192.0.2.1', 'verify?board=1203&moves=')).status,
  ]).toEqual([200, 429]);
});

test('client disconnects do not affect other requests', async () => {
  const body = JSON.stringify({ board: `S${'.'.repeat(300_000)}G` });
  const request = `POST /v1/maze/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  const sendAndDisconnect = (text, disconnectAfter) =>
    new Promise((resolve) => {
      const socket = connect(Number(new URL(paid.url).port), '127.0.0.1', () =>
        socket.write(text, () => disconnectAfter === 'request' && socket.destroy()),
      );
      socket.on('data', () => socket.destroy()).on('close', resolve);
    });
  const abortedRequests = range(3).flatMap(() => [
    sendAndDisconnect(request.slice(0, -99), 'request'),
    sendAndDisconnect(request, 'request'),
    sendAndDisconnect(request, 'response'),
  ]);
  const completedRequests = range(9).map(() => paid.solve('tiles', { board: '867/254/301' }));
  await Promise.all(abortedRequests);
  expect((await Promise.all(completedRequests)).map(({ cost }) => cost)).toEqual(Array(9).fill(31));
  const { moves, path } = await paid.solve('maze', body);
  expect([moves.length, path.length, path.at(-1)]).toEqual([300_001, 300_002, [0, 300_001]]);
});
