import { describe, expect, test } from 'vitest';
import { createHeuristic, HEURISTICS } from '../../src/kinds/blocks/heuristics.ts';
import { shortenSolution } from '../../src/kinds/blocks/shorten.ts';
import { Game, listLegalMoves } from '../../src/model/game.ts';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { NodeCounter } from '../../src/search/node-counter.ts';
import { replayActions } from '../../src/search/problem.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import {
  BARS,
  createBlocksRules,
  createRandomBlocks,
  KLOTSKI_SHAPES,
  ODD_SHAPES,
  searchBlocks,
  setReachableGoal,
} from '../support/blocks.ts';
import { call, readPuzzle, solve } from '../support/direct.ts';
import { expectValidSolution } from '../support/puzzles.ts';

const KLOTSKI = 'BAAC/BAAC/DEEF/DGHF/I..J';

function expectMinCost(body, cost, options = {}) {
  const result = solve('blocks', { ...body, ...options });
  const message = JSON.stringify({ ...body, ...options });
  expectValidSolution(createBlocksRules(body), result, message);
  expect(result, message).toMatchObject(cost < Infinity ? { cost, optimal: true } : { status: 'unsolvable' });
  return result;
}

describe('auto equals a plain search', () => {
  test.each([
    ['bars on 6×6', 150, { rows: 6, columns: 6, shapes: BARS, pieceCount: 11, wallCount: 1 }, 'bfs'],
    ['bars on 8×8', 40, { rows: 8, columns: 8, shapes: BARS, pieceCount: 20, wallCount: 9 }, 'bfs'],
    ['bars on 3×10', 60, { rows: 3, columns: 10, shapes: BARS, pieceCount: 7 }, 'bfs'],
    ['bars on 4×9', 40, { rows: 4, columns: 9, shapes: BARS, pieceCount: 10 }, 'astar'],
    ['rectangles on 4×3', 150, { rows: 4, columns: 3, shapes: KLOTSKI_SHAPES, pieceCount: 5 }, 'bfs'],
    ['rectangles on 3×3', 150, { rows: 3, columns: 3, shapes: KLOTSKI_SHAPES, pieceCount: 4 }, 'bfs'],
    ['odd shapes on 4×4', 100, { rows: 4, columns: 4, shapes: ODD_SHAPES, pieceCount: 5, wallCount: 1 }, 'bfs'],
    ['odd shapes on 8×4', 40, { rows: 8, columns: 4, shapes: ODD_SHAPES, pieceCount: 10, wallCount: 2 }, 'bfs'],
    ['odd shapes on 6×6', 30, { rows: 6, columns: 6, shapes: ODD_SHAPES, pieceCount: 11, wallCount: 3 }, 'astar'],
  ])('%s', (title, puzzleCount, options, algorithm) => {
    const random = new Random(title);
    const algorithms = new Set();
    let maxCost = 0;
    for (const index of range(puzzleCount)) {
      const randomBody = createRandomBlocks(random, options);
      const body = index % 3 ? setReachableGoal(random, randomBody, 1_000) : randomBody;
      const cost = searchBlocks(createBlocksRules(body), 400);
      if (cost === undefined) continue;
      if (cost < Infinity) maxCost = Math.max(maxCost, cost);
      algorithms.add(expectMinCost(body, cost).algorithm);
      expectMinCost(body, cost, { algorithm: 'astar' });
      const { lowerBound = Infinity } = solve('blocks', { ...body, maxNodes: 1 + random.nextInt(60) });
      expect(lowerBound, JSON.stringify(body)).toBeLessThanOrEqual(cost);
    }
    expect(algorithms).toContain(algorithm);
    expect(maxCost).toBeGreaterThan(3);
  });

  test.each(['slide', 'step'])('deep Rush Hour boards by %s', (metric) => {
    for (const { board } of call('blocks/generate', { distance: 12, count: 8, seed: metric }).puzzles) {
      const body = { board, metric, movement: 'axis', goal: [2, 4] };
      const cost = searchBlocks(createBlocksRules(body), Infinity);
      if (metric === 'slide') expect(cost).toBe(12);
      expectMinCost(body, cost);
    }
  });
});

test.each([
  ['piece', 81],
  ['slide', 90],
  ['step', 116],
])('the classic Klotski layout by %s costs %i', (metric, cost) => {
  const body = { board: KLOTSKI.split('/'), movement: 'free', metric, goal: [3, 1] };
  expectMinCost(body, cost);
  // The layout has 25,955 positions if equal pieces are interchangeable.
  expect(expectMinCost(body, cost, { algorithm: 'bfs' }).stats.maxStored).toBeLessThanOrEqual(25_955);
});

test.each(HEURISTICS)('%s is consistent, and 0 at a goal', (name) => {
  const random = new Random(name);
  for (const shapes of range(90).map((index) => [BARS, KLOTSKI_SHAPES, ODD_SHAPES][index % 3])) {
    const body = createRandomBlocks(random, { rows: 5, columns: 6, shapes, pieceCount: 6, wallCount: 1 });
    const { problem } = readPuzzle('blocks', body);
    const { estimate } = createHeuristic(problem, name);
    for (let [state, step] = [problem.start, 0]; state && step < 30; step++) {
      const successors = listLegalMoves(problem, state).map(({ next }) => next);
      if (problem.isGoal(state)) expect(estimate(state)).toBe(0);
      expect(estimate(state), JSON.stringify(body)).toBeLessThanOrEqual(1 + Math.min(...successors.map(estimate)));
      state = random.pick(successors);
    }
  }
});

test.each([
  ['bars', 'step', BARS],
  ['rectangles', 'step', KLOTSKI_SHAPES],
  ['rectangles', 'piece', KLOTSKI_SHAPES],
])('12×12 boards of 40 %s by %s get valid solutions, and no false claim', (title, metric, shapes) => {
  const random = new Random(title);
  const results = range(6).map(() => {
    const options = { rows: 12, columns: 12, shapes, pieceCount: 40, metric };
    const body = setReachableGoal(random, createRandomBlocks(random, options), 20_000);
    const result = solve('blocks', { ...body, maxNodes: 40_000 });
    expectValidSolution(createBlocksRules(body), result, JSON.stringify(body));
    expect(result.status).not.toBe('unsolvable');
    if (result.status === 'solved') expect(result.optimal).toBe(result.cost === result.lowerBound);
    return result;
  });
  expect(results).toContainEqual(expect.objectContaining({ status: 'solved', algorithm: 'greedy', optimal: false }));
});

test('shortenSolution keeps a solution valid, on any budget', () => {
  const random = new Random('shorten');
  let removedCount = 0;
  for (const index of range(300)) {
    const options = { rows: 4, columns: 4, shapes: index % 2 ? BARS : ODD_SHAPES, pieceCount: 4 };
    const body = setReachableGoal(random, createRandomBlocks(random, options), 100);
    const { problem } = readPuzzle('blocks', body);
    const game = new Game(problem);
    for (const move of solve('blocks', { ...body, algorithm: 'dfs' }).moves) game.play(move);
    const actions = shortenSolution(problem.board, game.actions, new NodeCounter(random.pick([5, 10_000])));
    const shortened = new Game(problem);
    replayActions(problem, actions, (state, action) => {
      expect(listLegalMoves(problem, state).map((move) => move.action)).toContain(action);
      shortened.play(problem.formatMove(state, action));
    });
    expect(shortened.isSolved, JSON.stringify(body)).toBe(true);
    removedCount += game.actions.length - actions.length;
  }
  expect(removedCount).toBeGreaterThan(300);
});

test('the canonical key ignores names, rotations and reflections, and nothing else', () => {
  const getKey = (fields) => `${readPuzzle('blocks', fields).canonicalize().puzzle.getCacheKey()}`;
  const base = { board: 'AA.B/A..B/.C#.', goal: [1, 0] };
  for (const fields of [
    { board: 'ZZ.7/Z..7/.a#.', target: 'Z', goal: [1, 0] },
    { board: 'B.AA/B..A/.#C.', goal: [1, 2] },
    { board: '.C#./A..B/AA.B', goal: [0, 0] },
    { board: 'AA./A.C/..#/BB.', goal: [0, 1] },
  ])
    expect(getKey(fields), fields.board).toBe(getKey(base));
  for (const change of [{ goal: [0, 1] }, { target: 'B' }, { metric: 'step' }, { board: 'AA.B/A..D/.C#.' }])
    expect(getKey({ ...base, ...change })).not.toBe(getKey(base));
});

test.each([
  ['flat text', { board: 'ooBoAABoooooxooo' }],
  ['CRLF', { board: '..B.\r\nAAB.\r\n....\r\n#...\r\n' }],
  ['spaces', { board: '. . B .\nA A B .\n. . . .\n# . . .' }],
  ['commas', { board: '.,.,B,.\nA,A,B,.\n.,.,.,.\n#,.,.,.' }],
  ['a flat list', { board: [...'..B.AAB.....#...'] }],
  ['X as the target', { board: ['..A.', 'XXA.', '....', 'x...'] }],
  ['numbers', { board: '[[0,0,2,0],[10,10,2,0],[0,0,0,0],[-1,0,0,0]]', symbols: { 0: '.', 10: 'A', '-1': '#' } }],
  ['a renamed target', { board: '__B_/@@B_/____/#___', symbols: { _: '.', '@': 'R' }, target: '@' }],
  ['spaces as cells', { board: '  B \nAAB \n    \n#   ', symbols: { ' ': '.' } }],
])('reads %s', (_, fields) => {
  expect(solve('blocks', fields)).toMatchObject({ rows: 4, columns: 4, cost: 2, movement: 'axis', metric: 'slide' });
});

test.each([
  [{ board: 'AA.A/....' }, 'piece A is in separate parts: [0, 0] is not connected to [0, 3]'],
  [{ board: '0AA0/0BB0' }, 'map 0 to "." or "#" in symbols'],
  [{ board: 'BB../..CC' }, 'no piece X or A to be the target; set target to B or C'],
  [{ board: 'AA../....', target: 'a' }, 'target "a" is not a piece'],
  [{ board: '..../.#..' }, 'no pieces'],
  [{ board: 'AA../....', goal: [0, 3] }, 'off the board'],
  [{ board: 'AA../....', goal: [2, 0] }, 'goal[0] must be an integer from 0 to 1'],
  [{ board: 'AA../B...', movement: 'axis' }, 'piece B is not a straight bar'],
  [{ board: 'AA?./....' }, 'unknown symbol "?"'],
  [{ board: `AA${'.'.repeat(167)}` }, 'board is 13×13; the limit is 12×12'],
  [{ board: 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnp........' }, '41 pieces; the limit is 40'],
])('refuses %j', (fields, message) => {
  expect(() => solve('blocks', fields)).toThrow(message);
});

test.each([
  [{ board: 'AA.#./.....' }, 'A wall, or a piece in the same lane'],
  [{ board: 'AA.BB/.....' }, 'A wall, or a piece in the same lane'],
  [{ board: 'AA../....', goal: [1, 0] }, 'not in the row of piece A'],
  [{ board: 'AA./AA./#.#/.../...' }, 'The walls keep piece A'],
  [{ board: 'AAB./..B.' }, 'No sequence of moves'],
])('%j is unsolvable', (fields, reason) => {
  expect(solve('blocks', fields)).toMatchObject({ status: 'unsolvable', reason: expect.stringContaining(reason) });
});

test.each([
  [{ moves: ['A:DDR'] }, { solved: true, cost: 1 }],
  [
    { moves: 'A:ddr', metric: 'slide' },
    { solved: true, cost: 2 },
  ],
  [
    { moves: 'A:DD A:R', metric: 'step' },
    { solved: true, cost: 3 },
  ],
  [{ moves: ['A:DDRRL'] }, { solved: true, cost: 1 }],
  [{ moves: ['A:DRD'] }, { failedAt: 0, reason: 'a wall blocks a step right of piece A' }],
  [{ moves: ['A:RR'] }, { reason: 'piece b blocks a step right of piece A' }],
  [{ moves: ['A:U'] }, { reason: 'the edge blocks a step up of piece A' }],
  [{ moves: ['A:DU'] }, { reason: '"A:DU" ends where it starts' }],
  [{ moves: ['B:D'] }, { reason: 'the board has no piece B; names are case-sensitive' }],
  [{ moves: ['down'] }, { reason: expect.stringContaining('such as B:UU') }],
  [{ moves: ['A:D'], board: 'AA./...' }, { reason: 'piece A moves only along its length' }],
])('verify %j', (fields, expected) => {
  expect(call('blocks/verify', { board: 'A.b/.#./...', ...fields })).toMatchObject(expected);
});

test('the image names each piece, and animates those that move', () => {
  const svg = call('blocks/renderSvg', { board: '..<./AA<./..../CC..', symbols: { '<': 'B' }, solution: true });
  expect([...svg.matchAll(/>(.)<\/text>/g)].map(([, name]) => name)).toEqual(['B', 'A', 'C']);
  expect(svg.match(/@keyframes/g)).toHaveLength(2);
});

test.each([1, 8, 20])('every seed gives a 6×6 board at distance %i on the free plan', (distance) => {
  for (const seed of range(150)) {
    const [{ board }] = call('blocks/generate', { seed, distance }, PLAN_LIMITS.free).puzzles;
    expect(solve('blocks', { board })).toMatchObject({ cost: distance, optimal: true });
  }
});
