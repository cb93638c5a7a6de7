import type { Limits } from '../../model/limits.ts';

export const NEVER = 2 ** 31 - 1;
export const MAX_STRIKE_TIME = 1e9;

/** A square grid of points. No strike affects its last row or column. */
export interface MeteorField {
  readonly sideLength: number;
  /** The earliest time at which each point is destroyed, or NEVER. */
  readonly destroyedAt: Int32Array;
}

/** `sideLength` minus the largest strike coordinate: 1 for zero-based indexing, 1 for the blast radius and 1 for a safe border. */
const MARGIN = 3;

export const getMaxStrikeCoordinate = ({ gridCells }: Limits): number => Math.floor(Math.sqrt(gridCells)) - MARGIN;

/** `strikes` is a flat array of (x, y, time) triples. */
export function createMeteorField(strikes: Int32Array): MeteorField {
  const sideLength = strikes.reduce((max, value, i) => (i % 3 < 2 ? Math.max(max, value) : max), 0) + MARGIN;
  const destroyedAt = new Int32Array(sideLength * sideLength).fill(NEVER);
  function markDestroyed(x: number, y: number, time: number): void {
    if (x >= 0 && y >= 0) destroyedAt[x * sideLength + y] = Math.min(destroyedAt[x * sideLength + y], time);
  }
  for (let i = 0; i < strikes.length; i += 3)
    for (let offset = -1; offset <= 1; offset++) {
      markDestroyed(strikes[i] + offset, strikes[i + 1], strikes[i + 2]);
      markDestroyed(strikes[i], strikes[i + 1] + offset, strikes[i + 2]);
    }
  return { sideLength, destroyedAt };
}
