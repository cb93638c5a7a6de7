// Each textbook search compared with an equivalent npm package, from the input to the path.

import assert from 'node:assert/strict';
import Graph from 'graphology';
import { dfsFromNode } from 'graphology-traversal';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import PF from 'pathfinding';
import { breadthFirstSearch } from '../src/search/algorithms/breadth-first.ts';
import { withArena } from '../src/search/arena.ts';
import { NodeCounter } from '../src/search/node-counter.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { readPuzzle, solve } from '../test/support/direct.ts';
import { createRoomsMap } from './maze.ts';
import { compareTimings, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';

function createGridCase({ matrix, scenarios: [{ start, goal }] }, options, finder, settings = {}) {
  return {
    peer: `pathfinding ${finder}`,
    input: `${matrix.length}×${matrix.length} maze`,
    runFrontier: () => solve('maze', { board: matrix, start, goal, ...options }),
    runPeer: () => new PF[finder](settings).findPath(start[1], start[0], goal[1], goal[0], new PF.Grid(matrix)),
    options,
  };
}

function createGraphCases(random) {
  const nodeCount = selectSize(20_000, 100);
  const edges = range(5 * nodeCount).map((i) => [i % nodeCount, random.nextInt(nodeCount), 1 + random.nextInt(99)]);
  // The goal is unreachable, so that every search covers the whole graph.
  const body = { edges: [...edges, ['goal', 0, 1]], start: 0, goal: 'goal', directed: true };
  function runGraphology() {
    const graph = new Graph.MultiDirectedGraph();
    for (const [from, to] of body.edges) graph.mergeEdge(from, to);
    dfsFromNode(graph, 0, (node) => node === 'goal');
  }
  function runNgraph() {
    const graph = createGraph();
    for (const [from, to, cost] of body.edges) graph.addLink(from, to, cost);
    ngraph.aStar(graph, { oriented: true, distance: (_from, _to, link) => link.data }).find(0, 'goal');
  }
  const createCase = (algorithm, peer, runPeer) => ({
    options: { algorithm },
    peer,
    runPeer,
    input: `${edges.length.toLocaleString('en')} edges`,
    runFrontier: () => solve('graph', { ...body, algorithm }),
  });
  return [createCase('dfs', 'graphology-traversal', runGraphology), createCase('ucs', 'ngraph.path', runNgraph)];
}

export default async function runSearchesSuite({ seed }) {
  const large = createRoomsMap(seed, selectSize(512, 64), 32);
  const createOpenMap = (sideLength, goal) => ({
    matrix: range(sideLength).map(() => range(sideLength).map(() => 0)),
    scenarios: [{ start: [0, 0], goal }],
  });
  const walled = createOpenMap(12, [0, 11]);
  for (const row of range(selectSize(4, 1))) walled.matrix[row][8] = 1;
  const cases = [
    createGridCase(large, { algorithm: 'bfs' }, 'BreadthFirstFinder'),
    createGridCase(large, { algorithm: 'ucs' }, 'DijkstraFinder'),
    createGridCase(large, { algorithm: 'bidirectional' }, 'BiDijkstraFinder'),
    createGridCase(large, { algorithm: 'greedy' }, 'BestFirstFinder'),
    createGridCase(large, { algorithm: 'astar' }, 'AStarFinder'),
    createGridCase(walled, { algorithm: 'idastar' }, 'IDAStarFinder'),
    // IDA* with no estimate is iterative deepening, which is made of depth-limited searches.
    createGridCase(createOpenMap(8, selectSize([5, 6], [2, 2])), { algorithm: 'iddfs' }, 'IDAStarFinder', {
      heuristic: () => 0,
    }),
    ...createGraphCases(new Random(seed)),
  ];
  const rows = [];
  for (const { options, input, peer, runFrontier, runPeer } of cases) {
    assert.notEqual((await runFrontier()).status, 'out_of_budget');
    const [ms, peerMs] = await compareTimings([runFrontier, runPeer], 7);
    rows.push({ search: options.algorithm, input, ms: ms, peer, 'peer ms': peerMs, '×': peerMs / ms });
  }
  printTable(rows);

  const { problem } = readPuzzle('tiles', { board: selectSize('213456780', '2130') });
  const counter = new NodeCounter(Infinity);
  withArena((arena) => breadthFirstSearch(problem, counter, arena));
  const [exhaustiveMs] = await compareTimings([
    () => withArena((arena) => breadthFirstSearch(problem, new NodeCounter(Infinity), arena)),
  ]);
  printTable([{ 'bfs on the 8-puzzle, states': counter.maxStored, ms: exhaustiveMs }]);
}
