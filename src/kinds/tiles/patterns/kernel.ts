import type { Arena } from '../../../search/arena.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import { createOutOfWork, createSolved, type Outcome } from '../../../search/outcome.ts';
import type { PatternConfig } from '../../../tables/format.ts';
import * as indexing from '../../../tables/indexing.ts';
import { getPatternDatabase } from '../../../tables/pattern-database.ts';
import { range } from '../../../util/arrays.ts';
import type { Placement } from '../placement.ts';
import * as flat from './flat-config.ts';
import { PatternLookup } from './lookup.ts';

/** `skippedMoveMask` has a bit for each first move to skip. */
export type Kernel = (
  board: Placement,
  config: PatternConfig,
  skippedMoveMask: number,
  counter: NodeCounter,
) => Outcome;

/*
 * IDA* on the pattern databases, with two optimizations.
 *
 * A table lookup nearly always misses the CPU cache, and a plain depth-first search stalls on each one. The kernel
 * pops a batch of nodes from the stack and runs each stage over all their children in a branchless loop, so that many
 * loads are in flight at once.
 *
 * An iteration keeps its fringe, the nodes with a pruned move, and the next iteration resumes from it, lowest
 * estimate first. No move is searched twice, and the last iteration finds the goal early.
 *
 * Call this once: the JIT compiler then treats the arrays and numbers of the closure as constants, which it does not
 * do for the top level of a bundled module.
 */
export function createKernel(arena: Arena): Kernel {
  const { automaton, bits, cohorts, rankTransitions } = getPatternDatabase();
  const { maskRanks, popcounts } = indexing.getMaskTables();
  const { RANK_BITS, MAX_PATTERN_TILES } = indexing;
  const { VIEW_BITS, FIRST_BIT, COHORT_COUNT, COHORT_OFFSET, PARTITIONS, NO_VIEW } = flat;
  // Small arrays also come from the arena: each additional buffer costs a check in every loop iteration.
  const BATCH_SIZE = 40;
  const MAX_FRINGE_SIZE = 1 << 17;
  const MAX_STACK_SIZE = 1 << 15;

  // A node is 16 integers, one cache line. The first six are its views: distance % 4 << 29 | rank << 16 | mask.
  const NODE_STRIDE = 16;
  /** Two integers with four bits a cell. The blank's cell holds 0. */
  const BOARD = 6;
  /** The automaton's step. Its low four bits are the directions not yet taken. */
  const STEP = 8;
  /** depth << 24, and six bits for each partition: 32 + (bound - f) / 2. A cleared top bit means f > bound. */
  const SLACK = NO_VIEW;
  /** Two bits per move, for up to 96 moves. No board with a pattern database needs that many. */
  const PATH = 10;
  const ALL_PARTITIONS = 0x41041;
  const WITHIN_BOUND = ALL_PARTITIONS * 32;

  const nodeCount = 2 * MAX_FRINGE_SIZE + 2 * MAX_STACK_SIZE;
  const nodes = arena.allocate(Int32Array, nodeCount * NODE_STRIDE);
  const wideNodes = new BigInt64Array(nodes.buffer, nodes.byteOffset, nodes.length / 2);
  const freeNodes = arena.allocate(Int32Array, nodeCount);
  const stack = arena.allocate(Int32Array, MAX_STACK_SIZE);
  const nextFringe = arena.allocate(Int32Array, MAX_FRINGE_SIZE + BATCH_SIZE + 1);
  const fringeKeys = arena.allocate(Uint16Array, MAX_FRINGE_SIZE);
  const MAX_FRINGE_KEY = 96 * 2 + 4 * 31;
  const sizes = arena.allocate(Int32Array, 4);
  const [ALLOCATED, FREE, STACK, FRINGE] = [0, 1, 2, 3];

  const { views, stageViews, singletonPenalties } = flat.allocateFlatConfig((length) =>
    arena.allocate(Int32Array, length),
  );

  // The children of a batch. A node is allocated only for those that are not pruned.
  const CHILD_STRIDE = 8;
  const [PARENT, NEXT_STEP, SLIDE, NEXT_SLACK, NEXT_VIEWS] = [0, 1, 2, 3, 4];
  const children = arena.allocate(Int32Array, (BATCH_SIZE * 4 + 1) * CHILD_STRIDE);
  const batch = arena.allocate(Int32Array, BATCH_SIZE);
  const pending = arena.allocate(Int32Array, BATCH_SIZE * 4 + 1);
  const survivors = arena.allocate(Int32Array, BATCH_SIZE * 4 + 1);
  const lookups = arena.allocate(Int32Array, BATCH_SIZE * 4);
  const nextViews = arena.allocate(Int32Array, BATCH_SIZE * 4);

  function allocateNode(): number {
    return sizes[FREE] ? freeNodes[--sizes[FREE]] : NODE_STRIDE * sizes[ALLOCATED]++;
  }

  function releaseNodes(list: Int32Array): void {
    freeNodes.set(list, sizes[FREE]);
    sizes[FREE] += list.length;
  }

  /** Copies all but STEP and SLACK, eight bytes at a time. */
  function copyNode(source: number): number {
    const node = allocateNode();
    const to = node >> 1;
    const from = source >> 1;
    wideNodes[to] = wideNodes[from];
    wideNodes[to + 1] = wideNodes[from + 1];
    wideNodes[to + 2] = wideNodes[from + 2];
    wideNodes[to + 3] = wideNodes[from + 3];
    wideNodes[to + 5] = wideNodes[from + 5];
    wideNodes[to + 6] = wideNodes[from + 6];
    wideNodes[to + 7] = wideNodes[from + 7];
    return node;
  }

  /** Lists the batch's moves without branching: each is written, and `count` advances only if it is allowed. */
  function listMoves(size: number): number {
    let count = 0;
    for (let i = 0; i < size; i++) {
      const node = batch[i];
      const step = nodes[node + STEP];
      pending[count] = node;
      count += step & 1;
      pending[count] = node | 1;
      count += (step >> 1) & 1;
      pending[count] = node | 2;
      count += (step >> 2) & 1;
      pending[count] = node | 3;
      count += (step >> 3) & 1;
    }
    return count;
  }

  /** Fills in each child, and prunes those that the singletons alone put over the bound. Returns how many remain. */
  function initializeChildren(count: number): number {
    let remaining = 0;
    for (let i = 0; i < count; i++) {
      const move = pending[i];
      const node = move & -NODE_STRIDE;
      const direction = move & 3;
      const step = nodes[node + STEP];
      const next = automaton[((step >> 8) << 2) | direction];
      const blank = (step >> 4) & 15;
      const from = (next >> 4) & 15;
      const tile = (nodes[node + BOARD + (from >> 3)] >> (from << 2)) & 15;
      const slack = nodes[node + SLACK] - singletonPenalties[(tile << 6) | (blank << 2) | direction];
      const child = i * CHILD_STRIDE;
      children[child + PARENT] = move;
      children[child + NEXT_STEP] = next;
      children[child + SLIDE] = (tile << 8) | (from << 4) | blank;
      children[child + NEXT_SLACK] = slack;
      pending[remaining] = child;
      remaining += +((slack & WITHIN_BOUND) === WITHIN_BOUND);
    }
    return remaining;
  }

  /** Finds each pending child's entry in the view of this stage. */
  function computeEntryIndices(count: number, stage: number): void {
    for (let i = 0; i < count; i++) {
      const child = pending[i];
      const slide = children[child + SLIDE];
      const id = stageViews[((slide >> 8) << 3) | stage];
      const view = id << VIEW_BITS;
      const state = nodes[(children[child + PARENT] & -NODE_STRIDE) | id];
      const from = views[view | ((slide >> 4) & 15)];
      const fromBit = 1 << from;
      const toBit = 1 << views[view | (slide & 15)];
      const otherTilesMask = (state & 0xffff) ^ fromBit;
      const mask = otherTilesMask | toBit;
      // `getRankTransitionOffset`, manually inlined.
      const row =
        popcounts[otherTilesMask & (fromBit - 1)] * MAX_PATTERN_TILES + popcounts[otherTilesMask & (toBit - 1)];
      const permutationRank = rankTransitions[(row << RANK_BITS) | ((state >> 16) & 0x1fff)];
      const cohort = cohorts[(views[view | COHORT_OFFSET] + (maskRanks[mask] << 4)) | from];
      lookups[i] = views[view | FIRST_BIT] + Math.imul(permutationRank, views[view | COHORT_COUNT]) + cohort;
      nextViews[i] = (((state >> 29) + 1) << 29) | (permutationRank << 16) | mask;
    }
  }

  /** The cache-missing loads, in a loop of their own so that they overlap. */
  function loadEntryBits(count: number): void {
    for (let i = 0; i < count; i++) {
      const index = lookups[i];
      lookups[i] = bits[index >> 3] >> (index & 7);
    }
  }

  /** Looks up each pending child in its views, one view per stage, until it is pruned or no view remains. */
  function evaluateChildren(count: number): number {
    let survivorCount = 0;
    for (let stage = 0; count > 0; stage++) {
      computeEntryIndices(count, stage);
      loadEntryBits(count);
      let remaining = 0;
      for (let i = 0; i < count; i++) {
        const child = pending[i];
        const stages = ((children[child + SLIDE] >> 8) << 3) + stage;
        // The view was computed assuming that its distance increased. If bit 1 differs, it decreased.
        const decreased = (lookups[i] ^ (nextViews[i] >> 30)) & 1;
        const slack =
          (children[child + NEXT_SLACK] - (views[(stageViews[stages] << VIEW_BITS) | PARTITIONS] & (decreased - 1))) |
          0;
        children[child + NEXT_SLACK] = slack;
        children[child + NEXT_VIEWS + stage] = (nextViews[i] ^ (decreased << 30)) & 0x7fffffff;
        const isWithinBound = +((slack & WITHIN_BOUND) === WITHIN_BOUND);
        const isLastStage = +(stageViews[stages + 1] === NO_VIEW);
        pending[remaining] = child;
        remaining += isWithinBound & (isLastStage ^ 1);
        survivors[survivorCount] = child;
        survivorCount += isWithinBound & isLastStage;
      }
      count = remaining;
    }
    return survivorCount;
  }

  /** Pushes a node for each survivor. Returns a node at depth `bound`, which is the goal, or -1. */
  function pushSurvivors(count: number, bound: number): number {
    let stackSize = sizes[STACK];
    for (let i = count - 1; i >= 0; i--) {
      const child = survivors[i];
      const move = children[child + PARENT];
      const parent = move & -NODE_STRIDE;
      const slide = children[child + SLIDE];
      const slack = children[child + NEXT_SLACK];
      const tile = slide >> 8;
      const from = (slide >> 4) & 15;
      const depth = slack >> 24;
      const node = copyNode(parent);
      // A stage with no view writes to SLACK, which is set afterwards.
      nodes[node + stageViews[tile << 3]] = children[child + NEXT_VIEWS];
      nodes[node + stageViews[(tile << 3) + 1]] = children[child + NEXT_VIEWS + 1];
      nodes[node + stageViews[(tile << 3) + 2]] = children[child + NEXT_VIEWS + 2];
      nodes[node + stageViews[(tile << 3) + 3]] = children[child + NEXT_VIEWS + 3];
      nodes[node + SLACK] = slack + (1 << 24);
      nodes[node + STEP] = children[child + NEXT_STEP];
      nodes[node + BOARD + (from >> 3)] ^= tile << (from << 2);
      nodes[node + BOARD + ((slide >> 3) & 1)] ^= tile << (slide << 2);
      nodes[node + PATH + (depth >> 4)] |= (move & 3) << (depth << 1);
      nodes[parent + STEP] ^= 1 << (move & 3);
      if (depth + 1 === bound) return node;
      stack[stackSize++] = node;
    }
    sizes[STACK] = stackSize;
    return -1;
  }

  /** Adds expanded nodes with a pruned move to the next fringe if `keepFringe` is 1, and frees the others. */
  function releaseBatch(size: number, keepFringe: number): void {
    let fringeSize = sizes[FRINGE];
    let freeCount = sizes[FREE];
    for (let i = 0; i < size; i++) {
      const node = batch[i];
      const keep = keepFringe & +((nodes[node + STEP] & 15) !== 0);
      nextFringe[fringeSize] = node;
      fringeSize += keep;
      freeNodes[freeCount] = node;
      freeCount += keep ^ 1;
    }
    sizes[FRINGE] = fringeSize;
    sizes[FREE] = freeCount;
  }

  /** A counting sort, by the sum of the partitions' estimates. */
  function sortFringe(): Int32Array {
    const count = sizes[FRINGE];
    const starts = new Int32Array(MAX_FRINGE_KEY + 2);
    for (let i = 0; i < count; i++) {
      const slack = nodes[nextFringe[i] + SLACK];
      const totalSlack = (slack & 31) + ((slack >> 6) & 31) + ((slack >> 12) & 31) + ((slack >> 18) & 31);
      fringeKeys[i] = MAX_FRINGE_KEY - (slack >> 24) * 2 - totalSlack;
      starts[fringeKeys[i] + 1]++;
    }
    for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
    const sorted = new Int32Array(count);
    for (let i = 0; i < count; i++) sorted[starts[fringeKeys[i]]++] = nextFringe[i];
    return sorted;
  }

  /**
   * One IDA* iteration from `fringe`, whose slack is raised by `slackIncrement`. Returns undefined if there is no
   * solution within `bound`.
   */
  function runIteration(
    fringe: Int32Array,
    slackIncrement: number,
    bound: number,
    counter: NodeCounter,
  ): Outcome | undefined {
    sizes[STACK] = sizes[FRINGE] = 0;
    // A fringe over MAX_FRINGE_SIZE is discarded, and later iterations start from the last one kept.
    let keepFringe = +(fringe.length < MAX_FRINGE_SIZE / 4);
    for (let fringeIndex = 0; sizes[STACK] > 0 || fringeIndex < fringe.length; ) {
      let size = 0;
      while (size < BATCH_SIZE && sizes[STACK] > 0) batch[size++] = stack[--sizes[STACK]];
      while (size < BATCH_SIZE && fringeIndex < fringe.length) {
        const source = fringe[fringeIndex++];
        const node = copyNode(source);
        nodes[node + STEP] = nodes[source + STEP];
        nodes[node + SLACK] = nodes[source + SLACK] + slackIncrement * ALL_PARTITIONS;
        batch[size++] = node;
      }
      const count = listMoves(size);
      if (count > counter.remaining) return createOutOfWork(bound);
      counter.expanded += size;
      counter.generated += count;
      const goal = pushSurvivors(evaluateChildren(initializeChildren(count)), bound);
      counter.recordStored(sizes[ALLOCATED]);
      if (goal >= 0) return createSolved(reconstructMoves(goal, bound), bound, true);
      releaseBatch(size, keepFringe);
      if (sizes[FRINGE] > MAX_FRINGE_SIZE) {
        releaseNodes(nextFringe.subarray(0, sizes[FRINGE]));
        sizes[FRINGE] = keepFringe = 0;
      }
    }
    return undefined;
  }

  function reconstructMoves(node: number, depth: number): number[] {
    return range(depth).map((move) => (nodes[node + PATH + (move >> 4)] >> (move << 1)) & 3);
  }

  return (board, config, skippedMoveMask, counter) => {
    const { entries, estimates } = new PatternLookup(board, config, 1).evaluate(board.goalCells, board.blank);
    let bound = Math.max(...estimates);
    if (bound === 0) return createSolved([], 0, true);
    flat.loadFlatConfig(config, board.columns, { views, stageViews, singletonPenalties });
    sizes.fill(0);
    const root = allocateNode();
    nodes.fill(0, root, root + NODE_STRIDE);
    entries.forEach(({ mask, permutationRank, distance }, view) => {
      nodes[root + view] = ((distance & 3) << 29) | (permutationRank << 16) | mask;
    });
    board.goalCells.forEach((tile, cell) => {
      if (cell !== board.blank) nodes[root + BOARD + (cell >> 3)] |= tile << (cell << 2);
    });
    nodes[root + STEP] = config.firstSteps[board.blank] & ~skippedMoveMask;
    nodes[root + SLACK] = estimates.reduce((slack, h, i) => slack + (((bound - h) >> 1) << (6 * i)), WITHIN_BOUND);

    // Every solution has the estimate's parity, so the bound rises by 2.
    for (let fringe: Int32Array = Int32Array.of(root), slackIncrement = 0; ; bound += 2, slackIncrement++) {
      const outcome = runIteration(fringe, slackIncrement, bound, counter);
      if (outcome) return outcome;
      if (sizes[FRINGE] === 0) continue;
      releaseNodes(fringe);
      fringe = sortFringe();
      slackIncrement = 0;
    }
  };
}
