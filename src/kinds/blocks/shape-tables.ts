// The moves of each shape, as bit masks, on a board whose cells fit one integer. A placement is 32 × group + position.
import { listSymmetries } from '../../grid/symmetry.ts';
import { allowsDirection, type BlocksBoard, isInBounds } from './board.ts';
import { Motion } from './motion.ts';

export const MAX_BITBOARD_CELLS = 32;
/** The target and 11 other shapes fill 32 cells. */
const MAX_GROUP_COUNT = 12;
/** The indexes in `listSymmetries` of those that are their own inverse, besides the identity. */
const INVOLUTIONS = [1, 2, 3, 4, 7];

export const getLowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export class ShapeTables {
  /** By group: the cells of a piece at position 0. */
  readonly shapeMasks = new Int32Array(MAX_GROUP_COUNT);
  /** By placement: its cells, or 0 if it is off the board or on a wall. */
  readonly cellMasks = new Int32Array(32 * MAX_GROUP_COUNT);
  /** By 4 × group + direction: the positions from which that step is legal among the walls alone. */
  readonly stepMasks = new Int32Array(4 * MAX_GROUP_COUNT);
  /** By 4 × group + direction: the end of its range of `edgeShifts`. */
  readonly edgeEnds = new Int32Array(4 * MAX_GROUP_COUNT);
  /** For each cell that a step enters: the right and then the left shift that take its bit to the piece's position. */
  readonly edgeShifts = new Int32Array(8 * MAX_BITBOARD_CELLS);
  /** By placement: its mirror image, which is itself if the puzzle has no symmetry. */
  readonly images = new Int32Array(32 * MAX_GROUP_COUNT);

  load(board: BlocksBoard, groups: number[][]): void {
    const { shapeMasks, cellMasks, stepMasks, edgeShifts } = this;
    for (const masks of [shapeMasks, cellMasks, stepMasks]) masks.fill(0);
    const motion = new Motion(board);
    let edgeEnd = 0;
    for (const [group, [index]] of groups.entries()) {
      const piece = board.pieces[index];
      for (const offset of piece.offsets) shapeMasks[group] |= 1 << offset;
      for (let position = 0; position < board.cells.length; position++)
        if (isInBounds(board, piece, position) && !motion.findObstacle(piece, position))
          cellMasks[32 * group + position] = shapeMasks[group] << position;
      for (const [direction, stepOffset] of [-board.columns, board.columns, -1, 1].entries()) {
        for (let position = 0; position < board.cells.length; position++) {
          const next = cellMasks[32 * group + position] ? motion.getNextPosition(piece, position, direction) : -1;
          if (next >= 0 && cellMasks[32 * group + next] && allowsDirection(board.movement, piece, direction))
            stepMasks[4 * group + direction] |= 1 << position;
        }
        for (const offset of piece.offsets) {
          if (piece.offsets.includes(offset + stepOffset)) continue;
          edgeShifts[edgeEnd++] = Math.max(0, offset + stepOffset);
          edgeShifts[edgeEnd++] = Math.max(0, -offset - stepOffset);
        }
        this.edgeEnds[4 * group + direction] = edgeEnd;
      }
    }
    this.images.set(findImages(board, cellMasks.subarray(0, 32 * groups.length)));
  }
}

/** Looks for a symmetry that fixes the goal and maps every placement to another. It then preserves distances. */
function findImages(board: BlocksBoard, cellMasks: Int32Array): Int32Array {
  for (const index of INVOLUTIONS) {
    const { rows, mapToImage } = listSymmetries(board)[index];
    const findImage = (mask: number, placement: number): number => {
      if (mask === 0) return placement;
      let imageMask = 0;
      for (let bits = mask; bits !== 0; bits &= bits - 1) imageMask |= 1 << mapToImage(getLowestBit(bits));
      // Group 0 is the target, which no other piece can replace.
      const image = cellMasks.indexOf(imageMask, placement < 32 ? 0 : 32);
      return placement < 32 && image >= 32 ? -1 : image;
    };
    if (rows !== board.rows || findImage(cellMasks[board.goal], board.goal) !== board.goal) continue;
    const images = cellMasks.map(findImage);
    if (!images.includes(-1)) return images;
  }
  return cellMasks.map((_, placement) => placement);
}
