// Rush Hour as one HTTP batch, Klotski in each metric, and how many Rush Hour boards the free plan solves.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { createClient } from '../test/support/client.ts';
import { call, solve } from '../test/support/direct.ts';
import { compareTimings, median, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';
import { startTimedServer } from './timed-server.ts';

/** Each is a flat board, with `o` for an empty cell, and its least cost. */
function loadRushHour(file, seed) {
  if (file)
    return readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => line.split('\t'))
      .map(([board, cost]) => [board, Number(cost)]);
  return selectSize([5, 10, 15, 22, 28], [5])
    .flatMap((distance) => call('blocks/generate', { distance, count: selectSize(20, 2), seed }).puzzles)
    .map(({ board, distance }) => [board.join('').replaceAll('.', 'o'), distance]);
}

async function measureBatch(api, boards, peer) {
  const requests = boards.map(([board]) => ({ board }));
  const checkResults = ({ results }) =>
    assert.deepEqual(
      results.map(({ cost, optimal }) => [cost, optimal]),
      boards.map(([, cost]) => [cost, true]),
    );
  const input = boards.map((entry) => entry.join('\t')).join('\n');
  const peerTimes = [];
  const [httpMs, nodeMs] = await compareTimings([
    async () => checkResults(await api.call('blocks/batch', { requests })),
    () => checkResults(call('blocks/batch', { requests })),
    () => peer && peerTimes.push(Number(execFileSync(peer, { input }))),
  ]);
  const peerMs = peer && Math.min(...peerTimes);
  printTable([{ 'Rush Hour boards': boards.length, 'HTTP ms': httpMs, 'Node ms': nodeMs, 'peer ms': peerMs }]);
}

/** Positions a few moves into four traditional layouts. */
function createKlotskiLayouts(seed) {
  const random = new Random(seed);
  const starts = [
    'BAAC/BAAC/DEEF/DGHF/I..J',
    'BAAC/DAAE/DFFE/GHHI/.JJ.',
    'BAAC/BAAC/DDEE/FG.H/IG.J',
    'BAAC/DAAE/FGHI/FGHI/.JJ.',
  ];
  return range(selectSize(20, 1)).map((index) => {
    const board = starts[index % starts.length];
    return solve('blocks', { board, include: ['states'] }).states[random.nextInt(5)];
  });
}

async function measureKlotski(seed) {
  const layouts = createKlotskiLayouts(seed);
  const metrics = ['piece', 'slide', 'step'];
  const times = await compareTimings(
    metrics.map((metric) => () => {
      for (const board of layouts) assert.equal(solve('blocks', { board, metric }).optimal, true);
    }),
  );
  printTable(metrics.map((metric, i) => ({ 'Klotski metric': metric, 'ms a layout': times[i] / layouts.length })));
}

async function measureFreePlan(boards) {
  const server = await startTimedServer('free');
  const api = createClient(server.url);
  const times = [];
  let [provedCount, provedInTimeCount] = [0, 0];
  for (const [board] of boards) {
    const response = await api.post('/v1/blocks/solve', { board });
    times.push(Number(response.headers.get('Elapsed-Ms')));
    if (!(await response.json()).optimal) continue;
    provedCount++;
    if (times.at(-1) < 10) provedInTimeCount++;
  }
  await server.stop();
  printTable([
    {
      'free plan boards': boards.length,
      proved: provedCount,
      'proved under 10 ms': provedInTimeCount,
      'median ms': median(times),
      'max ms': Math.max(...times),
    },
  ]);
}

export default async function runBlocksSuite({ api, file, peer, seed }) {
  const boards = loadRushHour(file, seed);
  await measureBatch(api, boards, peer);
  await measureKlotski(seed);
  await measureFreePlan(boards);
}
