import { BOX, GOAL, type Level, PLAYER, WALL } from './level.ts';

/**
 * The part of a level that matters to a search. A square is a number below `size`: a cell that the player could
 * reach if there were no boxes, or a box or goal elsewhere, which has no neighbors. `size` itself stands for a wall.
 */
export class Floor {
  readonly size: number;
  /** At `4 * square + direction`. A wall's neighbors are walls. */
  readonly neighbors: Int16Array;
  /** Each square's cell in the level. */
  readonly cells: number[] = [];
  readonly isGoal: Uint8Array;
  readonly goals: number[] = [];
  readonly startBoxes: number[] = [];
  readonly startPlayer: number;

  constructor({ cells, columns }: Level) {
    const offsets = [-columns, columns, -1, 1];
    const playerCell = cells.findIndex((flags) => (flags & PLAYER) !== 0);
    const isInside = new Uint8Array(cells.length);
    isInside[playerCell] = 1;
    const queue = [playerCell];
    for (const cell of queue)
      for (const offset of offsets)
        if (!(cells[cell + offset] & WALL) && isInside[cell + offset] === 0) {
          isInside[cell + offset] = 1;
          queue.push(cell + offset);
        }
    const squares = new Int16Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++)
      if (isInside[cell] || cells[cell] & (BOX | GOAL)) squares[cell] = this.cells.push(cell) - 1;
    this.size = this.cells.length;
    this.startPlayer = squares[playerCell];
    this.neighbors = new Int16Array(4 * this.size + 4).fill(this.size);
    this.isGoal = new Uint8Array(this.size + 1);
    for (let square = 0; square < this.size; square++) {
      const cell = this.cells[square];
      if (cells[cell] & BOX) this.startBoxes.push(square);
      if (cells[cell] & GOAL) this.goals.push(square);
      this.isGoal[square] = cells[cell] & GOAL ? 1 : 0;
      for (let direction = 0; direction < 4 && isInside[cell]; direction++)
        if (isInside[cell + offsets[direction]])
          this.neighbors[4 * square + direction] = squares[cell + offsets[direction]];
    }
  }
}
