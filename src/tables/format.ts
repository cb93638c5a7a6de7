import type { Shape } from '../grid/geometry.ts';

/**
 * The distance table of one pattern. Each move changes a distance by exactly 1, so one bit per entry distinguishes an
 * increase from a decrease.
 */
export interface PatternTable {
  /** The entry of (cohort, rank) is bit `firstBit + rank * cohortCount + cohort` of `PatternDatabase.bits`. */
  firstBit: number;
  cohortCount: number;
  /** The cohort of (mask, blank) is `PatternDatabase.cohorts[cohortOffset + maskRanks[mask] * 16 + blank]`. */
  cohortOffset: number;
}

/** A table applied to a subset of the tiles. Views that are reflections or rotations of each other share a table. */
export interface PatternView extends PatternTable {
  /** The table's cell for each cell of the board. */
  cellMap: number[];
  /** The tiles, identified by their goal cells. */
  tiles: number[];
}

/** Disjoint views and the remaining single tiles, whose distances sum to a lower bound. */
export interface Partition {
  views: number[];
  singletons: number[];
}

/** The heuristic for one shape and one goal cell of the blank: the maximum over its partitions. */
export interface PatternConfig {
  views: PatternView[];
  partitions: Partition[];
  /** For each cell that the blank may start on, the first step of the automaton. */
  firstSteps: number[];
}

export interface PatternDatabase {
  configs: Record<string, PatternConfig | undefined>;
  /**
   * Tracks the blank's path, and prunes a move if another path of at most the same length reaches the same state. A
   * step is `state << 8 | blank << 4 | allowed directions`; the next is at `state * 4 + direction`.
   */
  automaton: Int32Array;
  rankTransitions: Uint16Array;
  cohorts: Uint16Array;
  bits: Uint8Array;
}

export const getConfigKey = ({ rows, columns }: Shape, goalBlank: number): string => `${rows}x${columns}@${goalBlank}`;

/** The file is five byte lengths, then the sections, widest integers first so that each is aligned. */
export function encodePatternDatabase({
  automaton,
  rankTransitions,
  cohorts,
  bits,
  configs,
}: PatternDatabase): ArrayBufferView[] {
  const sections = [automaton, rankTransitions, cohorts, bits, new TextEncoder().encode(JSON.stringify(configs))];
  return [Int32Array.from(sections, (section) => section.byteLength), ...sections];
}

/** Returns views into `file`, not copies: a second 40 MB would exceed the memory limit of a Worker. */
export function decodePatternDatabase(file: ArrayBuffer): PatternDatabase {
  const byteLengths = new Int32Array(file, 0, 5);
  const getOffset = (section: number): number =>
    byteLengths.subarray(0, section).reduce((a, b) => a + b, byteLengths.byteLength);
  return {
    automaton: new Int32Array(file, getOffset(0), byteLengths[0] / 4),
    rankTransitions: new Uint16Array(file, getOffset(1), byteLengths[1] / 2),
    cohorts: new Uint16Array(file, getOffset(2), byteLengths[2] / 2),
    bits: new Uint8Array(file, getOffset(3), byteLengths[3]),
    configs: JSON.parse(new TextDecoder().decode(new Uint8Array(file, getOffset(4), byteLengths[4]))),
  };
}
