import { InputError } from '../../input/input-error.ts';
import type { Limits } from '../../model/limits.ts';
import { VisitPuzzle } from '../../model/visit.ts';
import { ClosestMazePuzzle } from './closest.ts';
import type { MazeMap } from './maze.ts';
import { MazePuzzle } from './puzzle.ts';
import { readQuery } from './read.ts';

export type MazeQueryPuzzle = MazePuzzle | VisitPuzzle<MazePuzzle>;

/** The puzzle that the query fields of `values` define on `map`. */
export function readMazePuzzle(map: MazeMap, values: Record<string, unknown>, limits: Limits): MazeQueryPuzzle {
  const maze = readQuery(map, values, limits);
  if (!maze.stops?.length) return values.closest ? new ClosestMazePuzzle(maze) : new MazePuzzle(maze);
  if (values.closest) throw new InputError('visit', 'visit and closest are both set; expected only one');
  return new VisitPuzzle(new MazePuzzle(maze), maze.stops);
}
