import { type BoxPaths, UNREACHED } from '../box-paths.ts';
import type { Position } from '../position.ts';

/** What must be done once the boxes cover the squares of one stage of the packing order. */
export interface Stage {
  /** The number of targets in all earlier stages. */
  progress: number;
  /** By square. */
  isPacked: Uint8Array;
  isTarget: Uint8Array;
  /** A box here would be cut off once the targets are filled. */
  isOutOfPlan: Uint8Array;
  /** The pushes to a target. */
  distances: Uint8Array;
  packedCount: number;
}

const MAX_DISTANCE = 255;

export function createStages(order: number[][], position: Position, paths: BoxPaths): Stage[] {
  const { size } = position.floor;
  function mapSquares(getValue: (square: number) => number | boolean): Uint8Array {
    position.stepCount += 2 * size;
    return new Uint8Array(size).map((_, square) => +getValue(square));
  }
  function pullFrom(targets: number[], obstacles: number[]): void {
    position.setBoxes(Uint16Array.from(obstacles));
    paths.searchPullsFrom(targets, position);
  }
  let progress = 0;
  return order.map((packed, index) => {
    const next = order[index + 1] ?? packed;
    const [packedSet, nextSet] = [new Set(packed), new Set(next)];
    const targets = next.filter((square) => !packedSet.has(square));
    pullFrom(
      targets,
      packed.filter((square) => nextSet.has(square)),
    );
    const distances = mapSquares((square) =>
      packedSet.has(square) ? 0 : Math.min(paths.getMinLength(square), MAX_DISTANCE),
    );
    const laterTargets = [...new Set(order.slice(index + 2).flat())].filter((square) => !nextSet.has(square));
    if (laterTargets.length > 0) pullFrom(laterTargets, next);
    const stage = {
      progress,
      isPacked: mapSquares((square) => packedSet.has(square)),
      isTarget: mapSquares((square) => nextSet.has(square) && !packedSet.has(square)),
      isOutOfPlan: mapSquares(
        (square) => !nextSet.has(square) && !packedSet.has(square) && paths.getMinLength(square) === UNREACHED,
      ),
      distances,
      packedCount: packed.length,
    };
    progress += targets.length;
    return stage;
  });
}
