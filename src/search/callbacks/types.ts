import type { AlgorithmName } from '../algorithm-table.ts';
import type { Stats } from '../node-counter.ts';
import type { Trace } from '../trace-writer.ts';

export interface Successor<State, Move> {
  move: Move;
  state: State;
  /** Finite and not negative. The default is 1. */
  cost?: number;
}

/** A state space, described by callbacks. They must not modify the states that they receive. */
export interface SearchProblem<State, Move> {
  initial: State;
  successors(state: State): Iterable<Successor<NoInfer<State>, Move>>;
  isGoal(state: State): boolean;
  /** Lets `bfs` and `iddfs` claim `optimal`. A successor of another cost then throws. */
  unitCosts?: boolean;
  heuristic?(state: State): number;
  /** The caller guarantees that `heuristic` never overestimates. Without it no claim rests on the heuristic. */
  admissible?: boolean;
  /** Equal for equivalent states. The default is a primitive itself, and the JSON of anything else. */
  key?(state: State): string | number;
  /** For `bidirectional`: every goal state. */
  goals?: Iterable<NoInfer<State>>;
  /** For `bidirectional`: the states that have `state` as a successor, with the move and cost of that step. */
  predecessors?(state: State): Iterable<Successor<NoInfer<State>, NoInfer<Move>>>;
}

export interface SearchOptions {
  /** The default is `astar` with a heuristic, and `ucs` without. */
  algorithm?: AlgorithmName;
  /** The limit on generated nodes. */
  maxNodes?: number;
  /** For `astar` and `idastar`: f = g + weight × h. */
  weight?: number;
  /** Required by `dls`, optional for `iddfs`. */
  depthLimit?: number;
  /** `children` implies `trace`. */
  include?: readonly ('trace' | 'children')[];
}

interface Solution<State, Move> {
  moves: Move[];
  /** Every state, from the initial one to the goal. */
  path: State[];
  cost: number;
  /** True only if it is proved that no solution costs less. */
  optimal: boolean;
}

type NoSolution = { [Field in keyof Solution<never, never>]?: undefined };

export type SearchResult<State, Move> = { algorithm: AlgorithmName; stats: Stats; trace?: Trace<State, Move> } & (
  | (Solution<State, Move> & { status: 'solved'; lowerBound: number; reason?: undefined })
  | (NoSolution & { status: 'unsolvable'; lowerBound?: undefined; reason: string })
  | (NoSolution & { status: 'cutoff' | 'out_of_budget'; lowerBound: number; reason: string })
);
