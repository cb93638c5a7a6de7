import { type BoxPaths, UNREACHED } from '../box-paths.ts';
import type { Position } from '../position.ts';

/** How much a box on each square is in the way, with no other box on the floor. */
export interface Obstructions {
  /** It forces the player on a long detour, or cuts the floor in two. */
  isDoorway: Uint8Array;
  /** At `a * size + b`: how many of two boxes on those squares keep the other from the goals. */
  conflicts: Uint8Array;
}

const MAX_DETOUR = 7;
/** The analysis is quadratic, so a larger floor goes without. */
const MAX_ANALYZED_SIZE = 1024;

export function findObstructions(
  position: Position,
  paths: BoxPaths,
  isDead: Uint8Array,
  hasBudget: () => boolean,
): Obstructions {
  const { size, neighbors, goals, isGoal } = position.floor;
  const isDoorway = new Uint8Array(size);
  if (size > MAX_ANALYZED_SIZE) return { isDoorway, conflicts: new Uint8Array(0) };
  const conflicts = new Uint8Array(size * size);
  for (let square = 0; square < size && hasBudget(); square++) {
    if (isDead[square] || isGoal[square]) continue;
    position.setBoxes(Uint16Array.of(square));
    const sides = neighbors.subarray(4 * square, 4 * square + 4).filter((next) => next !== size);
    position.player = sides[0];
    position.findRegion();
    isDoorway[square] = +sides.some((next) => !position.isReachable(next) || position.walkLengths[next] > MAX_DETOUR);
    paths.searchPullsFrom(goals, position);
    position.stepCount += size;
    for (let other = 0; other < size; other++) {
      if (other === square || isDead[other] || paths.getMinLength(other) !== UNREACHED) continue;
      conflicts[square * size + other]++;
      conflicts[other * size + square]++;
    }
  }
  return { isDoorway, conflicts };
}
