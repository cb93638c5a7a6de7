import type { Arena } from '../../../search/arena.ts';
import { NONE } from '../../../search/reached.ts';

/** Entries of two integers, linked into stacks. The queues of both directions draw on one pool. */
export class EntryPool {
  static readonly ENTRY_BYTES = 12;
  /** For each entry, the next one and then its two values. */
  readonly words: Int32Array;
  freeCount: number;
  private firstFree = NONE;
  private end = 0;

  constructor(capacity: number, arena: Arena) {
    this.words = arena.allocate(Int32Array, 3 * capacity);
    this.freeCount = capacity;
  }

  allocate(): number {
    this.freeCount--;
    const entry = this.firstFree === NONE ? 3 * this.end++ : this.firstFree;
    if (entry === this.firstFree) this.firstFree = this.words[entry];
    return entry;
  }

  release(entry: number): void {
    this.words[entry] = this.firstFree;
    this.firstFree = entry;
    this.freeCount++;
  }
}

/** A bucket queue for priorities that never fall. Of equal entries the last comes first, as the nearest to a goal. */
export class EntryQueue {
  /** Infinity once `advance` finds it empty. */
  minPriority = 0;
  size = 0;
  private readonly pool: EntryPool;
  /** The stack of `minPriority`, and the others. */
  private top = NONE;
  private readonly tops = new Map<number, number>();

  constructor(pool: EntryPool) {
    this.pool = pool;
  }

  push(priority: number, first: number, second: number): void {
    if (priority === Infinity) return;
    const { words } = this.pool;
    const entry = this.pool.allocate();
    words[entry + 1] = first;
    words[entry + 2] = second;
    this.size++;
    if (priority === this.minPriority) {
      words[entry] = this.top;
      this.top = entry;
    } else {
      words[entry] = this.tops.get(priority | 0) ?? NONE;
      this.tops.set(priority | 0, entry);
    }
  }

  /** Returns an entry of the pool, whose values last until the next `push`. */
  pop(): number {
    const { top } = this;
    this.top = this.pool.words[top];
    this.pool.release(top);
    this.size--;
    return top;
  }

  /** Moves on to the next priority if no entry of `minPriority` is left. */
  advance(): void {
    if (this.top !== NONE) return;
    this.minPriority = Infinity;
    for (const priority of this.tops.keys()) this.minPriority = Math.min(this.minPriority, priority);
    this.top = this.tops.get(this.minPriority) ?? NONE;
    this.tops.delete(this.minPriority);
  }
}
