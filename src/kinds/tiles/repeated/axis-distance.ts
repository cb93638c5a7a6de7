// The per-axis relaxation of a least-cost assignment: equal tiles are matched to their goal rows and to their goal
// columns separately. On one axis, matching in sorted order is optimal.

import { getOpposite } from '../../../grid/geometry.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import { createOutOfWork, createSolved, type Outcome } from '../../../search/outcome.ts';
import type { State } from '../../../search/problem.ts';
import { AxisPosition } from '../axis-position.ts';
import type { TileRules } from '../rules.ts';

/** Sums the tiles' distances along one axis. Line `line` holds the cells `line * lineStep + i * cellStep`. */
function createLineEstimator(
  rules: TileRules,
  lineCount: number,
  lineStep: number,
  cellStep: number,
): (state: State) => number {
  const { solvedGoalCells } = rules;
  const cellCount = solvedGoalCells.length;
  const lineByRank = solvedGoalCells.map((_, rank) => rank / (cellCount / lineCount));
  const cellByRank = lineByRank.map((line, rank) => line * lineStep + (rank % (cellCount / lineCount)) * cellStep);
  // For each tile, a linked list of the ranks of its goal cells, in ascending order.
  const [firstRanks, nextRanks, cursors] = [0, 1, 2].map(() => new Uint16Array(cellCount));
  for (let rank = cellCount - 1; rank >= 0; rank--) {
    const tile = solvedGoalCells[cellByRank[rank]];
    nextRanks[rank] = firstRanks[tile];
    firstRanks[tile] = rank;
  }
  return (state) => {
    let sum = 0;
    cursors.set(firstRanks);
    for (let rank = 0; rank < cellCount; rank++) {
      if (cellByRank[rank] === state[0]) continue;
      const tile = rules.getGoalCell(state, cellByRank[rank]);
      sum += Math.abs(lineByRank[rank] - lineByRank[cursors[tile]]);
      cursors[tile] = nextRanks[cursors[tile]];
    }
    return sum;
  };
}

/** A move changes the estimate by exactly 1, so it is consistent and has the parity of every solution. */
export function createAxisEstimator(rules: TileRules): (state: State) => number {
  const { rows, columns } = rules.board;
  const estimateVertical = createLineEstimator(rules, rows, columns, 1);
  const estimateHorizontal = createLineEstimator(rules, columns, 1, columns);
  return (state) => estimateVertical(state) + estimateHorizontal(state);
}

/** IDA* on the same estimate, from `lowerBound`, which must have the parity of a solution. */
export function searchWithAxisDistance({ board }: TileRules, lowerBound: number, counter: NodeCounter): Outcome {
  const position = new AxisPosition(board);

  function runIteration(bound: number): Outcome | undefined {
    const path = new Int8Array(bound + 1).fill(-1);
    counter.expanded++;
    for (let depth = 0; ; ) {
      const direction = ++path[depth];
      const reverseDirection = depth > 0 ? getOpposite(path[depth - 1]) : -1;
      if (direction === 4) {
        if (depth-- === 0) return undefined;
        position.moveBlank(reverseDirection);
        continue;
      }
      if (direction === reverseDirection || !position.canMove(direction)) continue;
      if (!counter.tryGenerate()) return createOutOfWork(bound);
      position.moveBlank(direction);
      if (position.isSolved) return createSolved(Array.from(path.subarray(0, depth + 1)), depth + 1, true);
      if (depth + 1 + position.lowerBound > bound) {
        position.moveBlank(getOpposite(direction));
        continue;
      }
      path[++depth] = -1;
      counter.expanded++;
      counter.recordStored(depth + 1);
    }
  }

  if (position.isSolved) return createSolved([], 0, true);
  for (let bound = lowerBound; ; bound += 2) {
    const outcome = runIteration(bound);
    if (outcome) return outcome;
  }
}
