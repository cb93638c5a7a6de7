import { describe, expect, test } from 'vitest';
import { paid } from '../support/api.ts';

const exampleGraph = {
  edges: [
    ['s', 'a', 1],
    ['s', 'b', 4],
    ['a', 'b', 2],
    ['b', 'g', 1],
    ['a', 'g', 9],
  ],
  start: 's',
  goal: 'g',
  directed: true,
};
const getStartEstimate = async (board, heuristic) =>
  (await paid.solve('tiles', { board, algorithm: 'astar', heuristic, include: ['trace'], maxNodes: 5 })).trace.steps[0]
    .h;

describe('common solver bugs', () => {
  test.each(['misplaced', 'manhattan', 'linear-conflict', 'pattern-database'])(
    '%s does not count the blank',
    async (heuristic) => {
      expect(await getStartEstimate('123/456/708', heuristic)).toBe(1);
    },
  );

  test('linear conflicts are not counted by pairs', async () => {
    // In the row 3 1 2 two pairs conflict, but only tile 3 has to leave the row.
    expect([
      await getStartEstimate('312/456/780', 'manhattan'),
      await getStartEstimate('312/456/780', 'linear-conflict'),
    ]).toEqual([4, 6]);
  });

  test('parity holds on an even width and with a custom goal', async () => {
    const getStatus = async (board, goal) => (await paid.solve('tiles', { board, goal })).status;
    expect([
      await getStatus('1,0/3,2', '1,2/3,0'),
      await getStatus('1,0/2,3', '1,2/3,0'),
      await getStatus('1,0/2,3', '1,3/2,0'),
    ]).toEqual(['solved', 'unsolvable', 'solved']);
  });

  test('bidirectional search does not stop at the first meeting', async () => {
    const edges = [
      ['s', 'm', 4],
      ['m', 'g', 4],
      ['s', 'a', 2],
      ['a', 'b', 3],
      ['b', 'g', 2],
    ];
    expect((await paid.solve('graph', { edges, start: 's', goal: 'g', algorithm: 'bidirectional' })).path).toEqual([
      's',
      'a',
      'b',
      'g',
    ]);
  });

  test('a depth limit finds a short path to a node first reached by a longer path', async () => {
    const body = {
      edges: [
        ['s', 'a'],
        ['a', 'b'],
        ['s', 'b'],
        ['b', 'c'],
        ['c', 'g'],
      ],
      start: 's',
      goal: 'g',
      algorithm: 'dls',
    };
    expect((await paid.solve('graph', { ...body, depthLimit: 3 })).path).toEqual(['s', 'b', 'c', 'g']);
    expect(await paid.solve('graph', { ...body, depthLimit: 2 })).toMatchObject({ status: 'cutoff', lowerBound: 3 });
  });

  test.each(['auto', 'bfs', 'dfs', 'iddfs', 'ucs', 'bidirectional', 'greedy', 'astar', 'idastar'])(
    '%s returns no moves when the start is the goal',
    async (algorithm) => {
      const result = await paid.solve('maze', { board: '.../...', start: [1, 1], goal: [1, 1], algorithm });
      expect(result).toMatchObject({ moves: [], path: [[1, 1]], cost: 0, optimal: true });
    },
  );

  test('no path begins or ends in a wall', async () => {
    expect(await paid.getErrorSummary('maze/solve', { board: '#.G', start: [0, 0] })).toBe(
      '422 start [0, 0] is a wall; expected an open cell',
    );
    expect(await paid.getErrorSummary('maze/solve', { board: 'S.#', goal: [0, 2] })).toBe(
      '422 goal [0, 2] is a wall; expected an open cell',
    );
  });

  test.each(['idastar', 'iddfs'])('%s terminates on an open grid with an unreachable goal', async (algorithm) => {
    const board = [...Array(40).fill('.'.repeat(40)), '#'.repeat(40), 'G'.repeat(40)];
    expect((await paid.solve('maze', { board, start: [0, 0], algorithm })).status).toBe('unsolvable');
  });
});

test.each([
  ['bfs', [0, 1, 4]],
  ['dfs', [0, 1, 3]],
])('a trace of %s has exact path costs', async (algorithm, costs) => {
  const edges = exampleGraph.edges.slice(0, 4);
  const { trace } = await paid.solve('graph', { ...exampleGraph, edges, algorithm, include: ['trace'] });
  expect(trace.steps.map(({ g }) => g)).toEqual(costs);
});

test('a trace lists the expected expansions and bounds', async () => {
  const { trace, stats } = await paid.solve('graph', {
    ...exampleGraph,
    algorithm: 'astar',
    estimates: { s: 3, a: 2, b: 1 },
    include: ['trace'],
  });
  expect(trace.steps).toEqual([
    { state: 's', parent: null, move: null, g: 0, h: 3, f: 3, depth: 0, frontier: 0 },
    { state: 'a', parent: 's', move: 'a', g: 1, h: 2, f: 3, depth: 1, frontier: 1 },
    { state: 'b', parent: 'a', move: 'b', g: 3, h: 1, f: 4, depth: 2, frontier: 1 },
  ]);
  expect(stats).toEqual({ expanded: 3, generated: 5, maxStored: 4, effectiveBranchingFactor: expect.closeTo(1.278) });
  const getBounds = async (algorithm) =>
    (await paid.solve('graph', { ...exampleGraph, algorithm, include: ['trace'] })).trace.bounds;
  expect([await getBounds('iddfs'), await getBounds('idastar')]).toEqual([
    [0, 1, 2],
    [0, 1, 3, 4],
  ]);
});

test('A* reopens a node when the estimates are admissible but not consistent', async () => {
  const edges = [
    ['s', 'a', 1],
    ['s', 'b', 3],
    ['a', 'b', 1],
    ['b', 'g', 5],
  ];
  const result = await paid.solve('graph', {
    ...exampleGraph,
    edges,
    algorithm: 'astar',
    estimates: { a: 6 },
    include: ['trace'],
  });
  expect([result.cost, result.optimal, result.trace.steps.map(({ state }) => state)]).toEqual([
    7,
    true,
    ['s', 'b', 'a', 'b'],
  ]);
});

test('inadmissible estimates give optimal=false and lowerBound=0', async () => {
  const result = await paid.solve('graph', { ...exampleGraph, algorithm: 'astar', estimates: { a: 99 } });
  expect(result).toMatchObject({
    cost: 5,
    optimal: false,
    lowerBound: 0,
    reason: expect.stringContaining('node "a" has 99, but its true distance is 3'),
  });
});

test('node names are treated as opaque strings', async () => {
  const body =
    '{"edges":[["__proto__",1],["1","<b>"]],"start":"__proto__","goal":"<b>","algorithm":"astar","estimates":{"__proto__":2}}';
  expect((await paid.solve('graph', body)).path).toEqual(['__proto__', '1', '<b>']);
});

test('each result of compare equals that of solve with its share of maxNodes', async () => {
  const board = '813/402/765';
  const algorithms = ['bfs', 'auto', { algorithm: 'astar', heuristic: 'manhattan' }, 'greedy', 'dls'];
  const { results } = await paid.call('tiles/compare', {
    board,
    algorithms,
    heuristic: 'misplaced',
    depthLimit: 4,
    maxNodes: 5_004,
  });
  const solveOptions = [
    { algorithm: 'bfs' },
    {},
    algorithms[2],
    { algorithm: 'greedy', heuristic: 'misplaced' },
    { algorithm: 'dls', depthLimit: 4 },
  ];
  expect(results).toEqual(
    await Promise.all(solveOptions.map((options) => paid.solve('tiles', { board, ...options, maxNodes: 1_000 }))),
  );
  expect(results.map(({ status }) => status)).toEqual([
    'out_of_budget',
    'solved',
    'solved',
    expect.any(String),
    'cutoff',
  ]);
});

test('states has one entry per move, and truncation is flagged', async () => {
  expect(await paid.solve('curling', { board: 'G#S.#', include: 'states' })).toMatchObject({
    states: [['G#.S.'], ['G.S..'], ['S....']],
    statesTruncated: false,
  });
  const longResult = await paid.solve('maze', {
    board: `S${'.'.repeat(60_000)}G`,
    algorithm: 'dls',
    depthLimit: 70_000,
    include: ['states', 'trace'],
  });
  expect([longResult.cost, longResult.statesTruncated, longResult.trace.truncated]).toEqual([60_001, true, true]);
});

test('a search that exhausts its memory reports it in reason', async () => {
  const result = await paid.solve('tiles', { board: '0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1', algorithm: 'bfs' });
  expect(result).toMatchObject({ status: 'out_of_budget', reason: 'The search filled its memory.' });
});

test.each([
  ['curling/solve', { board: 'S.G', algorithm: 'bidirectional' }, /cannot run on curling: .*Use auto, bfs/],
  ['tiles/solve', { board: '1230', algorithm: 'dls' }, /dls needs a depthLimit/],
  [
    'tiles/solve',
    { board: '1230', algorithm: 'bfs', weight: 2 },
    /weight does not apply to bfs; it is for astar and idastar/,
  ],
  ['tiles/solve', { board: '1230', algorithm: 'astar', heuristic: 'octile' }, /must be manhattan, misplaced/],
  ['tiles/solve', { board: '1230', algorithm: 'astar', weight: 0.5 }, /weight must be at least 1/],
  ['tiles/compare', { board: '1230', algorithms: ['bfs'], heuristic: 'manhattan' }, /does not apply to any/],
  ['tiles/compare', { board: '1230', algorithms: ['bfs', { algorithm: 'astar', depth: 1 }] }, /"depth" is not a field/],
  ['graph/solve', { ...exampleGraph, goal: 'z' }, /goal: unknown node "z"/],
  ['graph/solve', { ...exampleGraph, edges: [['s', 'g', -1]] }, /edges\[0\]\[2\] must be a number from 0/],
])('%s rejects %j', async (route, body, detail) => {
  expect(await paid.getErrorSummary(route, body)).toMatch(detail);
});
