// Moves, time and memory for each size. --file is a list of square boards whose goal is blank-first.

import { PLAN_LIMITS } from '../src/model/limits.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { createClient } from '../test/support/client.ts';
import { solve } from '../test/support/direct.ts';
import { createRandomBoard, createTileBody } from '../test/support/tiles.ts';
import { mean, printTable } from './measure.ts';
import { startMemoryServer } from './memory.ts';
import { IS_SMOKE_RUN, selectSize } from './smoke.ts';
import { readBoards } from './tile-boards.ts';

/** Uses a new Workers isolate, and repeats the request until it triggers a garbage collection. */
async function measurePeakMegabytes(body, plan) {
  const server = await startMemoryServer(plan.name, true);
  await createClient(server.url).solve('tiles', body);
  await server.takeSamples();
  let samples = [];
  while (samples.length === 0) {
    await createClient(server.url).solve('tiles', body);
    samples = await server.takeSamples();
  }
  await server.stop();
  return Math.max(...samples);
}

async function measureBoards(name, boards, goal, columns, plan = PLAN_LIMITS.paid) {
  // Measuring memory starts a server, so a smoke run does it under one plan only.
  const skipsMemory = IS_SMOKE_RUN && plan === PLAN_LIMITS.paid;
  const runs = [];
  for (const board of boards) {
    const body = createTileBody(board, goal, columns);
    const startTime = performance.now();
    const { cost, lowerBound, optimal } = await solve('tiles', body, plan);
    runs.push({ cost, lowerBound, optimal, ms: performance.now() - startTime });
  }
  return {
    boards: `${boards.length} of ${name}${plan === PLAN_LIMITS.free ? ', free plan' : ''}`,
    'mean moves': mean(runs.map(({ cost }) => cost)),
    'mean lower bound': mean(runs.map(({ lowerBound }) => lowerBound)),
    proved: runs.filter(({ optimal }) => optimal).length,
    'mean ms': mean(runs.map(({ ms }) => ms)),
    'peak MB': skipsMemory ? undefined : await measurePeakMegabytes(createTileBody(boards[0], goal, columns), plan),
  };
}

export default async function runAnyTilesSuite({ seed, file }) {
  const random = new Random(seed);
  const rows = [];
  if (file) {
    const boards = readBoards(file).map(({ board }) => board);
    const sideLength = Math.sqrt(boards[0].length);
    for (const plan of [PLAN_LIMITS.paid, PLAN_LIMITS.free])
      rows.push(
        await measureBoards(`${sideLength}×${sideLength}`, boards, range(sideLength * sideLength), sideLength, plan),
      );
    return printTable(rows);
  }
  // Row count, column count, board count, and the index of the blank in the goal.
  const sizes = [
    [2, 6, 100],
    [3, 4, 100],
    [4, 4, 300],
    [4, 4, 300, 1],
    [4, 4, 300, 5],
    [5, 5, 10],
    [6, 6, 10],
    [8, 8, 4],
    [10, 10, 6],
    [10, 10, 4, 55],
    [20, 20, 4],
    [32, 32, 2],
    [3, 20, 2],
    [12, 32, 2],
  ];
  for (const [height, columns, count, blank = 0] of selectSize(sizes, [[4, 4, 2, 5]])) {
    const goal = range(height * columns)
      .slice(1)
      .toSpliced(blank, 0, 0);
    const name = `${height}×${columns}${blank ? `, blank ends on cell ${blank}` : ''}`;
    rows.push(
      await measureBoards(
        name,
        range(count).map(() => createRandomBoard(random, goal, columns)),
        goal,
        columns,
      ),
    );
  }
  rows.push(
    await measureBoards(
      '5×5',
      range(selectSize(300, 2)).map(() => createRandomBoard(random, range(25), 5)),
      range(25),
      5,
      PLAN_LIMITS.free,
    ),
  );
  printTable(rows);
}
