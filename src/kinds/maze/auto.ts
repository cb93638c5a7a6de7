import type { NodeCost } from '../../model/limits.ts';
import type { EngineResult } from '../../model/puzzle.ts';
import { aStarSearch } from '../../search/algorithms/best-first.ts';
import { withArena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import type { Outcome } from '../../search/outcome.ts';
import { bucketSearch, supportsBucketSearch } from './bucket-search.ts';
import { canonicalSearch } from './canonical-search.ts';
import { createMazeHeuristic, getTightestMetric } from './heuristics.ts';
import { JumpPointSearch, supportsJumpPointSearch } from './jump-points.ts';
import type { MazeRules } from './rules.ts';
import { twoStackSearch } from './two-stacks.ts';

/** Above this corner density, jumps are too short to pay for a heap. 5% of random walls gives about this value. */
const MAX_JUMP_CORNER_DENSITY = 0.045;
/** Smaller mazes are fast with either engine, and give too small a sample of corners. */
const MIN_CANONICAL_CELL_COUNT = 4096;

export function getAutoNodeCost({ maze, hasUniformCost }: MazeRules): NodeCost {
  return { nanos: hasUniformCost ? 10 : supportsBucketSearch(maze) ? 40 : 200 };
}

/** Runs the fastest engine that supports the maze. Every engine finds an optimal path. */
export function solveMaze(rules: MazeRules, counter: NodeCounter): EngineResult {
  const { maze } = rules;
  const runEngine = (engine: typeof twoStackSearch): EngineResult => ({
    outcome: withArena((arena) => engine(rules, counter, arena)),
    algorithm: 'astar',
  });
  if (rules.hasUniformCost) return runEngine(twoStackSearch);
  if (supportsJumpPointSearch(maze)) {
    const outcome = withArena((arena): Outcome | typeof twoStackSearch => {
      const jumpPointSearch = new JumpPointSearch(rules, counter, arena);
      const { byRow } = jumpPointSearch;
      if (!byRow.hasOpenSquare()) return twoStackSearch;
      if (maze.cells.length >= MIN_CANONICAL_CELL_COUNT && byRow.estimateCornerDensity() > MAX_JUMP_CORNER_DENSITY)
        return canonicalSearch;
      // On some mazes the scans cover the same cells repeatedly. At the node limit, fall back to bucket search.
      return counter.runWithLimit(4 * rules.stateCount, () => jumpPointSearch.run());
    });
    if (typeof outcome === 'function') return runEngine(outcome);
    if (outcome.status !== 'out_of_budget' || counter.remaining === 0) return { outcome, algorithm: 'jps' };
  }
  if (supportsBucketSearch(maze)) return runEngine(bucketSearch);
  const heuristic = createMazeHeuristic(rules, getTightestMetric(maze));
  return runEngine((problem, _, arena) => aStarSearch(problem, counter, arena, heuristic));
}
