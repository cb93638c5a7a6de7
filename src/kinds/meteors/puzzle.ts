import type { Puzzle } from '../../model/puzzle.ts';
import { breadthFirstSearch } from '../../search/algorithms/breadth-first.ts';
import { withArena } from '../../search/arena.ts';
import { createConsistentHeuristic, type Heuristic, ILLEGAL, type Problem, type State } from '../../search/problem.ts';
import { type MeteorField, NEVER } from './field.ts';

const MOVES = ['x+', 'x-', 'y+', 'y-'];

/** Manhattan distance to the nearest safe point, computed for every point by a two-pass distance transform. */
function createManhattanHeuristic({ sideLength, destroyedAt }: MeteorField): Heuristic {
  const distances = destroyedAt.map((time) => (time === NEVER ? 0 : 2 * sideLength));
  for (let point = 0; point < distances.length; point++) {
    if (point >= sideLength) distances[point] = Math.min(distances[point], distances[point - sideLength] + 1);
    if (point % sideLength) distances[point] = Math.min(distances[point], distances[point - 1] + 1);
  }
  // The last row and column are safe, so this pass needs no bounds check.
  for (let point = distances.length - sideLength - 1; point >= 0; point--)
    distances[point] = Math.min(distances[point], distances[point + sideLength] + 1, distances[point + 1] + 1);
  return createConsistentHeuristic((state) => distances[state[0]]);
}

/** A state is a point, `x * sideLength + y`, and the time. */
export function createMeteorPuzzle(field: MeteorField, start: State = new Int32Array(2)): Puzzle {
  const { sideLength, destroyedAt } = field;
  const offsets = [sideLength, -sideLength, 1, -1];
  const isSafe = (state: State): boolean => destroyedAt[state[0]] === NEVER;
  const isIntact = (state: State): boolean => state[1] < destroyedAt[state[0]];
  const isOutOfBounds = (point: number, action: number): boolean =>
    action === 1 ? point < sideLength : action === 3 && point % sideLength === 0;
  const problem: Problem = {
    start,
    minCost: 1,
    hasSmallActions: true,
    hasUniformCost: true,
    hasTimeSlot: true,
    isGoal: isSafe,
    countActions: (state) => (isIntact(state) && !isSafe(state) ? 4 : 0),
    applyAction(state, action, next): number {
      if (isOutOfBounds(state[0], action)) return ILLEGAL;
      next[0] = state[0] + offsets[action];
      next[1] = state[1] + 1;
      return isIntact(next) ? 1 : ILLEGAL;
    },
  };
  // An unescaped + in a URL decodes as a space.
  const parseAction = (move: string): number => MOVES.indexOf(move.toLowerCase().trim().padEnd(2, '+'));
  return {
    problem,
    positionSize: 2,
    getPosition: ([point]) => [Math.floor(point / sideLength), point % sideLength],
    formatMove: (_, action) => MOVES[action],
    parseMove: (_, move) => parseAction(move),
    explainIllegalMove(state, move): string | undefined {
      if (parseAction(move) < 0) return undefined;
      if (problem.countActions(state) === 0)
        return isSafe(state) ? 'the current point is already safe' : 'the origin is destroyed at time 0';
      return isOutOfBounds(state[0], parseAction(move))
        ? 'x and y cannot go below 0'
        : `the destination point is destroyed by time ${state[1] + 1}`;
    },
    withStart: (state) => createMeteorPuzzle(field, state),
    getCacheKey: () => [destroyedAt, start],
    getUnsolvableReason: () => (isIntact(start) ? undefined : 'The origin is destroyed at time 0.'),
    exhaustedReason: 'Every path to a safe point is destroyed before it can be completed.',
    createHeuristic: () => createManhattanHeuristic(field),
    getNodeNanos: () => 30,
    setupNanos: 20_000,
    solveAuto: (counter) => ({
      outcome: withArena((arena) => breadthFirstSearch(problem, counter, arena)),
      algorithm: 'bfs',
    }),
    autoNodeCost: { nanos: 80 },
  };
}
