// Generators of small seeded puzzles. Each returns `{ body, rules, cost }`: a request body, reference rules that share
// no code with the product, and the minimum cost under those rules (Infinity if the puzzle is unsolvable).
// Rules are `{ start, isGoal(state), listTransitions(state) }`, with one `{ move, next, cost }` per legal move.
import assert from 'node:assert/strict';
import { range } from '../../src/util/arrays.ts';
import { generateBlocks } from './blocks.ts';
import { generateSokoban } from './sokoban.ts';
import { applyMove, createRandomWalkBoard, createTileBody, DIRECTION_OFFSETS } from './tiles.ts';

/** Dijkstra's algorithm over JSON-serializable states. Returns Infinity if no goal is reachable from `start`. */
export function computeMinCost(rules, start = rules.start) {
  const queue = [[0, start]];
  const closed = new Set();
  while (queue.length) {
    const minIndex = queue.reduce((best, [cost], i) => (cost < queue[best][0] ? i : best), 0);
    const [[pathCost, state]] = queue.splice(minIndex, 1);
    if (rules.isGoal(state)) return pathCost;
    if (closed.has(JSON.stringify(state))) continue;
    closed.add(JSON.stringify(state));
    for (const { next, cost } of rules.listTransitions(state))
      if (!closed.has(JSON.stringify(next))) queue.push([pathCost + cost, next]);
  }
  return Infinity;
}

/** If `result` is solved, asserts that its `moves` are legal, end at a goal and sum to its `cost`. */
export function expectValidSolution(rules, result, message) {
  if (result.status !== 'solved') return;
  let [state, cost] = [rules.start, 0];
  for (const [index, move] of result.moves.entries()) {
    const transition = rules.listTransitions(state).find((candidate) => candidate.move === move);
    if (!transition) assert.fail(`moves[${index}]=${move} is illegal: ${message}`);
    state = transition.next;
    cost += transition.cost;
  }
  assert(rules.isGoal(state), `moves do not end at a goal: ${message}`);
  assert(Math.abs(result.cost - cost) <= 1e-12 * (1 + cost), `cost=${result.cost}, expected ${cost}: ${message}`);
}

const createPuzzle = (body, rules) => ({ body, rules, cost: computeMinCost(rules) });

function generateTiles(random) {
  const columns = 2 + random.nextInt(3);
  const goal = random.shuffle(range(columns * 2 + (columns === 3 ? 3 : 0)));
  const start = createRandomWalkBoard(random, goal, columns, random.nextInt(11));
  return createPuzzle(createTileBody(start, goal, columns), {
    start,
    isGoal: (board) => `${board}` === `${goal}`,
    listTransitions: (board) =>
      Object.keys(DIRECTION_OFFSETS)
        .map((move) => ({ move, next: applyMove(board, columns, move), cost: 1 }))
        .filter(({ next }) => next),
  });
}

function generateGraph(random) {
  const nodeCount = 2 + random.nextInt(7);
  const edges = range(2 + random.nextInt(12)).map(() => [
    random.nextInt(nodeCount),
    random.nextInt(nodeCount),
    random.nextInt(9) / 2,
  ]);
  const [start, goal, directed] = [edges[0][0], edges.at(-1)[1], random.nextInt(2) === 0];
  const arcs = directed ? edges : [...edges, ...edges.map(([from, to, cost]) => [to, from, cost])];
  const rules = {
    start,
    isGoal: (node) => node === goal,
    // Parallel edges are one move, at their minimum cost.
    listTransitions: (node) =>
      range(nodeCount)
        .map((next) => {
          const costs = arcs.filter(([from, to]) => from === node && to === next).map(([, , cost]) => cost);
          return { move: `${next}`, next, cost: Math.min(...costs) };
        })
        .filter(({ cost }) => cost < Infinity),
  };
  // Admissible, but usually inconsistent.
  const estimates = Object.fromEntries(
    edges.map(([node]) => [node, Math.min(computeMinCost(rules, node), 50) * random.pick([0, 0.5, 1])]),
  );
  return createPuzzle({ edges, start, goal, directed, estimates }, rules);
}

export function generateCurling(
  random,
  rows = 1 + random.nextInt(5),
  columns = 2 + random.nextInt(4),
  maxMovesChoices = [null, 2, 5, 10],
  blockRules = ['break', 'stay'],
) {
  const cells = range(rows * columns).map(() => (random.nextFloat() < 0.3 ? '#' : '.'));
  const [start, goal] = random.shuffle(range(cells.length));
  [cells[start], cells[goal]] = ['S', 'G'];
  const blocks = random.pick(blockRules);
  const edges = random.pick(['fall', 'stop']);
  const maxMoves = random.pick(maxMovesChoices);
  function listTransitions([stone, brokenBlocks, moveCount]) {
    if (moveCount === maxMoves) return [];
    return Object.entries(DIRECTION_OFFSETS).flatMap(([move, [rowOffset, columnOffset]]) => {
      let [row, column] = [Math.floor(stone / columns), stone % columns];
      for (; row * columns + column !== goal; [row, column] = [row + rowOffset, column + columnOffset]) {
        const [nextRow, nextColumn] = [row + rowOffset, column + columnOffset];
        const [cell, nextCell] = [row * columns + column, nextRow * columns + nextColumn];
        const isAtEdge = nextRow < 0 || nextRow >= rows || nextColumn < 0 || nextColumn >= columns;
        if (!isAtEdge && (cells[nextCell] !== '#' || brokenBlocks.includes(nextCell))) continue;
        if (cell === stone || (isAtEdge && edges === 'fall')) return [];
        const nextBroken = isAtEdge || blocks === 'stay' ? brokenBlocks : [...brokenBlocks, nextCell].sort();
        return [{ move, next: [cell, nextBroken, maxMoves ? moveCount + 1 : 0], cost: 1 }];
      }
      return [{ move, next: [goal], cost: 1 }];
    });
  }
  const board = range(rows).map((row) => cells.slice(row * columns, (row + 1) * columns).join(''));
  return createPuzzle(
    { board, blocks, edges, maxMoves },
    { start: [start, [], 0], isGoal: ([stone]) => stone === goal, listTransitions },
  );
}

/** The `[level, row, column]` offset of each maze move. */
const MAZE_OFFSETS = {
  up: [0, -1, 0],
  down: [0, 1, 0],
  left: [0, 0, -1],
  right: [0, 0, 1],
  'up-left': [0, -1, -1],
  'up-right': [0, -1, 1],
  'down-left': [0, 1, -1],
  'down-right': [0, 1, 1],
  'level-up': [1, 0, 0],
  'level-down': [-1, 0, 0],
};

/** With `isUniform`, the maze suits jump point search: one level, one goal, unit costs, diagonals and no `via`. */
export function generateMaze(random, rows = 1 + random.nextInt(3), columns = 2 + random.nextInt(3), isUniform = false) {
  const levels = isUniform || random.nextInt(4) ? 1 : 2;
  const costs = { '.': 1, G: 1, a: isUniform ? 1 : random.pick([1, 1, 1, 0, 0.25, 3, 0.7, 1e6]) };
  const wallDensity = random.pick([0.05, 0.2, 0.35]);
  const grid = range(levels).map(() =>
    range(rows).map(() => range(columns).map(() => (random.nextFloat() < wallDensity ? '#' : random.pick('..a')))),
  );
  const openRandomCell = (symbol?) => {
    const [level, row, column] = [levels, rows, columns].map((size) => random.nextInt(size));
    if (symbol || grid[level][row][column] === '#') grid[level][row][column] = symbol ?? '.';
    return [level, row, column];
  };
  for (const _ of range(isUniform ? 1 : random.pick([1, 1, 3, 12]))) openRandomCell('G');
  const start = openRandomCell();
  const via = range(isUniform ? 0 : random.pick([0, 0, 2])).map(() => openRandomCell());
  const diagonal = isUniform ? 'clear' : random.pick(['never', 'never', 'clear', 'always']);
  const getSymbol = ([level, row, column]) => grid[level]?.[row]?.[column] ?? '#';
  const isVia = (cell) => via.some((other) => `${other}` === `${cell}`);
  const listTransitions = ([cell, isViaReached]) =>
    Object.entries(MAZE_OFFSETS).flatMap(([move, offset]) => {
      const target = cell.map((value, axis) => value + offset[axis]);
      const symbol = getSymbol(target);
      if (symbol === '#' || (symbol === 'G' && !isViaReached)) return [];
      const isDiagonal = offset[1] && offset[2];
      const cutsCorner = [1, 2].some((axis) => getSymbol(cell.with(axis, target[axis])) === '#');
      if (isDiagonal && (diagonal === 'never' || (diagonal === 'clear' && cutsCorner))) return [];
      const cost = costs[symbol] * (isDiagonal ? Math.SQRT2 : 1);
      return [{ move, next: [target, isViaReached || isVia(target)], cost }];
    });
  const formatCell = (cell) => cell.slice(levels > 1 ? 0 : 1);
  const body = {
    ...(levels > 1 ? { levels: grid } : { board: grid[0] }),
    start: formatCell(start),
    costs: { a: costs.a },
    diagonal,
    ...(via.length > 0 && { via: via.map(formatCell) }),
  };
  return createPuzzle(body, {
    start: [start, !via.length || isVia(start)],
    isGoal: ([cell, isViaReached]) => isViaReached && getSymbol(cell) === 'G',
    listTransitions,
  });
}

const METEOR_OFFSETS = { 'x+': [1, 0], 'x-': [-1, 0], 'y+': [0, 1], 'y-': [0, -1] };

function generateMeteors(random) {
  const strikes = range(random.nextInt(9)).map(() => [random.nextInt(4), random.nextInt(4), random.nextInt(8)]);
  const getStrikeTime = (x, y) =>
    Math.min(...strikes.filter(([a, b]) => Math.abs(a - x) + Math.abs(b - y) <= 1).map(([, , time]) => time));
  const isValid = ([x, y, time]) => x >= 0 && y >= 0 && time < getStrikeTime(x, y);
  const listTransitions = ([x, y, time]) =>
    Object.entries(METEOR_OFFSETS)
      .map(([move, [dx, dy]]) => ({ move, next: [x + dx, y + dy, time + 1], cost: 1 }))
      .filter(({ next }) => isValid([x, y, time]) && isValid(next));
  return createPuzzle(
    { strikes },
    { start: [0, 0, 0], isGoal: ([x, y]) => getStrikeTime(x, y) === Infinity, listTransitions },
  );
}

function generateJugs(random) {
  const jugCount = 2 + random.nextInt(3);
  const capacities = range(jugCount).map(() => 1 + random.nextInt(jugCount > 2 ? 5 : 9));
  const pourOnly = random.nextInt(4) === 0;
  const initial = capacities.map((capacity) =>
    pourOnly || random.nextInt(4) === 0 ? random.nextInt(capacity + 1) : 0,
  );
  // A list is for two jugs only, where a tree search can exhaust the states.
  const target =
    jugCount === 2 && random.nextInt(2)
      ? capacities.map((capacity) => random.pick([null, 0, random.nextInt(capacity + 2)]))
      : random.nextInt(7);
  const isGoal = (amounts) =>
    Array.isArray(target)
      ? target.every((amount, jug) => (amount ?? amounts[jug]) === amounts[jug])
      : amounts.includes(target);
  const listTransitions = (amounts) =>
    amounts
      .flatMap((amount, i) => [
        { move: `DROP(${i + 1})`, next: amounts.with(i, 0), cost: 1 },
        { move: `FILL(${i + 1})`, next: amounts.with(i, capacities[i]), cost: 1 },
        ...amounts.map((other, j) => {
          const poured = i === j ? 0 : Math.min(amount, capacities[j] - other);
          const next = amounts.with(i, amount - poured).with(j, other + poured);
          return { move: `POUR(${i + 1},${j + 1})`, next, cost: 1 };
        }),
      ])
      .filter(({ move, next }) => `${next}` !== `${amounts}` && (!pourOnly || move.startsWith('POUR')));
  return createPuzzle({ capacities, initial, target, pourOnly }, { start: initial, isGoal, listTransitions });
}

function generateLadder(random) {
  const words = range(10).map(() =>
    range(3)
      .map(() => random.pick(['a', 'é', '😀']))
      .join(''),
  );
  const [from, to] = words;
  const listTransitions = (word) =>
    [...new Set(words)]
      .filter((other) => [...other].filter((letter, i) => letter !== [...word][i]).length === 1)
      .map((next) => ({ move: next, next, cost: 1 }));
  return createPuzzle(
    { from, to, words: [...words, 'other'] },
    { start: from, isGoal: (word) => word === to, listTransitions },
  );
}

export const PUZZLE_GENERATORS = {
  tiles: generateTiles,
  graph: generateGraph,
  curling: generateCurling,
  blocks: generateBlocks,
  sokoban: generateSokoban,
  maze: generateMaze,
  meteors: generateMeteors,
  jugs: generateJugs,
  ladder: generateLadder,
};
