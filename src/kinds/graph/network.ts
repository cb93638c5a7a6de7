import type { Network } from '../../search/path-tree.ts';
import type { GraphMap } from './read.ts';

/** The nodes and arcs of a graph, for a `PathTree`. */
export function createGraphNetwork(map: GraphMap, direction: 'forward' | 'backward' = 'forward'): Network {
  const { names, hasUniformCost } = map;
  const { offsets, heads, costs } = map[direction];
  return {
    nodeCount: names.size,
    hasUniformCost,
    arcNanos: 120,
    relaxArcs(node, tree): number {
      for (let arc = offsets[node]; arc < offsets[node + 1]; arc++) {
        const cost = tree.costs[node] + costs[arc];
        if (cost < tree.costs[heads[arc]]) tree.openNode(heads[arc], cost, node, arc - offsets[node]);
      }
      return offsets[node + 1] - offsets[node];
    },
  };
}
