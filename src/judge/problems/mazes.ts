import { InputError } from '../../input/input-error.ts';
import { enumerateSymbols, SymbolTable } from '../../input/symbols.ts';
import { createTerrain, findCells } from '../../kinds/maze/maze.ts';
import { MazePuzzle } from '../../kinds/maze/puzzle.ts';
import { readDimensions, readGrid } from '../grids.ts';
import type { JudgeContext, JudgeProblem } from '../problem.ts';
import { ONE_CASE, UNTIL_ZEROS } from '../problem.ts';

/** Cell codes after 0 (wall) and 1 (open). The meaning of SPECIAL depends on the problem. */
const [START, GOAL, SPECIAL] = [2, 3, 4];

function findUniqueCell(cells: Uint8Array, code: number, name: string): Int32Array {
  const matches = findCells(cells, code);
  if (matches.length !== 1) throw new InputError('body', `expected one ${name}, but the grid has ${matches.length}`);
  return matches;
}

function computeMinCost(
  context: JudgeContext,
  [levels, rows, columns]: number[],
  cells: Uint8Array,
  endpointNames: string[],
  special?: 'via' | 'brick',
): number {
  const terrain = createTerrain({ levels, rows, columns, layered: levels > 1 }, cells, [
    0,
    1,
    1,
    1,
    special === 'brick' ? 2 : 1,
  ]);
  const [start, goals] = [
    findUniqueCell(cells, START, endpointNames[0])[0],
    findUniqueCell(cells, GOAL, endpointNames[1]),
  ];
  const via = special === 'via' ? findCells(cells, SPECIAL) : new Int32Array(0);
  if (special === 'via' && via.length === 0) return -1;
  const puzzle = new MazePuzzle({ ...terrain, diagonal: 'never', start, goals, via });
  const actions = context.solve(puzzle);
  return actions ? puzzle.computeCost(actions) : -1;
}

export const knightsOfNi: JudgeProblem = {
  id: '3170',
  kind: 'maze',
  title: 'Knights of Ni',
  readCaseCount: ONE_CASE,
  example: '7 1\n4 0 0 0 2 3 4\n',
  solveCase(tokens, context): number {
    const [columns, rows] = readDimensions(tokens, context, ['width', 'height'], false) as number[];
    // The input uses 0 for open and 1 for wall, the inverse of the cell codes.
    const cells = tokens.readDigits(rows * columns, SPECIAL).map((digit) => (digit < 2 ? digit ^ 1 : digit));
    return computeMinCost(context, [1, rows, columns], cells, ['start (2)', 'square of knights (3)'], 'via');
  },
};

const DUNGEON_SYMBOLS = new SymbolTable(enumerateSymbols('#', '.', 'Ss', 'Ee'), 'expected # . S or E');

export const dungeonMaster: JudgeProblem = {
  id: '2251',
  kind: 'maze',
  title: 'Dungeon Master',
  readCaseCount: UNTIL_ZEROS,
  example: '2 1 3\nS.#\n\n#.E\n\n0 0 0\n',
  solveCase(tokens, context): string | undefined {
    const dimensions = readDimensions(
      tokens,
      context,
      ['number of levels', 'number of rows', 'number of columns'],
      true,
    );
    if (!dimensions) return undefined;
    const minutes = computeMinCost(
      context,
      dimensions,
      readGrid(tokens, dimensions[0] * dimensions[1], dimensions[2], DUNGEON_SYMBOLS),
      ['S', 'E'],
    );
    return minutes < 0 ? 'Trapped!' : `Escaped in ${minutes} minute(s).`;
  },
};

const CITY_SYMBOLS = new SymbolTable(enumerateSymbols('SRsr', 'Ee', 'Yy', 'Tt', 'Bb'), 'expected Y T B S R or E');

export const battleCity: JudgeProblem = {
  id: '2312',
  kind: 'maze',
  title: 'Battle City',
  readCaseCount: UNTIL_ZEROS,
  example: '2 3\nYBT\nERE\n0 0\n',
  solveCase(tokens, context): number | undefined {
    const dimensions = readDimensions(tokens, context, ['number of rows', 'number of columns'], true);
    return (
      dimensions &&
      computeMinCost(
        context,
        [1, ...dimensions],
        readGrid(tokens, dimensions[0], dimensions[1], CITY_SYMBOLS),
        ['Y', 'T'],
        'brick',
      )
    );
  },
};
