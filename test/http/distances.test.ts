import { expect, test } from 'vitest';
import { range } from '../../src/util/arrays.ts';
import { paid } from '../support/api.ts';

test.each([
  [2, 100, 100],
  [2, 2, 6000],
])('distances of a %i×%i×%i maze are streamed in its shape', async (levelCount, rowCount, columnCount) => {
  const levels = range(levelCount).map(() => range(rowCount).map(() => '.'.repeat(columnCount)));
  const response = await paid.post('/v1/maze/distances', { levels, start: [0, 0, 0] });
  const { distances } = JSON.parse(await response.text());
  expect(distances).toEqual(
    range(levelCount).map((level) =>
      range(rowCount).map((row) => range(columnCount).map((column) => level + row + column)),
    ),
  );
});
