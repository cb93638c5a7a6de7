/** b + b² + … + b^depth, by binary doubling. It uses only + and ×, so every runtime rounds it alike. */
function sumPowers(base: number, depth: number): number {
  let sum = 0;
  let power = 1;
  for (let bit = 31 - Math.clz32(depth); bit >= 0; bit--) {
    sum *= 1 + power;
    power *= power;
    if ((depth >> bit) & 1) {
      power *= base;
      sum += power;
    }
  }
  return sum;
}

/** The b* for which b* + b*² + … + b*^depth equals `generatedCount`, by bisection. Null if `depth` is 0. */
export function computeBranchingFactor(generatedCount: number, depth: number): number | null {
  if (depth === 0) return null;
  if (generatedCount === depth) return 1;
  let low = 0;
  let high = generatedCount;
  for (let middle = high / 2; low < middle && middle < high; middle = (low + high) / 2) {
    if (sumPowers(middle, depth) < generatedCount) low = middle;
    else high = middle;
  }
  return high;
}
