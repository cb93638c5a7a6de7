import { formatInteger, formatList, formatValue } from '../util/text.ts';
import type { Row } from './board.ts';
import { InputError } from './input-error.ts';
import { readRecord, toNumber } from './values.ts';

const UNKNOWN = 128;
const MAX_SYMBOL_COUNT = 100;
const MAX_SYMBOL_LENGTH = 40;

export type SymbolEntry = [symbol: string, code: number];

// Fast paths for the two common row types. Each ORs the codes together and returns whether every symbol was known.
function writeText(row: string, ascii: Uint8Array, cells: Uint8Array, rowOffset: number): boolean {
  let combinedBits = 0;
  for (let c = 0, end = row.length; c < end; c++) {
    const character = row.charCodeAt(c);
    const code = ascii[character & 127];
    cells[(rowOffset + c) | 0] = code;
    combinedBits |= character | code;
  }
  return combinedBits < UNKNOWN;
}

function writeDigits(row: readonly unknown[], ascii: Uint8Array, cells: Uint8Array, rowOffset: number): boolean {
  let combinedBits = 0;
  for (let c = 0, end = row.length; c < end; c++) {
    const digit = row[c];
    if (typeof digit !== 'number' || (digit & 7) !== digit) return false;
    const code = ascii[48 | digit];
    cells[(rowOffset + c) | 0] = code;
    combinedBits |= code;
  }
  return combinedBits < UNKNOWN;
}

/** Spreadsheets export 1 as 1.0 or 1E+00. A cell such as 001 is unchanged, because it is more likely a row. */
export function normalizeCell(cell: unknown): string {
  if (typeof cell !== 'string') return formatValue(cell);
  if (cell.length === 1) return cell;
  const text = cell.trim();
  return /^\d+(?:\.|e.)/i.test(text) ? `${toNumber(text)}` : text;
}

/** Maps board symbols to cell codes below 128. */
export class SymbolTable {
  /** Lookup table for single ASCII characters, which nearly all cells are. */
  private readonly ascii = new Uint8Array(128).fill(UNKNOWN);
  private readonly codes = new Map<string, number>();
  private readonly errorHint: string;
  /** The code of unlisted symbols, or UNKNOWN if they are errors. */
  private readonly defaultCode: number;

  constructor(entries: Iterable<[symbol: string, code: number]>, errorHint: string, defaultCode = UNKNOWN) {
    this.errorHint = errorHint;
    this.defaultCode = defaultCode;
    this.ascii.fill(defaultCode);
    for (const [symbol, code] of entries) {
      this.codes.set(symbol, code);
      if (symbol.length === 1 && symbol.charCodeAt(0) < 128) this.ascii[symbol.charCodeAt(0)] = code;
    }
  }

  /** Writes the rows' codes into `cells`, starting at `offset`. Throws at an unknown symbol. */
  write(rows: Row[], path: string, cells: Uint8Array, offset = 0): void {
    const unknownCell = this.writeUntilUnknown(rows, cells, offset);
    if (!unknownCell) return;
    const [r, c] = unknownCell;
    const context = typeof rows[r] === 'string' ? ` in ${formatValue(rows[r])}` : '';
    throw new InputError(
      path,
      `${path}[${r}][${c}]: unknown symbol ${formatValue(rows[r][c])}${context}; ${this.errorHint}`,
    );
  }

  /** Like `write`, but returns the coordinates of the first unknown symbol. */
  writeUntilUnknown(rows: Row[], cells: Uint8Array, offset = 0): [row: number, column: number] | undefined {
    for (let r = 0; r < rows.length; r++) {
      const row = rows[r];
      const rowOffset = offset + r * row.length;
      if (
        typeof row === 'string'
          ? writeText(row, this.ascii, cells, rowOffset)
          : writeDigits(row, this.ascii, cells, rowOffset)
      )
        continue;
      for (let c = 0; c < row.length; c++) {
        cells[rowOffset + c] = this.getCode(row[c]);
        if (cells[rowOffset + c] === UNKNOWN) return [r, c];
      }
    }
    return undefined;
  }

  private getCode(cell: unknown): number {
    if (typeof cell === 'string')
      return this.codes.get(cell) ?? this.codes.get(normalizeCell(cell)) ?? this.defaultCode;
    if (cell === null) return this.defaultCode;
    return typeof cell === 'number' ? (this.codes.get(`${cell}`) ?? this.defaultCode) : UNKNOWN;
  }
}

/** Creates SymbolTable entries: every character of `groups[i]` has code i. */
export function enumerateSymbols(...groups: string[]): [string, number][] {
  return groups.flatMap((group, code) => [...group].map((symbol): [string, number] => [symbol, code]));
}

/** Counts the cells of each of `symbols`. */
export function countSymbols(rows: Row[], symbols: string[]): Map<string, number> {
  const counts = new Map(symbols.map((symbol) => [symbol, 0]));
  for (const row of rows)
    for (let column = 0; column < row.length; column++) {
      const symbol = normalizeCell(row[column]);
      const count = counts.get(symbol);
      if (count !== undefined) counts.set(symbol, count + 1);
    }
  return counts;
}

export function hasSymbol(rows: Row[], symbol: string): boolean {
  const number = toNumber(symbol);
  return rows.some((row) =>
    typeof row === 'string'
      ? symbol.length === 1 && row.includes(symbol)
      : row.some((cell) => (typeof cell === 'number' ? cell === number : normalizeCell(cell) === symbol)),
  );
}

/** Reads the `symbols` field as pairs of the caller's symbol and its unvalidated replacement. */
export function readSymbolMap(input: unknown, maxCount = MAX_SYMBOL_COUNT): [string, unknown][] {
  if (input === undefined) return [];
  const record = readRecord(input, 'symbols', 'an object such as {"@": "S"}');
  const symbols = Object.keys(record);
  if (symbols.length > maxCount)
    throw new InputError(
      'symbols',
      `symbols has ${formatInteger(symbols.length)} entries; the limit is ${formatInteger(maxCount)}`,
    );
  return symbols.map((symbol) => {
    if (symbol.length > 0 && symbol.length <= MAX_SYMBOL_LENGTH) return [symbol, record[symbol]];
    throw new InputError(
      'symbols',
      `symbols has the key ${formatValue(symbol)}; expected 1 to ${MAX_SYMBOL_LENGTH} characters`,
    );
  });
}

/** Reads the `symbols` field, and resolves each replacement in `kindSymbols`. Replacements are not chained. */
export function readSymbols(input: unknown, kindSymbols: SymbolEntry[]): SymbolEntry[] {
  if (input === undefined) return [];
  const codes = new Map(kindSymbols);
  return readSymbolMap(input).map(([symbol, replacement]) => {
    const code = codes.get(normalizeCell(replacement));
    if (code !== undefined) return [symbol, code];
    throw new InputError(
      'symbols',
      `symbols maps ${formatValue(symbol)} to ${formatValue(replacement)}; expected ${formatList([...codes.keys()].map(formatValue))}`,
    );
  });
}
