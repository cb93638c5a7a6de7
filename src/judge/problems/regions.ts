import { enumerateSymbols, SymbolTable } from '../../input/symbols.ts';
import { FILLED, FloodFill, findRegions } from '../../kinds/regions/flood-fill.ts';
import { withArena } from '../../search/arena.ts';
import { readDimensions, readGrid } from '../grids.ts';
import type { JudgeProblem } from '../problem.ts';
import { ONE_CASE, UNTIL_ZEROS } from '../problem.ts';

const DIMENSION_NAMES = ['number of rows', 'number of columns'];

function createSymbolTable(background: string, filled: string): SymbolTable {
  return new SymbolTable(
    enumerateSymbols(background, filled + filled.toLowerCase()),
    `expected ${background} or ${filled}`,
  );
}

function createRegionCountProblem(problem: Omit<JudgeProblem, 'solveCase'>, symbolTable: SymbolTable): JudgeProblem {
  return {
    ...problem,
    solveCase(tokens, context): number | undefined {
      const [rows, columns] =
        readDimensions(tokens, context, DIMENSION_NAMES, problem.readCaseCount === UNTIL_ZEROS) ?? [];
      return (
        rows &&
        findRegions({ rows, columns, cells: readGrid(tokens, rows, columns, symbolTable), connectivity: 8 }, 0).count
      );
    },
  };
}

export const oilDeposits = createRegionCountProblem(
  { id: '1562', kind: 'regions', title: 'Oil Deposits', readCaseCount: UNTIL_ZEROS, example: '2 4\n@**@\n*@**\n0 0\n' },
  createSymbolTable('*', '@'),
);

export const lakeCounting = createRegionCountProblem(
  { id: '2386', kind: 'regions', title: 'Lake Counting', readCaseCount: ONE_CASE, example: '2 4\nW..W\n.W..\n' },
  createSymbolTable('.', 'W'),
);

const IMAGE_SYMBOLS = createSymbolTable('.', 'X');

export const imagePerimeters: JudgeProblem = {
  id: '1111',
  kind: 'regions',
  title: 'Image Perimeters',
  readCaseCount: UNTIL_ZEROS,
  example: '2 4 1 1\nX..X\n.X..\n0 0 0 0\n',
  solveCase(tokens, context): number | undefined {
    const [rows, columns] = readDimensions(tokens, context, DIMENSION_NAMES, true) ?? [];
    if (!rows) return void tokens.skipZeros(['row clicked', 'column clicked']);
    const clickedCell =
      (tokens.readInteger('the row clicked', 1, rows) - 1) * columns +
      tokens.readInteger('the column clicked', 1, columns) -
      1;
    const cells = readGrid(tokens, rows, columns, IMAGE_SYMBOLS);
    return withArena(
      (arena) => new FloodFill({ rows, columns, cells, connectivity: 8 }, arena).fillRegion(clickedCell).perimeter,
    );
  },
};

export const avoidTheLakes: JudgeProblem = {
  id: '3620',
  kind: 'regions',
  title: 'Avoid The Lakes',
  readCaseCount: ONE_CASE,
  example: '2 3 3\n1 1\n1 2\n2 3\n',
  solveCase(tokens, context): number {
    const [rows, columns] = readDimensions(tokens, context, DIMENSION_NAMES, false) as number[];
    const cells = new Uint8Array(rows * columns);
    for (let remaining = tokens.readInteger('the number of flooded cells', 0, 1e7); remaining > 0; remaining--)
      cells[
        (tokens.readInteger("a cell's row", 1, rows) - 1) * columns +
          tokens.readInteger("a cell's column", 1, columns) -
          1
      ] = FILLED;
    return findRegions({ rows, columns, cells, connectivity: 4 }, 0).largest;
  },
};
