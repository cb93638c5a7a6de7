import { ArenaOverflowError, withArena } from '../arena.ts';
import type { NodeCounter } from '../node-counter.ts';
import { NONE } from '../reached.ts';
import { type ContractedGraph, Contraction, type EdgeSource, NO_MIDDLE } from './contraction.ts';
import { CoreSearch, type LowerBound } from './core-search.ts';
import { MAX_TABLE_NODES } from './distance-table.ts';
import { UpwardSearch } from './upward-search.ts';

/** The nominal time of a node that A* or Dijkstra's algorithm generates on an indexed map. */
export const INDEX_NODE_NANOS = 100;
const CONTRACTION_STEP_NANOS = 4;
/** The core has this many times the square root of the node count, so that its table grows as the graph does. */
const CORE_SIZE_FACTOR = 20;
/** A node in the counter of a query stands for this many arcs of an upward search. */
const ARCS_PER_NODE = 16;
const [NODE_BYTES, ARC_BYTES, TABLE_ENTRY_BYTES] = [44, 16, 8];

/** Shortest paths in an undirected graph. Add roots to `fromSource` and `fromTarget`, then call `findMinCost`. */
export class Hierarchy {
  readonly fromSource: UpwardSearch;
  readonly fromTarget: UpwardSearch;
  private readonly graph: ContractedGraph;
  private readonly core: CoreSearch;
  /** Where the two searches of the last query met, or NONE if its path crosses the core. */
  private meeting = NONE;

  private constructor(graph: ContractedGraph) {
    this.graph = graph;
    this.fromSource = new UpwardSearch(graph);
    this.fromTarget = new UpwardSearch(graph);
    this.core = new CoreSearch(graph, this.fromSource, this.fromTarget);
  }

  /** Contracts for at most `maxNanos`, and reports all its work. Returns undefined if the result would exceed `maxBytes`. */
  static build(
    nodeCount: number,
    forEachEdge: EdgeSource,
    { maxNanos, maxBytes, spend }: { maxNanos: number; maxBytes: number; spend(nanos: number): void },
  ): Hierarchy | undefined {
    try {
      const graph = withArena((arena) => {
        const contraction = new Contraction(nodeCount, forEachEdge, arena);
        const coreSize = Math.ceil(
          Math.min(
            MAX_TABLE_NODES,
            CORE_SIZE_FACTOR * Math.sqrt(nodeCount),
            Math.sqrt(maxBytes / 2 / TABLE_ENTRY_BYTES),
          ),
        );
        const maxArcCount = (maxBytes - nodeCount * NODE_BYTES) / ARC_BYTES;
        const contracted = contraction.run(coreSize, maxNanos / CONTRACTION_STEP_NANOS, maxArcCount);
        spend(contraction.stepCount * CONTRACTION_STEP_NANOS);
        if (!contracted) return undefined;
        const coreCount = nodeCount - contracted.coreStart;
        const tableBytes = coreCount > MAX_TABLE_NODES ? 0 : TABLE_ENTRY_BYTES * coreCount ** 2;
        return contracted.heads.length + tableBytes / ARC_BYTES > maxArcCount ? undefined : contracted;
      });
      const hierarchy = graph && new Hierarchy(graph);
      spend(hierarchy?.core.setupNanos ?? 0);
      return hierarchy;
    } catch (error) {
      if (error instanceof ArenaOverflowError) return undefined;
      throw error;
    }
  }

  clear(): void {
    this.fromSource.clear();
    this.fromTarget.clear();
  }

  /** The least cost between the two sets of roots, Infinity if there is no path, or undefined if out of budget. */
  findMinCost(counter: NodeCounter, getLowerBound?: LowerBound): number | undefined {
    const { fromSource, fromTarget } = this;
    counter.chargeNodes(Math.ceil((fromSource.run() + fromTarget.run()) / ARCS_PER_NODE));
    counter.recordStored(fromSource.reachedCount + fromTarget.reachedCount);
    let minCost = Infinity;
    for (let i = 0; i < fromSource.reachedCount; i++) {
      const rank = fromSource.reached[i];
      if (fromSource.costs[rank] + fromTarget.costs[rank] >= minCost) continue;
      minCost = fromSource.costs[rank] + fromTarget.costs[rank];
      this.meeting = rank;
    }
    const coreCost = this.core.findMinCost(counter, getLowerBound);
    if (coreCost === undefined) return undefined;
    if (coreCost < minCost) this.meeting = NONE;
    return Math.min(coreCost, minCost);
  }

  /** The original nodes of the path that `findMinCost` found, from a root of `fromSource` to one of `fromTarget`. */
  listPathNodes(counter: NodeCounter): number[] {
    const { offsets, heads, middles, nodes } = this.graph;
    const topRanks = this.meeting === NONE ? this.core.listPathRanks(counter) : [this.meeting];
    // A stack of the ranks still to be reached, the nearest on top.
    const stack = [
      ...this.fromTarget.listAncestors(topRanks[topRanks.length - 1]).reverse(),
      ...topRanks.slice(0, -1).reverse(),
      ...this.fromSource.listAncestors(topRanks[0]).slice(1),
    ];
    let rank = stack.pop() as number;
    const path = [nodes[rank]];
    while (stack.length > 0) {
      const next = stack[stack.length - 1];
      let arc = offsets[Math.min(rank, next)];
      for (const head = Math.max(rank, next); heads[arc] !== head; ) arc++;
      if (middles[arc] !== NO_MIDDLE) stack.push(middles[arc]);
      else {
        rank = stack.pop() as number;
        path.push(nodes[rank]);
      }
    }
    return path;
  }
}
