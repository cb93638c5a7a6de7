import { MAX_PATTERN_TILES, RANK_BITS, rankPermutation } from '../../src/tables/indexing.ts';
import { range } from '../../src/util/arrays.ts';
import type { Cohorts } from './cohorts.ts';

function listPermutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => listPermutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** Maps (fromIndex, toIndex, rank) to the permutation rank after the element at `fromIndex` moves to `toIndex`. */
export function buildRankTransitions(): Uint16Array {
  const indices = range(MAX_PATTERN_TILES);
  const rankTransitions = new Uint16Array((indices.length ** 2) << RANK_BITS);
  for (const sequence of listPermutations(indices))
    for (const fromIndex of indices)
      for (const toIndex of indices) {
        const moved = sequence.toSpliced(fromIndex, 1).toSpliced(toIndex, 0, sequence[fromIndex]);
        rankTransitions[((fromIndex * indices.length + toIndex) << RANK_BITS) + rankPermutation(sequence)] =
          rankPermutation(moved);
      }
  return rankTransitions;
}

const UNREACHED = 255;

/** Breadth-first search from the goal, one cohort at a time for memory locality. Stores bit 1 of each distance. */
export function buildTable(
  { slides }: Cohorts,
  permutationCount: number,
  goalCohort: number,
  rankTransitions: Uint16Array,
  onProgress: (entryCount: number) => void,
): Uint8Array {
  const distances = new Uint8Array(slides.length * permutationCount).fill(UNREACHED);
  const layer = new Uint16Array(permutationCount + 1);
  distances[goalCohort * permutationCount] = 0;
  let active = new Uint8Array(slides.length).fill(1, goalCohort, goalCohort + 1);
  for (let depth = 0; active.includes(1); depth++) {
    const reached = new Uint8Array(slides.length);
    let entryCount = 0;
    for (let cohort = active.indexOf(1); cohort >= 0; cohort = active.indexOf(1, cohort + 1)) {
      let layerSize = 0;
      for (let rank = 0; rank < permutationCount; rank++) {
        layer[layerSize] = rank;
        layerSize += +(distances[cohort * permutationCount + rank] === depth);
      }
      entryCount += layerSize;
      if (layerSize === 0) continue;
      for (const { cohort: next, transitionOffset } of slides[cohort]) {
        reached[next] = 1;
        for (let i = 0; i < layerSize; i++) {
          const entry = next * permutationCount + rankTransitions[transitionOffset + layer[i]];
          const delta = depth + 1 - distances[entry];
          distances[entry] += delta & (delta >> 31);
        }
      }
    }
    onProgress(entryCount);
    active = reached;
  }
  return packBits(distances, slides.length, permutationCount);
}

/** The index is rank-major: a horizontal move preserves the rank, so its entry is at a nearby bit. */
function packBits(distances: Uint8Array, cohortCount: number, permutationCount: number): Uint8Array {
  const bits = new Uint8Array(Math.ceil(distances.length / 8));
  for (let cohort = 0; cohort < cohortCount; cohort++)
    for (let rank = 0; rank < permutationCount; rank++) {
      const index = rank * cohortCount + cohort;
      bits[index >> 3] |= ((distances[cohort * permutationCount + rank] >> 1) & 1) << (index & 7);
    }
  return bits;
}
