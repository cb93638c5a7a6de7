import { readAlternatives, withFullTree } from '../../model/distances.ts';
import type { Limits } from '../../model/limits.ts';
import { recordWork } from '../../model/work-meter.ts';
import { NO_PARENT } from '../../search/path-tree.ts';
import { createGraphNetwork } from './network.ts';
import { type GraphMap, readGraphMap, readNode } from './read.ts';

/** The time to create and serialize the two properties of a node. */
const OUTPUT_NODE_NANOS = 2_000;

function computeDistances(map: GraphMap, sources: Iterable<number>, maxCost?: number): object {
  const { names } = map;
  recordWork(names.size * OUTPUT_NODE_NANOS);
  return withFullTree(createGraphNetwork(map), { sources, maxCost }, ({ costs, parents }) => {
    function createRecord<T>(getValue: (node: number) => T): Record<string, T | null> {
      // While the object has no prototype, `__proto__` is an ordinary key.
      const record = Object.create(null);
      for (let node = 0; node < names.size; node++)
        record[names.getName(node)] = costs[node] < Infinity ? getValue(node) : null;
      return Object.setPrototypeOf(record, Object.prototype);
    }
    return {
      distances: createRecord((node) => costs[node]),
      parents: createRecord((node) => (parents[node] === NO_PARENT ? null : names.getName(parents[node]))),
    };
  });
}

export function readGraphDistances(
  values: { directed: boolean } & Record<string, unknown>,
  limits: Limits,
): (maxCost?: number) => object {
  const map = readGraphMap(values, limits);
  const sources =
    values.starts === undefined
      ? [readNode(map, values.start, 'start')]
      : readAlternatives(values, 'start', (value, path) => readNode(map, value, path), limits);
  return (maxCost) => computeDistances(map, sources, maxCost);
}
