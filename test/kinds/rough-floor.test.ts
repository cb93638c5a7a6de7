import { expect, test } from 'vitest';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { call, readPuzzle, solve } from '../support/direct.ts';

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** The state after a throw, or undefined if the throw is illegal. `broken` is a sorted list of cells. */
function throwStone({ board, blocks, edges }, { row, column, broken }, move) {
  const [rowStep, columnStep] = STEPS[move];
  for (let stepCount = 0; ; stepCount++) {
    const symbol = board[row + rowStep]?.[column + columnStep];
    const ahead = `${row + rowStep},${column + columnStep}`;
    if (symbol === undefined) return stepCount && edges === 'stop' ? { row, column, broken } : undefined;
    if (symbol === '#' && !broken.includes(ahead))
      return stepCount ? { row, column, broken: blocks === 'break' ? [...broken, ahead].sort() : broken } : undefined;
    row += rowStep;
    column += columnStep;
    if (symbol === '_' || symbol === 'G') return { row, column, broken };
  }
}

function getStart({ board }) {
  const row = board.findIndex((line) => line.includes('S'));
  return { row, column: board[row].indexOf('S'), broken: [] };
}

function computeDistance(puzzle) {
  const seen = new Set();
  let layer = [getStart(puzzle)];
  for (let depth = 0; layer.length > 0 && depth <= (puzzle.maxMoves ?? Infinity); depth++) {
    if (layer.some(({ row, column }) => puzzle.board[row][column] === 'G')) return depth;
    layer = layer
      .flatMap((state) => Object.keys(STEPS).map((move) => throwStone(puzzle, state, move)))
      .filter((state) => state && !seen.has(JSON.stringify(state)) && seen.add(JSON.stringify(state)));
  }
  return undefined;
}

function createPuzzle(random, rowCount, columnCount, blocks) {
  const symbols = random.pick(['....#_', '..#__', '........#_', '..##_']);
  const cells = random.shuffle([...range(rowCount * columnCount - 2).map(() => random.pick(symbols)), 'S', 'G']);
  return {
    board: range(rowCount).map((row) => cells.slice(row * columnCount, (row + 1) * columnCount).join('')),
    blocks,
    edges: random.pick(['fall', 'stop']),
    maxMoves: blocks === 'break' ? 1 + random.nextInt(9) : random.pick([null, null, 12]),
  };
}

test.each([
  ['break', [1, 6], [2, 6], 1_000],
  ['stay', [1, 7], [2, 7], 400],
  ['break', [2, 4], [32, 32], 100],
  ['break', [32, 32], [2, 4], 100],
  ['stay', [1, 6], [33, 40], 200],
  ['stay', [33, 40], [1, 6], 200],
])('matches a plain search where blocks %s, with %j rows and %j columns', (blocks, rowRange, columnRange, count) => {
  const random = new Random(`${[blocks, rowRange, columnRange]}`);
  const pickLength = ([min, max]) => min + random.nextInt(max - min + 1);
  let solvedCount = 0;
  for (let i = 0; i < count; i++) {
    const puzzle = createPuzzle(random, pickLength(rowRange), pickLength(columnRange), blocks);
    const distance = computeDistance(puzzle);
    solvedCount += +(distance !== undefined);
    for (const algorithm of ['auto', 'bfs', 'astar']) {
      const result = solve('curling', { ...puzzle, algorithm });
      const expected = distance === undefined ? { status: 'unsolvable' } : { cost: distance, optimal: true };
      expect(result, JSON.stringify({ ...puzzle, algorithm })).toMatchObject(expected);
      if (distance === undefined) continue;
      const end = result.moves.reduce((state, move) => throwStone(puzzle, state, move), getStart(puzzle));
      expect(puzzle.board[end.row][end.column]).toBe('G');
    }
  }
  expect(solvedCount).toBeGreaterThan(count / 10);
});

test('a stone on rough floor neither breaks the block ahead nor falls', () => {
  const { states } = solve('curling', { board: ['S._#', '#.G.'], include: ['states'] });
  expect(states).toEqual([
    ['..S#', '#.G.'],
    ['.._#', '#.S.'],
  ]);
  expect(solve('curling', { board: 'S._/..G' }).moves).toEqual(['right', 'down']);
});

test('a hint keeps the rough floor after earlier moves', () => {
  expect(call('curling/hint', { board: 'S._./.G_.', moves: ['right'] }).solution).toEqual(['down', 'left']);
});

test('the canonical key has the rough floor, and ignores mirror images', () => {
  const getKey = (board) => readPuzzle('curling', { board }).canonicalize().puzzle.getCacheKey();
  expect(getKey('S._/..G')).toEqual(getKey('_.S/G..'));
  expect(getKey('S._/..G')).not.toEqual(getKey('S../..G'));
});

test('an image draws a very long solution without animation', () => {
  const svg = call('curling/renderSvg', { board: `S${'_'.repeat(20_000)}G`, blocks: 'stay', solution: true });
  expect(svg).toContain('<path class="trail" d="M0.5 0.5L20001.5 0.5"/>');
  expect(svg).not.toContain('@keyframes');
});

test('generates boards past 32×32 only where blocks stay', () => {
  const rules = { blocks: 'stay', edges: 'stop' };
  const [{ board }] = call('curling/generate', { rows: 90, columns: 120, distance: 20, seed: 1, ...rules }).puzzles;
  expect([board.length, computeDistance({ board, ...rules })]).toEqual([90, 20]);
  expect(() => call('curling/generate', { rows: 33 })).toThrow('unless blocks is stay');
});

test('an image shades the rough floor', () => {
  const svg = call('curling/renderSvg', { board: 'S._/..G' });
  expect(svg).toContain('<path class="rough" opacity=".4" d="M2 0h1v1H2z"/>');
});
