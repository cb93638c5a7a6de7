// Holds every kind of index to a plain search on the same map, and replays its paths.
import { expect, test } from 'vitest';
import { getKind } from '../../src/core/solver.ts';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { WorkBudget } from '../../src/model/work-budget.ts';
import { NodeCounter } from '../../src/search/node-counter.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { call, solve } from '../support/direct.ts';

function checkQueries(kind, fields, queries, algorithms) {
  const map = getKind(kind).mapReader.readMap(fields, PLAN_LIMITS.paid);
  map.preprocess(Infinity, new WorkBudget(1e10));
  for (const query of queries) {
    const label = JSON.stringify({ ...fields, ...query }).slice(0, 3_000);
    const expected = solve(kind, { ...fields, ...query, algorithm: 'ucs' });
    const puzzle = map.createPuzzle(query, PLAN_LIMITS.paid);
    const { outcome, algorithm } = puzzle.solveAuto(new NodeCounter(1e8), true);
    algorithms.add(algorithm);
    expect(outcome.status, label).toBe(expected.status);
    const minCost = puzzle.findMinCost?.(new NodeCounter(1e8));
    if (minCost !== undefined) expect(minCost, label).toBe(expected.cost ?? Infinity);
    if (outcome.status !== 'solved') continue;
    const moves = puzzle.moveNames
      ? Array.from(outcome.actions, (action) => puzzle.moveNames[action])
      : puzzle.getDetails(outcome.actions).path.slice(1);
    const replay = call(`${kind}/verify`, { ...fields, ...query, moves });
    expect(replay, label).toEqual({ valid: true, solved: true, cost: expect.closeTo(expected.cost, 6) });
  }
}

test.each(['never', 'clear', 'always'])('mazes with diagonal %s', (diagonal) => {
  const random = new Random(diagonal);
  const algorithms = new Set();
  for (const round of range(90)) {
    const [rows, columns] =
      round % 30 === 0 ? [9, 600] : round % 30 === 1 ? [110, 110] : [8 + random.nextInt(25), 8 + random.nextInt(25)];
    const density = round % 30 === 0 ? 0.001 : random.pick([0.01, 0.05, 0.12, 0.25, 0.4]);
    const grid = range(rows).map(() =>
      range(columns).map(() => (random.nextFloat() < density ? '#' : random.pick('..~'))),
    );
    const openCells = grid.flatMap((row, r) => row.flatMap((symbol, c) => (symbol === '#' ? [] : [[r, c]])));
    const fields = {
      board: grid.map((row) => row.join('')),
      diagonal,
      costs: { '~': round % 3 < 2 ? 1 : random.pick([0, 0.3, 3, 1e6]) },
    };
    const queries = range(25).map(() => ({ start: random.pick(openCells), goal: random.pick(openCells) }));
    checkQueries('maze', fields, queries, algorithms);
  }
  expect([...algorithms].sort()).toEqual(diagonal === 'always' ? ['astar'] : ['astar', 'ch']);
});

test.each([false, true])('graphs with directed %s', (directed) => {
  const random = new Random(`graphs ${directed}`);
  const algorithms = new Set();
  for (const round of range(60)) {
    const nodeCount = round % 20 === 0 ? 3_000 : 2 + random.nextInt(150);
    const span = random.pick([3, 20, 60]);
    const drawCost = random.pick([() => 1, () => random.nextInt(4), () => random.nextFloat() * 100]);
    const edges = range(Math.ceil(nodeCount * random.pick([0.7, 2, 6]))).map(() => {
      const node = random.nextInt(nodeCount);
      return [node, Math.abs(node + random.nextInt(2 * span) - span), drawCost()];
    });
    const queries = range(20).map(() => ({ start: random.pick(edges)[0], goal: random.pick(edges)[1] }));
    checkQueries('graph', { edges, directed }, queries, algorithms);
  }
  expect([...algorithms].sort()).toEqual(directed ? ['astar', 'bidirectional'] : ['bidirectional', 'ch']);
});
