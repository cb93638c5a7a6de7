import { describe, expect, test } from 'vitest';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { free, paid } from '../support/api.ts';
import { computeMinCost, expectValidSolution, PUZZLE_GENERATORS } from '../support/puzzles.ts';
import { createBlankLastGoal, createRandomBoard } from '../support/tiles.ts';

/** Asserts that `options` has exactly the legal moves from `state`, each with its exact distance, best first. */
function expectExactOptions(options, rules, state, message) {
  const transitions = rules.isGoal(state) ? [] : rules.listTransitions(state);
  const listSortedMoves = (entries) => entries.map(({ move }) => move).sort();
  expect(listSortedMoves(options), message).toEqual(listSortedMoves(transitions));
  const totalCosts = options.map((option) => {
    const { next, cost } = transitions.find(({ move }) => move === option.move);
    const distance = computeMinCost(rules, next);
    expect(option, message).toMatchObject(
      distance === Infinity
        ? { status: 'unsolvable', distance: null }
        : { status: 'solved', distance: expect.closeTo(distance, 6), optimal: true },
    );
    return Math.round(1e6 * (cost + distance));
  });
  expect(totalCosts, message).toEqual(totalCosts.toSorted((a, b) => a - b || 0));
}

describe.each(Object.keys(PUZZLE_GENERATORS))('%s', (kind) => {
  test('hint returns an optimal solution that verify accepts, and ranks exactly the legal moves', async () => {
    const random = new Random(`hints ${kind}`);
    for (const { body, rules, cost } of range(15).map(() => PUZZLE_GENERATORS[kind](random))) {
      const startHint = await paid.call(`${kind}/hint`, body);
      const message = JSON.stringify(body);
      expectExactOptions(startHint.options, rules, rules.start, message);
      if (cost === Infinity) {
        expect(startHint).toMatchObject({
          status: 'unsolvable',
          move: null,
          distance: null,
          reason: expect.any(String),
        });
        continue;
      }
      expect([startHint.distance, startHint.optimal]).toEqual([expect.closeTo(cost, 6), true]);
      expectValidSolution(
        rules,
        { status: startHint.status, moves: startHint.solution, cost: startHint.distance },
        message,
      );
      expect(await paid.call(`${kind}/verify`, { ...body, moves: startHint.solution })).toEqual({
        valid: true,
        solved: true,
        cost: startHint.distance,
      });
      expect((await paid.call(`${kind}/hint`, { ...body, moves: startHint.solution })).move).toBeNull();
      expect(startHint.options[0]?.move).toBe(startHint.solution[0]);
      for (const { move, status, distance, optimal } of startHint.options) {
        const after = await paid.call(`${kind}/hint`, { ...body, moves: [move] });
        expect({ status, distance, optimal }).toEqual({
          status: after.status,
          distance: after.distance && expect.closeTo(after.distance, 6),
          optimal: after.optimal,
        });
        const { next, cost: moveCost } = rules.listTransitions(rules.start).find((other) => other.move === move);
        expectExactOptions(after.options, rules, next, `${message} after ${move}`);
        expect(await paid.call(`${kind}/verify`, { ...body, moves: [move] })).toEqual({
          valid: true,
          solved: rules.isGoal(next),
          cost: expect.closeTo(moveCost, 6),
        });
      }
    }
  });
});

test('an unproved hint has optimal=false and still ranks every move', async () => {
  const board = createRandomBoard(new Random('hint'), createBlankLastGoal(36), 6);
  const hint = await free.call('tiles/hint', { board });
  expect(hint).toMatchObject({
    status: 'solved',
    optimal: false,
    distance: hint.solution.length,
    tile: hint.options[0].tile,
  });
  expect(hint.options.map(({ distance, optimal }) => [distance - hint.distance, optimal])).toEqual(
    hint.options.map((_, i) => [i ? 1 : -1, false]),
  );
  expect((await free.call('tiles/verify', { board, moves: hint.solution })).solved).toBe(true);
});

test.each([
  ['tiles', { board: '123406758', tiles: '5, 8' }, { valid: true, solved: true, cost: 2 }],
  ['tiles', { board: '123406758', moves: 'Down RIGHT' }, { valid: true, solved: true, cost: 2 }],
  [
    'tiles',
    { board: '123406758', moves: ['down', 'down'] },
    { valid: false, solved: false, cost: 1, failedAt: 1, reason: 'the blank is at the edge and cannot move down' },
  ],
  ['tiles', { board: '123406758', tiles: [1] }, { failedAt: 0, reason: '1 is not next to the blank' }],
  ['tiles', { board: '1203', moves: ['north'] }, { reason: '"north" is not a move; expected up or right' }],
  ['curling', { board: 'G#S.#', moves: ['left'] }, { reason: 'a throw left does not move the stone' }],
  ['curling', { board: 'G#S.#', moves: ['up'] }, { reason: 'a throw up sends the stone off the board' }],
  ['curling', { board: 'G#S.#', maxMoves: 1, moves: 'right,left' }, { failedAt: 1, reason: 'no throws are left' }],
  [
    'maze',
    { board: '.SG', via: [[0, 0]], moves: ['right'] },
    { reason: 'the goal is closed until a via cell has been reached' },
  ],
  ['sokoban', { board: '7#|#@-$-.#|7#', moves: 'rRRR' }, { failedAt: 3, reason: 'the box cannot be pushed right' }],
  ['jugs', { capacities: [3, 5], target: 2, moves: 'fill(2), POUR(2, 1)' }, { solved: true }],
  ['meteors', { strikes: [[0, 0, 2]], moves: 'x ,Y+' }, { solved: true }],
  ['graph', { edges: [['New York', 'a']], start: 'a', goal: 'New York', moves: 'New York' }, { solved: true }],
  ['ladder', { from: 1009, to: 1019, moves: [1001] }, { reason: '"1001" is not a prime of length 4' }],
])('verify %s %j', async (kind, body, expected) => {
  expect(await paid.call(`${kind}/verify`, body)).toMatchObject(expected);
});

describe('generate', () => {
  const iceRules = { blocks: 'stay', edges: 'stop' };

  test.each([
    ['tiles', 3, 3, 31, {}, 2],
    ['tiles', 2, 2, 3, {}, 2],
    ['tiles', 3, 4, 35, { goal: 'spiral' }, 5],
    ['tiles', 4, 4, 52, {}, 5],
    ['tiles', 5, 5, 25, {}, 5],
    ['tiles', 6, 5, 45, {}, 5],
    ['curling', 10, 10, 8, iceRules, 20],
    ['curling', 8, 12, 6, {}, 20],
    ['curling', 6, 6, 5, { edges: 'stop', maxMoves: 5 }, 20],
    ['blocks', 6, 6, 14, {}, 5],
    ['blocks', 5, 7, 7, {}, 10],
    ['sokoban', 8, 9, 14, {}, 5],
    ['sokoban', 7, 7, 30, { metric: 'moves' }, 5],
    ['maze', 15, 15, 40, {}, 20],
    ['maze', 8, 10, 17, { diagonal: 'clear' }, 20],
    ['maze', 11, 11, 6 + 3 * Math.SQRT2, { diagonal: 'always' }, 5],
  ])('%s %i×%i at distance %d', async (kind, rows, columns, distance, rules, count) => {
    const { puzzles } = await paid.call(`${kind}/generate`, {
      rows,
      columns,
      distance,
      count,
      seed: 'exact',
      ...rules,
    });
    expect(new Set(puzzles.map(({ board }) => `${board}`)).size).toBe(count);
    for (const { board, distance: reportedDistance } of puzzles) {
      expect([board.length, board[0].length, reportedDistance]).toEqual([rows, columns, distance]);
      expect(await paid.solve(kind, { board, ...rules })).toMatchObject({ cost: distance, optimal: true });
    }
  });

  // Sites publish levels by seed. These boards are part of the public API: never update the snapshot.
  test.each([
    ['tiles', { rows: 4, distance: 30 }],
    ['tiles', { rows: 3, columns: 4 }],
    ['tiles', { rows: 6, distance: 50 }],
    ['curling', { rows: 10, distance: 8, ...iceRules }],
    ['curling', { rows: 6, distance: 4 }],
    ['blocks', { rows: 6, distance: 12 }],
    ['maze', { rows: 7, columns: 10, distance: 16 }],
    ['maze', { rows: 7 }],
    ['sokoban', {}],
    ['sokoban', { rows: 7, distance: 16, metric: 'moves' }],
  ])('a seed gives the same %s on every plan and release: %j', async (kind, body) => {
    const generated = await paid.call(`${kind}/generate`, { ...body, seed: '2027-01-05' });
    expect(await free.call(`${kind}/generate`, { ...body, seed: '2027-01-05' })).toEqual(generated);
    expect(generated.puzzles[0].board.join('/')).toMatchSnapshot();
  });

  test('levels have branches off the solution path', async () => {
    for (const [kind, rules] of [
      ['curling', iceRules],
      ['maze', {}],
    ]) {
      const { puzzles } = await paid.call(`${kind}/generate`, {
        rows: 11,
        distance: kind === 'maze' ? 30 : 8,
        count: 20,
        seed: 1,
        ...rules,
      });
      let storedPerMoveSum = 0;
      for (const { board, distance } of puzzles)
        storedPerMoveSum += (await paid.solve(kind, { board, algorithm: 'bfs', ...rules })).stats.maxStored / distance;
      expect(storedPerMoveSum / puzzles.length).toBeGreaterThan(1.5);
    }
  });

  test('random tile boards are uniform over the solvable ones', async () => {
    const counts = new Map();
    for (const seed of range(360)) {
      const [{ board }] = (await paid.call('tiles/generate', { rows: 2, seed })).puzzles;
      counts.set(`${board}`, (counts.get(`${board}`) ?? 0) + 1);
    }
    // Chi-squared, with 11 degrees of freedom, at p = 0.001.
    expect(counts.size).toBe(12);
    expect([...counts.values()].reduce((sum, count) => sum + (count - 30) ** 2 / 30, 0)).toBeLessThan(31.3);
  });

  test('without a seed, a random one is returned and the response is no-store', async () => {
    const response = await paid.get('/v1/maze/generate?rows=9');
    const generated = await response.json();
    expect(response.headers.get('Cache-Control')).toBe('no-store');
    expect(await (await paid.get(`/v1/maze/generate?rows=9&seed=${generated.seed}`)).json()).toEqual(generated);
  });

  test.each([
    ['tiles', { rows: 3, distance: 31, count: 3 }, 'only 2 boards'],
    ['tiles', { rows: 3, distance: 32 }, 'no board'],
    ['tiles', { rows: 4, distance: 81 }, 'at most 72'],
    ['curling', { distance: 11 }, 'maxMoves is 10'],
    ['sokoban', { rows: 5, boxes: 3 }, 'boxes must be at most 2'],
    ['maze', { rows: 5, distance: 99 }, 'at most 18, not 99'],
    ['maze', { rows: 9, distance: 20, diagonal: 'always' }, 'only a straight path'],
  ])('rejects %s %j', async (kind, body, detail) => {
    expect(await paid.getErrorSummary(`${kind}/generate`, body)).toContain(detail);
  });
});

test('an SVG image contains no user-supplied text', async () => {
  const response = await paid.get(
    `/v1/maze/image.svg?solution=true&${new URLSearchParams({ board: '[["S","<script>","G"]]', costs: '{"<script>":2}' })}`,
  );
  const svg = await response.text();
  expect(response.headers.get('Content-Type')).toBe('image/svg+xml');
  expect(svg).toContain('M0.5 0.5L1.5 0.5L2.5 0.5');
  expect(svg).not.toContain('script');
});
