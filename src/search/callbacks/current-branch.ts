import type { State as PackedState } from '../state.ts';
import { getStateKey, readCost, type StateSpace, toArray } from './state-space.ts';
import type { SearchProblem, Successor } from './types.ts';

/**
 * The state space of a tree search. It holds only the current path and one child, each numbered by its depth,
 * so memory stays linear in the depth. A child that is already on the path gets that ancestor's number.
 */
export class CurrentBranch<State, Move> implements StateSpace<State, Move> {
  readonly states: State[];
  private readonly problem: SearchProblem<State, Move>;
  private readonly keys: unknown[];
  private readonly successors: (readonly Successor<State, Move>[] | undefined)[] = [];
  private readonly depths = new Map<unknown, number>();

  constructor(problem: SearchProblem<State, Move>) {
    this.problem = problem;
    this.states = [problem.initial];
    this.keys = [getStateKey(problem, problem.initial)];
    this.depths.set(this.keys[0], 0);
  }

  countActions(state: PackedState): number {
    return this.getSuccessors(state[0]).length;
  }

  applyAction(state: PackedState, action: number, next: PackedState): number {
    const { keys, depths, problem } = this;
    const depth = state[0] + 1;
    const successor = this.getSuccessors(state[0])[action];
    const key = getStateKey(problem, successor.state);
    while (keys.length > depth) depths.delete(keys.pop());
    next[0] = depths.get(key) ?? depth;
    if (next[0] === depth) {
      keys.push(key);
      depths.set(key, depth);
      this.states[depth] = successor.state;
      this.successors[depth] = undefined;
    }
    return readCost(successor, problem.unitCosts);
  }

  getMove(depth: number, action: number): Move {
    return this.getSuccessors(depth)[action].move;
  }

  getSteps(actions: ArrayLike<number>): Successor<State, Move>[] {
    return Array.from(actions, (action, depth) => this.getSuccessors(depth)[action]);
  }

  private getSuccessors(depth: number): readonly Successor<State, Move>[] {
    this.successors[depth] ??= toArray(this.problem.successors(this.states[depth]));
    return this.successors[depth];
  }
}
