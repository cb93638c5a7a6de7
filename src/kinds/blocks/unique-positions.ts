import { range } from '../../util/arrays.ts';
import type { Piece } from './board.ts';
import type { Cluster } from './lane-kernel.ts';

export const listLayer = ({ layerStarts }: Cluster, distance: number): number[] =>
  range(layerStarts[distance + 1] - layerStarts[distance]).map((index) => layerStarts[distance] + index);

/** An upper bound on the `work` of `listUniqueNodes` for a cluster of `size` nodes. */
export const getMaxUniqueWork = (size: number): number => 5 * size + size ** 2 / 32;

/**
 * For each distance up to `maxDistance`, the nodes of `cluster` that have exactly one shortest solution: one move leads
 * to the previous layer, and to such a node. The list ends before the first distance with none. `work` is in nodes.
 */
export function listUniqueNodes(
  cluster: Cluster,
  pieces: readonly Piece[],
  maxDistance: number,
): { layers: number[][]; work: number } {
  const occupancy = new Uint8Array(64);
  const loadPositions = (node: number): number[] => pieces.map((_, index) => cluster.getPosition(node, index));
  /** Whether one slide leads from the positions `from` to `to`. */
  function isSlide(from: number[], to: number[]): boolean {
    let moved = -1;
    for (let index = 0; index < from.length; index++) {
      if (from[index] === to[index]) continue;
      if (moved >= 0) return false;
      moved = index;
    }
    occupancy.fill(0);
    for (let index = 0; index < from.length; index++)
      if (index !== moved) for (const offset of pieces[index].offsets) occupancy[from[index] + offset] = 1;
    for (
      let cell = Math.min(from[moved], to[moved]);
      cell < Math.max(from[moved], to[moved]);
      cell += pieces[moved].offsets[1]
    )
      if (occupancy[cell]) return false;
    return true;
  }

  const layers = [listLayer(cluster, 0)];
  let previous = layers[0].map((node) => ({ node, positions: loadPositions(node), isUnique: true }));
  let work = 2 * previous.length;
  for (let distance = 1; distance <= maxDistance; distance++) {
    const layer = listLayer(cluster, distance).map((node) => {
      const positions = loadPositions(node);
      const successors = previous.filter((other) => isSlide(positions, other.positions));
      return { node, positions, isUnique: successors.length === 1 && successors[0].isUnique };
    });
    work += Math.ceil(layer.length * (4 + previous.length / 8));
    const nodes = layer.filter(({ isUnique }) => isUnique).map(({ node }) => node);
    if (nodes.length === 0) break;
    layers.push(nodes);
    previous = layer;
  }
  return { layers, work };
}
