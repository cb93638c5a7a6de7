import { createHashSeed } from '../../input/hash-seed.ts';
import { mixHash } from '../../util/hash.ts';

export const NO_NODE = -1;
export const MAX_NAME_LENGTH = 200;

/** `normalize` is quadratic in a run of combining marks, so an overlong name, which matches no node, is unchanged. */
export const normalizeName = (name: string): string => (name.length > MAX_NAME_LENGTH ? name : name.trim().normalize());

/** Interns node names as indices, in order of first appearance. Open addressing uses a third of the memory of a Map. */
export class NodeNameTable {
  /** Numeric names are not converted, because a number uses less memory than a string. */
  private readonly names: (string | number)[] = [];
  private readonly slots: Int32Array;
  private readonly seed = createHashSeed();

  constructor(capacity: number) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * capacity + 1))).fill(NO_NODE);
  }

  get size(): number {
    return this.names.length;
  }

  getName(node: number): string {
    return `${this.names[node]}`;
  }

  getCacheKey(): string {
    return JSON.stringify(this.names, (_, name) => (typeof name === 'number' ? `${name}` : name));
  }

  find(name: string | number): number {
    return this.slots[this.findSlot(name)];
  }

  add(name: string | number): number {
    const slot = this.findSlot(name);
    if (this.slots[slot] === NO_NODE) this.slots[slot] = this.names.push(name) - 1;
    return this.slots[slot];
  }

  private findSlot(name: string | number): number {
    const { slots, names } = this;
    const text = `${name}`;
    let hash = this.seed;
    for (let i = 0; i < text.length; i++) hash = mixHash(hash ^ text.charCodeAt(i));
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      if (slots[slot] === NO_NODE) return slot;
      const other = names[slots[slot]];
      if (other === name || (typeof other !== typeof name && `${other}` === text)) return slot;
    }
  }
}
