import type { Arena } from '../../search/arena.ts';
import { computeOpenByteMask, getCoordinates, type Maze } from './maze.ts';

/** Cell flags. A wall has none. */
export const [UNVISITED, GOAL, VIA, OPEN] = [1, 2, 4, 8];

/** The maze padded with walls, so that steps need no bounds check. With `via` it holds two copies. */
export class PaddedGrid {
  readonly flags: Uint8Array;
  readonly rows: number;
  readonly columns: number;
  /** Offset of the copy for states that have not yet reached a `via` cell. */
  readonly viaPendingOffset: number;
  private readonly maze: Maze;
  readonly margin: number;

  constructor(maze: Maze, arena: Arena) {
    const { levels, rows, columns, cells, goals, via } = maze;
    this.maze = maze;
    this.rows = rows + 1;
    this.columns = columns + 1;
    this.margin = levels > 1 ? this.rows * this.columns : this.columns;
    this.viaPendingOffset = this.margin + levels * this.rows * this.columns;
    const flags = arena.allocate(Uint8Array, (via.length ? 2 : 1) * this.viaPendingOffset + this.margin).fill(0);
    for (let line = 0; line < levels * rows; line++)
      flags.set(cells.subarray(line * columns, (line + 1) * columns), this.getPaddedIndex(line * columns));
    const words = new Int32Array(flags.buffer, flags.byteOffset, (this.viaPendingOffset + 3) >> 2);
    for (let i = 0; i < words.length; i++) words[i] = Math.imul(computeOpenByteMask(words[i]), UNVISITED | OPEN);
    if (via.length) flags.copyWithin(this.viaPendingOffset, 0, this.viaPendingOffset);
    for (const cell of via) flags[this.viaPendingOffset + this.getPaddedIndex(cell)] |= VIA;
    for (const cell of goals) {
      flags[this.getPaddedIndex(cell)] |= GOAL;
      if (via.length) flags[this.viaPendingOffset + this.getPaddedIndex(cell)] = 0;
    }
    this.flags = flags;
  }

  getPaddedIndex(cell: number): number {
    const [level, row, column] = getCoordinates(this.maze, cell);
    return this.margin + (level * this.rows + row) * this.columns + column;
  }
}
