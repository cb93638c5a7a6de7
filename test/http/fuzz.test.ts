import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '../../src/core/kinds.ts';
import { JUDGE_PROBLEMS } from '../../src/judge/problem-list.ts';
import { listOperations } from '../../src/operations/list-operations.ts';
import { ALGORITHM_NAMES } from '../../src/search/algorithm-table.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { free, paid } from '../support/api.ts';
import { createQuery } from '../support/client.ts';
import { PUZZLE_GENERATORS } from '../support/puzzles.ts';

const getRunParameters = (numRuns) => ({
  numRuns: numRuns * Number(process.env.FUZZ ?? 1),
  seed: Number(process.env.FUZZ ?? 7),
});

const number = fc.constantFrom(0, 1, 2, 3, 5, 31, 33, -1, 0.5, 1e-320, 1e9, 2 ** 31, 2 ** 53, 1e308, '1e999', '-0');
const word = fc.constantFrom(
  '',
  ' ',
  'S',
  'G',
  '#',
  'x',
  'up',
  'null',
  'true',
  '__proto__',
  'constructor',
  '\0',
  '\ud800',
  '😀',
  '"',
  '[',
  'trace',
  'stay',
  'stop',
  'always',
  'clear',
  'spiral',
  ...ALGORITHM_NAMES,
);
const boardText = fc.string({ unit: fc.constantFrom(...'00123SG#.. ,;\t\n/"x'), maxLength: 16 });
const atom = fc.oneof(number, word, boardText, fc.constantFrom(null, true, false));
const value = fc.oneof(
  atom,
  atom,
  fc.array(atom, { maxLength: 4 }),
  fc.array(fc.array(atom, { maxLength: 3 }), { maxLength: 3 }),
  fc.dictionary(word, atom, { maxKeys: 2 }),
  fc.jsonValue(),
);

/** An arbitrary of `text` with one substring replaced, or truncated. */
const mutateText = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.constantFrom(0, 1, 1, 3, Infinity), fc.oneof(number, word, boardText))
    .map(([index, length, insert]) =>
      length === Infinity ? text.slice(0, index) : text.slice(0, index) + insert + text.slice(index + length),
    );

async function expectResultOrClientError(response) {
  const text = await response.text();
  if (response.status === 200) return void expect(text).not.toMatch(/"(cost|lowerBound|g|h|f)":null|NaN/);
  expect([400, 413, 422], text).toContain(response.status);
  const { detail } = JSON.parse(text);
  expect(detail).toMatch(/\w+ \w+/);
  expect(detail.length).toBeLessThan(600);
}

const routes = KINDS.flatMap((kind) =>
  listOperations(kind).map((operation) => [`/v1/${kind.name}/${operation.verb}`, operation]),
);

test.each(routes)('%s returns a result or a descriptive 4xx error', async (path, operation) => {
  const { fields, example, createResultSchema, isPostOnly } = operation;
  const changes = fc.dictionary(fc.constantFrom(...Object.keys(fields)), value, { minKeys: 1, maxKeys: 2 });
  await fc.assert(
    fc.asyncProperty(changes, fc.boolean(), async (changed, asPost) => {
      const request = { ...example, ...changed };
      await expectResultOrClientError(
        await (isPostOnly || (asPost && createResultSchema)
          ? free.post(path, request, { 'Cache-Control': 'no-store' })
          : free.get(`${path}?${createQuery(request)}`)),
      );
    }),
    getRunParameters(80),
  );
  if (!createResultSchema) return;
  await fc.assert(
    fc.asyncProperty(mutateText(JSON.stringify(example)), async (text) =>
      expectResultOrClientError(await free.post(path, text)),
    ),
    getRunParameters(25),
  );
  for (const name of Object.keys(fields))
    for (const invalidJson of [
      `${'['.repeat(1_900)}${']'.repeat(1_900)}`,
      `"${'['.repeat(8_000)}${']'.repeat(8_000)}"`,
      '1e999',
      `"${' ,'.repeat(30_000)}x"`,
    ])
      await expectResultOrClientError(
        await free.post(path, JSON.stringify({ ...example, [name]: '@' }).replace('"@"', invalidJson)),
      );
});

test.each(JUDGE_PROBLEMS)('judge $id returns a result or a descriptive 4xx error', async ({ id, example }) => {
  await fc.assert(
    fc.asyncProperty(
      mutateText(example).chain((text) => fc.oneof(fc.constant(text), mutateText(text))),
      async (text) => expectResultOrClientError(await free.post(`/v1/judge/${id}`, text)),
    ),
    getRunParameters(80),
  );
});

// Upper bounds, in characters, on the text of one generated field. The ladder case puts its goal word
// across a multiple of 1,000 characters only at bounds such as 3,001.
const MAX_LIST_TEXT_LENGTH = 3_001;
const MAX_JSON_TEXT_LENGTH = 40_000;

/** The documented limit. A longer request is sent only by POST. */
const MAX_URL_LENGTH = 16_384;

/** Asserts that JSON values by POST, text values by POST and a GET query all return the same 200 body. */
async function expectEncodingsAgree(route, fields) {
  const path = `/v1/${route}`;
  const headers = { 'Cache-Control': 'no-store' };
  const readResponse = async (response) => `${response.status} ${await response.text()}`;
  const expected = await readResponse(await paid.post(path, fields, headers));
  expect(expected).toMatch(/^200 /);

  const commaText = Object.fromEntries(createQuery(fields));
  // A comma separates the cells of a board, so row strings are joined by a slash.
  if (Array.isArray(fields.board) && typeof fields.board[0] === 'string') commaText.board = fields.board.join('/');
  const jsonText = { ...commaText };
  const spaceText = { ...commaText };
  for (const [name, value] of Object.entries(fields)) {
    if (Array.isArray(value)) jsonText[name] = JSON.stringify(value);
    // Spaces separate words and moves, except the node names of a graph.
    if (['words', 'moves'].includes(name) && !route.startsWith('graph/')) spaceText[name] = value.join(' ');
  }
  for (const [encoding, textFields] of Object.entries({ commaText, jsonText, spaceText })) {
    expect(await readResponse(await paid.post(path, textFields, headers)), `POST ${encoding}`).toBe(expected);
    const url = `${path}?${new URLSearchParams(textFields)}`;
    if (paid.url.length + url.length <= MAX_URL_LENGTH)
      expect(await readResponse(await paid.get(url, { headers })), `GET ${encoding}`).toBe(expected);
  }
}

test.each(Object.keys(PUZZLE_GENERATORS))('%s: all encodings of a puzzle return the same body', async (kind) => {
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
      const { body } = PUZZLE_GENERATORS[kind](new Random(seed));
      await expectEncodingsAgree(`${kind}/solve`, body);
      const { moves = [] } = await paid.solve(kind, body);
      for (const verb of ['verify', 'hint']) await expectEncodingsAgree(`${kind}/${verb}`, { ...body, moves });
    }),
    getRunParameters(5),
  );
});

// Each function creates a request whose largest field is just under `length` characters as text.
test.each([
  [
    'ladder/solve',
    MAX_LIST_TEXT_LENGTH,
    (length) => ({ from: 'cat', to: 'cot', words: [...Array(Math.floor((length - 3) / 2)).fill('a'), 'cot'] }),
  ],
  [
    'maze/verify',
    MAX_LIST_TEXT_LENGTH,
    (length) => {
      const moves = Array(Math.floor(length / 6)).fill('right');
      return { board: `S${'.'.repeat(moves.length - 1)}G`, moves };
    },
  ],
  [
    'regions/solve',
    MAX_JSON_TEXT_LENGTH,
    (length) => {
      const side = Math.floor(Math.sqrt(length / 2)) - 1;
      return { board: Array(side).fill(Array(side).fill(1)) };
    },
  ],
  [
    'graph/solve',
    MAX_JSON_TEXT_LENGTH,
    (length) => {
      const edges = range(Math.floor(length / 15)).map((i) => [10_000 + i, 10_001 + i]);
      return { edges, start: edges[0][0], goal: edges.at(-1)[1] };
    },
  ],
])(
  '%s: all encodings of a field of up to %i characters return the same body',
  async (route, maxLength, createFields) => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 30, max: maxLength }), (length) =>
        expectEncodingsAgree(route, createFields(length)),
      ),
      { ...getRunParameters(6), examples: [[maxLength]] },
    );
  },
);
