import { getRowAndColumn } from '../../grid/geometry.ts';
import { TruncatedBoardError } from '../../input/board.ts';
import { InputError } from '../../input/input-error.ts';
import { type SymbolEntry, SymbolTable } from '../../input/symbols.ts';
import type { Limits } from '../../model/limits.ts';
import { formatInteger, formatValue } from '../../util/text.ts';
import { type LevelText, splitLevels } from './collection.ts';
import { BOX, GOAL, type Level, METRICS, type Metric, PLAYER, WALL } from './level.ts';
import { expandRunLengths } from './run-lengths.ts';

export const MAX_SIDE_LENGTH = 64;
/** Of a level's text, with room for margins and separators. */
const MAX_TEXT_LENGTH = 4 * MAX_SIDE_LENGTH ** 2;

const XSB_ENTRIES: SymbolEntry[] = [
  ['#', WALL],
  ['@', PLAYER],
  ['+', PLAYER | GOAL],
  ['$', BOX],
  ['*', BOX | GOAL],
  ['.', GOAL],
  [' ', 0],
];
const SYMBOL_TABLE = new SymbolTable(XSB_ENTRIES, '');
/** The alternative letters of the .sok format. */
const SOK_LETTERS: Record<string, string> = { p: '@', P: '+', b: '$', B: '*' };

export interface LevelValues {
  board?: unknown;
  symbols?: unknown;
  level?: number;
  metric?: Metric;
}

function createSizeError(subject: string): InputError {
  return new InputError('board', `${subject} exceeds the limit of ${MAX_SIDE_LENGTH}×${MAX_SIDE_LENGTH} cells`);
}

/** Removes the white space that starts every row. */
function removeIndentation(rows: string[]): string[] {
  let length = rows[0].search(/\S|$/);
  for (const row of rows)
    for (let index = 0; index < length; index++) if (row[index] !== rows[0][index]) length = index;
  return rows.map((row) => row.slice(length));
}

/** Returns the rows with one symbol for each cell, a space for floor, and no empty margin. */
function decodeRows({ lines, lineNumber }: LevelText, subject: string): string[] {
  const blankIndex = lines.findIndex((line) => line.trim() === '');
  if (blankIndex >= 0)
    throw new InputError('board', `${subject} is interrupted by line ${lineNumber + blankIndex}, which has no cells`);
  let text: string | undefined = lines.map((line) => line.trimEnd().replace(/[|/]$/, '')).join('\n');
  if (/[\d()]/.test(text)) text = expandRunLengths(text, MAX_TEXT_LENGTH, subject);
  if (text === undefined || text.length > MAX_TEXT_LENGTH) throw createSizeError(subject);
  // Other notations use P and B for a plain player and box, so only a lowercase letter shows that this is .sok.
  if (/[pb]/.test(text) && !/[@+$*]/.test(text)) text = text.replace(/[pPbB]/g, (letter) => SOK_LETTERS[letter]);
  let rows = text.replace(/[-_\u00A0]/g, ' ').split(/[\n|/]/);
  rows = rows.slice(rows.findIndex(isFilled), rows.findLastIndex(isFilled) + 1);
  if (rows.length > MAX_SIDE_LENGTH) throw createSizeError(subject);
  // A spreadsheet separates the cells with tabs or commas.
  if (rows.every((row) => /^[^\t,]?(?:[\t,][^\t,]?)+$/.test(row)))
    rows = rows.map((row) => row.split(/[\t,]/).reduce((cells, cell) => cells + (cell || ' '), ''));
  return removeIndentation(rows).map((row) => row.trimEnd());
}

const isFilled = (row: string): boolean => row.trim() !== '';

const formatCell = (cell: number, columns: number): string => `[${getRowAndColumn(cell, columns).join(', ')}]`;

/** Counts the cells that the player could reach if there were no boxes. Throws if one is on the edge. */
function countFloorCells({ rows, columns, cells }: Level, player: number, subject: string): number {
  const isVisited = new Uint8Array(cells.length);
  const offsets = [-columns, columns, -1, 1];
  const queue = [player];
  isVisited[player] = 1;
  for (const cell of queue) {
    if (cell < columns || cell >= (rows - 1) * columns || (cell + 1) % columns < 2)
      throw new InputError(
        'board',
        `${subject} is open to the outside at ${formatCell(cell, columns)}; walls must enclose the player`,
      );
    for (const offset of offsets)
      if (cells[cell + offset] !== WALL && !isVisited[cell + offset]) {
        isVisited[cell + offset] = 1;
        queue.push(cell + offset);
      }
  }
  return queue.length;
}

function validateLevel(level: Level, subject: string, limits: Limits): void {
  const { cells, columns } = level;
  const players: number[] = [];
  let [boxCount, goalCount] = [0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & PLAYER) players.push(cell);
    if (cells[cell] & BOX) boxCount++;
    if (cells[cell] & GOAL) goalCount++;
  }
  if (players.length === 0) throw new TruncatedBoardError('board', `${subject} has no player (@ or +)`);
  if (players.length > 1)
    throw new InputError(
      'board',
      `${subject} has more than one player, at ${formatCell(players[0], columns)} and ${formatCell(players[1], columns)}; expected exactly one`,
    );
  if (boxCount === 0) throw new InputError('board', `${subject} has no boxes ($ or *)`);
  if (boxCount !== goalCount)
    throw new InputError(
      'board',
      `${subject} has boxes and goals that differ in number: ${boxCount} ($ or *) and ${goalCount} (. * or +)`,
    );
  const floorCount = countFloorCells(level, players[0], subject);
  // Boxes and goals that the player cannot reach have entries in the distance tables too.
  const squareCount = Math.max(floorCount, boxCount);
  if (boxCount * squareCount > 2 * limits.gridCells)
    throw new InputError(
      'board',
      `${subject} has ${formatInteger(boxCount)} boxes × ${formatInteger(squareCount)} floor squares; the ${limits.name} plan's limit on that product is ${formatInteger(2 * limits.gridCells)}`,
    );
}

/** Parses the one of `levels` that `values.level` selects. */
export function selectLevel(levels: LevelText[], values: LevelValues, limits: Limits): Level {
  const { level: levelNumber = 1, metric = METRICS[0] } = values;
  if (values.level === undefined && levels.length > 1)
    throw new InputError('level', `board has ${formatInteger(levels.length)} levels; set level to select one, from 1`);
  const text = levels[levelNumber - 1];
  if (!text)
    throw new InputError(
      'level',
      `level must be from 1 to ${formatInteger(levels.length)} for this board, not ${levelNumber}`,
    );
  const subject = levels.length > 1 ? `level ${levelNumber} of board (line ${text.lineNumber})` : 'board';
  const rows = decodeRows(text, subject);
  const columns = rows.reduce((length, row) => Math.max(length, row.length), 0);
  if (columns > MAX_SIDE_LENGTH) throw createSizeError(subject);
  const cells = new Uint8Array(rows.length * columns);
  const unknownCell = SYMBOL_TABLE.writeUntilUnknown(
    rows.map((row) => row.padEnd(columns)),
    cells,
  );
  if (unknownCell) {
    const row = rows[unknownCell[0]];
    const [symbol] = row.slice(unknownCell[1]);
    const advice =
      symbol === '\t'
        ? 'the width of a tab is ambiguous, so use spaces'
        : 'expected # @ + $ * . or a space, or a symbol defined in symbols';
    throw new InputError(
      'board',
      `${subject} has the unknown symbol ${formatValue(symbol)} at [${unknownCell.join(', ')}], in ${formatValue(row)}; ${advice}`,
    );
  }
  const level = { rows: rows.length, columns, cells, metric };
  validateLevel(level, subject, limits);
  return level;
}

export function readLevel(values: LevelValues, limits: Limits): Level {
  return selectLevel(splitLevels(values.board, values.symbols, limits), values, limits);
}
