import type { Arena } from '../../search/arena.ts';
import { ILLEGAL, type State, type Transitions } from '../../search/problem.ts';

/** Up to this degree, a linear scan of the neighbors is as fast as an index. */
const MAX_SCANNED_DEGREE = 256;

/** Edge i has its endpoints at indices 2i and 2i + 1. A directed arc is identified by the index of its tail. */
export interface Edges {
  endpoints: Int32Array;
  costs: Float64Array;
}

/**
 * Adjacency lists in compressed sparse row form, in input order. Parallel arcs merge into the first one, with
 * their minimum cost: a move names only the next node, so it must have a single cost.
 */
export class Adjacency implements Transitions {
  readonly offsets: Int32Array;
  readonly heads: Int32Array;
  readonly costs: Float64Array;
  /** For each high-degree node that `findAction` has visited, its actions by head. */
  private readonly actionIndexes = new Map<number, Map<number, number>>();

  constructor(
    nodeCount: number,
    { endpoints, costs }: Edges,
    direction: 'forward' | 'backward' | 'both',
    scratch: Arena,
  ) {
    const firstArc = scratch.allocate(Int32Array, nodeCount).fill(-1);
    const nextArc = scratch.allocate(Int32Array, endpoints.length);
    const step = direction === 'both' ? 1 : 2;
    for (let arc = endpoints.length - (direction === 'forward' ? 2 : 1); arc >= 0; arc -= step) {
      nextArc[arc] = firstArc[endpoints[arc]];
      firstArc[endpoints[arc]] = arc;
    }
    this.offsets = new Int32Array(nodeCount + 1);
    this.heads = new Int32Array(endpoints.length / step);
    this.costs = new Float64Array(endpoints.length / step);
    const indexByHead = scratch.allocate(Int32Array, nodeCount).fill(-1);
    for (let node = 0, size = 0; node < nodeCount; this.offsets[++node] = size)
      for (let arc = firstArc[node]; arc >= 0; arc = nextArc[arc]) {
        const head = endpoints[arc ^ 1];
        if (indexByHead[head] < this.offsets[node]) {
          indexByHead[head] = size;
          this.heads[size] = head;
          this.costs[size++] = Infinity;
        }
        this.costs[indexByHead[head]] = Math.min(this.costs[indexByHead[head]], costs[arc >> 1]);
      }
  }

  countActions = (state: State): number => this.offsets[state[0] + 1] - this.offsets[state[0]];

  applyAction = (state: State, action: number, next: State): number => {
    const arc = this.offsets[state[0]] + action;
    next[0] = this.heads[arc];
    return this.costs[arc];
  };

  /** The actions along a path of nodes. */
  findActions(path: number[]): number[] {
    return path.slice(1).map((head, index) => this.findAction(path[index], head));
  }

  /** The action that leads from `node` to `head`, or ILLEGAL. */
  findAction(node: number, head: number): number {
    const neighbors = this.heads.subarray(this.offsets[node], this.offsets[node + 1]);
    if (neighbors.length <= MAX_SCANNED_DEGREE) return neighbors.indexOf(head);
    let actionByHead = this.actionIndexes.get(node);
    if (!actionByHead) {
      actionByHead = new Map();
      for (let action = 0; action < neighbors.length; action++) actionByHead.set(neighbors[action], action);
      this.actionIndexes.set(node, actionByHead);
    }
    return actionByHead.get(head) ?? ILLEGAL;
  }
}
