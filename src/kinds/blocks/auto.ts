import type { EngineResult } from '../../model/puzzle.ts';
import { runScaled } from '../../model/work-meter.ts';
import { aStarSearch, greedySearch } from '../../search/algorithms/best-first.ts';
import { type Arena, withArena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createSolved, type Outcome } from '../../search/outcome.ts';
import type { BlocksBoard } from './board.ts';
import { createHeuristic, createNoveltyHeuristic } from './heuristics.ts';
import { fitsLaneKernel, getLaneKernel } from './lane-kernel.ts';
import { BlocksRules } from './rules.ts';
import { getShapeKernel } from './shape-kernel.ts';
import { MAX_BITBOARD_CELLS } from './shape-tables.ts';
import { shortenSolution } from './shorten.ts';

/** Up to this many cells a tuned engine nearly always finishes, so it gets the whole budget. */
const SMALL_BOARD_CELLS = 36;
/** What a best-first search adds to the time of the rules. */
const FRONTIER_NANOS = 400;

/** The nominal time of a node of `BlocksRules`. On a crowded board, each expansion pays for few nodes. */
export function getRulesNanos({ cells, pieces }: BlocksBoard, hasHeuristic: boolean): number {
  return 300 + 5 * cells.length + (hasHeuristic ? 55 : 35) * pieces.length;
}

export function getAutoNanos(board: BlocksBoard): number {
  if (fitsLaneKernel(board)) return board.cells.length <= SMALL_BOARD_CELLS ? 50 : 120;
  return board.cells.length <= MAX_BITBOARD_CELLS ? 120 : FRONTIER_NANOS + getRulesNanos(board, true);
}

type Stage = (counter: NodeCounter, arena: Arena) => Outcome;

/** Runs a stage whose nodes each cost `ratio` of the nodes of `counter`, on a fraction of what remains. */
function runStage(counter: NodeCounter, fraction: number, ratio: number, stage: Stage): Outcome {
  return runScaled(counter, ratio, (stageCounter) => withArena((arena) => stage(stageCounter, arena)), fraction);
}

function selectEngine(board: BlocksBoard): Stage | undefined {
  if (fitsLaneKernel(board)) return (counter, arena) => getLaneKernel(arena).solve(board, counter);
  if (board.cells.length > MAX_BITBOARD_CELLS) return undefined;
  return (counter, arena) => getShapeKernel(arena)(board, counter);
}

/** A slide is a legal move under `piece` too, and an open board has far fewer slides than runs. */
function searchGreedily(board: BlocksBoard, counter: NodeCounter, arena: Arena): Outcome {
  const rules = new BlocksRules(board.metric === 'piece' ? { ...board, metric: 'slide' } : board);
  const seenFacts = arena.allocate(Uint8Array, counter.remaining < 10_000 ? 2 ** 16 : 2 ** 20).fill(0);
  const outcome = greedySearch(rules, counter, arena, createNoveltyHeuristic(rules, seenFacts));
  if (outcome.status !== 'solved') return outcome;
  return createSolved(shortenSolution(board, outcome.actions, counter), 0, false);
}

/** Runs a tuned engine if the board fits one, then A*, then a greedy search. The target alone must reach the goal. */
export function solveBlocks(board: BlocksBoard, counter: NodeCounter, requireOptimal: boolean): EngineResult {
  if (board.pieces[board.target].position === board.goal)
    return { outcome: createSolved([], 0, true), algorithm: 'bfs' };
  const engine = selectEngine(board);
  let lowerBound = 1;
  if (engine) {
    const outcome = runStage(counter, board.cells.length <= SMALL_BOARD_CELLS ? 1 : 0.5, 1, engine);
    if (outcome.status !== 'out_of_budget' || counter.remaining === 0) return { outcome, algorithm: 'bfs' };
    lowerBound = outcome.lowerBound;
  }

  const rules = new BlocksRules(board);
  const ratio = (FRONTIER_NANOS + getRulesNanos(board, true)) / getAutoNanos(board);
  const exact = runStage(counter, requireOptimal ? 1 : 0.4, ratio, (stageCounter, arena) =>
    aStarSearch(rules, stageCounter, arena, createHeuristic(rules, 'blockers')),
  );
  if (exact.status !== 'out_of_budget') return { outcome: exact, algorithm: 'astar' };
  lowerBound = Math.max(lowerBound, exact.lowerBound);
  if (requireOptimal) return { outcome: { ...exact, lowerBound }, algorithm: 'astar' };

  const outcome = runStage(counter, 1, ratio, (stageCounter, arena) => searchGreedily(board, stageCounter, arena));
  return { outcome: outcome.status === 'unsolvable' ? outcome : { ...outcome, lowerBound }, algorithm: 'greedy' };
}
