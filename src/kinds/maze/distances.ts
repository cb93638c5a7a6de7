import { readAlternatives, withFullTree } from '../../model/distances.ts';
import type { Limits } from '../../model/limits.ts';
import { recordWork } from '../../model/work-meter.ts';
import { NO_PARENT } from '../../search/path-tree.ts';
import { createNestedList } from '../../util/lazy-list.ts';
import { createSteps, isDiagonal, type MazeMap } from './maze.ts';
import { MazeNetwork } from './network.ts';
import { type MazeValues, readCell, readMazeMap, readStarts } from './read.ts';

/** The time to create and serialize the two values of a cell. */
const OUTPUT_CELL_NANOS = 250;

function computeDistances(map: MazeMap, sources: Iterable<number>, maxCost?: number): object {
  const { levels, rows, columns, layered, cells } = map;
  recordWork(cells.length * OUTPUT_CELL_NANOS);
  // These costs are returned, so they use the true √2.
  const steps = createSteps(map).map((step) => ({ ...step, length: isDiagonal(step) ? Math.SQRT2 : 1 }));
  const moveNames = [null, ...steps.map(({ name }) => name)];
  const moveIndices = new Uint8Array(cells.length);
  const costs = withFullTree(new MazeNetwork(map, steps), { sources, maxCost }, (tree) => {
    for (let cell = 0; cell < cells.length; cell++)
      if (tree.costs[cell] < Infinity && tree.parents[cell] !== NO_PARENT) moveIndices[cell] = tree.actions[cell] + 1;
    return tree.costs.slice();
  });
  const sizes = layered ? [levels, rows, columns] : [rows, columns];
  return {
    distances: createNestedList(sizes, (cell) => (costs[cell] < Infinity ? costs[cell] : null)),
    parents: createNestedList(sizes, (cell) => moveNames[moveIndices[cell]]),
    rows,
    columns,
  };
}

export function readMazeDistances(
  values: MazeValues & Record<string, unknown>,
  limits: Limits,
): (maxCost?: number) => object {
  const map = readMazeMap(values, limits);
  const sources =
    values.starts === undefined
      ? readStarts(map, values.start)
      : readAlternatives(values, 'start', (cell, path) => readCell(cell, path, map), limits);
  return (maxCost) => computeDistances(map, sources, maxCost);
}
