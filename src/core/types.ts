// The library's public types, derived from the schemas of the kinds and the operations.
import type { z } from 'zod';
import type { Fields, Values } from '../input/fields.ts';
import type { batchFields } from '../operations/batch-fields.ts';
import type { EntryFields } from '../operations/compare.ts';
import type { distanceFields } from '../operations/distances.ts';
import type {
  GenerateResult as BaseGenerateResult,
  GenerateFields as CommonGenerateFields,
} from '../operations/generate.ts';
import type { BaseHintResult, hintFields } from '../operations/hint.ts';
import type { imageFields } from '../operations/render-svg.ts';
import type { BaseSolveResult } from '../operations/result-schema.ts';
import type { searchFields } from '../operations/search-task.ts';
import type { solveFields } from '../operations/solve.ts';
import type { OptionFields } from '../operations/strategy.ts';
import type { treeFields } from '../operations/tree.ts';
import type { KINDS } from './kinds.ts';

export type { Overview } from './overview.ts';

type AnyKind = (typeof KINDS)[number];
type NameWith<Member extends string> = Extract<AnyKind, Record<Member, unknown>>['name'];

export type KindName = AnyKind['name'];
export type SearchKindName = NameWith<'heuristics'>;
export type GeneratorKindName = NameWith<'generator'>;
export type DistanceKindName = NameWith<'distances'>;
export type ImageKindName = NameWith<'renderSvg'>;

/** The type of one member of the kind named `K`, or `Fallback` if it has none. */
type Member<K, Name extends string, Fallback = never> =
  Extract<AnyKind, { name: K }> extends infer Kind ? (Kind extends Record<Name, infer Type> ? Type : Fallback) : never;

type DeepReadonly<T> = T extends object ? { readonly [Key in keyof T]: DeepReadonly<T[Key]> } : T;
type Flatten<T> = { [Key in keyof T]: T[Key] } & {};
type Input<F> = F extends Fields ? DeepReadonly<z.input<z.ZodObject<F>>> : unknown;
type Output<F> = F extends Fields ? Values<F> : unknown;

type PuzzleFields<K> = Input<Member<K, 'fields'>>;
type Heuristic<K> = Member<K, 'heuristics'>[number];
type SearchFields<K> = Input<OptionFields<Heuristic<K>> & typeof searchFields>;
type PieceField<K, Form extends 'one' | 'many'> = Member<K, 'pieceFields'>[Form];
type Moves<K> = { moves?: readonly string[] } & { [Field in PieceField<K, 'many'>]?: readonly (number | string)[] };

export type SolveFields<K extends KindName> = Flatten<
  PuzzleFields<K> & (K extends SearchKindName ? Input<typeof solveFields> & SearchFields<K> : unknown)
>;

type CompareEntry<K> = Input<EntryFields<Heuristic<K>>>;
export type CompareFields<K extends SearchKindName> = Flatten<
  PuzzleFields<K> & SearchFields<K> & { algorithms: readonly (z.input<EntryFields['algorithm']> | CompareEntry<K>)[] }
>;

export type VerifyFields<K extends SearchKindName> = Flatten<
  PuzzleFields<K> & ([PieceField<K, 'many'>] extends [never] ? Required<Moves<K>> : Moves<K>)
>;
export type HintFields<K extends SearchKindName> = Flatten<PuzzleFields<K> & Moves<K> & Input<typeof hintFields>>;
export type GenerateFields<K extends GeneratorKindName> = Flatten<
  Input<Member<K, 'generator'>['fields']> & Input<CommonGenerateFields>
>;
export type DistanceFields<K extends DistanceKindName> = Flatten<
  Input<Member<K, 'distances'>['fields']> & Input<typeof distanceFields>
>;
export type DistanceResult<K extends DistanceKindName> = Output<Member<K, 'distances'>['result']>;
export type ImageFields<K extends ImageKindName> = Flatten<PuzzleFields<K> & Input<typeof imageFields>>;
export type TreeFields<K extends SearchKindName> = Flatten<
  PuzzleFields<K> & Input<OptionFields<Heuristic<K>> & typeof treeFields>
>;

type Present<T, Field extends keyof T> = Required<Pick<T, Field>>;
type Absent<Field extends PropertyKey> = { [Key in Field]?: undefined };

/** Splits a result by `status`, so that testing it narrows the other fields. */
type ByStatus<
  Result extends BaseSolveResult<unknown>,
  Details,
  Solution extends keyof Result = 'moves' | 'cost' | 'optimal',
> =
  | Flatten<Result & Details & Present<Result, Solution | 'lowerBound'> & { status: 'solved' }>
  | Flatten<
      Result & Present<Result, 'reason'> & Absent<Solution | keyof Details | 'lowerBound'> & { status: 'unsolvable' }
    >
  | Flatten<
      Result &
        Present<Result, 'reason' | 'lowerBound'> &
        Absent<Solution | keyof Details> & { status: 'cutoff' | 'out_of_budget' }
    >;

export type SolveResult<K extends KindName> = K extends SearchKindName
  ? ByStatus<
      BaseSolveResult<z.output<Member<K, 'position'>>> & Output<Member<K, 'unsolvableDetails', undefined>>,
      Output<Member<K, 'details', undefined>>
    >
  : Output<Member<K, 'result'>>;

export interface CompareResult<K extends SearchKindName> {
  results: SolveResult<K>[];
}

export type PrepareFields<K extends KindName> = Flatten<Partial<SolveFields<K>> & Input<typeof batchFields>>;
interface Requests<K extends KindName> {
  requests: readonly PrepareFields<K>[] | ([Member<K, 'readRequests'>] extends [never] ? never : string);
}
export type BatchFields<K extends KindName> = Flatten<
  PrepareFields<K> & ([Member<K, 'listRequests'>] extends [never] ? Requests<K> : Partial<Requests<K>>)
>;

/** The result of `solve`, whose moves and details are absent under `costOnly`. */
export type EntryResult<K extends KindName> = K extends SearchKindName
  ? ByStatus<
      BaseSolveResult<z.output<Member<K, 'position'>>>,
      Partial<Output<Member<K, 'details', undefined>>>,
      'cost' | 'optimal'
    >
  : SolveResult<K>;

export interface BatchResult<K extends KindName> {
  results: (
    | (K extends SearchKindName
        ? EntryResult<K>
        : (EntryResult<K> & Absent<'status'>) | { status: 'out_of_budget'; reason: string })
    | { status: 'invalid'; detail: string }
  )[];
}

export interface Prepared<K extends KindName> {
  /** Throws `InputError` for bad input. Each call has a whole budget. */
  solve(overrides?: PrepareFields<K>): EntryResult<K>;
}

type Hint<K> = BaseHintResult<{ [Field in PieceField<K, 'one'>]: number | string | null }>;
export type HintResult<K extends SearchKindName> =
  | Flatten<Hint<K> & { status: 'solved'; distance: number }>
  | Flatten<Hint<K> & { status: 'unsolvable' | 'out_of_budget'; move: null; distance: null; reason: string }>;

export type GenerateResult<K extends GeneratorKindName> = BaseGenerateResult<z.output<Member<K, 'generator'>['board']>>;
