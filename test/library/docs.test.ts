// Runs each ts example of the library's docs. A line `expression; // => value` asserts that value.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as core from '../../src/core/index.ts';
import * as http from '../../src/http/index.ts';
import * as search from '../../src/search/index.ts';

const MODULES = { 'frontier-solver': http, 'frontier-solver/core': core, 'frontier-solver/search': search };
const AsyncFunction = (async () => {}).constructor;

const examples = ['README.md', 'docs/library.md'].flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/```ts\n([\s\S]*?)```/g)].map(([, source], index) => [file, index, source]),
);

test.each(examples)('%s: example %i', async (_file, _index, source) => {
  const body = source
    .replace(/^import (\{.*\}) from ('.*');$/gm, 'const $1 = modules[$2];')
    .replace(/^(.*); \/\/ => (.*)$/gm, 'assertEqual($1, $2);');
  let assertionCount = 0;
  await AsyncFunction(
    'modules',
    'assertEqual',
    body,
  )(MODULES, (actual, expected) => {
    assertionCount++;
    deepStrictEqual(actual, expected);
  });
  expect(assertionCount).toBe(source.match(/\/\/ =>/g).length);
});
