// Unit-cost problems for A* libraries that take callbacks. `expand(state, wrap)` lists `wrap(next, move)` for each
// successor, so that each library gets its own successor format without an intermediate list.
import { range } from '../src/util/arrays.ts';
import { selectSize } from './smoke.ts';

/** 20% of the cells are walls, except near the start and the goal, which are opposite corners. */
function createWalls(random, size) {
  return Uint8Array.from(range(size * size), (cell) => {
    const distance = Math.floor(cell / size) + (cell % size);
    return +(distance > 4 && distance < 2 * size - 6 && random.nextFloat() < 0.2);
  });
}

function createIntegerGrid(random, size) {
  const walls = createWalls(random, size);
  const goal = size * size - 1;
  return {
    initial: 0,
    goal,
    isGoal: (cell) => cell === goal,
    heuristic: (cell) => 2 * (size - 1) - Math.floor(cell / size) - (cell % size),
    expand(cell, wrap) {
      const successors = [];
      const column = cell % size;
      if (cell >= size && !walls[cell - size]) successors.push(wrap(cell - size, 'up'));
      if (cell + size <= goal && !walls[cell + size]) successors.push(wrap(cell + size, 'down'));
      if (column > 0 && !walls[cell - 1]) successors.push(wrap(cell - 1, 'left'));
      if (column < size - 1 && !walls[cell + 1]) successors.push(wrap(cell + 1, 'right'));
      return successors;
    },
  };
}

function createObjectGrid(random, size) {
  const walls = createWalls(random, size);
  const last = size - 1;
  return {
    initial: { x: 0, y: 0 },
    goal: { x: last, y: last },
    isGoal: ({ x, y }) => x === last && y === last,
    heuristic: ({ x, y }) => 2 * last - x - y,
    key: ({ x, y }) => y * size + x,
    expand({ x, y }, wrap) {
      const successors = [];
      const cell = y * size + x;
      if (y > 0 && !walls[cell - size]) successors.push(wrap({ x, y: y - 1 }, 'up'));
      if (y < last && !walls[cell + size]) successors.push(wrap({ x, y: y + 1 }, 'down'));
      if (x > 0 && !walls[cell - 1]) successors.push(wrap({ x: x - 1, y }, 'left'));
      if (x < last && !walls[cell + 1]) successors.push(wrap({ x: x + 1, y }, 'right'));
      return successors;
    },
  };
}

function swapCharacters(text, low, high) {
  return text.slice(0, low) + text[high] + text.slice(low + 1, high) + text[low] + text.slice(high + 1);
}

function createEightPuzzle(initial) {
  const goal = '123456780';
  return {
    initial,
    goal,
    isGoal: (board) => board === goal,
    heuristic(board) {
      let distance = 0;
      for (let cell = 0; cell < 9; cell++) {
        const goalCell = board.charCodeAt(cell) - 49;
        if (goalCell >= 0)
          distance += Math.abs(Math.floor(cell / 3) - Math.floor(goalCell / 3)) + Math.abs((cell % 3) - (goalCell % 3));
      }
      return distance;
    },
    expand(board, wrap) {
      const successors = [];
      const blank = board.indexOf('0');
      if (blank >= 3) successors.push(wrap(swapCharacters(board, blank - 3, blank), 'up'));
      if (blank < 6) successors.push(wrap(swapCharacters(board, blank, blank + 3), 'down'));
      if (blank % 3 > 0) successors.push(wrap(swapCharacters(board, blank - 1, blank), 'left'));
      if (blank % 3 < 2) successors.push(wrap(swapCharacters(board, blank, blank + 1), 'right'));
      return successors;
    },
  };
}

export const PROBLEM_FACTORIES = {
  '256×256 grid, integers': (random) => createIntegerGrid(random, selectSize(256, 12)),
  '512×512 grid, integers': (random) => createIntegerGrid(random, selectSize(512, 16)),
  '8-puzzle, strings': () => createEightPuzzle(selectSize('867254301', '413726580')),
  '256×256 grid, objects and key': (random) => createObjectGrid(random, selectSize(256, 12)),
  '4×4 grid, integers': (random) => ({ ...createIntegerGrid(random, 4), callCount: selectSize(2_000, 2) }),
};
