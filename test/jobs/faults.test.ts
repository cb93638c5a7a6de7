import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { startServer } from '../../scripts/local-server.ts';
import { range } from '../../src/util/arrays.ts';
import { createJobClient, JOBS_TOKEN } from '../support/jobs.ts';

/**
 * POST /faults sets rules, each of which matches calls such as `put KEY` and `step NAME`. A rule delays a call, or fails it
 * `count` times, before or after it takes effect. Retries wait 10 ms.
 */
const wrapper = `
  import app, * as bundle from './index.js';
  let rules = [];
  const attemptCounts = new Map();
  async function injectFaults(name, callback) {
    const attemptCount = attemptCounts.get(name) ?? 0;
    attemptCounts.set(name, attemptCount + 1);
    const rule = rules.find(({ pattern }) => name.match(pattern));
    if (rule?.delayMs) await scheduler.wait(rule.delayMs);
    if (!(attemptCount < rule?.count)) return callback();
    if (rule.isAfter) await callback();
    throw new Error('injected fault');
  }
  function wrapEnv(env) {
    const wrapMethod = (method) => (key, ...args) => injectFaults(method + ' ' + key, () => env.JOBS_BUCKET[method](key, ...args));
    return { ...env, JOBS_BUCKET: Object.fromEntries(['get', 'head', 'put', 'list', 'delete'].map((method) => [method, wrapMethod(method)])) };
  }
  const wrapWorkflow = (Base) => class extends Base {
    constructor(context, env) { super(context, wrapEnv(env)); }
    run(event, step) {
      return super.run(event, {
        do: (name, config, callback) =>
          step.do(name, { ...config, retries: { ...config.retries, delay: 10 } }, () => injectFaults('step ' + name + ' ' + event.instanceId, callback)),
        waitForEvent: (name, options) => step.waitForEvent(name, { ...options, timeout: rules.find(({ timeoutMs }) => timeoutMs)?.timeoutMs ?? options.timeout }),
        sleep: (name, duration) => step.sleep(name, rules.find(({ sleepMs }) => sleepMs)?.sleepMs ?? duration),
      });
    }
  };
  export const [JobWorkflow, ShardWorkflow] = [bundle.JobWorkflow, bundle.ShardWorkflow].map(wrapWorkflow);
  export default {
    async fetch(request, env, context) {
      if (!request.url.endsWith('/faults')) return app.fetch(request, wrapEnv(env), context);
      rules = await request.json();
      attemptCounts.clear();
      return new Response();
    },
  };`;

const stateDirectory = mkdtempSync(join(tmpdir(), 'frontier-jobs-'));
const startFaultyServer = () => startServer({ wrapper, stateDirectory, jobsToken: JOBS_TOKEN, log() {} });
let server = await startFaultyServer();
let jobs = createJobClient(server.url);
afterAll(async () => {
  await server.stop();
  rmSync(stateDirectory, { recursive: true });
});

const setFaults = (rules) => fetch(`${server.url}/faults`, { method: 'POST', body: JSON.stringify(rules) });
beforeEach(() => setFaults([]));

const getBucket = () => server.miniflare.getR2Bucket('JOBS_BUCKET');
const listKeys = async (prefix) => (await (await getBucket()).list({ prefix })).objects.map(({ key }) => key);

/** Each result is over half of a part, so a shard of four entries takes two steps. */
function createBatch(entryCount, width) {
  const requests = range(entryCount).map((index) => ({ start: [0, index] }));
  return { kind: 'maze', verb: 'batch', fields: { board: '.'.repeat(width), goal: [0, width - 1], requests } };
}

async function expectEveryResultOnce(id, entryCount, width) {
  const results = await jobs.waitForResults(id);
  expect(results.map(({ cost }) => cost)).toEqual(range(entryCount).map((index) => width - 1 - index));
}

test.each([
  ['every step fails before it runs', 40_000, { pattern: '^step', count: 2 }],
  ['every step runs three times', 40_001, { pattern: '^step', count: 2, isAfter: true }],
  ['reads of input fail', 40_002, { pattern: '^(get|head) data.*(entries|progress)', count: 1 }],
  ['writes fail', 40_003, { pattern: '^put .*(part|progress)-', count: 1 }],
  ['writes succeed and report a failure', 40_004, { pattern: '^put .*(part|progress)-', count: 1, isAfter: true }],
])('nothing is lost or doubled when %s', async (_, width, rule) => {
  await setFaults([rule]);
  const { id } = await jobs.submitJob(createBatch(9, width));
  await expectEveryResultOnce(id, 9, width);
});

test('repeated steps give the same distinct levels', async () => {
  const fields = { rows: 3, distance: 8, count: 60, seed: 1 };
  const expected = await jobs.runJob({ kind: 'tiles', verb: 'generate', fields });
  await setFaults([{ pattern: '^step', count: 1, isAfter: true }]);
  expect(await jobs.runJob({ kind: 'tiles', verb: 'generate', fields: { ...fields, columns: 3 } })).toEqual(expected);
});

test('a lasting failure fails the job with its cause, and submitting it again finishes it', async () => {
  await setFaults([{ pattern: '^put .*part-1-1', count: 99 }]);
  const { id } = await jobs.submitJob(createBatch(8, 40_005));
  expect(await jobs.waitForJob(id)).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('injected fault'),
  });
  expect((await jobs.send(`/${id}/results`)).status).toBe(409);
  await setFaults([]);
  expect(await jobs.submitJob(createBatch(8, 40_005))).toMatchObject({ id, status: 'queued' });
  await expectEveryResultOnce(id, 8, 40_005);
});

test('a job whose parent cannot record its outcome is failed', async () => {
  await setFaults([{ pattern: '^step (complete|fail)', count: 99 }]);
  const { id } = await jobs.submitJob(createBatch(1, 10));
  expect(await jobs.waitForJob(id)).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('injected fault'),
  });
});

test('a shard that ends with no report fails the job', async () => {
  await setFaults([{ pattern: '^step report', count: 99, timeoutMs: 1_000 }]);
  const { id } = await jobs.submitJob(createBatch(1, 14));
  expect(await jobs.waitForJob(id)).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('"report" failed'),
  });
});

test('a job whose shards outlast several waits for a report finishes', async () => {
  await setFaults([{ pattern: '^put .*part-', delayMs: 2_500, timeoutMs: 1_000 }]);
  await expectEveryResultOnce((await jobs.submitJob(createBatch(8, 15))).id, 8, 15);
});

test('a submission that cannot be stored leaves nothing', async () => {
  const keys = await listKeys('');
  await setFaults([{ pattern: '^put .*entries-1', count: 1 }]);
  expect((await jobs.post(createBatch(8, 11))).status).toBe(500);
  expect(await listKeys('')).toEqual(keys);
});

test('cancelling stops every shard, and submitting again finishes the job', async () => {
  await setFaults([{ pattern: '^put .*part-', delayMs: 400 }]);
  const { id } = await jobs.submitJob(createBatch(24, 40_006));
  await jobs.waitForJob(id, ({ completedCount }) => completedCount > 0);
  for (const _ of range(2)) expect((await jobs.cancelJob(id)).status).toBe('cancelled');
  await setTimeout(3_000);
  const keys = await listKeys(`data/${id}`);
  await setTimeout(2_000);
  expect(await listKeys(`data/${id}`)).toEqual(keys);
  expect((await jobs.getJob(id)).completedCount).toBeLessThan(24);
  await setFaults([]);
  await jobs.submitJob(createBatch(24, 40_006));
  await expectEveryResultOnce(id, 24, 40_006);
});

test('a failed read aborts the download', async () => {
  const { id } = await jobs.submitJob(createBatch(8, 12));
  await jobs.waitForJob(id);
  await setFaults([{ pattern: '^get .*part-1-0', count: 1 }]);
  await expect(jobs.send(`/${id}/results`).then((response) => response.text())).rejects.toThrow();
});

test('a job is deleted after its retention', async () => {
  await setFaults([{ pattern: '^$', sleepMs: 100 }]);
  const { id } = await jobs.submitJob(createBatch(8, 13));
  await expect.poll(async () => (await jobs.send(`/${id}`)).status, { timeout: 60_000 }).toBe(404);
  expect((await listKeys('')).filter((key) => key.includes(id))).toEqual([]);
});

test('a job of format version 1 can be read', async () => {
  const [bucket, id] = [await getBucket(), '1'.repeat(32)];
  const output = {
    shards: [
      [0, 1],
      [1, 1],
    ],
    columns: ['status', 'cost', 'optimal'],
    maxLineLength: 45,
  };
  const job = {
    version: 1,
    id,
    runId: 'a',
    attempt: 1,
    kind: 'tiles',
    verb: 'batch',
    limits: { name: 'paid' },
    status: 'complete',
    totalCount: 2,
    shardCount: 2,
    expiresAt: 4e12,
    output,
  };
  await bucket.put(`jobs/${id}.json`, JSON.stringify(job));
  for (const shard of [0, 1])
    await bucket.put(`data/${id}/a/part-${shard}-0`, `{"status":"solved","cost":${shard},"optimal":true}\n`);
  const response = await jobs.send(`/${id}/results`, { headers: { Accept: 'text/csv' } });
  expect(await response.text()).toBe('status,cost,optimal\r\nsolved,0,true\r\nsolved,1,true\r\n');
  await bucket.put(`jobs/${id}.json`, JSON.stringify({ ...job, expiresAt: 1 }));
  expect((await jobs.send(`/${id}`)).status).toBe(404);
});

test('a job continues after a restart of the server', async () => {
  await setFaults([{ pattern: '^put .*part-', delayMs: 500 }]);
  const { id } = await jobs.submitJob(createBatch(24, 40_007));
  const { status } = await jobs.waitForJob(id, ({ completedCount }) => completedCount >= 8);
  expect(status).toBe('running');
  await server.stop();
  server = await startFaultyServer();
  jobs = createJobClient(server.url);
  await expectEveryResultOnce(id, 24, 40_007);
});
