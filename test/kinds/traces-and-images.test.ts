import { describe, expect, test } from 'vitest';
import { getKind } from '../../src/core/solver.ts';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { listAlgorithms } from '../../src/operations/strategy.ts';
import { search } from '../../src/search/index.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { call, solve } from '../support/direct.ts';
import { PUZZLE_GENERATORS } from '../support/puzzles.ts';

const include = ['trace', 'children'];
const GRAPH = {
  edges: [
    ['s', 'a', 1],
    ['s', 'b', 4],
    ['a', 'b', 2],
    ['b', 'g', 1],
  ],
  start: 's',
  goal: 'g',
  estimates: { s: 3, a: 2, b: 1 },
};
const SEARCH_KINDS = ['tiles', 'curling', 'maze', 'graph', 'ladder', 'jugs', 'meteors', 'blocks', 'sokoban'];

const listStrategies = (kind) =>
  listAlgorithms(getKind(kind))
    .filter((algorithm) => algorithm !== 'auto')
    .map((algorithm) => ({ algorithm, ...(algorithm === 'dls' && { depthLimit: 3 }) }));
const countChildren = ({ steps }) => steps.reduce((sum, { children }) => sum + children.length, 0);
const countMatches = (text, pattern) => text.match(pattern)?.length ?? 0;
const formatSteps = ({ steps }) =>
  steps.map(
    ({ state, children }) =>
      `${state}: ${children.map((child) => `${child.state} ${child.f} ${child.outcome}`).join(', ')}`,
  );

describe('children', () => {
  test.each(SEARCH_KINDS)('of %s cover every generated node, and do not change the search', (kind) => {
    const random = new Random(kind);
    const puzzles = [
      getKind(kind).example,
      ...range(kind in PUZZLE_GENERATORS ? 8 : 0).map(() => PUZZLE_GENERATORS[kind](random).body),
    ];
    for (const puzzle of puzzles)
      for (const strategy of listStrategies(kind)) {
        const fields = { ...puzzle, ...strategy, maxNodes: 200 };
        const { trace, ...result } = solve(kind, { ...fields, include });
        expect(result).toEqual(solve(kind, fields));
        expect(countChildren(trace)).toBe(result.stats.generated);
        expect(JSON.parse(JSON.stringify(trace))).toEqual(trace);
        const toKey = (...values) => JSON.stringify(values);
        const childKeys = new Set(
          trace.steps.flatMap(({ state, children }) =>
            children
              .filter(({ outcome }) => outcome === 'added' || outcome === 'improved')
              .map((child) => toKey(state, child.state, child.move, child.g, child.h, child.f)),
          ),
        );
        for (const { parent, state, move, g, h, f, depth } of trace.steps)
          if (depth > 0) expect(childKeys).toContain(toKey(parent, state, move, g, h, f));
        expect(call(`${kind}/renderTreeSvg`, fields)).not.toMatch(/NaN|undefined|Infinity/);
      }
  });

  test.each([
    [
      { algorithm: 'astar' },
      ['s: a 3 added, b 5 added', 'a: s 5 duplicate, b 4 improved', 'b: s 10 duplicate, a 7 duplicate, g 4 added'],
    ],
    [{ algorithm: 'dls', depthLimit: 1 }, ['s: a 1 pruned, b 4 pruned']],
    [
      { algorithm: 'dfs', edges: ['s a', 's g'], estimates: undefined },
      ['s: a 1 added, g 1 added', 'a: s 2 duplicate'],
    ],
    [
      {
        algorithm: 'idastar',
        edges: [
          ['s', 'a', 9],
          ['s', 'g', 2],
        ],
        estimates: { s: 2 },
      },
      ['s: a 9 pruned, g 2 added'],
    ],
  ])('have the outcomes of %j', (fields, expected) => {
    expect(formatSteps(solve('graph', { ...GRAPH, ...fields, include }).trace)).toEqual(expected);
  });

  test('count toward includedValues', () => {
    const edges = range(900).map((node) => ['s', node]);
    const { trace } = solve(
      'graph',
      { edges, start: 's', goal: 899, algorithm: 'bfs', include: ['children'] },
      PLAN_LIMITS.free,
    );
    expect([trace.truncated, countChildren(trace)]).toEqual([true, 362]);
  });

  test.each(['bfs', 'dfs', 'iddfs', 'ucs', 'bidirectional', 'greedy', 'astar', 'idastar'])(
    'are in search, by %s',
    (algorithm) => {
      const listNeighbors = (state, sign) => [-1, 1, 2].map((move) => ({ move, state: (state + sign * move + 9) % 9 }));
      const problem = {
        initial: 0,
        goals: [5],
        isGoal: (state) => state === 5,
        heuristic: () => 0,
        successors: (state) => listNeighbors(state, 1),
        predecessors: (state) => listNeighbors(state, -1),
      };
      const { trace, stats } = search(problem, { algorithm, include });
      expect(countChildren(trace)).toBe(stats.generated);
      for (const { state, side, children } of trace.steps)
        expect(children).toMatchObject(listNeighbors(state, side === 'backward' ? -1 : 1).slice(0, children.length));
    },
  );
});

test('effectiveBranchingFactor solves its equation, for a solved named search only', () => {
  const { stats, moves } = solve('tiles', { board: '724/506/831', algorithm: 'astar' });
  const nodeCount = range(moves.length).reduce((sum, depth) => sum + stats.effectiveBranchingFactor ** (depth + 1), 0);
  expect(nodeCount).toBeCloseTo(stats.generated, 6);
  expect(solve('graph', { ...GRAPH, goal: 's', algorithm: 'bfs' }).stats.effectiveBranchingFactor).toBeNull();
  expect(solve('graph', GRAPH).stats).not.toHaveProperty('effectiveBranchingFactor');
  expect(solve('graph', { ...GRAPH, algorithm: 'dls', depthLimit: 1 }).stats).not.toHaveProperty(
    'effectiveBranchingFactor',
  );
});

describe('images', () => {
  test.each(['ucs', 'astar', 'idastar'])('the tree of %s marks the solution', (algorithm) => {
    const svg = call('graph/renderTreeSvg', { ...GRAPH, algorithm });
    expect(countMatches(svg, /class="node solution"/g)).toBe(4);
    expect(svg).toContain('Solved in 3 moves, cost 4');
  });

  test('a large tree is truncated, with a caption', () => {
    const svg = call('tiles/renderTreeSvg', { board: '724/506/831', algorithm: 'bfs' }, PLAN_LIMITS.free);
    expect(countMatches(svg, /class="node/g)).toBe(50);
    expect(svg).toContain('Only the first 50 nodes are drawn');
  });

  test.each(['renderSvg', 'renderTreeSvg'])('%s escapes names, and replaces characters that XML forbids', (method) => {
    const svg = call(`graph/${method}`, { edges: [['<b>&', 'x\0\ud800']], start: '<b>&', goal: 'x\0\ud800' });
    expect(svg).toContain('>&#60;b&#62;&#38;<');
    expect(svg).toContain('>x\ufffd\ufffd<');
  });

  test('a graph has every node and edge, with loops, opposite arcs and other components', () => {
    const edges = ['s a', 'a s', 'a a', 'a g', 'x y'];
    const svg = call('graph/renderSvg', { edges, directed: true, start: 's', goal: 'g', visit: ['a'], solution: true });
    expect(
      [/class="node/g, /class="edge/g, /class="edge solution/g, /NaN/g].map((pattern) => countMatches(svg, pattern)),
    ).toEqual([5, 5, 2, 0]);
  });

  test('a graph past the size limit is refused', () => {
    const renderPath = (edgeCount) =>
      call(
        'graph/renderSvg',
        { edges: range(edgeCount).map((node) => [node, node + 1]), start: 0, goal: 1 },
        PLAN_LIMITS.free,
      );
    expect(countMatches(renderPath(49), /class="node/g)).toBe(50);
    expect(() => renderPath(50)).toThrow('50 nodes and 100 edges');
  });

  test('a caption on a narrow board is 16 px high, and names the throw cap', () => {
    const svg = call('curling/renderSvg', { board: 'S/#/G', solution: true });
    const [, viewWidth, width] = svg.match(/viewBox="\S+ \S+ (\S+) \S+" width="(\d+)"/);
    const [, fontSize] = svg.match(/font-size="(\S+)">No solution within 10 throws</);
    expect((fontSize * width) / viewWidth).toBeCloseTo(16, 0);
  });

  test('a tile solution numbers its moves, for reduced motion', () => {
    const svg = call('tiles/renderSvg', { board: '123/406/758', solution: true });
    expect([...svg.matchAll(/>(\d)<\/text><text class="order"[^>]*>(\d)</g)].map((match) => match.slice(1))).toEqual([
      ['5', '1'],
      ['8', '2'],
    ]);
  });
});
