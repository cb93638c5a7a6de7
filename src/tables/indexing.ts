/*
 * Indexing of a zero-aware pattern database (Clausecker and Reinefeld, SoCS 2019).
 *
 * A pattern is up to 7 tiles. Its `mask` has a bit for each cell that they occupy. A `cohort` is a mask with the
 * connected region of the other cells that contains the blank. The permutation rank identifies the order of the tiles
 * in row-major order. An entry is a cohort and a permutation rank.
 */

export const MAX_PATTERN_TILES = 7;

/** Ranks are below 7! = 5040. Rows of `rankTransitions` are padded to a power of two, to be indexed by a shift. */
export const RANK_BITS = 13;

interface MaskTables {
  /** The number of set bits of each 16-bit mask. */
  readonly popcounts: Uint8Array;
  /** The rank of each mask among the masks with the same population count. */
  readonly maskRanks: Uint16Array;
}

function createMaskTables(): MaskTables {
  const popcounts = new Uint8Array(1 << 16);
  const maskRanks = new Uint16Array(1 << 16);
  const nextRanks = new Uint16Array(17);
  for (let mask = 1; mask < 1 << 16; mask++) {
    popcounts[mask] = popcounts[mask >> 1] + (mask & 1);
    maskRanks[mask] = nextRanks[popcounts[mask]]++;
  }
  return { popcounts, maskRanks };
}

let maskTables: MaskTables | undefined;

/** Built on the first call, because doing so on import would add about 4 ms to startup. */
export function getMaskTables(): MaskTables {
  maskTables ??= createMaskTables();
  return maskTables;
}

/** Permutations of fewer tiles rank first, so one `rankTransitions` table serves every pattern size. */
export function rankPermutation(permutation: readonly number[]): number {
  let rank = 0;
  for (let i = permutation.length - 1; i > 0; i--) {
    let inversionCount = 0;
    for (let j = 0; j < i; j++) if (permutation[j] > permutation[i]) inversionCount++;
    rank = (rank + inversionCount) * i;
  }
  return rank;
}

/** Offset of the row of `rankTransitions` for moving the tile on cell `from` to cell `to`. */
export function getRankTransitionOffset(mask: number, from: number, to: number): number {
  const { popcounts } = getMaskTables();
  const fromIndex = popcounts[mask & ((1 << from) - 1)];
  const toIndex = popcounts[(mask ^ (1 << from)) & ((1 << to) - 1)];
  return (fromIndex * MAX_PATTERN_TILES + toIndex) << RANK_BITS;
}
