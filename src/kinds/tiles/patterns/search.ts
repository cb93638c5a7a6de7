import { getOpposite } from '../../../grid/geometry.ts';
import { listSymmetries } from '../../../grid/symmetry.ts';
import { withArena } from '../../../search/arena.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import type { Outcome } from '../../../search/outcome.ts';
import type { PatternConfig } from '../../../tables/format.ts';
import { type Placement, reversePlacement } from '../placement.ts';
import { getPatternConfig } from './config.ts';
import { createKernel, type Kernel } from './kernel.ts';

let kernel: Kernel | undefined;

/**
 * On a symmetric board, as the hardest are, each solution has a mirror image. The automaton keeps the one that is
 * first in direction order, so the later of two mirrored first moves can be skipped.
 */
function computeSkippedMoveMask(board: Placement): number {
  const { goalCells, blank, rows } = board;
  let skippedMoveMask = 0;
  for (const { mapToImage, directions, rows: imageRows } of listSymmetries(board))
    if (
      imageRows === rows &&
      mapToImage(blank) === blank &&
      goalCells.every((goalCell, cell) => goalCells[mapToImage(cell)] === mapToImage(goalCell))
    )
      directions.forEach((mirroredDirection, direction) => {
        skippedMoveMask |= +(mirroredDirection < direction) << direction;
      });
  return skippedMoveMask;
}

function runKernel(board: Placement, config: PatternConfig, counter: NodeCounter): Outcome {
  return withArena((arena) => {
    kernel ??= createKernel(arena);
    return kernel(board, config, computeSkippedMoveMask(board), counter);
  });
}

/** Finds an optimal solution of a solvable board that has a PatternConfig. */
export function searchWithPatterns(board: Placement, counter: NodeCounter): Outcome {
  const reversedBoard = reversePlacement(board);
  const [forwardConfig, backwardConfig] = [
    getPatternConfig(board) as PatternConfig,
    getPatternConfig(reversedBoard) as PatternConfig,
  ];
  // A goal with the blank in a corner has larger patterns, so search in the direction with fewer singletons.
  if (backwardConfig.partitions[0].singletons.length >= forwardConfig.partitions[0].singletons.length)
    return runKernel(board, forwardConfig, counter);
  const outcome = runKernel(reversedBoard, backwardConfig, counter);
  return outcome.status === 'solved' ? { ...outcome, actions: outcome.actions.reverse().map(getOpposite) } : outcome;
}
