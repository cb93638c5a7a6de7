import type { Arena } from '../arena.ts';
import type { ContractedGraph } from './contraction.ts';

/** A table of this many nodes takes 6.5 MB. */
export const MAX_TABLE_NODES = 900;

/**
 * The least cost between every two nodes of a small core, by Gaussian elimination in the (min, +) semiring. Nodes are
 * eliminated in order of least degree, which keeps the fill small, and their rows are then computed in reverse.
 */
export class DistanceTable {
  /** Additions made, for the budget. */
  stepCount = 0;
  private readonly size: number;
  /** Each core node's row and column: the reverse of the order of elimination. */
  private readonly indices: Int32Array;
  private readonly costs: Float64Array;
  /** The targets of the current query. */
  private readonly targets: Int32Array;
  private readonly exitCosts: Float64Array;
  private targetCount = 0;
  /** The index in `targets` that `chooseLandmark` chose. */
  private landmark = 0;

  constructor(graph: ContractedGraph, arena: Arena) {
    const size = graph.nodes.length - graph.coreStart;
    this.size = size;
    this.indices = new Int32Array(size).fill(-1);
    this.costs = new Float64Array(size * size).fill(Infinity);
    this.targets = new Int32Array(size);
    this.exitCosts = new Float64Array(size);
    // At `index * size`, the neighbors that a node had when it was eliminated, and the costs to them.
    const neighbors = arena.allocate(Int32Array, size * size);
    const neighborCosts = arena.allocate(Float64Array, size * size);
    const neighborCounts = this.eliminate(graph, neighbors, neighborCosts);
    for (let index = 0; index < size; index++) {
      const end = index * size + neighborCounts[index];
      this.computeRow(index, neighbors.subarray(index * size, end), neighborCosts.subarray(index * size, end));
    }
  }

  clearTargets(): void {
    this.targetCount = 0;
  }

  addTarget(node: number, exitCost: number): void {
    this.targets[this.targetCount] = this.indices[node];
    this.exitCosts[this.targetCount++] = exitCost;
  }

  /** Chooses the target that lies most directly behind the end of the query, as seen from `node`. */
  chooseLandmark(node: number): void {
    const { costs, targets, exitCosts, targetCount } = this;
    const row = this.indices[node] * this.size;
    let maxBound = -Infinity;
    for (let i = 0; i < targetCount; i++)
      if (costs[row + targets[i]] - exitCosts[i] > maxBound) {
        maxBound = costs[row + targets[i]] - exitCosts[i];
        this.landmark = i;
      }
    this.stepCount += targetCount;
  }

  /** Drops all targets but the one that gives `estimate(node)`. */
  keepBestTarget(node: number): void {
    const { costs, targets, exitCosts } = this;
    const minCost = this.estimate(node);
    let best = 0;
    while (costs[this.indices[node] * this.size + targets[best]] + exitCosts[best] > minCost) best++;
    targets[0] = targets[best];
    exitCosts[0] = exitCosts[best];
    this.targetCount = 1;
  }

  /** At most `estimate(node)`, by the triangle inequality. The targets must all reach one another. */
  getLowerBound(node: number): number {
    return this.costs[this.targets[this.landmark] * this.size + this.indices[node]] - this.exitCosts[this.landmark];
  }

  /** The exact cost from `node` out through a target. */
  estimate(node: number): number {
    const { costs, targets, exitCosts, targetCount } = this;
    // The table is symmetric, and one target's row stays in the CPU cache from node to node.
    if (targetCount === 1) return costs[targets[0] * this.size + this.indices[node]] + exitCosts[0];
    const row = this.indices[node] * this.size;
    let minCost = Infinity;
    for (let i = 0; i < targetCount; i++) {
      const cost = costs[row + targets[i]] + exitCosts[i];
      if (cost < minCost) minCost = cost;
    }
    this.stepCount += targetCount;
    return minCost;
  }

  /** Uses the lower triangle of `costs` as the adjacency matrix. Returns the neighbor count for each index. */
  private eliminate(graph: ContractedGraph, neighbors: Int32Array, neighborCosts: Float64Array): Int32Array {
    const { size, costs, indices } = this;
    const { offsets, heads, coreStart } = graph;
    const degrees = new Int32Array(size);
    const neighborCounts = new Int32Array(size);
    for (let node = 0; node < size; node++)
      for (let arc = offsets[coreStart + node]; arc < offsets[coreStart + node + 1]; arc++, degrees[node]++)
        costs[node * size + heads[arc] - coreStart] = graph.costs[arc];
    const remaining = new Int32Array(size).map((_, node) => node);
    for (let index = size - 1; index >= 0; index--) {
      let best = 0;
      for (let i = 1; i <= index; i++) if (degrees[remaining[i]] < degrees[remaining[best]]) best = i;
      const node = remaining[best];
      remaining.copyWithin(best, best + 1, index + 1);
      indices[node] = index;
      const first = index * size;
      let end = first;
      for (let i = 0; i < index; i++) {
        neighbors[end] = remaining[i];
        neighborCosts[end] = costs[Math.max(node, remaining[i]) * size + Math.min(node, remaining[i])];
        if (neighborCosts[end] < Infinity) end++;
      }
      neighborCounts[index] = end - first;
      for (let a = first; a < end; a++) {
        const row = neighbors[a] * size;
        const cost = neighborCosts[a];
        degrees[neighbors[a]]--;
        for (let b = first; b < a; b++) {
          const oldCost = costs[row + neighbors[b]];
          if (cost + neighborCosts[b] >= oldCost) continue;
          if (oldCost === Infinity) {
            degrees[neighbors[a]]++;
            degrees[neighbors[b]]++;
          }
          costs[row + neighbors[b]] = cost + neighborCosts[b];
        }
      }
      this.stepCount += 2 * index + (end - first) ** 2 / 2;
    }
    return neighborCounts;
  }

  /** Fills the row and column of `index` up to the diagonal, from those of its neighbors, which come before it. */
  private computeRow(index: number, neighbors: Int32Array, neighborCosts: Float64Array): void {
    const { size, costs, indices } = this;
    const row = index * size;
    costs.fill(Infinity, row, row + index);
    // Nearest first, so that a neighbor which an earlier one reaches as cheaply is skipped.
    for (;;) {
      let nearest = -1;
      for (let i = 0, minCost = Infinity; i < neighbors.length; i++)
        if (neighborCosts[i] < minCost && neighborCosts[i] < costs[row + indices[neighbors[i]]]) {
          minCost = neighborCosts[i];
          nearest = i;
        }
      if (nearest < 0) break;
      const cost = neighborCosts[nearest];
      const shift = indices[neighbors[nearest]] * size - row;
      for (let entry = row, end = row + index; entry < end; entry++)
        if (cost + costs[entry + shift] < costs[entry]) costs[entry] = cost + costs[entry + shift];
      this.stepCount += index + neighbors.length;
    }
    costs[row + index] = 0;
    for (let other = 0; other < index; other++) costs[other * size + index] = costs[row + other];
  }
}
