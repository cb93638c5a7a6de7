import type { EngineResult } from '../../../model/puzzle.ts';
import { runScaled } from '../../../model/work-meter.ts';
import { aStarSearch } from '../../../search/algorithms/best-first.ts';
import { withArena } from '../../../search/arena.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import { type Actions, createOutOfWork, createSolved, type Outcome } from '../../../search/outcome.ts';
import { solveTiles } from '../auto.ts';
import { getPatternConfig } from '../patterns/config.ts';
import { searchWithPatterns } from '../patterns/search.ts';
import { sumManhattanDistances } from '../placement.ts';
import type { TilePuzzle } from '../puzzle.ts';
import type { TileBoard } from '../read.ts';
import {
  assignGoalCells,
  countAssignments,
  countBoards,
  estimateAssignmentNanos,
  listSolvablePlacements,
} from './assignments.ts';
import { searchWithAxisDistance } from './axis-distance.ts';
import { removeCycles } from './remove-cycles.ts';

/** With at most this many boards, most paths are duplicates, which A* detects and IDA* does not. */
const MAX_STORED_BOARDS = 2e6;
const MAX_LISTED_ASSIGNMENTS = 20_000;
/** The set-up of one pattern search, in nodes. */
const SETUP_NODES = 400;
/** The nominal time that A* adds to a generated node. */
const FRONTIER_NANOS = 400;

/**
 * The optimum is the least over all assignments of equal tiles to goal cells. Each round gives every assignment a
 * larger node limit, and drops those whose lower bound has reached the best solution.
 */
function searchAssignments(board: TileBoard, counter: NodeCounter): Outcome {
  let candidates = listSolvablePlacements(board).map((placement) => ({
    placement,
    lowerBound: sumManhattanDistances(placement),
  }));
  counter.chargeNodes(20 * candidates.length);
  let bestActions: Actions | undefined;
  const canImprove = ({ lowerBound }: { lowerBound: number }): boolean =>
    lowerBound < (bestActions?.length ?? Infinity);
  for (let nodeLimit = SETUP_NODES; candidates.length > 0 && counter.remaining > 0; nodeLimit *= 4) {
    candidates.sort((a, b) => a.lowerBound - b.lowerBound);
    for (const candidate of candidates) {
      if (counter.remaining === 0 || !canImprove(candidate)) break;
      // The first solution has no limit of its own, since no assignment can be dropped without one.
      const outcome = counter.runWithLimit(bestActions ? nodeLimit : Infinity, () =>
        searchWithPatterns(candidate.placement, counter),
      );
      counter.chargeNodes(SETUP_NODES);
      if (outcome.status === 'unsolvable') throw new Error('searchWithPatterns found a solvable placement unsolvable');
      candidate.lowerBound = Math.max(candidate.lowerBound, outcome.lowerBound);
      if (outcome.status === 'solved' && canImprove(candidate)) bestActions = outcome.actions;
    }
    candidates = candidates.filter(canImprove);
  }
  const lowerBound = candidates.reduce((min, next) => Math.min(min, next.lowerBound), bestActions?.length ?? Infinity);
  return bestActions ? createSolved(bestActions, lowerBound, candidates.length === 0) : createOutOfWork(lowerBound);
}

/** A*, with each node charged at its cost relative to a node of `auto`. */
function searchStoredBoards(puzzle: TilePuzzle, counter: NodeCounter): Outcome {
  const nodeWeight = Math.ceil((FRONTIER_NANOS + puzzle.getNodeNanos('manhattan')) / puzzle.autoNodeCost.nanos);
  return runScaled(counter, nodeWeight, (inner) =>
    withArena((arena) => aStarSearch(puzzle, inner, arena, puzzle.createHeuristic('manhattan'))),
  );
}

function searchOptimal(puzzle: TilePuzzle, lowerBound: number, counter: NodeCounter): EngineResult {
  const { board, placement } = puzzle;
  const maxAssignments = Math.min(MAX_LISTED_ASSIGNMENTS, counter.remaining / (2 * SETUP_NODES));
  const [assignmentCount, boardCount] = [countAssignments(board), countBoards(board)];
  if (getPatternConfig(placement) && assignmentCount <= Math.min(maxAssignments, boardCount / 100))
    return { outcome: searchAssignments(board, counter), algorithm: 'idastar' };
  if (boardCount <= MAX_STORED_BOARDS) return { outcome: searchStoredBoards(puzzle, counter), algorithm: 'astar' };
  return { outcome: searchWithAxisDistance(puzzle, lowerBound, counter), algorithm: 'idastar' };
}

/** Solves any board with equal tiles: optimally if the node limit allows, and otherwise for one assignment. */
export function solveRepeatedTiles(puzzle: TilePuzzle, counter: NodeCounter, requireOptimal: boolean): EngineResult {
  const { board } = puzzle;
  const { placement, minDistance } = assignGoalCells(board);
  counter.chargeNodes(Math.floor(estimateAssignmentNanos(board) / puzzle.autoNodeCost.nanos));
  // Of the two assignments of a single pair, only one is solvable.
  if (countAssignments(board) === 2) return solveTiles(placement, counter, requireOptimal);
  const budgetFraction = requireOptimal ? 1 : minDistance < 50 ? 0.7 : 0.02;
  const result = counter.runWithLimit(budgetFraction * counter.remaining, () =>
    searchOptimal(puzzle, minDistance, counter),
  );
  const { outcome } = result;
  if (outcome.status === 'unsolvable' || (outcome.status === 'solved' && outcome.optimal)) return result;
  // What is proved for one assignment does not hold for the board, so only the moves of the fallback are used.
  const lowerBound = Math.max(outcome.lowerBound, minDistance);
  const fallback = outcome.status === 'solved' || requireOptimal ? result : solveTiles(placement, counter, false);
  if (fallback.outcome.status !== 'solved') return { ...fallback, outcome: { ...outcome, lowerBound } };
  const actions = removeCycles(board, fallback.outcome.actions);
  const optimal = actions.length === lowerBound;
  return {
    ...fallback,
    outcome: requireOptimal && !optimal ? createOutOfWork(lowerBound) : createSolved(actions, lowerBound, optimal),
  };
}
