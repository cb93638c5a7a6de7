import type { State } from './problem.ts';

/** One expansion. The states are valid only during the call. */
export interface Expansion {
  state: State;
  parent: State | undefined;
  /** Leads from `parent` to `state`. On the backward side it is an action of the reversed transitions. */
  action: number;
  g: number;
  h: number;
  f: number;
  depth: number;
  frontier: number;
  side?: 'forward' | 'backward';
}

export const CHILD_OUTCOMES = ['added', 'improved', 'duplicate', 'pruned'] as const;
export type ChildOutcome = (typeof CHILD_OUTCOMES)[number];

export function classifyChild(isReached: boolean, isDuplicate: boolean): ChildOutcome {
  if (isDuplicate) return 'duplicate';
  return isReached ? 'improved' : 'added';
}

/** One generated node. The states are valid only during the call. */
export interface Generation {
  state: State;
  parent: State;
  action: number;
  g: number;
  h: number;
  f: number;
  outcome: ChildOutcome;
  /** Set by a depth-first search, which resumes earlier expansions. Otherwise the parent is the latest expansion. */
  parentDepth?: number;
}

export interface Stats {
  expanded: number;
  generated: number;
  maxStored: number;
  /** Of a solved named search. Null if the solution has no moves. */
  effectiveBranchingFactor?: number | null;
}

/** Each method returns false when the trace is full. */
export interface Tracer {
  readonly includesChildren: boolean;
  recordStep(expansion: Expansion): boolean;
  recordChild(generation: Generation): boolean;
  recordBound(bound: number): boolean;
}

/** Counts a search's work. A deployed Worker's clock does not advance, so `maxNodes` is the only stop condition. */
export class NodeCounter {
  expanded = 0;
  generated = 0;
  maxStored = 0;
  charged = 0;
  private maxNodes: number;
  private readonly tracer: Tracer | undefined;
  /** Whether the tracer accepts more expansions. */
  isTracing = false;
  /** Whether it also accepts generated nodes. */
  isTracingChildren = false;

  constructor(maxNodes: number, tracer?: Tracer) {
    this.maxNodes = maxNodes;
    this.tracer = tracer;
    this.setTracing(tracer !== undefined);
  }

  get remaining(): number {
    return Math.max(0, this.maxNodes - this.generated - this.charged);
  }

  getStats(): Stats {
    return { expanded: this.expanded, generated: this.generated, maxStored: this.maxStored };
  }

  /** Counts one generated node, or returns false if that would exceed `maxNodes`. */
  tryGenerate(): boolean {
    if (this.generated + this.charged >= this.maxNodes) return false;
    this.generated++;
    return true;
  }

  /** Charges other work to the budget, as an equivalent number of nodes. It is not in the stats. */
  chargeNodes(nodeCount: number): void {
    this.charged += nodeCount;
  }

  recordStored(nodeCount: number): void {
    if (nodeCount > this.maxStored) this.maxStored = nodeCount;
  }

  traceExpansion(expansion: Expansion): void {
    this.setTracing(this.tracer?.recordStep(expansion));
  }

  traceChild(generation: Generation): void {
    this.setTracing(this.tracer?.recordChild(generation));
  }

  traceBound(bound: number): void {
    this.setTracing(this.tracer?.recordBound(bound));
  }

  private setTracing(isTracing = false): void {
    this.isTracing = isTracing;
    this.isTracingChildren = isTracing && this.tracer?.includesChildren === true;
  }

  /** Runs one stage of a search on at most `nodeCount` of the remaining nodes. */
  runWithLimit<T>(nodeCount: number, stage: () => T): T {
    const { maxNodes } = this;
    this.maxNodes = Math.min(maxNodes, this.generated + this.charged + Math.floor(nodeCount));
    try {
      return stage();
    } finally {
      this.maxNodes = maxNodes;
    }
  }
}
