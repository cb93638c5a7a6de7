// Reference rules for Sokoban, and seeded small levels. They share no code with the product.
import { range } from '../../src/util/arrays.ts';

/** A state is the player's cell, then the boxes' cells in ascending order. `board` is a list of rows of equal length. */
export function createSokobanRules(board, metric = 'pushes') {
  const text = board.join('');
  const offsets = Object.entries({ up: -board[0].length, down: board[0].length, left: -1, right: 1 });
  const findCells = (symbols) => range(text.length).filter((cell) => symbols.includes(text[cell]));
  function listTransitions(state) {
    const transitions = [];
    for (const [move, offset] of offsets) {
      const [player, beyond] = [state[0] + offset, state[0] + 2 * offset];
      const boxIndex = state.indexOf(player);
      if (text[player] === '#') continue;
      if (boxIndex < 0) transitions.push({ move, next: state.with(0, player), cost: metric === 'moves' ? 1 : 0 });
      else if (text[beyond] !== '#' && !state.includes(beyond)) {
        const boxes = state.with(boxIndex, beyond).slice(1);
        transitions.push({ move, next: [player, ...boxes.sort((a, b) => a - b)], cost: 1 });
      }
    }
    return transitions;
  }
  return {
    start: [...findCells('@+'), ...findCells('$*')],
    isGoal: (state) => state.every((cell, index) => index === 0 || '.*+'.includes(text[cell])),
    listTransitions,
  };
}

/** Breadth-first search with step costs of 0 or 1, and no pruning. Returns Infinity if there is no solution. */
export function computeSokobanCost(rules, start = rules.start) {
  const closed = new Set();
  for (let [layer, pathCost] = [[start], 0]; layer.length > 0; pathCost++) {
    const nextLayer = [];
    for (const state of layer) {
      const key = String.fromCharCode(...state);
      if (closed.has(key)) continue;
      closed.add(key);
      if (rules.isGoal(state)) return pathCost;
      for (const { next, cost } of rules.listTransitions(state)) (cost ? nextLayer : layer).push(next);
    }
    layer = nextLayer;
  }
  return Infinity;
}

/** By style: whether an inner cell is a wall. */
const WALL_PATTERNS = {
  open: (random) => random.nextFloat() < 0.1,
  scattered: (random) => random.nextFloat() < 0.25,
  // Pillars leave corridors one cell wide.
  tunnels: (random, row, column) => (row % 2 === 0 && column % 3 !== 1) || random.nextFloat() < 0.03,
  // A box in a doorway closes a corral.
  corrals: (random, _row, column) => random.nextFloat() < (column === 3 ? 0.6 : 0.05),
};
export const LEVEL_STYLES = Object.keys(WALL_PATTERNS);

/**
 * Boxes start on the goals, and random pulls move them, so the level is solvable. Those that are never pulled stay
 * frozen on their goals. With `isPerturbed`, one box or the player then jumps to a random cell, which often loses.
 */
export function createSokobanBoard(random, { rows, columns, boxCount, style = 'open', isPerturbed = false }) {
  const isWall = range(rows * columns).map((cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    return row % (rows - 1) === 0 || column % (columns - 1) === 0 || WALL_PATTERNS[style](random, row, column);
  });
  const floor = random.shuffle(range(isWall.length).filter((cell) => !isWall[cell]));
  if (floor.length < boxCount + 2) return createSokobanBoard(random, { rows, columns, boxCount, isPerturbed });
  // Goals in adjacent cells make boxes freeze against each other.
  if (random.nextInt(3) === 0) floor.sort((a, b) => a - b);
  const goals = floor.slice(0, boxCount);
  let boxes = [...goals];
  let player = random.pick(floor.slice(boxCount));
  const getDistance = (a, b) =>
    Math.abs((a % columns) - (b % columns)) + Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  const isFree = (cell) => !isWall[cell] && !boxes.includes(cell);
  let farthest = { player, boxes: [...boxes], score: 0 };
  for (let stepCount = 50 + random.nextInt(500); stepCount > 0; stepCount--) {
    const offset = random.pick([-columns, columns, -1, 1]);
    if (!isFree(player + offset)) continue;
    const boxIndex = boxes.indexOf(player - offset);
    if (boxIndex >= 0 && random.nextInt(4) > 0) boxes[boxIndex] = player;
    player += offset;
    const score = boxes.reduce((total, box, index) => total + getDistance(box, goals[index]), 0);
    if (score >= farthest.score) farthest = { player, boxes: [...boxes], score };
  }
  if (farthest.score < 3 && random.nextInt(8) > 0)
    return createSokobanBoard(random, { rows, columns, boxCount, style, isPerturbed });
  ({ player, boxes } = farthest);
  if (isPerturbed) {
    const cell = random.pick(floor.filter((other) => isFree(other) && other !== player));
    if (random.nextInt(3) === 0) player = cell;
    else boxes[random.nextInt(boxCount)] = cell;
  }
  const getSymbol = (cell) =>
    isWall[cell] ? '#' : (cell === player ? '@+' : boxes.includes(cell) ? '$*' : ' .')[+goals.includes(cell)];
  return range(rows).map((row) =>
    range(columns).reduce((text, column) => text + getSymbol(row * columns + column), ''),
  );
}

/** A level of 2 to 5 boxes that a search with no pruning decides quickly. `extraColumns` makes it larger. */
export function createSmallBoard(random, extraColumns = 0) {
  const boxCount = 2 + random.nextInt(4);
  const style = random.pick(LEVEL_STYLES);
  const rows = style === 'tunnels' ? random.pick([5, 7]) : 5 + random.nextInt(boxCount > 3 ? 2 : 3);
  const columns = (style === 'open' ? 6 : 7) + random.nextInt(boxCount > 3 ? 1 : 2) + extraColumns;
  return createSokobanBoard(random, { rows, columns, boxCount, style, isPerturbed: random.nextInt(5) < 2 });
}

/** Small enough for a tree search to exhaust. */
export function generateSokoban(random) {
  const options = { rows: 4, columns: 6, boxCount: 1 + random.nextInt(2), isPerturbed: random.nextInt(3) === 0 };
  const body = { board: createSokobanBoard(random, options), metric: random.pick(['pushes', 'moves']) };
  const rules = createSokobanRules(body.board, body.metric);
  return { body, rules, cost: computeSokobanCost(rules) };
}
