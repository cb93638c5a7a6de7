import { getBuildOptions, INDEXED_SETUP_NANOS, IndexPolicy, MAX_INDEX_BYTES } from '../../model/index-policy.ts';
import type { EngineResult } from '../../model/puzzle.ts';
import type { WorkBudget } from '../../model/work-budget.ts';
import { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { computeLeastCosts } from '../../search/path-tree.ts';
import { Hierarchy, INDEX_NODE_NANOS } from '../../search/preprocessing/hierarchy.ts';
import { Landmarks } from '../../search/preprocessing/landmarks.ts';
import { Random } from '../../util/random.ts';
import { createGraphNetwork } from './network.ts';
import { GraphPuzzle } from './puzzle.ts';
import type { GraphMap } from './read.ts';
import { TwoWaySearch } from './two-way-search.ts';

const NO_ESTIMATES = new Float64Array(0);
const LANDMARK_COUNT = 8;
/** The nominal time of either index, for each arc. */
const BUILD_ARC_NANOS = 1_000;
const PROBE_COUNT = 6;
/** If a search from both ends reads less than this fraction of the arcs, no index does better. */
const EXPANDER_FRACTION = 1 / 12;

/**
 * Answers the queries of one graph, by searching from both ends. Once preprocessing is worth its time, an undirected
 * graph gets a contraction hierarchy, and a directed one gets landmarks for A*. Neither changes a cost.
 */
export class GraphIndex {
  readonly map: GraphMap;
  private readonly policy: IndexPolicy;
  private readonly twoWaySearch: TwoWaySearch;
  private isDecided = false;
  private hierarchy: Hierarchy | undefined;
  private landmarks: Landmarks | undefined;

  constructor(map: GraphMap) {
    this.map = { ...map, index: this };
    this.twoWaySearch = new TwoWaySearch(map);
    this.policy = new IndexPolicy(map.names.size);
  }

  get setupNanos(): number | undefined {
    return this.hierarchy && INDEXED_SETUP_NANOS;
  }

  preprocess(remainingQueryCount: number, workBudget: WorkBudget): void {
    const { names, forward, backward } = this.map;
    const nanos = BUILD_ARC_NANOS * forward.heads.length;
    if (this.isDecided || names.size === 0 || !this.policy.isWorthBuilding(nanos, remainingQueryCount, workBudget))
      return;
    this.isDecided = true;
    if (this.isExpander(workBudget)) return;
    if (forward === backward)
      this.hierarchy = Hierarchy.build(names.size, this.forEachEdge, getBuildOptions(workBudget, MAX_INDEX_BYTES));
    if (this.hierarchy) return;
    workBudget.spend(nanos);
    this.landmarks = new Landmarks({
      nodeCount: names.size,
      landmarkCount: LANDMARK_COUNT,
      seedNode: names.size >> 1,
      maxAsymmetry: forward === backward ? 0 : Infinity,
      isReversible: forward === backward,
      computeCostsTo: (landmark) => computeLeastCosts(createGraphNetwork(this.map, 'backward'), [landmark]),
    });
  }

  /** A cheapest path between two nodes. */
  solve(start: number, goal: number, counter: NodeCounter): EngineResult {
    const { hierarchy, landmarks } = this;
    if (hierarchy) return { outcome: this.solveWithHierarchy(hierarchy, start, goal, counter), algorithm: 'ch' };
    if (landmarks) {
      const problem = new GraphPuzzle(this.map, { goals: [goal], estimates: NO_ESTIMATES }, start);
      return { outcome: landmarks.search(problem, goal, counter), algorithm: 'astar' };
    }
    const previousCount = counter.generated;
    const outcome = this.twoWaySearch.solve(start, goal, counter);
    this.policy.recordQuery(this.map.names.size + (counter.generated - previousCount) * INDEX_NODE_NANOS);
    return { outcome, algorithm: 'bidirectional' };
  }

  private solveWithHierarchy(hierarchy: Hierarchy, start: number, goal: number, counter: NodeCounter): Outcome {
    hierarchy.clear();
    hierarchy.fromSource.addRoot(start, 0);
    hierarchy.fromTarget.addRoot(goal, 0);
    const cost = hierarchy.findMinCost(counter);
    if (cost === undefined) return createOutOfWork(0);
    if (cost === Infinity) return UNSOLVABLE;
    const nodes = hierarchy.listPathNodes(counter);
    counter.chargeNodes(nodes.length);
    return createSolved(this.map.forward.findActions(nodes), cost, true);
  }

  /** Whether neighborhoods grow so fast, as in a random graph, that the two ends of a search soon meet. */
  private isExpander(workBudget: WorkBudget): boolean {
    const { names, forward } = this.map;
    const random = new Random(names.size);
    const maxArcCount = PROBE_COUNT * EXPANDER_FRACTION * forward.heads.length;
    const counter = new NodeCounter(Infinity);
    for (let probe = 0; probe < PROBE_COUNT && counter.generated < maxArcCount; probe++)
      this.twoWaySearch.solve(random.nextInt(names.size), random.nextInt(names.size), counter);
    workBudget.spend(counter.generated * INDEX_NODE_NANOS);
    return counter.generated < maxArcCount;
  }

  private readonly forEachEdge = (visit: (a: number, b: number, cost: number) => void): void => {
    const { offsets, heads, costs } = this.map.forward;
    for (let node = 0; node < offsets.length - 1; node++)
      for (let arc = offsets[node]; arc < offsets[node + 1]; arc++)
        if (heads[arc] > node) visit(node, heads[arc], costs[arc]);
  };
}
