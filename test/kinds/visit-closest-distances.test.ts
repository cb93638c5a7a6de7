import { expect, test } from 'vitest';
import { PLAN_SOLVERS } from '../../src/core/solver.ts';
import { runWithMeter, WorkRefusedError } from '../../src/model/work-meter.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';

const { paid: solver, free: freeSolver } = PLAN_SOLVERS;
const ENTRY_COSTS = { '.': 1, G: 1, '~': 3 };

/** Least costs by repeated relaxation, over states that are strings. */
function computeCosts(sources, listSuccessors) {
  const costs = new Map<string, number>(sources.map((source) => [source, 0]));
  const queue = [...sources];
  for (const state of queue)
    for (const [next, cost] of listSuccessors(state))
      if (costs.get(state) + cost < (costs.get(next) ?? Infinity) - 1e-9) {
        costs.set(next, costs.get(state) + cost);
        queue.push(next);
      }
  return costs;
}

const parseCell = (key) => key.split(',').map(Number);

function createMaze(random, symbols) {
  const [rowCount, columnCount] = [2 + random.nextInt(5), 2 + random.nextInt(5)];
  const board = range(rowCount).map((row) =>
    range(columnCount)
      .map((column) => (row + column ? random.pick([...symbols]) : '.'))
      .join(''),
  );
  const diagonal = random.pick(['never', 'clear', 'always']);
  const getCost = (row, column) => ENTRY_COSTS[board[row]?.[column]];
  const nodes = range(rowCount * columnCount)
    .map((cell) => `${Math.floor(cell / columnCount)},${cell % columnCount}`)
    .filter((key) => getCost(...parseCell(key)));
  function listSuccessors(key) {
    const [row, column] = parseCell(key);
    return nodes.flatMap((next) => {
      const [nextRow, nextColumn] = parseCell(next);
      const length = Math.hypot(nextRow - row, nextColumn - column);
      const isClear = getCost(row, nextColumn) && getCost(nextRow, column);
      const isLegal =
        length === 1 || (length > 1 && length < 2 && (diagonal === 'always' || (diagonal === 'clear' && isClear)));
      return isLegal ? [[next, length * getCost(nextRow, nextColumn)]] : [];
    });
  }
  const goals = nodes.filter((key) => board[parseCell(key)[0]][parseCell(key)[1]] === 'G');
  return { fields: { board, diagonal, costs: { '~': 3 } }, nodes, goals, listSuccessors, toInput: parseCell };
}

function createGraph(random) {
  const edges = range(12).map(() => [`n${random.nextInt(7)}`, `n${random.nextInt(7)}`, random.nextInt(5)]);
  const directed = random.nextInt(2) === 0;
  const arcs = directed ? edges : [...edges, ...edges.map(([from, to, cost]) => [to, from, cost])];
  const nodes = [...new Set(edges.flatMap((edge) => edge.slice(0, 2)))];
  const goals = range(random.nextInt(3)).map(() => random.pick(nodes));
  const listSuccessors = (node) => arcs.filter(([from]) => from === node).map(([, to, cost]) => [to, cost]);
  return {
    fields: { edges, directed, goals: goals.length ? goals : undefined },
    nodes,
    goals,
    listSuccessors,
    toInput: String,
  };
}

test.each(['maze', 'graph'])('%s: visit has the least cost in solve, verify and hint', (kind) => {
  const random = new Random(`visit ${kind}`);
  for (const _ of range(120)) {
    const { fields, nodes, goals, listSuccessors, toInput } =
      kind === 'maze' ? createMaze(random, '..........~~####G') : createGraph(random);
    const [start, ...stops] = range(2 + random.nextInt(4)).map(() => random.pick(nodes));
    const createState = (node, flags) =>
      `${node} ${stops.map((stop, index) => (stop === node ? 1 : (flags[index] ?? 0))).join('')}`;
    const costs = computeCosts([createState(start, '')], (state) => {
      const [node, flags] = state.split(' ');
      return listSuccessors(node).map(([next, cost]) => [createState(next, flags), cost]);
    });
    const expected = Math.min(
      ...(goals.length ? goals : nodes).map((node) => costs.get(`${node} ${'1'.repeat(stops.length)}`) ?? Infinity),
    );
    const body = { ...fields, start: toInput(start), visit: stops.map(toInput) };
    for (const algorithm of ['auto', 'ucs', 'astar', 'bidirectional']) {
      const { cost = Infinity, status, optimal, moves } = solver.solve(kind, { ...body, algorithm });
      expect(cost, JSON.stringify({ ...body, algorithm })).toBeCloseTo(expected, 6);
      if (expected === Infinity) {
        expect(status).toBe('unsolvable');
        continue;
      }
      expect(optimal).toBe(true);
      expect(solver.verify(kind, { ...body, moves })).toEqual({ valid: true, solved: true, cost });
      const playedMoves = moves.slice(0, moves.length >> 1);
      const playedCost = solver.verify(kind, { ...body, moves: playedMoves }).cost;
      expect(solver.hint(kind, { ...body, moves: playedMoves }).distance).toBeCloseTo(expected - playedCost, 6);
    }
  }
});

test('16 stops are exact on the paid plan and out of budget on the free plan', () => {
  const body = {
    board: ['.'.repeat(20)],
    start: [0, 3],
    visit: [0, ...range(15).map((i) => i + 5)].map((column) => [0, column]),
  };
  expect(solver.solve('maze', body)).toMatchObject({ cost: 22, optimal: true });
  expect(freeSolver.solve('maze', body)).toMatchObject({ status: 'out_of_budget', lowerBound: 16 });
  expect(() => solver.solve('maze', { ...body, visit: [...body.visit, [0, 1]] })).toThrow('the limit is 16');
});

test('visit is drawn and traced', () => {
  const body = { board: '.SG', visit: [[0, 0]] };
  expect(solver.renderSvg('maze', { ...body, solution: true })).toContain('class="via"');
  const { states, trace } = solver.solve('maze', { ...body, algorithm: 'bidirectional', include: ['states', 'trace'] });
  expect(states).toEqual([
    [0, 0],
    [0, 1],
    [0, 2],
  ]);
  expect(trace.steps.filter(({ parent }) => parent).map(({ move }) => move)).toEqual(expect.arrayContaining(['left']));
});

test('conflicting or missing fields are refused', () => {
  expect(() => solver.solve('maze', { board: 'S.G', visit: [[0, 1]], via: [[0, 1]] })).toThrow('visit and via');
  expect(() => solver.solve('maze', { board: 'S.G', visit: [[0, 1]], closest: true })).toThrow('visit and closest');
  const graph = { edges: ['a b'], start: 'a' };
  expect(() => solver.solve('graph', { ...graph, goal: 'b', goals: ['b'] })).toThrow('goal and goals');
  expect(() => solver.solve('graph', graph)).toThrow('goal is required');
  expect(() => solver.distances('graph', { ...graph, starts: ['b'] })).toThrow('start and starts');
});

test('estimates are checked against the nearest of goals', () => {
  const body = { edges: ['s a 1', 's b 5'], start: 's', goals: ['b', 'a'], algorithm: 'astar' };
  expect(solver.solve('graph', { ...body, estimates: { s: 1 } })).toMatchObject({ cost: 1, optimal: true });
  expect(solver.solve('graph', { ...body, estimates: { s: 2 } }).reason).toContain('true distance is 1');
});

test('closest is the nearest reachable cell, then the cheapest', () => {
  const random = new Random('closest');
  let checkedCount = 0;
  for (const _ of range(600)) {
    const { fields, goals, listSuccessors } = createMaze(random, '....~#####G');
    const costs = computeCosts(['0,0'], listSuccessors);
    if (goals.length === 0 || goals.some((goal) => costs.has(goal))) continue;
    const getSquare = ([row, column]) =>
      Math.min(...goals.map(parseCell).map((goal) => (goal[0] - row) ** 2 + (goal[1] - column) ** 2));
    const [expected] = [...costs]
      .map(([key, cost]) => [getSquare(parseCell(key)), cost])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const body = { ...fields, start: [0, 0] };
    const { closest } = solver.solve('maze', {
      ...body,
      closest: true,
      algorithm: random.pick(['auto', 'bfs', 'idastar']),
    });
    expect([getSquare(closest.cell), closest.cost]).toEqual([expected[0], expect.closeTo(expected[1], 6)]);
    expect(solver.verify('maze', { ...body, goal: closest.cell, moves: closest.moves })).toMatchObject({
      solved: true,
      cost: closest.cost,
    });
    checkedCount++;
  }
  expect(checkedCount).toBeGreaterThan(100);
});

test('closest with via, with levels and with a long path', () => {
  expect(solver.solve('maze', { board: 'S.G.', via: [[0, 3]], closest: true }).closest.cell).toEqual([0, 1]);
  expect(solver.solve('maze', { levels: ['S..', '###', '##G'], closest: true }).closest.cell).toEqual([0, 0, 2]);
  expect(solver.solve('maze', { board: [`S${'.'.repeat(6000)}#G`], closest: true }).closest.path.at(-1)).toEqual([
    0, 6000,
  ]);
});

test.each(['maze', 'graph'])('%s: distances are least within maxCost', (kind) => {
  const random = new Random(`distances ${kind}`);
  for (const _ of range(100)) {
    const { fields, nodes, listSuccessors, toInput } =
      kind === 'maze' ? createMaze(random, '....~#') : createGraph(random);
    const { goals: _goals, ...map } = fields;
    const [starts, maxCost] = [range(2).map(() => random.pick(nodes)), random.nextInt(12)];
    const costs = computeCosts(starts, listSuccessors);
    const { distances, parents } = solver.distances(kind, { ...map, starts: starts.map(toInput), maxCost });
    const getValue = (table, node) => node.split(',').reduce((value, key) => value[key], table);
    for (const node of nodes) {
      const isReached = costs.get(node) <= maxCost;
      expect(getValue(distances, node)).toEqual(isReached ? expect.closeTo(costs.get(node), 12) : null);
      let parent = getValue(parents, node);
      expect(parent === null).toBe(!isReached || starts.includes(node));
      if (parent === null) continue;
      if (kind === 'maze') {
        const [row, column] = parseCell(node);
        parent = `${row + /up/.test(parent) - /down/.test(parent)},${column + /left/.test(parent) - /right/.test(parent)}`;
      }
      const arcCosts = listSuccessors(parent)
        .filter(([next]) => next === node)
        .map(([, cost]) => cost);
      expect(costs.get(parent) + Math.min(...arcCosts)).toBeCloseTo(costs.get(node), 9);
    }
  }
});

test('distances has the shape of a large 3-D maze, and any node name', () => {
  const level = range(2).map(() => '.'.repeat(6000));
  const { distances } = solver.distances('maze', { levels: [level, level], start: [0, 0, 0] });
  expect(distances).toEqual(range(2).map((z) => range(2).map((y) => range(6000).map((x) => x + y + z))));
  const result = solver.distances('graph', { edges: ['a __proto__ 2'], start: 'a' });
  expect(Object.entries(result.distances)).toEqual([
    ['a', 0],
    ['__proto__', 2],
  ]);
});

test('each search reports its work to the meter', () => {
  const board = range(100).map((row) => (row === 98 ? '#' : '.').repeat(100));
  const body = { board, start: [0, 0] };
  function measureNanos(task) {
    const meter = { allowedNanos: Infinity, spentNanos: 0 };
    runWithMeter(meter, task);
    return meter.spentNanos;
  }
  for (const algorithm of ['auto', 'bfs']) {
    const measureSolve = (closest) =>
      measureNanos(() => solver.solve('maze', { ...body, goal: [99, 0], algorithm, closest }));
    expect(measureSolve(true) - measureSolve(false)).toBeGreaterThan(9_800 * 3 * 25);
  }
  for (const task of [() => solver.distances('maze', body), () => solver.solve('maze', { ...body, visit: [[97, 99]] })])
    expect(() => runWithMeter({ allowedNanos: 1e6, spentNanos: 0 }, task)).toThrow(WorkRefusedError);
});
