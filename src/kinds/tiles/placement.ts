import { computeManhattan, type Shape } from '../../grid/geometry.ts';
import type { Symmetry } from '../../grid/symmetry.ts';

/** A board as a permutation relative to its goal, independent of tile numbers. This is the input of every engine. */
export interface Placement extends Shape {
  /** For each cell, the goal cell of its tile or of the blank. */
  readonly goalCells: Uint16Array;
  /** The cell where the blank is now. */
  readonly blank: number;
}

export function invertPermutation(permutation: ArrayLike<number>): Uint16Array {
  const inverted = new Uint16Array(permutation.length);
  for (let i = 0; i < permutation.length; i++) inverted[permutation[i]] = i;
  return inverted;
}

/** The same puzzle with board and goal exchanged. Its solutions are the inverses of the original's. */
export function reversePlacement({ rows, columns, goalCells, blank }: Placement): Placement {
  return { rows, columns, goalCells: invertPermutation(goalCells), blank: goalCells[blank] };
}

export function transformPlacement({ goalCells, blank }: Placement, symmetry: Symmetry): Placement {
  const images = new Uint16Array(goalCells.length);
  const mappedGoalCells = new Uint16Array(goalCells.length);
  for (let cell = 0; cell < goalCells.length; cell++) images[cell] = symmetry.mapToImage(cell);
  for (let cell = 0; cell < goalCells.length; cell++) mappedGoalCells[images[cell]] = images[goalCells[cell]];
  return { rows: symmetry.rows, columns: symmetry.columns, goalCells: mappedGoalCells, blank: images[blank] };
}

export function sumManhattanDistances({ columns, goalCells, blank }: Placement): number {
  let distance = 0;
  for (let cell = 0; cell < goalCells.length; cell++)
    if (cell !== blank) distance += computeManhattan(cell, goalCells[cell], columns);
  return distance;
}

/**
 * A move is one transposition and one step of the blank, so the permutation and the blank's distance to its goal cell
 * must have the same parity.
 */
export function isSolvable({ columns, goalCells, blank }: Placement): boolean {
  const seen = new Uint8Array(goalCells.length);
  let swapCount = 0;
  for (let first = 0; first < goalCells.length; first++) {
    if (seen[first]) continue;
    for (let cell = goalCells[first]; cell !== first; cell = goalCells[cell]) {
      seen[cell] = 1;
      swapCount++;
    }
  }
  return swapCount % 2 === computeManhattan(blank, goalCells[blank], columns) % 2;
}
