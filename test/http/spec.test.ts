import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { paid } from '../support/api.ts';
import { createJobClient } from '../support/jobs.ts';
import { PUZZLE_GENERATORS } from '../support/puzzles.ts';

const spec = await (await paid.get('/openapi.json')).json();
const allOperations = Object.values(spec.paths).flatMap(Object.values);
/** Job routes depend on one another, so they have a test of their own. */
const operations = allOperations.filter(({ security }) => !security);
const ajv = new Ajv2020({ strict: false }).addSchema({ components: spec.components }, 'spec');

const resolveParameter = (parameter) => spec.components.parameters[parameter.$ref?.split('/').at(-1)] ?? parameter;

function expectValid(schema, data) {
  const validate = ajv.compile(schema.$ref ? { $ref: `spec${schema.$ref}` } : schema);
  expect(validate(data) || validate.errors, JSON.stringify(data).slice(0, 400)).toBe(true);
}

test('an oazapfts client type-checks, and the response to every example matches the spec', async () => {
  const calls = operations.map(({ operationId, parameters = [], requestBody }) => {
    const [{ schema, example } = {}] = Object.values(requestBody?.content ?? {});
    const bodyName =
      schema?.$ref
        ?.split('/')
        .at(-1)
        .replace(/^./, (letter) => letter.toLowerCase()) ?? 'body';
    // The generator escapes a parameter that is a keyword.
    const query = Object.fromEntries(
      parameters.map(resolveParameter).map(({ name, example }) => [name === 'from' ? '$from' : name, example]),
    );
    const argument = schema ? { [bodyName]: example } : parameters.length ? query : undefined;
    return `${operationId}: await api.${operationId}(${JSON.stringify(argument) ?? ''}),`;
  });
  mkdirSync('generated/client', { recursive: true });
  writeFileSync(
    'generated/client/calls.ts',
    `import * as api from './api.ts';\napi.defaults.baseUrl = '${paid.url}';\nexport default {\n${calls.join('\n')}\n};\n`,
  );
  const runBinary = (command, args) =>
    execFileSync(`node_modules/.bin/${command}`, args.split(' '), { stdio: 'inherit' });
  runBinary('oazapfts', '--argumentStyle object openapi.yaml generated/client/api.ts');
  runBinary(
    'tsc',
    '--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module preserve --target es2024 generated/client/calls.ts',
  );

  const results = (await import('../../generated/client/calls.ts')).default;
  for (const { operationId, description, responses } of operations) {
    const { status, data } = results[operationId];
    expect([operationId, status, typeof description]).toEqual([operationId, 200, 'string']);
    expectValid(Object.values(responses[200].content)[0].schema, data instanceof Blob ? await data.text() : data);
  }
});

test('the example job and its responses match the spec', async () => {
  const jobs = createJobClient(paid.url);
  const { submitJob, getJob, cancelJob } = Object.fromEntries(
    allOperations.map((operation) => [operation.operationId, operation]),
  );
  const getSchema = ({ content }) => content['application/json'].schema;
  const { example } = submitJob.requestBody.content['application/json'];
  expectValid(getSchema(submitJob.requestBody), example);
  const job = await jobs.submitJob(example);
  expectValid(getSchema(submitJob.responses[202]), job);
  expect(await jobs.waitForResults(job.id)).toHaveLength(example.fields.count);
  expectValid(getSchema(getJob.responses[200]), await jobs.getJob(job.id));
  expectValid(getSchema(cancelJob.responses[200]), await jobs.cancelJob(job.id));
});

const UNSOLVABLE_BODIES = {
  tiles: { board: '21/30' },
  graph: { edges: [['a', 'b']], start: 'b', goal: 'a', directed: true },
  curling: { board: 'S#G' },
  blocks: { board: 'AAB./..B.' },
  sokoban: { board: '#####|#@.$#|#####' },
  maze: { board: 'S#G' },
  meteors: { strikes: [[0, 0, 1]] },
  jugs: { capacities: [4, 6], target: 3 },
  ladder: { from: 'cat', to: 'dog', words: ['cat', 'dog'] },
};

test.each(Object.keys(PUZZLE_GENERATORS))('%s: requests and responses of every status match the spec', async (kind) => {
  const random = new Random(kind);
  const requests = [
    [
      'compare',
      {
        algorithms: ['auto', 'bfs', { algorithm: 'idastar', weight: 2 }, 'dls'],
        depthLimit: 2,
        include: ['states', 'trace'],
      },
    ],
    ['solve', {}],
    ['solve', { maxNodes: 5, requireOptimal: true }],
    ['solve', { algorithm: 'bfs', maxNodes: 1 }],
    ['solve', { algorithm: 'dls', depthLimit: 0 }],
    ['hint', { maxNodes: 40 }],
    ['verify', { moves: ['up'] }],
  ];
  const bodies = range(12).map(() => PUZZLE_GENERATORS[kind](random).body);
  const statuses = new Set();
  for (const puzzle of [...bodies, UNSOLVABLE_BODIES[kind]])
    for (const [verb, extra] of requests) {
      const { requestBody, responses } = spec.paths[`/v1/${kind}/${verb}`].post;
      const body = { ...puzzle, ...extra };
      expectValid(requestBody.content['application/json'].schema, body);
      const response = await paid.call(`${kind}/${verb}`, body);
      expectValid(responses[200].content['application/json'].schema, response);
      if (verb === 'solve') statuses.add(response.status);
    }
  expect([...statuses].sort()).toEqual(['cutoff', 'out_of_budget', 'solved', 'unsolvable']);
  expectValid({ $ref: '#/components/schemas/Problem' }, await (await paid.post(`/v1/${kind}/solve`, {})).json());
});

/** Equivalent symbols of each kind, which between them use every cell type of the board schema. */
const SYMBOL_ALIASES = {
  tiles: [{ 0: null }, { 0: 'x' }, { 0: '_' }],
  curling: [{ '.': 0, '#': 1, S: 2, G: 3 }],
  blocks: [{ '.': 'o', '#': 'x' }],
  maze: [{ '.': 0, '#': 1 }],
};

/** `board` as one string, as row strings, as cell arrays, as mixed rows and, if it is a square of tiles, flat. */
function listBoardRepresentations(kind, board) {
  return [{}, ...SYMBOL_ALIASES[kind]].flatMap((aliases) => {
    const rows = board.map((row) => [...row].map((cell) => (cell in aliases ? aliases[cell] : cell)));
    const stringRows = rows.map((row) => row.map((cell) => `${cell ?? 0}`));
    const joinCells = (separator) => stringRows.map((row) => row.join(separator));
    return [
      rows,
      stringRows,
      rows.with(0, joinCells(',')[0]),
      ...['', ',', ' '].flatMap((separator) => [
        joinCells(separator),
        joinCells(separator).join('/'),
        joinCells(separator).join('\n'),
      ]),
      ...(kind === 'tiles' && rows.length === rows[0].length ? [rows.flat()] : []),
    ];
  });
}

/** The schema-valid representations of `value`, the field `name` of a generated puzzle. */
function listFieldRepresentations(kind, name, value) {
  if (kind === 'sokoban' && name === 'board') return [value.join('\n'), value.join('/'), value.map((row) => [...row])];
  if (name === 'board' || (kind === 'tiles' && name === 'goal')) return listBoardRepresentations(kind, value);
  if (name === 'levels') {
    const levels = value.map((level) => listBoardRepresentations(kind, level));
    return levels[0].map((_, index) => levels.map((representations) => representations[index]));
  }
  if (kind === 'graph' && name === 'edges')
    return [
      value.map(([from, to, cost]) => [`${from}`, `${to}`, cost]),
      value.map((edge) => edge.map(String)),
      value.map((edge) => (edge[2] === 1 ? edge.slice(0, 2) : edge)),
    ];
  if (kind === 'graph' && ['start', 'goal'].includes(name)) return [`${value}`];
  if (kind === 'ladder') return [name === 'words' ? value.map((word) => word.toUpperCase()) : value.toUpperCase()];
  return [value];
}

test.each(Object.keys(PUZZLE_GENERATORS))(
  '%s: every schema-valid representation of a puzzle is accepted',
  async (kind) => {
    const random = new Random(`representations ${kind}`);
    const { schema } = spec.paths[`/v1/${kind}/solve`].post.requestBody.content['application/json'];
    for (const { body } of range(4).map(() => PUZZLE_GENERATORS[kind](random))) {
      const expected = await paid.solve(kind, body);
      for (const [name, value] of Object.entries(body))
        for (const representation of listFieldRepresentations(kind, name, value)) {
          const request = { ...body, [name]: representation };
          expectValid(schema, request);
          expect(await paid.solve(kind, request), JSON.stringify(request)).toEqual(expected);
        }
    }
  },
);
