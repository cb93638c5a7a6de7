// The most expensive known requests with `visit`, `closest`, `goals` and `distances`.

import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';

export function createRouteInputs(limits) {
  const random = new Random('route inputs');
  const sideLength = Math.sqrt(limits.gridCells);
  const lastIndex = sideLength - 1;
  const createBoard = (getSymbol) =>
    range(sideLength).map((row) =>
      range(sideLength)
        .map((column) => getSymbol(row, column))
        .join(''),
    );
  const getTerrain = () => random.pick(['.', '~']);
  const rules = { start: [0, 0], costs: { '~': 3.7 }, diagonal: 'clear' };
  const weighted = { ...rules, board: createBoard(getTerrain) };
  const walledGoals = createBoard((row) => (row === lastIndex ? 'G' : row === lastIndex - 1 ? '#' : getTerrain()));
  const corridor = createBoard((row, column) =>
    row % 2 === 0 || column === (row % 4 === 1 ? lastIndex : 0) ? '.' : '#',
  );
  const createStops = (size) =>
    range(16).map((index) => [2 * random.nextInt(size >> 1), Math.floor((index * size) / 16)]);
  const edgeCount = limits.listEntries - 1;
  const chain = { edges: range(edgeCount).map((node) => [node, node + 1, 1 + (node % 9)]), start: 0 };
  return [
    ['maze/distances', 'weighted diagonals', weighted],
    ['maze/distances', 'one row', { board: ['.'.repeat(limits.gridCells)], start: [0, 0] }],
    ['maze/solve', 'closest to many goals', { ...rules, board: walledGoals, closest: true }],
    ['maze/solve', 'visit on weighted diagonals', { ...weighted, visit: createStops(sideLength) }],
    ['maze/solve', 'visit along a corridor', { board: corridor, start: [0, 0], visit: createStops(sideLength) }],
    ['maze/solve', 'visit with astar', { ...weighted, visit: createStops(sideLength), algorithm: 'astar' }],
    [
      'maze/hint',
      'visit on a small board',
      { board: range(16).map(() => '.'.repeat(16)), start: [1, 1], visit: createStops(16) },
    ],
    ['graph/distances', 'chain', chain],
    ['graph/solve', 'visit along a chain', { ...chain, visit: range(16).map(() => random.nextInt(edgeCount)) }],
    ['graph/solve', 'many goals', { ...chain, goals: range(edgeCount >> 3).map((index) => edgeCount - index) }],
  ].map(([route, input, body]) => ({ route, input, body }));
}
