import { expect, test } from 'vitest';
import { DIFFICULTIES } from '../../src/model/difficulty.ts';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { range } from '../../src/util/arrays.ts';
import { call, solve } from '../support/direct.ts';

const { free, paid } = PLAN_LIMITS;
const SEED_COUNT = 6;
const REQUESTS = [
  ['tiles', { rows: 2 }],
  ['tiles', { rows: 3, goal: '123/804/765' }],
  ['tiles', { rows: 4 }],
  ['tiles', { rows: 3, columns: 4, goal: 'AAAA/B_BB/CCCC' }],
  ['curling', { rows: 12 }],
  ['curling', { rows: 7, edges: 'stop', maxMoves: null }],
  ['curling', { rows: 12, blocks: 'stay', edges: 'stop' }],
  ['maze', { rows: 41 }],
  ['maze', { rows: 10, columns: 16, diagonal: 'always' }],
  ['blocks', { rows: 6 }],
  ['sokoban', { rows: 8 }],
  ['sokoban', { rows: 7, metric: 'moves' }],
];

function expectProvedLevel(kind, { rows, columns, ...rules }, { board, distance }, unique) {
  const result = solve(kind, { board, ...rules, include: unique ? ['solutionCount'] : undefined });
  expect(result, JSON.stringify(board)).toMatchObject({ optimal: true, ...(unique && { solutionCount: 1 }) });
  expect(result.cost).toBeCloseTo(distance, 9);
  expect(distance).toBeGreaterThan(0);
}

test.each(REQUESTS)('%s %j by difficulty is proved, the same on both plans, and rises', (kind, fields) => {
  for (const unique of [false, true]) {
    const [easy, medium, hard] = DIFFICULTIES.map((difficulty) =>
      range(SEED_COUNT).reduce((total, seed) => {
        const body = { ...fields, difficulty, unique, seed };
        const generated = call(`${kind}/generate`, body, free);
        expect(call(`${kind}/generate`, body, paid)).toEqual(generated);
        expectProvedLevel(kind, fields, generated.puzzles[0], unique);
        return total + generated.puzzles[0].distance;
      }, 0),
    );
    expect(medium).toBeGreaterThan(easy);
    expect(hard).toBeGreaterThan(medium);
    expect(hard).toBeGreaterThanOrEqual(2 * easy);
  }
});

test.each(REQUESTS)('%s %j has unique levels, with a distance or without', (kind, fields) => {
  for (const distance of [undefined, 4]) {
    const { puzzles } = call(`${kind}/generate`, { ...fields, distance, unique: true, count: 2, seed: 1 });
    for (const level of puzzles)
      expectProvedLevel(kind, fields, { ...level, distance: distance ?? level.distance }, true);
  }
});

test.each(['curling', 'maze'])('the smallest %s boards have a level', (kind) => {
  for (const [rows, columns] of [
    [1, 2],
    [2, 1],
    [2, 2],
    [1, 12],
    [3, 2],
  ])
    for (const seed of range(10)) {
      const body = { rows, columns, difficulty: DIFFICULTIES[seed % 3], unique: seed % 2 === 0, seed };
      expectProvedLevel(kind, { rows, columns }, call(`${kind}/generate`, body, free).puzzles[0], body.unique);
    }
});

test.each(['tiles', 'curling', 'maze', 'blocks', 'sokoban'])('a seed keeps its %s boards', (kind) => {
  const bodies = [
    { difficulty: 'easy' },
    { difficulty: 'hard' },
    { difficulty: 'medium', unique: true },
    { distance: 5, unique: true },
  ];
  const levels = bodies.map((body) => call(`${kind}/generate`, { ...body, seed: '2027-01-05' }).puzzles[0]);
  expect(levels.map(({ board, distance }) => `${distance} ${board.join('/')}`)).toMatchSnapshot();
});

test('the count that a refusal advises succeeds', () => {
  const body = { rows: 6, difficulty: 'easy', seed: 1 };
  let advisedCount = 0;
  try {
    call('curling/generate', { ...body, count: 100 }, free);
  } catch (error) {
    advisedCount = +error.message.match(/reduce count to (\d+)/)[1];
  }
  expect(call('curling/generate', { ...body, count: advisedCount }, free).puzzles).toHaveLength(advisedCount);
});

test.each([
  ['tiles', { difficulty: 'easy', distance: 4 }, 'exclude each other'],
  ['tiles', { distance: 66 }, 'one board by difficulty fits every plan up to 4×4'],
  ['tiles', { rows: 2, distance: 6, unique: true }, 'no board of 2×2 tiles at distance 6 with a unique solution'],
  ['curling', { rows: 1, difficulty: 'easy' }, 'try a larger size'],
  ['maze', { rows: 1, difficulty: 'easy' }, 'try a larger size'],
])('%s %j is refused', (kind, fields, message) => {
  expect(() => call(`${kind}/generate`, { ...fields, seed: 1 }, free)).toThrow(message);
});
