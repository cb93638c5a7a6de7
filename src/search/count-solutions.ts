import type { Arena } from './arena.ts';
import { Frontier } from './frontier.ts';
import type { NodeCounter } from './node-counter.ts';
import { getAction, type Heuristic, ILLEGAL, type Problem } from './problem.ts';
import { NONE } from './reached.ts';

const MAX_COUNT = 2 ** 53;
/** Path costs are compensated sums, so equal ones differ only by the rounding of each action's cost. */
const TIE_TOLERANCE = 2 * Number.EPSILON;
/** Allows for the rounding of estimates. A larger value would add expansions, but not change a count. */
const BOUND_FACTOR = 1 + 1e-9;
const UNVISITED = -1;

/** For each node, a linked list of the arcs by which a least-cost path enters it. */
class PredecessorLists {
  private readonly firstArcs: Int32Array;
  /** Pairs of a predecessor and the index of the next pair. */
  private readonly arcs: Int32Array;
  private arcEnd = 0;
  private nodeEnd = 0;

  /** Allocates the rest of the arena. */
  constructor(nodeCapacity: number, arena: Arena) {
    this.firstArcs = arena.allocate(Int32Array, nodeCapacity);
    this.arcs = arena.allocate(Int32Array, 2 * Math.floor(arena.freeBytes / 8));
  }

  clearList(node: number): void {
    this.firstArcs[node] = NONE;
    if (node >= this.nodeEnd) this.nodeEnd = node + 1;
  }

  /** Returns false when memory is full. */
  addArc(predecessor: number, node: number): boolean {
    if (this.arcEnd === this.arcs.length) return false;
    this.arcs[this.arcEnd] = predecessor;
    this.arcs[this.arcEnd + 1] = this.firstArcs[node];
    this.firstArcs[node] = this.arcEnd;
    this.arcEnd += 2;
    return true;
  }

  /**
   * The paths from `root` to `goals`, or Infinity if one has a cycle or they exceed MAX_COUNT. The depth-first search
   * consumes the lists, so a visited node whose list is not empty is on the stack. It overwrites `counts`.
   */
  countPaths(root: number, goals: number[], counts: Float64Array): number {
    const { firstArcs, arcs } = this;
    counts.fill(UNVISITED, 0, this.nodeEnd);
    let totalCount = 0;
    for (const goal of goals) {
      for (const stack = [goal]; stack.length > 0; ) {
        const node = stack[stack.length - 1];
        if (counts[node] === UNVISITED) counts[node] = +(node === root);
        const arc = firstArcs[node];
        if (arc === NONE) stack.pop();
        else if (counts[arcs[arc]] === UNVISITED) stack.push(arcs[arc]);
        else if (firstArcs[arcs[arc]] !== NONE || counts[node] > MAX_COUNT - counts[arcs[arc]]) return Infinity;
        else {
          counts[node] += counts[arcs[arc]];
          firstArcs[node] = arcs[arc + 1];
        }
      }
      if (totalCount > MAX_COUNT - counts[goal]) return Infinity;
      totalCount += counts[goal];
    }
    return totalCount;
  }
}

/**
 * Counts the least-cost action sequences that end at a goal: A* continues through every node whose f is the least cost,
 * and keeps every tie. Returns Infinity past 2^53, and undefined if work, memory or precision ran out.
 * `heuristic` must be consistent, and `maxCost` at least the least cost.
 */
export function countSolutions(
  problem: Problem,
  counter: NodeCounter,
  arena: Arena,
  heuristic: Heuristic,
  maxCost: number,
): number | undefined {
  const listArena = arena.split();
  const frontier = new Frontier(problem, arena, true);
  const { reached, g } = frontier;
  const roundingErrors = listArena.allocate(Float32Array, reached.capacity);
  const predecessors = new PredecessorLists(reached.capacity, listArena);
  const { actionCodes } = problem;
  const [state, child] = [problem.start.slice(), problem.start.slice()];
  const root = frontier.push(reached.find(state), state, NONE, 0, 0, 0);
  roundingErrors[root] = 0;
  predecessors.clearList(root);

  /** The sign of the cost `high + low` minus that of `node`. */
  function compareCost(high: number, low: number, node: number): number {
    const difference = high - g[node] + (low - roundingErrors[node]);
    return Math.abs(difference) <= TIE_TOLERANCE * high ? 0 : Math.sign(difference);
  }

  let goals: number[] = [];
  let bound = maxCost * BOUND_FACTOR;
  while (frontier.size > 0 && frontier.getMinPriority() <= bound) {
    const node = frontier.pop();
    if (problem.isGoal(reached.load(node, state))) {
      const order = goals.length > 0 ? compareCost(g[node], roundingErrors[node], goals[0]) : -1;
      if (order < 0) [goals, bound] = [[], g[node] * BOUND_FACTOR];
      if (order <= 0) goals.push(node);
    }
    for (let index = 0, count = problem.countActions(state); index < count; index++) {
      const cost = problem.applyAction(state, getAction(actionCodes, index), child);
      if (cost === ILLEGAL) continue;
      if (!counter.tryGenerate()) return undefined;
      // Fast2Sum, twice: `high` is the rounded path cost, and `low` its rounding error.
      const sum = g[node] + cost;
      const error = Math.min(g[node], cost) - (sum - Math.max(g[node], cost)) + roundingErrors[node];
      const high = sum + error;
      const low = error - (high - sum);
      let successor = reached.find(child);
      const order = successor === NONE ? -1 : compareCost(high, low, successor);
      if (order > 0) continue;
      if (order < 0) {
        // A closed node can improve only by less than the precision of f.
        if (successor !== NONE && !frontier.isOpen(successor)) return undefined;
        const h = heuristic.estimate(child);
        if (h === Infinity || high + h > bound) continue;
        successor = frontier.push(successor, child, node, high, high + h, h);
        if (successor === NONE) return undefined;
        roundingErrors[successor] = low;
        predecessors.clearList(successor);
      }
      if (!predecessors.addArc(node, successor)) return undefined;
    }
  }
  return predecessors.countPaths(root, goals, g);
}
