import { describe, expect, test } from 'vitest';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { runWithMeter } from '../../src/model/work-meter.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { call } from '../support/direct.ts';
import { computeMinCost, PUZZLE_GENERATORS } from '../support/puzzles.ts';
import { createBlankLastGoal, createRandomBoard } from '../support/tiles.ts';

const LOOPING_BOARD = '12,6,7,2,9/13,16,1,3,19/17,18,0,5,8/21,24,4,23,10/22,11,15,20,14';
const EPSILON = 1e-6;

/** Follows hints to the goal, and asserts that this costs at most the first one's distance. Returns all the hints. */
function followHints(kind, body, { limits = PLAN_LIMITS.paid, initialMoves = [], sendsKnownSolution = false } = {}) {
  const message = JSON.stringify([body, initialMoves]);
  const moves = [...initialMoves];
  const hints = [call(`${kind}/hint`, { ...body, moves }, limits)];
  if (hints[0].status !== 'solved') return [];
  for (let hint = hints[0]; hint.move !== null; hints.push(hint)) {
    expect([hint.options[0].move, hint.solution[0]], message).toEqual([hint.move, hint.move]);
    expect(moves.push(hint.move), message).toBeLessThan(1_000);
    const knownSolution = sendsKnownSolution ? hint.solution.slice(1) : undefined;
    hint = call(`${kind}/hint`, { ...body, moves, knownSolution }, limits);
  }
  const { maxNodes: _, ...puzzle } = body;
  const { solved, cost } = call(`${kind}/verify`, { ...puzzle, moves });
  const initialCost = call(`${kind}/verify`, { ...puzzle, moves: initialMoves }).cost;
  expect(solved, message).toBe(true);
  expect(cost - initialCost, message).toBeLessThanOrEqual(hints[0].distance + EPSILON);
  return hints;
}

describe.each(Object.keys(PUZZLE_GENERATORS))('%s', (kind) => {
  test('following hints reaches the goal on any budget, and claims only true optima', () => {
    const random = new Random(`follow ${kind}`);
    let hintCount = 0;
    for (const { body, rules } of range(25).map(() => PUZZLE_GENERATORS[kind](random)))
      for (const maxNodes of [3, 10, 40, 200, 3_000]) {
        let state = rules.start;
        for (const { move, distance, optimal } of followHints(kind, { ...body, maxNodes })) {
          if (optimal) expect(distance, JSON.stringify(body)).toBeCloseTo(computeMinCost(rules, state), 6);
          state = rules.listTransitions(state).find((transition) => transition.move === move)?.next;
          hintCount++;
        }
      }
    expect(hintCount).toBeGreaterThan(20);
  });

  test('knownSolution gives the guarantee after any first move', () => {
    const random = new Random(`known ${kind}`);
    for (const { body } of range(20).map(() => PUZZLE_GENERATORS[kind](random)))
      for (const { move } of call(`${kind}/hint`, body).options.slice(-1)) {
        const best = call(`${kind}/hint`, { ...body, moves: [move] });
        if (best.status !== 'solved') continue;
        const hint = call(`${kind}/hint`, { ...body, moves: [move], knownSolution: best.solution, maxNodes: 1 });
        expect([hint.solution, hint.distance]).toEqual([best.solution, expect.closeTo(best.distance, 6)]);
        followHints(kind, { ...body, maxNodes: 200 }, { initialMoves: [move], sendsKnownSolution: true });
      }
  });
});

test('unproved hints reach the goal on the free plan', () => {
  const options = { limits: PLAN_LIMITS.free };
  expect(followHints('tiles', { board: LOOPING_BOARD }, options).length).toBeGreaterThan(60);
  const board = createRandomBoard(new Random('unproved'), createBlankLastGoal(25), 5);
  expect(followHints('tiles', { board }, options)[0].optimal).toBe(false);
});

test('hints leave an unproved solution for a proved cheaper one', () => {
  const random = new Random('cheaper');
  const savings = range(12).map(() => {
    const board = createRandomBoard(random, createBlankLastGoal(16), 4);
    const hints = followHints('tiles', { board, maxNodes: 1_000 });
    return hints[0].distance - (hints.length - 1);
  });
  expect(Math.max(...savings)).toBeGreaterThan(0);
});

test('hints do not loop on a ring of edges of cost 0', () => {
  const nodeCount = 12;
  const ring = range(nodeCount).map((index) => [`n${index}`, `n${(index + 1) % nodeCount}`, 0]);
  const edges = [...ring, ['n4', 'goal', 1], ['n8', 'goal', 1]];
  for (const index of range(nodeCount)) {
    const body = { edges, start: `n${index}`, goal: 'goal', maxNodes: 5 * nodeCount };
    expect(followHints('graph', body)[0].distance).toBe(1);
  }
});

test('hints pass through a node with too many moves to rank', () => {
  const edges = range(10_001).map((index) => ['hub', `n${index}`]);
  expect(followHints('graph', { edges, start: 'n0', goal: 'n1' }).map(({ move }) => move)).toEqual(['hub', 'n1', null]);
});

test('a cheaper solution replaces knownSolution', () => {
  const hint = call('maze/hint', { board: '.S.G', knownSolution: 'left right right right' });
  expect(hint).toMatchObject({ solution: ['right', 'right'], optimal: true });
});

test.each([
  [['right', 'up'], /knownSolution\[1\] is illegal/],
  [['right'], /knownSolution ends before the goal, after 1 move;/],
  [[], /knownSolution ends before the goal/],
])('knownSolution=%j is refused', (knownSolution, expectedMessage) => {
  expect(() => call('maze/hint', { board: 'S..G', moves: ['right'], knownSolution })).toThrow(expectedMessage);
});

test.each([
  ['free', 200, 4],
  ['paid', 20, 20],
])('on the %s plan, maxMillis=%i bounds the total work', (plan, maxMillis, expectedMillis) => {
  for (const move of ['up', 'down', 'left', 'right']) {
    const meter = { allowedNanos: Infinity, spentNanos: 0 };
    const fields = { board: LOOPING_BOARD, moves: [move], maxMillis };
    expect(runWithMeter(meter, () => call('tiles/hint', fields, PLAN_LIMITS[plan])).status).toBe('solved');
    expect(meter.spentNanos / 1e6).toBeLessThan(1.5 * expectedMillis + 0.5);
  }
});
