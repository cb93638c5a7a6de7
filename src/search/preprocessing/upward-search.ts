import { NONE } from '../reached.ts';
import type { ContractedGraph } from './contraction.ts';

/**
 * One side of a query in a hierarchy. Arcs lead to higher ranks, so visiting nodes in rank order settles them with
 * no priority queue: a bit set holds those that are pending. Core nodes are reached but not expanded.
 */
export class UpwardSearch {
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  /** After `run`, the ranks reached, in ascending order. */
  readonly reached: Int32Array;
  reachedCount = 0;
  private readonly graph: ContractedGraph;
  private readonly pending: Int32Array;

  constructor(graph: ContractedGraph) {
    const { length } = graph.nodes;
    this.graph = graph;
    this.costs = new Float64Array(length).fill(Infinity);
    this.parents = new Int32Array(length);
    this.reached = new Int32Array(length);
    this.pending = new Int32Array((length + 31) >> 5);
  }

  clear(): void {
    for (let i = 0; i < this.reachedCount; i++) this.costs[this.reached[i]] = Infinity;
    this.reachedCount = 0;
  }

  /** Adds an original node as a root, at a cost. Each call must be followed by `run` before the next `clear`. */
  readonly addRoot = (node: number, cost: number): void => {
    const rank = this.graph.ranks[node];
    this.costs[rank] = cost;
    this.parents[rank] = NONE;
    this.pending[rank >> 5] |= 1 << rank;
  };

  /** Returns the number of arcs read. */
  run(): number {
    const { costs, parents, reached, pending } = this;
    const { offsets, heads, costs: arcCosts, coreStart } = this.graph;
    let reachedCount = 0;
    let arcCount = 0;
    const lastWord = pending.length - 1;
    for (let word = 0; word < pending.length; word++) {
      // Most words are empty, and a loop of its own skips them fastest.
      while (word < lastWord && pending[word] === 0) word++;
      for (let bits = pending[word]; bits !== 0; bits = pending[word]) {
        const rank = (word << 5) + 31 - Math.clz32(bits & -bits);
        pending[word] = bits & (bits - 1);
        reached[reachedCount++] = rank;
        if (rank >= coreStart) continue;
        const cost = costs[rank];
        const end = offsets[rank + 1];
        arcCount += end - offsets[rank];
        // Stall on demand: no shortest path climbs from a node that a higher one reaches more cheaply.
        let witness = offsets[rank];
        while (witness < end && costs[heads[witness]] + arcCosts[witness] >= cost) witness++;
        if (witness < end) continue;
        for (let arc = offsets[rank]; arc < end; arc++) {
          const head = heads[arc];
          if (cost + arcCosts[arc] >= costs[head]) continue;
          costs[head] = cost + arcCosts[arc];
          parents[head] = rank;
          pending[head >> 5] |= 1 << head;
        }
      }
    }
    this.reachedCount = reachedCount;
    return arcCount + (pending.length >> 2);
  }

  /** The index in `reached` from which on the ranks are in the core. */
  findFirstCoreIndex(): number {
    let index = this.reachedCount;
    while (index > 0 && this.reached[index - 1] >= this.graph.coreStart) index--;
    return index;
  }

  /** The ranks from `rank` down to its root. */
  listAncestors(rank: number): number[] {
    const ranks: number[] = [];
    for (let current = rank; current !== NONE; current = this.parents[current]) ranks.push(current);
    return ranks;
  }
}
