import type { ChildOutcome, Expansion, Generation, Tracer } from './node-counter.ts';
import type { Actions } from './outcome.ts';
import { getKeyLength, type Problem, replayActions, type State } from './problem.ts';
import { isStoredAt } from './state.ts';

export interface TreeNode extends Pick<Expansion, 'state' | 'action' | 'g' | 'h' | 'f' | 'side'> {
  /** An index into `nodes`, or -1 for a root. */
  parentIndex: number;
  outcome: ChildOutcome;
  /** From 1. Unset if the node was not expanded. */
  expansionOrder?: number;
}

/** Records the first `maxNodeCount` nodes of a search tree, without duplicates. Each new bound starts a new tree. */
export class TreeRecorder implements Tracer {
  readonly includesChildren = true;
  nodes: TreeNode[] = [];
  isTruncated = false;
  bound: number | undefined;
  private readonly problem: Problem;
  private readonly maxNodeCount: number;
  private readonly expandedIndexByDepth: number[] = [];
  private latestDepth = 0;
  private expansionCount = 0;

  constructor(problem: Problem, maxNodeCount: number) {
    this.problem = problem;
    this.maxNodeCount = maxNodeCount;
  }

  recordStep({ state, parent, action, g, h, f, depth, side }: Expansion): boolean {
    const { nodes } = this;
    const index = parent
      ? nodes.findLastIndex((node) => node.g === g && node.side === side && this.hasState(node, state))
      : nodes.length;
    if (!parent && !this.tryAdd({ state: state.slice(), action, g, h, f, side, parentIndex: -1, outcome: 'added' }))
      return false;
    nodes[index].expansionOrder = ++this.expansionCount;
    this.expandedIndexByDepth[depth] = index;
    this.latestDepth = depth;
    return true;
  }

  recordChild({ state, action, g, h, f, outcome, parentDepth = this.latestDepth }: Generation): boolean {
    if (outcome === 'duplicate') return true;
    const parentIndex = this.expandedIndexByDepth[parentDepth];
    const { side } = this.nodes[parentIndex];
    return this.tryAdd({ state: state.slice(), action, g, h, f, side, parentIndex, outcome });
  }

  recordBound(bound: number): boolean {
    this.nodes = [];
    this.isTruncated = false;
    this.expansionCount = 0;
    this.bound = bound;
    return true;
  }

  /** The indices of the recorded nodes on a solution: down from the start, and down from the goal on the backward side. */
  findSolutionNodes(actions: Actions): Set<number> {
    const states = [this.problem.start];
    // Only a backward tree needs the end of a solution that is deeper than the tree.
    const hasBackwardSide = this.nodes.some(({ side }) => side === 'backward');
    const replayed = hasBackwardSide ? actions : actions.slice(0, this.maxNodeCount);
    replayActions(this.problem, replayed, (_from, _action, to) => {
      states.push(to.slice());
      if (states.length > 3 * this.maxNodeCount) states.splice(this.maxNodeCount, this.maxNodeCount);
    });
    return new Set([...this.followStates(states, false), ...this.followStates(states.toReversed(), true)]);
  }

  private *followStates(states: State[], isBackward: boolean): Iterable<number> {
    let parentIndex = -1;
    for (const state of states) {
      parentIndex = this.nodes.findLastIndex(
        (node) =>
          node.parentIndex === parentIndex && (node.side === 'backward') === isBackward && this.hasState(node, state),
      );
      if (parentIndex < 0) return;
      yield parentIndex;
    }
  }

  private hasState(node: TreeNode, state: State): boolean {
    return isStoredAt(state, node.state, 0, getKeyLength(this.problem, false));
  }

  private tryAdd(node: TreeNode): boolean {
    if (this.nodes.length < this.maxNodeCount) this.nodes.push(node);
    else this.isTruncated = true;
    return !this.isTruncated;
  }
}
