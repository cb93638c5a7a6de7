/**
 * A seed for one hash table of input strings, so that colliding keys cannot be computed in advance. Workers allow
 * `Math.random` in global scope, where the warm-up runs, but not `crypto.getRandomValues`.
 */
export const createHashSeed = (): number => (Math.random() * 2 ** 32) | 0;
