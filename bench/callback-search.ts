// node bench/callback-search.ts PROBLEM SEED. Times `search` and its peers on one problem, and prints a row as JSON.
import assert from 'node:assert/strict';
import aStar from 'a-star';
import { aStar as abstractAStar } from 'abstract-astar';
import ngraph from 'ngraph.path';
import { search } from '../dist/search.js';
import { Random } from '../src/util/random.ts';
import { PROBLEM_FACTORIES } from './callback-problems.ts';
import { compareTimings, repeatCallback } from './measure.ts';

const [name, seed] = process.argv.slice(2);
const { initial, goal, isGoal, heuristic, key, expand, callCount = 1 } = PROBLEM_FACTORIES[name](new Random(seed));

const toSuccessor = (state, move) => ({ state, move });
const toState = (state) => state;
const getUnitCost = () => 1;
const getKey = key ?? toState;
const successors = (state) => expand(state, toSuccessor);
const listNeighbors = (state) => expand(state, toState);
/** a-star accepts only string keys. */
const hash = (state) => `${getKey(state)}`;

// Each of these returns the cost of the path that it found.
const runFrontier = () => search({ initial, successors, isGoal, heuristic, key, admissible: true }).cost;
const runAStar = () =>
  aStar({ start: initial, isEnd: isGoal, neighbor: listNeighbors, distance: getUnitCost, heuristic, hash }).cost;

/** abstract-astar compares states by identity, so object states are interned. */
function runAbstractAStar() {
  const states = key && new Map();
  const intern = (state) => {
    const id = key(state);
    return states.get(id) ?? states.set(id, state).get(id);
  };
  const path = abstractAStar({
    start: key ? intern(initial) : initial,
    goal: key ? intern(goal) : goal,
    estimateFromNodeToGoal: heuristic,
    neighborsAdjacentToNode: key ? (state) => expand(state, intern) : listNeighbors,
    actualCostToMove: getUnitCost,
  });
  return path.length - 1;
}

/** ngraph.path calls two graph methods, and compares only the goal node by identity. It expands a node by its id. */
function runNgraph() {
  const goalNode = { id: getKey(goal), state: goal };
  const states = key && new Map([[key(initial), initial]]);
  function toNode(state) {
    const id = getKey(state);
    states?.set(id, state);
    return id === goalNode.id ? goalNode : { id, state };
  }
  const graph = {
    getNode: (id) => (id === goalNode.id ? goalNode : { id, state: initial }),
    forEachLinkedNode(id, visitNode) {
      for (const node of expand(key ? states.get(id) : id, toNode)) visitNode(node);
    },
  };
  const finder = ngraph.aStar(graph, { heuristic: (node) => heuristic(node.state) });
  return finder.find(getKey(initial), goalNode.id).length - 1;
}

const peers = { 'a-star': runAStar, 'abstract-astar': runAbstractAStar, 'ngraph.path': runNgraph };
const cost = runFrontier();
assert.equal(runAStar(), cost, 'a-star found a different cost');
assert.equal(runNgraph(), cost, 'ngraph.path found a different cost');
// abstract-astar 0.2.0 does not sift up after a decrease-key, so it can return a suboptimal path.
if (runAbstractAStar() !== cost) delete peers['abstract-astar'];

const callbacks = [runFrontier, ...Object.values(peers)].map((callback) => repeatCallback(callback, callCount));
const [ms, ...peerTimes] = (await compareTimings(callbacks, 15)).map((time) => time / callCount);
console.log(
  JSON.stringify({
    problem: name,
    cost,
    'search ms': ms,
    'a-star ms': null,
    'abstract-astar ms': 'suboptimal path',
    ...Object.fromEntries(Object.keys(peers).map((peer, index) => [`${peer} ms`, peerTimes[index]])),
    '× a-star': peerTimes[0] / ms,
    '× the fastest, target 2': Math.min(...peerTimes) / ms,
  }),
);
