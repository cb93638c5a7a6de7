import { getOpposite } from '../../../grid/geometry.ts';
import { NodeCounter } from '../../../search/node-counter.ts';
import { searchWithPatterns } from '../patterns/search.ts';
import { invertPermutation, type Placement, sumManhattanDistances } from '../placement.ts';
import { runBeamSearch } from './beam.ts';
import { solveTopRow } from './constructive.ts';
import { getTrainedModel } from './model.ts';
import type { BeamObjective } from './score.ts';
import { WorkingBoard } from './working-board.ts';

/** A `solveBoard` beam of any width finishes a small board, and a wide one a medium board. On others it stalls. */
const [MAX_SMALL_CELLS, MAX_MEDIUM_CELLS, MAX_DIRECT_SIDE] = [49, 100, 14];
const MIN_WIDE_BEAM_WIDTH = 300;
/** Maximum Manhattan distance of a nearly solved board, per cell of the shorter side. */
const NEARLY_SOLVED_DISTANCE = 18;
/** `reduceDistance` stops at this Manhattan distance per cell. */
const TARGET_DISTANCE_PER_CELL = 2.3;
const MIN_REDUCTION_PER_MOVE = 0.3;
/** A narrower beam does no better than the constructive solver. */
const MIN_BEAM_WIDTH = 4;
/** Parts of a solution to solve again, backwards, as fractions of its length. A beam is weakest far from its goal. */
const RETRY_WINDOWS = [
  [0, 0.7],
  [0, 1],
  [0.15, 0.85],
  [0, 0.55],
  [0.3, 1],
];

/** Estimates the solution length, to divide the node budget among the layers. */
function estimateMoveCount(board: Placement): number {
  const distance = sumManhattanDistances(board);
  const { rows, columns } = board;
  const narrowBoardFactor = Math.min(rows, columns) < 4 ? 2 : 1;
  return 10 + narrowBoardFactor * (distance + 0.13 * (rows + columns) * Math.min(rows * columns, distance / 2));
}

/** The width at which `moveCount` layers take `nodeCount` nodes. */
const getWidth = ({ rows, columns }: Placement, nodeCount: number, moveCount: number): number =>
  nodeCount / ((3 - 1.8 / rows - 1.8 / columns) * moveCount);

const isWithin = ({ rows, columns }: Placement, maxCells: number): boolean =>
  rows * columns <= maxCells && Math.max(rows, columns) <= MAX_DIRECT_SIDE;

const isMediumAndWide = (board: Placement, counter: NodeCounter): boolean =>
  isWithin(board, MAX_MEDIUM_CELLS) &&
  getWidth(board, counter.remaining, estimateMoveCount(board)) >= MIN_WIDE_BEAM_WIDTH;

/** A phase that may fail reserves budget for the later ones. */
function getBudgetFraction(board: Placement, objective: BeamObjective): number {
  if (objective === 'solveRow' || isWithin(board, MAX_SMALL_CELLS)) return 1;
  return objective === 'solveBoard' && isWithin(board, MAX_MEDIUM_CELLS) ? 0.85 : 0.65;
}

/** Stops `reduceDistance` at TARGET_DISTANCE_PER_CELL, or when progress falls below MIN_REDUCTION_PER_MOVE. */
function createReductionStopCondition(start: Placement): (board: Placement, moves: number) => boolean {
  const cellCount = start.goalCells.length;
  let checkpoint = { moves: 0, distance: sumManhattanDistances(start) };
  return (board, moves) => {
    const distance = sumManhattanDistances(board);
    if (distance <= TARGET_DISTANCE_PER_CELL * cellCount) return true;
    if (moves < checkpoint.moves + Math.max(200, cellCount / 2)) return false;
    const reductionPerMove = (checkpoint.distance - distance) / (moves - checkpoint.moves);
    checkpoint = { moves, distance };
    return reductionPerMove < MIN_REDUCTION_PER_MOVE;
  };
}

/**
 * Reduces the total distance, solves and removes one row at a time, and then solves the remainder, each with the
 * widest beam that the node budget allows. If a beam fails or would be narrower than MIN_BEAM_WIDTH, the constructive
 * solver solves that row, so a solution is always found.
 */
function solveInPhases(board: Placement, counter: NodeCounter): { moves: Uint8Array; algorithm: string } {
  const workingBoard = new WorkingBoard(board);
  let algorithm = 'constructive';

  function tryBeam(objective: BeamObjective): boolean {
    const budgetFraction = getBudgetFraction(workingBoard, objective);
    const expectedMoveCount = estimateMoveCount(workingBoard);
    const width = getWidth(workingBoard, budgetFraction * counter.remaining, expectedMoveCount);
    if (width < MIN_BEAM_WIDTH) return false;
    algorithm = 'beam';
    const maxMoves =
      objective === 'solveRow' ? 60 * workingBoard.columns + 8 * workingBoard.rows : 1.5 * expectedMoveCount;
    const shouldStop = objective === 'reduceDistance' ? createReductionStopCondition(workingBoard) : undefined;
    const options = { objective, model: getTrainedModel(), width, maxMoves, shouldStop };
    const { moves, reached } = runBeamSearch(workingBoard, options, counter);
    for (const move of moves) {
      workingBoard.applyMove(move);
      if (objective === 'solveRow' && workingBoard.getSolvedPrefixLength() === workingBoard.columns) break;
    }
    return reached;
  }

  const isNearlySolved =
    sumManhattanDistances(workingBoard) <= NEARLY_SOLVED_DISTANCE * Math.min(workingBoard.rows, workingBoard.columns);
  // A beam that stalls leaves a few scattered tiles. Another would stall too, so they are solved row by row.
  if (
    !isWithin(board, MAX_SMALL_CELLS) &&
    !((isNearlySolved || isMediumAndWide(board, counter)) && tryBeam('solveBoard'))
  )
    tryBeam('reduceDistance');
  for (; workingBoard.goalCells.length > 9 && sumManhattanDistances(workingBoard) > 0; workingBoard.removeTopRow()) {
    if (isWithin(workingBoard, MAX_SMALL_CELLS) && tryBeam('solveBoard')) break;
    workingBoard.orientNextRow();
    if (workingBoard.getSolvedPrefixLength() < workingBoard.columns && !tryBeam('solveRow')) solveTopRow(workingBoard);
  }
  if (sumManhattanDistances(workingBoard) > 0) {
    // At most nine cells remain, which the pattern database solves in a few hundred nodes.
    const outcome = searchWithPatterns(workingBoard, new NodeCounter(Infinity));
    if (outcome.status === 'solved') workingBoard.applyMoves(outcome.actions);
  }
  return { moves: workingBoard.moves, algorithm };
}

/** Searches from the board after `end` moves back to the one after `start`, and returns the shorter solution. */
function shortenWindow(
  board: Placement,
  moves: Uint8Array,
  start: number,
  end: number,
  counter: NodeCounter,
): Uint8Array {
  const width = getWidth(board, counter.remaining, end - start);
  if (width < MIN_WIDE_BEAM_WIDTH) return moves;
  const [near, far] = [new WorkingBoard(board), new WorkingBoard(board)];
  near.applyMoves(moves.subarray(0, start));
  far.applyMoves(moves.subarray(0, end));
  const nearCells = invertPermutation(near.goalCells);
  const { rows, columns, blank } = far;
  const result = runBeamSearch(
    { rows, columns, blank, goalCells: far.goalCells.map((goalCell) => nearCells[goalCell]) },
    { objective: 'solveBoard', model: getTrainedModel(), width, maxMoves: end - start - 2 },
    counter,
  );
  if (!result.reached) return moves;
  near.applyMoves([...result.moves.reverse().map(getOpposite), ...moves.subarray(end)]);
  return near.moves;
}

/** Finds a short solution of any solvable board. Memory limits a beam's width, so a large budget is left for retries. */
export function findShortSolution(board: Placement, counter: NodeCounter): { moves: Uint8Array; algorithm: string } {
  let { moves, algorithm } = solveInPhases(board, counter);
  if (isWithin(board, MAX_MEDIUM_CELLS))
    for (const [start, end] of RETRY_WINDOWS)
      moves = shortenWindow(board, moves, Math.floor(start * moves.length), Math.ceil(end * moves.length), counter);
  return { moves, algorithm };
}
