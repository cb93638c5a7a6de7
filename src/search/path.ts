import { type Arena, growArray } from './arena.ts';
import type { ChildOutcome, Expansion, NodeCounter } from './node-counter.ts';
import { getAction, getKeyLength, type Heuristic, ILLEGAL, NO_HEURISTIC, type Problem } from './problem.ts';
import { hashState, isStoredAt, loadState, type State, saveState } from './state.ts';

const END_OF_CHAIN = -1;
const NOT_COUNTED = -1;
const MAX_BUCKET_COUNT = 1 << 20;

/**
 * The current path of a tree search: the call stack of the textbook's recursion, made explicit.
 * `advance` generates the deepest node's next child; `push` descends to it; `pop` backtracks.
 */
export class Path {
  /** The depth of the deepest node, or -1 once the whole tree has been searched. */
  depth = -1;
  /** The child that `advance` generated, and its path cost. */
  readonly child: State;
  childCost = 0;
  private childAction = 0;
  private childHash = 0;
  private readonly problem: Problem;
  private readonly counter: NodeCounter;
  /** For the h and f of traced children. */
  private readonly heuristic: Heuristic;
  private readonly weight: number;
  private readonly isGrowable: boolean;
  /** The deepest node's state, and its number of actions. */
  private readonly state: State;
  private actionCount = NOT_COUNTED;
  private readonly keyLength: number;
  private states: Int32Array;
  private costs: Float64Array;
  private nextIndices: Int32Array;
  // A chained hash set of the path's states. The deepest is first in its chain, so it is removed in one step.
  private hashes: Int32Array;
  private chains: Int32Array;
  private buckets: Int32Array;
  private mask = 1023;

  constructor(problem: Problem, counter: NodeCounter, arena: Arena, heuristic = NO_HEURISTIC, weight = 1) {
    const { length } = problem.start;
    this.problem = problem;
    this.counter = counter;
    this.heuristic = heuristic;
    this.weight = weight;
    this.isGrowable = arena.isGrowable;
    this.state = problem.start.slice();
    this.child = problem.start.slice();
    this.keyLength = getKeyLength(problem, true);
    this.buckets = arena.allocate(Int32Array, this.isGrowable ? this.mask + 1 : MAX_BUCKET_COUNT);
    this.buckets.fill(END_OF_CHAIN, 0, this.mask + 1);
    const capacity = Math.floor(arena.freeBytes / (4 * length + 20));
    this.states = arena.allocate(Int32Array, capacity * length);
    this.costs = arena.allocate(Float64Array, capacity);
    this.nextIndices = arena.allocate(Int32Array, capacity);
    this.hashes = arena.allocate(Int32Array, capacity);
    this.chains = arena.allocate(Int32Array, capacity);
  }

  /** On an empty path, makes the start state the child. */
  begin(): void {
    this.child.set(this.problem.start);
    this.childCost = 0;
    this.childHash = hashState(this.child, 0, this.keyLength);
    this.counter.recordStored(1);
  }

  /** Generates the next child that is not on the path, backtracking from nodes that have no more. */
  advance(): 'child' | 'done' | 'out of work' {
    const { problem, state, child, nextIndices, counter } = this;
    const { actionCodes } = problem;
    for (; this.depth >= 0; this.pop()) {
      if (this.actionCount === NOT_COUNTED) this.actionCount = problem.countActions(state);
      while (nextIndices[this.depth] < this.actionCount) {
        const action = getAction(actionCodes, nextIndices[this.depth]++);
        const cost = problem.applyAction(state, action, child);
        if (cost === ILLEGAL) continue;
        if (!counter.tryGenerate()) return 'out of work';
        this.childAction = action;
        this.childCost = this.costs[this.depth] + cost;
        if (this.containsChild()) {
          if (counter.isTracingChildren) this.traceChild('duplicate');
          continue;
        }
        counter.recordStored(this.depth + 2);
        return 'child';
      }
    }
    return 'done';
  }

  /** Expands the child. Returns false when memory is full. */
  push(): boolean {
    if (this.depth + 1 === this.costs.length && !this.tryGrow()) return false;
    const depth = ++this.depth;
    saveState(this.child, this.states, depth * this.child.length);
    saveState(this.child, this.state, 0);
    this.actionCount = NOT_COUNTED;
    this.costs[depth] = this.childCost;
    this.nextIndices[depth] = 0;
    this.hashes[depth] = this.childHash;
    this.link(depth);
    if (depth > this.mask && this.mask + 1 < MAX_BUCKET_COUNT) this.rehash();
    this.counter.expanded++;
    return true;
  }

  hasChildActions(): boolean {
    // Counting the child's actions overwrites the problem's `actionCodes`.
    this.actionCount = NOT_COUNTED;
    return this.problem.countActions(this.child) > 0;
  }

  /** The actions from the start to the child. The search must end here. */
  getActions(): Int32Array {
    const { problem, state } = this;
    return this.nextIndices.slice(0, this.depth + 1).map((nextIndex, depth) => {
      if (problem.actionCodes) {
        loadState(this.states, depth * state.length, state);
        problem.countActions(state);
      }
      return getAction(problem.actionCodes, nextIndex - 1);
    });
  }

  /** The child as a step of a trace. A tree search's frontier is the path that it may backtrack along. */
  createExpansion(h: number, f: number): Expansion {
    const depth = this.depth + 1;
    const parent = depth ? this.state : undefined;
    return { state: this.child, parent, action: this.childAction, g: this.childCost, h, f, depth, frontier: depth };
  }

  /** Reports the child to the tracer, unless it is the start state, which no action generated. */
  traceChild(outcome: ChildOutcome): void {
    const { child: state, state: parent, childAction: action, childCost: g, depth: parentDepth } = this;
    if (parentDepth < 0) return;
    const h = this.heuristic.estimate(state);
    this.counter.traceChild({ state, parent, action, g, h, f: g + this.weight * h, outcome, parentDepth });
  }

  private pop(): void {
    this.buckets[this.hashes[this.depth] & this.mask] = this.chains[this.depth];
    this.actionCount = NOT_COUNTED;
    if (--this.depth >= 0) loadState(this.states, this.depth * this.state.length, this.state);
  }

  private containsChild(): boolean {
    const { child, keyLength } = this;
    this.childHash = hashState(child, 0, keyLength);
    for (let depth = this.buckets[this.childHash & this.mask]; depth !== END_OF_CHAIN; depth = this.chains[depth])
      if (isStoredAt(child, this.states, depth * child.length, keyLength)) return true;
    return false;
  }

  private link(depth: number): void {
    const bucket = this.hashes[depth] & this.mask;
    this.chains[depth] = this.buckets[bucket];
    this.buckets[bucket] = depth;
  }

  private rehash(): void {
    this.mask = this.mask * 2 + 1;
    if (this.mask >= this.buckets.length) this.buckets = new Int32Array(this.mask + 1);
    this.buckets.fill(END_OF_CHAIN, 0, this.mask + 1);
    for (let depth = 0; depth <= this.depth; depth++) this.link(depth);
  }

  private tryGrow(): boolean {
    if (!this.isGrowable) return false;
    const capacity = 2 * this.costs.length;
    this.states = growArray(this.states, capacity * this.state.length);
    this.costs = growArray(this.costs, capacity);
    this.nextIndices = growArray(this.nextIndices, capacity);
    this.hashes = growArray(this.hashes, capacity);
    this.chains = growArray(this.chains, capacity);
    return true;
  }
}
