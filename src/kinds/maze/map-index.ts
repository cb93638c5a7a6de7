import {
  getBuildOptions,
  INDEXED_SETUP_NANOS,
  IndexPolicy,
  MAX_INDEX_BYTES,
  runOnIndex,
} from '../../model/index-policy.ts';
import type { EngineResult } from '../../model/puzzle.ts';
import type { WorkBudget } from '../../model/work-budget.ts';
import { countChargedNodes } from '../../model/work-meter.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { computeLeastCosts } from '../../search/path-tree.ts';
import { Hierarchy } from '../../search/preprocessing/hierarchy.ts';
import { Landmarks } from '../../search/preprocessing/landmarks.ts';
import { getAutoNodeCost, solveMaze } from './auto.ts';
import { createMazeHeuristic, getTightestMetric } from './heuristics.ts';
import { createSteps, type MazeMap, toExactCost, WALL } from './maze.ts';
import { MazeNetwork } from './network.ts';
import type { MazeRules } from './rules.ts';
import { SubgoalGraph, supportsSubgoals } from './subgoal-graph.ts';
import { SubgoalIndex } from './subgoal-index.ts';

// Nominal times.
const QUERY_CELL_NANOS = 3;
const SCAN_CELL_NANOS = 30;
const SUBGOAL_NANOS = 6_000;
const LANDMARK_STEP_NANOS = 50;

const [MIN_LANDMARK_COUNT, MAX_LANDMARK_COUNT] = [2, 8];
/** Computing a landmark takes 12 more bytes for each cell. */
const LANDMARK_TABLE_BYTES = 6 * 2 ** 20;

const isPlainQuery = ({ maze }: MazeRules): boolean => maze.goals.length === 1 && maze.via.length === 0;

/**
 * Answers the queries of one map. Once preprocessing is worth its time, a map of one terrain cost gets a contraction
 * hierarchy over its subgoals, and any other gets landmarks for A*. Neither changes a cost.
 */
export class MazeIndex {
  readonly map: MazeMap;
  private readonly policy: IndexPolicy;
  private mayUseSubgoals: boolean;
  private subgoals: SubgoalGraph | undefined;
  private subgoalIndex: SubgoalIndex | undefined;
  private landmarks: Landmarks | undefined;

  constructor(map: MazeMap) {
    this.map = { ...map, steps: createSteps(map), index: this };
    this.policy = new IndexPolicy(QUERY_CELL_NANOS * map.cells.length);
    this.mayUseSubgoals = supportsSubgoals(map);
  }

  preprocess(remainingQueryCount: number, workBudget: WorkBudget): void {
    if (this.subgoalIndex || this.landmarks) return;
    if (this.mayUseSubgoals) this.buildSubgoalIndex(remainingQueryCount, workBudget);
    if (!this.mayUseSubgoals) this.buildLandmarks(remainingQueryCount, workBudget);
  }

  getSetupNanos(rules: MazeRules): number | undefined {
    if (!isPlainQuery(rules)) return undefined;
    return this.subgoalIndex
      ? INDEXED_SETUP_NANOS + 10 * (this.map.rows + this.map.columns)
      : this.landmarks && INDEXED_SETUP_NANOS + rules.stateCount;
  }

  /** With another terrain cost, only a sum along the path has the same last digits as `solve`. */
  findMinCost(rules: MazeRules, counter: NodeCounter): number | undefined {
    if (!this.subgoalIndex || !isPlainQuery(rules) || this.map.minCost !== 1) return undefined;
    const length = this.findMinLength(this.subgoalIndex, rules, counter);
    return length === undefined || length === Infinity ? length : toExactCost(length);
  }

  solve(rules: MazeRules, counter: NodeCounter): EngineResult {
    const { subgoalIndex, landmarks } = this;
    if (!isPlainQuery(rules)) return solveMaze(rules, counter);
    if (subgoalIndex) return { outcome: this.solveWithSubgoals(subgoalIndex, rules, counter), algorithm: 'ch' };
    if (landmarks) return { outcome: this.solveWithLandmarks(landmarks, rules, counter), algorithm: 'astar' };
    const previousCount = countChargedNodes(counter);
    const result = solveMaze(rules, counter);
    const nodeCount = countChargedNodes(counter) - previousCount;
    this.policy.recordQuery(QUERY_CELL_NANOS * rules.stateCount + (nodeCount * getAutoNodeCost(rules).nanos) / 2);
    return result;
  }

  private findMinLength(index: SubgoalIndex, rules: MazeRules, counter: NodeCounter): number | undefined {
    const { start, goals } = rules.maze;
    return runOnIndex(counter, getAutoNodeCost(rules).nanos, (inner) => index.findMinLength(start, goals[0], inner));
  }

  private solveWithSubgoals(index: SubgoalIndex, rules: MazeRules, counter: NodeCounter): Outcome {
    const length = this.findMinLength(index, rules, counter);
    if (length === undefined) return createOutOfWork(0);
    if (length === Infinity) return UNSOLVABLE;
    const actions = runOnIndex(counter, getAutoNodeCost(rules).nanos, (inner) => index.listActions(inner));
    counter.chargeNodes(actions.length);
    return createSolved(actions, length * this.map.minCost, true);
  }

  private solveWithLandmarks(landmarks: Landmarks, rules: MazeRules, counter: NodeCounter): Outcome {
    const metric = createMazeHeuristic(rules, getTightestMetric(rules.maze));
    return runOnIndex(counter, getAutoNodeCost(rules).nanos, (inner) =>
      landmarks.search(rules, rules.maze.goals[0], inner, metric),
    );
  }

  private buildSubgoalIndex(remainingQueryCount: number, workBudget: WorkBudget): void {
    const scanNanos = SCAN_CELL_NANOS * this.map.cells.length;
    if (!this.subgoals) {
      if (!this.policy.isWorthBuilding(2 * scanNanos, remainingQueryCount, workBudget)) return;
      workBudget.spend(scanNanos);
      this.subgoals = new SubgoalGraph(this.map);
    }
    const { subgoals } = this;
    const { nodeCount, forEachEdge, byteLength } = subgoals;
    if (!this.policy.isWorthBuilding(scanNanos + SUBGOAL_NANOS * nodeCount, remainingQueryCount, workBudget)) return;
    workBudget.spend(scanNanos);
    const hierarchy = Hierarchy.build(
      nodeCount,
      forEachEdge,
      getBuildOptions(workBudget, MAX_INDEX_BYTES - byteLength),
    );
    this.subgoalIndex = hierarchy && new SubgoalIndex(subgoals, hierarchy);
    this.mayUseSubgoals = hierarchy !== undefined;
    this.subgoals = undefined;
  }

  private buildLandmarks(remainingQueryCount: number, workBudget: WorkBudget): void {
    const { map } = this;
    const { cells, steps = [], diagonal, minCost, maxCost } = map;
    const landmarkCount = Math.min(MAX_LANDMARK_COUNT, Math.floor(LANDMARK_TABLE_BYTES / (2 * cells.length)));
    const nanos = (landmarkCount + 1) * cells.length * steps.length * LANDMARK_STEP_NANOS;
    if (landmarkCount < MIN_LANDMARK_COUNT || !this.policy.isWorthBuilding(nanos, remainingQueryCount, workBudget))
      return;
    workBudget.spend(nanos);
    const openCell = cells.findIndex((code, cell) => code !== WALL && 2 * cell >= cells.length - map.columns);
    const network = new MazeNetwork(map, steps, { isReversed: true });
    this.landmarks = new Landmarks({
      nodeCount: cells.length,
      landmarkCount,
      seedNode:
        openCell < 0
          ? Math.max(
              0,
              cells.findLastIndex((code) => code !== WALL),
            )
          : openCell,
      // Without diagonals, a path and its reverse differ only in which end they enter.
      maxAsymmetry: diagonal === 'never' || minCost === maxCost ? maxCost - minCost : Infinity,
      isReversible: true,
      computeCostsTo: (landmark) => computeLeastCosts(network, [landmark]),
    });
  }
}
