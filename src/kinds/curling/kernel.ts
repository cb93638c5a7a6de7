import type { Arena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { type CurlingBoard, MAX_SIDE_LENGTH } from './read.ts';

export const MAX_DEPTH = 8_000;

/** Fill the four arrays before calling `runIteration`. */
export interface Kernel {
  /** Block bitmasks: one per column, then one per row. */
  readonly blockLines: Int32Array;
  /** Rough floor, in the layout of `blockLines`. */
  readonly roughLines: Int32Array;
  /** The results of `Relaxation.computeFeasibleCells` and `Relaxation.computeSolvableCells`. */
  readonly feasibleCells: Int32Array;
  readonly solvableCells: Int32Array;
  runIteration(board: CurlingBoard, hasRoughFloor: boolean, bound: number, counter: NodeCounter): Outcome | undefined;
}

/**
 * Depth-first iteration of IDA* on bitboards: a throw is one count of leading zeros. Created once, so that the JIT
 * compiler treats its arrays as constants. Cells are packed as `row << 5 | column`.
 */
export function createKernel(arena: Arena): Kernel {
  const NO_BLOCK = -1;
  const ROW_OFFSET = MAX_SIDE_LENGTH;
  const blockLines = arena.allocate(Int32Array, 2 * MAX_SIDE_LENGTH);
  const roughLines = arena.allocate(Int32Array, 2 * MAX_SIDE_LENGTH);
  const lines = arena.allocate(Int32Array, 2 * MAX_SIDE_LENGTH);
  const solvableCells = arena.allocate(Int32Array, MAX_SIDE_LENGTH);
  const feasibleCells = arena.allocate(Int32Array, (MAX_DEPTH + 1) * MAX_SIDE_LENGTH);
  // The search stack. Per depth: the stone's cell, the untried directions, the current direction, and the block it
  // broke.
  const stoneCells = arena.allocate(Int32Array, MAX_DEPTH);
  const untriedMasks = arena.allocate(Int32Array, MAX_DEPTH);
  const directions = arena.allocate(Int32Array, MAX_DEPTH);
  const brokenBlocks = arena.allocate(Int32Array, MAX_DEPTH);
  /** The cell where each throw stops, indexed by `depth * 4 + direction`. */
  const stopCells = arena.allocate(Int32Array, MAX_DEPTH * 4);

  const packCell = (cell: number, columns: number): number => (((cell / columns) | 0) << 5) | (cell % columns);

  /** Stop position of a stone that moves from `from` toward bit 0, or `edge` if no block is ahead. */
  function findStopBelow(blocks: number, from: number, edge: number): number {
    const stop = 32 - Math.clz32(blocks & ~(-1 << from));
    return stop | (edge & ((stop - 1) >> 31));
  }

  function findStopAbove(blocks: number, from: number, edge: number): number {
    const ahead = blocks & (-2 << from);
    const stop = 30 - Math.clz32(ahead & -ahead);
    return stop ^ ((stop ^ edge) & (stop >> 31));
  }

  /** The nearer of `stop` and the first rough cell from `from` toward bit 0. */
  function limitStopBelow(rough: number, from: number, stop: number): number {
    return Math.max(stop, 31 - Math.clz32(rough & ~(-1 << from)));
  }

  function limitStopAbove(rough: number, from: number, stop: number): number {
    const ahead = rough & (-2 << from);
    const roughStop = 31 - Math.clz32(ahead & -ahead);
    // As unsigned integers, -1 (no stop) is the farthest.
    return roughStop >>> 0 < stop >>> 0 ? roughStop : stop;
  }

  const isRough = (cell: number): boolean => ((roughLines[ROW_OFFSET + (cell >> 5)] >> cell) & 1) === 1;

  /** 1 if a throw moves the stone and keeps it on the board. */
  const isLegal = (stop: number, from: number): number => +(stop !== from) & (~stop >>> 31);

  /** Bitmask of the directions whose stop cell is in the cell set at `index`. Undefined for illegal throws. */
  function getDirectionsIntoSet(
    sets: Int32Array,
    index: number,
    row: number,
    column: number,
    up: number,
    down: number,
    left: number,
    right: number,
  ): number {
    const vertical = ((sets[index + (up & 31)] >> column) & 1) | (((sets[index + (down & 31)] >> column) & 1) << 1);
    return vertical | (((sets[index + row] >> left) & 1) << 2) | (((sets[index + row] >> right) & 1) << 3);
  }

  /**
   * Returns undefined if only a higher `bound` could give a solution. The four throws of a node are computed together
   * and branch-free, because a branch misprediction costs more than a throw.
   */
  function runIteration(
    board: CurlingBoard,
    hasRoughFloor: boolean,
    bound: number,
    counter: NodeCounter,
  ): Outcome | undefined {
    const { rows, columns } = board;
    const goal = packCell(board.goal, columns);
    const fallsAtEdge = board.edges === 'fall';
    // Stop positions when no block is ahead; -1 means off the board.
    const [lowEdge, lastRow, lastColumn] = fallsAtEdge ? [-1, -1, -1] : [0, rows - 1, columns - 1];
    const blocksBreak = board.blocks === 'break';
    let cutoff = 0;
    lines.set(blockLines);
    stoneCells[0] = packCell(board.stone, columns);
    for (let depth = 0; ; depth++) {
      const row = stoneCells[depth] >> 5;
      const column = stoneCells[depth] & 31;
      let up = findStopBelow(lines[column], row, lowEdge);
      let down = findStopAbove(lines[column], row, lastRow);
      let left = findStopBelow(lines[ROW_OFFSET + row], column, lowEdge);
      let right = findStopAbove(lines[ROW_OFFSET + row], column, lastColumn);
      if (hasRoughFloor) {
        up = limitStopBelow(roughLines[column], row, up);
        down = limitStopAbove(roughLines[column], row, down);
        left = limitStopBelow(roughLines[ROW_OFFSET + row], column, left);
        right = limitStopAbove(roughLines[ROW_OFFSET + row], column, right);
      }
      const legalMask =
        isLegal(up, row) | (isLegal(down, row) << 1) | (isLegal(left, column) << 2) | (isLegal(right, column) << 3);
      const legalCount = (legalMask & 1) + ((legalMask >> 1) & 1) + ((legalMask >> 2) & 1) + (legalMask >> 3);
      if (legalCount >= counter.remaining) return createOutOfWork(bound);
      counter.expanded++;
      counter.generated += legalCount;
      counter.recordStored(depth + 1);
      if ((row === goal >> 5 || column === (goal & 31)) && tryWinningThrow(depth, goal)) {
        // A winning throw that would otherwise leave the board is not in `legalCount`.
        counter.generated += (~legalMask >> directions[depth]) & 1;
        return createSolved(directions.slice(0, depth + 1), depth + 1, true);
      }
      stopCells[depth * 4] = (up << 5) | column;
      stopCells[depth * 4 + 1] = (down << 5) | column;
      stopCells[depth * 4 + 2] = (row << 5) | left;
      stopCells[depth * 4 + 3] = (row << 5) | right;
      let pendingMask =
        legalMask & getDirectionsIntoSet(feasibleCells, (depth + 1) * rows, row, column, up, down, left, right);
      if (!cutoff)
        cutoff = legalMask & ~pendingMask & getDirectionsIntoSet(solvableCells, 0, row, column, up, down, left, right);

      for (;;) {
        while (pendingMask === 0) {
          if (--depth < 0) return cutoff ? undefined : UNSOLVABLE;
          if (brokenBlocks[depth] !== NO_BLOCK) toggleBlock(brokenBlocks[depth]);
          pendingMask = untriedMasks[depth];
        }
        const direction = 31 - Math.clz32(pendingMask & -pendingMask);
        const stop = stopCells[depth * 4 + direction];
        pendingMask &= pendingMask - 1;
        const block = stop + (((direction & 1) * 2 - 1) << (direction < 2 ? 5 : 0));
        if (blocksBreak && !(hasRoughFloor && isRough(stop)) && (fallsAtEdge || isBlock(stop, block))) {
          toggleBlock(block);
          brokenBlocks[depth] = block;
        } else if (isOnPath(stop, depth)) continue;
        else brokenBlocks[depth] = NO_BLOCK;
        untriedMasks[depth] = pendingMask;
        directions[depth] = direction;
        stoneCells[depth + 1] = stop;
        break;
      }
    }
  }

  /** For a stone in the goal's row or column: if only ice is between them, records the direction and returns true. */
  function tryWinningThrow(depth: number, goal: number): boolean {
    const stone = stoneCells[depth];
    const inRow = stone >> 5 === goal >> 5;
    const from = inRow ? stone & 31 : stone >> 5;
    const to = inRow ? goal & 31 : goal >> 5;
    const line = inRow ? ROW_OFFSET + (stone >> 5) : stone & 31;
    if ((lines[line] | (roughLines[line] & ~(1 << from))) & ((-1 << from) ^ (-1 << to))) return false;
    directions[depth] = (inRow ? 2 : 0) + +(to > from);
    return true;
  }

  /** Whether `block`, the cell after `stop`, is inside the board and holds a block. */
  function isBlock(stop: number, block: number): boolean {
    const wraps =
      block < 0 || block >> 5 >= MAX_SIDE_LENGTH || (block >> 5 !== stop >> 5 && (block & 31) !== (stop & 31));
    return !wraps && ((lines[ROW_OFFSET + (block >> 5)] >> block) & 1) === 1;
  }

  /** Cycle check: whether the current path has visited `cell` since a block last broke. */
  function isOnPath(cell: number, depth: number): boolean {
    for (let index = depth; stoneCells[index] !== cell; index--)
      if (index === 0 || brokenBlocks[index - 1] !== NO_BLOCK) return false;
    return true;
  }

  function toggleBlock(cell: number): void {
    lines[cell & 31] ^= 1 << (cell >> 5);
    lines[ROW_OFFSET + (cell >> 5)] ^= 1 << cell;
  }

  return { blockLines, roughLines, feasibleCells, solvableCells, runIteration };
}
