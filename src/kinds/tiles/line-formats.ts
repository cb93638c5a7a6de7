import { readDelimitedRows, splitRow } from '../../input/board-formats/delimited-rows.ts';
import type { LineFormat } from '../../input/board-formats/format.ts';

const listNonBlankLines = (lines: string[]): string[] => lines.filter((line) => line.trim());

/** A lone n above n rows of n cells. */
const SIZE_LINE: LineFormat = {
  name: 'a size above rows',
  matches(lines, options) {
    const [sizeLine = '', ...rows] = listNonBlankLines(lines);
    const size = rows.length;
    return size > 1 && sizeLine.trim() === `${size}` && splitRow(rows[0], 0, options).length === size;
  },
  read: (lines, options) => readDelimitedRows(listNonBlankLines(lines).slice(1), options),
};

/** A row has at least two cells, so lines with a one-character item, such as "1", are the cells of a flat list. */
const CELL_PER_LINE: LineFormat = {
  name: 'one cell per line',
  matches: (lines, options) =>
    lines.some((line) => line.trim().length === 1) &&
    lines.every((line) => /^[^\s,;]*$/.test(line.trim())) &&
    !SIZE_LINE.matches(lines, options),
  read: (lines, options) => readDelimitedRows([listNonBlankLines(lines)], options),
};

export const TILE_LINE_FORMATS = [SIZE_LINE, CELL_PER_LINE];
