// The peers of the batch suite. Each `prepare` takes parsed request fields and returns a function from a query to its
// least cost, which is Infinity if there is no path.
import { execFileSync } from 'node:child_process';
import Graphology from 'graphology';
import { dijkstra } from 'graphology-shortest-path';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import Papa from 'papaparse';
import PF from 'pathfinding';
import { sum } from './measure.ts';

/** Runs Warthog on the scenarios of `mapFile`. Returns its costs, and its own query time without loading or preprocessing. */
export function runWarthog(binary, algorithm, mapFile) {
  const output = execFileSync(binary, ['--alg', algorithm, '--map', mapFile, '--scen', `${mapFile}.scen`], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const { data } = Papa.parse(output.trim(), { delimiter: '\t', header: true, dynamicTyping: true });
  return { ms: sum(data.map((row) => row.nanos)) / 1e6, costs: data.map((row) => row.pcost) };
}

const sumSteps = (path, getStepCost) =>
  path?.length ? sum(path.slice(1).map((node, i) => getStepCost(path[i], node))) : Infinity;
const computeManhattanDistance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const toWallMatrix = (board) => board.map((row) => Array.from(row, (symbol) => +(symbol === '#')));

function prepareL1PathFinder({ board }) {
  const planner = createPlanner(ndarray(toWallMatrix(board).flat(), [board.length, board[0].length]));
  return ({ start, goal }) => planner.search(...start, ...goal);
}

function preparePathfinding({ board }) {
  const grid = new PF.Grid(toWallMatrix(board));
  const finder = new PF.AStarFinder();
  return ({ start, goal }) => sumSteps(finder.findPath(start[1], start[0], goal[1], goal[0], grid.clone()), () => 1);
}

/**
 * A step costs the mean of its two cells, which makes the graph undirected, as `nba` needs. That changes every path
 * between two cells by the same amount, so the optimal paths are the same.
 */
const createNgraphMazePeer =
  (algorithm) =>
  ({ board, costs = {} }) => {
    const graph = createGraph();
    const toId = ([row, column]) => row * board[0].length + column;
    for (const [row, line] of board.entries())
      for (const [column, symbol] of [...line].entries()) {
        if (symbol === '#') continue;
        const id = toId([row, column]);
        graph.addNode(id, [row, column, costs[symbol] ?? 1]);
        if (column > 0 && line[column - 1] !== '#') graph.addLink(id, id - 1);
        if (row > 0 && board[row - 1][column] !== '#') graph.addLink(id, id - line.length);
      }
    const finder = ngraphPath[algorithm](graph, {
      distance: (from, to) => (from.data[2] + to.data[2]) / 2,
      heuristic: (from, to) => computeManhattanDistance(from.data, to.data),
    });
    // The path is listed from the goal to the start.
    return ({ start, goal }) => sumSteps(finder.find(toId(start), toId(goal)), (entered) => entered.data[2]);
  };

const createNgraphGraphPeer =
  (algorithm) =>
  ({ edges }) => {
    const graph = createGraph();
    for (const [from, to, cost] of edges) graph.addLink(from, to, cost);
    const finder = ngraphPath[algorithm](graph, { distance: (_from, _to, link) => link.data });
    return ({ start, goal }) =>
      sumSteps(finder.find(start, goal), (a, b) => (graph.getLink(a.id, b.id) ?? graph.getLink(b.id, a.id)).data);
  };

function prepareGraphology({ edges }) {
  const graph = new Graphology({ type: 'undirected' });
  for (const [from, to, weight] of edges) graph.mergeEdge(from, to, { weight });
  return ({ start, goal }) =>
    sumSteps(dijkstra.bidirectional(graph, start, goal), (from, to) => graph.getEdgeAttribute(from, to, 'weight'));
}

export const WEIGHTED_MAZE_PEERS = {
  'ngraph.path nba': createNgraphMazePeer('nba'),
  'ngraph.path aStar': createNgraphMazePeer('aStar'),
};
export const UNIFORM_MAZE_PEERS = {
  'l1-path-finder': prepareL1PathFinder,
  pathfinding: preparePathfinding,
  ...WEIGHTED_MAZE_PEERS,
};
export const GRAPH_PEERS = {
  'ngraph.path nba': createNgraphGraphPeer('nba'),
  'ngraph.path aStar': createNgraphGraphPeer('aStar'),
  'graphology-shortest-path': prepareGraphology,
};
