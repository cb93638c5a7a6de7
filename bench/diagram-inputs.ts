// The most expensive known requests for `children`, `tree.svg` and images of graphs.
import { getMaxDrawnNodes } from '../src/model/limits.ts';
import { range } from '../src/util/arrays.ts';

export function createDiagramInputs(plan) {
  const nodeCount = getMaxDrawnNodes(plan);
  const ring = range(nodeCount).flatMap((node) => [1, 7].map((step) => `${node} ${(node + step) % nodeCount} ${step}`));
  const board = '0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1';
  return [
    {
      route: 'graph/image.svg',
      input: 'most nodes and edges',
      query: { edges: ring.join('\n'), start: 0, goal: nodeCount - 2, directed: true, solution: true },
    },
    ...['bfs', 'dfs', 'bidirectional', 'astar', 'idastar'].flatMap((algorithm) => [
      { route: 'tiles/tree.svg', input: `4×4, ${algorithm}`, query: { board, algorithm } },
      {
        route: 'tiles/solve',
        input: `4×4 with children, ${algorithm}`,
        body: { board, algorithm, include: ['children'] },
      },
    ]),
    // Every pass fits in the tree, so every node is recorded.
    {
      route: 'maze/tree.svg',
      input: 'corridor, iddfs',
      query: { board: `S${'.'.repeat(nodeCount)}G`, algorithm: 'iddfs' },
    },
  ];
}
