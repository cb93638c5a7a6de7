import { getOpposite } from '../../../grid/geometry.ts';
import { listSymmetries, type Symmetry } from '../../../grid/symmetry.ts';
import { type Placement, transformPlacement } from '../placement.ts';

/** The unsolved part of a board, in the orientation that the solver needs, and the moves applied so far. */
export class WorkingBoard implements Placement {
  rows: number;
  columns: number;
  goalCells: Uint16Array;
  blank: number;
  /** The original board's direction for each direction here. */
  private directions: readonly number[] = [0, 1, 2, 3];
  private moveBuffer = new Uint8Array(1024);
  private moveCount = 0;

  constructor({ rows, columns, goalCells, blank }: Placement) {
    this.rows = rows;
    this.columns = columns;
    this.goalCells = goalCells.slice();
    this.blank = blank;
  }

  /** In the original board's directions. */
  get moves(): Uint8Array {
    return this.moveBuffer.slice(0, this.moveCount);
  }

  /** Moves the blank. A move that undoes the last one cancels it. */
  applyMove(direction: number): void {
    const { goalCells, blank } = this;
    const from = blank + (direction & 1 ? 1 : -1) * (direction < 2 ? this.columns : 1);
    const blankGoalCell = goalCells[blank];
    goalCells[blank] = goalCells[from];
    goalCells[from] = blankGoalCell;
    this.blank = from;
    if (this.moveCount > 0 && this.moveBuffer[this.moveCount - 1] === getOpposite(this.directions[direction])) {
      this.moveCount--;
      return;
    }
    if (this.moveCount === this.moveBuffer.length) {
      const grownBuffer = new Uint8Array(4 * this.moveCount);
      grownBuffer.set(this.moveBuffer);
      this.moveBuffer = grownBuffer;
    }
    this.moveBuffer[this.moveCount++] = this.directions[direction];
  }

  applyMoves(directions: Iterable<number>): void {
    for (const direction of directions) this.applyMove(direction);
  }

  /** The number of leading tiles of the top row that are on their goal cells. */
  getSolvedPrefixLength(): number {
    let prefix = 0;
    while (prefix < this.columns && this.goalCells[prefix] === prefix) prefix++;
    return prefix;
  }

  /**
   * Reorients the board so that the top row is a short side away from the blank's goal cell. Among those
   * orientations, picks the one with the blank nearest to cell 0.
   */
  orientNextRow(): void {
    const goalBlank = this.goalCells[this.blank];
    const getBlankDistance = ({ mapToImage, columns }: Symmetry): number =>
      Math.floor(mapToImage(this.blank) / columns) + (mapToImage(this.blank) % columns);
    const [symmetry] = listSymmetries(this)
      .filter(
        ({ rows, columns, mapToImage }) => rows >= columns && mapToImage(goalBlank) >= Math.floor(rows / 2) * columns,
      )
      .sort((a, b) => getBlankDistance(a) - getBlankDistance(b));
    Object.assign(this, transformPlacement(this, symmetry));
    this.directions = symmetry.directions.map((direction) => this.directions[direction]);
  }

  /** Removes the top row, which must be solved. */
  removeTopRow(): void {
    const { columns } = this;
    this.goalCells = this.goalCells.subarray(columns);
    for (let cell = 0; cell < this.goalCells.length; cell++) this.goalCells[cell] -= columns;
    this.blank -= columns;
    this.rows--;
  }
}
