import { getNeighborTable, getOpposite } from '../../grid/geometry.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfWork, createSolved, type Outcome } from '../../search/outcome.ts';
import { countLinearConflicts } from './conflicts.ts';
import { type Placement, sumManhattanDistances } from './placement.ts';

/**
 * IDA* on Manhattan distance and linear conflicts, for a solvable board with no pattern database. A move changes the
 * conflicts of at most one line: the moving tile's goal row or column, when the tile enters or leaves it.
 */
export function searchWithConflicts(board: Placement, counter: NodeCounter): Outcome {
  const { rows, columns } = board;
  const goalCells = board.goalCells.slice();
  const neighbors = getNeighborTable(board);
  const blankGoalCell = goalCells[board.blank];
  // Lines are numbered rows first. The blank belongs to none.
  const rowByCell = goalCells.map((_, cell) => cell / columns);
  const columnByCell = goalCells.map((_, cell) => rows + (cell % columns));
  const goalIndices = new Uint8Array(Math.max(rows, columns));

  function countLineConflicts(line: number): number {
    const isRow = line < rows;
    const step = isRow ? 1 : columns;
    let count = 0;
    for (
      let cell = isRow ? line * columns : line - rows, remaining = isRow ? columns : rows;
      remaining > 0;
      remaining--, cell += step
    ) {
      const goalCell = goalCells[cell];
      if (goalCell !== blankGoalCell && (isRow ? rowByCell[goalCell] : columnByCell[goalCell]) === line)
        goalIndices[count++] = isRow ? columnByCell[goalCell] - rows : rowByCell[goalCell];
    }
    return countLinearConflicts(goalIndices, count);
  }

  const conflicts = Int32Array.from({ length: rows + columns }, (_, line) => countLineConflicts(line));
  const startEstimate = conflicts.reduce((sum, count) => sum + 2 * count, sumManhattanDistances(board));
  if (startEstimate === 0) return createSolved([], 0, true);

  function runIteration(bound: number): Outcome | undefined {
    // For each depth: the next direction to try, the estimate, and the line whose conflicts the last move changed.
    const path = new Int32Array(4 * (bound + 1));
    const [NEXT, ESTIMATE, LINE, OLD_CONFLICTS] = [0, 1, 2, 3];
    const maxGenerated = counter.remaining;
    let [blank, offset, generated, expanded, maxOffset] = [board.blank, 0, 0, 1, 0];
    let outcome: Outcome | undefined;
    path[ESTIMATE] = startEstimate;
    while (!outcome) {
      const direction = path[offset + NEXT]++;
      const reverseDirection = offset > 0 ? getOpposite(path[offset - 4 + NEXT] - 1) : -1;
      if (direction === 4) {
        if (offset === 0) break;
        conflicts[path[offset + LINE]] = path[offset + OLD_CONFLICTS];
        goalCells[blank] = goalCells[neighbors[blank * 4 + reverseDirection]];
        blank = neighbors[blank * 4 + reverseDirection];
        goalCells[blank] = blankGoalCell;
        offset -= 4;
        continue;
      }
      const from = neighbors[blank * 4 + direction];
      if (from < 0 || direction === reverseDirection) continue;
      if (generated === maxGenerated) {
        outcome = createOutOfWork(bound);
        break;
      }
      generated++;
      const goalCell = goalCells[from];
      const lineByCell = direction < 2 ? rowByCell : columnByCell;
      const line = lineByCell[goalCell];
      let estimate = path[offset + ESTIMATE] + Math.abs(lineByCell[blank] - line) - Math.abs(lineByCell[from] - line);
      const remaining = bound - (offset >> 2) - 1;
      const leavesConflict = lineByCell[from] === line && conflicts[line] > 0;
      if (estimate > remaining && !leavesConflict) continue;
      goalCells[blank] = goalCell;
      goalCells[from] = blankGoalCell;
      const count = leavesConflict || lineByCell[blank] === line ? countLineConflicts(line) : conflicts[line];
      estimate += 2 * (count - conflicts[line]);
      if (estimate > remaining) {
        goalCells[from] = goalCell;
        goalCells[blank] = blankGoalCell;
        continue;
      }
      offset += 4;
      maxOffset = Math.max(maxOffset, offset);
      if (estimate === 0)
        outcome = createSolved(
          Array.from({ length: bound }, (_, depth) => path[4 * depth + NEXT] - 1),
          bound,
          true,
        );
      else expanded++;
      path[offset + NEXT] = 0;
      path[offset + ESTIMATE] = estimate;
      path[offset + LINE] = line;
      path[offset + OLD_CONFLICTS] = conflicts[line];
      conflicts[line] = count;
      blank = from;
    }
    counter.generated += generated;
    counter.expanded += expanded;
    counter.recordStored(maxOffset / 4 + 1);
    return outcome;
  }

  for (let bound = startEstimate; ; bound += 2) {
    const outcome = runIteration(bound);
    if (outcome) return outcome;
  }
}
