import { expect, test } from 'vitest';
import { paid } from '../support/api.ts';

test.each([
  ['curling', { board: 'G#S.#' }, 3],
  ['curling', { board: 'g 1 s 0 1', maxMoves: 2 }, 'unsolvable'],
  ['curling', { board: 'S../.../..G', edges: 'Stop' }, 2],
  ['curling', { board: 'G#########S.#' }, 'unsolvable'],
  ['curling', { board: 'G#########S.#', maxMoves: null }, 11],
  ['maze', { board: 'S~G/...', costs: { '~': 9 } }, 4],
  ['maze', { board: 'SsG/ggg', costs: { s: 9, g: 0.25 } }, 1.75],
  ['maze', { board: 'S1G/...', costs: { 1: 2, '.': null } }, 3],
  ['maze', { board: 'S 10 G\n. . .', costs: { 10: 2 } }, 3],
  ['maze', { board: '#G/S#', diagonal: 'always' }, Math.SQRT2],
  ['maze', { board: '#G/S#', diagonal: 'clear' }, 'unsolvable'],
  [
    'maze',
    {
      board: '....SG.',
      via: [
        [0, 0],
        [0, 6],
      ],
    },
    9,
  ],
  ['maze', { board: 'G..', start: [0, 0], via: [[0, 2]] }, 4],
  ['maze', { levels: ['S#', '.G'] }, 2],
  ['maze', { board: 'S🌲G/...', costs: { '🌲': null } }, 4],
  ['sokoban', { board: '7#|#@-$-.#|7#', metric: 'Moves' }, 3],
  ['sokoban', { board: '5#|#@.$#|5#' }, 'unsolvable'],
  ['meteors', { strikes: [[0, 0, 2]] }, 2],
  ['meteors', { strikes: [[0, 0, 1]] }, 'unsolvable'],
  ['meteors', { strikes: [] }, 0],
  ['jugs', { capacities: '3,5', target: '4' }, 6],
  ['jugs', { capacities: [4, 6], target: 3 }, 'unsolvable'],
  ['ladder', { from: 2441, to: 9199 }, 8],
  ['ladder', { from: '11', to: '97' }, 2],
  ['ladder', { from: 'Cold', to: 'WARM', words: 'cord, card\r\nWard warm' }, 4],
  ['ladder', { from: 'cold', to: 'cord', words: ['cold'] }, 'unsolvable'],
])('%s %j gives %s', async (kind, body, expected) => {
  const { cost, status } = await paid.solve(kind, body);
  expect(cost ?? status).toBe(expected);
});

test.each([
  'S#./.#./..G',
  's,1,0,\r\n0,1,0,\r\n\r\n0,0,g,\r\n',
  'S\t#\t.\n.\t#\t.\n.\t.\tG',
  'S,1.0,0.0/0.0,1E+00,0.0/0.0,0.0,G',
  'S # .\n. # .\n. . G',
  '  S#.\n  .#.  \n  ..G\n ',
  'S#. / .#. / ..G',
  'S# \r\n # \r\n  G\r\n',
  'S#  \n # \n  G  \n\n',
])('parses the maze %j', async (board) => {
  expect((await paid.solve('maze', { board })).path).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 1],
    [2, 2],
  ]);
});

test('a row of spaces in an ASCII-art maze is open', async () => {
  expect((await paid.solve('maze', { board: 'S#G\n   \n###' })).cost).toBe(4);
});

test.each([
  ['maze', { board: 'S?G' }, 'board[0][1]: unknown symbol "?"'],
  ['maze', { board: '..G', start: [4, 0] }, 'start [4, 0] is outside the 1×3 board'],
  ['maze', { board: 'SSG' }, 'has 2 S cells'],
  ['maze', { levels: ['S.', 'G'] }, 'levels[1] is 1×1, but levels[0] is 1×2'],
  ['maze', { board: Array(1025).fill('.'.repeat(1024)) }, 'exceeds the limit of 1,048,576 cells'],
  ['curling', { board: 'S.GG' }, 'more than one goal'],
  ['sokoban', { board: '5#|#@$.|5#' }, 'open to the outside'],
  ['jugs', { capacities: [1, 2, 3, 4, 5], target: 1 }, 'capacities must have at most 4 entries'],
  ['ladder', { from: '1001', to: '1009' }, 'from is 1001, which is not prime'],
  ['meteors', { strikes: [[1, 2]] }, 'strikes[0] must be [x, y, time]'],
  ['regions', { board: '1', connectivity: 6 }, 'must be 4 or 8'],
])('case %#: %s rejects invalid input with the cause', async (kind, body, detail) => {
  expect(await paid.getErrorSummary(`${kind}/solve`, body)).toContain(detail);
});

test('the error for a query truncated at # suggests %23', async () => {
  expect((await (await paid.get('/v1/maze/solve?board=S.#.G')).json()).detail).toMatch(/has no G.*%23/);
});

const MAX_SIZE_BOARD = Array(1024).fill('.'.repeat(1024));

test.each(['auto', 'bfs', 'ucs', 'astar'])(
  '%s exhausts both via phases of the largest maze within the default maxNodes',
  async (algorithm) => {
    const board = MAX_SIZE_BOARD.with(1022, `${'.'.repeat(1022)}##`).with(1023, `${'.'.repeat(1022)}#G`);
    const result = await paid.solve('maze', { board, start: [0, 0], via: [[1023, 0]], diagonal: 'always', algorithm });
    expect(result.status).toBe('unsolvable');
  },
);

test('one region may fill the largest board, and a long region list is truncated', async () => {
  expect(await paid.solve('regions', { board: MAX_SIZE_BOARD, filled: '.' })).toMatchObject({
    count: 1,
    regions: [{ size: 2 ** 20, perimeter: 4096 }],
  });
  expect(await paid.solve('regions', { board: '10'.repeat(30_000) })).toMatchObject({
    count: 30_000,
    largest: 1,
    truncated: true,
  });
});

test('a cell exported as 1.0 is filled', async () => {
  expect(await paid.solve('regions', { board: '1.0,0.0\n0.0,1.0' })).toMatchObject({ count: 2 });
});

test('a list may be given as a repeated query parameter', async () => {
  const response = await paid.get('/v1/ladder/solve?from=cat&to=dot&words=cot&words=dot');
  expect((await response.json()).moves).toEqual(['cot', 'dot']);
});
