import { withArena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { type Network, NO_PARENT, PathTree } from '../../search/path-tree.ts';
import type { GraphMap } from './read.ts';

/**
 * Dijkstra's algorithm from both ends, as one `PathTree` over two copies of the graph: node 2n is n as reached from the
 * start, and 2n + 1 is n as reached from the goal. The two costs of a node thus share a cache line.
 */
export class TwoWaySearch implements Network {
  readonly nodeCount: number;
  readonly hasUniformCost: boolean;
  readonly arcNanos = 60;
  private readonly map: GraphMap;
  /** The cheapest path so far, and the arc at which its halves meet. */
  private minCost = Infinity;
  private meetingTail = 0;
  private meetingHead = 0;
  private readonly openCounts = new Int32Array(2);
  private isDisconnected = false;

  constructor(map: GraphMap) {
    this.map = map;
    this.nodeCount = 2 * map.names.size;
    this.hasUniformCost = map.hasUniformCost;
  }

  relaxArcs(node: number, tree: PathTree): number {
    const side = node & 1;
    const { offsets, heads, costs } = side === 0 ? this.map.forward : this.map.backward;
    const treeCosts = tree.costs;
    const nodeCost = treeCosts[node];
    const end = offsets[(node >> 1) + 1];
    for (let arc = offsets[node >> 1]; arc < end; arc++) {
      const head = 2 * heads[arc] + side;
      const cost = nodeCost + costs[arc];
      if (cost + treeCosts[head ^ 1] < this.minCost) {
        this.minCost = cost + treeCosts[head ^ 1];
        this.meetingTail = side === 0 ? node : head ^ 1;
        this.meetingHead = side === 0 ? head ^ 1 : node;
      }
      if (cost >= treeCosts[head] || 2 * cost > this.minCost) continue;
      if (treeCosts[head] === Infinity) this.openCounts[side]++;
      tree.openNode(head, cost, node, 0);
    }
    // A side that ends before the two meet has reached all that it can.
    if (--this.openCounts[side] === 0 && this.minCost === Infinity) this.isDisconnected = true;
    return end - offsets[node >> 1];
  }

  solve(start: number, goal: number, counter: NodeCounter): Outcome {
    if (start === goal) return createSolved([], 0, true);
    this.minCost = Infinity;
    this.openCounts.fill(1);
    this.isDisconnected = false;
    return withArena((arena) => {
      const tree = new PathTree(this, [2 * start, 2 * goal + 1], counter, arena);
      tree.settleUntil((node) => this.isDisconnected || 2 * tree.costs[node] >= this.minCost);
      if (tree.isOutOfWork) return createOutOfWork(0);
      if (this.minCost === Infinity) return UNSOLVABLE;
      const path: number[] = [];
      for (let node = this.meetingTail; node !== NO_PARENT; node = tree.parents[node]) path.push(node >> 1);
      path.reverse();
      for (let node = this.meetingHead; node !== NO_PARENT; node = tree.parents[node]) path.push(node >> 1);
      return createSolved(this.map.forward.findActions(path), this.minCost, true);
    });
  }
}
