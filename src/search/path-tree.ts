import { type Arena, withArena } from './arena.ts';
import { NodeCounter } from './node-counter.ts';

/** Nodes numbered below `nodeCount`, and their arcs. Expanding a node in one call is faster than a `Problem`'s call per action. */
export interface Network {
  readonly nodeCount: number;
  readonly hasUniformCost: boolean;
  /** Every action is below 256. */
  readonly hasSmallActions?: boolean;
  /** The nominal time of one arc. */
  readonly arcNanos: number;
  /** Calls `tree.openNode` for each arc from `node` that lowers the cost of its head. Returns the number of arcs. */
  relaxArcs(node: number, tree: PathTree): number;
}

/** The parent of a source. */
export const NO_PARENT = -1;

/** In `heapIndices`, for a node that has left the heap. */
const CLOSED = -1;

/** Clearing this many costs takes as long as generating one node. */
const CLEARED_COSTS_PER_NODE = 32;

/** Dijkstra's algorithm from several sources, one node at a time, in 32 bytes for each node, or 29 with small actions. */
export class PathTree {
  /** Infinity where unreached. A cost is least once its node is settled. */
  readonly costs: Float64Array;
  /** `parents` and `actions` are defined only where the cost is finite. */
  readonly parents: Int32Array;
  readonly actions: Uint8Array | Int32Array;
  /** Set if the counter's budget ended the search. */
  isOutOfWork = false;
  private readonly network: Network;
  private readonly counter: NodeCounter;
  private readonly maxCost: number;
  /** A binary heap of open nodes or, with uniform costs, a FIFO queue that starts at `queueStart`. */
  private readonly queue: Int32Array;
  /** The costs of `queue`, repeated so that a comparison does not miss the CPU cache. */
  private readonly heapCosts: Float64Array;
  private readonly heapIndices: Int32Array;
  private queueStart = 0;
  private queueEnd = 0;
  private settledCount = 0;

  constructor(network: Network, sources: Iterable<number>, counter: NodeCounter, arena: Arena, maxCost = Infinity) {
    const { nodeCount } = network;
    this.network = network;
    this.counter = counter;
    this.maxCost = maxCost;
    this.costs = arena.allocate(Float64Array, nodeCount).fill(Infinity);
    this.parents = arena.allocate(Int32Array, nodeCount);
    this.actions = arena.allocate<Uint8Array | Int32Array>(
      network.hasSmallActions ? Uint8Array : Int32Array,
      nodeCount,
    );
    this.queue = arena.allocate(Int32Array, nodeCount);
    this.heapCosts = arena.allocate(Float64Array, nodeCount);
    this.heapIndices = arena.allocate(Int32Array, nodeCount);
    counter.chargeNodes(Math.ceil(nodeCount / CLEARED_COSTS_PER_NODE));
    for (const source of sources) if (this.costs[source] > 0) this.openNode(source, 0, NO_PARENT, 0);
  }

  /** Expands nodes in order of cost. Returns the first for which `isTarget` holds, unexpanded, or undefined. */
  settleUntil(isTarget?: (node: number) => boolean): number | undefined {
    const { network, counter } = this;
    while (this.queueStart < this.queueEnd) {
      const node = network.hasUniformCost ? this.queue[this.queueStart++] : this.popHeap();
      if (isTarget?.(node)) return node;
      const arcCount = network.relaxArcs(node, this);
      const { remaining } = counter;
      counter.expanded++;
      counter.generated += Math.min(arcCount, remaining);
      counter.recordStored(++this.settledCount + this.queueEnd - this.queueStart);
      this.isOutOfWork = arcCount > remaining;
      if (this.isOutOfWork) break;
    }
    return undefined;
  }

  /** The actions of the path from a source to a reached node. */
  getActionsTo(target: number): Int32Array {
    const { parents } = this;
    let length = 0;
    for (let node = target; parents[node] !== NO_PARENT; node = parents[node]) length++;
    const actions = new Int32Array(length);
    for (let node = target; length > 0; node = parents[node]) actions[--length] = this.actions[node];
    return actions;
  }

  /** `cost` must not exceed `costs[node]`. A closed node is reopened, as A* needs under an inconsistent heuristic. */
  openNode(node: number, cost: number, parent: number, action: number): void {
    if (cost > this.maxCost) return;
    const isNew = this.costs[node] === Infinity || this.heapIndices[node] === CLOSED;
    const index = isNew ? this.queueEnd++ : this.heapIndices[node];
    this.costs[node] = cost;
    this.parents[node] = parent;
    this.actions[node] = action;
    if (this.network.hasUniformCost) this.queue[index] = node;
    else this.siftUp(node, cost, index);
  }

  private siftUp(node: number, cost: number, startIndex: number): void {
    const { queue, heapCosts, heapIndices } = this;
    let index = startIndex;
    for (; index > 0 && heapCosts[(index - 1) >> 1] > cost; index = (index - 1) >> 1)
      this.moveEntry((index - 1) >> 1, index);
    queue[index] = node;
    heapCosts[index] = cost;
    heapIndices[node] = index;
  }

  private moveEntry(from: number, to: number): void {
    this.queue[to] = this.queue[from];
    this.heapCosts[to] = this.heapCosts[from];
    this.heapIndices[this.queue[to]] = to;
  }

  private popHeap(): number {
    const { queue, heapCosts } = this;
    const top = queue[0];
    const lastIndex = --this.queueEnd;
    let index = 0;
    for (let child = 1; child < lastIndex; child = 2 * index + 1) {
      child += +(heapCosts[child + 1] < heapCosts[child]);
      if (heapCosts[child] >= heapCosts[lastIndex]) break;
      this.moveEntry(child, index);
      index = child;
    }
    this.siftUp(queue[lastIndex], heapCosts[lastIndex], index);
    this.heapIndices[top] = CLOSED;
    return top;
  }
}

/** Every node's least cost from the nearest source. The caller accounts for the work. */
export function computeLeastCosts(network: Network, sources: Iterable<number>): Float64Array {
  return withArena((arena) => {
    const tree = new PathTree(network, sources, new NodeCounter(Infinity), arena);
    tree.settleUntil();
    return tree.costs.slice();
  });
}
