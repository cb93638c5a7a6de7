import { expect, test } from 'vitest';
import { KINDS } from '../../src/core/kinds.ts';
import { toRows } from '../../src/grid/geometry.ts';
import { listSymmetries } from '../../src/grid/symmetry.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { paid } from '../support/api.ts';
import { applyMoves, createRandomBoard, createTileBody } from '../support/tiles.ts';

const [HIT, MISS] = ['frontier; hit', 'frontier; fwd=miss'];

async function requestSolve(kind, body, headers?) {
  const response = await paid.post(`/v1/${kind}/solve`, body, headers);
  return { cache: response.headers.get('Cache-Status'), text: await response.text() };
}

/** Expects a miss, then polls for a hit, because the KV write completes after the response. */
async function populateCache(kind, body) {
  expect((await requestSolve(kind, body)).cache, JSON.stringify(body)).toBe(MISS);
  await expect.poll(async () => (await requestSolve(kind, body)).cache, { interval: 10, timeout: 20_000 }).toBe(HIT);
}

async function expectSameAsMiss(kind, body) {
  const [hit, miss] = [await requestSolve(kind, body), await requestSolve(kind, body, { 'Cache-Control': 'no-store' })];
  expect([hit.cache, miss.cache, hit.text]).toEqual([HIT, 'frontier; fwd=request', miss.text]);
  return JSON.parse(hit.text);
}

test.each([
  [4, 4],
  [3, 4],
])('every symmetry and relabeling of a %i×%i board shares an entry', async (rows, columns) => {
  const random = new Random(`cache ${rows}`);
  const goal = range(rows * columns);
  const board = createRandomBoard(random, goal, columns);
  await populateCache('tiles', createTileBody(board, goal, columns));
  for (const symmetry of listSymmetries({ rows, columns })) {
    const relabeling = [0, ...random.shuffle(goal.slice(1))];
    const [equivalentBoard, equivalentGoal] = [board, goal].map((tiles) =>
      goal.map((cell) => relabeling[tiles[symmetry.mapToSource(cell)]]),
    );
    const text = toRows(equivalentBoard, symmetry.columns).join('/');
    const { moves } = await expectSameAsMiss('tiles', {
      ...createTileBody(equivalentBoard, equivalentGoal, symmetry.columns),
      board: text,
    });
    expect(applyMoves(equivalentBoard, symmetry.columns, moves)).toEqual(equivalentGoal);
  }
});

test('options that affect the result have separate entries', async () => {
  const board = '8,1,3/4,0,2/7,6,5';
  const astar = { algorithm: 'astar' };
  for (const options of [
    {},
    { maxNodes: 9 },
    astar,
    { ...astar, weight: 2 },
    { ...astar, heuristic: 'misplaced' },
    { ...astar, include: ['trace'] },
  ]) {
    await populateCache('tiles', { board, ...options });
    await expectSameAsMiss('tiles', { board, ...options });
  }
  expect((await expectSameAsMiss('tiles', { board, include: ['states'] })).states).toHaveLength(14);
});

test('a cached unsolvable result keeps closest', async () => {
  for (const algorithm of ['auto', 'bfs']) {
    const body = { board: 'S..#./...#G/...#.', closest: true, algorithm };
    await populateCache('maze', body);
    expect((await expectSameAsMiss('maze', body)).closest).toMatchObject({ cell: [1, 2], cost: 3 });
  }
});

test('no-store writes nothing', async () => {
  const body = { board: '4,1,3/7,2,6/0,5,8', maxNodes: 4321 };
  await requestSolve('tiles', body, { 'Cache-Control': 'no-store' });
  await populateCache('tiles', { ...body, maxNodes: 4322 });
  expect((await requestSolve('tiles', body)).cache).toBe(MISS);
});

/** For each kind, a base request and, for each of its fields, values that each define a different puzzle. */
const FIELD_CHANGES = {
  tiles: [
    { board: '152/703/846', goal: '123/456/780' },
    { board: ['152/743/806'], goal: ['123/456/078'], symbols: [{ 0: '1', 1: '0' }] },
  ],
  curling: [
    { board: 'S..#./...../#.G..', blocks: 'break', edges: 'fall', maxMoves: 6 },
    {
      board: ['S..#./...../..G.#', '.S.#./...../#.G..', 'S..#./...../#..G.'],
      blocks: ['stay'],
      edges: ['stop'],
      maxMoves: [7, null],
      symbols: [{ '#': '.' }],
    },
  ],
  blocks: [
    { board: '..B../AAB../...../CC...', movement: 'axis', metric: 'slide', goal: [1, 3] },
    {
      board: ['..B../AAB../...../.CC..'],
      movement: ['free'],
      metric: ['step'],
      target: ['C'],
      goal: [[1, 2]],
      symbols: [{ C: '#' }],
    },
  ],
  maze: [
    { board: '.~../..#./....', start: [0, 0], goal: [2, 3], costs: { '~': 3 }, diagonal: 'never', via: [[2, 0]] },
    {
      board: ['.~../.#../....', '..~./..#./....'],
      start: [[1, 0]],
      goal: [[1, 3]],
      costs: [{ '~': 4 }, { '~': null }],
      diagonal: ['clear', 'always'],
      via: [[[0, 3]], undefined],
      symbols: [{ '#': '.' }],
    },
  ],
  'maze with visit': [
    { board: 'S../.../..G' },
    {
      visit: [
        [[0, 2]],
        [[2, 0]],
        [
          [0, 2],
          [2, 0],
        ],
      ],
    },
  ],
  'maze with closest': [{ board: 'S.#./..#G' }, { closest: [true] }],
  'graph with goals': [
    { edges: ['p q 1', 'q r 2', 'r s 1'], start: 'p', goals: ['s'] },
    {
      goals: [
        ['r', 's'],
        ['q', 's'],
      ],
      visit: [['q'], ['r']],
    },
  ],
  'maze with levels': [{ levels: ['S.#/...', '.../#.G'] }, { levels: [['S.#/...', '.#./#.G']] }],
  graph: [
    { edges: ['a b 1', 'b c 2', 'c d 1'], start: 'a', goal: 'd', directed: false, estimates: { b: 1 } },
    {
      edges: [
        ['a b 1', 'b c 3', 'c d 1'],
        ['a b 1', 'b c 2', 'b d 1'],
        ['a b 1', 'b e 2', 'e d 1'],
      ],
      start: ['b'],
      goal: ['c'],
      directed: [true],
      estimates: [{ b: 2 }, { c: 1 }],
    },
  ],
  sokoban: [
    { board: '7#|#@$-.-#|7#\n7#|#@-$-.#|7#', level: 1 },
    { board: ['7#|#@$--.#|7#'], level: [2], metric: ['moves'], symbols: [{ $: '.', '.': '$' }] },
  ],
  meteors: [{ strikes: [[0, 0, 5]] }, { strikes: [[[1, 0, 5]], [[0, 1, 5]], [[0, 0, 6]]] }],
  jugs: [
    { capacities: [4, 9], target: 6 },
    {
      capacities: [
        [9, 4],
        [4, 11],
        [4, 9, 1],
      ],
      target: [7, [6, null], [null, 6]],
      initial: [[1, 0]],
      pourOnly: [true],
    },
  ],
  ladder: [
    { from: 'cat', to: 'dog', words: ['cat', 'cot', 'cog', 'dog'] },
    {
      from: ['cot'],
      to: ['cog'],
      words: [
        ['cat', 'cot', 'dot', 'dog'],
        ['cot', 'cog', 'dog'],
      ],
    },
  ],
  regions: [
    { board: '1102/0012/2100', connectivity: 4, filled: '1' },
    { board: ['1102/0012/2101', '110/200/122/100'], connectivity: [8], filled: ['2'], symbols: [{ 2: '1' }] },
  ],
};

/** Search options that each need a separate entry. No other test uses these values of `maxNodes`. */
const listOptionChanges = (heuristics) =>
  [
    {},
    { maxNodes: 7_655 },
    { requireOptimal: true },
    { algorithm: 'astar' },
    { algorithm: 'astar', weight: 2 },
    { algorithm: 'astar', include: ['trace'] },
    ...heuristics.map((heuristic) => ({ algorithm: 'greedy', heuristic })),
    { algorithm: 'dls', depthLimit: 3 },
    { algorithm: 'dls', depthLimit: 4 },
  ].map((options) => ({ maxNodes: 7_654, ...options }));

test.each(KINDS)('$name: changing any field is a cache miss', async ({ name: kind, fields, heuristics }) => {
  const cases = Object.entries(FIELD_CHANGES)
    .filter(([title]) => title.split(' ')[0] === kind)
    .map(([, entry]) => entry);
  expect(cases.flatMap(([, changes]) => Object.keys(changes)).sort()).toEqual(Object.keys(fields).sort());
  // `auto` keys on the canonical form of the puzzle, and a named algorithm on the puzzle as given.
  const searches = heuristics ? ['auto', 'idastar'].map((algorithm) => ({ algorithm, maxNodes: 7_653 })) : [{}];
  for (const [base, changes] of cases) {
    for (const options of searches) {
      await populateCache(kind, { ...base, ...options });
      for (const [field, values] of Object.entries(changes))
        for (const value of values) await populateCache(kind, { ...base, ...options, [field]: value });
    }
    if (heuristics)
      for (const options of listOptionChanges(heuristics)) await populateCache(kind, { ...base, ...options });
  }
});
