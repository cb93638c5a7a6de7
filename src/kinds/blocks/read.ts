import { getNeighborTable, getRowAndColumn, type Shape } from '../../grid/geometry.ts';
import { type Row, readRows } from '../../input/board.ts';
import { DRAWN_ROWS } from '../../input/board-formats/drawn-rows.ts';
import { InputError } from '../../input/input-error.ts';
import { readSymbols, type SymbolEntry, SymbolTable } from '../../input/symbols.ts';
import { readInteger, readTuple } from '../../input/values.ts';
import type { Limits } from '../../model/limits.ts';
import { formatList, formatValue } from '../../util/text.ts';
import { type BlocksBoard, EMPTY, listPieces, type Metric, type Movement, type Piece, WALL } from './board.ts';

export const MAX_SIDE_LENGTH = 12;
export const MAX_PIECE_COUNT = 40;
/** Above the real limit, so that the error for a slightly larger board can state its size. */
const MAX_PARSED_CELLS = 1_024;

const DEFAULT_SYMBOLS = [...'.#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'].map(
  (symbol): SymbolEntry => [symbol, symbol === 'o' ? EMPTY : symbol === 'x' ? WALL : symbol.charCodeAt(0)],
);
const SYMBOL_HINT = 'expected a letter or digit for a piece, . or o, # or x, or a symbol defined in symbols';
const DEFAULT_TABLE = new SymbolTable(DEFAULT_SYMBOLS, SYMBOL_HINT);

export interface BlocksValues {
  board?: unknown;
  symbols?: unknown;
  movement?: Movement;
  metric?: Metric;
  target?: string;
  goal?: unknown;
}

/** One line of n² cells is a square, unless it fits as a line and was written as a list or with a `/`. */
function readShape(lines: Row[], input: unknown): Shape {
  const [rows, columns] = [lines.length, lines[0].length];
  const side = Math.sqrt(rows * columns);
  const isFlatText = rows === 1 && typeof input === 'string' && !/[/[]/.test(input);
  const isLongLine = Math.min(rows, columns) === 1 && rows * columns > MAX_SIDE_LENGTH;
  const shape =
    Number.isInteger(side) && (isFlatText || isLongLine) ? { rows: side, columns: side } : { rows, columns };
  if (Math.max(shape.rows, shape.columns) <= MAX_SIDE_LENGTH) return shape;
  const advice = shape.rows === 1 ? '. Separate the rows with "/" unless the board is square' : '';
  throw new InputError(
    'board',
    `board is ${shape.rows}×${shape.columns}; the limit is ${MAX_SIDE_LENGTH}×${MAX_SIDE_LENGTH}${advice}`,
  );
}

function checkConnected(shape: Shape, cells: Uint8Array, { name, position, offsets, height, width }: Piece): void {
  if (offsets.length === height * width) return;
  const neighbors = getNeighborTable(shape);
  const connected = new Set([position]);
  for (const cell of connected)
    for (const neighbor of neighbors.subarray(4 * cell, 4 * cell + 4))
      if (neighbor >= 0 && cells[neighbor] === cells[position]) connected.add(neighbor);
  const offset = offsets.find((offset) => !connected.has(position + offset));
  if (offset === undefined) return;
  const [first, second] = [position, position + offset].map((cell) => getRowAndColumn(cell, shape.columns).join(', '));
  const advice = '0OX'.includes(name)
    ? `map ${name} to "." or "#" in symbols if it is no piece`
    : 'give each its own name';
  throw new InputError(
    'board',
    `piece ${name} is in separate parts: [${first}] is not connected to [${second}]; ${advice}`,
  );
}

function readMovement(movement: Movement | undefined, pieces: Piece[]): Movement {
  const nonBar = pieces.find(({ height, width }) => height > 1 === width > 1);
  if (movement === 'axis' && nonBar)
    throw new InputError(
      'movement',
      `movement is axis, but piece ${nonBar.name} is not a straight bar of 2 or more cells; use free`,
    );
  return movement ?? (nonBar ? 'free' : 'axis');
}

function readTarget(target: string | undefined, pieces: Piece[], namedEntries: SymbolEntry[]): number {
  const findPiece = (expected: string): number => pieces.findIndex(({ name }) => name === expected);
  const namedCode = namedEntries.find(([symbol]) => symbol === target)?.[1];
  const defaultName = findPiece('X') >= 0 ? 'X' : 'A';
  const index = findPiece(namedCode ? String.fromCharCode(namedCode) : (target?.trim() ?? defaultName));
  if (index >= 0) return index;
  const names = formatList(pieces.map(({ name }) => name));
  throw new InputError(
    'target',
    target === undefined
      ? `board has no piece X or A to be the target; set target to ${names}`
      : `target ${formatValue(target)} is not a piece of the board; expected ${names}`,
  );
}

/** Returns the `position` of the target `piece` at the goal. */
function readGoal(goal: unknown, { rows, columns }: Shape, piece: Piece, movement: Movement): number {
  const { name, position, height, width, indent } = piece;
  const [maxRow, maxColumn] = [rows - height, columns - width];
  if (goal === undefined) {
    if (movement === 'free') return maxRow * columns + (maxColumn >> 1) + indent;
    return width > 1 ? position - (position % columns) + maxColumn : maxRow * columns + (position % columns);
  }
  const [row, column] = readTuple(goal, 'goal', '[row, column]', 2).map((value, index) =>
    readInteger(value, `goal[${index}]`, 0, (index === 0 ? rows : columns) - 1),
  );
  if (row <= maxRow && column <= maxColumn) return row * columns + column + indent;
  throw new InputError(
    'goal',
    `goal [${row}, ${column}] puts part of the ${height}×${width} piece ${name} off the board; goal is its top left cell, at most [${maxRow}, ${maxColumn}]`,
  );
}

export function readBlocksBoard(values: BlocksValues, limits: Pick<Limits, 'jsonContainers'>): BlocksBoard {
  const namedEntries = readSymbols(values.symbols, DEFAULT_SYMBOLS);
  const lines = readRows(values.board, {
    path: 'board',
    maxCells: MAX_PARSED_CELLS,
    maxContainers: limits.jsonContainers,
    namedSymbols: namedEntries.map(([symbol]) => symbol),
    lineFormats: namedEntries.some(([symbol]) => symbol === ' ') ? [DRAWN_ROWS] : [],
  });
  const shape = readShape(lines, values.board);
  const { rows, columns } = shape;
  const cells = new Uint8Array(rows * columns);
  const table = namedEntries.length
    ? new SymbolTable([...DEFAULT_SYMBOLS, ...namedEntries], SYMBOL_HINT)
    : DEFAULT_TABLE;
  table.write(lines, 'board', cells);
  const pieces = listPieces(cells, columns);
  if (pieces.length === 0) throw new InputError('board', 'board has no pieces; expected at least the target');
  if (pieces.length > MAX_PIECE_COUNT)
    throw new InputError('board', `board has ${pieces.length} pieces; the limit is ${MAX_PIECE_COUNT}`);
  for (const piece of pieces) checkConnected(shape, cells, piece);
  const movement = readMovement(values.movement, pieces);
  const target = readTarget(values.target, pieces, namedEntries);
  const goal = readGoal(values.goal, shape, pieces[target], movement);
  const metric = values.metric ?? (movement === 'axis' ? 'slide' : 'piece');
  return { rows, columns, cells, pieces, target, goal, movement, metric };
}
