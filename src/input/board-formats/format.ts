import { formatInteger, splitWithLimit } from '../../util/text.ts';
import { InputError } from '../input-error.ts';

/** A row's cells: the entries of a list, or the characters of a string. */
export type Row = string | readonly unknown[];

export interface BoardOptions {
  path: string;
  maxCells: number;
  /** Limit on arrays and objects in text. The default is `maxCells + 1`. */
  maxContainers?: number;
  /** Symbols that the caller defined. These are always cells, never syntax. */
  namedSymbols?: readonly string[];
  /** Named symbols of open cells. A board that has one does not need spaces for open cells. */
  terrainSymbols?: readonly string[];
  /** The kind's own text formats, in addition to the common ones. */
  textFormats?: readonly TextFormat[];
  /** The kind's own line formats. Lines that match none are delimited rows. */
  lineFormats?: readonly LineFormat[];
}

/** A syntax of a whole text. `read` returns a list of lines, of rows, or of cells. */
export interface TextFormat {
  name: string;
  matches(text: string, options: BoardOptions): boolean;
  read(text: string, options: BoardOptions): unknown[];
}

/** A layout of cells in lines. */
export interface LineFormat {
  name: string;
  matches(lines: string[], options: BoardOptions): boolean;
  read(lines: string[], options: BoardOptions): Row[];
}

/** An error that an unescaped `#` in a URL can cause, by truncating the board. */
export class TruncatedBoardError extends InputError {}

export function createSizeError({ path, maxCells }: BoardOptions): InputError {
  return new InputError(path, `${path} exceeds the limit of ${formatInteger(maxCells)} cells`);
}

export function isNamedSymbol(symbol: string, { namedSymbols }: BoardOptions): boolean {
  return namedSymbols?.includes(symbol) ?? false;
}

/** Splits `text` into lines, and throws if their count alone shows that the board exceeds `maxCells`. */
export function splitLines(text: string, separator: RegExp, options: BoardOptions): string[] {
  const maxLineCount = 2 * options.maxCells + 1000;
  const lines = splitWithLimit(text, separator, maxLineCount);
  if (lines.length >= maxLineCount) throw createSizeError(options);
  return lines;
}

/** Uses a loop, because a regular expression anchored at the end takes quadratic time on a long run of matches. */
export function trimTrailing(text: string, pattern: RegExp): string {
  let end = text.length;
  while (end > 0 && pattern.test(text[end - 1])) end--;
  return text.slice(0, end);
}

export function splitCharacters(text: string): Row {
  return /[\ud800-\udbff]/.test(text) ? [...text] : text;
}
