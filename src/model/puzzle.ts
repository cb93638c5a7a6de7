import type { Shape } from '../grid/geometry.ts';
import type { NodeCounter } from '../search/node-counter.ts';
import type { Actions, Outcome } from '../search/outcome.ts';
import type { Heuristic, Problem, State } from '../search/problem.ts';
import type { NodeCost } from './limits.ts';

/** The rules of one puzzle, with the names of its moves. The widget runs on these too. */
export interface Rules {
  readonly problem: Problem;
  formatMove(state: State, action: number): string;
  /** The action of that name, or ILLEGAL. Without this, every action's name is compared, in any letter case. */
  parseMove?(state: State, move: string): number;
  /** The single moves that a shorthand such as `rrUL` stands for, in order. Other text is returned as it is. */
  splitMove?(text: string): Iterable<string>;
  /** Why a move is illegal, if there is a specific reason. */
  explainIllegalMove?(state: State, move: string): string | undefined;
  /** For a kind that also names a move by its piece: the piece that a legal action moves. */
  getMovedPiece?(state: State, action: number): number | string;
  /** Whether `text` is the name of one piece, although it has spaces. */
  isPieceName?(text: string): boolean;
  /** Set if `piece` names more than one legal move. */
  explainAmbiguousPiece?(state: State, piece: unknown): string | undefined;
  explainImmovablePiece?(piece: unknown): string;
  /** A state as responses show it. */
  getPosition(state: State): unknown;
}

/** An outcome, and the name of the algorithm that reached it. */
export interface EngineResult {
  outcome: Outcome;
  algorithm: string;
}

/** Rules in which one action stands for several moves, such as a walk and the push that ends it. */
export interface MacroRules extends Rules {
  /** Converts a solution into actions of the puzzle itself, at the same cost. */
  expandActions(actions: Actions): Actions;
}

/** How a puzzle is searched. */
export interface Engines {
  /** If set, the named searches and their traces use these rules. */
  readonly macroRules?: MacroRules;
  /** The best engine for this puzzle. It is called only on a canonical one. */
  solveAuto(counter: NodeCounter, requireOptimal: boolean): EngineResult;
  /** The proved least cost, or Infinity if there is no solution, where an index gives that faster than the moves. */
  findMinCost?(counter: NodeCounter): number | undefined;
  /** For an unsolvable puzzle: the actions that end nearest to a goal. It reports its work to the meter. */
  findClosestActions?(): number[];
  /** One of the kind's heuristics. */
  createHeuristic(name: string): Heuristic;
  /** Set if it is not the first of the kind's. */
  readonly defaultHeuristic?: string;
  /** The heuristic that counts solutions within `allowedNanos`, if it is not the default. */
  selectCountHeuristic?(allowedNanos: number): string;
  /** A proof that there is no solution, if one needs no search. */
  getUnsolvableReason?(): string | undefined;
}

/** The nominal times from which budgets are computed. */
export interface CostModel {
  /** What the rules, and the heuristic if one is named, add to the time of a generated node. */
  getNodeNanos(heuristic?: string): number;
  /** The time to start any search, which operations that run many searches charge to their budget. */
  readonly setupNanos: number;
  /** What `createHeuristic` adds to `setupNanos`, if it builds tables for this puzzle. */
  readonly heuristicSetupNanos?: number;
  readonly autoNodeCost: NodeCost;
  /** A smaller budget can make the solution of `auto` longer, but never loses it. */
  readonly hasFallbackSolution?: boolean;
}

export type CacheKey = (string | ArrayBufferView)[];

/** The one puzzle that represents all its symmetric images. */
export interface CanonicalForm {
  puzzle: Puzzle;
  /** Converts a solution of `puzzle` into one of the original. */
  mapActions(actions: Actions): Actions;
}

/** How equal puzzles are recognized. */
export interface Identity {
  /** Equal for two puzzles only if every search treats them alike. */
  getCacheKey(): CacheKey;
  canonicalize?(): CanonicalForm;
}

/** How results are presented. */
export interface Presentation {
  /** The number of values in a position. */
  readonly positionSize: number;
  /** Of a grid kind. Results repeat it, since a bare `#` cuts a URL before the server sees it. */
  readonly shape?: Shape;
  /** The `reason` of a search that exhausted the state space. */
  readonly exhaustedReason: string;
  /** For an image, if "No solution" would leave out a limit that the proof depends on. */
  readonly unsolvableCaption?: string;
  /** The name of each action, if that does not depend on the state. A long solution then needs no replay. */
  readonly moveNames?: readonly string[];
  /** A solution's cost, where a replay would be slow or inexact. */
  computeCost?(actions: Actions): number;
  /** The fields that the kind adds to a solved result. */
  getDetails?(actions: Actions): Record<string, unknown>;
  /** The fields that the kind adds to an unsolvable result. It calls `findClosestActions` if that was not done. */
  getUnsolvableDetails?(closestActions?: Actions): Record<string, unknown>;
}

/** One validated puzzle, ready for any operation. */
export interface Puzzle extends Rules, Engines, CostModel, Identity, Presentation {
  /** The same puzzle from a later state. */
  withStart(state: State): Puzzle;
}
