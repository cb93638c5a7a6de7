import type { Arena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import {
  type Actions,
  createOutOfMemory,
  createOutOfWork,
  createSolved,
  type Outcome,
  UNSOLVABLE,
} from '../../search/outcome.ts';
import { createKernel, type Kernel, MAX_DEPTH } from './kernel.ts';
import { type CurlingBoard, MAX_SIDE_LENGTH } from './read.ts';
import { type CellSet, Relaxation } from './relaxation.ts';

let kernel: Kernel | undefined;

/** Writes `cells` to `lines` as one bitmask per column, then one per row. */
function writeLines({ rows, columns }: CurlingBoard, cells: CellSet, lines: Int32Array): void {
  lines.fill(0).set(cells, MAX_SIDE_LENGTH);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) lines[column] |= ((cells[row] >> column) & 1) << row;
}

/** IDA* that prunes every cell from which the relaxed problem has no solution within the remaining throws. */
export function solveCurling(board: CurlingBoard, counter: NodeCounter, arena: Arena): Outcome {
  if (board.stone === board.goal) return createSolved([], 0, true);
  const relaxation = new Relaxation(board);
  if (relaxation.distance === Infinity) return UNSOLVABLE;
  kernel ??= createKernel(arena);
  const { blockLines, roughLines, feasibleCells, solvableCells, runIteration } = kernel;
  writeLines(board, relaxation.blocks, blockLines);
  if (relaxation.rough) writeLines(board, relaxation.rough, roughLines);
  else roughLines.fill(0);

  solvableCells.set(relaxation.computeSolvableCells());

  let bestActions: Actions | undefined;
  let lowerBound = relaxation.distance;
  while (lowerBound < (bestActions?.length ?? board.maxMoves + 1)) {
    // Within 2 of `maxMoves`, use it as the bound, so that one iteration proves a board unsolvable. After a solution
    // is found, search for a shorter one.
    const bound: number = bestActions
      ? bestActions.length - 1
      : board.maxMoves - lowerBound <= 2
        ? board.maxMoves
        : lowerBound;
    if (bound >= MAX_DEPTH) return createOutOfMemory(lowerBound);
    relaxation.computeFeasibleCells(bound, feasibleCells);
    const outcome = runIteration(board, relaxation.rough !== undefined, bound, counter);
    if (outcome?.status === 'out_of_budget')
      return bestActions ? createSolved(bestActions, lowerBound, false) : createOutOfWork(lowerBound);
    if (outcome?.status === 'solved') bestActions = outcome.actions;
    else lowerBound = outcome ? Infinity : bound + 1;
    counter.chargeNodes((relaxation.rough ? 4 : 2) * bound * board.rows);
  }
  return bestActions ? createSolved(bestActions, bestActions.length, true) : UNSOLVABLE;
}
