// Tests the specialized engines on boards large enough to cross bitset word and bucket boundaries.
import { expect, test } from 'vitest';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { solve } from '../support/direct.ts';
import { computeMinCost, expectValidSolution, generateCurling, generateMaze } from '../support/puzzles.ts';

async function expectOptimal(kind, { body, rules, cost }) {
  const result = await solve(kind, body);
  if (cost === Infinity) expect(result.status, JSON.stringify(body)).toBe('unsolvable');
  else expect([result.cost, result.optimal], JSON.stringify(body)).toEqual([expect.closeTo(cost, 5), true]);
  expectValidSolution(rules, result, JSON.stringify(body));
  return result;
}

test('curling up to 32×32, under every rule', async () => {
  const random = new Random('curling');
  for (const _ of range(400))
    await expectOptimal(
      'curling',
      generateCurling(random, random.pick([1, 2, 9, 31, 32]), random.pick([3, 9, 31, 32]), [3, 6, 7]),
    );
});

test('curling past 32 a side, where blocks stay', async () => {
  const random = new Random('large ice');
  for (const _ of range(150)) {
    const [rows, columns] = random.shuffle([random.pick([1, 2, 7, 40]), random.pick([33, 70])]);
    const puzzle = generateCurling(random, rows, columns, [null, null, 12], ['stay']);
    await expectOptimal('curling', puzzle);
    await expectOptimal('curling', { ...puzzle, body: { ...puzzle.body, algorithm: 'astar' } });
  }
});

test('jump point search', async () => {
  const random = new Random('jumps');
  const usedAlgorithms = new Set();
  for (const _ of range(150))
    usedAlgorithms.add(
      (await expectOptimal('maze', generateMaze(random, random.pick([8, 12, 33]), random.pick([8, 32, 65]), true)))
        .algorithm,
    );
  expect(usedAlgorithms).toContain('jps');
});

test('scattered obstacles use canonical A*, with the cost of uniform-cost search', async () => {
  const random = new Random('scattered');
  const statuses = new Set();
  for (const _ of range(150)) {
    const [rows, columns] = random.shuffle([random.pick([64, 65]), random.pick([64, 97])]);
    const wallProbability = random.pick([0.15, 0.25, 0.38]);
    const board = range(rows).map(() => range(columns).map(() => +(random.nextFloat() < wallProbability)));
    const [start, goal] = range(2).map(() => [
      random.pick([0, rows - 1, random.nextInt(rows)]),
      random.pick([0, columns - 1, random.nextInt(columns)]),
    ]);
    for (const [row, column] of [start, goal]) board[row][column] = 0;
    const body = { board, start, goal, diagonal: 'clear' };
    const [result, expected] = [await solve('maze', body), await solve('maze', { ...body, algorithm: 'ucs' })];
    expect([result.status, result.cost, result.optimal]).toEqual([expected.status, expected.cost, expected.optimal]);
    expect(result.algorithm).toBe('astar');
    statuses.add(result.status);
    if (result.status !== 'solved') continue;
    expect((await solve('maze', { ...body, maxNodes: 20 })).lowerBound).toBeLessThanOrEqual(expected.cost);
    for (const [i, [row, column]] of result.path.slice(1).entries())
      expect([board[row][column], board[result.path[i][0]][column], board[row][result.path[i][1]]]).toEqual([0, 0, 0]);
  }
  expect(statuses).toEqual(new Set(['solved', 'unsolvable']));
});

test('mazes with costs, levels, goals and via', async () => {
  const random = new Random('mazes');
  for (const _ of range(500))
    await expectOptimal('maze', generateMaze(random, 1 + random.nextInt(14), 2 + random.nextInt(14)));
});

test('regions match a search from each cell', async () => {
  const random = new Random('regions');
  for (const connectivity of range(60).map((i) => (i % 2 ? 4 : 8))) {
    const columns = 1 + random.nextInt(6);
    const board = range(1 + random.nextInt(6)).map(() => range(columns).map(() => random.nextInt(2)));
    const filled = board.flatMap((row, r) => row.flatMap((cell, c) => (cell ? [[r, c]] : [])));
    const listFilledWithin = ([r, c], maxSquaredDistance) =>
      filled.filter(([y, x]) => (y - r) ** 2 + (x - c) ** 2 <= maxSquaredDistance);
    const areConnected = (a, b) =>
      computeMinCost({
        start: a,
        isGoal: (cell) => cell === b,
        listTransitions: (cell) => listFilledWithin(cell, connectivity / 4).map((next) => ({ next, cost: 1 })),
      }) < Infinity;
    const groups = filled
      .map((cell) => filled.filter((other) => areConnected(cell, other)))
      .filter((group, i) => group[0] === filled[i]);
    const regions = groups.map((group) => ({
      cell: group[0],
      size: group.length,
      perimeter: group.reduce((sum, cell) => sum + 5 - listFilledWithin(cell, 1).length, 0),
    }));
    const largest = Math.max(0, ...regions.map(({ size }) => size));
    expect(await solve('regions', { board, connectivity })).toEqual({
      count: regions.length,
      largest,
      regions,
      truncated: false,
      rows: board.length,
      columns: board[0].length,
    });
  }
});
