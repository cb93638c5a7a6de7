import { expect, test } from 'vitest';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { solve } from '../support/direct.ts';
import {
  computeAllDistances,
  createBlankLastGoal,
  createRandomBoard,
  createRandomWalkBoard,
  createTileBody,
  DIRECTION_OFFSETS,
} from '../support/tiles.ts';

/** Solves, and replays the solution in place, since it may have 100,000 moves. */
async function solveAndReplay(board, goal, columns, options = {}, limits?) {
  const result = await solve('tiles', { ...createTileBody(board, goal, columns), ...options }, limits);
  const tiles = [...board];
  let blank = tiles.indexOf(0);
  const movedTiles = result.moves.map((move) => {
    const [row, column] = [
      Math.floor(blank / columns) + DIRECTION_OFFSETS[move][0],
      (blank % columns) + DIRECTION_OFFSETS[move][1],
    ];
    if (column < 0 || column >= columns || !tiles[row * columns + column]) throw new Error(`${move} leaves the board`);
    const tile = tiles[row * columns + column];
    [tiles[blank], tiles[row * columns + column], blank] = [tile, 0, row * columns + column];
    return tile;
  });
  expect([`${tiles}`, `${result.tiles}`, result.cost]).toEqual([`${goal}`, `${movedTiles}`, movedTiles.length]);
  expect(result.optimal).toBe(result.lowerBound === result.cost);
  expect(result.lowerBound).toBeLessThanOrEqual(result.cost);
  expect(result.stats.generated).toBeLessThanOrEqual(options.maxNodes ?? Infinity);
  return result;
}

test('any shape, goal and budget gets a legal solution', async () => {
  const random = new Random('shapes');
  const pickSideLength = () => random.pick([2, 2, 3, 3, 4, 5, 6, 7, 9, 13, 20, 32]);
  for (const _ of range(300)) {
    const [rows, columns] = [pickSideLength(), pickSideLength()];
    const goal = random.shuffle(range(rows * columns));
    const board = random.nextInt(4)
      ? createRandomBoard(random, goal, columns)
      : createRandomWalkBoard(random, goal, columns, random.nextInt(120));
    await solveAndReplay(board, goal, columns, { maxNodes: Math.ceil(300_000 ** random.nextFloat()) });
  }
});

test('on small boards lowerBound and cost bracket the exact distance under any budget', async () => {
  const random = new Random('small');
  for (const [rows, columns] of [
    [2, 2],
    [2, 3],
    [4, 2],
    [3, 3],
  ]) {
    const goal = random.shuffle(range(rows * columns));
    const distances = computeAllDistances(goal, columns);
    for (const board of range(150).map(() => createRandomBoard(random, goal, columns))) {
      const { lowerBound, cost } = await solveAndReplay(board, goal, columns, { maxNodes: 1 + random.nextInt(60) });
      expect(lowerBound).toBeLessThanOrEqual(distances.get(`${board}`));
      expect(cost).toBeGreaterThanOrEqual(distances.get(`${board}`));
    }
  }
});

test('every board of up to 12 cells is solved optimally, and the cost matches bidirectional search', async () => {
  const random = new Random('twelve');
  for (const [rows, columns] of [
    [2, 5],
    [5, 2],
    [2, 6],
    [6, 2],
    [3, 4],
    [4, 3],
  ])
    for (const blank of range(rows * columns)) {
      const goal = range(rows * columns - 1)
        .map((tile) => tile + 1)
        .toSpliced(blank, 0, 0);
      expect((await solveAndReplay(createRandomBoard(random, goal, columns), goal, columns)).optimal).toBe(true);
      const nearGoalBody = createTileBody(createRandomWalkBoard(random, goal, columns, 30), goal, columns);
      expect((await solve('tiles', nearGoalBody)).cost).toBe(
        (await solve('tiles', { ...nearGoalBody, algorithm: 'bidirectional' })).cost,
      );
    }
});

test('lightly shuffled boards of any size are solved optimally, and the cost matches generic IDA*', async () => {
  const random = new Random('light');
  for (const [rows, columns] of [
    [2, 9],
    [3, 5],
    [5, 5],
    [7, 4],
    [10, 10],
    [32, 32],
  ])
    for (const length of [0, 1, 12, 20, 26]) {
      const goal = random.shuffle(range(rows * columns));
      const board = createRandomWalkBoard(random, goal, columns, length);
      const reference = await solve('tiles', { ...createTileBody(board, goal, columns), algorithm: 'idastar' });
      expect(await solveAndReplay(board, goal, columns)).toMatchObject({ cost: reference.cost, optimal: true });
    }
});

test('a larger maxNodes gives a shorter solution, and requireOptimal rejects an unproved one', async () => {
  const board = createRandomBoard(new Random('budget'), createBlankLastGoal(100), 10);
  const costs = [];
  for (const maxNodes of [1, 50_000, 3_000_000])
    costs.push((await solveAndReplay(board, createBlankLastGoal(100), 10, { maxNodes })).cost);
  expect(costs[0]).toBeGreaterThan(costs[1]);
  expect(costs[1]).toBeGreaterThan(costs[2]);
  expect(costs[2]).toBeLessThan(1_150);
  expect((await solve('tiles', { board, maxNodes: 10_000, requireOptimal: true })).status).toBe('out_of_budget');
});

test('5×5 takes at most 120 moves on average on the free plan', async () => {
  const random = new Random('free');
  let total = 0;
  for (const _ of range(200))
    total += (
      await solveAndReplay(
        createRandomBoard(random, createBlankLastGoal(25), 5),
        createBlankLastGoal(25),
        5,
        {},
        PLAN_LIMITS.free,
      )
    ).cost;
  expect(total / 200).toBeLessThanOrEqual(120);
});
