import { withArena } from '../arena.ts';
import { NodeCounter } from '../node-counter.ts';
import { type Network, PathTree } from '../path-tree.ts';
import type { ContractedGraph } from './contraction.ts';
import { DistanceTable, MAX_TABLE_NODES } from './distance-table.ts';
import { Landmarks } from './landmarks.ts';
import type { UpwardSearch } from './upward-search.ts';

/** A lower bound on the cost from an original node to the target of the query. */
export type LowerBound = (node: number) => number;

const LANDMARK_COUNT = 12;
const TABLE_STEP_NANOS = 2;
/** Sums of one path's costs in different orders differ by less than this factor. */
const ROUNDING_FACTOR = 1 + 1e-9;

/**
 * A search across the core of a hierarchy, from where one upward search entered it to where the other did.
 * A small core has a table of all costs, and a large one has landmarks. Either is the heuristic of A*, which is a
 * `PathTree` ordered by f. A node is a rank less `coreStart`. Two more stand for the query's source and target.
 */
export class CoreSearch implements Network {
  readonly hasUniformCost = false;
  readonly arcNanos = 40;
  readonly nodeCount: number;
  /** The nominal time that the table or the landmarks took. */
  readonly setupNanos: number;
  private readonly graph: ContractedGraph;
  private readonly fromSource: UpwardSearch;
  private readonly fromTarget: UpwardSearch;
  private readonly source: number;
  private readonly target: number;
  private readonly bounds: DistanceTable | Landmarks | undefined;
  /** During A*, each node's g, and its h where g is finite. */
  private readonly pathCosts: Float64Array;
  private readonly estimates: Float64Array;
  private getLowerBound: LowerBound | undefined;
  /** The index of the first core node in `fromSource`'s `reached`. */
  private firstEntry = 0;
  /** With a table, the rank at which the cheapest path of the last query enters the core. */
  private bestEntry = 0;
  private pathRanks: number[] = [];

  constructor(graph: ContractedGraph, fromSource: UpwardSearch, fromTarget: UpwardSearch) {
    const { nodes, coreStart, offsets, heads } = graph;
    this.graph = graph;
    this.fromSource = fromSource;
    this.fromTarget = fromTarget;
    this.source = nodes.length - coreStart;
    this.target = this.source + 1;
    this.nodeCount = this.target + 1;
    this.pathCosts = new Float64Array(this.nodeCount);
    this.estimates = new Float64Array(this.nodeCount);
    if (this.source <= MAX_TABLE_NODES) {
      const table = withArena((arena) => new DistanceTable(graph, arena));
      this.bounds = table;
      this.setupNanos = TABLE_STEP_NANOS * table.stepCount;
    } else {
      this.bounds = new Landmarks({
        nodeCount: this.source,
        landmarkCount: LANDMARK_COUNT,
        seedNode: this.source >> 1,
        maxAsymmetry: 0,
        isReversible: true,
        computeCostsTo: (landmark) => {
          this.runAStar(landmark, new NodeCounter(Infinity));
          return this.pathCosts.subarray(0, this.source);
        },
      });
      this.setupNanos = this.arcNanos * (LANDMARK_COUNT + 1) * (heads.length - offsets[coreStart]);
    }
  }

  relaxArcs(node: number, tree: PathTree): number {
    const { pathCosts, fromSource } = this;
    const { coreStart, offsets, heads, costs } = this.graph;
    if (node === this.source) {
      for (let i = this.firstEntry; i < fromSource.reachedCount; i++)
        this.openNode(fromSource.reached[i] - coreStart, fromSource.costs[fromSource.reached[i]], node, tree);
      return fromSource.reachedCount - this.firstEntry;
    }
    const rank = coreStart + node;
    const cost = pathCosts[node];
    const end = offsets[rank + 1];
    for (let arc = offsets[rank]; arc < end; arc++)
      if (cost + costs[arc] < pathCosts[heads[arc] - coreStart])
        this.openNode(heads[arc] - coreStart, cost + costs[arc], node, tree);
    const exitCost = cost + this.fromTarget.costs[rank];
    if (exitCost < pathCosts[this.target]) this.openNode(this.target, exitCost, node, tree);
    return end - offsets[rank];
  }

  /** The least cost through the core, Infinity if there is no such path, or undefined if out of budget. */
  findMinCost(counter: NodeCounter, getLowerBound?: LowerBound): number | undefined {
    const { fromSource, fromTarget, bounds } = this;
    const { coreStart } = this.graph;
    const firstExit = fromTarget.findFirstCoreIndex();
    this.firstEntry = fromSource.findFirstCoreIndex();
    if (!bounds || firstExit === fromTarget.reachedCount) return Infinity;
    bounds.clearTargets();
    for (let i = firstExit; i < fromTarget.reachedCount; i++)
      bounds.addTarget(fromTarget.reached[i] - coreStart, fromTarget.costs[fromTarget.reached[i]]);
    if (bounds instanceof Landmarks) {
      this.getLowerBound = getLowerBound;
      return this.runAStar(this.source, counter);
    }
    const previousCount = bounds.stepCount;
    const minCost = this.findMinTableCost(bounds);
    counter.chargeNodes((bounds.stepCount - previousCount) >> 4);
    return minCost;
  }

  /** Tries the entry with the least lower bound first, which usually rules out the others. */
  private findMinTableCost(table: DistanceTable): number {
    const { estimates, firstEntry } = this;
    const { reached, reachedCount, costs } = this.fromSource;
    const { coreStart } = this.graph;
    if (firstEntry === reachedCount) return Infinity;
    table.chooseLandmark(reached[firstEntry] - coreStart);
    let best = firstEntry;
    for (let i = firstEntry; i < reachedCount; i++) {
      estimates[i - firstEntry] = costs[reached[i]] + table.getLowerBound(reached[i] - coreStart);
      if (estimates[i - firstEntry] < estimates[best - firstEntry]) best = i;
    }
    let minCost = costs[reached[best]] + table.estimate(reached[best] - coreStart);
    this.bestEntry = reached[best];
    for (let i = firstEntry; i < reachedCount; i++) {
      if (estimates[i - firstEntry] >= minCost || i === best) continue;
      const cost = costs[reached[i]] + table.estimate(reached[i] - coreStart);
      if (cost < minCost) this.bestEntry = reached[i];
      minCost = Math.min(minCost, cost);
    }
    return minCost;
  }

  /** The ranks of the path whose cost `findMinCost` found. With a table, A* expands only nodes of shortest paths. */
  listPathRanks(counter: NodeCounter): number[] {
    if (this.bounds instanceof DistanceTable) {
      const pathCounter = new NodeCounter(Infinity);
      const entry = this.bestEntry - this.graph.coreStart;
      this.bounds.keepBestTarget(entry);
      const minCost = this.fromSource.costs[this.bestEntry] + this.bounds.estimate(entry);
      this.runAStar(this.source, pathCounter, minCost * ROUNDING_FACTOR);
      counter.chargeNodes(pathCounter.generated);
    }
    return this.pathRanks;
  }

  /** While the landmarks are computed there are no `bounds`, and the search is Dijkstra's algorithm. */
  private computeEstimate(node: number): number {
    const { bounds, getLowerBound, graph } = this;
    if (!bounds || node === this.target) return 0;
    return Math.max(bounds.estimate(node), getLowerBound?.(graph.nodes[graph.coreStart + node]) ?? 0);
  }

  private openNode(node: number, cost: number, parent: number, tree: PathTree): void {
    const { pathCosts, estimates } = this;
    if (pathCosts[node] === Infinity) estimates[node] = this.computeEstimate(node);
    pathCosts[node] = cost;
    if (cost + estimates[node] < Infinity) tree.openNode(node, cost + estimates[node], parent, 0);
  }

  private runAStar(root: number, counter: NodeCounter, maxCost = Infinity): number | undefined {
    const { source, target, pathCosts } = this;
    pathCosts.fill(Infinity);
    pathCosts[root] = 0;
    return withArena((arena) => {
      const tree = new PathTree(this, [root], counter, arena, maxCost);
      if (tree.settleUntil((node) => node === target) === undefined) return tree.isOutOfWork ? undefined : Infinity;
      this.pathRanks = [];
      for (let node = tree.parents[target]; node !== source; node = tree.parents[node])
        this.pathRanks.push(this.graph.coreStart + node);
      this.pathRanks.reverse();
      return pathCosts[target];
    });
  }
}
