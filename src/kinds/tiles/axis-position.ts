import { getNeighborTable } from '../../grid/geometry.ts';
import type { TileBoard } from './read.ts';

/**
 * A mutable board with an incremental per-axis estimate: the sum of the absolute surpluses of each tile before each
 * boundary between lines. A move changes one surplus. If no tile repeats, this is the Manhattan distance.
 */
export class AxisPosition {
  readonly tiles: Uint16Array;
  private readonly goal: Uint16Array;
  private readonly neighbors: Int16Array;
  /** Boundary i follows line i. Lines are numbered rows first. */
  private readonly boundaries: Int16Array;
  private readonly lineCount: number;
  private readonly surpluses: Int16Array;
  private blank: number;
  private estimate: number;
  private misplacedCount: number;

  constructor(board: TileBoard) {
    const { rows, columns, tiles, goal } = board;
    const lineCount = rows + columns;
    const surpluses = new Int16Array(tiles.length * lineCount);
    function addSurplus(tile: number, cell: number, amount: number): void {
      if (tile === 0) return;
      for (let line = Math.floor(cell / columns); line < rows; line++) surpluses[tile * lineCount + line] += amount;
      for (let line = rows + (cell % columns); line < lineCount; line++) surpluses[tile * lineCount + line] += amount;
    }
    for (let cell = 0; cell < tiles.length; cell++) {
      addSurplus(tiles[cell], cell, 1);
      addSurplus(goal[cell], cell, -1);
    }
    this.tiles = tiles.slice();
    this.goal = goal;
    this.neighbors = getNeighborTable(board);
    this.boundaries = this.neighbors.map((neighbor, index) => {
      const cell = Math.min(neighbor, index >> 2);
      return (index & 3) < 2 ? cell / columns : rows + (cell % columns);
    });
    this.lineCount = lineCount;
    this.surpluses = surpluses;
    this.blank = tiles.indexOf(0);
    this.estimate = surpluses.reduce((sum, surplus) => sum + Math.abs(surplus), 0);
    this.misplacedCount = tiles.filter((tile, cell) => tile !== 0 && tile !== goal[cell]).length;
  }

  get isSolved(): boolean {
    return this.misplacedCount === 0;
  }

  /** An estimate of 0 does not imply the goal, and a misplaced tile needs a move too. */
  get lowerBound(): number {
    return Math.max(this.estimate, this.misplacedCount);
  }

  canMove(direction: number): boolean {
    return this.neighbors[this.blank * 4 + direction] >= 0;
  }

  moveBlank(direction: number): void {
    const { tiles, goal, blank, surpluses } = this;
    const from = this.neighbors[blank * 4 + direction];
    const tile = tiles[from];
    const index = tile * this.lineCount + this.boundaries[blank * 4 + direction];
    const surplus = surpluses[index];
    surpluses[index] = surplus + 2 * (direction & 1) - 1;
    this.estimate += Math.abs(surpluses[index]) - Math.abs(surplus);
    this.misplacedCount += +(tile === goal[from]) - +(tile === goal[blank]);
    tiles[blank] = tile;
    tiles[from] = 0;
    this.blank = from;
  }
}
