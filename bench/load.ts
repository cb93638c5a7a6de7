// Mixed kinds on 50 connections: a minute of misses and a minute of hits, with every response checked.

import assert from 'node:assert/strict';
import autocannon from 'autocannon';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { createClient } from '../test/support/client.ts';
import { solve } from '../test/support/direct.ts';
import { PUZZLE_GENERATORS } from '../test/support/puzzles.ts';
import { createBlankLastGoal, createRandomBoard } from '../test/support/tiles.ts';
import { printTable } from './measure.ts';
import { startMemoryServer } from './memory.ts';
import { selectSize } from './smoke.ts';

export default async function runLoadSuite({ seed }) {
  const random = new Random(seed);
  const puzzles = range(selectSize(20, 1)).flatMap(() => [
    ...Object.entries(PUZZLE_GENERATORS).map(([kind, generatePuzzle]) => [kind, generatePuzzle(random).body]),
    ['tiles', { board: createRandomBoard(random, createBlankLastGoal(16), 4) }],
  ]);
  const server = await startMemoryServer('paid', false);
  const cases = [];
  for (const [kind, body] of puzzles) {
    cases.push({ path: `/v1/${kind}/solve`, body, expected: JSON.stringify(await solve(kind, body)) });
    await createClient(server.url).post(cases.at(-1).path, body);
  }

  const rows = [];
  let maxNodes = 1_000_000;
  for (const isCacheMiss of [true, false]) {
    let [mismatchCount, hitCount] = [0, 0];
    const requests = cases.map(({ path, body, expected }) => ({
      method: 'POST',
      path,
      // A unique `maxNodes` changes the cache key but not the result.
      setupRequest: (request) => ({
        ...request,
        body: JSON.stringify({ ...body, maxNodes: isCacheMiss ? ++maxNodes : undefined }),
      }),
      onResponse(_status, text, _context, headers) {
        mismatchCount += text !== expected;
        hitCount += Object.values(headers).includes('frontier; hit');
      },
    }));
    await server.takeSamples();
    const result = await autocannon({
      url: server.url,
      connections: selectSize(50, 2),
      duration: selectSize(60, 1),
      requests,
    });
    const memory = await server.takeSamples();
    assert.deepEqual([result.non2xx, result.errors, mismatchCount], [0, 0, 0]);
    rows.push({
      'a minute of': isCacheMiss ? 'misses' : 'hits',
      'requests a second': result.requests.average,
      'hits %': (100 * hitCount) / result.requests.total,
      'median ms': result.latency.p50,
      '99th percentile ms': result.latency.p99,
      'MB, first half': Math.max(...memory.slice(0, Math.ceil(memory.length / 2))),
      'MB, second half': Math.max(...memory.slice(memory.length >> 1)),
    });
  }
  await server.stop();
  printTable(rows);
}
