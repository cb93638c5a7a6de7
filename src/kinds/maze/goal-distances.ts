import { withArena } from '../../search/arena.ts';
import { getCoordinates, type Maze } from './maze.ts';

const square = (value: number): number => value * value;

/**
 * Replaces each value along one axis with the least of `value + offset²` on its line, by the lower envelope of
 * parabolas (Felzenszwalb and Huttenlocher).
 */
function transformAxis(squares: Float64Array, length: number, stride: number): void {
  if (length === 1) return;
  withArena((arena) => {
    const vertices = arena.allocate(Int32Array, length);
    const heights = arena.allocate(Float64Array, length);
    const leftBounds = arena.allocate(Float64Array, length);
    for (let line = 0; line < squares.length / length; line++) {
      const first = Math.floor(line / stride) * stride * length + (line % stride);
      let top = -1;
      for (let x = 0; x < length; x++) {
        const height = squares[first + x * stride];
        if (height === Infinity) continue;
        let bound = -Infinity;
        for (; top >= 0; top--) {
          bound = (height - heights[top] + x * x - vertices[top] * vertices[top]) / (2 * (x - vertices[top]));
          if (bound > leftBounds[top]) break;
        }
        vertices[++top] = x;
        heights[top] = height;
        leftBounds[top] = bound;
      }
      for (let x = length - 1; x >= 0 && top >= 0; x--) {
        while (leftBounds[top] > x) top--;
        squares[first + x * stride] = heights[top] + square(x - vertices[top]);
      }
    }
  });
}

/** Returns a function from a cell to the square of its straight-line distance to the nearest goal. */
export function createSquaredGoalDistance(maze: Maze): (cell: number) => number {
  const { goals, cells, levels, rows, columns } = maze;
  if (goals.length === 1) {
    const goal = getCoordinates(maze, goals[0]);
    return (cell) => {
      const point = getCoordinates(maze, cell);
      return square(point[0] - goal[0]) + square(point[1] - goal[1]) + square(point[2] - goal[2]);
    };
  }
  const squares = new Float64Array(cells.length).fill(Infinity);
  for (const goal of goals) squares[goal] = 0;
  transformAxis(squares, columns, 1);
  transformAxis(squares, rows, columns);
  transformAxis(squares, levels, rows * columns);
  return (cell) => squares[cell];
}
