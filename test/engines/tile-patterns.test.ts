import { describe, expect, test } from 'vitest';
import { listSymmetries } from '../../src/grid/symmetry.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { readPuzzle, solve } from '../support/direct.ts';
import {
  applyMoves,
  computeAllDistances,
  createBlankLastGoal,
  createRandomBoard,
  createRandomWalkBoard,
  createTileBody,
  listNeighbors,
} from '../support/tiles.ts';

const createGoalWithBlankAt = (cell) =>
  range(15)
    .map((tile) => tile + 1)
    .toSpliced(cell, 0, 0);

function computeEstimate(board, goal, heuristic) {
  const puzzle = readPuzzle('tiles', createTileBody(board, goal, 4));
  return puzzle.createHeuristic(heuristic).estimate(puzzle.problem.start);
}

describe('against an exhaustive search', () => {
  test.each([
    [3, createBlankLastGoal(9), 19],
    [3, [1, 2, 3, 8, 0, 4, 7, 6, 5], 61],
    [3, [4, 0, 7, 2, 8, 1, 6, 3, 5], 61],
    [2, [2, 0, 1, 3], 1],
    [3, [1, 0, 5, 2, 4, 3], 1],
    [2, [7, 1, 0, 5, 2, 4, 3, 6], 11],
    [4, [7, 1, 6, 5, 2, 4, 3, 0], 11],
  ])('%i columns, goal %j', async (columns, goal, stride) => {
    const farthestFirst = [...computeAllDistances(goal, columns)].reverse();
    for (const [text, distance] of farthestFirst.filter((_, i) => i < 50 || i % stride === 0)) {
      const board = text.split(',').map(Number);
      const { cost, optimal, moves } = await solve('tiles', createTileBody(board, goal, columns));
      expect([cost, optimal, applyMoves(board, columns, moves)]).toEqual([distance, true, goal]);
    }
  });
});

describe.each(range(16))("4×4 with the goal's blank on cell %i", (cell) => {
  const goal = createGoalWithBlankAt(cell);

  test('the cost matches generic IDA*, and the tables never overestimate', async () => {
    const random = new Random(cell);
    for (const length of [0, 1, 2, 9, 20, 30, 36, 42]) {
      const board = createRandomWalkBoard(random, goal, 4, length);
      const body = createTileBody(board, goal, 4);
      const reference = await solve('tiles', { ...body, algorithm: 'idastar', heuristic: 'linear-conflict' });
      const actual = await solve('tiles', body);
      expect([actual.cost, actual.optimal, applyMoves(board, 4, actual.moves)]).toEqual([reference.cost, true, goal]);
      expect(computeEstimate(board, goal, 'pattern-database')).toBeLessThanOrEqual(reference.cost);
    }
  });

  test('a move changes the estimate by exactly 1, which with 0 at the goal makes it admissible', () => {
    const random = new Random(cell);
    expect(computeEstimate(goal, goal, 'pattern-database')).toBe(0);
    for (const board of range(25).map(() => createRandomBoard(random, goal, 4))) {
      const currentEstimate = computeEstimate(board, goal, 'pattern-database');
      expect(currentEstimate).toBeGreaterThanOrEqual(computeEstimate(board, goal, 'manhattan'));
      for (const next of listNeighbors(board, 4))
        expect(Math.abs(computeEstimate(next, goal, 'pattern-database') - currentEstimate)).toBe(1);
    }
  });
});

test('a search whose fringe exceeds its capacity still proves the optimum', async () => {
  // One of the 17 positions that need 80 moves, the maximum (Brüngger and others, 1999; Korf and Schultze, 2005).
  const { cost, optimal, stats } = await solve('tiles', { board: '0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1' });
  expect([cost, optimal]).toEqual([80, true]);
  expect(stats.generated).toBeGreaterThan(1e6);
});

test.each([createBlankLastGoal(9), [1, 2, 3, 8, 0, 4, 7, 6, 5], [1, 0, 2, 3, 4, 5, 6, 7, 8]].map((goal) => [goal]))(
  'every symmetric board is solved optimally for the goal %j',
  async (goal) => {
    const symmetries = listSymmetries({ rows: 3, columns: 3 }).slice(1);
    const isSymmetric = (board) =>
      symmetries.some(({ mapToImage }) =>
        board.every((tile, cell) => board[mapToImage(cell)] === goal[mapToImage(goal.indexOf(tile))]),
      );
    const boards = [...computeAllDistances(goal, 3)]
      .map(([text, distance]) => [text.split(',').map(Number), distance])
      .filter(([board]) => isSymmetric(board));
    expect(boards.length).toBeGreaterThan(100);
    for (const [board, distance] of boards)
      expect((await solve('tiles', createTileBody(board, goal, 3))).cost).toBe(distance);
  },
);

test('maxNodes is respected, and lowerBound is valid', async () => {
  const random = new Random('budgets');
  for (const board of range(20).map(() => createRandomBoard(random, createBlankLastGoal(16), 4))) {
    const { cost, stats } = await solve('tiles', { board });
    const maxNodes = 1 + random.nextInt(stats.generated - 1);
    const limitedResult = await solve('tiles', { board, maxNodes, requireOptimal: true });
    expect(limitedResult.status).toBe('out_of_budget');
    expect(limitedResult.lowerBound).toBeLessThanOrEqual(cost);
    expect(limitedResult.stats.generated).toBeLessThanOrEqual(maxNodes);
  }
});
