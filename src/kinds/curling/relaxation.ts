import { getOpposite } from '../../grid/geometry.ts';
import { BLOCK, type CurlingBoard, ROUGH } from './read.ts';

/** A bitboard: one integer per row, one bit per column. */
export type CellSet = Int32Array;

const [UP, DOWN, LEFT] = [0, 1, 2];

/**
 * A relaxed problem that gives lower bounds: the stone may pass through any block that an earlier throw could have
 * broken, and may still stop against it. Moves are computed for whole cell sets with bit operations.
 */
export class Relaxation {
  /** Optimal throw count of the relaxed problem, or Infinity. */
  readonly distance: number = Infinity;
  readonly blocks: CellSet;
  /** Undefined if the board has no rough floor. */
  readonly rough: CellSet | undefined;
  private readonly rows: number;
  private readonly goal: CellSet;
  /** For each direction, the cells where a stone moving in that direction may stop. */
  private readonly stopCells: CellSet[];
  /** Passable cells, indexed by throw count. The last entry applies to all higher counts. */
  private readonly passable: CellSet[];
  /** The ice cells that the last `slide` entered. */
  private readonly enteredCells: CellSet;
  /** Two scratch sets of `slide`, if the board has rough floor. */
  private readonly roughScratch: CellSet[];
  private readonly scratch: CellSet;
  private storage = new Int32Array(0);
  private storageOffset = 0;

  /** Computes forward reachability until a fixed point or `maxMoves`. */
  constructor(board: CurlingBoard) {
    const { rows, columns, cells } = board;
    this.rows = rows;
    const createSingleton = (cell: number): CellSet =>
      this.allocateCellSet().fill(1 << (cell % columns), (cell / columns) | 0, ((cell / columns) | 0) + 1);
    const allCells = this.allocateCellSet().fill(-1 >>> (32 - columns));
    const blocks = this.collectCells(board, BLOCK);
    const rough = cells.includes(ROUGH) ? this.collectCells(board, ROUGH) : undefined;
    this.blocks = blocks;
    this.rough = rough;
    this.roughScratch = rough ? [this.allocateCellSet(), this.allocateCellSet()] : [];
    this.goal = createSingleton(board.goal);
    this.enteredCells = this.allocateCellSet();
    this.scratch = this.allocateCellSet();
    this.stopCells = [0, 1, 2, 3].map((direction) => {
      const stopCells = this.shift(blocks, getOpposite(direction), this.allocateCellSet());
      const nonEdgeCells = this.shift(allCells, getOpposite(direction), this.scratch);
      if (board.edges === 'stop')
        for (let row = 0; row < rows; row++) stopCells[row] |= allCells[row] & ~nonEdgeCells[row];
      if (rough) for (let row = 0; row < rows; row++) stopCells[row] |= rough[row];
      return stopCells;
    });
    this.passable = [allCells.map((row, i) => row & ~blocks[i])];

    const breakMask = board.blocks === 'break' ? -1 : 0;
    let reachable = createSingleton(board.stone);
    for (let throwCount = 1, changed = 1; changed && throwCount <= board.maxMoves; throwCount++) {
      const previousPassable = this.passable[throwCount - 1];
      const [nextReachable, passable] = [this.allocateCellSet(), this.allocateCellSet()];
      for (let direction = 0; direction < 4; direction++) {
        const enteredCells = this.slide(reachable, previousPassable, direction);
        const hitCells = this.shift(this.enteredCells, direction, this.scratch);
        for (let row = 0; row < rows; row++) {
          nextReachable[row] |= reachable[row] | (enteredCells[row] & this.stopCells[direction][row]);
          passable[row] |= previousPassable[row] | (hitCells[row] & blocks[row] & breakMask);
          if (enteredCells[row] & this.goal[row]) this.distance = Math.min(this.distance, throwCount);
        }
      }
      changed = 0;
      for (let row = 0; row < rows; row++)
        changed |= (nextReachable[row] ^ reachable[row]) | (passable[row] ^ previousPassable[row]);
      this.passable.push(passable);
      reachable = nextReachable;
    }
  }

  /** Writes to `output`, for each throw count, the cells from which the relaxed problem is solvable within `bound`. */
  computeFeasibleCells(bound: number, output: Int32Array): void {
    const { rows } = this;
    output.fill(0, 0, (bound + 1) * rows);
    for (let throwCount = bound - 1; throwCount >= 0; throwCount--)
      this.addPredecessors(output, (throwCount + 1) * rows, throwCount * rows, throwCount);
  }

  /** The cells from which the relaxed problem is solvable with any number of throws. */
  computeSolvableCells(): CellSet {
    const cells = this.allocateCellSet();
    while (this.addPredecessors(cells, 0, 0, Infinity));
    return cells;
  }

  /**
   * Adds to the set at `targetOffset` the cells from which one throw reaches the goal or stops in the set at
   * `sourceOffset`. Returns whether the target set changed.
   */
  private addPredecessors(layers: Int32Array, sourceOffset: number, targetOffset: number, throwCount: number): boolean {
    const { rows, scratch, goal } = this;
    const passable = this.passable[Math.min(throwCount, this.passable.length - 1)];
    let added = 0;
    for (let direction = 0; direction < 4; direction++) {
      const stopCells = this.stopCells[direction];
      for (let row = 0; row < rows; row++)
        scratch[row] = (layers[sourceOffset + row] & stopCells[row] & passable[row]) | goal[row];
      const origins = this.slide(scratch, passable, getOpposite(direction));
      for (let row = 0; row < rows; row++) {
        added |= origins[row] & ~layers[targetOffset + row];
        layers[targetOffset + row] |= origins[row];
      }
    }
    return added !== 0;
  }

  /** The cells entered by stones that slide from `sources` through `passable`, up to the first rough cell. */
  private slide(sources: CellSet, passable: CellSet, direction: number): CellSet {
    const { rows, rough } = this;
    if (!rough) return this.slideOnIce(sources, passable, direction);
    const [cells, output] = this.roughScratch;
    for (let row = 0; row < rows; row++) cells[row] = passable[row] & ~rough[row];
    const enteredIce = this.slideOnIce(sources, cells, direction);
    for (let row = 0; row < rows; row++) cells[row] = sources[row] | enteredIce[row];
    this.shift(cells, direction, output);
    for (let row = 0; row < rows; row++) output[row] &= passable[row];
    return output;
  }

  /** Like `slide`, where no cell of `passable` is rough. */
  private slideOnIce(sources: CellSet, passable: CellSet, direction: number): CellSet {
    const { rows, enteredCells } = this;
    if (direction === UP || direction === DOWN) {
      const step = direction === UP ? -1 : 1;
      for (let row = direction === UP ? rows - 1 : 0, carry = 0; row >= 0 && row < rows; row += step) {
        enteredCells[row] = carry & passable[row];
        carry = enteredCells[row] | sources[row];
      }
    } else if (direction === LEFT)
      for (let row = 0; row < rows; row++) {
        // Kogge-Stone fill: doubling strides propagate a bit across 31 columns in five steps.
        let open = passable[row];
        let entered = (sources[row] >>> 1) & open;
        for (let stride = 1; stride < 32; stride *= 2) {
          entered |= (entered >>> stride) & open;
          open &= open >>> stride;
        }
        enteredCells[row] = entered;
      }
    else
      for (let row = 0; row < rows; row++) {
        // Toward the high bits, the carry of an addition propagates through the open cells.
        const open = passable[row];
        const entered = (sources[row] << 1) & open;
        enteredCells[row] = (((open + entered) ^ open) | entered) & open;
      }
    return enteredCells;
  }

  private shift(cells: CellSet, direction: number, output: CellSet): CellSet {
    const { rows } = this;
    for (let row = 0; row < rows; row++)
      if (direction === UP) output[row] = row + 1 < rows ? cells[row + 1] : 0;
      else if (direction === DOWN) output[row] = row > 0 ? cells[row - 1] : 0;
      else output[row] = direction === LEFT ? cells[row] >>> 1 : cells[row] << 1;
    return output;
  }

  private collectCells({ rows, columns, cells }: CurlingBoard, code: number): CellSet {
    const cellSet = this.allocateCellSet();
    for (let row = 0, cell = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) cellSet[row] |= +(cells[cell++] === code) << column;
    return cellSet;
  }

  /** Sets are views of a shared buffer, because allocating a buffer per set would dominate the run time. */
  private allocateCellSet(): CellSet {
    if (this.storageOffset === this.storage.length) {
      this.storage = new Int32Array(this.rows * 32);
      this.storageOffset = 0;
    }
    this.storageOffset += this.rows;
    return this.storage.subarray(this.storageOffset - this.rows, this.storageOffset);
  }
}
