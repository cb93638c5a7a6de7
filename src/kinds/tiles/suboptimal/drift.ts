import type { BeamScorer } from './score.ts';

/** Successive over-relaxation factor: converges in far fewer sweeps on a large board. */
const OVER_RELAXATION = 1.5;

/**
 * Part of a move's score change depends only on the blank's cell: where most tiles must move left, moving the blank
 * right lowers the score, and its return raises it again. This fits a potential over the blank's cell that cancels
 * that bias, by relaxing a Poisson equation on the grid. `potential` holds the previous fit and is updated in place.
 */
export function fitDriftPotential(
  potential: Float32Array,
  goalCells: Uint16Array,
  blank: number,
  neighbors: Int16Array,
  scorer: BeamScorer,
  sweepCount: number,
): void {
  const divergence = new Float32Array(goalCells.length);
  for (let cell = 0; cell < goalCells.length; cell++)
    for (let direction = 0; direction < 4 && cell !== blank; direction++) {
      const next = neighbors[cell * 4 + direction];
      if (next < 0) continue;
      const costDelta = (scorer.getTileCost(goalCells[cell], next) - scorer.getTileCost(goalCells[cell], cell)) / 2;
      divergence[next] += costDelta;
      divergence[cell] -= costDelta;
    }
  for (let sweep = 0; sweep < sweepCount; sweep++)
    for (let cell = 0; cell < goalCells.length; cell++) {
      let sum = divergence[cell];
      let count = 0;
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbors[cell * 4 + direction];
        if (next < 0) continue;
        sum += potential[next];
        count++;
      }
      potential[cell] += OVER_RELAXATION * (sum / count - potential[cell]);
    }
}
