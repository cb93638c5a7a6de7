import { type Arena, growArray } from './arena.ts';

/** Array length of the ring, at two elements for each entry. */
const RING_SIZE = 1 << 13;

/**
 * A queue of nodes. The least priority comes first, then the least `tie`, then the earliest pushed.
 *
 * It is a binary heap with a sorted ring buffer before it in the same arrays. An informed search mostly
 * pushes a new best node, and a uniform-cost search a new worst; either joins an end of the ring in one step.
 */
export class PriorityQueue {
  static readonly ENTRY_BYTES = 24;
  static readonly RING_BYTES = (RING_SIZE / 2) * PriorityQueue.ENTRY_BYTES;
  private heapEnd = RING_SIZE;
  private ringFront = 0;
  private ringLength = 0;
  /** The index of the entry that comes first. */
  private firstIndex = 0;
  private pushCount = 0;
  private readonly isGrowable: boolean;
  /** Priority and tie, in pairs. */
  private keys: Float64Array;
  /** Order of pushing and node, in pairs. */
  private values: Int32Array;

  /** Allocates the rest of the arena, which must exceed RING_BYTES. */
  constructor(arena: Arena) {
    const capacity = Math.floor(arena.freeBytes / PriorityQueue.ENTRY_BYTES);
    this.isGrowable = arena.isGrowable;
    this.keys = arena.allocate(Float64Array, capacity * 2);
    this.values = arena.allocate(Int32Array, capacity * 2);
  }

  get isEmpty(): boolean {
    return this.heapEnd === RING_SIZE && this.ringLength === 0;
  }

  get topPriority(): number {
    return this.isEmpty ? Infinity : this.keys[this.firstIndex];
  }

  get top(): number {
    return this.values[this.firstIndex + 1];
  }

  /** Returns false when memory is full. */
  push(node: number, priority: number, tie: number): boolean {
    if (this.heapEnd >= this.keys.length && !this.tryGrow()) return false;
    const order = this.pushCount++;
    const { ringFront, ringLength } = this;
    const ringHasSpace = ringLength < RING_SIZE;
    if (ringHasSpace && (ringLength === 0 || !this.precedes(ringFront, priority, tie, order))) {
      this.ringFront = (ringFront - 2) & (RING_SIZE - 1);
      this.ringLength += 2;
      this.writeEntry(this.ringFront, node, priority, tie, order);
      this.findFirst();
    } else if (ringHasSpace && this.precedes((ringFront + ringLength - 2) & (RING_SIZE - 1), priority, tie, order)) {
      this.ringLength += 2;
      this.writeEntry((ringFront + ringLength) & (RING_SIZE - 1), node, priority, tie, order);
    } else {
      this.heapEnd += 2;
      this.siftUp(this.heapEnd - 2, node, priority, tie, order);
      if (!ringHasSpace) this.findFirst();
    }
    return true;
  }

  pop(): number {
    const { top } = this;
    if (this.firstIndex === RING_SIZE) this.popHeap();
    else {
      this.ringFront = (this.ringFront + 2) & (RING_SIZE - 1);
      this.ringLength -= 2;
    }
    this.findFirst();
    return top;
  }

  private tryGrow(): boolean {
    if (!this.isGrowable) return false;
    this.keys = growArray(this.keys, 2 * this.keys.length);
    this.values = growArray(this.values, this.keys.length);
    return true;
  }

  private findFirst(): void {
    const { keys, values, ringFront } = this;
    const isHeapFirst =
      this.ringLength === 0 ||
      (this.heapEnd > RING_SIZE && this.precedes(RING_SIZE, keys[ringFront], keys[ringFront + 1], values[ringFront]));
    this.firstIndex = isHeapFirst ? RING_SIZE : ringFront;
  }

  /** Moves the hole down to a leaf, then sifts the last entry up from there: half the comparisons of a sift-down. */
  private popHeap(): void {
    const { keys, values } = this;
    this.heapEnd -= 2;
    const last = this.heapEnd;
    let hole = RING_SIZE;
    for (let child = RING_SIZE + 2; child < last; child = hole * 2 + 2 - RING_SIZE) {
      if (child + 2 < last && !this.precedes(child, keys[child + 2], keys[child + 3], values[child + 2])) child += 2;
      this.moveEntry(child, hole);
      hole = child;
    }
    this.siftUp(hole, values[last + 1], keys[last], keys[last + 1], values[last]);
  }

  private siftUp(from: number, node: number, priority: number, tie: number, order: number): void {
    let hole = from;
    while (hole > RING_SIZE) {
      const parent = RING_SIZE + (((hole - RING_SIZE - 2) >> 2) << 1);
      if (this.precedes(parent, priority, tie, order)) break;
      this.moveEntry(parent, hole);
      hole = parent;
    }
    this.writeEntry(hole, node, priority, tie, order);
  }

  private writeEntry(index: number, node: number, priority: number, tie: number, order: number): void {
    this.keys[index] = priority;
    this.keys[index + 1] = tie;
    this.values[index] = order;
    this.values[index + 1] = node;
  }

  private precedes(entry: number, priority: number, tie: number, order: number): boolean {
    const { keys } = this;
    if (keys[entry] !== priority) return keys[entry] < priority;
    return keys[entry + 1] !== tie ? keys[entry + 1] < tie : this.values[entry] < order;
  }

  private moveEntry(from: number, to: number): void {
    const { keys, values } = this;
    keys[to] = keys[from];
    keys[to + 1] = keys[from + 1];
    values[to] = values[from];
    values[to + 1] = values[from + 1];
  }
}
