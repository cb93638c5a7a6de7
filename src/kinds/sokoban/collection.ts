// Finds the levels of an XSB file. It validates none, so that a malformed level keeps its number and spoils no other.
import { TruncatedBoardError } from '../../input/board.ts';
import { InputError } from '../../input/input-error.ts';
import { parseJsonText } from '../../input/json-text.ts';
import { normalizeCell, readSymbols } from '../../input/symbols.ts';
import type { Limits } from '../../model/limits.ts';
import { formatInteger, formatValue, splitWithLimit } from '../../util/text.ts';

export interface LevelText {
  /** With the caller's symbols replaced. One line may hold several rows. */
  readonly lines: string[];
  /** Of the first line in the file, from 1. */
  readonly lineNumber: number;
}

const XSB_SYMBOLS = '#@+$*. -_';
const VARIATION_SELECTORS = /\uFE0F/g;

/** Maps each of the caller's symbols to an XSB symbol. */
function readReplacements(symbols: unknown): Map<string, string> {
  const entries = readSymbols(
    symbols,
    [...XSB_SYMBOLS].map((symbol, index) => [symbol, index]),
  );
  // A space would be trimmed like indentation, so floor is `-`.
  return new Map(
    entries.map(([symbol, index]) => [symbol.replace(VARIATION_SELECTORS, ''), XSB_SYMBOLS[index].trim() || '-']),
  );
}

function joinCells(cells: unknown[], path: string, replacements: Map<string, string>): string {
  let text = '';
  for (const [index, cell] of cells.entries()) {
    const name = normalizeCell(cell ?? '').replace(VARIATION_SELECTORS, '');
    const symbol = replacements.get(name) ?? (name.trim() || '-');
    if (symbol.length !== 1 || !XSB_SYMBOLS.includes(symbol))
      throw new InputError(
        'board',
        `${path}[${index}]: unknown symbol ${formatValue(cell)}; expected # @ + $ * . or -, or a symbol defined in symbols`,
      );
    text += symbol;
  }
  return text;
}

function readLines(input: unknown, symbols: unknown, limits: Limits): string[] {
  const replacements = readReplacements(symbols);
  const replaceSymbols = (text: string): string =>
    replacements.size === 0
      ? text
      : text.replace(VARIATION_SELECTORS, '').replace(/./gu, (symbol) => replacements.get(symbol) ?? symbol);
  function readRow(row: unknown, index: number): string {
    if (typeof row === 'string') return replaceSymbols(row.replace(/\r?\n$/, ''));
    if (Array.isArray(row)) return joinCells(row, `board[${index}]`, replacements);
    throw new InputError('board', `board[${index}] must be a row, as text or a list, not ${formatValue(row)}`);
  }
  const board = parseJsonText(input, 'board', limits.jsonContainers);
  if (typeof board !== 'string' && !Array.isArray(board))
    throw new InputError('board', `board must be XSB text or a list of rows, not ${formatValue(board)}`);
  const text = typeof board === 'string' ? replaceSymbols(board) : board.map(readRow).join('\n');
  const separator = text.includes('\r') ? /\r{0,2}\n|\r/ : '\n';
  const lines = splitWithLimit(text.replace(/^\uFEFF/, ''), separator, limits.gridCells + 1);
  if (lines.length > limits.gridCells)
    throw new InputError('board', `board exceeds the limit of ${formatInteger(limits.gridCells)} lines`);
  return lines;
}

/** Returns a function that counts the characters of a text that match `pattern`, with a lookup table for ASCII. */
function createCharacterCounter(pattern: RegExp): (text: string) => number {
  const isMatch = Uint8Array.from({ length: 128 }, (_, code) => +pattern.test(String.fromCharCode(code)));
  return (text) => {
    let count = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      count += code < 128 ? isMatch[code] : +pattern.test(text[index]);
    }
    return count;
  };
}

const countCellSymbols = createCharacterCounter(/[#@+$*.]/);
const countOtherSymbols = createCharacterCounter(/[^-#@+$*._\s|/,]/);
const countBoxes = createCharacterCounter(/[$*bB]/);
const countGoals = createCharacterCounter(/[.*+PB]/);

function removeComment(line: string): string {
  const index = line.indexOf(';');
  return index < 0 ? line : line.slice(0, index);
}

/** A line that is mostly XSB is a row too, so that a typing error is reported and does not end the level. */
function isRow(line: string): boolean {
  const cellCount = countCellSymbols(line);
  if (cellCount === 0) return false;
  const otherCount = countOtherSymbols(line);
  if (otherCount > 0 && /[^-#@+$*._\s\d()|/,pPbB]/.test(line)) {
    if (cellCount <= otherCount) return false;
    if (/^\s*[a-z][\w ]*:/i.test(line) || (/[a-z]{3}/i.test(line) && !/[@$]/.test(line))) return false;
  }
  return /[#@$]/.test(line) && !/^\s*(?:\/\/|::|['%]|#\s*\d+\s*$)/.test(line);
}

const hasPlayer = (text: string): boolean => /[@+pP]/.test(text);
const isWholeLevel = (line: string): boolean => /[|/].*[|/]/.test(line) && hasPlayer(line);

/** Consecutive rows, from the line at index `start` to the one before `end`. */
interface Block {
  start: number;
  end: number;
  hasPlayer: boolean;
  boxCount: number;
  goalCount: number;
}

function* iterateBlocks(lines: string[]): Iterable<Block> {
  const lastCommentEnd = lines.findLastIndex((line) => /^\s*comment[-_ ]?end\b/i.test(line));
  for (let start = 0; start < lines.length; ) {
    if (start < lastCommentEnd && /^\s*comment:\s*$/i.test(lines[start]))
      while (!/^\s*comment[-_ ]?end\b/i.test(lines[start])) start++;
    if (!isRow(lines[start])) {
      start++;
      continue;
    }
    let end = start + 1;
    while (end < lines.length && isRow(lines[end]) && !(isWholeLevel(lines[end - 1]) && isWholeLevel(lines[end])))
      end++;
    const text = end - start === 1 ? lines[start] : lines.slice(start, end).join('');
    yield { start, end, hasPlayer: hasPlayer(text), boxCount: countBoxes(text), goalCount: countGoals(text) };
    start = end;
  }
}

const isBalanced = ({ boxCount, goalCount }: Block): boolean => boxCount > 0 && boxCount === goalCount;
const isInnerRow = (line: string): boolean => !/[|/]/.test(line) && /[@+$.]|#[-_ ]+#/.test(line);

/** Whether two blocks are parts of one level, which a blank line or an unreadable row interrupts. */
function isInterruptedLevel(lines: string[], upper: Block, lower: Block): boolean {
  if (upper.hasPlayer && lower.hasPlayer) return false;
  const gap = lines.slice(upper.end, lower.start);
  if (gap.length > 0 && gap.every((line) => /^\s*#.*#\s*$/.test(line)) && !(isBalanced(upper) && isBalanced(lower)))
    return true;
  if (gap.length > 1 && gap.some((line) => line.trim() !== '')) return false;
  const innerRowCount = +isInnerRow(lines[upper.end - 1]) + +isInnerRow(lines[lower.start]);
  return innerRowCount > (isBalanced(upper) && isBalanced(lower) ? 1 : 0);
}

/** Returns at least one level. */
export function splitLevels(board: unknown, symbols: unknown, limits: Limits): LevelText[] {
  const lines = readLines(board, symbols, limits).map(removeComment);
  const blocks: Block[] = [];
  for (const block of iterateBlocks(lines)) {
    const previous = blocks.at(-1);
    if (previous && isInterruptedLevel(lines, previous, block)) {
      previous.end = block.end;
      previous.hasPlayer ||= block.hasPlayer;
      previous.boxCount += block.boxCount;
      previous.goalCount += block.goalCount;
    } else if (blocks.push(block) > limits.listEntries)
      throw new InputError('board', `board exceeds the limit of ${formatInteger(limits.listEntries)} levels`);
  }
  // One line of `#` alone is a horizontal rule.
  const levels = blocks.filter(({ start, end }) => end - start > 1 || !/^\s*#+\s*$/.test(lines[start]));
  if (levels.length === 0)
    throw new TruncatedBoardError(
      'board',
      'board has no level; expected rows of XSB text, such as "#####|#@$.#|#####"',
    );
  return levels.map(({ start, end }) => ({ lines: lines.slice(start, end), lineNumber: start + 1 }));
}
