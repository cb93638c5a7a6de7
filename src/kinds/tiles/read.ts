import { COLUMN_STEP, ROW_STEP, type Shape, toRows } from '../../grid/geometry.ts';
import { type Row, readRows } from '../../input/board.ts';
import { DRAWN_ROWS } from '../../input/board-formats/drawn-rows.ts';
import { InputError } from '../../input/input-error.ts';
import { normalizeCell, readSymbolMap } from '../../input/symbols.ts';
import { toNumber } from '../../input/values.ts';
import type { Limits } from '../../model/limits.ts';
import { range } from '../../util/arrays.ts';
import { formatCount, formatList, formatValue } from '../../util/text.ts';
import { TILE_LINE_FORMATS } from './line-formats.ts';

export const MAX_SIDE_LENGTH = 32;

const MAX_LABEL_LENGTH = 40;
/** Control characters, lone surrogates and the noncharacters that XML forbids. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/u;

/** A tile as requests and results spell it. */
export type TileLabel = number | string;

export interface TileGoal {
  /** Tiles by cell, numbered without gaps, with 0 for the blank. Equal tiles have the same number. */
  readonly goal: Uint16Array;
  /** The label of each tile number. Undefined if every tile's label is its number. */
  readonly labels?: readonly TileLabel[];
}

export interface TileBoard extends Shape, TileGoal {
  /** Tiles by cell, numbered as in `goal`. */
  readonly tiles: Uint16Array;
}

export const getLabel = ({ labels }: TileGoal, tile: number): TileLabel => (labels ? labels[tile] : tile);

/** Tile numbers have no gaps, so the highest possible one is absent exactly if a tile repeats. */
export const hasRepeatedTiles = ({ goal }: TileGoal): boolean => !goal.includes(goal.length - 1);

export function formatTileRows(board: TileGoal & Shape, tiles: Uint16Array): TileLabel[][] {
  const { labels, columns } = board;
  const rows = toRows(tiles, columns);
  return labels ? rows.map((row) => row.map((tile) => labels[tile])) : rows;
}

function createSpiralGoal({ rows, columns }: Shape): number[] {
  const goal = new Array<number>(rows * columns).fill(0);
  const clockwise = [3, 1, 2, 0];
  for (let tile = 1, row = 0, column = 0, turns = 0; tile < goal.length; tile++) {
    goal[row * columns + column] = tile;
    const isFree = (r: number, c: number): boolean => c >= 0 && c < columns && goal[r * columns + c] === 0;
    if (!isFree(row + ROW_STEP[clockwise[turns % 4]], column + COLUMN_STEP[clockwise[turns % 4]])) turns++;
    row += ROW_STEP[clockwise[turns % 4]];
    column += COLUMN_STEP[clockwise[turns % 4]];
  }
  return goal;
}

const NAMED_GOALS = new Map<string, (shape: Shape) => number[]>([
  ['blank-last', ({ rows, columns }) => range(rows * columns).map((cell) => (cell + 1) % (rows * columns))],
  ['blank-first', ({ rows, columns }) => range(rows * columns)],
  ['spiral', createSpiralGoal],
]);

/** Reads a cell as its label, or as 0 for the blank. Text that spells a number is that number. */
function readLabel(cell: unknown, path: string): TileLabel {
  const text = typeof cell === 'string' ? cell.trim() : cell;
  if (text === null || text === 'x' || text === 'X' || text === '_') return 0;
  const label = toNumber(text);
  // Adding 0 converts -0 to 0.
  if (typeof label === 'number' && Number.isFinite(label)) return label + 0;
  if (typeof label === 'string' && label && label.length <= MAX_LABEL_LENGTH && !UNPRINTABLE.test(label)) return label;
  throw new InputError(
    path,
    `${path} has ${formatValue(cell)}, but each cell must be a tile number, a label of 1 to ${MAX_LABEL_LENGTH} printable characters, or the blank (0, x, _ or null)`,
  );
}

const isTileNumber = (label: TileLabel): label is number => Number.isInteger(label) && (label as number) >= 0;

/** Checks that `labels` are the tiles of a named goal: each number from 0 once. */
function readNumberedTiles(labels: TileLabel[], path: string): Uint16Array {
  if (!labels.every(isTileNumber))
    throw new InputError(
      path,
      `${path} has ${formatValue(labels.find((label) => !isTileNumber(label)))}, but each cell must be a tile number or the blank (0, x, _ or null), unless goal is a board`,
    );
  checkTiles(labels, path);
  return Uint16Array.from(labels);
}

function checkTiles(tiles: number[], path: string): void {
  const counts = new Array<number>(tiles.length).fill(0);
  for (const tile of tiles) if (tile < tiles.length) counts[tile]++;
  if (!counts.includes(0)) return;
  const formatTile = (tile: number): string => (tile ? `tile ${tile}` : 'the blank (0)');
  const invalidTile = tiles.find((tile) => counts[tile] !== 1) as number;
  const violation =
    invalidTile >= tiles.length
      ? `is too high for ${tiles.length} cells`
      : `appears ${counts[invalidTile] === 2 ? 'twice' : `${counts[invalidTile]} times`}`;
  const missing = range(tiles.length).filter((tile) => !counts[tile]);
  const missingLabels = missing.slice(0, 5).map((tile) => (tile ? `${tile}` : formatTile(tile)));
  if (missing.length > missingLabels.length) missingLabels.push(`${missing.length - missingLabels.length} more`);
  const verb = missing.length > 1 ? 'are' : 'is';
  throw new InputError(
    path,
    `in ${path}, ${formatTile(invalidTile)} ${violation} and ${formatList(missingLabels, 'and')} ${verb} missing`,
  );
}

/** Tile labels by the caller's symbol. */
type TileSymbols = ReadonlyMap<string, TileLabel>;

function readTileSymbols(input: unknown): TileSymbols {
  const entries = readSymbolMap(input, MAX_SIDE_LENGTH ** 2);
  return new Map(entries.map(([symbol, tile]) => [symbol, readLabel(tile, 'symbols')]));
}

function readTileRows(board: unknown, path: string, symbols: TileSymbols): Row[] {
  const hasComments = typeof board === 'string' && !symbols.has('#') && board.includes('#');
  // A `#` in quotes is part of a label.
  return readRows(hasComments ? board.replace(/("[^"\r\n]{1,40}"|'[^'\r\n]{1,40}')|#[^\r\n]*/g, '$1') : board, {
    path,
    maxCells: MAX_SIDE_LENGTH ** 2,
    namedSymbols: [...symbols.keys()],
    lineFormats: symbols.has(' ') ? [DRAWN_ROWS] : TILE_LINE_FORMATS,
  });
}

/** A flat list takes `expectedShape` if the cell counts match, and is otherwise read as a square. */
function readCells(
  board: unknown,
  path: string,
  symbols: TileSymbols,
  expectedShape?: Shape,
): Shape & { cells: TileLabel[] } {
  const input = readTileRows(board, path, symbols);
  const cells: TileLabel[] = [];
  for (const row of input)
    for (let i = 0; i < row.length; i++)
      cells.push((symbols.size ? symbols.get(normalizeCell(row[i])) : undefined) ?? readLabel(row[i], path));
  let shape: Shape = { rows: input.length, columns: input[0].length };
  if (shape.rows === 1) {
    const side = Math.sqrt(cells.length);
    shape =
      expectedShape && expectedShape.rows * expectedShape.columns === cells.length
        ? expectedShape
        : { rows: side, columns: side };
    if (!Number.isInteger(shape.rows))
      throw new InputError(
        path,
        `${path} is a flat list of ${cells.length} cells, which is not a square number; expected a list of rows`,
      );
  }
  const { rows, columns } = shape;
  if (expectedShape && (rows !== expectedShape.rows || columns !== expectedShape.columns))
    throw new InputError(
      path,
      `${path} is ${rows}×${columns}, but the board is ${expectedShape.rows}×${expectedShape.columns}`,
    );
  if (Math.min(rows, columns) < 2 || Math.max(rows, columns) > MAX_SIDE_LENGTH)
    throw new InputError(
      path,
      `${path} is ${rows}×${columns}; rows and columns must each be from 2 to ${MAX_SIDE_LENGTH}`,
    );
  return { rows, columns, cells };
}

export function checkTileLimit<T extends Shape>(board: T, { tileCells, name }: Limits): T {
  if (board.rows * board.columns <= tileCells) return board;
  throw new InputError(
    'board',
    `board is ${board.rows}×${board.columns}, which is over the ${name} plan's limit of ${tileCells} cells`,
  );
}

/** Numbers the labels of a goal board from 1. A goal with each number from 0 once keeps its numbers. */
function createGoal(cells: TileLabel[]): TileGoal {
  const blankCount = cells.filter((label) => label === 0).length;
  if (blankCount !== 1)
    throw new InputError(
      'goal',
      `goal has ${formatCount(blankCount, 'blank')} (0, x, _ or null); expected exactly one`,
    );
  const labels = [...new Set([0, ...cells])];
  if (labels.length === cells.length && cells.every((label) => isTileNumber(label) && label < cells.length))
    return { goal: Uint16Array.from(cells as number[]) };
  const tileByLabel = new Map(labels.map((label, tile) => [label, tile]));
  return { goal: Uint16Array.from(cells, (label) => tileByLabel.get(label) as number), labels };
}

/** Converts the labels of a board to the tiles of `goal`. Throws unless both have the same number of each. */
function matchTiles(cells: TileLabel[], tileGoal: TileGoal): Uint16Array {
  const goalCells = Array.from(tileGoal.goal, (tile) => getLabel(tileGoal, tile));
  const surplusByLabel = new Map<TileLabel, number>();
  for (const label of cells) surplusByLabel.set(label, (surplusByLabel.get(label) ?? 0) + 1);
  for (const label of goalCells) surplusByLabel.set(label, (surplusByLabel.get(label) ?? 0) - 1);
  for (const [label, surplus] of surplusByLabel) {
    if (surplus === 0) continue;
    const count = cells.filter((other) => other === label).length;
    throw new InputError(
      'board',
      `${label === 0 ? 'the blank (0)' : `tile ${formatValue(label)}`} is in ${formatCount(count, 'cell')} of board, but ${formatCount(count - surplus, 'cell')} of goal`,
    );
  }
  const tileByLabel = new Map(goalCells.map((label, cell) => [label, tileGoal.goal[cell]]));
  return Uint16Array.from(cells, (label) => tileByLabel.get(label) as number);
}

function findNamedGoal(goal: unknown): ((shape: Shape) => number[]) | undefined {
  const name = goal ?? 'blank-last';
  return typeof name === 'string' ? NAMED_GOALS.get(name.trim().toLowerCase().replace(/[ _]/, '-')) : undefined;
}

export function readGoal(goal: unknown, shape: Shape, symbols: TileSymbols = new Map()): TileGoal {
  const createNamedGoal = findNamedGoal(goal);
  if (createNamedGoal) return { goal: Uint16Array.from(createNamedGoal(shape)) };
  try {
    return createGoal(readCells(goal, 'goal', symbols, shape).cells);
  } catch (error) {
    // Words that are not a valid board are more likely a misspelled name.
    if (!(error instanceof InputError) || symbols.size || typeof goal !== 'string' || /[^a-z _-]/i.test(goal))
      throw error;
    throw new InputError(
      'goal',
      `goal must be a board, ${formatList([...NAMED_GOALS.keys()])}, not ${formatValue(goal)}`,
    );
  }
}

export function readTileBoard(values: { board?: unknown; goal?: unknown; symbols?: unknown }): TileBoard {
  const symbols = readTileSymbols(values.symbols);
  const { rows, columns, cells } = readCells(values.board, 'board', symbols);
  const tileGoal = readGoal(values.goal, { rows, columns }, symbols);
  const isNumbered = findNamedGoal(values.goal) || (!tileGoal.labels && cells.every(isTileNumber));
  const tiles = isNumbered ? readNumberedTiles(cells, 'board') : matchTiles(cells, tileGoal);
  return { rows, columns, tiles, ...tileGoal };
}
