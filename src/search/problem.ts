import { isStoredAt, type State } from './state.ts';

export { type State, saveState } from './state.ts';

/** Returned by `applyAction` for an action that is not legal in the state. */
export const ILLEGAL = -1;

/**
 * The textbook's ACTIONS and RESULT. By default the actions of a state are 0 to `countActions(state) - 1`, in the
 * order that searches try them, and some may be illegal.
 */
export interface Transitions {
  countActions(state: State): number;
  /** Writes the successor into `next`, and returns the action's cost or ILLEGAL. */
  applyAction(state: State, action: number, next: State): number;
  /**
   * For a problem that finds its actions together, such as the pushes that a player can reach. `countActions` then
   * writes them here, as non-negative codes that only the problem interprets. They are valid until its next call.
   */
  readonly actionCodes?: Int32Array;
}

/** All that a search knows of a puzzle. */
export interface Problem extends Transitions {
  readonly start: State;
  isGoal(state: State): boolean;
  /** No action costs less. */
  readonly minCost: number;
  /** Every action costs `minCost`, so the fewest actions are also the cheapest. */
  readonly hasUniformCost: boolean;
  /** Every action is below 256, so a search can store it in the same integer as the parent node. */
  readonly hasSmallActions?: boolean;
  /** Set when a state is one integer below this number: it then indexes arrays, with no hashing. */
  readonly stateCount?: number;
  /**
   * Set when only this many leading integers identify a position. They hold its normal form (equal pieces unnamed,
   * the player's region), and the rest hold what only output needs. Actions must depend on the normal form alone.
   */
  readonly keyLength?: number;
  /**
   * Set when a state's last integer counts the actions taken, and an earlier arrival is never worse.
   * A search that finds the earliest arrivals can then treat later ones as duplicates.
   */
  readonly hasTimeSlot?: boolean;
  /** The reversed transitions, for bidirectional search. */
  readonly backward?: Transitions & { listGoals(): Iterable<State> };
}

export interface Heuristic {
  estimate(state: State): number;
  /** Never overestimates. Without this no claim of optimality and no lower bound may rest on it. */
  readonly admissible: boolean;
  /** Never drops by more than an action's cost, so A* has no node to reopen. */
  readonly consistent: boolean;
  readonly inadmissibleReason?: string;
}

export function createConsistentHeuristic(estimate: (state: State) => number): Heuristic {
  return { estimate, admissible: true, consistent: true };
}

export const NO_HEURISTIC: Heuristic = createConsistentHeuristic(() => 0);

/** The action at `index`, among those of the last call of `countActions`. */
export function getAction(actionCodes: Int32Array | undefined, index: number): number {
  return actionCodes === undefined ? index : actionCodes[index];
}

/** How many leading integers of a state a duplicate check compares. */
export function getKeyLength({ start, keyLength, hasTimeSlot }: Problem, ignoresTime: boolean): number {
  return keyLength ?? (hasTimeSlot && ignoresTime ? start.length - 1 : start.length);
}

/** The first of the cheapest actions that lead from one state to the other, or ILLEGAL. */
export function findAction(problem: Problem, from: State, to: State, scratch: State): number {
  const keyLength = getKeyLength(problem, false);
  let [bestAction, bestCost] = [ILLEGAL, Infinity];
  for (let index = 0, count = problem.countActions(from); index < count && bestCost > problem.minCost; index++) {
    const action = getAction(problem.actionCodes, index);
    const cost = problem.applyAction(from, action, scratch);
    if (cost === ILLEGAL || cost >= bestCost || !isStoredAt(to, scratch, 0, keyLength)) continue;
    bestAction = action;
    bestCost = cost;
  }
  return bestAction;
}

/** Applies legal actions from the start, calls `visit` for each, and returns their total cost. */
export function replayActions(
  problem: Problem,
  actions: ArrayLike<number>,
  visit?: (from: State, action: number, to: State) => void,
): number {
  let from: State = problem.start.slice();
  let to: State = problem.start.slice();
  let totalCost = 0;
  for (let index = 0; index < actions.length; index++) {
    const cost = problem.applyAction(from, actions[index], to);
    if (cost === ILLEGAL) throw new Error(`actions[${index}] of a solution is illegal: action=${actions[index]}`);
    totalCost += cost;
    visit?.(from, actions[index], to);
    const previous = from;
    from = to;
    to = previous;
  }
  return totalCost;
}
