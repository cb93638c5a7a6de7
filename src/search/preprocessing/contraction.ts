import { type Arena, ArenaOverflowError } from '../arena.ts';

/** Calls `visit` once for each undirected edge. There are no loops and no parallel edges. */
export type EdgeSource = (visit: (a: number, b: number, cost: number) => void) => void;

/** In place of the node that a shortcut bypasses: the arc is an original edge. */
export const NO_MIDDLE = -1;

/** Nodes are numbered by rank. Those from `coreStart` on were not contracted. */
export interface ContractedGraph {
  /** The rank of each original node, and the inverse. */
  ranks: Int32Array;
  nodes: Int32Array;
  coreStart: number;
  /** Compressed rows. A contracted node has its arcs to higher ranks, and a core node all its arcs within the core. */
  offsets: Int32Array;
  heads: Int32Array;
  costs: Float64Array;
  middles: Int32Array;
}

const ARC_BYTES = 16;
const MAX_DEGREE = 96;
/** Contracting a node takes about degree³ steps. A degree is allowed while all remaining nodes would take fewer than this. */
const MAX_REMAINING_STEPS = 4e7;
/** A round considers this fraction of the remaining nodes, those of the lowest degree. */
const ROUND_FRACTION = 0.15;

/**
 * Builds a contraction hierarchy (Geisberger and others, 2008) for a batch, where the time to build counts as much as
 * the time to query. Nodes are ordered by degree alone, in rounds of independent sets, and a witness path has at most
 * two arcs. Contraction stops where it becomes expensive, and leaves a core.
 */
export class Contraction {
  /** Arcs read so far, for the budget. */
  stepCount = 0;
  private readonly nodeCount: number;
  // Each node's arcs are a slice of one pool. A full slice moves to the end.
  private readonly starts: Int32Array;
  private readonly degrees: Int32Array;
  private readonly capacities: Int32Array;
  private readonly heads: Int32Array;
  private readonly middles: Int32Array;
  private readonly costs: Float64Array;
  private poolEnd = 0;
  /** During a witness search, the cost of the source's arc to each node, or Infinity. */
  private readonly sourceCosts: Float64Array;
  private readonly blockedRounds: Int32Array;

  /** Throws ArenaOverflowError if the graph does not fit. */
  constructor(nodeCount: number, forEachEdge: EdgeSource, arena: Arena) {
    this.nodeCount = nodeCount;
    this.starts = arena.allocate(Int32Array, nodeCount);
    this.degrees = arena.allocate(Int32Array, nodeCount).fill(0);
    this.capacities = arena.allocate(Int32Array, nodeCount).fill(0);
    this.blockedRounds = arena.allocate(Int32Array, nodeCount).fill(0);
    this.sourceCosts = arena.allocate(Float64Array, nodeCount).fill(Infinity);
    const poolLength = Math.floor(arena.freeBytes / ARC_BYTES) - 2;
    this.costs = arena.allocate(Float64Array, poolLength);
    this.heads = arena.allocate(Int32Array, poolLength);
    this.middles = arena.allocate(Int32Array, poolLength);
    const { starts, capacities, heads, middles, costs } = this;
    // Edges wait at the end of the pool until the degrees are known.
    let firstEdge = poolLength;
    forEachEdge((a, b, cost) => {
      if (3 * (poolLength - --firstEdge) > poolLength)
        throw new ArenaOverflowError(`arc pool exceeded: poolLength=${poolLength}`);
      heads[firstEdge] = a;
      middles[firstEdge] = b;
      costs[firstEdge] = cost;
      capacities[a]++;
      capacities[b]++;
    });
    for (let node = 0; node < nodeCount; this.poolEnd += capacities[node++]) starts[node] = this.poolEnd;
    for (let edge = poolLength - 1; edge >= firstEdge; edge--) {
      this.appendArc(heads[edge], middles[edge], costs[edge], NO_MIDDLE);
      this.appendArc(middles[edge], heads[edge], costs[edge], NO_MIDDLE);
    }
    this.stepCount = 8 * this.poolEnd;
  }

  /** Contracts until `coreSize` nodes remain. Returns undefined if the result has more than `maxArcCount` arcs. */
  run(coreSize: number, maxStepCount: number, maxArcCount: number): ContractedGraph | undefined {
    const { nodeCount, degrees, blockedRounds } = this;
    // The contracted nodes in order, and then the remaining ones.
    const nodes = new Int32Array(nodeCount).map((_, node) => node);
    let coreStart = 0;
    for (let round = 1, previousStart = -1; coreStart < nodeCount - coreSize && coreStart > previousStart; round++) {
      const maxDegree = this.chooseMaxDegree(nodes.subarray(coreStart));
      previousStart = coreStart;
      for (
        let index = coreStart;
        index < nodeCount && coreStart < nodeCount - coreSize && this.stepCount < maxStepCount;
        index++
      ) {
        const node = nodes[index];
        if (degrees[node] > maxDegree || blockedRounds[node] === round || !this.tryContract(node, round)) continue;
        nodes[index] = nodes[coreStart];
        nodes[coreStart++] = node;
      }
      // A round that contracts almost nothing is not worth another scan.
      if (200 * (coreStart - previousStart) < nodeCount - coreStart) break;
    }
    return degrees.reduce((sum, degree) => sum + degree, 0) > maxArcCount
      ? undefined
      : this.toRankOrder(nodes, coreStart);
  }

  private chooseMaxDegree(remaining: Int32Array): number {
    const counts = new Int32Array(MAX_DEGREE + 1);
    for (let i = 0; i < remaining.length; i++) counts[Math.min(this.degrees[remaining[i]], MAX_DEGREE)]++;
    this.stepCount += 2 * remaining.length;
    let degree = 0;
    for (let count = counts[0]; count < ROUND_FRACTION * remaining.length; ) count += counts[++degree];
    return Math.min(degree, Math.max(4, Math.cbrt(MAX_REMAINING_STEPS / remaining.length)));
  }

  /** Replaces the node by the shortcuts that it needs. Returns false, and changes nothing, if they might not fit. */
  private tryContract(node: number, round: number): boolean {
    const { heads, degrees } = this;
    const first = this.starts[node];
    const end = first + degrees[node];
    let maxGrowth = 0;
    for (let arc = first; arc < end; arc++) maxGrowth += 5 * (degrees[heads[arc]] + degrees[node] + 4);
    if (this.poolEnd + maxGrowth > heads.length) return false;
    for (let arc = first; arc < end; arc++) {
      this.removeArc(heads[arc], node);
      this.blockedRounds[heads[arc]] = round;
    }
    for (let arc = first; arc < end - 1; arc++) this.addShortcutsFrom(node, arc, end);
    this.stepCount += maxGrowth / 5;
    return true;
  }

  /** Joins the head of `sourceArc` to those of the node's later arcs, unless a path as cheap avoids the node. */
  private addShortcutsFrom(node: number, sourceArc: number, end: number): void {
    const { starts, degrees, heads, costs, sourceCosts } = this;
    const source = heads[sourceArc];
    for (let arc = starts[source], last = arc + degrees[source]; arc < last; arc++)
      sourceCosts[heads[arc]] = costs[arc];
    let stepCount = 2 * degrees[source];
    for (let targetArc = sourceArc + 1; targetArc < end; targetArc++) {
      const target = heads[targetArc];
      const cost = costs[sourceArc] + costs[targetArc];
      if (sourceCosts[target] <= cost) continue;
      let arc = starts[target];
      const last = arc + Math.min(degrees[target], 2 * MAX_DEGREE);
      while (arc < last && sourceCosts[heads[arc]] + costs[arc] > cost) arc++;
      stepCount += 1 + arc - starts[target];
      if (arc < last) continue;
      const hasArc = sourceCosts[target] < Infinity;
      this.setArc(source, target, cost, node, hasArc);
      this.setArc(target, source, cost, node, hasArc);
      sourceCosts[target] = cost;
    }
    for (let arc = starts[source], last = arc + degrees[source]; arc < last; arc++) sourceCosts[heads[arc]] = Infinity;
    this.stepCount += stepCount;
  }

  private findArc(tail: number, head: number): number {
    const { heads } = this;
    let arc = this.starts[tail];
    for (const end = arc + this.degrees[tail]; arc < end && heads[arc] !== head; ) arc++;
    this.stepCount += arc - this.starts[tail];
    return arc;
  }

  private removeArc(tail: number, head: number): void {
    const arc = this.findArc(tail, head);
    this.copyArc(this.starts[tail] + --this.degrees[tail], arc);
  }

  private setArc(tail: number, head: number, cost: number, middle: number, hasArc: boolean): void {
    if (hasArc) this.removeArc(tail, head);
    this.appendArc(tail, head, cost, middle);
  }

  private appendArc(tail: number, head: number, cost: number, middle: number): void {
    const { starts, capacities } = this;
    const degree = this.degrees[tail]++;
    if (degree === capacities[tail]) {
      for (let i = 0; i < degree; i++) this.copyArc(starts[tail] + i, this.poolEnd + i);
      starts[tail] = this.poolEnd;
      capacities[tail] = degree + (degree >> 1) + 3;
      this.poolEnd += capacities[tail];
    }
    const arc = starts[tail] + degree;
    this.heads[arc] = head;
    this.costs[arc] = cost;
    this.middles[arc] = middle;
  }

  private copyArc(from: number, to: number): void {
    this.heads[to] = this.heads[from];
    this.costs[to] = this.costs[from];
    this.middles[to] = this.middles[from];
  }

  private toRankOrder(nodes: Int32Array, coreStart: number): ContractedGraph {
    const { nodeCount, starts, degrees } = this;
    // The original order keeps neighbors in the core near each other in memory.
    nodes.subarray(coreStart).sort();
    const ranks = new Int32Array(nodeCount);
    const offsets = new Int32Array(nodeCount + 1);
    for (let rank = 0; rank < nodeCount; rank++) {
      ranks[nodes[rank]] = rank;
      offsets[rank + 1] = offsets[rank] + degrees[nodes[rank]];
    }
    const heads = new Int32Array(offsets[nodeCount]);
    const middles = new Int32Array(heads.length);
    const costs = new Float64Array(heads.length);
    for (let rank = 0; rank < nodeCount; rank++)
      for (let arc = offsets[rank], from = starts[nodes[rank]]; arc < offsets[rank + 1]; arc++, from++) {
        heads[arc] = ranks[this.heads[from]];
        costs[arc] = this.costs[from];
        middles[arc] = this.middles[from] === NO_MIDDLE ? NO_MIDDLE : ranks[this.middles[from]];
      }
    return { ranks, nodes, coreStart, offsets, heads, costs, middles };
  }
}
