import { expect, test } from 'vitest';
import { toRows } from '../../src/grid/geometry.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { free } from '../support/api.ts';
import { applyMoves, createRandomBoard } from '../support/tiles.ts';

test('any 4×4 is solved and hinted', async () => {
  const random = new Random('free 4×4');
  const transposed = range(16).map((cell) => (cell % 4) * 4 + (cell >> 2));
  const puzzles = range(60)
    .map(() => random.shuffle(range(16)))
    .map((goal) => [createRandomBoard(random, goal, 4), goal]);
  for (const [board, goal] of [[transposed, range(16)], ...puzzles]) {
    const [solveResult, hintResult] = [
      await free.solve('tiles', { board, goal }),
      await free.call('tiles/hint', { board, goal }),
    ];
    expect([applyMoves(board, 4, solveResult.moves), applyMoves(board, 4, hintResult.solution)]).toEqual([goal, goal]);
  }
});

test('levels are generated from any seed', async () => {
  for (const seed of range(60)) {
    expect((await free.call('tiles/generate', { rows: 4, distance: 30, seed })).puzzles[0].distance).toBe(30);
    expect(
      (await free.call('curling/generate', { rows: 10, distance: 8, blocks: 'stay', edges: 'stop', seed })).puzzles[0]
        .distance,
    ).toBe(8);
  }
});

test('a hard board is rendered with a solution', async () => {
  const response = await free.get('/v1/tiles/image.svg?board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1&solution=true');
  expect(await response.text()).toContain('@keyframes t15');
});

test('judge 3126 solves the most distant primes', async () => {
  expect(await free.judge(3126, '3\n2441 9199\n1009 9973\n9199 2441\n')).toBe('8\n5\n8\n');
});

test('a request over a free-plan limit is rejected with that limit', async () => {
  expect(await free.getErrorSummary('tiles/solve', { board: toRows(range(121), 11) })).toContain(
    "free plan's limit of 100 cells",
  );
  expect(await free.getErrorSummary('tiles/generate', { rows: 4, distance: 66, seed: 1 })).toContain(
    "free plan's budget",
  );
  expect(await free.getErrorSummary('maze/solve', { board: '.'.repeat(10_001) })).toContain('limit of 10,000 cells');
});
