import { getConfigKey, type PatternConfig } from '../../../tables/format.ts';
import { getPatternDatabase } from '../../../tables/pattern-database.ts';
import type { Placement } from '../placement.ts';

/** The configuration for this shape and the blank's goal cell, or undefined if no pattern database covers them. */
export function getPatternConfig({ rows, columns, goalCells, blank }: Placement): PatternConfig | undefined {
  return getPatternDatabase().configs[getConfigKey({ rows, columns }, goalCells[blank])];
}
