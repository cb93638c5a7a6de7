import type { SearchKindName, SolveResult } from '../../../core/types.ts';

export type SearchResult = SolveResult<SearchKindName>;
type Step = NonNullable<SearchResult['trace']>['steps'][number];
type Child = NonNullable<Step['children']>[number];
type Position = Step['state'];
/** In order of priority on a tie. */
export const SIDES = ['forward', 'backward'] as const;
type Side = (typeof SIDES)[number];

/** A generated node. Frame 0 precedes the search, frame n shows expansion n, and the last frame shows the result. */
export interface SearchNode extends Pick<Step, 'g' | 'h' | 'f'> {
  outcome: Child['outcome'];
  state: Position;
  key: string;
  move: string | null;
  side: Side;
  depth: number;
  parent?: SearchNode;
  children: SearchNode[];
  generatedFrame: number;
  /** Infinity if the node is never expanded. */
  expandedFrame: number;
  /** The frame in which a cheaper node with the same state replaces this one, or Infinity. */
  replacedFrame: number;
}

/** One pass of IDDFS or IDA*, or the whole of any other search. */
export interface Iteration {
  bound?: number;
  firstFrame: number;
  /** In order of generation, without duplicates. */
  nodes: SearchNode[];
}

export interface Snapshot {
  frame: number;
  isFinal: boolean;
  iteration: Iteration;
  /** The node expanded in this frame. */
  current?: SearchNode;
  /** In order of expansion priority. */
  open: SearchNode[];
  /** Most recently expanded first. For a tree search, the current path. */
  closed: SearchNode[];
  /** The path to `current`, or in the last frame the solution. */
  path: SearchNode[];
  /** The node whose state the board shows. */
  displayed?: SearchNode;
}

const TREE_SEARCHES = ['dls', 'iddfs', 'idastar'];

export function listAncestry(node?: SearchNode): SearchNode[] {
  const path: SearchNode[] = [];
  for (let ancestor = node; ancestor; ancestor = ancestor.parent) path.push(ancestor);
  return path.reverse();
}

export const isOpenAt = (node: SearchNode, frame: number): boolean =>
  node.outcome !== 'pruned' && node.generatedFrame <= frame && frame < Math.min(node.expandedFrame, node.replacedFrame);

/** The descendants of `root` along `moves`, as far as they were generated. */
function followMoves(root: SearchNode, moves: string[]): SearchNode[] {
  const path = [root];
  for (const move of moves) {
    const next = path[path.length - 1].children.find((child) => child.move === move && child.outcome !== 'duplicate');
    if (!next) break;
    path.push(next);
  }
  return path;
}

/** Rebuilds the search tree from a trace, so that any frame's lists can be read without replaying it. */
export class SearchHistory {
  readonly result: SearchResult;
  readonly isTreeSearch: boolean;
  readonly isDepthFirst: boolean;
  readonly iterations: Iteration[] = [];
  readonly expansions: SearchNode[] = [];
  readonly lastFrame: number;
  private readonly solution: SearchNode[];
  /** Several states can have one position: in a maze with `via`, for example. */
  private readonly nodesByKey = new Map<string, SearchNode[]>();

  constructor(kind: string, result: SearchResult) {
    this.result = result;
    this.isTreeSearch = TREE_SEARCHES.includes(result.algorithm);
    this.isDepthFirst = this.isTreeSearch || result.algorithm === 'dfs';
    for (const step of result.trace?.steps ?? []) this.addStep(step);
    if (this.iterations.length === 0) this.iterations.push({ firstFrame: 0, nodes: [] });
    this.lastFrame = this.expansions.length + 1;
    this.solution = this.findSolution(kind);
  }

  getSnapshot(frame: number): Snapshot {
    const isFinal = frame === this.lastFrame;
    const iteration = this.iterations.findLast(({ firstFrame }) => firstFrame <= frame) ?? this.iterations[0];
    const current: SearchNode | undefined = this.expansions[frame - 1];
    const path = isFinal ? this.solution : listAncestry(current);
    const open = iteration.nodes.filter((node) => isOpenAt(node, frame));
    // The sort is stable, so ties stay in order of generation, as in the search.
    if (this.isDepthFirst) open.sort((a, b) => b.depth - a.depth);
    else if (this.result.algorithm !== 'bfs')
      open.sort((a, b) => a.f - b.f || a.h - b.h || SIDES.indexOf(a.side) - SIDES.indexOf(b.side));
    const closed = this.isTreeSearch
      ? path.toReversed()
      : this.expansions
          .slice(0, frame)
          .filter((node) => node.replacedFrame > frame)
          .reverse();
    const displayed = path.at(-1) ?? this.expansions[isFinal ? frame - 2 : 0];
    return { frame, isFinal, iteration, current, open, closed, path, displayed };
  }

  private addStep(step: Step): void {
    const frame = this.expansions.length + 1;
    if (frame === 1 || (this.isTreeSearch && step.depth === 0)) {
      // IDDFS expands no node under its first bound, 0.
      const boundIndex = this.iterations.length + (this.result.algorithm === 'iddfs' ? 1 : 0);
      this.iterations.push({ bound: this.result.trace?.bounds[boundIndex], firstFrame: frame, nodes: [] });
      this.nodesByKey.clear();
    }
    const side = step.side ?? 'forward';
    const node = this.findOpenNode(step, side) ?? this.addNode({ ...step, outcome: 'added' }, side, 0);
    node.expandedFrame = frame;
    this.expansions.push(node);
    for (const child of step.children ?? []) node.children.push(this.addNode(child, side, frame, node));
  }

  private findOpenNode({ state, g, depth }: Step, side: Side): SearchNode | undefined {
    const key = JSON.stringify(state);
    let candidates = this.nodesByKey.get(side + key);
    if (this.isTreeSearch) {
      let parent = this.expansions.at(-1);
      while (parent && parent.depth >= depth) parent = parent.parent;
      candidates = parent?.children.filter((child) => child.key === key && child.outcome === 'added');
    }
    const open = candidates?.filter((node) => isOpenAt(node, this.expansions.length + 1));
    return open?.find((node) => node.g === g) ?? open?.[0];
  }

  private addNode(
    { state, move, g, h, f, outcome }: Omit<Child, 'move'> & Pick<Step, 'move'>,
    side: Side,
    generatedFrame: number,
    parent?: SearchNode,
  ): SearchNode {
    const key = JSON.stringify(state);
    const depth = parent ? parent.depth + 1 : 0;
    const frames = { generatedFrame, expandedFrame: Infinity, replacedFrame: Infinity };
    // JSON has no Infinity, so an infinite estimate arrives as null.
    const values = { g, h: h ?? Infinity, f: f ?? Infinity };
    const node: SearchNode = { state, key, move, ...values, outcome, side, depth, parent, children: [], ...frames };
    if (outcome === 'duplicate') return node;
    this.iterations[this.iterations.length - 1].nodes.push(node);
    if (outcome === 'pruned' || this.isTreeSearch) return node;
    const namesakes = this.nodesByKey.get(side + key) ?? [];
    const replaced =
      outcome === 'improved' && namesakes.findLast((other) => other.replacedFrame === Infinity && other.g > g);
    if (replaced) replaced.replacedFrame = generatedFrame;
    namesakes.push(node);
    this.nodesByKey.set(side + key, namesakes);
    return node;
  }

  private findSolution(kind: string): SearchNode[] {
    const { moves, cost, trace } = this.result;
    const { nodes } = this.iterations[this.iterations.length - 1];
    if (!moves || trace?.truncated || nodes.length === 0) return [];
    // A Sokoban node is a push, but `moves` are steps. A goal state has no `$`, a box off its goal.
    if (kind === 'sokoban') return listAncestry(nodes.find(({ g, key }) => g === cost && !key.includes('$')));
    const forwardPath = followMoves(nodes[0], moves);
    // In a bidirectional search, the backward tree has the rest of the path.
    const meeting = this.nodesByKey.get(`backward${forwardPath[forwardPath.length - 1].key}`)?.at(-1);
    return [...forwardPath, ...listAncestry(meeting?.parent).reverse()];
  }
}
