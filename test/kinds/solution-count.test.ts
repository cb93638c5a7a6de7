import { expect, test } from 'vitest';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { call, solve } from '../support/direct.ts';
import { PUZZLE_GENERATORS } from '../support/puzzles.ts';

const include = ['solutionCount'];
const getCount = (kind, body, limits?) => solve(kind, { ...body, include }, limits).solutionCount;

/** One transition for each push that the player can walk to. */
function createPushRules(rules) {
  function listTransitions(start) {
    const [region, pushes] = [new Map([[JSON.stringify(start), start]]), []];
    for (const state of region.values())
      for (const transition of rules.listTransitions(state))
        if (transition.cost > 0) pushes.push(transition);
        else region.set(JSON.stringify(transition.next), transition.next);
    return pushes;
  }
  return { ...rules, listTransitions };
}

/** Counts by length, keeping each state's cheapest sequences. One longer than the states has a cycle: the result is null. */
function countReferenceSolutions(rules, minCost) {
  const costs = new Map([[JSON.stringify(rules.start), 0]]);
  let layer = new Map([['', { state: rules.start, cost: 0, count: 1 }]]);
  let totalCount = 0;
  for (let length = 0; layer.size > 0 && length <= 3 * costs.size; length++) {
    const nextLayer = new Map();
    for (const { state, cost, count } of layer.values()) {
      if (rules.isGoal(state) && length >= costs.size) return null;
      if (rules.isGoal(state)) totalCount += count;
      for (const { next, cost: moveCost } of rules.listTransitions(state)) {
        const [key, nextCost] = [JSON.stringify(next), cost + moveCost];
        if (nextCost > Math.min(minCost, costs.get(key) ?? Infinity) + 1e-9) continue;
        costs.set(key, nextCost);
        const tiedCount = nextLayer.get(key)?.cost < nextCost + 1e-9 ? nextLayer.get(key).count : 0;
        nextLayer.set(key, { state: next, cost: nextCost, count: tiedCount + count });
      }
    }
    layer = nextLayer;
  }
  return totalCount;
}

test.each(Object.keys(PUZZLE_GENERATORS))('solutionCount of %s equals an independent count', (kind) => {
  const random = new Random(`count ${kind}`);
  for (const index of range(120)) {
    const { body, rules, cost } = PUZZLE_GENERATORS[kind](random);
    const countedRules = body.metric === 'pushes' ? createPushRules(rules) : rules;
    const expected = cost === Infinity ? 0 : countReferenceSolutions(countedRules, cost);
    expect(getCount(kind, { ...body, algorithm: index % 3 ? 'auto' : 'ucs' }), JSON.stringify(body)).toBe(expected);
  }
});

const createGraph = (edges, fields?) => ({ edges, start: 'S', goal: 'G', directed: true, ...fields });
const parseEdges = (text) => text.split(' ').map((edge) => [edge[0], edge[1], +edge.slice(2)]);

test.each([
  ['decimal ties', 'SA0.1 AG0.2 SG0.3', 2],
  ['large costs that differ by 0.001', 'SA999999999 AG0.001 SG999999999', 1],
  ['a zero-cost cycle on a least-cost path', 'SA1 AB0 BA0 AG1', null],
  ['a zero-cost cycle off every least-cost path', 'SA1 AB0 BA0 SG1', 1],
  ['a zero-cost cycle through the goal', 'SG1 GA0 AG0', null],
  ['zero-cost arcs with no cycle', 'SA1 SB1 BA0 AG0 BG0', 3],
  ['no path', 'SA1 GA1', 0],
])('solutionCount with %s', (_, edges, expected) => {
  expect(getCount('graph', createGraph(parseEdges(edges)))).toBe(expected);
});

test('a long sum of decimal costs ties with its total', () => {
  const edges = range(5_000).map((index) => [index ? `n${index}` : 'S', index < 4_999 ? `n${index + 1}` : 'G', 0.1]);
  expect(getCount('graph', createGraph([...edges, ['S', 'G', 500]]))).toBe(2);
});

test('solutionCount is exact up to 2^53, and null past it', () => {
  const createDiamonds = (count) =>
    range(count).flatMap((i) =>
      ['a', 'b'].flatMap((side) => [
        [`n${i}`, side + i, 1],
        [side + i, `n${i + 1}`, 1],
      ]),
    );
  const fields = { start: 'n0', goal: 'n53' };
  expect(getCount('graph', createGraph(createDiamonds(53), fields))).toBe(2 ** 53);
  expect(getCount('graph', createGraph([...createDiamonds(53), ['n0', 'n53', 106]], fields))).toBe(null);
});

test('solutionCount covers diagonal ties, every order of stops, and every goal', () => {
  expect(getCount('maze', { board: 'S...../....../.....G', diagonal: 'always' })).toBe(10);
  expect(
    getCount('maze', {
      board: '.S.',
      visit: [
        [0, 0],
        [0, 2],
      ],
    }),
  ).toBe(2);
  expect(getCount('maze', { board: 'G.S.G' })).toBe(2);
});

test('a count that exceeds the budget is null, and leaves the solution unchanged', () => {
  const body = { board: '5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12', maxNodes: 300 };
  expect(solve('tiles', { ...body, include }, PLAN_LIMITS.free)).toEqual({
    ...solve('tiles', body),
    solutionCount: null,
  });
});

test('compare and batch include solutionCount', () => {
  const body = { board: 'S.../..../...G', include };
  const listCounts = ({ results }) => results.map(({ solutionCount }) => solutionCount);
  expect(listCounts(call('maze/compare', { ...body, algorithms: ['auto', 'dfs'] }))).toEqual([10, 10]);
  expect(
    listCounts(call('maze/batch', { ...body, requests: [{}, { costOnly: true }, { include: ['states'] }] })),
  ).toEqual([10, 10, undefined]);
});
