import type { Shape } from '../../grid/geometry.ts';

export const MOVEMENTS = ['axis', 'free'] as const;
export const METRICS = ['step', 'slide', 'piece'] as const;
export type Movement = (typeof MOVEMENTS)[number];
export type Metric = (typeof METRICS)[number];

/** The character codes of `.` and `#`. */
export const [EMPTY, WALL] = [46, 35];
/** The names of the pieces of a generated or canonical board. None is `X`, so `A` is the default target. */
export const PIECE_NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijklmnp';

export interface Piece {
  readonly name: string;
  /** Its first cell in reading order. No two pieces share it, as they may the corner of a bounding box. */
  readonly position: number;
  /** Its cells, relative to `position`, in ascending order. */
  readonly offsets: readonly number[];
  /** Of its bounding box. */
  readonly height: number;
  readonly width: number;
  /** The column of `position` within the bounding box. */
  readonly indent: number;
}

export interface BlocksBoard extends Shape {
  /** EMPTY, WALL, or the character code of a piece's name. */
  readonly cells: Uint8Array;
  /** In order of `position`. */
  readonly pieces: readonly Piece[];
  /** An index into `pieces`. */
  readonly target: number;
  /** The target's `position` on a solved board. */
  readonly goal: number;
  readonly movement: Movement;
  readonly metric: Metric;
}

/** Groups the cells by name, in order of `position`. */
export function listPieces(cells: Uint8Array, columns: number): Piece[] {
  const pieces: Piece[] = [];
  for (let position = 0; position < cells.length; position++) {
    const code = cells[position];
    if (code === EMPTY || code === WALL || cells.indexOf(code) < position) continue;
    const offsets: number[] = [];
    let minColumn = columns;
    let maxColumn = 0;
    for (let cell = position; cell < cells.length; cell++) {
      if (cells[cell] !== code) continue;
      offsets.push(cell - position);
      minColumn = Math.min(minColumn, cell % columns);
      maxColumn = Math.max(maxColumn, cell % columns);
    }
    pieces.push({
      name: String.fromCharCode(code),
      position,
      offsets,
      height: (((position + offsets[offsets.length - 1]) / columns) | 0) - ((position / columns) | 0) + 1,
      width: maxColumn - minColumn + 1,
      indent: (position % columns) - minColumn,
    });
  }
  return pieces;
}

/** Whether the piece's bounding box is on the board when its first cell is at `position`. */
export function isInBounds({ rows, columns }: Shape, { height, width, indent }: Piece, position: number): boolean {
  const column = (position % columns) - indent;
  return column >= 0 && column + width <= columns && position < (rows - height + 1) * columns;
}

/** Whether `movement` lets the piece step in `direction`, an index into DIRECTIONS. */
export function allowsDirection(movement: Movement, piece: Piece, direction: number): boolean {
  return movement === 'free' || (direction < 2 ? piece.height : piece.width) > 1;
}

/** The indexes of interchangeable pieces, grouped. The first group is the target alone. */
export function groupPieces({ pieces, target }: BlocksBoard): number[][] {
  const groups = [[target]];
  pieces.forEach(({ offsets, indent }, index) => {
    if (index === target) return;
    const group = groups.find(([first]) => {
      const other = pieces[first];
      if (first === target || other.indent !== indent || other.offsets.length !== offsets.length) return false;
      return other.offsets.every((offset, i) => offset === offsets[i]);
    });
    if (group) group.push(index);
    else groups.push([index]);
  });
  return groups;
}

export function formatRows(cells: Uint8Array, columns: number): string[] {
  const text = String.fromCharCode(...cells);
  return Array.from({ length: cells.length / columns }, (_, row) => text.slice(row * columns, (row + 1) * columns));
}

/** An action holds a piece's position before and after the move, so it does not depend on names. */
export const encodeAction = (from: number, to: number): number => (from << 8) | to;
export const getOrigin = (action: number): number => action >> 8;
export const getDestination = (action: number): number => action & 255;
