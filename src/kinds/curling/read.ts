import type { Shape } from '../../grid/geometry.ts';
import { type Row, readRows, TruncatedBoardError } from '../../input/board.ts';
import { DRAWN_ROWS } from '../../input/board-formats/drawn-rows.ts';
import { InputError } from '../../input/input-error.ts';
import { enumerateSymbols, hasSymbol, readSymbols, type SymbolEntry, SymbolTable } from '../../input/symbols.ts';
import type { Limits } from '../../model/limits.ts';

export const MAX_SIDE_LENGTH = 32;
export const [ICE, BLOCK, START, GOAL, ROUGH] = [0, 1, 2, 3, 4];

/** Values of `blocks`. The first is the default. */
export const BLOCK_RULES = ['break', 'stay'] as const;
/** Values of `edges`. The first is the default. */
export const EDGE_RULES = ['fall', 'stop'] as const;
/** Maximum value of `maxMoves`. */
export const MAX_MOVES_LIMIT = 1e9;

export interface Variant {
  blocks: (typeof BLOCK_RULES)[number];
  edges: (typeof EDGE_RULES)[number];
  /** Infinity when there is no limit. */
  maxMoves: number;
}

export interface CurlingBoard extends Shape, Variant {
  /** ICE, BLOCK or ROUGH. */
  readonly cells: Uint8Array;
  readonly stone: number;
  readonly goal: number;
}

export interface VariantValues extends Omit<Variant, 'maxMoves'> {
  maxMoves?: number | null;
}

export function readVariant({ blocks, edges, maxMoves }: VariantValues): Variant {
  return { blocks, edges, maxMoves: maxMoves === undefined && blocks === 'break' ? 10 : (maxMoves ?? Infinity) };
}

export function checkSideLength({ rows, columns }: Shape, variant: Variant): void {
  if (variant.blocks === 'break' && Math.max(rows, columns) > MAX_SIDE_LENGTH)
    throw new InputError(
      'board',
      `board is ${rows}×${columns}; the limit is ${MAX_SIDE_LENGTH}×${MAX_SIDE_LENGTH} unless blocks is stay`,
    );
}

/** Extracts the START and GOAL positions from `cells`, and overwrites both with ICE. */
export function createCurlingBoard({ rows, columns }: Shape, cells: Uint8Array, variant: Variant): CurlingBoard {
  checkSideLength({ rows, columns }, variant);
  function extractCell(code: number, name: string): number {
    const cell = cells.indexOf(code);
    if (cell < 0) throw new TruncatedBoardError('board', `board has no ${name}`);
    cells[cell] = ICE;
    if (cells.includes(code)) throw new InputError('board', `board has more than one ${name}; expected exactly one`);
    return cell;
  }
  return {
    rows,
    columns,
    cells,
    stone: extractCell(START, 'start (S or 2)'),
    goal: extractCell(GOAL, 'goal (G or 3)'),
    ...variant,
  };
}

const DEFAULT_SYMBOLS = enumerateSymbols('0.', '1#', '2Ss', '3Gg', '_');

/** Beside `.` and no other block, `0` is a block. With no other goal, `F` is the goal. */
function createSymbolTable(rows: Row[], namedEntries: SymbolEntry[]): SymbolTable {
  const entries = [...new Map([...DEFAULT_SYMBOLS, ...namedEntries])];
  const hasCode = (expected: number): boolean =>
    entries.some(([symbol, code]) => code === expected && hasSymbol(rows, symbol));
  const notationEntries: SymbolEntry[] = [];
  if (!hasCode(BLOCK) && hasSymbol(rows, '.')) notationEntries.push(['0', BLOCK]);
  if (!hasCode(GOAL)) notationEntries.push(['F', GOAL]);
  return new SymbolTable(
    [...DEFAULT_SYMBOLS, ...notationEntries, ...namedEntries],
    'expected . # S G or 0 1 2 3, _ for rough floor, or a symbol defined in symbols',
  );
}

export function readCurlingBoard(
  values: VariantValues & { board?: unknown; symbols?: unknown },
  limits: Limits,
): CurlingBoard {
  const namedEntries = readSymbols(values.symbols, DEFAULT_SYMBOLS);
  const rows = readRows(values.board, {
    path: 'board',
    maxCells: limits.gridCells,
    maxContainers: limits.jsonContainers,
    namedSymbols: namedEntries.map(([symbol]) => symbol),
    lineFormats: namedEntries.some(([symbol]) => symbol === ' ') ? [DRAWN_ROWS] : [],
  });
  const shape = { rows: rows.length, columns: rows[0].length };
  const cells = new Uint8Array(shape.rows * shape.columns);
  createSymbolTable(rows, namedEntries).write(rows, 'board', cells);
  return createCurlingBoard(shape, cells, readVariant(values));
}
