import { describe, expect, test } from 'vitest';
import { createSolver, InputError } from '../../src/core/index.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';

const solver = await createSolver();
const joinRows = (rows, delimiter, newline = '\n') => rows.map((row) => row.join(delimiter)).join(newline);
const solveGraph = (edges, start, goal, fields = {}) => solver.solve('graph', { edges, start, goal, ...fields });

function catchInputError(callback) {
  try {
    callback();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('expected an InputError');
}

const EDGE_FORMATS = {
  json: (edges) => JSON.stringify(edges),
  commaList: (edges) => joinRows(edges, ' ', ','),
  semicolonRows: (edges) => joinRows(edges, ',', ';'),
  spaces: (edges) => joinRows(edges, '  '),
  tabs: (edges) => joinRows(edges, '\t', '\r\n'),
  semicolons: (edges) => joinRows(edges, ';', ';\n'),
  quotedCsv: (edges) => `"${joinRows(edges, '","', '"\r\n"')}"\r\n`,
  strings: (edges) => edges.map((edge) => edge.join(', ')),
  header: (edges) => `Weight,note,Target,Source\n${edges.map(([a, b, cost]) => `${cost},"x; y",${b},${a}`).join('\n')}`,
  countLine: (edges) => `7 ${edges.length}\n${joinRows(edges, ' ')}\n`,
  countLines: (edges) => `7\n${edges.length}\n${joinRows(edges, ' ')}`,
  tuples: (edges) => `[${edges.map(([a, b, cost]) => `('${a}', '${b}', ${cost}),`).join('\n')}]`,
};

describe('graph', () => {
  test.each([3, 150, 2_000])('every format of %i random edges gives one result', (edgeCount) => {
    const random = new Random(edgeCount);
    const pickNode = () => `n${random.nextInt(Math.ceil(edgeCount / 3) + 2)}`;
    const edges = range(edgeCount).map(() => [pickNode(), pickNode(), random.nextInt(40) / 4]);
    const [start, goal] = [edges[0][0], edges.at(-1)[1]];
    const expected = solveGraph(edges, start, goal, { directed: true });
    for (const [name, formatEdges] of Object.entries(EDGE_FORMATS))
      expect(solveGraph(formatEdges(edges), start, goal, { directed: true }), name).toEqual(expected);

    const adjacency = {};
    for (const [from, to, cost] of edges)
      adjacency[from] = { ...adjacency[from], [to]: Math.min(cost, adjacency[from]?.[to] ?? Infinity) };
    for (const input of [adjacency, JSON.stringify(adjacency), JSON.stringify(adjacency).replaceAll('"', "'")])
      expect(solveGraph(input, start, goal, { directed: true }).cost).toBe(expected.cost);
  });

  test.each([
    ['Old Town,North Gate,5', 'Old Town', 'North Gate', 5],
    ['"Old Town" "a (b)" 5\n"a (b)" c 1', 'Old Town', 'c', 6],
    ['"Paris, TX",b,2\nb,c,1', 'Paris, TX', 'c', 3],
    ['[0,0]\t[0,1]\t2\n[0,1]\t[1,1]\t2', '[0,0]', '[1,1]', 4],
    ["[('a (1)', \"b's\", 2)]", 'a (1)', "b's", 2],
    ['{1: {2: 5}, 2: {-3: 1}}', 1, -3, 6],
    ['source,target,5\ntarget,x,1', 'source', 'x', 6],
    ['from to\n1 2\n2 3\n3 4', 1, 4, 3],
    [[['a', 'e\u0301 ', 2]], ' a', '\u00e9', 2],
    [[['a', 'b', -0]], 'a', 'b', 0],
    [{ a: [] }, 'a', 'a', 0],
  ])('reads %j', (edges, start, goal, cost) => {
    expect(solveGraph(edges, start, goal).cost).toBe(cost);
  });

  test.each([
    ['1 2\n2 3\n3 4', /edge or the node and edge counts/],
    ['1,2,3,4\n2,3,4,5', /4 fields/],
    ['1,2,3\n2,3,', /empty cost/],
    ['1\t2\t3\n\t3\t4', /empty node name/],
    ['1,2,3\n2 3 4', /one delimiter/],
    ['from,to,distance\n1,2,3', /rename it to cost/],
    ['from,to,cost,weight\n1,2,3,4', /same role/],
    ['from,to,cost\n1,2,3,5', /more fields than the header/],
    ['1,"2,3\n2,3,4', /not valid CSV/],
    ['[[1,2],[2,3', /not a JSON or Python literal/],
    ['[(1, 2, None)]', /not null/],
    [[[1, 2 ** 53]], /quote it/],
    [{ 1: 2 }, /list of neighbours/],
  ])('refuses %j', (edges, message) => {
    const error = catchInputError(() => solveGraph(edges, 1, 2));
    expect(error.path).toMatch(/^edges/);
    expect(error.message).toMatch(message);
  });

  test('an adjacency object keeps neighbor order and isolated nodes', () => {
    const edges = { s: ['b', 'a'], a: ['g'], b: ['g'], isolated: [] };
    expect(solveGraph(edges, 's', 'g', { algorithm: 'bfs' }).moves).toEqual(['b', 'g']);
    expect(solveGraph(edges, 's', 'isolated').status).toBe('unsolvable');
  });

  test('hint proves every move of a star within a small budget', () => {
    const edges = range(400).map((leaf) => ['hub', `n${leaf}`, leaf + 1]);
    const { options } = solver.hint('graph', { edges, start: 'hub', goal: 'n0', maxNodes: 2_000 });
    expect(options).toEqual(
      range(400).map((leaf) => ({ move: `n${leaf}`, status: 'solved', distance: leaf && leaf + 2, optimal: true })),
    );
  });

  test('estimates may be text', () => {
    const result = solveGraph('a b 1', 'a', 'b', { algorithm: 'astar', estimates: '{"a": 9}' });
    expect(result.reason).toMatch(/not admissible/);
  });

  test('verify finds the moves of a high-degree node', () => {
    const puzzle = { edges: range(400).map((leaf) => ['hub', `n${leaf}`, leaf]), start: 'hub', goal: 'n7' };
    expect(solver.verify('graph', { ...puzzle, moves: ['n399', ' hub', 'n7'] })).toMatchObject({
      solved: true,
      cost: 805,
    });
    expect(solver.verify('graph', { ...puzzle, moves: ['hub'] }).failedAt).toBe(0);
  });
});

describe('ladder', () => {
  const createWords = (random, wordCount, alphabetSize, length) =>
    range(wordCount).map(() => String.fromCodePoint(...range(length).map(() => 0x4e00 + random.nextInt(alphabetSize))));

  test.each([20, 400, 5_000])('every format of %i random words gives one result', (wordCount) => {
    const words = createWords(new Random(wordCount), wordCount, Math.round(wordCount ** 0.25), 4);
    const solveWith = (input) => solver.solve('ladder', { from: words[0], to: words.at(-1), words: input });
    const expected = solveWith(words);
    expect(expected.status).toBe('solved');
    for (const separator of [' ', ',', ', ', ';', '\t', '\r\n'])
      for (const quote of ['', '"', "'"])
        for (const [open, close] of [['', ''], '[]', '()', '{}'])
          expect(solveWith(open + words.map((word) => quote + word + quote).join(separator) + close)).toEqual(expected);
  });

  test('an apostrophe is part of a word', () => {
    expect(solver.solve('ladder', { from: 'tin', to: 'tis', words: "tin 'tis" }).status).toBe('unsolvable');
    expect(solver.solve('ladder', { from: "don't", to: "won't", words: "won't can't" }).cost).toBe(1);
  });

  test.each([3, 90])('with %i letters, searches and hints match a plain breadth-first search', (alphabetSize) => {
    const random = new Random(alphabetSize);
    for (const _ of range(10)) {
      const [from, ...words] = createWords(random, 2 * alphabetSize, alphabetSize, 2);
      const listSuccessors = (word) =>
        [0, 1].flatMap((i) =>
          [...new Set(words)].filter((other) => other[i] !== word[i] && other[1 - i] === word[1 - i]).sort(),
        );
      const paths = new Map([[from, []]]);
      for (const [word, path] of paths)
        for (const next of listSuccessors(word)) if (!paths.has(next)) paths.set(next, [...path, next]);
      const [to, moves] = [...paths].at(-1);
      const puzzle = { from, to, words };
      expect(solver.solve('ladder', { ...puzzle, algorithm: 'bfs' }).moves).toEqual(moves);
      expect(solver.solve('ladder', { ...puzzle, algorithm: 'bidirectional' }).cost).toBe(moves.length);
      expect(solver.verify('ladder', { ...puzzle, moves }).solved).toBe(true);
      if (moves.length < 2) continue;
      const { options } = solver.hint('ladder', { ...puzzle, moves: [moves[0]] });
      expect(options.map(({ move }) => move).sort()).toEqual(listSuccessors(moves[0]).sort());
    }
  });

  test('an unlisted first word is not a legal move', () => {
    const puzzle = { from: 'cold', to: 'cord', words: ['bold', 'cord'] };
    const moves = ['bold', 'cold', 'cord'];
    expect(solver.verify('ladder', { ...puzzle, moves })).toMatchObject({ valid: false, failedAt: 1 });
    expect(solver.hint('ladder', { ...puzzle, moves: ['bold'] }).status).toBe('unsolvable');
    expect(solver.verify('ladder', { ...puzzle, words: [...puzzle.words, 'cold'], moves }).solved).toBe(true);
  });

  test('listEntries bounds the words of one line', () => {
    const words = 'a '.repeat(solver.limits.listEntries + 1);
    expect(catchInputError(() => solver.solve('ladder', { from: 'a', to: 'b', words })).message).toMatch(/limit/);
  });
});

test.each(['right '.repeat(400), `[${"'right', ".repeat(400)}]`])('long move text is not truncated (%#)', (moves) => {
  expect(solver.verify('maze', { board: `S${'.'.repeat(399)}G`, moves })).toMatchObject({ solved: true, cost: 400 });
});
