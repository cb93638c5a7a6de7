import {
  type BoardOptions,
  createSizeError,
  type Row,
  splitLines,
  type TextFormat,
} from '../../input/board-formats/format.ts';
import { InputError } from '../../input/input-error.ts';
import { readInteger } from '../../input/values.ts';
import { formatValue } from '../../util/text.ts';

const MOVING_AI_HEADER = /^\s*type[ \t]+\S+\s+(height|width)[ \t]+(\d+)\s+(?!\1)(?:height|width)[ \t]+(\d+)\s+map\s/i;

export const isMovingAiMap = (board: unknown): boolean => typeof board === 'string' && /^\s*type[ \t]/i.test(board);

function readMovingAiMap(text: string, options: BoardOptions): Row[] {
  const { path, maxCells } = options;
  const header = MOVING_AI_HEADER.exec(text);
  if (!header)
    throw new InputError(path, `${path} has an invalid Moving AI header; expected lines type, height, width and map`);
  const [height, width] = (/height/i.test(header[1]) ? [header[2], header[3]] : [header[3], header[2]]).map(Number);
  if (height * width > maxCells) throw createSizeError(options);
  const rows = splitLines(text.slice(header[0].length), /[\r\n]+/, options)
    .map((line) => line.trim())
    .filter(Boolean);
  if (rows.length !== height || rows.some((row) => row.length !== width))
    throw new InputError(path, `the rows of ${path} do not match its header: height ${height}, width ${width}`);
  return rows;
}

export const MOVING_AI_MAP: TextFormat = { name: 'a Moving AI map', matches: isMovingAiMap, read: readMovingAiMap };

/** Splits the `data` of a Tiled layer into rows of `width` cells. */
export function readTiledLayer({ data, width }: Record<string, unknown>, options: BoardOptions): Row[] {
  const { path, maxCells } = options;
  if (!Array.isArray(data))
    throw new InputError(
      path,
      `${path} is an object, so it must be a Tiled layer with width and a list in data, but data is ${formatValue(data)}`,
    );
  if (data.length > maxCells) throw createSizeError(options);
  const columnCount = readInteger(width, `${path}.width`, 1, maxCells);
  const rowCount = data.length / columnCount;
  if (!Number.isInteger(rowCount))
    throw new InputError(
      path,
      `${path}.data has ${data.length} cells, which is not a multiple of width ${columnCount}`,
    );
  if (rowCount > (options.maxContainers ?? maxCells))
    throw new InputError(path, `${path} has ${rowCount} rows; the limit is ${options.maxContainers}`);
  return Array.from({ length: rowCount }, (_, row) => data.slice(row * columnCount, (row + 1) * columnCount));
}
