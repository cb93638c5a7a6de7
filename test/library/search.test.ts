import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { ALGORITHM_NAMES } from '../../src/search/algorithm-table.ts';
import { search } from '../../src/search/index.ts';
import { Random } from '../../src/util/random.ts';
import { startBrowser } from '../support/browser.ts';
import { solve } from '../support/direct.ts';
import { generateGraph } from './graphs.ts';

const GRAPH_COUNT = 300;

const createProblem = ({ edges, reversedEdges, goals }) => ({
  initial: 0,
  successors: (node) => edges[node],
  isGoal: (node) => goals.includes(node),
  goals,
  predecessors: (node) => reversedEdges[node],
});

const createLine = (length) => ({
  initial: 0,
  successors: (n) => (n < length ? [{ move: 'next', state: n + 1 }] : []),
  isGoal: (n) => n === length,
  goals: [length],
  predecessors: (n) => (n > 0 ? [{ move: 'next', state: n - 1 }] : []),
  heuristic: (n) => length - n,
  admissible: true,
});

/** Replays the solution on the graph, and checks each claim against the true distance. */
function expectTrueClaims({ edges, goals, distances }, result, isOptimalExpected) {
  const context = JSON.stringify({ edges, goals, result });
  if (result.status === 'unsolvable') return expect(distances[0], context).toBe(Infinity);
  expect(result.lowerBound, context).toBeLessThanOrEqual(distances[0]);
  if (result.status !== 'solved') return;
  const steps = result.moves.map((move, index) => edges[result.path[index]].find((edge) => edge.move === move));
  expect(result.path, context).toEqual([0, ...steps.map(({ state }) => state)]);
  expect(goals, context).toContain(result.path.at(-1));
  expect(result.cost, context).toBe(steps.reduce((sum, { cost }) => sum + cost, 0));
  if (isOptimalExpected) expect(result.optimal, context).toBe(true);
  if (result.optimal) expect(result.cost, context).toBe(distances[0]);
}

describe.each(ALGORITHM_NAMES)('%s', (algorithm) => {
  const runSearch = (problem, options = {}) =>
    search(problem, { algorithm, ...(algorithm === 'dls' && { depthLimit: 200_000 }), ...options });
  const isCostOrdered = ['ucs', 'bidirectional'].includes(algorithm);
  const isAStar = ['astar', 'idastar'].includes(algorithm);

  function forEachGraph(costs, callback) {
    const random = new Random(`${algorithm} ${costs}`);
    for (let index = 0; index < GRAPH_COUNT; index++) callback(generateGraph(random, costs), random);
  }

  function expectComplete(graph, problem, isOptimalExpected) {
    const result = runSearch(problem);
    expect(result.status, JSON.stringify(graph)).toBe(graph.distances[0] < Infinity ? 'solved' : 'unsolvable');
    expectTrueClaims(graph, result, isOptimalExpected);
  }

  test.each([[[1, 2, 5, 9]], [[0, 0, 1, 3]], [[0.25, 1.5, 1e6]]])('agrees with Dijkstra on costs %j', (costs) =>
    forEachGraph(costs, (graph) => expectComplete(graph, createProblem(graph), isCostOrdered || isAStar)),
  );

  test('unitCosts lets bfs and iddfs claim optimal', () =>
    forEachGraph([1], (graph) =>
      expectComplete(graph, { ...createProblem(graph), unitCosts: true }, ['bfs', 'iddfs'].includes(algorithm)),
    ));

  test('an admissible but inconsistent heuristic keeps the least cost', () =>
    forEachGraph([0, 1, 4, 9], (graph, random) => {
      const estimates = graph.distances.map((distance) => [-3, 0, distance / 2, distance][random.nextInt(4)]);
      const problem = { ...createProblem(graph), heuristic: (node) => estimates[node], admissible: true };
      expectComplete(graph, problem, isCostOrdered || isAStar);
      if (isAStar) expectTrueClaims(graph, runSearch(problem, { weight: 3 }), false);
    }));

  test('no claim rests on an inadmissible or infinite heuristic', () =>
    forEachGraph([0, 1, 4, 9], (graph, random) => {
      const estimates = graph.edges.map(() => [-Infinity, -3, 0, 50, Infinity][random.nextInt(5)]);
      expectComplete(graph, { ...createProblem(graph), heuristic: (node) => estimates[node] }, isCostOrdered);
    }));

  test('a small maxNodes gives a true lower bound', () =>
    forEachGraph([1, 4, 9], (graph, random) => {
      const maxNodes = 1 + random.nextInt(6);
      const result = runSearch({ ...createProblem(graph), heuristic: (node) => 7 * node }, { maxNodes });
      expect(result.stats.generated).toBeLessThanOrEqual(maxNodes);
      expectTrueClaims(graph, result, false);
    }));

  test('a trace lists each expansion by a real edge, and changes no result', () =>
    forEachGraph([0, 1, 4], (graph) => {
      const { trace, ...result } = runSearch(createProblem(graph), { include: ['trace'] });
      expect(result).toStrictEqual(runSearch(createProblem(graph)));
      expect(trace.steps).toHaveLength(result.stats.expanded);
      for (const { state, parent, move, side } of trace.steps.filter((step) => step.parent !== null)) {
        const [from, to] = side === 'backward' ? [state, parent] : [parent, state];
        expect(graph.edges[from].find((edge) => edge.move === move)?.state).toBe(to);
      }
    }));

  test('with a symmetric key, each state of the path follows from the previous one', () => {
    const successors = (n) =>
      [-3, 2, 3, -2].map((move) => ({ move, state: n + move })).filter(({ state }) => Math.abs(state) <= 9);
    for (const initial of [0, 1, -1, 4, -9]) {
      const isGoal = (n) => Math.abs(n) === 8;
      const result = runSearch({ initial, successors, predecessors: successors, isGoal, goals: [8], key: Math.abs });
      expect(result.path.slice(1).map((n, index) => n - result.path[index])).toEqual(result.moves);
      expect(Math.abs(result.path.at(-1))).toBe(8);
      if (result.optimal) expect(result.cost).toBe(search({ initial, successors, isGoal }).cost);
    }
  });

  test('memory grows with the depth and the number of states', () => {
    // iddfs generates length² / 2 nodes.
    const length = algorithm === 'iddfs' ? 3_000 : 120_000;
    const result = runSearch(createLine(length), { maxNodes: 1e7 });
    expect([result.status, result.cost, result.path?.at(-1)]).toEqual(['solved', length, length]);
  });

  test('memory grows with the frontier', () => {
    const leaves = Array.from({ length: 120_000 }, (_, index) => ({ move: index, state: index + 1, cost: 1 }));
    const result = runSearch({
      initial: 0,
      successors: (n) => (n === 0 ? leaves : n === leaves.length ? [{ move: -1, state: -1 }] : []),
      isGoal: (n) => n === -1,
      goals: [-1],
      predecessors: (n) => (n === 0 ? [] : [{ move: n < 0 ? -1 : n - 1, state: n < 0 ? leaves.length : 0 }]),
    });
    expect(result.path).toEqual([0, leaves.length, -1]);
  });

  test('a callback may call search or a solver', () => {
    const line = createLine(10);
    function isGoal(n) {
      expect(runSearch(createLine(25)).cost).toBe(25);
      expect(solve('tiles', { board: '123/406/758', algorithm: 'bfs' }).cost).toBe(2);
      return line.isGoal(n);
    }
    const successors = (n) => (isGoal(n) ? [] : line.successors(n));
    expect(runSearch({ ...line, isGoal, successors })).toStrictEqual(runSearch(line));
  });

  test.each([-1, -0.5, NaN, Infinity, '2'])('a cost of %s throws', (cost) => {
    const problem = { ...createLine(3), successors: (n) => [{ move: 'next', state: n + 1, cost }] };
    expect(() => runSearch(problem)).toThrow(/the cost of a successor must be a finite number/);
    expect(runSearch(createLine(3)).cost).toBe(3);
  });

  test('a cost other than 1 throws under unitCosts', () => {
    const problem = { ...createLine(3), unitCosts: true, successors: (n) => [{ move: 'next', state: n + 1, cost: 2 }] };
    expect(() => runSearch(problem)).toThrow(/unitCosts/);
  });
});

test('states that are objects or sets are compared by content', () => {
  const successors = (set) => [1, 2, 3].map((move) => ({ move, state: new Set([...set, move].sort()) }));
  expect(search({ initial: new Set(), successors, isGoal: (set) => set.size === 3 }).cost).toBe(3);
  expect(search({ initial: new Set(), successors, isGoal: () => false }).stats.expanded).toBe(8);
});

test('key may be a method of the problem', () => {
  const problem = {
    ...createLine(3),
    prefix: 'state',
    key(n) {
      return this.prefix + n;
    },
  };
  expect(search(problem).cost).toBe(3);
});

test.each([
  [{ algorithm: 'best' }, /algorithm must be/],
  [{ algorithm: 'dls' }, /depthLimit must be/],
  [{ algorithm: 'bfs', weight: 2 }, /weight does not apply/],
  [{ maxNodes: 0 }, /maxNodes must be/],
  [{ maxnodes: 5 }, /an option must be/],
])('the options %j throw', (options, message) => expect(() => search(createLine(3), options)).toThrow(message));

test('the bundle is under 10 KB gzipped, and runs in Chromium', async () => {
  const options = { entryPoints: ['src/search/index.ts'], bundle: true, minify: true, write: false };
  const [{ text }] = (await build({ ...options, format: 'esm', target: 'es2022' })).outputFiles;
  expect(gzipSync(text).length).toBeLessThan(10_000);
  const browser = await startBrowser();
  try {
    const { page } = await browser.openHtml('');
    const costs = await page.evaluate(`(async () => {
      const url = URL.createObjectURL(new Blob([${JSON.stringify(text)}], { type: 'text/javascript' }));
      const { search } = await import(url);
      return ${JSON.stringify(ALGORITHM_NAMES)}.map((algorithm) =>
        search((${createLine})(50), { algorithm, depthLimit: algorithm === 'dls' ? 50 : undefined }).cost);
    })()`);
    expect(costs).toEqual(ALGORITHM_NAMES.map(() => 50));
  } finally {
    await browser.stop();
  }
});
