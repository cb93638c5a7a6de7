import type { Arena } from '../../../search/arena.ts';
import { NONE } from '../../../search/reached.ts';

/** A node holds only its best few untried moves. Few nodes use them all, and those are ranked again. */
const SLOT_COUNT = 10;

/** The untried moves of a search tree: for each cell of the feature space, a skew heap of nodes by their next move. */
export class MoveQueues {
  static readonly NODE_BYTES = 12 * SLOT_COUNT + 12;
  /** By cell. Iteration is cyclic, and reaches cells that are added meanwhile. */
  readonly roots = new Map<number, number>();
  private readonly moves: Int32Array;
  private readonly keys: Float64Array;
  /** Each node's next slot. */
  private readonly cursors: Int32Array;
  private readonly lefts: Int32Array;
  private readonly rights: Int32Array;

  constructor(capacity: number, arena: Arena) {
    this.moves = arena.allocate(Int32Array, capacity * SLOT_COUNT);
    this.keys = arena.allocate(Float64Array, capacity * SLOT_COUNT);
    this.cursors = arena.allocate(Int32Array, capacity);
    this.lefts = arena.allocate(Int32Array, capacity);
    this.rights = arena.allocate(Int32Array, capacity);
  }

  getKey(node: number): number {
    return this.keys[this.cursors[node]];
  }

  getMove(node: number): number {
    return this.moves[this.cursors[node]];
  }

  clearMoves(node: number): void {
    this.cursors[node] = node * SLOT_COUNT;
    this.keys.fill(Infinity, node * SLOT_COUNT, (node + 1) * SLOT_COUNT);
  }

  /** Keeps the move if its key is among the node's least. */
  offerMove(node: number, move: number, key: number): void {
    const { moves, keys } = this;
    let slot = (node + 1) * SLOT_COUNT - 1;
    if (key >= keys[slot]) return;
    for (; slot > node * SLOT_COUNT && keys[slot - 1] > key; slot--) {
      keys[slot] = keys[slot - 1];
      moves[slot] = moves[slot - 1];
    }
    keys[slot] = key;
    moves[slot] = move;
  }

  /** Does nothing if the node has no move left. */
  push(cell: number, node: number): void {
    if (this.getKey(node) === Infinity) return;
    this.lefts[node] = this.rights[node] = NONE;
    this.roots.set(cell, this.merge(this.roots.get(cell) ?? NONE, node));
  }

  /** Removes `node`, the root of its cell, and drops its next move. Returns false if that was in its last slot. */
  pop(cell: number, node: number): boolean {
    const root = this.merge(this.lefts[node], this.rights[node]);
    if (root === NONE) this.roots.delete(cell);
    else this.roots.set(cell, root);
    return ++this.cursors[node] < (node + 1) * SLOT_COUNT;
  }

  private merge(first: number, second: number): number {
    const { lefts, rights } = this;
    let [a, b, root, tail] = [first, second, NONE, NONE];
    while (a !== NONE || b !== NONE) {
      const isSecondLess = a === NONE || (b !== NONE && this.getKey(b) <= this.getKey(a));
      const top = isSecondLess ? b : a;
      if (tail === NONE) root = top;
      else lefts[tail] = top;
      if (a === NONE || b === NONE) break;
      b = isSecondLess ? a : b;
      a = rights[top];
      rights[top] = lefts[top];
      tail = top;
    }
    return root;
  }
}
