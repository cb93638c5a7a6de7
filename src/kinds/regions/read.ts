import type { Shape } from '../../grid/geometry.ts';
import { type Row, readRows } from '../../input/board.ts';
import { DRAWN_REGIONS } from '../../input/board-formats/drawn-rows.ts';
import { InputError } from '../../input/input-error.ts';
import { normalizeCell, readSymbols, type SymbolEntry, SymbolTable } from '../../input/symbols.ts';
import { toNumber } from '../../input/values.ts';
import type { Limits } from '../../model/limits.ts';
import { formatValue } from '../../util/text.ts';
import { FILLED, UNFILLED } from './flood-fill.ts';

interface RegionValues {
  board?: unknown;
  filled?: string;
  symbols?: unknown;
}

/** Returns the first symbol in `rows` that satisfies `predicate`. */
function findSymbol(rows: Row[], predicate: (symbol: string) => boolean): string | undefined {
  for (const row of rows)
    for (let column = 0, previous: unknown = null; column < row.length; previous = row[column++]) {
      if (row[column] === previous || row[column] === null) continue;
      const symbol = normalizeCell(row[column]);
      if (predicate(symbol)) return symbol;
    }
  return undefined;
}

/** Throws if a board with no `1` or `#` has symbols that may be meant as filled. */
function checkBackground(rows: Row[], namedSymbols: string[]): void {
  const isUnnamed = (symbol: string): boolean => symbol !== '' && !namedSymbols.includes(symbol);
  const first = findSymbol(rows, (symbol) => symbol !== ' ' && isUnnamed(symbol));
  if (first === undefined) return;
  const isBackground = first === '0' || first === '.';
  const second = findSymbol(
    rows,
    (symbol) => symbol !== first && isUnnamed(symbol) && !(isBackground && symbol === ' '),
  );
  if (second === undefined && !/[1#]/.test(first)) return;
  const examples = second === undefined ? formatValue(first) : `${formatValue(first)} and ${formatValue(second)}`;
  throw new InputError('filled', `board has ${examples}, but no 1 or #; set filled to the symbol that counts`);
}

/** Throws at a word that contains `substring`: it may be a title, or several cells with spaces read as separators. */
function checkWordCells(rows: Row[], substring: string, namedSymbols: string[]): void {
  const word = findSymbol(
    rows.filter((row) => typeof row !== 'string' && row.some((cell) => typeof cell === 'string' && cell.length > 1)),
    (symbol) =>
      symbol.length > 1 &&
      symbol.includes(substring) &&
      !/^.$/u.test(symbol) &&
      typeof toNumber(symbol) === 'string' &&
      !namedSymbols.includes(symbol),
  );
  if (word !== undefined)
    throw new InputError(
      'board',
      `board has the cell ${formatValue(word)}, which may be a title or several cells; remove it, separate the cells, or define it in symbols`,
    );
}

/** `S`, `G` and `x` are read in either letter case, as in every kind. */
function listFilledSymbols(filled: string | undefined): string[] {
  if (filled === undefined) return ['1', '#'];
  return /^[sgx]$/i.test(filled) ? [filled.toLowerCase(), filled.toUpperCase()] : [filled, normalizeCell(filled)];
}

export function readRegionBoard(
  { board, filled, symbols }: RegionValues,
  limits: Limits,
): Shape & { cells: Uint8Array } {
  const filledSymbols = listFilledSymbols(filled);
  const filledEntries = filledSymbols.map((symbol): SymbolEntry => [symbol, FILLED]);
  const namedEntries = readSymbols(symbols, [['0', UNFILLED], ['.', UNFILLED], ...filledEntries]);
  const namedSymbols = [...namedEntries.map(([symbol]) => symbol), ...(filled === undefined ? [] : [filled])];
  const rows = readRows(board, {
    path: 'board',
    maxCells: limits.gridCells,
    maxContainers: limits.jsonContainers,
    namedSymbols,
    lineFormats: [DRAWN_REGIONS],
  });
  const cells = new Uint8Array(rows.length * rows[0].length);
  const writeCells = (entries: SymbolEntry[]): void =>
    new SymbolTable([...entries, ...namedEntries], 'expected a number, a string or null', UNFILLED).write(
      rows,
      'board',
      cells,
    );
  writeCells(filledEntries);
  if (!cells.includes(FILLED)) {
    if (filled !== undefined) {
      const otherCase = findSymbol(rows, (symbol) => symbol.toLowerCase() === filled.toLowerCase());
      if (otherCase !== undefined) writeCells([[otherCase, FILLED]]);
      else if (filled.length === 1) checkWordCells(rows, filled, namedSymbols);
    } else if (!namedEntries.some(([, code]) => code === FILLED)) checkBackground(rows, namedSymbols);
  } else if (filledSymbols.includes('#')) checkWordCells(rows, '', namedSymbols);
  return { rows: rows.length, columns: rows[0].length, cells };
}
