import { InputError } from '../../input/input-error.ts';
import { readBlocksBoard } from '../../kinds/blocks/read.ts';
import { readCurlingBoard } from '../../kinds/curling/read.ts';
import { readMaze } from '../../kinds/maze/read.ts';
import { readLevel } from '../../kinds/sokoban/read.ts';
import { readTileBoard } from '../../kinds/tiles/read.ts';
import { PLAN_LIMITS } from '../../model/limits.ts';
import { createElement } from '../dom.ts';
import type { RequestFields, State } from './state.ts';

const CONTEXT_ROW_COUNT = 4;

const BOARD_READERS: Record<string, (fields: never, limits: typeof PLAN_LIMITS.paid) => unknown> = {
  tiles: (fields: RequestFields) => readTileBoard(fields),
  maze: readMaze,
  curling: readCurlingBoard,
  blocks: readBlocksBoard,
  sokoban: readLevel,
};

interface ErrorLocation {
  lines: string[];
  rowIndex: number;
  /** The range to mark in the row. */
  start: number;
  end: number;
}

/** Finds the last cell that a message names. Only in one plain level are the text's characters the cells. */
function locateSokobanError(message: string, text = ''): ErrorLocation | undefined {
  const [, row, column] = /^board .* \[(\d+), (\d+)\]/.exec(message)?.map(Number) ?? [];
  const lines = text.split(/[\n|/]/).filter((line) => line.trim());
  if (!lines[row] || !lines.every((line) => /^[ _-]*#[^\d(),\t]*$/.test(line))) return undefined;
  const start = column + Math.min(...lines.map((line) => line.indexOf('#')));
  return { lines, rowIndex: row, start, end: start + 1 };
}

/** Finds the row or cell that an API message refers to, by its 0-based indexes or by its quoted symbol. */
function locateError(message: string, { values, kind }: State): ErrorLocation | undefined {
  if (kind === 'sokoban') return locateSokobanError(message, values.board);
  const match = /^row (\d+) of (board|goal)\b/.exec(message);
  const cellMatch = /^(board|goal)\[(\d+)\]\[(\d+)\]/.exec(message);
  const symbol = /^board has "(.+?)",|^in board, tile (\d+) appears/.exec(message)?.slice(1).find(Boolean);
  const text = values[match?.[2] ?? cellMatch?.[1] ?? 'board'];
  if (!text) return undefined;
  const lines = text.split(text.trim().includes('\n') ? '\n' : '/').filter((line) => line.trim());
  const listCells = (line = ''): RegExpExecArray[] => [
    ...line.matchAll(/[\s,;]/.test(line.trim()) ? /[^\s,;]+/g : /\S/gu),
  ];
  const rowIndex = symbol
    ? lines.findLastIndex((line) => listCells(line).some(([cell]) => cell === symbol))
    : Number(match?.[1] ?? cellMatch?.[2]);
  // A header, comment or bracket shifts the rows, so the text's line would be the wrong one.
  if (lines[rowIndex] === undefined || /^\s*([[({]|type\b|\d+\n.*\s\d|# \w)/.test(text)) return undefined;
  const cells = listCells(lines[rowIndex]);
  const cell = symbol ? cells.findLast(([value]) => value === symbol) : cells[Number(cellMatch?.[3])];
  const isMatchingCell = cell && message.includes(cell[0]);
  const [start, end] = isMatchingCell ? [cell.index, cell.index + cell[0].length] : [0, lines[rowIndex].length];
  return { lines, rowIndex, start, end };
}

/** Rewrites the API's 0-based indexes as the 1-based numbers that the page uses. */
const formatMessage = (message: string): string =>
  message
    .replace(
      /^(board|goal)\[(\d+)\]\[(\d+)\]/,
      (_, name, row, column) => `row ${row} of ${name}, column ${Number(column) + 1}`,
    )
    .replace(
      /(?<= (?:at|and) )\[(\d+), (\d+)\]/g,
      (_, row, column) => `row ${Number(row) + 1}, column ${Number(column) + 1}`,
    )
    .replace(/(?<=^row |, but row )\d+/g, (row) => `${Number(row) + 1}`);

/** The message, and the board's rows around the error with the row or cell marked. */
export function renderError({ message }: Error, state: State): Node[] {
  const paragraph = createElement('p', { class: 'failure' }, formatMessage(message));
  const location = locateError(message, state);
  if (!location) return [paragraph];
  const { lines, rowIndex, start, end } = location;
  const firstIndex = Math.max(0, rowIndex - CONTEXT_ROW_COUNT);
  const rows = lines
    .slice(firstIndex, rowIndex + CONTEXT_ROW_COUNT + 1)
    .flatMap((line, offset) => [
      createElement('span', { class: 'quiet' }, `${firstIndex + offset + 1}  `.padStart(5)),
      ...(firstIndex + offset === rowIndex
        ? [line.slice(0, start), createElement('mark', {}, line.slice(start, end)), line.slice(end)]
        : [line]),
      '\n',
    ]);
  return [paragraph, createElement('pre', { class: 'excerpt', tabindex: '0' }, ...rows)];
}

/** Reads the board as the server would, and returns the error if there is one. */
export function findBoardError(state: State): InputError | undefined {
  try {
    BOARD_READERS[state.kind]?.(state.getPuzzleFields() as never, PLAN_LIMITS.paid);
  } catch (error) {
    // Other errors concern fields that only the server's schema converts, and are reported by the widget or the API.
    if (error instanceof InputError && locateError(error.message, state)) return error;
  }
  return undefined;
}
