// Reference rules of sliding blocks, on flat strings, and seeded random boards. They share no code with the product.
import { range } from '../../src/util/arrays.ts';

const STEPS = Object.entries({ U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] });
const NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnp';
/** Shapes are rows separated by `/`, with `*` for a cell. */
export const BARS = ['**', '*/*', '**', '*/*', '***', '*/*/*'];
export const KLOTSKI_SHAPES = ['*', '**', '*/*', '**/**'];
export const ODD_SHAPES = ['*', '*', '**', '*/*', '**/*.', '**/.*', '.*/**', '*./**', '.*./***', '*.*/***'];

const findCells = (text, symbol) => range(text.length).filter((cell) => text[cell] === symbol);
const toRows = (text, columns) => text.match(new RegExp(`.{${columns}}`, 'g'));

function stepPiece(state, columns, name, [rowStep, columnStep]) {
  const next = [...state.replaceAll(name, '.')];
  for (const cell of findCells(state, name)) {
    const column = (cell % columns) + columnStep;
    const destination = cell + rowStep * columns + columnStep;
    if (column < 0 || column >= columns || next[destination] !== '.') return undefined;
    next[destination] = name;
  }
  return next.join('');
}

function getTopLeft(state, columns, name) {
  const cells = findCells(state, name);
  return [Math.floor(cells[0] / columns), Math.min(...cells.map((cell) => cell % columns))];
}

/** The target is A. Every other field of the request must be given. */
export function createBlocksRules({ board, movement, metric, goal }) {
  const [start, columns] = [board.join(''), board[0].length];
  function listPieceTransitions(state, name) {
    const isHorizontal = board.some((row) => row.includes(name + name));
    const paths = new Map([[state, '']]);
    for (const [current, path] of paths)
      for (const [letter, step] of STEPS) {
        if (movement === 'axis' && isHorizontal !== (step[0] === 0)) continue;
        if (path && (metric === 'step' || (metric === 'slide' && letter !== path[0]))) continue;
        const next = stepPiece(current, columns, name, step);
        if (next && !paths.has(next)) paths.set(next, path + letter);
      }
    return [...paths].slice(1).map(([next, path]) => ({ move: `${name}:${path}`, next, cost: 1 }));
  }
  const names = [...new Set(start.match(/\w/g))];
  return {
    start,
    isGoal: (state) => `${getTopLeft(state, columns, 'A')}` === `${goal}`,
    listTransitions: (state) => names.flatMap((name) => listPieceTransitions(state, name)),
  };
}

/** Breadth-first search. Returns the least cost, or undefined if it would store more than `maxStateCount` states. */
export function searchBlocks(rules, maxStateCount) {
  const costs = new Map([[rules.start, 0]]);
  for (const [state, cost] of costs) {
    if (rules.isGoal(state)) return cost;
    if (costs.size > maxStateCount) return undefined;
    for (const { next } of rules.listTransitions(state)) if (!costs.has(next)) costs.set(next, cost + 1);
  }
  return Infinity;
}

/** Places up to `pieceCount` pieces at random. The first is A, and the goal is any cell where it fits the board. */
export function createRandomBlocks(random, { rows, columns, shapes, pieceCount, wallCount = 0, metric }) {
  const movement = shapes === BARS ? 'axis' : 'free';
  const cells = Array(rows * columns).fill('.');
  let [placedCount, goal] = [0, undefined];
  for (let attempt = 0; placedCount === 0 || (attempt < 30 * pieceCount && placedCount < pieceCount); attempt++) {
    const shape = random.pick(shapes).split('/');
    const [height, width] = [shape.length, shape[0].length];
    if (height > rows || width > columns) continue;
    const pickCorner = () => [random.nextInt(rows - height + 1), random.nextInt(columns - width + 1)];
    const [row, column] = pickCorner();
    const covered = shape.flatMap((line, r) => findCells(line, '*').map((c) => (row + r) * columns + column + c));
    if (covered.some((cell) => cells[cell] !== '.')) continue;
    for (const cell of covered) cells[cell] = NAMES[placedCount];
    if (placedCount++ > 0) continue;
    goal = pickCorner();
    if (movement === 'axis') goal = width > 1 ? [row, goal[1]] : [goal[0], column];
  }
  for (const cell of random.shuffle(findCells(cells, '.')).slice(0, wallCount)) cells[cell] = '#';
  const board = toRows(cells.join(''), columns);
  return { board, movement, metric: metric ?? random.pick(['step', 'slide', 'piece']), goal };
}

/** Makes `moveCount` random moves from the start, and returns the request with the target's new cell as the goal. */
export function setReachableGoal(random, body, moveCount) {
  const columns = body.board[0].length;
  const names = [...new Set(body.board.join('').match(/\w/g))];
  const start = getTopLeft(body.board.join(''), columns, 'A');
  const getDistance = ([row, column]) => Math.abs(row - start[0]) + Math.abs(column - start[1]);
  let [state, goal] = [body.board.join(''), start];
  for (let i = 0; i < moveCount; i++) {
    const [name, [, step]] = [random.pick(names), random.pick(STEPS)];
    if (body.movement === 'axis' && body.board.some((row) => row.includes(name + name)) !== (step[0] === 0)) continue;
    state = stepPiece(state, columns, name, step) ?? state;
    if (name === 'A' && getDistance(getTopLeft(state, columns, 'A')) > getDistance(goal))
      goal = getTopLeft(state, columns, 'A');
  }
  return { ...body, goal };
}

/** A puzzle so small that a tree search can try every path. */
export function generateBlocks(random) {
  for (;;) {
    const body = createRandomBlocks(random, {
      rows: 2 + random.nextInt(3),
      columns: 3 + random.nextInt(2),
      shapes: random.pick([BARS, KLOTSKI_SHAPES, ODD_SHAPES]),
      pieceCount: 2 + random.nextInt(4),
      wallCount: random.nextInt(2),
    });
    const rules = createBlocksRules(body);
    const cost = searchBlocks(rules, 40);
    const isTrivial = cost < 2 || cost === Infinity;
    if (cost === undefined || (isTrivial && random.nextInt(12) > 0)) continue;
    if (searchBlocks({ ...rules, isGoal: () => false }, cost === Infinity ? 8 : 40)) return { body, rules, cost };
  }
}
