import { expect, test } from 'vitest';
import { paid } from '../support/api.ts';

test('GET and POST return the same body', async () => {
  const getResult = await (await paid.get('/v1/tiles/solve?board=1,2,3/4,0,6/7,5,8')).json();
  expect(getResult).toMatchObject({
    status: 'solved',
    moves: ['down', 'right'],
    tiles: [5, 8],
    cost: 2,
    optimal: true,
    lowerBound: 2,
  });
  expect(
    await paid.solve('tiles', {
      board: [
        [1, 2, 3],
        [4, 0, 6],
        [7, 5, 8],
      ],
    }),
  ).toEqual(getResult);
});

test.each(
  [
    '1 2 3\n4 0 6\n7 5 8\n',
    '\uFEFF1, 2, 3,\r\n\r\n4, x, 6,\r\n7, 5, 8,\r\n,,,\r\n',
    '1\t2\t3\t\n4\t_\t6\t\n7\t5\t8\t',
    '1.0,2.0,3.0\n4E+00,0.0,6.0\n7.0,5.0,8.0',
    '"1";"2";"3"\n"4";"X";"6"\n"7";"5";"8"',
    '  1   2   3\r  4   0   6\r  7   5   8',
    '123 / 406 / 758 /',
    '123406758',
    '1\n2\n3\n4\n0\n6\n7\n5\n8\n',
    '[[1,2,3],[4,null,6],[7,5,8]]',
    [[1, 2, 3, 4, null, 6, 7, 5, 8]],
    [['1', '2', '3', '4', 'x', '6', '7', '5', '8']],
    [['123', '', '4 0 6', [7, '5', 8]]],
  ].map((board) => (Array.isArray(board) ? board : [board])),
)('parses %j', async (board) => {
  expect((await paid.solve('tiles', { board })).tiles).toEqual([5, 8]);
});

test.each([
  ['1,2,3/8,0,4/7,6,5', 'Spiral'],
  ['1,2,3,4/12,13,14,5/11,0,15,6/10,9,8,7', 'spiral'],
  ['1,2/0,3/5,4', 'spiral'],
  ['0,1,2/3,4,5', 'blank_first'],
  ['5,4,3/2,1,0', [5, 4, 3, 2, 1, 0]],
])('%s is the goal %j', async (board, goal) => {
  expect(await paid.solve('tiles', { board, goal })).toMatchObject({ moves: [], cost: 0, optimal: true });
});

test.each([
  [{ board: '1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0' }, /14 and 15/],
  [{ board: '1,2,3,4/5,6,7,8/9,10,11,0/12,13,14,15', algorithm: 'bfs' }, /parity/],
  [{ board: '123456780', goal: 'spiral' }, /parity/],
])('%j is unsolvable without a search', async (body, reason) => {
  const result = await paid.solve('tiles', body);
  expect(result).toMatchObject({ status: 'unsolvable', reason: expect.stringMatching(reason), stats: { expanded: 0 } });
});

test.each([
  [{}, '422 board is required'],
  [{ board: '1,2,3/4,0,6/7,7,5' }, '422 in board, tile 7 appears twice and 8 is missing'],
  [{ board: '1,2/3,4' }, '422 in board, tile 4 is too high for 4 cells and the blank (0) is missing'],
  [{ board: '1,2,3/4,0/5,6,7' }, '422 row 1 of board has 2 cells, but row 0 has 3'],
  [{ board: '1,2,3/4,,6/7,5,8' }, '422 row 1 of board has an empty cell'],
  [{ board: '1,2/y,0' }, '422 board has "y"'],
  [{ board: [1, 2, 3, 4, 5, 0] }, 'not a square'],
  [{ board: 7 }, '422 board must be a list of rows'],
  [{ board: '1,2/3,0', goal: '123456780' }, '422 goal is 3×3, but the board is 2×2'],
  [{ board: '1,2/3,0', goal: 'snake' }, 'blank-last, blank-first or spiral, not "snake"'],
  [{ board: '1,2/3,0', maxNodes: 1e12 }, "paid plan's ceiling"],
  [{ board: '1,2/3,0', maxNodes: 'many' }, '422 maxNodes must be a number, not "many"'],
  [{ board: '1,2/3,0', colour: 'red' }, '422 "colour" is not a field here'],
  [{ board: Array(33).fill(Array(33).fill(0)) }, 'exceeds the limit of 1,024 cells'],
])('rejects %j', async (body, detail) => {
  expect(await paid.getErrorSummary('tiles/solve', body)).toContain(detail);
});
