import { readList } from '../input/values.ts';
import type { NodeCounter } from '../search/node-counter.ts';
import type { Actions } from '../search/outcome.ts';
import type { Network } from '../search/path-tree.ts';
import { type Heuristic, ILLEGAL, type Problem, type State } from '../search/problem.ts';
import type { NodeCost } from './limits.ts';
import type { CacheKey, EngineResult, Puzzle } from './puzzle.ts';
import { computeCost } from './solution.ts';
import { searchRoute } from './visit-search.ts';

export const MAX_STOP_COUNT = 16;

/** The distinct nodes of `visit`, in ascending order. */
export function readStops(visit: unknown, readNode: (value: unknown, path: string) => number): number[] {
  const nodes = readList(visit, 'visit', MAX_STOP_COUNT).map((value, index) => readNode(value, `visit[${index}]`));
  return [...new Set(nodes)].sort((a, b) => a - b);
}

/** A puzzle whose state is a node. Its methods read and write only index 0 of a state. */
export interface RoutePuzzle extends Puzzle {
  readonly problem: Problem & Required<Pick<Problem, 'backward'>>;
  /** The same transitions as `problem`. */
  createNetwork(): Network;
  withStart(state: State): RoutePuzzle;
  explainIllegalMove(state: State, move: string): string | undefined;
  getDetails(actions: Actions): Record<string, unknown>;
  /** The heuristic `name` with `stop` as the goal, if the kind can aim it at any node. */
  createStopHeuristic?(name: string, stop: number): Heuristic;
}

/** A state is a node of `base` and a bit mask of the pending `stops`. */
export function createVisitProblem(
  base: RoutePuzzle['problem'],
  stops: number[],
  pendingMask = 2 ** stops.length - 1,
): Problem {
  const bitByNode = new Map(stops.map((stop, index) => [stop, 1 << index]));
  const getBit = (node: number): number => bitByNode.get(node) ?? 0;
  return {
    start: Int32Array.of(base.start[0], pendingMask & ~getBit(base.start[0])),
    minCost: base.minCost,
    hasUniformCost: base.hasUniformCost,
    hasSmallActions: base.hasSmallActions,
    isGoal: (state) => state[1] === 0 && base.isGoal(state),
    countActions: (state) => base.countActions(state),
    applyAction(state, action, next): number {
      const cost = base.applyAction(state, action, next);
      next[1] = state[1] & ~getBit(next[0]);
      return cost;
    },
    get backward(): Problem['backward'] {
      const { backward } = base;
      return {
        // A stop has two predecessors for each arc: odd actions undo a first visit, and even actions a later one.
        countActions: (state) => backward.countActions(state) * (getBit(state[0]) ? 2 : 1),
        applyAction(state, action, previous): number {
          const bit = getBit(state[0]);
          const cost = backward.applyAction(state, bit ? action >> 1 : action, previous);
          previous[1] = action & 1 ? state[1] | bit : state[1];
          return previous[1] & getBit(previous[0]) ? ILLEGAL : cost;
        },
        *listGoals(): Iterable<State> {
          for (const goal of backward.listGoals()) yield Int32Array.of(goal[0], 0);
        },
      };
    },
  };
}

/**
 * `base`, with stops that must all be reached before its goal counts. For a route with no goal,
 * the goals of `base` are the stops.
 */
export class VisitPuzzle<Base extends RoutePuzzle = RoutePuzzle> implements Puzzle {
  readonly base: Base;
  readonly stops: number[];
  readonly problem: Problem;
  readonly exhaustedReason = 'No route from the start reaches every entry of visit and then the goal, if there is one.';
  readonly positionSize: number;
  readonly shape: Puzzle['shape'];
  readonly moveNames: Puzzle['moveNames'];
  readonly defaultHeuristic: Puzzle['defaultHeuristic'];
  readonly parseMove: Puzzle['parseMove'];
  readonly setupNanos = 30_000;
  readonly autoNodeCost: NodeCost;
  private readonly network: Network;

  constructor(base: Base, stops: number[], pendingMask?: number) {
    this.base = base;
    this.stops = stops;
    this.problem = createVisitProblem(base.problem, stops, pendingMask);
    this.positionSize = base.positionSize;
    this.shape = base.shape;
    this.moveNames = base.moveNames;
    this.defaultHeuristic = base.defaultHeuristic;
    this.parseMove = base.parseMove?.bind(base);
    this.network = base.createNetwork();
    this.autoNodeCost = { nanos: this.network.arcNanos };
  }

  withStart(state: State): Puzzle {
    return new VisitPuzzle(this.base.withStart(state.slice(0, 1)), this.stops, state[1]);
  }

  formatMove(state: State, action: number): string {
    return this.base.formatMove(state, action);
  }

  explainIllegalMove(state: State, move: string): string | undefined {
    return this.base.explainIllegalMove(state, move);
  }

  getPosition(state: State): unknown {
    return this.base.getPosition(state);
  }

  computeCost(actions: Actions): number {
    return computeCost(this.base, actions);
  }

  getDetails(actions: Actions): Record<string, unknown> {
    return this.base.getDetails(actions);
  }

  getCacheKey(): CacheKey {
    return [`visit ${this.stops} ${this.problem.start[1]}`, ...this.base.getCacheKey()];
  }

  getNodeNanos(heuristic?: string): number {
    return this.base.getNodeNanos(heuristic) + 150 + (heuristic ? 25 * this.stops.length : 0);
  }

  /** The greatest estimate of a route to the goal through one pending stop. */
  createHeuristic(name: string): Heuristic {
    const toGoal = this.base.createHeuristic(name);
    const toStops = this.stops.flatMap((stop) => this.base.createStopHeuristic?.(name, stop) ?? []);
    const stopEstimates = this.stops.map((stop) => toGoal.estimate(Int32Array.of(stop)));
    return {
      ...toGoal,
      estimate(state): number {
        let estimate = toGoal.estimate(state);
        for (let index = 0; index < toStops.length; index++)
          if (state[1] & (1 << index))
            estimate = Math.max(estimate, toStops[index].estimate(state) + stopEstimates[index]);
        return estimate;
      },
    };
  }

  solveAuto(counter: NodeCounter): EngineResult {
    const pendingStops = this.stops.filter((_, index) => this.problem.start[1] & (1 << index));
    const outcome = searchRoute(this.base.problem, this.network, pendingStops, counter);
    return { outcome, algorithm: 'held-karp' };
  }
}
