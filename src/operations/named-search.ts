import { solveWithAuto } from '../model/auto-search.ts';
import type { EngineResult, Puzzle } from '../model/puzzle.ts';
import { ALGORITHMS, type Algorithm, type AlgorithmName } from '../search/algorithm-table.ts';
import { withArena } from '../search/arena.ts';
import { NodeCounter } from '../search/node-counter.ts';
import { type Actions, createOutOfWork, type Outcome, UNSOLVABLE } from '../search/outcome.ts';
import { NO_HEURISTIC } from '../search/problem.ts';
import { getNodeNanos, type Strategy } from './strategy.ts';

/** Node limit when the goal is known to be unreachable. The search then runs only for its stats and trace. */
const UNREACHABLE_MAX_NODES = 10_000;
/** The nominal time to expand and report one step of a macro action, and the steps that any budget covers. */
const [STEP_NANOS, UNCHARGED_STEP_COUNT] = [250, 500];

/**
 * A tree search proves a goal unreachable only by trying every path. Where the states are few enough to number,
 * `auto` checks first, outside `stats` and in a fifth of the search's nominal time.
 */
function isGoalUnreachable(puzzle: Puzzle, strategy: Strategy, counter: NodeCounter): boolean {
  if (puzzle.problem.stateCount === undefined) return false;
  const maxNodes = (counter.remaining * getNodeNanos(puzzle, strategy)) / 5 / puzzle.autoNodeCost.nanos;
  return solveWithAuto(puzzle, new NodeCounter(Math.floor(maxNodes)), true).outcome.status === 'unsolvable';
}

/** Runs a textbook search on the puzzle itself, not on its canonical form. */
export function runNamedSearch(
  puzzle: Puzzle,
  strategy: Strategy,
  counter: NodeCounter,
): EngineResult & { inadmissibleReason?: string; macroActions?: Actions } {
  const { algorithm, weight, depthLimit } = strategy;
  const { run, isTreeSearch }: Algorithm = ALGORITHMS[algorithm as AlgorithmName];
  const heuristic = strategy.heuristic ? puzzle.createHeuristic(strategy.heuristic) : NO_HEURISTIC;
  const { macroRules } = puzzle;
  let macroActions: Actions | undefined;
  function runSearch(): Outcome {
    const { problem } = macroRules ?? puzzle;
    const outcome = withArena((arena) => run(problem, counter, arena, { heuristic, weight, depthLimit }));
    if (!macroRules || outcome.status !== 'solved') return outcome;
    macroActions = outcome.actions;
    const actions = macroRules.expandActions(macroActions);
    // A few macro actions may expand to thousands of steps, which take longer to report than they took to find.
    const stepNodes = Math.floor(
      (STEP_NANOS * Math.max(0, actions.length - UNCHARGED_STEP_COUNT)) / getNodeNanos(puzzle, strategy),
    );
    if (stepNodes > counter.remaining) return createOutOfWork(outcome.lowerBound);
    counter.chargeNodes(stepNodes);
    return { ...outcome, actions };
  }
  if (puzzle.getUnsolvableReason?.()) return { outcome: UNSOLVABLE, algorithm };
  if (isTreeSearch && isGoalUnreachable(puzzle, strategy, counter)) {
    const outcome = counter.runWithLimit(UNREACHABLE_MAX_NODES, runSearch);
    return { outcome: outcome.status === 'cutoff' ? outcome : UNSOLVABLE, algorithm };
  }
  const outcome = runSearch();
  return { outcome, algorithm, inadmissibleReason: heuristic.inadmissibleReason, macroActions };
}
