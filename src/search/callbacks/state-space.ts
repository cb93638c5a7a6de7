import { formatValue } from '../../util/text.ts';
import type { Transitions } from '../problem.ts';
import type { SearchProblem, Successor } from './types.ts';

/** The caller's states, numbered so that the searches can run on them. A `State` is one of those numbers. */
export interface StateSpace<State, Move> extends Transitions {
  /** The caller's state for each number. The initial state is number 0. */
  readonly states: readonly State[];
  /** The move of an action that was just applied, for a trace. */
  getMove(state: number, action: number): Move;
  /** The steps of a solution, from the initial state. */
  getSteps(actions: ArrayLike<number>): Successor<State, Move>[];
}

export function getStateKey<State>(problem: Pick<SearchProblem<State, unknown>, 'key'>, state: State): unknown {
  if (problem.key === undefined) return typeof state === 'object' && state !== null ? serializeState(state) : state;
  const value = problem.key(state);
  if (typeof value === 'string' || typeof value === 'number') return value;
  throw new TypeError(`key must return a string or a number, not ${formatValue(value)}`);
}

/** Replaces the values whose JSON is `{}` or `null`, which would make different states equal and a result false. */
function replaceLossyValue(_: string, value: unknown): unknown {
  if (value instanceof Set || value instanceof Map) return [...value];
  if (typeof value === 'number' && !Number.isFinite(value)) return `${value}`;
  const isInstance =
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    (Object.getPrototypeOf(value) ?? Object.prototype) !== Object.prototype;
  if (isInstance && Object.keys(value).length === 0)
    throw new TypeError(`a state holds a ${value.constructor.name} with no public fields, so the problem needs a key`);
  return value;
}

function serializeState(state: object): string {
  const text = JSON.stringify(state);
  return /\{\}|null/.test(text) ? JSON.stringify(state, replaceLossyValue) : text;
}

export function toArray<T>(items: Iterable<T>): readonly T[] {
  return Array.isArray(items) ? items : [...items];
}

/** A negative cost would make every claim of a search false, so it is refused. */
export function readCost({ cost = 1 }: Successor<unknown, unknown>, unitCosts: boolean | undefined): number {
  if (cost === 1 || (!unitCosts && typeof cost === 'number' && cost >= 0 && cost < Infinity)) return cost;
  const expected = unitCosts ? '1 when unitCosts is true' : 'a finite number of at least 0';
  throw new RangeError(`the cost of a successor must be ${expected}, not ${formatValue(cost)}`);
}
