import { createHashSeed } from '../../input/hash-seed.ts';
import { mixHash } from '../../util/hash.ts';

export const NO_WORD = -1;

/** Zobrist key of `letter` at `index`. A word's hash is the XOR of its keys, so a substitution updates it in O(1). */
const hashLetter = (index: number, letter: number, seed: number): number =>
  mixHash(mixHash((letter << 6) + index) ^ seed);

/** An indexed set of words of equal length, with hashed lookup of single-letter substitutions. */
export class Lexicon {
  readonly length: number;
  /** Each word's letters, as code points. */
  readonly letters: Int32Array;
  size = 0;
  private readonly hashes: Int32Array;
  private readonly slots: Int32Array;
  private readonly seed = createHashSeed();

  constructor(length: number, capacity: number) {
    this.length = length;
    this.letters = new Int32Array((capacity + 1) * length);
    this.hashes = new Int32Array(capacity + 1);
    this.slots = new Int32Array(4 << (32 - Math.clz32(capacity))).fill(NO_WORD);
  }

  /** Returns the word's index, or NO_WORD. */
  find(word: string): number {
    return this.writeScratch(word)
      ? this.slots[this.findSlot(this.size, 0, this.letters[this.size * this.length])]
      : NO_WORD;
  }

  /** Returns the word's index. A word of another length is not added and returns NO_WORD. */
  add(word: string): number {
    if (!this.writeScratch(word)) return NO_WORD;
    const slot = this.findSlot(this.size, 0, this.letters[this.size * this.length]);
    if (this.slots[slot] === NO_WORD) this.slots[slot] = this.size++;
    return this.slots[slot];
  }

  /** Returns the word that equals `word` with `letter` at `index`, or NO_WORD. */
  findSubstitution(word: number, index: number, letter: number): number {
    return this.slots[this.findSlot(word, index, letter)];
  }

  getLetter(word: number, index: number): number {
    return this.letters[word * this.length + index];
  }

  /** For each word, the first word that equals it at every position other than `index`. */
  findGroupLeaders(index: number): Int32Array {
    const mask = this.slots.length - 1;
    const slots = new Int32Array(mask + 1).fill(NO_WORD);
    const hashPattern = (word: number): number =>
      this.hashes[word] ^ hashLetter(index, this.getLetter(word, index), this.seed);
    return new Int32Array(this.size).map((_, word) => {
      const hash = hashPattern(word);
      for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
        if (slots[slot] === NO_WORD) slots[slot] = word;
        const leader = slots[slot];
        if (leader === word) return word;
        if (
          hashPattern(leader) === hash &&
          this.findSubstitution(word, index, this.getLetter(leader, index)) === leader
        )
          return leader;
      }
    });
  }

  getWord(word: number): string {
    return String.fromCodePoint(...this.letters.subarray(word * this.length, (word + 1) * this.length));
  }

  computeHammingDistance(a: number, b: number): number {
    let count = 0;
    for (let i = 0; i < this.length; i++)
      count += +(this.letters[a * this.length + i] !== this.letters[b * this.length + i]);
    return count;
  }

  /** Writes `word` to the scratch entry at `size`, without incrementing `size`. Returns whether its length matches. */
  private writeScratch(word: string): boolean {
    let [index, hash] = [0, 0];
    for (const character of word) {
      if (index === this.length) return false;
      const letter = character.codePointAt(0) as number;
      this.letters[this.size * this.length + index] = letter;
      hash ^= hashLetter(index++, letter, this.seed);
    }
    this.hashes[this.size] = hash;
    return index === this.length;
  }

  private findSlot(word: number, index: number, letter: number): number {
    const { letters, length, slots, hashes, seed } = this;
    const hash =
      hashes[word] ^ hashLetter(index, letters[word * length + index], seed) ^ hashLetter(index, letter, seed);
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot];
      if (other === NO_WORD) return slot;
      if (hashes[other] !== hash) continue;
      let matchLength = 0;
      while (
        matchLength < length &&
        letters[other * length + matchLength] ===
          (matchLength === index ? letter : letters[word * length + matchLength])
      )
        matchLength++;
      if (matchLength === length) return slot;
    }
  }
}
