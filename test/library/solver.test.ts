import { describe, expect, test } from 'vitest';
import { createSolver, InputError } from '../../src/core/index.ts';
import { listOperations } from '../../src/core/internal.ts';
import { KINDS } from '../../src/core/kinds.ts';
import { JUDGE_PROBLEMS } from '../../src/judge/problem-list.ts';
import { Random } from '../../src/util/random.ts';
import { free, paid } from '../support/api.ts';
import { createQuery } from '../support/client.ts';
import { PUZZLE_GENERATORS } from '../support/puzzles.ts';

const solver = await createSolver();
const operations = KINDS.flatMap((kind) => listOperations(kind).map(({ verb, example }) => [kind.name, verb, example]));

function catchInputError(callback) {
  try {
    callback();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return { path: error.path, message: error.message };
  }
  expect.unreachable('expected an InputError');
}

async function expectSameResult(kind, verb, fields) {
  expect(solver[verb](kind, fields)).toStrictEqual(await paid.call(`${kind}/${verb}`, fields));
}

describe('a result equals the HTTP body', () => {
  test.each(operations)('%s/%s', async (kind, verb, example) => {
    if (!verb.endsWith('.svg')) return expectSameResult(kind, verb, example);
    const response = await paid.get(`/v1/${kind}/${verb}?${createQuery(example)}`);
    expect(solver[verb === 'tree.svg' ? 'renderTreeSvg' : 'renderSvg'](kind, example)).toBe(await response.text());
  });

  test.each(Object.keys(PUZZLE_GENERATORS))('random puzzles of %s', async (kind) => {
    const random = new Random(kind);
    for (let index = 0; index < 10; index++) {
      const fields = PUZZLE_GENERATORS[kind](random).body;
      const include = ['states', 'trace'];
      await expectSameResult(kind, 'solve', fields);
      await expectSameResult(kind, 'hint', fields);
      await expectSameResult(kind, 'verify', { ...fields, moves: ['unknown'] });
      const algorithms = ['auto', 'bfs', 'greedy', 'idastar', { algorithm: 'dls', depthLimit: 1 }];
      await expectSameResult(kind, 'compare', { ...fields, algorithms, include, maxNodes: 100 });
    }
  });

  test('lists of more than 5,000 entries', async () => {
    const corridor = { board: `S${'.'.repeat(6_000)}G` };
    await expectSameResult('maze', 'solve', { ...corridor, include: ['states'] });
    await expectSameResult('maze', 'compare', { ...corridor, algorithms: ['auto', 'bfs'] });
    await expectSameResult('maze', 'hint', corridor);
    const edges = Array.from({ length: 6_000 }, (_, node) => [node, node + 1]);
    await expectSameResult('graph', 'solve', { edges, start: 0, goal: 6_000 });
    await expectSameResult('jugs', 'solve', { capacities: [1, 10_000], target: 5_000 });
    await expectSameResult('regions', 'solve', { board: '10'.repeat(6_000) });
  });

  test.each(JUDGE_PROBLEMS)('judge $id', async ({ id, example }) => {
    expect(solver.judge(Number(id), example)).toBe(await paid.judge(id, example));
  });
});

test.each(operations.filter(([, verb]) => !verb.endsWith('.svg')))(
  'modifying a result of %s/%s changes no later result',
  (kind, verb, example) => {
    function clearValues(value) {
      if (typeof value !== 'object' || value === null) return;
      for (const name in value) {
        clearValues(value[name]);
        value[name] = null;
      }
    }
    const expected = structuredClone(solver[verb](kind, example));
    clearValues(solver[verb](kind, example));
    expect(solver[verb](kind, example)).toStrictEqual(expected);
  },
);

test.each([
  ['tiles', 'solve', { board: '123/406/775' }, 'board'],
  ['tiles', 'solve', {}, 'board'],
  ['tiles', 'solve', { board: '1203', algoritm: 'bfs' }, 'algoritm'],
  ['tiles', 'solve', { board: '1203', algorithm: 'astar', heuristic: 'octile' }, 'heuristic'],
  ['tiles', 'compare', { board: '123/406/758', algorithms: ['bfs', 'astar'], maxNodes: 1 }, 'maxNodes'],
  ['tiles', 'generate', { count: 0 }, 'count'],
  ['maze', 'hint', { board: 'S.G', moves: ['up'] }, 'moves'],
  ['graph', 'solve', { edges: [['a', 'b', -1]], start: 'a', goal: 'b' }, 'edges'],
  ['jugs', 'verify', { capacities: [3], target: 1, moves: [] }, 'capacities'],
])('InputError equals the 422 of %s/%s %j', async (kind, verb, fields, path) => {
  const error = catchInputError(() => solver[verb](kind, fields));
  const { status, detail, errors } = await (await paid.post(`/v1/${kind}/${verb}`, fields)).json();
  expect({ status, detail, errors }).toEqual({ status: 422, detail: error.message, errors: [error] });
  expect(error.path).toContain(path);
});

test('an unknown kind, verb or judge id is an InputError', () => {
  expect(catchInputError(() => solver.solve('chess', {})).path).toBe('kind');
  expect(catchInputError(() => solver.generate('jugs')).path).toBe('verb');
  expect(catchInputError(() => solver.judge(1, '')).path).toBe('id');
  catchInputError(() => solver.solve('tiles', null));
});

test('limits replace those of the plan', async () => {
  const small = await createSolver({ plan: 'free', limits: { gridCells: 5 } });
  expect(small.limits).toMatchObject({ gridCells: 5, searchMillis: 4 });
  expect(small.solve('maze', { board: 'S...G' }).cost).toBe(4);
  expect(catchInputError(() => small.solve('maze', { board: 'S....G' })).path).toBe('board');
  const fields = { board: '1203', algorithm: 'bfs', maxNodes: 3e8 };
  expect(catchInputError(() => solver.solve('tiles', fields)).path).toBe('maxNodes');
  expect((await createSolver({ limits: { searchMillis: 600_000 } })).solve('tiles', fields).cost).toBe(1);
});

test.each([{ plan: 'gold' }, { limits: { gridCells: 0 } }, { limits: { gridCells: NaN } }, { limits: { cells: 9 } }])(
  'createSolver rejects %j',
  (options) => expect(createSolver(options)).rejects.toThrow(InputError),
);

test('a maze whose via cell is its goal does not blame walls', () => {
  const { status, reason } = solver.solve('maze', { board: 'S.G', via: [[0, 2]] });
  expect(status).toBe('unsolvable');
  expect(reason).toMatch(/via/);
  expect(reason).not.toMatch(/^walls/i);
});

test('the free plan admits 156 levels', async () => {
  const createFields = (levelCount) => ({ levels: ['S', ...Array(levelCount - 2).fill('.'), 'G'] });
  expect((await free.solve('maze', createFields(156))).cost).toBe(155);
  expect(await free.getErrorSummary('maze/solve', createFields(157))).toMatch(/^422 .*\b156(?!\.\d)/);
});
