import type { Arena } from '../../search/arena.ts';
import { computeOpenByteMask, type Terrain, WALL } from './maze.ts';

export const NO_JUMP_POINT = -1;

/** The rows or the columns of a grid as bitsets: one bit per open cell, padded with walls on every side. */
export class BitLines {
  /** Words read by `jump`. The caller charges them to the node counter. */
  scannedWordCount = 0;
  private readonly stride: number;
  private readonly bits: Int32Array;

  private constructor(arena: Arena, lineCount: number, length: number) {
    this.stride = (length >> 5) + 2;
    this.bits = arena.allocate(Int32Array, (lineCount + 2) * this.stride + 4).fill(0);
  }

  static fromTerrain({ rows, columns, cells }: Terrain, arena: Arena): [byRow: BitLines, byColumn: BitLines] {
    const [byRow, byColumn] = [new BitLines(arena, rows, columns), new BitLines(arena, columns, rows)];
    const bytes = new DataView(cells.buffer, cells.byteOffset);
    const block = new Int32Array(32);
    for (let top = 0; top < rows; top += 32)
      for (let left = 0; left < columns; left += 32) {
        const [height, width] = [Math.min(32, rows - top), Math.min(32, columns - left)];
        for (let i = 0; i < height; i++) {
          const cell = (top + i) * columns + left;
          let word = 0;
          let j = 0;
          // The multiplication gathers four bytes' low bits into the top four bits.
          for (; j + 4 <= width; j += 4)
            word |= (Math.imul(computeOpenByteMask(bytes.getInt32(cell + j, true)), 0x10204080) >>> 28) << j;
          for (; j < width; j++) word |= +(cells[cell + j] !== WALL) << j;
          byRow.bits[byRow.getWordIndex(top + i, left)] = block[i] = word;
        }
        transpose(block.fill(0, height));
        for (let j = 0; j < width; j++) byColumn.bits[byColumn.getWordIndex(left + j, top)] = block[j];
      }
    return [byRow, byColumn];
  }

  /** Whether the grid has an open 2×2 block. Without one, `diagonal: 'clear'` permits no diagonal step. */
  hasOpenSquare(): boolean {
    const { bits, stride } = this;
    for (let wordIndex = 0; wordIndex + stride + 1 < bits.length; wordIndex++) {
      const pairs = bits[wordIndex] & bits[wordIndex + stride];
      if (pairs & ((pairs >>> 1) | ((bits[wordIndex + 1] & bits[wordIndex + stride + 1]) << 31))) return true;
    }
    return false;
  }

  /** Wall corners of one orientation per open cell, sampled on one 32-cell word in 7. */
  estimateCornerDensity(): number {
    const { bits, stride } = this;
    let [cornerCount, openCount] = [0, 1];
    for (let wordIndex = 0; wordIndex + stride < bits.length; wordIndex += 7) {
      const [line, nextLine] = [bits[wordIndex], bits[wordIndex + stride]];
      cornerCount += countBits(line & nextLine & ((line & ~nextLine) << 1));
      openCount += countBits(line);
    }
    return cornerCount / openCount;
  }

  isOpen(line: number, position: number): boolean {
    return ((this.bits[this.getWordIndex(line, position)] >> position) & 1) === 1;
  }

  /**
   * Scans `line` from `from`, 32 cells at a time, and returns the first jump point: `target`, or a position with a
   * forced neighbor (an open cell after a wall in an adjacent line). Returns NO_JUMP_POINT if a wall comes first.
   */
  jump(line: number, from: number, step: number, target: number): number {
    const { bits, stride } = this;
    let wordIndex = this.getWordIndex(line, from);
    let aheadMask = step > 0 ? -2 << from : ~(-1 << from);
    for (let base = from & ~31; ; base += 32 * step, wordIndex += step, aheadMask = -1) {
      this.scannedWordCount++;
      const previousLine = bits[wordIndex - stride];
      const nextLine = bits[wordIndex + stride];
      const previousLineShifted =
        step > 0
          ? (previousLine << 1) | (bits[wordIndex - stride - 1] >>> 31)
          : (previousLine >>> 1) | (bits[wordIndex - stride + 1] << 31);
      const nextLineShifted =
        step > 0
          ? (nextLine << 1) | (bits[wordIndex + stride - 1] >>> 31)
          : (nextLine >>> 1) | (bits[wordIndex + stride + 1] << 31);
      const stopMask =
        ((previousLine & ~previousLineShifted) | (nextLine & ~nextLineShifted) | ~bits[wordIndex]) & aheadMask;
      if (stopMask === 0) continue;
      const position = base + 31 - Math.clz32(step > 0 ? stopMask & -stopMask : stopMask);
      if (target >= 0 && (step > 0 ? from < target && target < position : position < target && target < from))
        return target;
      return (bits[wordIndex] >> position) & 1 ? position : NO_JUMP_POINT;
    }
  }

  private getWordIndex(line: number, position: number): number {
    return (line + 1) * this.stride + (position >> 5) + 2;
  }
}

/** Transposes a 32×32 bit matrix in five rounds, swapping off-diagonal blocks of halving width. */
function transpose(block: Int32Array): void {
  for (let width = 16, mask = 0xffff; width > 0; width >>= 1, mask ^= mask << width)
    for (let i = 0; i < 32; i = (i + width + 1) & ~width) {
      const swapped = ((block[i] >>> width) ^ block[i + width]) & mask;
      block[i] ^= swapped << width;
      block[i + width] ^= swapped;
    }
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
