import type { Shape } from '../../grid/geometry.ts';

/** Flags of a cell. One with none is floor, or outside the level. */
export const [WALL, GOAL, BOX, PLAYER] = [1, 2, 4, 8];

/** Values of `metric`. The first is the default. */
export const METRICS = ['pushes', 'moves'] as const;
export type Metric = (typeof METRICS)[number];

/** It has one player, whom walls enclose, and as many boxes as goals. */
export interface Level extends Shape {
  /** Flags, in row-major order. */
  readonly cells: Uint8Array;
  readonly metric: Metric;
}
