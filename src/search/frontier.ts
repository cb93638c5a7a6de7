import { type Arena, growArray } from './arena.ts';
import { PriorityQueue } from './priority-queue.ts';
import type { Problem, State } from './problem.ts';
import { NONE, Reached } from './reached.ts';

/**
 * The open and closed nodes of a best-first search, with their path costs. A node that becomes cheaper is
 * queued again, and its stale entry is skipped.
 */
export class Frontier {
  readonly reached: Reached;
  /** Replaced when the table grows, so do not keep it across `push`. */
  g: Float64Array;
  /** How many nodes are open. */
  size = 0;
  private open: Uint8Array;
  private readonly queue: PriorityQueue;

  constructor(problem: Problem, arena: Arena, cheapestFirst: boolean) {
    const { ENTRY_BYTES: bytesPerEntry, RING_BYTES: fixedBytes } = PriorityQueue;
    this.reached = new Reached(problem, arena, { bytesPerNode: 9, bytesPerEntry, fixedBytes, cheapestFirst });
    this.g = arena.allocate(Float64Array, this.reached.capacity);
    this.open = arena.allocate(Uint8Array, this.reached.capacity);
    this.queue = new PriorityQueue(arena);
  }

  isOpen(node: number): boolean {
    return this.open[node] === 1;
  }

  /** The least priority of an open node, or Infinity. */
  getMinPriority(): number {
    while (!this.queue.isEmpty && !this.open[this.queue.top]) this.queue.pop();
    return this.queue.topPriority;
  }

  /** Closes and returns the best open node. */
  pop(): number {
    this.getMinPriority();
    const node = this.queue.pop();
    this.open[node] = 0;
    this.size--;
    return node;
  }

  /** Opens `state`, for which `reached.find` has just returned `known`. Returns its node, or NONE when memory is full. */
  push(known: number, state: State, parent: number, g: number, priority: number, tie: number, action = 0): number {
    const node = known === NONE ? this.reached.add(state, parent, action) : known;
    if (node === NONE || !this.queue.push(node, priority, tie)) return NONE;
    if (known !== NONE) this.reached.update(node, state, parent, action);
    else if (node >= this.open.length) this.grow();
    if (known === NONE || !this.open[node]) this.size++;
    this.open[node] = 1;
    this.g[node] = g;
    return node;
  }

  private grow(): void {
    this.g = growArray(this.g, this.reached.capacity);
    this.open = growArray(this.open, this.reached.capacity);
  }
}
