// Reference sliding-tile rules on flat arrays. They share no code with the engines under test.
import { toRows } from '../../src/grid/geometry.ts';
import { range } from '../../src/util/arrays.ts';

export const DIRECTION_OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
export const createBlankLastGoal = (cells) => range(cells).map((cell) => (cell + 1) % cells);
export const createTileBody = (board, goal, columns) => ({
  board: toRows(board, columns),
  goal: toRows(goal, columns),
});

export function applyMove(board, columns, move) {
  const blank = board.indexOf(0);
  const row = Math.floor(blank / columns) + DIRECTION_OFFSETS[move][0];
  const column = (blank % columns) + DIRECTION_OFFSETS[move][1];
  const cell = row * columns + column;
  if (column < 0 || column >= columns || cell < 0 || cell >= board.length) return undefined;
  return board.with(blank, board[cell]).with(cell, 0);
}

export const applyMoves = (board, columns, moves) =>
  moves.reduce((current, move) => applyMove(current, columns, move), board);

export const listNeighbors = (board, columns) =>
  Object.keys(DIRECTION_OFFSETS)
    .map((move) => applyMove(board, columns, move))
    .filter(Boolean);

/** The distance from `goal` of every reachable board, keyed by its comma-separated tiles. */
export function computeAllDistances(goal, columns) {
  const distances = new Map([[`${goal}`, 0]]);
  const queue = [goal];
  for (const board of queue)
    for (const next of listNeighbors(board, columns))
      if (!distances.has(`${next}`)) {
        distances.set(`${next}`, distances.get(`${board}`) + 1);
        queue.push(next);
      }
  return distances;
}

/** The board after a non-backtracking random walk of `moveCount` moves from `goal`. */
export function createRandomWalkBoard(random, goal, columns, moveCount) {
  let [previous, board] = [goal, goal];
  for (let i = 0; i < moveCount; i++)
    [previous, board] = [
      board,
      random.pick(listNeighbors(board, columns).filter((next) => next.indexOf(0) !== previous.indexOf(0))),
    ];
  return board;
}

/** A uniformly random solvable board, by counting inversions. */
export function createRandomBoard(random, goal, columns) {
  const computeParity = (board) => {
    const tiles = board.filter(Boolean);
    const inversions = tiles.reduce((sum, tile, i) => sum + tiles.slice(i).filter((later) => later < tile).length, 0);
    return (inversions + (columns % 2 ? 0 : Math.floor(board.indexOf(0) / columns))) % 2;
  };
  for (;;) {
    const board = random.shuffle([...goal]);
    if (computeParity(board) === computeParity(goal)) return board;
  }
}
