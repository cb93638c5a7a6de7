/** A position, packed into integers. All states of one problem have the same length, which may be large. */
export type State = Int32Array;

/** Copies by loop: for a few integers that is several times as fast as `set`. */
export function loadState(words: Int32Array, offset: number, state: State): void {
  for (let i = 0; i < state.length; i++) state[i] = words[offset + i];
}

export function saveState(state: State, words: Int32Array, offset: number): void {
  for (let i = 0; i < state.length; i++) words[offset + i] = state[i];
}

/** Hashes `length` integers from `offset`. */
export function hashState(words: Int32Array, offset: number, length: number): number {
  let hash = 0;
  for (let i = 0; i < length; i++) {
    hash = Math.imul(hash ^ words[offset + i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Whether the first `length` integers of `state` equal those at `offset`. */
export function isStoredAt(state: State, words: Int32Array, offset: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (words[offset + i] !== state[i]) return false;
  return true;
}
