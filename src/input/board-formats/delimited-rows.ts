import { formatCount, formatInteger, formatValue, splitWithLimit } from '../../util/text.ts';
import { InputError } from '../input-error.ts';
import {
  type BoardOptions,
  createSizeError,
  isNamedSymbol,
  type Row,
  splitCharacters,
  TruncatedBoardError,
  trimTrailing,
} from './format.ts';

const SEPARATOR = /[\s,;]/;
const CELL = /[^\s,;]/;
const EMPTY_CELL = /[,;\t] *[,;\t]/;
const NEEDS_PARSING = /[\s,;"\ud800-\udbff]/;

function createEmptyCellError(rowIndex: number, line: string, { path }: BoardOptions): InputError {
  return new InputError(
    path,
    `row ${rowIndex} of ${path} has an empty cell in ${formatValue(line)}; expected a symbol in every cell, such as 0`,
  );
}

/** Splits a line at commas, semicolons or white space. Without these, each character is a cell. */
export function splitRow(line: string, rowIndex: number, options: BoardOptions): Row {
  if (!NEEDS_PARSING.test(line)) return line;
  const { path, maxCells, namedSymbols } = options;
  if (namedSymbols?.some((symbol) => /^[\s,;"]$/.test(symbol) && symbol !== ' ' && line.includes(symbol))) {
    if (line.length > 2 * maxCells) throw createSizeError(options);
    return splitCharacters(line);
  }
  const unquotedLine = line.replaceAll('"', '');
  const trimmedLine = unquotedLine.trim();
  // Outer tabs are indentation, unless the row is tab-separated or may be a single cell.
  const hasTabCells = trimmedLine.length === 1 || (trimmedLine.includes('\t') && !/[,;]/.test(trimmedLine));
  const delimitedLine = (hasTabCells ? unquotedLine : trimmedLine).replace(/([,;])\t/g, '$1');
  if (/^ *[,;\t]/.test(delimitedLine) || EMPTY_CELL.test(delimitedLine))
    throw createEmptyCellError(rowIndex, line, options);
  const text = trimTrailing(trimmedLine, SEPARATOR);
  if (text.includes(',') && text.includes(';'))
    throw new InputError(path, `row ${rowIndex} of ${path} has both "," and ";" between cells; expected one separator`);
  if (SEPARATOR.test(text)) return splitWithLimit(text, /[\s,;]+/, maxCells + 1);
  if (text.length > 2 * maxCells) throw createSizeError(options);
  return isNamedSymbol(text, options) ? [text] : splitCharacters(text);
}

function createRaggedRowError(rows: Row[], rowIndex: number, path: string): InputError {
  const [firstRow] = rows;
  const excerpt = typeof firstRow === 'string' ? firstRow : firstRow.slice(0, 40).map(formatCell).join(' ');
  return new TruncatedBoardError(
    path,
    `row ${rowIndex} of ${path} has ${formatCount(rows[rowIndex].length, 'cell')}, but row 0 has ${formatInteger(firstRow.length)}: ${formatValue(excerpt)}`,
  );
}

const formatCell = (cell: unknown): string => (typeof cell === 'string' ? cell.slice(0, 40) : formatValue(cell));

/** Reads rows of equal length. Skips blank lines, and lines of separators after the last row. */
export function readDelimitedRows(lines: readonly Row[], options: BoardOptions): Row[] {
  const hasCells = (line: Row): boolean =>
    typeof line !== 'string' || CELL.test(line) || isNamedSymbol(line[0], options);
  const lineCount = lines.findLastIndex(hasCells) + 1;
  const lastLine = lines[lineCount - 1];
  const isTabSeparated = typeof lastLine === 'string' && lastLine.trim().includes('\t');
  const rows: Row[] = [];
  let firstLine: Row = '';
  for (let lineIndex = 0; lineIndex < lineCount; lineIndex++) {
    const line = lines[lineIndex];
    const rowIndex = rows.length;
    if (typeof line === 'string' && !hasCells(line)) {
      // A line of tabs is a row of empty cells only in tab-separated text.
      if (!(isTabSeparated ? /[,;\t]/ : /[,;]/).test(line)) continue;
      throw createEmptyCellError(rowIndex, line, options);
    }
    if (rowIndex === 0) firstLine = line;
    const row = typeof line === 'string' ? splitRow(line, rowIndex, options) : line;
    rows.push(row);
    if (row.length * rows.length > options.maxCells) throw createSizeError(options);
    if (row.length === rows[0].length) continue;
    const [shortIndex, shortLine] = row.length < rows[0].length ? [rowIndex, line] : [0, firstLine];
    if (typeof shortLine === 'string' && /[,;\t]$/.test(trimTrailing(shortLine, / /)))
      throw createEmptyCellError(shortIndex, shortLine, options);
    throw createRaggedRowError(rows, rowIndex, options.path);
  }
  return rows;
}
