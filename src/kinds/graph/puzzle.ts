import type { CacheKey, EngineResult } from '../../model/puzzle.ts';
import type { RoutePuzzle } from '../../model/visit.ts';
import { uniformCostSearch } from '../../search/algorithms/best-first.ts';
import { withArena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import type { Actions } from '../../search/outcome.ts';
import type { Network } from '../../search/path-tree.ts';
import { computeLeastCosts } from '../../search/path-tree.ts';
import { type Heuristic, NO_HEURISTIC, type Problem, type State } from '../../search/problem.ts';
import { createList, type List } from '../../util/lazy-list.ts';
import { formatValue } from '../../util/text.ts';
import { createEstimateHeuristic } from './estimates.ts';
import { normalizeName } from './names.ts';
import { createGraphNetwork } from './network.ts';
import type { GraphMap } from './read.ts';

const AUTO_NODE_COST = { nanos: 180 };

/** What does not depend on the start. `goalSet` and `heuristic` are built on first use. */
interface Target {
  /** Distinct, in ascending order. */
  readonly goals: number[];
  readonly estimates: Float64Array;
  goalSet?: Set<number>;
  heuristic?: Heuristic;
}

/** A state is a node index. An action is an index into that node's adjacency list. */
export class GraphPuzzle implements RoutePuzzle, Problem {
  readonly positionSize = 1;
  readonly exhaustedReason = 'No path leads from the start to the goal.';
  readonly autoNodeCost = AUTO_NODE_COST;
  readonly start: State = new Int32Array(1);
  readonly stateCount: number;
  readonly minCost: number;
  readonly hasUniformCost: boolean;
  readonly countActions: Problem['countActions'];
  readonly applyAction: Problem['applyAction'];
  readonly map: GraphMap;
  private readonly target: Target;

  constructor(map: GraphMap, target: Target, start: number) {
    this.map = map;
    this.target = target;
    this.start[0] = start;
    this.stateCount = map.names.size;
    this.minCost = map.minCost;
    this.hasUniformCost = map.hasUniformCost;
    this.countActions = map.forward.countActions;
    this.applyAction = map.forward.applyAction;
  }

  get problem(): this {
    return this;
  }

  get backward(): NonNullable<Problem['backward']> {
    const { countActions, applyAction } = this.map.backward;
    return { countActions, applyAction, listGoals: () => this.target.goals.map((goal) => Int32Array.of(goal)) };
  }

  get setupNanos(): number {
    return (this.target.goals.length === 1 ? this.map.index?.setupNanos : undefined) ?? 10_000 + this.stateCount;
  }

  isGoal(state: State): boolean {
    const { target } = this;
    if (target.goals.length === 1) return state[0] === target.goals[0];
    target.goalSet ??= new Set(target.goals);
    return target.goalSet.has(state[0]);
  }

  createNetwork(): Network {
    return createGraphNetwork(this.map);
  }

  withStart(state: State): GraphPuzzle {
    return new GraphPuzzle(this.map, this.target, state[0]);
  }

  getPosition(state: State): string {
    return this.map.names.getName(state[0]);
  }

  formatMove(state: State, action: number): string {
    const { names, forward } = this.map;
    return names.getName(forward.heads[forward.offsets[state[0]] + action]);
  }

  parseMove(state: State, move: string): number {
    return this.map.forward.findAction(state[0], this.map.names.find(normalizeName(move)));
  }

  explainIllegalMove(state: State, move: string): string {
    return `no edge leads from ${formatValue(this.getPosition(state))} to ${formatValue(move)}`;
  }

  getCacheKey(): CacheKey {
    const { names, forward, backward } = this.map;
    const { goals, estimates } = this.target;
    const { offsets, heads, costs } = forward;
    return [`${[this.start[0], goals]}`, names.getCacheKey(), offsets, heads, costs, backward.heads, estimates];
  }

  createHeuristic(): Heuristic {
    const { target, map } = this;
    if (target.estimates.length === 0) return NO_HEURISTIC;
    target.heuristic ??= createEstimateHeuristic(
      target.estimates,
      computeLeastCosts(createGraphNetwork(map, 'backward'), target.goals),
      map.forward,
      map.names,
    );
    return target.heuristic;
  }

  getNodeNanos(): number {
    return this.target.goals.length === 1 ? 30 : 60;
  }

  solveAuto(counter: NodeCounter): EngineResult {
    const { goals } = this.target;
    const indexResult = goals.length === 1 ? this.map.index?.solve(this.start[0], goals[0], counter) : undefined;
    return indexResult ?? { outcome: withArena((arena) => uniformCostSearch(this, counter, arena)), algorithm: 'ucs' };
  }

  getDetails(actions: Actions): { path: List<string> } {
    const { names, forward } = this.map;
    const path = createList(actions.length + 1, () => {
      let node = this.start[0];
      return (i) => {
        if (i > 0) node = forward.heads[forward.offsets[node] + actions[i - 1]];
        return names.getName(node);
      };
    });
    return { path };
  }
}
