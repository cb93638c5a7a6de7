// The entry point `frontier-solver/search`. It loads no tables and no packages, so it also runs in a browser.
import { formatValue } from '../util/text.ts';
import { ALGORITHMS, type Algorithm } from './algorithm-table.ts';
import { Arena } from './arena.ts';
import { computeBranchingFactor } from './branching-factor.ts';
import { CurrentBranch } from './callbacks/current-branch.ts';
import { ExploredGraph } from './callbacks/explored-graph.ts';
import { readOptions } from './callbacks/read-options.ts';
import { type StateSpace, toArray } from './callbacks/state-space.ts';
import type { SearchOptions, SearchProblem, SearchResult } from './callbacks/types.ts';
import { NodeCounter } from './node-counter.ts';
import { explainStop, tightenLowerBound } from './outcome-summary.ts';
import { type Heuristic, NO_HEURISTIC, type Problem } from './problem.ts';
import { TraceWriter } from './trace-writer.ts';

export type { AlgorithmName } from './algorithm-table.ts';
export type { SearchOptions, SearchProblem, SearchResult, Successor } from './callbacks/types.ts';
export type { Stats } from './node-counter.ts';
export type { Trace, TraceChild, TraceStep } from './trace-writer.ts';

const INITIAL_ARENA_BYTES = 2 ** 19;
/** Steps and children together. */
const MAX_TRACE_ENTRIES = 100_000;
/** Stands in for an infinite estimate that may be wrong, which must order a state last but not prune it. */
const MAX_ESTIMATE = 1e300;

/** Buffers that no search is using. A callback may start another search, so there is one for each level of nesting. */
const idleBuffers: ArrayBuffer[] = [];

function createHeuristic<State>(problem: SearchProblem<State, unknown>, states: readonly State[]): Heuristic {
  if (!problem.heuristic) return NO_HEURISTIC;
  const admissible = problem.admissible === true;
  return {
    estimate(state): number {
      const estimate = problem.heuristic?.(states[state[0]]);
      if (typeof estimate !== 'number' || Number.isNaN(estimate))
        throw new TypeError(`heuristic must return a number, not ${formatValue(estimate)}`);
      // A negative estimate of a goal would let a more expensive solution leave the frontier first.
      return admissible ? Math.max(estimate, 0) : Math.min(estimate, MAX_ESTIMATE);
    },
    admissible,
    consistent: false,
  };
}

function createBackward<State, Move>(graph: ExploredGraph<State, Move>): Problem['backward'] {
  const { goals, predecessors } = graph.problem;
  if (!goals || !predecessors) throw new TypeError('bidirectional needs the problem to have goals and predecessors');
  return Object.assign(graph.createBackward(predecessors.bind(graph.problem)), {
    listGoals: () => [...new Set(toArray(goals).map((goal) => graph.intern(goal)))].map((goal) => Int32Array.of(goal)),
  });
}

/** Runs one of the nine textbook searches on the caller's own problem. */
export function search<State, Move>(
  problem: SearchProblem<State, Move>,
  options: SearchOptions = {},
): SearchResult<State, Move> {
  const { algorithm, maxNodes, weight, depthLimit, include } = readOptions(problem, options);
  const { run, isTreeSearch }: Algorithm = ALGORITHMS[algorithm];
  const includesChildren = include?.includes('children') ?? false;
  const isTraced = includesChildren || include?.includes('trace') === true;
  const graph = isTreeSearch ? undefined : new ExploredGraph(problem, isTraced);
  const space: StateSpace<State, Move> = graph ?? new CurrentBranch(problem);
  const { states } = space;
  const numbered: Problem = {
    start: new Int32Array(1),
    countActions: (state) => space.countActions(state),
    applyAction: (state, action, next) => space.applyAction(state, action, next),
    isGoal: (state) => problem.isGoal(states[state[0]]),
    minCost: problem.unitCosts ? 1 : 0,
    hasUniformCost: problem.unitCosts ?? false,
    backward: graph && algorithm === 'bidirectional' ? createBackward(graph) : undefined,
  };
  const writer = isTraced
    ? new TraceWriter<State, Move>(
        {
          problem: numbered,
          getPosition: ([state]) => states[state],
          formatMove: ([state], action) => space.getMove(state, action),
        },
        { maxSize: MAX_TRACE_ENTRIES, stepSize: 1, childSize: includesChildren ? 1 : undefined },
      )
    : undefined;
  const counter = new NodeCounter(maxNodes, writer);
  const heuristic = createHeuristic(problem, states);
  const buffer = idleBuffers.pop() ?? new ArrayBuffer(INITIAL_ARENA_BYTES);
  const outcome = run(numbered, counter, new Arena(buffer, true), { heuristic, weight, depthLimit });
  idleBuffers.push(buffer);

  const common = { algorithm, stats: counter.getStats(), ...(writer && { trace: writer.trace }) };
  if (outcome.status === 'unsolvable')
    return { status: outcome.status, reason: 'No reachable state is a goal.', ...common };
  const lowerBound = tightenLowerBound(numbered, outcome.lowerBound);
  if (outcome.status !== 'solved')
    return { status: outcome.status, lowerBound, reason: explainStop(outcome, maxNodes, depthLimit), ...common };
  const steps = space.getSteps(outcome.actions);
  common.stats.effectiveBranchingFactor = computeBranchingFactor(counter.generated, steps.length);
  const cost = steps.reduce((sum, step) => sum + (step.cost ?? 1), 0);
  const optimal = outcome.optimal || cost <= lowerBound;
  return {
    status: outcome.status,
    moves: steps.map(({ move }) => move),
    path: [problem.initial, ...steps.map(({ state }) => state)],
    cost,
    optimal,
    lowerBound: optimal ? cost : lowerBound,
    ...common,
  };
}
