// Boards in which each character is a cell, spaces included.

import { InputError } from '../input-error.ts';
import {
  type BoardOptions,
  createSizeError,
  isNamedSymbol,
  type LineFormat,
  type Row,
  splitCharacters,
  trimTrailing,
} from './format.ts';

const ADJACENT_SYMBOLS = /[^\s,;"]{2}/u;
const DECIMAL_CELL = /(?<!\S)\d+\.\d*(?:e[-+]?\d+)?(?!\S)/gi;

function trimSeparators(line: string, options: BoardOptions): string {
  return isNamedSymbol(line.slice(-1), options) ? line : trimTrailing(line, /[,;\t\r]/);
}

function countCharacters(text: string): number {
  let count = text.length;
  for (const _ of text.matchAll(/[\ud800-\udbff]/g)) count--;
  return count;
}

function hasSpaceCells(inputLines: string[], options: BoardOptions): boolean {
  if (!inputLines.some((line) => line.includes(' '))) return false;
  const { namedSymbols = [] } = options;
  // With a multi-character symbol such as 10, spaces separate cells.
  if (namedSymbols.some((symbol) => countCharacters(symbol) > 1)) return false;
  const lines = inputLines.map((line) => trimSeparators(line, options)).filter(Boolean);
  const contents = lines.map((line) => line.trim()).filter(Boolean);
  const separators = [...',;\t'].filter((separator) => !isNamedSymbol(separator, options));
  if (contents.some((line) => separators.some((separator) => line.includes(separator)))) return false;
  const hasOpenSymbol = contents.some((line) => /[.0]/.test(line));
  const hasInnerSpace = contents.some((line) => line.includes(' '));
  if (isNamedSymbol(' ', options) && lines.every((line) => line.length === lines[0].length)) return true;
  if (contents.some((line) => ADJACENT_SYMBOLS.test(line.includes(' ') ? line.replace(DECIMAL_CELL, '0') : line))) {
    if (hasInnerSpace || !hasOpenSymbol) return true;
    // With an explicit open-cell symbol, outer spaces are cells only if they complete a rectangle.
    if (contents.every((line) => line.length === contents[0].length)) return false;
    const minLength = lines.reduce((min, line) => (line.trim() ? Math.min(min, line.length) : min), Infinity);
    return lines.every((line) => line.trimEnd().length <= minLength);
  }
  return (
    !hasOpenSymbol &&
    lines.every((line) => countCharacters(line) === countCharacters(lines[0])) &&
    (contents.length < lines.length || contents.some((line) => line.includes('  '))) &&
    !options.terrainSymbols?.some((symbol) => contents.some((line) => line.includes(symbol)))
  );
}

/** Pads rows whose trailing spaces were trimmed, and removes trailing spaces beyond the board's width. */
function readDrawnRows(inputLines: string[], options: BoardOptions): Row[] {
  const lines = inputLines.map((line) => trimSeparators(line, options));
  let [minLength, maxContentLength] = [Infinity, 0];
  for (const line of lines) {
    if (!line.trim()) continue;
    minLength = Math.min(minLength, countCharacters(line));
    maxContentLength = Math.max(maxContentLength, countCharacters(line.trimEnd()));
  }
  if (maxContentLength === 0) minLength = lines.find(Boolean)?.length ?? 0;
  const width = Math.max(minLength, maxContentLength);
  const isRow = (line: string): boolean => line.trim() !== '' || line.length === width;
  const rows: Row[] = [];
  for (const line of lines.slice(lines.findIndex(isRow), lines.findLastIndex(isRow) + 1)) {
    if (line === '') {
      if (minLength === width) continue;
      throw new InputError(
        options.path,
        `row ${rows.length} of ${options.path} is an empty line among rows of unequal length; remove it, or fill it with spaces if it is a row`,
      );
    }
    if (width * (rows.length + 1) > options.maxCells) throw createSizeError(options);
    const content = line.trimEnd();
    rows.push(splitCharacters(content + ' '.repeat(width - countCharacters(content))));
  }
  return rows;
}

function hasSingleSymbol(lines: string[]): boolean {
  const symbol = lines.find((line) => line.trim())?.match(/\S/u)?.[0] ?? ' ';
  return lines.every((line) => !line.replaceAll(symbol, '').trim());
}

export const DRAWN_ROWS: LineFormat = { name: 'a drawing with spaces', matches: hasSpaceCells, read: readDrawnRows };

/** Regions accept any symbols, so spaces are cells only beside one other symbol, or if the caller names the space. */
export const DRAWN_REGIONS: LineFormat = {
  ...DRAWN_ROWS,
  matches: (lines, options) => hasSpaceCells(lines, options) && (isNamedSymbol(' ', options) || hasSingleSymbol(lines)),
};
