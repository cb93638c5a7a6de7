/** Mixes a small integer into all 32 bits. XOR of the results gives an incrementally updatable (Zobrist) hash of a set. */
export function mixHash(value: number): number {
  const mixed = Math.imul(value + 1, 0x9e3779b1);
  const remixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return remixed ^ (remixed >>> 13);
}

/** A 53-bit hash of `text`, for a synchronous caller. It is stored with jobs, so neither it nor `mixHash` may change. */
export function hashText(text: string): number {
  let [low, high] = [0, 1];
  for (let i = 0; i < text.length; i++) {
    low = mixHash(low ^ text.charCodeAt(i));
    high = mixHash((high + low) | 0);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
