import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/core/index.ts';
import { createApp } from '../../src/http/index.ts';
import { range } from '../../src/util/arrays.ts';
import { free, paid } from '../support/api.ts';
import { createJobClient, JOBS_TOKEN } from '../support/jobs.ts';

const jobs = createJobClient(paid.url);
const solver = await createSolver();
const { kinds } = await (await paid.get('/v1')).json();
const createBatch = (requests, fields = {}) => ({ kind: 'tiles', verb: 'batch', fields: { ...fields, requests } });
const createPack = (fields) => ({ kind: 'tiles', verb: 'generate', fields });
const ROUTES = [
  ['POST', ''],
  ['GET', '/0'],
  ['GET', '/0/results'],
  ['DELETE', '/0'],
];

describe('access', () => {
  test.each(ROUTES)('%s %s needs the token, and is off without bindings', async (method, path) => {
    for (const authorization of ['', 'Bearer wrong', `Basic ${JOBS_TOKEN}`, 'Bearer a b']) {
      const response = await jobs.send(path, { method, headers: { Authorization: authorization } });
      expect([response.status, response.headers.get('WWW-Authenticate')]).toEqual([401, 'Bearer']);
    }
    const response = await createJobClient(free.url).send(path, { method });
    expect([response.status, (await response.json()).detail]).toEqual([501, expect.stringContaining('JOBS_BUCKET')]);
  });

  test.each([undefined, ''])('with bindings and the token %s, jobs are off', async (token) => {
    const env = { JOBS_TOKEN: token, JOBS_BUCKET: {}, JOB_WORKFLOW: {}, SHARD_WORKFLOW: {} };
    const response = await createApp().request('/v1/jobs/0', { headers: { Authorization: 'Bearer ' } }, env);
    expect([response.status, (await response.json()).detail]).toEqual([
      501,
      expect.stringContaining('secret put JOBS_TOKEN'),
    ]);
  });

  test.each(ROUTES.slice(1))('%s %s of an unknown job is a 404', async (method, path) => {
    for (const id of ['missing', '0'.repeat(32)])
      expect((await jobs.send(path.replace('0', id), { method })).status).toBe(404);
  });
});

describe('batch', () => {
  test.each(kinds)('a job of $name gives the results of batch', async ({ name, example }) => {
    const fields = { ...example, requests: [{}, { costOnly: true }, { nope: 1 }, 7, {}] };
    expect(await jobs.runJob({ kind: name, verb: 'batch', fields })).toEqual(solver.batch(name, fields).results);
  });

  test('results are in order across shards, as NDJSON and as CSV', async () => {
    const requests = range(600).map((index) => (index === 500 ? { '=A1': 1 } : { goal: [0, index] }));
    const body = { kind: 'maze', verb: 'batch', fields: { board: '.'.repeat(600), start: [0, 0], requests } };
    const response = await jobs.post(body);
    const { id } = await response.json();
    expect([response.status, response.headers.get('Location')]).toEqual([202, `/v1/jobs/${id}`]);
    const expectedCosts = range(600).with(500, undefined);
    expect((await jobs.waitForResults(id)).map(({ cost }) => cost)).toEqual(expectedCosts);
    const text = await (await jobs.send(`/${id}/results`, { headers: { Accept: 'text/csv' } })).text();
    const { data, meta } = Papa.parse(text.trim(), { header: true });
    expect(meta.fields.slice(0, 3)).toEqual(['status', 'cost', 'optimal']);
    expect(data.map(({ cost }) => cost)).toEqual(expectedCosts.map((cost) => `${cost ?? ''}`));
    expect(data[500].detail).toContain('=A1');
  });

  test('the same body gives the same job, in any order of fields and at the same time', async () => {
    const requests = [{ board: '123406758' }];
    const bodies = [
      { costOnly: true, requests },
      { requests, costOnly: true },
    ].map((fields) => ({ kind: 'tiles', verb: 'batch', fields }));
    const submitted = await Promise.all([...bodies, ...bodies].map(jobs.submitJob));
    expect(new Set(submitted.map(({ id }) => id)).size).toBe(1);
    expect(await jobs.waitForResults(submitted[0].id)).toMatchObject([{ cost: 2 }]);
    expect(await jobs.submitJob(bodies[0])).toMatchObject({ status: 'complete', completedCount: 1, totalCount: 1 });
    expect((await jobs.cancelJob(submitted[0].id)).status).toBe('complete');
  });

  test('a collection of levels needs no requests, and an empty batch has no results', async () => {
    const board = '#####\n#@$.#\n#####\n\n######\n#@$ .#\n######';
    expect(await jobs.runJob({ kind: 'sokoban', verb: 'batch', fields: { board } })).toMatchObject([
      { cost: 1 },
      { cost: 2 },
    ]);
    expect(await jobs.runJob(createBatch([]))).toEqual([]);
  });

  test('an infinite number stays invalid', async () => {
    const body =
      '{"kind":"graph","verb":"batch","fields":{"requests":[{"edges":[["a","b",1e999]],"start":"a","goal":"b"}]}}';
    expect(await jobs.runJob(body)).toMatchObject([{ status: 'invalid' }]);
  });
});

describe('generate', () => {
  test.each(kinds.filter(({ verbs }) => verbs.includes('generate')))(
    'each level of $name is that of its seed',
    async ({ name }) => {
      const levels = await jobs.runJob({
        kind: name,
        verb: 'generate',
        fields: { difficulty: 'easy', count: 9, seed: 'pack' },
      });
      expect(new Set(levels.map(({ board }) => `${board}`)).size).toBe(9);
      for (const { seed, ...level } of levels)
        expect(solver.generate(name, { difficulty: 'easy', seed }).puzzles).toEqual([level]);
    },
  );

  test('levels differ across shards, even when the job needs all that exist', async () => {
    // 116 boards of 3×3 are 8 moves from the goal.
    const levels = await jobs.runJob(createPack({ rows: 3, distance: 8, count: 116 }));
    expect([levels.length, new Set(levels.map(({ board }) => `${board}`)).size]).toEqual([116, 116]);
  });

  test.each([5, 100_000])('a count of %i, where 4 levels exist, fails and says why', async (count) => {
    const { id } = await jobs.submitJob(createPack({ rows: 3, distance: 2, count }));
    expect(await jobs.waitForJob(id)).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('Only 4 distinct levels'),
    });
    expect((await jobs.send(`/${id}/results`)).status).toBe(409);
  });
});

const [{ board: LARGE_BOARD }] = solver.generate('tiles', { rows: 20, seed: 1 }).puzzles;

test.each([
  ['an unknown kind', { ...createBatch([]), kind: 'chess' }, 422, 'kind must be'],
  ['a verb that the kind lacks', { kind: 'jugs', verb: 'generate', fields: {} }, 422, 'verb must be'],
  ['no fields', { kind: 'tiles', verb: 'batch' }, 422, 'fields is required'],
  ['requests that is not a list', createBatch(3), 422, 'requests must be a list'],
  ['an unknown field', createPack({ colour: 1 }), 422, 'colour'],
  ['an impossible distance', createPack({ rows: 3, distance: 99 }), 422, 'distance'],
  ['too many levels', createPack({ count: 100_001 }), 422, '100,000'],
  ['too many entries', createBatch(new Array(100_001).fill({}), { board: '1230' }), 422, '100,000'],
  ['too many bytes', createBatch([{ board: ' '.repeat(4e6) }]), 413, 'bytes'],
  ['too much work', createBatch(new Array(50_000).fill({}), { board: LARGE_BOARD }), 422, 'hours'],
  [
    'deep nesting',
    `{"kind":"tiles","verb":"batch","fields":{"requests":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`,
    422,
    'nested',
  ],
])('%s is refused', async (_, body, status, text) => {
  const response = await jobs.post(body);
  expect([response.status, (await response.json()).detail]).toEqual([status, expect.stringContaining(text)]);
});

test('the script in the docs saves the results of the job in the docs', ({ onTestFinished }) => {
  const directory = mkdtempSync(join(tmpdir(), 'frontier-script-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const page = readFileSync('docs/jobs.md', 'utf8');
  for (const [file, language] of Object.entries({ 'job.json': 'json', 'run-job.mjs': 'js' }))
    writeFileSync(join(directory, file), page.match(new RegExp(`\`{3}${language}\\n([^]*?)\`{3}`))[1]);
  const options = { cwd: directory, env: { JOBS_TOKEN, FRONTIER_URL: paid.url }, stdio: 'pipe' } as const;
  execFileSync(process.execPath, ['run-job.mjs', 'job.json', 'levels.ndjson'], options);
  expect(readFileSync(join(directory, 'levels.ndjson'), 'utf8').match(/"distance":20/g)).toHaveLength(500);
});
