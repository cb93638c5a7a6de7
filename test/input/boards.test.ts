import { expect, test } from 'vitest';
import { createSolver, InputError } from '../../src/core/index.ts';
import { readCurlingBoard } from '../../src/kinds/curling/read.ts';
import { readMaze } from '../../src/kinds/maze/read.ts';
import { readRegionBoard } from '../../src/kinds/regions/read.ts';
import { readTileBoard } from '../../src/kinds/tiles/read.ts';
import { PLAN_LIMITS } from '../../src/model/limits.ts';
import { Random } from '../../src/util/random.ts';
import { formatBoardField, formatBoardText } from '../../src/web/playground/board-text.ts';

const solver = await createSolver();
const limits = PLAN_LIMITS.paid;

const joinCells = (grid, cellSeparator, rowSeparator) => grid.map((row) => row.join(cellSeparator)).join(rowSeparator);
const mapCells = (grid, convert) => grid.map((row) => row.map(convert));
const replaceSymbols = (grid, replacements) => mapCells(grid, (cell) => replacements[cell] ?? cell);
const drawGrid = (grid, replacements) => joinCells(replaceSymbols(grid, replacements), '', '\n');
const formatFloats = (grid) => mapCells(grid, (cell) => (typeof cell === 'number' ? `${cell}.` : cell));

const COMMON_WRITERS = {
  list: (grid) => grid,
  json: (grid) => JSON.stringify(grid, null, 1),
  csv: (grid) => `\uFEFF${joinCells(grid, ',', ',\r\n')}\r\n`,
  quotedCsv: (grid) => `"${joinCells(grid, '";"', '"\n"')}"`,
  tsv: (grid) => joinCells(grid, '\t', '\n'),
  slashes: (grid) => joinCells(grid, ',', '/'),
  floats: (grid) => joinCells(formatFloats(grid), ' ', '\n'),
  numpy: (grid) => `[[${joinCells(formatFloats(grid), ' ', ']\r\n [')}]]`,
  numpyRepr: (grid) => `array([[${joinCells(grid, ', ', '],\n       [')}]], dtype=uint8)`,
  python: (grid) => `[['${joinCells(grid, "', '", "',], ['")}'],]`,
  tuples: (grid) => `((${joinCells(grid, ', ', '), (')}))`,
  printedRows: (grid) => `[${joinCells(grid, ', ', ']\n[')}]\n`,
  semicolons: (grid) => joinCells(grid, ',', ';'),
  matlab: (grid) => `[${joinCells(grid, ' ', '; ')}]`,
  matlabLines: (grid) => `[${joinCells(grid, ' ', ';\n')}];`,
};

function createGrid(random, rowCount, columnCount) {
  const grid = Array.from({ length: rowCount }, () => Array.from({ length: columnCount }, () => random.nextInt(2)));
  // A full first row fixes the width of a drawing, and a full first column keeps its trimmed rows non-empty.
  grid[0].fill(1);
  for (const row of grid) row[0] = 1;
  grid[1].splice(1, 2, 0, 1);
  return grid;
}

function expectSameCells(grid, extraBoards, read, expectedCells) {
  const boards = Object.entries(COMMON_WRITERS).map(([name, write]) => [name, write(grid)]);
  for (const [name, board] of [...boards, ...Object.entries(extraBoards)]) {
    const { rows, columns, cells, tiles } = read(board);
    expect([rows, columns, (cells ?? tiles).join()], name).toEqual([grid.length, grid[0].length, expectedCells.join()]);
  }
}

// 40 a side is past 1,000 characters in every format, and 130 is past 16,384.
test.each([3, 4, 5, 9, 17, 40, 130])('every format gives the same board with %i rows', (rowCount) => {
  const random = new Random(rowCount);
  const columnCount = rowCount + 1 + random.nextInt(4);
  const grid = createGrid(random, rowCount, columnCount);
  const trimLines = (text) => text.replace(/ +$/gm, '');
  const drawing = drawGrid(grid, { 0: ' ', 1: '#' });
  const regionBoards = { drawing, trimmed: trimLines(drawing), nulls: mapCells(grid, (cell) => cell || null) };
  expectSameCells(grid, regionBoards, (board) => readRegionBoard({ board }, limits), grid.flat());

  const openCodes = grid.flat().map((cell) => 1 - cell);
  const unmarkedBoards = {
    tiled: { data: grid.flat(), width: columnCount, name: 'walls' },
    tiledText: JSON.stringify({ data: grid.flat(), width: columnCount }),
    movingAi: `type octile\r\nheight ${rowCount}\r\nwidth ${columnCount}\r\nmap\r\n${drawGrid(grid, { 0: 'S', 1: 'T' })}`,
  };
  const mazeFields = { start: [1, 1], goal: [1, 1], diagonal: 'never' };
  expectSameCells(grid, unmarkedBoards, (board) => readMaze({ ...mazeFields, board }, limits), openCodes);

  grid[2].splice(1, 2, 'S', 'G');
  const markedBoards = {
    trimmed: trimLines(drawGrid(grid, { 0: ' ', 1: '#' })),
    startAGoalB: drawGrid(grid, { 0: ' ', 1: '#', S: 'A', G: 'B' }),
    goalE: drawGrid(grid, { G: 'E' }),
    pacman: drawGrid(grid, { 0: ' ', 1: '%', S: 'P', G: '.' }),
    postsAndBars: drawGrid(grid, { 0: ' ', 1: '|' }).replace('||', '+-'),
  };
  const mazeCodes = replaceSymbols(grid, { 0: 1, 1: 0, S: 2, G: 3 }).flat();
  expectSameCells(grid, markedBoards, (board) => readMaze({ board, diagonal: 'never' }, limits), mazeCodes);
  expectSameCells(
    grid,
    { rocks: drawGrid(grid, { 0: '.', 1: '0', G: 'F' }) },
    (board) => readCurlingBoard({ board, blocks: 'stay', edges: 'stop' }, limits),
    replaceSymbols(grid, { S: 0, G: 0 }).flat(),
  );
});

test.each([2, 3, 4, 10, 32])('every format gives the same tiles with %i rows', (side) => {
  const random = new Random(side);
  const remaining = Array.from({ length: side * side }, (_, tile) => tile);
  const drawTile = () => remaining.splice(random.nextInt(remaining.length), 1)[0];
  const grid = Array.from({ length: side }, () => Array.from({ length: side }, drawTile));
  const boards = {
    sizeLine: `# a/b\n${side} # size\n${joinCells(grid, ' ', ' # row\r\n')}`,
    tuple: `(${grid.flat().join(', ')})`,
    semicolonCells: grid.flat().join('; '),
    cellPerLine: grid.flat().join('\n'),
  };
  expectSameCells(grid, boards, (board) => readTileBoard({ board }), grid.flat());
});

test.each([
  ['tiles', { board: '02/13/45', goal: '02/13/45' }, { cost: 0 }],
  ['tiles', { board: 'ab/*c', goal: 'ab/c*', symbols: { a: 1, b: 2, c: '3', '*': '_' } }, { cost: 1 }],
  ['tiles', { board: '12/#3', symbols: '{"#": 0}' }, { cost: 1 }],
  ['maze', { board: 'S #/   /# G' }, { cost: 4 }],
  ['maze', { board: 'S ~  G', costs: '{"~": 5}' }, { cost: 6 }],
  ['maze', { board: 'S,G', costs: { ',': 5 } }, { cost: 6 }],
  ['maze', { board: 'S/G', costs: { '/': 5 } }, { cost: 6 }],
  ['maze', { board: '[SG', costs: { '[': null } }, { cost: 1 }],
  ['maze', { board: 'S G', costs: { ' ': 5 } }, { cost: 6 }],
  ['maze', { board: 'S0G/111', symbols: { 0: '#', 1: '0' } }, { cost: 4 }],
  ['maze', { board: 'SwG', symbols: { w: '~' }, costs: { '~': 3 } }, { cost: 4 }],
  ['maze', { board: '%P..%', goal: [0, 3] }, { cost: 2 }],
  ['maze', { board: 'o-o-o\n|S G|\no-o-o' }, { cost: 2 }],
  ['maze', { levels: ['A.', '.B'] }, { cost: 2 }],
  ['curling', { board: 'S.0G', symbols: { 0: '.' } }, { cost: 1 }],
  ['curling', { board: '@  $', symbols: { '@': 'S', $: 'G', ' ': '.' } }, { cost: 1 }],
  ['regions', { board: '[[1,null,1]]' }, { count: 2 }],
  ['regions', { board: '1.0 0.0 1.0' }, { count: 2 }],
  ['regions', { board: '.../...' }, { count: 0 }],
  ['regions', { board: 'W.W', filled: 'w' }, { count: 2 }],
  ['regions', { board: 'wWw', filled: 'w' }, { count: 2 }],
  ['regions', { board: 'xXx', filled: 'x' }, { count: 1 }],
  ['regions', { board: 'LW1L', symbols: { L: '#', 1: '.' } }, { count: 2, largest: 1 }],
])('%s %j gives %j', (kind, fields, expected) => {
  expect(solver.solve(kind, fields)).toMatchObject(expected);
});

test.each([
  ['regions', { board: 'LW/WL' }, 'filled', 'set filled'],
  ['regions', { board: '1,,\n,1,' }, 'board', 'empty cell'],
  ['regions', { board: '1\t\n\t1' }, 'board', 'empty cell'],
  ['regions', { board: '1,0,\n1,0,1' }, 'board', 'empty cell'],
  ['regions', { board: '1,0\n,\n1,0' }, 'board', 'empty cell'],
  ['regions', { board: '1,0;0,0\n0,0;1,0' }, 'board', 'one separator'],
  ['regions', { board: '# .#.\n# ...' }, 'board', 'several cells'],
  ['regions', { board: 'Exported: today\n1,0' }, 'board', '"Exported:"'],
  ['regions', { board: [[1, 0], 1] }, 'board', 'only rows or only cells'],
  ['regions', { board: '[[1 0 ... 1]\n [1 0 ... 1]]' }, 'board', 'omitted'],
  ['regions', { board: '[[1 0] [0 1]' }, 'board', 'unclosed bracket'],
  ['regions', { board: '[[1,,0]]' }, 'board', 'empty cell'],
  ['regions', { board: 'Island map\n1,0,1' }, 'board', '"Island map"'],
  ['maze', { board: 'Level 1\n#S  G#' }, 'board', '"Level 1"'],
  ['maze', { board: 'S12/22G', costs: { 2: 2 } }, 'costs', 'wall or a weight'],
  ['maze', { board: [0, 0, 0, 0], start: [0, 0], goal: [1, 1] }, 'board', 'in rows'],
  ['maze', { board: '#S ##\n\n#G' }, 'board', 'empty line'],
  ['maze', { board: 'S.#. / .#. / .G' }, 'board', 'row 1 of board has 3 cells'],
  ['maze', { board: '%P..%' }, 'goal', '2 dots'],
  ['maze', { board: 'type octile\nheight 2\nwidth 2\nmap\n..' }, 'board', 'height 2'],
  ['maze', { board: { data: [0, 0, 0], width: 2 } }, 'board', 'multiple of width'],
  ['maze', { board: 'S@G', symbols: { '@': '?' } }, 'symbols', 'maps "@" to "?"'],
  ['maze', { board: 'S@G', symbols: { '@': '#' }, costs: { '@': 2 } }, 'symbols', 'both'],
  ['maze', { board: 'SG', symbols: { ...Array(101).fill('#') } }, 'symbols', 'the limit is 100'],
  ['curling', { board: `S${'.'.repeat(40)}G` }, 'board', 'unless blocks is stay'],
  ['tiles', { board: '3\n1 2\n3 0' }, 'board', 'row 0 has 1'],
])('%s %j is refused at %s', (kind, fields, path, cause) => {
  const solve = () => solver.solve(kind, fields);
  expect(solve).toThrow(InputError);
  expect(solve).toThrow(expect.objectContaining({ path, message: expect.stringContaining(cause) }));
});

test.each([
  ['tiles', '1 2\n3 0\n', '1 2/3 0'],
  ['tiles', '# a/b\n1 2\n3 0', '# a/b\n1 2\n3 0'],
  ['maze', '[[S 0]\n [0 G]]', '[[S 0]\n [0 G]]'],
])('the playground sends the %s board %j as %j', (kind, text, expectedField) => {
  expect(formatBoardField(text, kind)).toBe(expectedField);
  expect(formatBoardText(expectedField, kind)).toBe(text.trimEnd());
});
