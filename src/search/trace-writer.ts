import type { ChildOutcome, Expansion, Generation, Tracer } from './node-counter.ts';
import { findAction, type Problem, type State } from './problem.ts';

export interface TraceChild<Position, Move> {
  state: Position;
  move: Move;
  g: number;
  /** Null, like `f`, if the heuristic proves that no goal is reachable from `state`. */
  h: number | null;
  f: number | null;
  outcome: ChildOutcome;
}

export interface TraceStep<Position, Move> extends Omit<Expansion, 'state' | 'parent' | 'action'> {
  state: Position;
  parent: Position | null;
  /** The move that joins `parent` and `state`, in the forward direction. */
  move: Move | null;
  /** If `children` is included: the nodes that this expansion generated. */
  children?: TraceChild<Position, Move>[];
}

export interface Trace<Position = unknown, Move = string> {
  steps: TraceStep<Position, Move>[];
  bounds: number[];
  truncated: boolean;
}

/** How a trace shows the states and actions of a problem. */
export interface TraceFormat<Position, Move> {
  readonly problem: Problem;
  getPosition(state: State): Position;
  formatMove(state: State, action: number): Move;
}

const MAX_BOUND_COUNT = 1_000;

/** The size limit of a trace, and the size of its parts, in one unit. */
export interface TraceBudget {
  maxSize: number;
  stepSize: number;
  /** Set if children are included. */
  childSize?: number;
}

/** JSON has no Infinity. */
const toFiniteOrNull = (value: number): number | null => (value === Infinity ? null : value);

/** The name of the move that joins `parent` and `state`, in the forward direction. */
export function formatForwardMove<Move>(
  format: TraceFormat<unknown, Move>,
  { state, parent, action }: Pick<Generation, 'state' | 'parent' | 'action'>,
  side: Expansion['side'],
): Move {
  if (side !== 'backward') return format.formatMove(parent, action);
  const { problem } = format;
  const move = format.formatMove(state, findAction(problem, state, parent, state.slice()));
  // `findAction` may have overwritten the action codes of the expansion in progress.
  if (problem.backward?.actionCodes) problem.backward.countActions(parent);
  return move;
}

/** Records the expansions of a search, and optionally their children, until the budget is spent. */
export class TraceWriter<Position, Move> implements Tracer {
  readonly trace: Trace<Position, Move> = { steps: [], bounds: [], truncated: false };
  readonly includesChildren: boolean;
  private readonly format: TraceFormat<Position, Move>;
  private readonly budget: TraceBudget;
  private readonly latestStepByDepth: TraceStep<Position, Move>[] = [];
  private size = 0;

  constructor(format: TraceFormat<Position, Move>, budget: TraceBudget) {
    this.format = format;
    this.budget = budget;
    this.includesChildren = budget.childSize !== undefined;
  }

  recordStep({ state, parent, action, g, h, f, depth, frontier, side }: Expansion): boolean {
    if (!this.tryReserve(this.budget.stepSize)) return false;
    const { format } = this;
    const move = parent ? formatForwardMove(format, { state, parent, action }, side) : null;
    const positions = { state: format.getPosition(state), parent: parent ? format.getPosition(parent) : null };
    const step: TraceStep<Position, Move> = { ...positions, move, g, h, f, depth, frontier, ...(side && { side }) };
    if (this.includesChildren) step.children = [];
    this.trace.steps.push(step);
    this.latestStepByDepth[depth] = step;
    return true;
  }

  recordChild(generation: Generation): boolean {
    if (!this.tryReserve(this.budget.childSize ?? 0)) return false;
    const { state, g, h, f, outcome, parentDepth } = generation;
    const { steps } = this.trace;
    const step = parentDepth === undefined ? steps[steps.length - 1] : this.latestStepByDepth[parentDepth];
    step.children?.push({
      state: this.format.getPosition(state),
      move: formatForwardMove(this.format, generation, step.side),
      g,
      h: toFiniteOrNull(h),
      f: toFiniteOrNull(f),
      outcome,
    });
    return true;
  }

  recordBound(bound: number): boolean {
    if (this.trace.bounds.length < MAX_BOUND_COUNT) this.trace.bounds.push(bound);
    else this.trace.truncated = true;
    return this.size <= this.budget.maxSize;
  }

  private tryReserve(size: number): boolean {
    this.size += size;
    if (this.size <= this.budget.maxSize) return true;
    this.trace.truncated = true;
    return false;
  }
}
