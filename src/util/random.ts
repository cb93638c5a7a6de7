/** Seeded PRNG (FNV-1a into mulberry32). Must not change: a seed generates the same boards in every release. */
export class Random {
  private state = 0x811c9dc5;

  constructor(seed: string | number) {
    for (const character of String(seed))
      this.state = Math.imul(this.state ^ (character.codePointAt(0) ?? 0), 0x01000193);
  }

  /** Returns a number in [0, 1). */
  nextFloat(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  nextInt(limit: number): number {
    return Math.floor(this.nextFloat() * limit);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.nextInt(items.length)];
  }

  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.nextInt(i + 1);
      [items[i], items[j]] = [items[j], items[i]];
    }
    return items;
  }
}
