import { expect, test } from 'vitest';
import { JUDGE_PROBLEMS } from '../../src/judge/problem-list.ts';
import { free, paid } from '../support/api.ts';

const EXPECTED_OUTPUTS = {
  1077: 'rdr\n',
  1111: '8\n',
  1562: '2\n',
  2251: 'Escaped in 3 minute(s).\n',
  2312: '3\n',
  2386: '2\n',
  3009: '3\n',
  3126: '5\n0\n',
  3170: '9\n',
  3414: '8\nFILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nFILL(2)\nPOUR(2,1)\n',
  3620: '2\n',
  3669: '2\n',
};

test.each(JUDGE_PROBLEMS)(
  '$id solves its example regardless of BOM, letter case and whitespace',
  async ({ id, example }) => {
    expect(await free.judge(id, example)).toBe(EXPECTED_OUTPUTS[id]);
    const reformatted = `\uFEFF\r\n${example.toLowerCase().replaceAll(' ', ' \t').replaceAll('\n', ' \r\n\r\n')}`;
    expect(await paid.judge(id, reformatted)).toBe(EXPECTED_OUTPUTS[id]);
  },
);

test.each([
  [1077, '2 1 3 4 5 6 7 8 x', 'unsolvable\n'],
  [1077, '1 2 3 4 5 6 7 8 x', '\n'],
  [2251, '1 1 3\nS#E\n1 1 2\nSE\n0 0 0', 'Trapped!\nEscaped in 1 minute(s).\n'],
  [2312, '1 3\nYST\n0 0', '-1\n'],
  [3009, '2 2\n2 0\n0 3\n0 0', '-1\n'],
  [3170, '3 1\n2 3 4', '-1\n'],
  [3414, '4 6 3', 'impossible\n'],
  [3669, '1\n0 0 0', '-1\n'],
  [1562, '1 1\n*\n0 0', '0\n'],
  [1077, '3\n\n1 2 3 4 5 6 7 x 8\n\n2 1 3 4 5 6 7 8 x\n\n1 2 3 4 5 x 7 8 6\n', 'r\n\nunsolvable\n\nd\n'],
])('%i on %j', async (id, input, output) => {
  expect(await paid.judge(id, input)).toBe(output);
});

test.each([
  [3009, '2 1\n2 3\n2 2\n2 0\n', /^422 case 2: expected a cell, an integer from 0 to 3, but the input ends$/],
  [3009, '2 1\n2 3\n', /case 2: expected the width \(0 0 ends the input\)/],
  [3009, '2 1\n2 0\n0 0', /case 1: board has no goal/],
  [2386, '2 3\nW..\nW.\n', /case 1: expected a row of 3 characters, but line 3 has "W."/],
  [2386, '2 3W..W..', /a single line.*--data-binary/],
  [3620, '2 2 1\n1 1\n2 2\n', /expected the end of the input, but line 3 has "2"/],
  [3126, '2\n1009 1009\n1009 1011\n', /case 2: to is 1011, which is not prime/],
  [1562, '1 1\n*\n0 7\n', /case 2: expected 0 for the number of columns/],
  [1111, '1 1 1 1\nX\n0 0 1 1\n', /case 2: expected 0 for the row clicked/],
  [3009, '2 1\n2 3\n0 0\n2 1\n2 3\n0 0\n', /case 2: expected the end of the input, but line 4 has "2"/],
  [1077, '2\n1 2 3 4 5 6 7 x 8\n', /case 2: expected a tile/],
  [1000, '1 2', /^404 .*1077/],
])('%i rejects %j', async (id, input, detail) => {
  expect(await paid.getErrorSummary(`judge/${id}`, input)).toMatch(detail);
});

test('a case that exceeds the budget is an error, not an unsolvable case', async () => {
  expect(await free.getErrorSummary('judge/3414', '99991 99989 50000')).toMatch(
    /^422 case 1: the free plan's work budget was exhausted/,
  );
});

test('a file of more cases than the limit is rejected', async () => {
  const createCases = (count) => `${'1 1 @\n'.repeat(count)}0 0`;
  expect(await paid.judge(1562, createCases(150_000))).toBe('1\n'.repeat(150_000));
  expect(await paid.getErrorSummary('judge/1562', createCases(150_001))).toMatch(/^422 case 150001: .* 150,000 cases$/);
});
