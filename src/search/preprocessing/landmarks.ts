import { aStarSearch } from '../algorithms/best-first.ts';
import { withArena } from '../arena.ts';
import type { NodeCounter } from '../node-counter.ts';
import type { Outcome } from '../outcome.ts';
import { NO_HEURISTIC, type Problem, type State } from '../problem.ts';

const UNREACHED = 0xffff;

export interface LandmarkOptions {
  nodeCount: number;
  landmarkCount: number;
  /** The landmarks are chosen among the nodes that reach this one. */
  seedNode: number;
  /** Every node's least cost to `landmark`. */
  computeCostsTo(landmark: number): Float64Array;
  /** An upper bound on |cost(a, b) - cost(b, a)| that depends on the ends of a path alone, or Infinity. */
  maxAsymmetry: number;
  /** Whether a reaches b exactly when b reaches a. */
  isReversible: boolean;
}

/** The index of the greatest finite cost. */
function findFarthest(costs: Float64Array | Float32Array): number {
  let [farthest, maxCost] = [0, -1];
  for (let node = 0; node < costs.length; node++)
    if (costs[node] > maxCost && costs[node] < Infinity) {
      farthest = node;
      maxCost = costs[node];
    }
  return farthest;
}

/**
 * Lower bounds from the triangle inequality (ALT: Goldberg and Harrelson, 2005). Each node's cost to each landmark is
 * stored in 16 bits, as a number of quanta rounded down, so a bound gives up one quantum unless nothing was rounded.
 */
export class Landmarks {
  private readonly table: Uint16Array;
  private readonly count: number;
  private readonly quantum: number;
  private readonly slack: number;
  private readonly reverseSlack: number;
  private readonly isReversible: boolean;
  /** For each landmark, the interval of table values in which it gives no bound for the current targets. */
  private readonly lows: Float64Array;
  private readonly highs: Float64Array;
  private isTargetUnreached = false;

  constructor({ nodeCount, landmarkCount, seedNode, computeCostsTo, maxAsymmetry, isReversible }: LandmarkOptions) {
    const table = new Uint16Array(nodeCount * landmarkCount);
    // Each landmark is the node farthest from the seed and the landmarks before it.
    const nearestCosts = Float32Array.from(computeCostsTo(seedNode));
    const radius = Math.max(nearestCosts[findFarthest(nearestCosts)], 2 ** -100);
    const quantum = 2 ** Math.ceil(Math.log2((2 * radius) / UNREACHED));
    let isExact = true;
    for (let index = 0; index < landmarkCount; index++) {
      const costs = computeCostsTo(findFarthest(nearestCosts));
      for (let node = 0; node < nodeCount; node++) {
        const quanta = costs[node] / quantum;
        table[node * landmarkCount + index] = quanta < Infinity ? Math.min(quanta, UNREACHED - 1) : UNREACHED;
        isExact &&= quanta === Math.floor(quanta);
        if (index === 0 || costs[node] < nearestCosts[node]) nearestCosts[node] = costs[node];
      }
    }
    this.table = table;
    this.count = landmarkCount;
    this.quantum = quantum;
    this.slack = isExact ? 0 : 1;
    this.reverseSlack = this.slack + maxAsymmetry / quantum;
    this.isReversible = isReversible;
    this.lows = new Float64Array(landmarkCount);
    this.highs = new Float64Array(landmarkCount);
  }

  /** A* on a problem whose states are the nodes. It uses the greater of this bound and the admissible `metric`. */
  search(problem: Problem, goal: number, counter: NodeCounter, metric = NO_HEURISTIC): Outcome {
    this.clearTargets();
    this.addTarget(goal, 0);
    const estimate = (state: State): number => Math.max(this.estimate(state[0]), metric.estimate(state));
    return withArena((arena) =>
      aStarSearch(problem, counter, arena, { estimate, admissible: true, consistent: false }),
    );
  }

  clearTargets(): void {
    this.lows.fill(Infinity);
    this.highs.fill(-Infinity);
  }

  /** A path may end at `node` for `exitCost` more. Several targets must all reach one another. */
  addTarget(node: number, exitCost: number): void {
    const { table, count, lows, highs } = this;
    const exitQuanta = exitCost / this.quantum;
    for (let index = 0; index < count; index++) {
      const quanta = table[node * count + index];
      lows[index] = Math.min(lows[index], quanta + exitQuanta - this.reverseSlack);
      highs[index] = Math.max(highs[index], quanta - exitQuanta + this.slack);
    }
    this.isTargetUnreached = table[node * count] === UNREACHED;
  }

  /** Never overestimates. It is Infinity where the first landmark shows that no target can be reached. */
  estimate(node: number): number {
    const { table, count, lows, highs } = this;
    const isUnreached = table[node * count] === UNREACHED;
    if (isUnreached !== this.isTargetUnreached && (isUnreached || this.isReversible)) return Infinity;
    let bound = 0;
    for (let index = 0; index < count; index++) {
      const quanta = table[node * count + index];
      if (quanta - highs[index] > bound) bound = quanta - highs[index];
      if (lows[index] - quanta > bound) bound = lows[index] - quanta;
    }
    return bound * this.quantum;
  }
}
