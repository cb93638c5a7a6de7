import { formatList, formatValue } from '../util/text.ts';
import { readDelimitedRows } from './board-formats/delimited-rows.ts';
import {
  type BoardOptions,
  createSizeError,
  isNamedSymbol,
  type Row,
  splitLines,
  TruncatedBoardError,
} from './board-formats/format.ts';
import { PRINTED_ARRAY } from './board-formats/printed-array.ts';
import { SEMICOLON_ROWS } from './board-formats/semicolon-rows.ts';
import { InputError } from './input-error.ts';
import { parseJsonText } from './json-text.ts';

export { type BoardOptions, type Row, TruncatedBoardError };

const TEXT_FORMATS = [PRINTED_ARRAY, SEMICOLON_ROWS];

/** Returns the format that matches `input`, if any. Throws if several do. */
function findFormat<Input, Format extends { name: string; matches(input: Input, options: BoardOptions): boolean }>(
  formats: readonly Format[],
  input: Input,
  options: BoardOptions,
): Format | undefined {
  const matches = formats.filter((format) => format.matches(input, options));
  if (matches.length < 2) return matches[0];
  const names = formatList(matches.map(({ name }) => name));
  throw new InputError(options.path, `${options.path} may be ${names}; send it as a list of rows`);
}

function readText(input: string, options: BoardOptions): unknown[] {
  const text = input.replace(/^\uFEFF/, '');
  const format = findFormat([...TEXT_FORMATS, ...(options.textFormats ?? [])], text, options);
  if (format) return format.read(text, options);
  if (/^\s*\{/.test(text) && !isNamedSymbol('{', options))
    throw new InputError(options.path, `${options.path} starts with "{", but is not valid JSON`);
  return splitLines(text, isNamedSymbol('/', options) ? /\r\n|[\n\r]/ : /\r\n|[/\n\r]/, options);
}

/** Returns the lines or rows of a list. A list of cells is one row. */
function groupRows(items: unknown[], options: BoardOptions): Row[] {
  const { path, maxCells } = options;
  if (items.length >= 2 * maxCells + 1000) throw createSizeError(options);
  const cellIndex = items.findIndex((item) => typeof item !== 'string' && !Array.isArray(item));
  if (cellIndex < 0) return items as Row[];
  const rowIndex = items.findIndex(
    (item) => Array.isArray(item) || (typeof item === 'string' && /[\s,;]/.test(item.trim())),
  );
  if (rowIndex < 0) return [items];
  throw new InputError(
    path,
    `${path}[${rowIndex}] is a row, but ${path}[${cellIndex}] is ${formatValue(items[cellIndex])}; expected only rows or only cells`,
  );
}

/** Parses a board in any supported format into rows of equal length, without interpreting the cells. */
export function readRows(input: unknown, options: BoardOptions): Row[] {
  const { path, maxCells, maxContainers = maxCells + 1, lineFormats = [] } = options;
  const board = parseJsonText(input, path, maxContainers);
  if (typeof board !== 'string' && !Array.isArray(board))
    throw new InputError(
      path,
      `${path} must be a list of rows, or text with rows separated by "/", not ${formatValue(board)}`,
    );
  const lines = groupRows(typeof board === 'string' ? readText(board, options) : board, options);
  const format = lines.every((line) => typeof line === 'string') && findFormat(lineFormats, lines, options);
  const rows = format ? format.read(lines as string[], options) : readDelimitedRows(lines, options);
  if (!rows[0]?.length) throw new TruncatedBoardError(path, `${path} has no cells; expected at least 1`);
  return rows;
}
