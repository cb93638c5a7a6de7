import { expect, test } from 'vitest';
import { toRows } from '../../src/grid/geometry.ts';
import { searchWithAxisDistance } from '../../src/kinds/tiles/repeated/axis-distance.ts';
import { NodeCounter } from '../../src/search/node-counter.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { call, readPuzzle, solve } from '../support/direct.ts';

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** Boards are strings with one character per cell, and `_` for the blank. */
function moveBlank(board, columnCount, move) {
  const blank = board.indexOf('_');
  const [row, column] = [Math.floor(blank / columnCount) + STEPS[move][0], (blank % columnCount) + STEPS[move][1]];
  const cell = row * columnCount + column;
  if (column < 0 || column >= columnCount || board[cell] === undefined) return undefined;
  const cells = [...board];
  [cells[blank], cells[cell]] = [cells[cell], '_'];
  return cells.join('');
}

/** Breadth-first search from the goal, until `maxCount` boards are known. */
function computeDistances(goal, columnCount, maxCount = 30_000) {
  const distances = new Map([[goal, 0]]);
  for (const [board, distance] of distances) {
    if (distances.size >= maxCount) break;
    for (const next of Object.keys(STEPS).map((move) => moveBlank(board, columnCount, move)))
      if (next && !distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

const createFields = (board, goal, columnCount) => ({
  board: toRows([...board], columnCount),
  goal: toRows([...goal], columnCount),
});
const joinRows = (rows) => rows.flatMap((row) => row.map((label) => label || '_')).join('');
const replayMoves = (board, columnCount, moves) =>
  moves.reduce((state, move) => moveBlank(state, columnCount, move), board);

test.each([
  ['AAB_', 2],
  ['AAA_', 2],
  ['RG_GBR', 3],
  ['AABCDEF_', 4],
  ['AABBCDE_', 2],
  ['RRRGGGBB_', 3],
  ['ABCA_BCDD', 3],
  ['AABCDEFGH_JKLMMM', 4],
  ['AAAABBBBCCCCDDD_', 4],
  ['AAAAAAAAAAAA_AAAAAAAAAAAB', 5],
  ['AABBCCDDEEFF_GGHHIJK', 5],
])('matches a plain search for the goal %s', (goal, columnCount) => {
  const random = new Random(goal);
  const entries = [...computeDistances(goal, columnCount)];
  for (const [board, distance] of [entries[0], entries.at(-1), ...range(15).map(() => random.pick(entries))]) {
    const fields = createFields(board, goal, columnCount);
    for (const options of [
      {},
      { algorithm: 'bidirectional' },
      ...['manhattan', 'misplaced', 'linear-conflict'].map((heuristic) => ({ algorithm: 'astar', heuristic })),
    ]) {
      const result = solve('tiles', { ...fields, ...options });
      expect(result, JSON.stringify({ board, options })).toMatchObject({ cost: distance, optimal: true });
      expect(replayMoves(board, columnCount, result.moves)).toBe(goal);
    }
    const outcome = searchWithAxisDistance(readPuzzle('tiles', fields), distance % 2, new NodeCounter(1e5));
    if (outcome.status === 'solved') expect(outcome.actions).toHaveLength(distance);
    expect(outcome.lowerBound).toBeLessThanOrEqual(distance);
    for (const maxNodes of [1, 100, 3_000, 12_000]) {
      const result = solve('tiles', { ...fields, maxNodes });
      expect(replayMoves(board, columnCount, result.moves)).toBe(goal);
      expect(result.optimal ? result.cost : result.lowerBound).toBeLessThanOrEqual(distance);
    }
  }
  for (const [board, distance] of range(150).map(() => random.pick(entries))) {
    const puzzle = readPuzzle('tiles', createFields(board, goal, columnCount));
    for (const name of ['manhattan', 'misplaced', 'linear-conflict'])
      expect(puzzle.createHeuristic(name).estimate(puzzle.problem.start)).toBeLessThanOrEqual(distance);
  }
});

test('a 2×2 board is always solvable with a repeat, and keeps its cyclic order without one', () => {
  expect(computeDistances('AAB_', 2).size).toBe(12);
  expect(solve('tiles', { board: 'BA/A_', goal: 'AA/B_' }).status).toBe('solved');
  expect(solve('tiles', { board: 'BA/C_', goal: 'AB/C_' })).toMatchObject({
    status: 'unsolvable',
    reason: expect.stringContaining('"A" and "B"'),
  });
});

test.each([
  [2, 9, 'AB'],
  [7, 6, 'ABC'],
  [12, 12, 'ABCDEFGHIJKLMNOP'],
])('solves random %i×%i boards on a small budget', (rowCount, columnCount, labels) => {
  const random = new Random(labels);
  for (let i = 0; i < 6; i++) {
    const cells = ['_', ...range(rowCount * columnCount - 1).map(() => random.pick(labels))];
    const [board, goal] = range(2).map(() => random.shuffle(cells).join(''));
    const result = solve('tiles', { ...createFields(board, goal, columnCount), maxNodes: 2_000 });
    expect(replayMoves(board, columnCount, result.moves)).toBe(goal);
    expect(result.lowerBound).toBeLessThanOrEqual(result.cost);
  }
});

test('an unproved solution never repeats a position', () => {
  const [board, goal] = [`_${'A'.repeat(98)}B`, `B${'A'.repeat(98)}_`];
  const { moves } = solve('tiles', { ...createFields(board, goal, 10), maxNodes: 1 });
  const positions = range(moves.length + 1).map((count) => replayMoves(board, 10, moves.slice(0, count)));
  expect(positions.at(-1)).toBe(goal);
  expect(new Set(positions).size).toBe(positions.length);
});

test('results spell tiles by their labels', () => {
  const fields = {
    board: [
      ['dark red', 7],
      [null, 7],
    ],
    goal: [
      [7, 7],
      ['dark red', 'x'],
    ],
  };
  const result = solve('tiles', { ...fields, include: ['states'] });
  expect(result.states.at(-1)).toEqual([
    [7, 7],
    ['dark red', 0],
  ]);
  expect(result.tiles).toEqual(['dark red', 7, 7]);
  expect(call('tiles/verify', { ...fields, tiles: ['dark red', 7] })).toMatchObject({ valid: true, cost: 2 });
  expect(call('tiles/hint', fields)).toMatchObject({ move: 'up', tile: 'dark red', distance: 3 });
  expect(call('tiles/hint', { ...fields, moves: ['up'] })).toMatchObject({ tile: 7, distance: 2, optimal: true });
  expect(() => call('tiles/verify', { ...fields, tiles: result.tiles })).toThrow('tiles[2] is ambiguous');
  expect(solve('tiles', { board: '[["#f00","#00f"],[0,"#f00"]]', goal: '[["#f00","#00f"],["#f00",0]]' }).tiles).toEqual(
    ['#f00'],
  );
});

test.each([
  [{ board: '11/20' }, 'tile 1 appears twice'],
  [{ board: 'RR/G_', goal: 'spiral' }, 'unless goal is a board'],
  [{ board: 'RR/G_', goal: 'RG/G_' }, 'tile "R" is in 2 cells of board, but 1 cell of goal'],
  [{ board: 'RR/__', goal: 'RR/__' }, 'goal has 2 blanks'],
  [{ board: 'RR/GG', goal: 'RR/G_' }, 'tile "G" is in 2 cells'],
  [{ board: [['R', 'R', 'G', 0, 'B']], goal: [['R', 'G', 'R', 0, 'B']] }, 'not a square'],
  [
    {
      board: 'RR/G_',
      goal: [
        ['R', 'R'],
        ['\u0000', 0],
      ],
    },
    'printable characters',
  ],
  [
    {
      board: 'RR/G_',
      goal: [
        ['R', 'R'],
        ['G'.repeat(41), 0],
      ],
    },
    '1 to 40',
  ],
  [{ board: 'RR/G_', goal: 'RR/_G', algorithm: 'astar', heuristic: 'pattern-database' }, 'do not repeat'],
])('rejects %j', (fields, message) => {
  expect(() => solve('tiles', fields)).toThrow(message);
});

test('the canonical key ignores labels and symmetries', () => {
  const getKey = (board, goal) => readPuzzle('tiles', { board, goal }).canonicalize().puzzle.getCacheKey();
  expect(getKey('RGG/B_R', 'RRG/GB_')).toEqual(getKey('772/2_5', '722/_57'));
  expect(getKey('RGG/B_R', 'RRG/GB_')).not.toEqual(getKey('GRG/B_R', 'RRG/GB_'));
});

test('generates boards at an exact distance from a goal with repeats', () => {
  const distances = computeDistances('RRRGGGBB_', 3);
  for (const distance of [undefined, 6, 17]) {
    const { puzzles } = call('tiles/generate', { rows: 3, goal: 'RRR/GGG/BB_', distance, count: 5, seed: 1 });
    for (const puzzle of puzzles) {
      expect(puzzle.distance).toBe(distances.get(joinRows(puzzle.board)));
      expect(puzzle.distance).toBe(distance ?? puzzle.distance);
    }
  }
});

test('an image escapes and fits labels, and animates equal tiles separately', () => {
  const label = '<b>R & "G"</b>';
  const svg = call('tiles/renderSvg', {
    board: [
      [0, label],
      ['B', label],
    ],
    goal: [
      [label, label],
      ['B', 0],
    ],
    solution: true,
  });
  expect(svg).not.toContain('<b>');
  const [, fontSize] = svg.match(/font-size:([\d.]+)px">&#60;b&#62;R &#38; &#34;G&#34;&#60;\/b&#62;</);
  expect(fontSize * label.length).toBeLessThan(0.9);
  expect(svg.match(/@keyframes t\d/g)).toEqual(['@keyframes t1', '@keyframes t3']);
});
