import { type Row, readRows, TruncatedBoardError } from '../../input/board.ts';
import { DRAWN_ROWS } from '../../input/board-formats/drawn-rows.ts';
import { InputError } from '../../input/input-error.ts';
import { parseJsonText } from '../../input/json-text.ts';
import { isRecord, readList, readTuple, toNumber } from '../../input/values.ts';
import type { Limits } from '../../model/limits.ts';
import { readStops } from '../../model/visit.ts';
import { formatInteger, formatValue } from '../../util/text.ts';
import { isMovingAiMap, MOVING_AI_MAP, readTiledLayer } from './file-formats.ts';
import { createTerrain, type Diagonal, findCells, type Maze, type MazeMap, type Terrain, WALL } from './maze.ts';
import {
  checkDigitWeights,
  createSymbolTable,
  detectNotations,
  GOAL,
  type Legend,
  MOVING_AI_SYMBOLS,
  OPEN,
  readLegend,
  START,
} from './notations.ts';

const MAX_LEVELS = 4096;

/** Maximum length of `levels`: one level per 64 cells of `gridCells`, up to MAX_LEVELS. */
export function getMaxLevelCount({ gridCells }: Limits): number {
  return Math.min(MAX_LEVELS, Math.floor(gridCells / 64));
}

export interface MazeValues {
  board?: unknown;
  levels?: unknown;
  start?: unknown;
  goal?: unknown;
  costs?: unknown;
  symbols?: unknown;
  via?: unknown;
  visit?: unknown;
  diagonal: Diagonal;
}

function readMazeRows(input: unknown, path: string, { namedCodes }: Legend, limits: Limits): Row[] {
  const namedSymbols = [...namedCodes.keys()];
  const options = {
    path,
    maxCells: limits.gridCells,
    maxContainers: limits.jsonContainers,
    namedSymbols,
    terrainSymbols: [...namedCodes].filter(([, code]) => code === OPEN || code > GOAL).map(([symbol]) => symbol),
    textFormats: [MOVING_AI_MAP],
    lineFormats: [DRAWN_ROWS],
  };
  const board = parseJsonText(input, path, limits.jsonContainers);
  return readRows(isRecord(board) ? readTiledLayer(board, options) : board, options);
}

function readTerrain(values: MazeValues, limits: Limits): Terrain {
  const { board, levels } = values;
  const { gridCells } = limits;
  if ((board === undefined) === (levels === undefined))
    throw new InputError(
      'board',
      board === undefined ? 'board or levels is required' : 'board and levels are both set; expected only one',
    );
  const layered = levels !== undefined;
  const boards = layered
    ? readList(parseJsonText(levels, 'levels', limits.jsonContainers), 'levels', getMaxLevelCount(limits))
    : [board];
  if (boards.length === 0) throw new InputError('levels', 'levels is empty; expected at least one board');
  const legend = readLegend(values);
  const getPath = (level: number): string => (layered ? `levels[${level}]` : 'board');
  const firstRows = readMazeRows(boards[0], getPath(0), legend, limits);
  const shape = { rows: firstRows.length, columns: firstRows[0].length };
  const size = shape.rows * shape.columns;
  if (size * boards.length > gridCells)
    throw new InputError(
      'levels',
      `levels has ${formatInteger(size * boards.length)} cells; the limit is ${formatInteger(gridCells)}`,
    );
  const rowsByLevel = boards.map((input, level) => {
    const rows = level === 0 ? firstRows : readMazeRows(input, getPath(level), legend, limits);
    if (rows.length === shape.rows && rows[0].length === shape.columns) return rows;
    throw new TruncatedBoardError(
      getPath(level),
      `${getPath(level)} is ${rows.length}×${rows[0].length}, but levels[0] is ${shape.rows}×${shape.columns}`,
    );
  });
  const allRows = layered ? rowsByLevel.flat() : firstRows;
  checkDigitWeights(allRows, legend);
  const cells = new Uint8Array(size * boards.length);
  const formatSymbols = boards.every(isMovingAiMap) ? MOVING_AI_SYMBOLS : [];
  // Every other notation has a symbol that the defaults lack, so detection runs only after an unknown symbol.
  if (createSymbolTable(legend, formatSymbols).writeUntilUnknown(allRows, cells)) {
    const notationSymbols = formatSymbols.length
      ? formatSymbols
      : detectNotations(allRows, legend, values.goal !== undefined);
    const symbolTable = createSymbolTable(legend, notationSymbols);
    for (const [level, rows] of rowsByLevel.entries()) symbolTable.write(rows, getPath(level), cells, level * size);
  }
  return createTerrain({ ...shape, levels: boards.length, layered }, cells, legend.costs);
}

export function readCell(value: unknown, path: string, { levels, rows, columns, layered, cells }: Terrain): number {
  const sizes = layered ? [levels, rows, columns] : [rows, columns];
  const expectedFormat = layered ? '[level, row, column]' : '[row, column]';
  const items = readTuple(value, path, expectedFormat, sizes.length);
  let [cell, isInside] = [0, true];
  for (let axis = 0; axis < sizes.length; axis++) {
    const coordinate = toNumber(items[axis]) as number;
    if (!Number.isInteger(coordinate))
      throw new InputError(
        path,
        `${path} must be ${expectedFormat} with integer coordinates, not ${formatValue(items[axis])}`,
      );
    isInside &&= coordinate >= 0 && coordinate < sizes[axis];
    cell = cell * sizes[axis] + coordinate;
  }
  if (isInside && cells[cell] !== WALL) return cell;
  const coordinates = items.map(toNumber) as number[];
  const label = `${path} [${coordinates.join(', ')}]`;
  if (isInside) throw new InputError(path, `${label} is a wall; expected an open cell`);
  const [row, column] = coordinates;
  if (!layered && ((rows === 1 && row > 0 && row < columns) || (columns === 1 && column > 0 && column < rows)))
    throw new InputError(
      'board',
      `${label} is outside the ${rows}×${columns} board; a flat list has no width, so send board in rows`,
    );
  throw new InputError(path, `${label} is outside the ${sizes.join('×')} board; expected zero-based ${expectedFormat}`);
}

export function readMazeMap(values: MazeValues, limits: Limits): MazeMap {
  return { ...readTerrain(values, limits), diagonal: values.diagonal };
}

export const readMaze = (values: MazeValues, limits: Limits): Maze =>
  readQuery(readMazeMap(values, limits), values, limits);

const NO_CELLS = new Int32Array(0);

/** By a map's `cells`, then by code, so that the queries on one map share one scan for `S` or `G`. */
const markedCellsByMap = new WeakMap<Uint8Array, Int32Array[]>();

function findMarkedCells({ cells }: Terrain, code: number): Int32Array {
  const markedCells = markedCellsByMap.get(cells) ?? [];
  markedCellsByMap.set(cells, markedCells);
  markedCells[code] ??= findCells(cells, code);
  return markedCells[code];
}

const getBoardPath = ({ layered }: Terrain): string => (layered ? 'levels' : 'board');

/** `start` if it is set, and otherwise every `S`. */
export function readStarts(terrain: Terrain, start: unknown): ArrayLike<number> & Iterable<number> {
  if (start !== undefined) return [readCell(start, 'start', terrain)];
  const starts = findMarkedCells(terrain, START);
  if (starts.length > 0) return starts;
  throw new TruncatedBoardError('start', `${getBoardPath(terrain)} has no S, and start is not set`);
}

function readGoals(terrain: Terrain, goal: unknown, defaultGoals?: number[]): Int32Array {
  if (goal !== undefined) {
    const goals = new Int32Array(1);
    goals[0] = readCell(goal, 'goal', terrain);
    return goals;
  }
  const goals = findMarkedCells(terrain, GOAL);
  if (goals.length > 0) return goals;
  if (defaultGoals?.length) return Int32Array.from(defaultGoals);
  throw new TruncatedBoardError('goal', `${getBoardPath(terrain)} has no G, and goal is not set`);
}

function readVia(terrain: Terrain, via: unknown, limits: Limits): Int32Array {
  if (via === undefined) return NO_CELLS;
  const cells = readList(via, 'via', limits.listEntries);
  if (cells.length === 0) throw new InputError('via', 'via is empty; expected at least one cell, or omit via');
  return Int32Array.from(cells, (cell, i) => readCell(cell, `via[${i}]`, terrain));
}

/** `defaultGoals` apply if there is neither a `goal` nor a `G`. */
export function readQuery(
  map: MazeMap,
  values: Pick<MazeValues, 'start' | 'goal' | 'via' | 'visit'>,
  limits: Limits,
): Maze {
  const stops =
    values.visit === undefined ? undefined : readStops(values.visit, (cell, path) => readCell(cell, path, map));
  const starts = readStarts(map, values.start);
  if (starts.length > 1)
    throw new InputError(
      getBoardPath(map),
      `${getBoardPath(map)} has ${formatInteger(starts.length)} S cells; expected one, or set start`,
    );
  const via = readVia(map, values.via, limits);
  const goals = readGoals(map, values.goal, stops);
  if (stops?.length && via.length > 0) throw new InputError('visit', 'visit and via are both set; expected only one');
  // Spreading `map` would take several times as long as the rest of a query.
  const { rows, columns, levels, layered, cells, costs, minCost, maxCost, diagonal, steps, index } = map;
  const start = starts[0];
  return {
    rows,
    columns,
    levels,
    layered,
    cells,
    costs,
    minCost,
    maxCost,
    diagonal,
    steps,
    index,
    start,
    goals,
    via,
    stops,
  };
}
