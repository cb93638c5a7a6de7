import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { ALGORITHM_NAMES } from '../../src/search/algorithm-table.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { call, readPuzzle } from '../support/direct.ts';
import { expectValidSolution } from '../support/puzzles.ts';
import { computeSokobanCost, createSmallBoard, createSokobanRules } from '../support/sokoban.ts';

const solve = (fields, limits?) => call('sokoban/solve', fields, limits);
function readBoard(board, fields = {}) {
  const puzzle = readPuzzle('sokoban', { board, ...fields });
  return puzzle.getPosition(puzzle.start);
}

const ROWS = ['  ####', '###  #', '#@$ .#', '#  * #', '######'];
const TEXT = ROWS.join('\n');
const SHORT = '#####\n#@$.#\n#####';
const LONG = '#######\n#@ $ .#\n#######';

describe('the reader', () => {
  test.each([
    ['a list of rows', ROWS],
    ['lists of cells', ROWS.map((row) => [...row])],
    ['JSON text', JSON.stringify(ROWS)],
    ['CRLF and a BOM', `\uFEFF${ROWS.join('\r\n')}\r\n`],
    ['slashes', ROWS.join('/')],
    ['other floor symbols', '__####|###--#|#@$\u00A0.#|#-_*-#|######|'],
    ['run lengths', '2-4#|3#2-#|#@$-.#|#2-*-#|6#'],
    ['nested groups, on two lines', '2-2(2#)|3#2(-)#|\n#@$-.#|#2-*-#|3(2(#))'],
    ['indentation', ROWS.map((row) => `\t  ${row} \t`).join('\n')],
    ['empty margins', `8-|${ROWS.map((row) => `--${row}--`).join('|')}|8-`],
    ['tab-separated cells', ROWS.map((row) => [...row].map((cell) => cell.trim()).join('\t')).join('\n')],
    ['comma-separated cells', ROWS.map((row) => [...row].join()).join('\n')],
    ['the letters of .sok', '--####|###--#|#pb-.#|#--B-#|######'],
    ['titles', `# Level 1\n#1\n${TEXT}\nTitle: #1 $5 a/b\nAuthor: a@b.c\n'#2'\n\n########\n`],
    ['comments', `; ####\n${TEXT} ; last row\nComment:\n${SHORT}\nComment-End:\n// ####`],
    ['a saved solution', `${TEXT}\n\nSolution\nRR\n2R3(lr)`],
  ])('reads %s', (_, board) => {
    expect(readBoard(board)).toEqual(ROWS);
  });

  test('reads symbols, even those that are otherwise syntax', () => {
    const expected = SHORT.split('\n');
    expect(readBoard('11111\n1;/😀1\n11111', { symbols: { 1: '#', ';': '@', '/': '$', '😀': '.' } })).toEqual(expected);
    const board = [Array(5).fill(1), [1, 'me', 2, 3, 1], Array(5).fill(1)];
    expect(readBoard(board, { symbols: { 1: '#', me: '@', 2: '$', 3: '.' } })).toEqual(expected);
  });

  test.each([
    ['', 'has no level'],
    ['#####|# $.#|#####', 'has no player'],
    ['######|#@$.@#|######', 'more than one player, at [1, 1] and [1, 4]'],
    ['####|#@ #|####', 'has no boxes'],
    ['######|#@$..#|######', 'differ in number: 1 ($ or *) and 2'],
    ['#####|#@$.#|## ##', 'open to the outside at [2, 2]'],
    ['######|#@$.|######', 'open to the outside at [1, 5]'],
    ['65#|#@$.#|5#', 'limit of 64×64'],
    ['5#|#@$.#|63(5#|)', 'limit of 64×64'],
    ['999999999#', 'limit of 64×64'],
    ['999(999(999(#)))', 'limit of 64×64'],
    ['5#|#@$.#|2(5#', '"(" with no ")"'],
    ['#####\n#@$.#3\n#####', 'run length 3 with no symbol'],
    ['#####\n#@x.#\n#####', 'unknown symbol "x" at [1, 2]'],
    ['#####\n#PBG#\n#####', 'unknown symbol "P"'],
    ['######\n#@$.\t#\n######', 'width of a tab'],
    ['#####\n#@$.#\n\n#####', 'interrupted by line 3'],
    [`${SHORT}\n\n${LONG}`, 'has 2 levels; set level'],
    [[[1, 1]], 'board[0][0]: unknown symbol 1'],
  ])('rejects %j', (board, message) => {
    expect(() => solve({ board })).toThrow(message);
  });

  test('limits boxes × floor squares by plan', () => {
    const board = '64#|#@$.6*53-#|61(#62-#|)64#';
    expect(() => solve({ board }, PLAN_LIMITS.free)).toThrow('7 boxes × 3,844 floor squares');
    expect(solve({ board }).cost).toBe(1);
  });

  test('margins and mirror images have one canonical cache key', () => {
    const getKey = (board) => readPuzzle('sokoban', { board }).canonicalize().puzzle.getCacheKey();
    expect(getKey(ROWS.map((row) => `--${[...row].reverse().join('')}`))).toEqual(getKey(ROWS));
  });
});

describe('a collection', () => {
  const getCosts = (fields) => call('sokoban/batch', fields).results.map(({ cost, status }) => cost ?? status);

  test.each([
    ['no player', '#####\n# $.#\n#####'],
    ['only walls', '#####\n#   #\n#####'],
    ['two rows', '#####\n#@$.#'],
    ['a typing error', '#####\n#@$.#\nx   #\n#   #\n#####'],
    ['a row of letters', '#####\n#@$.#\n#abc#\n#####'],
    ['a blank line', '#####\n#@$.#\n\n# $.#\n#####'],
    ['a huge run length', '999999999#|#@$.#|5#'],
  ])('keeps its numbering around a level with %s', (_, level) => {
    for (const separator of ['\n\n', '\n; title\n', '\nTitle: x\n\nLevel 2\n'])
      expect(getCosts({ board: [SHORT, level, LONG].join(separator) })).toEqual([1, 'invalid', 2]);
  });

  test('may have one level on each line', () => {
    expect(getCosts({ board: '5#|#@$.#|5#\n7#|#@-$-.#|7#' })).toEqual([1, 2]);
  });

  test('is selected from by level, in solve and in requests', () => {
    const board = `${SHORT}\n\n${LONG}`;
    expect(solve({ board, level: 2 })).toMatchObject({ lurd: 'rRR', pushCount: 2, cost: 2 });
    expect(() => solve({ board, level: 3 })).toThrow('level must be from 1 to 2');
    expect(getCosts({ board, level: 2 })).toEqual([2]);
    const requests = [{ level: 2, metric: 'moves' }, { level: 3 }, {}, { board: SHORT }];
    expect(getCosts({ board, requests })).toEqual([3, 'invalid', 'invalid', 1]);
    expect(() => getCosts({})).toThrow('board or requests is required');
  });
});

describe.each(['pushes', 'moves'])('in %s', (metric) => {
  const random = new Random(metric);
  const levels = range(1_500).map(() => {
    const board = createSmallBoard(random);
    const rules = createSokobanRules(board, metric);
    return { board, rules, cost: computeSokobanCost(rules) };
  });

  /** Solves a level, and asserts that every claim of the result is true. */
  function solveAndCheck({ board, rules, cost }, fields) {
    const result = solve({ board, metric, ...fields });
    const message = JSON.stringify({ board, ...fields });
    expectValidSolution(rules, result, message);
    assert(result.status === 'unsolvable' ? cost === Infinity : result.lowerBound <= cost, message);
    assert(!result.optimal || result.cost === cost, message);
    return result;
  }

  test('auto proves the result of a search with no pruning', () => {
    expect(levels.filter(({ cost }) => cost === Infinity).length).toBeGreaterThan(200);
    expect(levels.filter(({ cost }) => cost > 2 && cost < Infinity).length).toBeGreaterThan(500);
    for (const level of levels) {
      const { status, optimal } = solveAndCheck(level, {});
      assert(level.cost === Infinity ? status === 'unsolvable' : optimal, level.board.join('|'));
    }
  });

  test('auto claims nothing false on a tiny budget', () => {
    const statuses = new Set();
    for (const level of levels)
      for (const requireOptimal of [false, true])
        statuses.add(solveAndCheck(level, { maxNodes: Math.ceil(5_000 ** random.nextFloat()), requireOptimal }).status);
    expect([...statuses].sort()).toEqual(['out_of_budget', 'solved', 'unsolvable']);
  });

  test.each(ALGORITHM_NAMES)('%s agrees with a search with no pruning', (algorithm) => {
    const isTreeSearch = ['dls', 'iddfs', 'idastar'].includes(algorithm);
    const isInformed = ['greedy', 'astar', 'idastar'].includes(algorithm);
    for (const level of levels.slice(0, isTreeSearch ? 300 : 1_000)) {
      const { status, optimal } = solveAndCheck(level, {
        algorithm,
        heuristic: isInformed ? random.pick(['matching', 'nearest']) : undefined,
        depthLimit: algorithm === 'dls' ? 4 : undefined,
        maxNodes: isTreeSearch ? 20_000 : undefined,
      });
      if (isTreeSearch && status === 'out_of_budget' && level.cost > 4) continue;
      const message = level.board.join('|');
      assert.equal(status === 'solved', level.cost < (algorithm === 'dls' ? 5 : Infinity), message);
      if (status === 'solved' && !['dfs', 'dls', 'greedy'].includes(algorithm)) assert(optimal, message);
    }
  });

  test('following one hint at a time solves a level at its least cost', () => {
    for (const { board, rules, cost } of levels.filter((level) => level.cost < Infinity).slice(0, 250)) {
      const moves = [];
      for (let hint = call('sokoban/hint', { board, metric }); hint.move; ) {
        assert(moves.push(hint.move) < 300, `the hints loop in ${board.join('|')}`);
        hint = call('sokoban/hint', { board, metric, moves });
      }
      expectValidSolution(rules, { status: 'solved', moves, cost }, board.join('|'));
    }
  });

  test('generate gives the exact distance', () => {
    for (const boxes of [1, 2, 3])
      for (const distance of [undefined, 1, metric === 'moves' ? 17 : 6]) {
        const fields = { rows: 6, columns: 8, boxes, metric, distance, count: 5, seed: boxes };
        for (const puzzle of call('sokoban/generate', fields).puzzles) {
          const rules = createSokobanRules(puzzle.board, metric);
          expect([computeSokobanCost(rules), rules.start.length - 1]).toEqual([puzzle.distance, boxes]);
          expect(puzzle.distance).toBe(distance ?? puzzle.distance);
        }
      }
  });
});

test('a trace has one push for each node under pushes, and states has one position for each step', () => {
  const result = solve({ board: LONG, algorithm: 'ucs', include: ['trace', 'states'] });
  expect(result.trace.steps.slice(0, 2).map(({ move, g }) => [move, g])).toEqual([
    [null, 0],
    ['1,3:right', 1],
  ]);
  expect(result.states.map((rows) => rows[1])).toEqual(['# @$ .#', '#  @$.#', '#   @*#']);
});

test('a hint after a fatal push says that the position is lost', () => {
  const board = '#######|#     #|#. @$ #|#     #|#######';
  const { options } = call('sokoban/hint', { board });
  expect(options.at(-1)).toMatchObject({ move: 'right', status: 'unsolvable' });
  expect(call('sokoban/hint', { board, moves: 'R' })).toMatchObject({
    status: 'unsolvable',
    reason: expect.stringContaining('position is lost'),
  });
});

test('an image animates the player and the boxes that move, unless the solution is too long', () => {
  const render = (board) => call('sokoban/renderSvg', { board, solution: true });
  expect(render(TEXT).match(/@keyframes \w+/g)).toEqual(['@keyframes p0', '@keyframes p2']);
  // The two boxes are at opposite ends of a winding corridor.
  const svg = render('64#|#.$60-#|14(62#-#|#62-#|#-62#|#62-#|)62#-#|#.$59-@#|64#');
  expect(svg).toMatch(/Solved in [\d,]+ steps/);
  expect(svg).not.toContain('@keyframes');
});

test('a named search charges a long walk to its budget', () => {
  const board = '64#|#.$60-#|14(62#-#|#62-#|#-62#|#62-#|)62#-#|#.$59-@#|64#';
  const getStatus = (maxNodes) => call('sokoban/solve', { board, algorithm: 'bfs', maxNodes }).status;
  expect([getStatus(8), getStatus(80)]).toEqual(['out_of_budget', 'solved']);
});
