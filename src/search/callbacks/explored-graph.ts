import type { Transitions } from '../problem.ts';
import type { State as PackedState } from '../state.ts';
import { getStateKey, readCost, type StateSpace, toArray } from './state-space.ts';
import type { SearchProblem, Successor } from './types.ts';

const NOT_EXPANDED = -1;

/** The edges in one direction. A state's edges are requested on its first expansion, and kept as numbers. */
class EdgeList<State, Move> implements Transitions {
  /** The move of each edge. Only a trace needs them. */
  readonly moves: Move[] | undefined;
  private readonly graph: ExploredGraph<State, Move>;
  private readonly expand: (state: State) => Iterable<Successor<State, Move>>;
  // Plain arrays: they grow at less cost than typed ones, which matters most to a small search.
  /** For each state, its first edge and its edge count. */
  private readonly ranges: number[] = [];
  private readonly targets: number[] = [];
  private readonly costs: number[] = [];

  constructor(graph: ExploredGraph<State, Move>, expand: EdgeList<State, Move>['expand'], keepsMoves: boolean) {
    this.graph = graph;
    this.expand = expand;
    this.moves = keepsMoves ? [] : undefined;
  }

  countActions(state: PackedState): number {
    const { ranges } = this;
    const offset = 2 * state[0];
    while (ranges.length <= offset) ranges.push(NOT_EXPANDED, 0);
    if (ranges[offset] === NOT_EXPANDED) {
      ranges[offset] = this.targets.length;
      ranges[offset + 1] = this.appendEdges(this.graph.states[state[0]]);
    }
    return ranges[offset + 1];
  }

  applyAction(state: PackedState, action: number, next: PackedState): number {
    const edge = this.getEdge(state[0], action);
    next[0] = this.targets[edge];
    return this.costs[edge];
  }

  getEdge(state: number, action: number): number {
    return this.ranges[2 * state] + action;
  }

  private appendEdges(state: State): number {
    const { graph } = this;
    const successors = toArray(this.expand(state));
    const { targets, costs, moves } = this;
    for (let index = 0; index < successors.length; index++) {
      const successor = successors[index];
      targets.push(graph.intern(successor.state));
      costs.push(readCost(successor, graph.problem.unitCosts));
      moves?.push(successor.move);
    }
    return successors.length;
  }
}

/** The state space of a graph search: each distinct key is numbered once, when it is first generated. */
export class ExploredGraph<State, Move> implements StateSpace<State, Move> {
  readonly problem: SearchProblem<State, Move>;
  readonly states: State[] = [];
  private readonly numbers = new Map<unknown, number>();
  private readonly forward: EdgeList<State, Move>;

  constructor(problem: SearchProblem<State, Move>, keepsMoves: boolean) {
    this.problem = problem;
    this.forward = new EdgeList(this, (state) => problem.successors(state), keepsMoves);
    this.intern(problem.initial);
  }

  intern(state: State): number {
    const key = getStateKey(this.problem, state);
    const existing = this.numbers.get(key);
    if (existing !== undefined) return existing;
    this.numbers.set(key, this.states.length);
    return this.states.push(state) - 1;
  }

  countActions(state: PackedState): number {
    return this.forward.countActions(state);
  }

  applyAction(state: PackedState, action: number, next: PackedState): number {
    return this.forward.applyAction(state, action, next);
  }

  getMove(state: number, action: number): Move {
    return this.forward.moves?.[this.forward.getEdge(state, action)] as Move;
  }

  createBackward(predecessors: (state: State) => Iterable<Successor<State, Move>>): Transitions {
    return new EdgeList(this, predecessors, false);
  }

  /**
   * Calls `successors` again along the solution. A key may stand for several states, such as mirror images,
   * and the states that were numbered need not follow one from another.
   */
  getSteps(actions: ArrayLike<number>): Successor<State, Move>[] {
    const { problem } = this;
    const current = new Int32Array(1);
    let state = problem.initial;
    return Array.from(actions).map((action) => {
      const cost = this.applyAction(current, action, current);
      const key = getStateKey(problem, this.states[current[0]]);
      const step = toArray(problem.successors(state)).find(
        (successor) => (successor.cost ?? 1) === cost && getStateKey(problem, successor.state) === key,
      );
      if (!step) throw new Error('successors gave different results for two states with the same key');
      state = step.state;
      return step;
    });
  }
}
