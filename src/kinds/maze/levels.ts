import { COLUMN_STEP, ROW_STEP } from '../../grid/geometry.ts';
import { InputError } from '../../input/input-error.ts';
import { checkDistance } from '../../model/check-distance.ts';
import { type Difficulty, scaleDistance } from '../../model/difficulty.ts';
import type { GenerateOptions, Level } from '../../model/kind.ts';
import { computeLeastCosts } from '../../search/path-tree.ts';
import { range } from '../../util/arrays.ts';
import { createSteps, createTerrain, DIAGONAL_LENGTH, type Diagonal, toExactCost, WALL } from './maze.ts';
import { MazeNetwork } from './network.ts';

const OPEN = 1;
const MAX_ATTEMPTS = 300;
/** Maximum difference between `distance` and a path cost that includes multiples of √2. */
const TOLERANCE = 0.005;

/**
 * Growing-tree algorithm: carves a spanning tree over the cells with even row and column. Extending the newest cell
 * makes long corridors; extending a random cell, with probability `branchProbability`, makes branches.
 */
function carveCorridors({ rows, columns, random }: GenerateOptions, branchProbability: number): Uint8Array {
  const cells = new Uint8Array(rows * columns);
  const activeCells = [2 * random.nextInt((rows + 1) >> 1) * columns + 2 * random.nextInt((columns + 1) >> 1)];
  cells[activeCells[0]] = OPEN;
  const neighbors = new Int32Array(4);
  while (activeCells.length > 0) {
    const index = random.nextFloat() < branchProbability ? random.nextInt(activeCells.length) : activeCells.length - 1;
    const cell = activeCells[index];
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    let neighborCount = 0;
    for (let direction = 0; direction < 4; direction++) {
      const [r, c] = [row + 2 * ROW_STEP[direction], column + 2 * COLUMN_STEP[direction]];
      if (r >= 0 && r < rows && c >= 0 && c < columns && cells[r * columns + c] === WALL)
        neighbors[neighborCount++] = r * columns + c;
    }
    if (neighborCount > 0) {
      const next = neighbors[random.nextInt(neighborCount)];
      cells[next] = cells[(cell + next) / 2] = OPEN;
      activeCells.push(next);
      continue;
    }
    activeCells[index] = activeCells[activeCells.length - 1];
    activeCells.pop();
    // An even side length leaves one unused row or column. Add random dead ends there.
    if (row === rows - 2 && random.nextInt(2)) cells[cell + columns] = OPEN;
    if (column === columns - 2 && random.nextInt(2)) cells[cell + 1] = OPEN;
  }
  return cells;
}

/** Returns the path cost within TOLERANCE of `distance`, with √2 rounded as in the searches. */
function findNearestCost(distance: number, maxDiagonals: number): number {
  for (let diagonals = 0; diagonals <= maxDiagonals && diagonals * Math.SQRT2 < distance + TOLERANCE; diagonals++) {
    const straight = Math.round(distance - diagonals * Math.SQRT2);
    if (Math.abs(straight + diagonals * Math.SQRT2 - distance) < TOLERANCE)
      return straight + diagonals * DIAGONAL_LENGTH;
  }
  throw new InputError(
    'distance',
    `distance must be an integer plus an integer multiple of √2, such as 10.243, not ${distance}`,
  );
}

/** The first of the reachable cells with the greatest cost. */
function findFarthestCell(costs: Float64Array): number {
  let farthest = 0;
  for (let cell = 0; cell < costs.length; cell++)
    if (costs[cell] < Infinity && (costs[cell] > costs[farthest] || costs[farthest] === Infinity)) farthest = cell;
  return farthest;
}

/** The greatest cost that `difficulty` allows, or the greatest of all. */
function findTargetCost(costs: Float64Array, difficulty: Difficulty = 'hard'): number {
  const maxCost = scaleDistance(costs[findFarthestCell(costs)], difficulty);
  let targetCost = 0;
  for (const cost of costs) if (cost <= maxCost && cost > targetCost) targetCost = cost;
  return targetCost;
}

/** The corridors are a tree, and cutting a corner is always shorter, so every level satisfies `unique`. */
export function* generateMazeLevels(options: GenerateOptions, diagonal: Diagonal): Iterable<Level> {
  const { rows, columns, distance, difficulty, random, workBudget } = options;
  const cellCount = rows * columns;
  if (diagonal !== 'always')
    checkDistance(
      distance,
      1,
      Math.ceil(cellCount / 2) + Math.max(rows, columns),
      `that is the maximum path length of a generated ${rows}×${columns} maze`,
    );
  else if (Number.isInteger(distance))
    checkDistance(
      distance,
      1,
      Math.max(rows, columns) - 1,
      'with diagonal=always, only a straight path has an integer cost. Use a distance such as 10.243 (6 + 3√2)',
    );
  const requestedCost = distance === undefined ? undefined : findNearestCost(distance, cellCount);

  for (let attempt = 0; attempt < MAX_ATTEMPTS && cellCount > 1; attempt++) {
    workBudget.require(30_000 + 280 * cellCount);
    // Repeated failures indicate a large `distance`, so each attempt branches less to make longer corridors.
    const cells = carveCorridors(options, 0.12 * 0.7 ** attempt);
    // Up to 2×2 the tree is one cell, and only a random dead end would add a second.
    if (difficulty && Math.max(rows, columns) === 2) cells[1] = OPEN;
    const map = { ...createTerrain({ levels: 1, rows, columns, layered: false }, cells, [0, 1]), diagonal };
    const network = new MazeNetwork(map, createSteps(map));
    const computeCostsFrom = (cell: number): Float64Array => computeLeastCosts(network, [cell]);
    const randomCell = 2 * random.nextInt((rows + 1) >> 1) * columns + 2 * random.nextInt((columns + 1) >> 1);
    const start =
      requestedCost !== undefined && attempt % 2 === 0 ? randomCell : findFarthestCell(computeCostsFrom(randomCell));
    const costs = computeCostsFrom(start);
    const targetCost = requestedCost ?? findTargetCost(costs, difficulty);
    const goals: number[] = [];
    for (let cell = costs.indexOf(targetCost); cell >= 0 && targetCost > 0; cell = costs.indexOf(targetCost, cell + 1))
      goals.push(cell);
    if (goals.length === 0) continue;

    const goal = random.pick(goals);
    const getSymbol = (cell: number): string =>
      cell === start ? 'S' : cell === goal ? 'G' : cells[cell] === WALL ? '#' : '.';
    const board = range(rows).map((row) =>
      range(columns)
        .map((column) => getSymbol(row * columns + column))
        .join(''),
    );
    yield { board, distance: toExactCost(targetCost) };
    attempt = -1;
  }
}
