import { type Arena, growArray } from './arena.ts';
import type { Expansion } from './node-counter.ts';
import { getKeyLength, type Problem } from './problem.ts';
import { hashState, isStoredAt, loadState, type State, saveState } from './state.ts';

/** In place of a node: there is none, or no memory for one. */
export const NONE = -1;
const UNREACHED = -2;
const INITIAL_CAPACITY = 1024;
/** In a growable arena. A JavaScript Map, which numbers the states there, holds at most 2^24 keys. */
const MAX_GROWN_CAPACITY = 16_000_000;

type Ancestry = Pick<Expansion, 'state' | 'parent' | 'action' | 'depth' | 'g'>;

export interface ReachedOptions {
  /** Bytes that the search itself allocates for each node. */
  bytesPerNode: number;
  /** Bytes that it allocates for each entry of its frontier. */
  bytesPerEntry?: number;
  /** Bytes that it allocates whatever the number of nodes. */
  fixedBytes?: number;
  /** The search settles each position at its least cost, so a time slot need not distinguish states. */
  cheapestFirst?: boolean;
  /** Nodes must be numbered in order of insertion, so that the table is also a queue. */
  inOrder?: boolean;
}

/**
 * The textbook's `reached` table. A node is an index into flat arrays, so it costs no object.
 * Where the problem numbers its states and they all fit, the state is the node; otherwise it is hashed.
 */
export class Reached {
  /** Every node is below this. It rises only in a growable arena. */
  capacity: number;
  size = 0;
  private readonly problem: Problem;
  private readonly isIndexed: boolean;
  private readonly stateLength: number;
  private readonly keyLength: number;
  /** 8 if the action shares an integer with the parent; 0 if it is stored in `actions`. */
  private readonly actionBits: number;
  /** For each node, `parent << actionBits`, with the action in the low bits. */
  private links: Int32Array;
  private actions: Int32Array;
  private readonly states: Int32Array;
  /** Open addressing. Only `mask + 1` slots are in use, so that a small search clears little. */
  private readonly slots: Int32Array;
  private mask = INITIAL_CAPACITY - 1;
  private freeSlot = 0;
  private ancestries: Map<number, Ancestry> | undefined;

  constructor(problem: Problem, arena: Arena, options: ReachedOptions) {
    const { bytesPerEntry = 0, fixedBytes = 0, cheapestFirst = false, inOrder } = options;
    const stateCount = arena.isGrowable ? INITIAL_CAPACITY : (problem.stateCount ?? Infinity);
    this.problem = problem;
    this.stateLength = problem.start.length;
    this.keyLength = getKeyLength(problem, cheapestFirst);
    this.actionBits = problem.hasSmallActions ? 8 : 0;
    const nodeBytes = options.bytesPerNode + (this.actionBits ? 4 : 8);
    this.isIndexed = !inOrder && stateCount * (nodeBytes + bytesPerEntry / 16) <= arena.freeBytes;
    const hashedBytes = nodeBytes + 4 * this.stateLength + bytesPerEntry;
    const slotCount = this.isIndexed ? 0 : 2 ** Math.ceil(Math.log2((1.5 * arena.freeBytes) / (hashedBytes + 6)));
    this.slots = arena.allocate(Int32Array, slotCount && Math.max(slotCount, INITIAL_CAPACITY));
    this.slots.fill(NONE, 0, this.mask + 1);
    this.capacity = this.isIndexed ? stateCount : Math.floor((arena.freeBytes - fixedBytes) / hashedBytes);
    this.states = arena.allocate(Int32Array, this.isIndexed ? 0 : this.capacity * this.stateLength);
    this.links = arena.allocate(Int32Array, this.capacity);
    this.actions = arena.allocate(Int32Array, this.actionBits ? 0 : this.capacity);
    if (this.isIndexed) this.links.fill(UNREACHED);
  }

  /** The state's node, or NONE if it has not been reached. */
  find(state: State): number {
    if (this.isIndexed) return (this.links[state[0]] ?? UNREACHED) === UNREACHED ? NONE : state[0];
    const { slots, states, stateLength, keyLength, mask } = this;
    for (let slot = hashState(state, 0, keyLength) & mask; ; slot = (slot + 1) & mask) {
      const node = slots[slot];
      if (node === NONE) this.freeSlot = slot;
      if (node === NONE || isStoredAt(state, states, node * stateLength, keyLength)) return node;
    }
  }

  /** Adds a state that `find` has just missed. Returns its node, or NONE when memory is full. */
  add(state: State, parent: number, action = 0): number {
    if (!this.isIndexed) return this.addHashed(state, parent, action);
    const node = state[0];
    if (node >= this.capacity && !this.tryGrow(node)) return NONE;
    this.size++;
    this.link(node, parent, action);
    return node;
  }

  addRoot(state: State): number {
    this.find(state);
    return this.add(state, NONE);
  }

  /** Records a cheaper path to a node. */
  update(node: number, state: State, parent: number, action: number): void {
    this.link(node, parent, action);
    if (!this.isIndexed) saveState(state, this.states, node * this.stateLength);
  }

  getParent(node: number): number {
    return this.links[node] >> this.actionBits;
  }

  /** The action that leads from the node's parent to it. */
  getAction(node: number): number {
    return this.actionBits ? this.links[node] & 255 : this.actions[node];
  }

  load(node: number, state: State): State {
    if (this.isIndexed) state[0] = node;
    else loadState(this.states, node * this.stateLength, state);
    return state;
  }

  /**
   * A node's position in the search tree, for a trace. It builds on the parent's, which was traced earlier.
   * A search that keeps no path costs omits `g`.
   */
  getAncestry(node: number, g?: number): Ancestry {
    this.ancestries ??= new Map();
    const state = this.load(node, new Int32Array(this.stateLength));
    const parent = this.ancestries.get(this.getParent(node));
    const action = this.getAction(node);
    const ancestry = {
      state,
      parent: parent?.state,
      action,
      depth: parent ? parent.depth + 1 : 0,
      g: g ?? (parent ? parent.g + this.problem.applyAction(parent.state, action, state.slice()) : 0),
    };
    this.ancestries.set(node, ancestry);
    return ancestry;
  }

  /** What `getAncestry` last returned for `node`. */
  getTracedAncestry(node: number): Ancestry {
    return this.ancestries?.get(node) as Ancestry;
  }

  /** The actions from the root to `node`. */
  getActions(node: number): Int32Array {
    let depth = 0;
    for (let ancestor = this.getParent(node); ancestor !== NONE; ancestor = this.getParent(ancestor)) depth++;
    const actions = new Int32Array(depth);
    for (let current = node; depth > 0; current = this.getParent(current)) actions[--depth] = this.getAction(current);
    return actions;
  }

  private link(node: number, parent: number, action: number): void {
    if (this.actionBits) this.links[node] = (parent << 8) | action;
    else {
      this.links[node] = parent;
      this.actions[node] = action;
    }
  }

  private addHashed(state: State, parent: number, action: number): number {
    if (this.size === this.capacity) return NONE;
    const node = this.size++;
    this.update(node, state, parent, action);
    this.slots[this.freeSlot] = node;
    if (this.size * 2 > this.mask && this.mask + 1 < this.slots.length) this.rehash();
    return node;
  }

  /** Only an indexed table in a growable arena can meet a state past its capacity. */
  private tryGrow(node: number): boolean {
    if (node >= MAX_GROWN_CAPACITY) return false;
    const oldCapacity = this.capacity;
    this.capacity = Math.min(4 * node, MAX_GROWN_CAPACITY);
    this.links = growArray(this.links, this.capacity).fill(UNREACHED, oldCapacity);
    this.actions = growArray(this.actions, this.capacity);
    return true;
  }

  private rehash(): void {
    this.mask = Math.min(this.mask * 4 + 3, this.slots.length - 1);
    const { slots, mask } = this;
    slots.fill(NONE, 0, mask + 1);
    for (let node = 0; node < this.size; node++) {
      let slot = hashState(this.states, node * this.stateLength, this.keyLength) & mask;
      while (slots[slot] !== NONE) slot = (slot + 1) & mask;
      slots[slot] = node;
    }
  }
}
