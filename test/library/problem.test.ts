import { expect, test } from 'vitest';
import { ALGORITHM_NAMES, ALGORITHMS } from '../../src/search/algorithm-table.ts';
import { Arena, ArenaOverflowError, withArena } from '../../src/search/arena.ts';
import { NodeCounter } from '../../src/search/node-counter.ts';
import { NO_HEURISTIC, replayActions } from '../../src/search/problem.ts';
import { Random } from '../../src/util/random.ts';
import { generateGraph } from './graphs.ts';

test('withArena throws on nested use, and is released after an error', () => {
  expect(() => withArena(() => withArena(() => 0))).toThrow(/not reentrant/);
  expect(withArena(() => 1)).toBe(1);
});

test('allocate throws past the end, also of a split arena', () => {
  withArena((arena) => expect(() => arena.allocate(Int32Array, 2 ** 23)).toThrow(ArenaOverflowError));
  const arena = new Arena(new ArrayBuffer(1024));
  arena.split();
  expect(() => arena.allocate(Uint8Array, 600)).toThrow(ArenaOverflowError);
});

const STATE_LENGTH = 200;
const KEY_LENGTH = 150;
const NODE_INDEX = KEY_LENGTH - 1;
/** Action codes are sparse and exceed 16 bits, so that no search can mistake one for an index. */
const CODE_STEP = 100_003;

const createState = (node) => new Int32Array(STATE_LENGTH).fill(7).with(NODE_INDEX, node);

/** The last integer of a state counts its steps. It is outside the key, so it must not distinguish positions. */
function createTransitions(edges) {
  const actionCodes = new Int32Array(64);
  return {
    actionCodes,
    countActions(state) {
      const node = state[NODE_INDEX];
      for (const index of edges[node].keys()) actionCodes[index] = (index + 1) * CODE_STEP + node;
      return edges[node].length;
    },
    applyAction(state, action, next) {
      const edge = edges[state[NODE_INDEX]][(action - state[NODE_INDEX]) / CODE_STEP - 1];
      next.set(state);
      next[NODE_INDEX] = edge.state;
      next[STATE_LENGTH - 1]++;
      return edge.cost;
    },
  };
}

test.each(ALGORITHM_NAMES)('%s supports actionCodes, keyLength and a 200-integer state', (algorithm) => {
  const random = new Random(algorithm);
  for (let index = 0; index < 400; index++) {
    const hasUniformCost = index % 2 === 0;
    const { edges, reversedEdges, goals, distances } = generateGraph(random, hasUniformCost ? [1] : [1, 2, 5]);
    const problem = {
      ...createTransitions(edges),
      start: createState(0),
      keyLength: KEY_LENGTH,
      isGoal: (state) => goals.includes(state[NODE_INDEX]),
      minCost: 1,
      hasUniformCost,
      backward: { ...createTransitions(reversedEdges), listGoals: () => [...new Set(goals)].map(createState) },
    };
    const context = JSON.stringify({ edges, goals });
    const counter = new NodeCounter(1e6);
    const outcome = withArena((arena) =>
      ALGORITHMS[algorithm].run(problem, counter, arena, { heuristic: NO_HEURISTIC }),
    );
    expect(outcome.status, context).toBe(distances[0] < Infinity ? 'solved' : 'unsolvable');
    if (outcome.status !== 'solved') continue;
    let node = 0;
    const cost = replayActions(problem, outcome.actions, (_from, _action, to) => {
      node = to[NODE_INDEX];
    });
    expect(goals, context).toContain(node);
    expect(outcome.lowerBound, context).toBeLessThanOrEqual(distances[0]);
    const optimalAlgorithms = ['ucs', 'bidirectional', 'astar', 'idastar', ...(hasUniformCost ? ['bfs', 'iddfs'] : [])];
    if (optimalAlgorithms.includes(algorithm)) expect(outcome.optimal, context).toBe(true);
    if (outcome.optimal) expect(cost, context).toBe(distances[0]);
  }
});
