import type { z } from 'zod';
import type { Shape } from '../grid/geometry.ts';
import type { Fields, Values } from '../input/fields.ts';
import type { Actions } from '../search/outcome.ts';
import type { Random } from '../util/random.ts';
import type { Difficulty } from './difficulty.ts';
import type { Limits } from './limits.ts';
import type { CacheKey, Puzzle } from './puzzle.ts';
import type { WorkBudget } from './work-budget.ts';

export type Example = Record<string, unknown>;

interface KindInfo<F extends Fields> {
  readonly name: string;
  readonly summary: string;
  readonly fields: F;
  /** A small request that works on every plan. */
  readonly example: Example;
  /** By verb: requests that reach the engines that `example` does not, so that start-up can compile them. */
  readonly warmUpRequests?: Record<string, Example[]>;
}

/** A kind of puzzle with moves. From this it gets its routes, its spec, its types, the cache and every search. */
export interface SearchKind<F extends Fields = Fields, P extends Puzzle = Puzzle> extends KindInfo<F> {
  read(values: Values<F>, limits: Limits): P;
  /** The first is the default. */
  readonly heuristics: readonly string[];
  /** Why bidirectional search cannot run, if it cannot. */
  readonly irreversibleReason?: string;
  /** The schema of `getPosition`. */
  readonly position: z.ZodType;
  /** The schemas of `getDetails`. */
  readonly details?: Fields;
  /** The schemas of `getUnsolvableDetails`. */
  readonly unsolvableDetails?: Fields;
  /** A legal first move of the example. */
  readonly exampleMove: string;
  /** Its moves are the caller's own names, so a space in one does not separate two moves. */
  readonly hasNamedMoves?: boolean;
  /** A move can also be named by its piece: the field for one piece, and the field for a list of them. */
  readonly pieceFields?: { one: string; many: string };
  /** Lets many queries share one parsed map. */
  readonly mapReader?: MapReader;
  /** Reads the entries of a batch from a file's text, and checks them against the `shape` of the shared map. */
  readRequests?(text: string, shape: Shape | undefined, limits: Limits): object[];
  /** The entries of a batch that has no `requests`, from the map that `mapReader` returned for `values`. */
  listRequests?(map: SharedMap, values: Record<string, unknown>): object[];
  /** Adds `distances`. */
  readonly distances?: DistanceReader;
  /** Adds `generate`. */
  readonly generator?: LevelGenerator;
  /** Adds `image.svg`: the board, with the solution `actions` or a `caption` that says why there is none. */
  renderSvg?(puzzle: P, actions: Actions, caption?: string): string;
  /** Throws `InputError` if the puzzle is too large for `renderSvg`. */
  checkImageSize?(puzzle: P, limits: Limits): void;
}

/** The part of a puzzle that many queries share, parsed once. */
export interface SharedMap<P extends Puzzle = Puzzle> {
  /** Of a grid kind. */
  readonly shape?: Shape;
  /** The nominal time that `readMap` took, besides that for each character. */
  readonly readNanos?: number;
  /** Reads the `queryFields` of `values`. It does no work proportional to the map. */
  createPuzzle(values: Record<string, unknown>, limits: Limits): P;
  /** The nominal time of `createPuzzle`, where it parses a part of the map. */
  getQueryNanos?(values: Record<string, unknown>): number;
  /** Builds an index for `auto`, charged to `workBudget`, if it would pay for itself within that many more queries. */
  preprocess(remainingQueryCount: number, workBudget: WorkBudget): void;
}

export interface MapReader<F extends Fields = Fields> {
  /** The fields that `readMap` ignores. */
  readonly queryFields: readonly string[];
  readMap(values: Values<F>, limits: Limits): SharedMap;
}

export interface DistanceReader<F extends Fields = Fields> {
  /** The fields of the map and of the sources. */
  readonly fields: F;
  readonly result: Fields;
  readonly example: Example;
  /** Validates `values`, and returns the function that computes the result. */
  read(values: Values<F>, limits: Limits): (maxCost?: number) => object;
}

export interface Level {
  board: unknown[];
  /** The least cost, if it is proved. */
  distance: number | null;
}

/** The parameters of `generate`, besides the kind's own rules. */
export interface GenerateOptions extends Shape {
  distance: number | undefined;
  /** Excludes `distance`. The work of a level is bounded, by a limit that is the same on every plan. */
  difficulty?: Difficulty;
  /** Each level must have exactly one least-cost solution. */
  unique?: boolean;
  random: Random;
  /** All work is charged to this. It can only end the request, so the boards are the same on every plan. */
  workBudget: WorkBudget;
  limits: Limits;
}

export interface LevelGenerator<F extends Fields = Fields> {
  readonly fields: F;
  /** The schema of a level's board. */
  readonly board: z.ZodType;
  readonly sideLength: { min: number; default: number; max: number };
  readonly example: Example;
  /** The sizes at which one level by `difficulty` fits the free plan, such as `up to 4×4`. */
  readonly boundedSizes: string;
  /** Levels, possibly with repeats, until it finds no more. They must not depend on an engine's tie-breaks. */
  generateLevels(options: GenerateOptions, values: Values<F>): Iterable<Level>;
}

/** A kind that is analyzed, not searched. It has `solve` only. */
export interface AnalysisKind<F extends Fields = Fields> extends KindInfo<F> {
  readAnalysis(values: Values<F>, limits: Limits): Analysis;
  readonly result: Fields;
}

export interface Analysis {
  getCacheKey(): CacheKey;
  /** Its work as an equivalent number of nodes, which decides whether it is cached. */
  readonly nodeCount: number;
  run(): object;
}

export type Kind = SearchKind | AnalysisKind;

export const isSearchKind = (kind: Kind): kind is SearchKind => 'read' in kind;
