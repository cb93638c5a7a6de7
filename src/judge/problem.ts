import type { Limits } from '../model/limits.ts';
import type { Puzzle } from '../model/puzzle.ts';
import type { Actions } from '../search/outcome.ts';
import type { TokenReader } from './tokens.ts';

export interface JudgeContext {
  readonly limits: Limits;
  /** Returns an optimal solution, or undefined if the puzzle is unsolvable. Throws when the budget is exhausted. */
  solve(puzzle: Puzzle): Actions | undefined;
  /** Deducts the cost of parsing `cellCount` cells from the budget. */
  chargeCells(cellCount: number): void;
}

/** A contest problem: parses each case into a puzzle and formats its result. */
export interface JudgeProblem {
  readonly id: string;
  /** The name of the kind that solves it. */
  readonly kind: string;
  readonly title: string;
  /** Reads or infers the number of cases. Infinity means until a header of zeros. */
  readCaseCount(tokens: TokenReader): number;
  /** Printed between the outputs of two cases, after the line break. */
  readonly caseSeparator?: string;
  /** A small input that works on every plan. */
  readonly example: string;
  /** Reads one case and returns its output, or undefined at the terminating header of zeros. */
  solveCase(tokens: TokenReader, context: JudgeContext): string | number | undefined;
}

const MAX_CASE_COUNT = 1e6;

/** The usual values of `readCaseCount`. */
export const ONE_CASE = (): number => 1;
export const UNTIL_ZEROS = (): number => Infinity;
export const readCaseCount = (tokens: TokenReader): number =>
  tokens.readInteger('the number of cases', 0, MAX_CASE_COUNT);
