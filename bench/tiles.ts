// Optimal 15-puzzles. --peer is a module whose solve(tiles) gives { cost } for the goal blank-first.

import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { solve } from '../test/support/direct.ts';
import { createRandomBoard } from '../test/support/tiles.ts';
import { compareTimings, mean, measureMs, median, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';
import { readBoards } from './tile-boards.ts';

export default async function runTilesSuite({ api, seed, file, peer, goal = 'blank-first' }) {
  const random = new Random(seed);
  const cases = file
    ? readBoards(file)
    : range(selectSize(500, 3)).map(() => ({ board: createRandomBoard(random, range(16), 4) }));
  const coldMs = await measureMs(() => api.solve('tiles', { board: cases[0].board, goal }));
  const solvers = {
    'in Node': (board) => solve('tiles', { board, goal }),
    'through HTTP': (board) => api.solve('tiles', { board, goal }),
  };
  if (peer) {
    const runPeer = (await import(resolve(peer))).solve;
    // A 180° rotation and a relabeling map the goal blank-last to blank-first.
    solvers['peer, in Node'] = (board) =>
      runPeer(goal === 'blank-first' ? board : board.toReversed().map((tile) => (16 - tile) % 16));
  }
  // Whole rounds of one solver, so that no board finds its own table entries still in the processor's cache.
  const times = Object.values(solvers).map(() => cases.map(() => Infinity));
  for (const _ of range(selectSize(3, 1)))
    for (const [solverIndex, solver] of Object.values(solvers).entries())
      for (const [i, testCase] of cases.entries()) {
        const time = await measureMs(async () => {
          const { cost } = await solver(testCase.board);
          testCase.cost ??= cost;
          assert.equal(cost, testCase.cost);
        });
        times[solverIndex][i] = Math.min(times[solverIndex][i], time);
      }
  printTable(
    Object.keys(solvers).map((name, solverIndex) => ({
      [`${cases.length} boards`]: name,
      'mean ms': mean(times[solverIndex]),
      'median ms': median(times[solverIndex]),
      'worst ms': Math.max(...times[solverIndex]),
      'under 10 ms': times[solverIndex].filter((time) => time < 10).length,
    })),
  );
  const [trivialMs] = await compareTimings([() => api.solve('tiles', { board: '1230' })], 50);
  printTable([{ 'first request on a cold isolate, ms': coldMs, 'request with nothing to search, ms': trivialMs }]);
}
