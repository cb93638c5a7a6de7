import { getNeighborTable, getOpposite } from '../../../grid/geometry.ts';
import type { WorkingBoard } from './working-board.ts';

const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];

/** Inserts the row's last tile, given that it is below its goal cell with the blank on its left. */
const LAST_TILE_MACRO = [DOWN, RIGHT, UP, UP, LEFT, DOWN, RIGHT, DOWN, LEFT, UP, UP, RIGHT, DOWN];

/**
 * Solves the top row one tile at a time, with no state-space search. It always succeeds if there are at least three
 * rows and the blank's goal cell is not in the top row.
 */
export function solveTopRow(workingBoard: WorkingBoard): void {
  const { goalCells, columns } = workingBoard;
  const neighbors = getNeighborTable(workingBoard);
  /** Cells below this index are solved, and the blank must not enter them. */
  let lockedCount = 0;

  const getColumn = (cell: number): number => cell % columns;
  const getRow = (cell: number): number => (cell / columns) | 0;
  const getVerticalDirection = (from: number, to: number): number =>
    getRow(to) < getRow(from) ? UP : getRow(to) > getRow(from) ? DOWN : -1;
  const getHorizontalDirection = (from: number, to: number): number =>
    getColumn(to) < getColumn(from) ? LEFT : getColumn(to) > getColumn(from) ? RIGHT : -1;
  const isFree = (cell: number, tileCell: number): boolean => cell >= lockedCount && cell !== tileCell;
  const canMove = (from: number, direction: number, tileCell: number): boolean =>
    direction >= 0 && isFree(neighbors[from * 4 + direction], tileCell);

  /** Moves the blank to `target` without moving the tile on `tileCell`. */
  function moveBlank(target: number, tileCell: number): void {
    while (workingBoard.blank !== target) {
      const { blank } = workingBoard;
      const vertical = getVerticalDirection(blank, target);
      const horizontal = getHorizontalDirection(blank, target);
      if (canMove(blank, vertical, tileCell)) workingBoard.applyMove(vertical);
      else if (canMove(blank, horizontal, tileCell)) workingBoard.applyMove(horizontal);
      else routeAroundTile(target, tileCell);
    }
  }

  const visitStamps = new Int32Array(goalCells.length);
  const directionToTarget = new Uint8Array(goalCells.length);
  const queue = new Int16Array(goalCells.length);
  let stamp = 0;

  /** Breadth-first search from `target`, used when the tile on `tileCell` blocks the direct path. */
  function routeAroundTile(target: number, tileCell: number): void {
    visitStamps[target] = ++stamp;
    queue[0] = target;
    for (let head = 0, tail = 1; visitStamps[workingBoard.blank] !== stamp; head++) {
      if (head === tail)
        throw new Error(`no path for the blank: blank=${workingBoard.blank}, target=${target}, tileCell=${tileCell}`);
      for (let direction = 0; direction < 4; direction++) {
        const cell = neighbors[queue[head] * 4 + direction];
        if (!isFree(cell, tileCell) || visitStamps[cell] === stamp) continue;
        visitStamps[cell] = stamp;
        directionToTarget[cell] = getOpposite(direction);
        queue[tail++] = cell;
      }
    }
    while (workingBoard.blank !== target) workingBoard.applyMove(directionToTarget[workingBoard.blank]);
  }

  function moveTile(goalCell: number, target: number): void {
    for (
      let tileCell = goalCells.indexOf(goalCell), lastDirection = UP;
      tileCell !== target;
      tileCell = neighbors[tileCell * 4 + lastDirection]
    ) {
      // Alternating directions costs three moves per step, and a straight line five.
      const vertical = getVerticalDirection(tileCell, target);
      const horizontal = getHorizontalDirection(tileCell, target);
      const preferred = lastDirection < LEFT ? horizontal : vertical;
      lastDirection = canMove(tileCell, preferred, tileCell) ? preferred : vertical + horizontal - preferred;
      moveBlank(neighbors[tileCell * 4 + lastDirection], tileCell);
      workingBoard.applyMove(getOpposite(lastDirection));
    }
  }

  for (; lockedCount < columns - 1; lockedCount++) moveTile(lockedCount, lockedCount);
  if (workingBoard.blank === lockedCount) workingBoard.applyMove(DOWN);
  if (goalCells[lockedCount] === lockedCount) return;
  moveTile(lockedCount, lockedCount + columns);
  moveBlank(lockedCount + columns - 1, lockedCount + columns);
  workingBoard.applyMoves(LAST_TILE_MACRO);
}
