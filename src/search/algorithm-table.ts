import { aStarSearch, greedySearch, uniformCostSearch } from './algorithms/best-first.ts';
import { bidirectionalSearch } from './algorithms/bidirectional.ts';
import { breadthFirstSearch } from './algorithms/breadth-first.ts';
import { depthFirstSearch } from './algorithms/depth-first.ts';
import { depthLimitedSearch } from './algorithms/depth-limited.ts';
import { idaStarSearch } from './algorithms/ida-star.ts';
import { iterativeDeepeningSearch } from './algorithms/iterative-deepening.ts';
import type { Arena } from './arena.ts';
import type { NodeCounter } from './node-counter.ts';
import type { Outcome } from './outcome.ts';
import type { Heuristic, Problem } from './problem.ts';

export const OPTION_NAMES = ['heuristic', 'weight', 'depthLimit'] as const;
export type OptionName = (typeof OPTION_NAMES)[number];

export interface AlgorithmOptions {
  heuristic: Heuristic;
  weight?: number;
  depthLimit?: number;
}

export interface Algorithm {
  title: string;
  /** The textbook's four criteria. */
  criteria: { complete: string; optimal: string; time: string; space: string };
  options: readonly OptionName[];
  /** It stores only its path, so it tries every path before it proves that the goal is unreachable. */
  isTreeSearch?: boolean;
  /** Nominal time of its own work for one generated node, from which budgets are computed. */
  nanos: number;
  run(problem: Problem, counter: NodeCounter, arena: Arena, options: AlgorithmOptions): Outcome;
}

const EQUAL_COSTS = 'if all moves cost the same';
const ADMISSIBLE = 'if the heuristic is admissible and weight is 1';

export const ALGORITHMS = {
  bfs: {
    title: 'Breadth-first search',
    criteria: { complete: 'yes', optimal: EQUAL_COSTS, time: 'O(b^d)', space: 'O(b^d)' },
    options: [],
    nanos: 50,
    run: breadthFirstSearch,
  },
  dfs: {
    title: 'Depth-first search',
    criteria: { complete: 'in finite spaces', optimal: 'no', time: 'O(b^m)', space: 'O(b^m), as it never revisits' },
    options: [],
    nanos: 70,
    run: depthFirstSearch,
  },
  dls: {
    title: 'Depth-limited search',
    criteria: { complete: 'if l ≥ d', optimal: 'no', time: 'O(b^l)', space: 'O(l)' },
    options: ['depthLimit'],
    isTreeSearch: true,
    nanos: 50,
    run: (problem, counter, arena, { depthLimit }) =>
      depthLimitedSearch(problem, counter, arena, depthLimit ?? Infinity),
  },
  iddfs: {
    title: 'Iterative deepening search',
    criteria: { complete: 'yes', optimal: EQUAL_COSTS, time: 'O(b^d)', space: 'O(d)' },
    options: ['depthLimit'],
    isTreeSearch: true,
    nanos: 50,
    run: (problem, counter, arena, { depthLimit }) => iterativeDeepeningSearch(problem, counter, arena, depthLimit),
  },
  ucs: {
    title: 'Uniform-cost search',
    criteria: { complete: 'yes', optimal: 'yes', time: 'O(b^(1+C*/ε))', space: 'O(b^(1+C*/ε))' },
    options: [],
    nanos: 150,
    run: uniformCostSearch,
  },
  bidirectional: {
    title: 'Bidirectional search',
    criteria: { complete: 'yes', optimal: 'yes', time: 'O(b^(1+C*/2ε))', space: 'O(b^(1+C*/2ε))' },
    options: [],
    nanos: 170,
    run: bidirectionalSearch,
  },
  greedy: {
    title: 'Greedy best-first search',
    criteria: { complete: 'in finite spaces', optimal: 'no', time: 'O(b^m)', space: 'O(b^m)' },
    options: ['heuristic'],
    nanos: 150,
    run: (problem, counter, arena, { heuristic }) => greedySearch(problem, counter, arena, heuristic),
  },
  astar: {
    title: 'A* search',
    criteria: { complete: 'yes', optimal: ADMISSIBLE, time: 'O(b^d)', space: 'O(b^d)' },
    options: ['heuristic', 'weight'],
    nanos: 150,
    run: (problem, counter, arena, { heuristic, weight }) => aStarSearch(problem, counter, arena, heuristic, weight),
  },
  idastar: {
    title: 'Iterative-deepening A* search',
    criteria: { complete: 'yes', optimal: ADMISSIBLE, time: 'O(b^d)', space: 'O(d)' },
    options: ['heuristic', 'weight'],
    isTreeSearch: true,
    nanos: 50,
    run: (problem, counter, arena, { heuristic, weight }) => idaStarSearch(problem, counter, arena, heuristic, weight),
  },
} satisfies Record<string, Algorithm>;

export type AlgorithmName = keyof typeof ALGORITHMS;
export const ALGORITHM_NAMES = Object.keys(ALGORITHMS) as AlgorithmName[];

export function acceptsOption(algorithm: AlgorithmName | 'auto', option: OptionName): boolean {
  return algorithm !== 'auto' && (ALGORITHMS[algorithm] as Algorithm).options.includes(option);
}

export const NOTATION =
  'b: branching factor; d: depth of the shallowest solution; m: longest path; l: depthLimit; C*: least cost; ε: least step cost';
