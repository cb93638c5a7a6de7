import type { Arena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { computeOctileDistance, getDistanceToRange } from './heuristics.ts';
import {
  computeBoundingBox,
  DIAGONAL_LENGTH,
  getCoordinates,
  isDiagonal,
  type Maze,
  type ResolvedStep,
  WALL,
} from './maze.ts';
import { IS_GOAL, IS_VIA, type MazeRules } from './rules.ts';

const BUCKET_COUNT = 4096;
const EMPTY = -1;
/** Bit fields of `stateFlags`: the action that generated the state, and two flags. */
const [ACTION_MASK, FROM_VIA_PENDING, CLOSED] = [15, 16, 32];

/** Bucket width is the minimum step cost, or an eighth of it when diagonal steps make f fractional. */
const getBucketsPerStep = ({ diagonal }: Maze): number => (diagonal === 'never' ? 1 : 8);

/** Whether the circular bucket array spans the maximum increase of f in one step. */
export function supportsBucketSearch(maze: Maze): boolean {
  return maze.minCost > 0 && (3 * maze.maxCost * getBucketsPerStep(maze)) / maze.minCost < BUCKET_COUNT - 1;
}

/**
 * A* with a circular bucket queue instead of a heap, so insertion takes constant time. Each bucket is LIFO, which
 * breaks ties toward deeper nodes. Order within a bucket is not by exact f, so a node is reopened when its g
 * decreases, and the search ends only when no remaining bucket can improve on `bestCost`.
 */
export function bucketSearch(
  { maze, steps, cellFlags, start, stateCount }: MazeRules,
  counter: NodeCounter,
  arena: Arena,
): Outcome {
  const { cells, rows, columns, levels } = maze;
  const cellCount = cells.length;
  const g = arena.allocate(Float64Array, stateCount).fill(Infinity);
  const stateFlags = arena.allocate(Uint8Array, stateCount);
  const heads = arena.allocate(Int32Array, BUCKET_COUNT).fill(EMPTY);
  // Each entry is a pair: a state, and the index of the next entry in its bucket or in the free list.
  const entries = arena.allocate(Int32Array, (arena.freeBytes >> 3) << 1);

  // From here on, costs are in units of one bucket width.
  const bucketsPerStep = getBucketsPerStep(maze);
  const unit = maze.minCost / bucketsPerStep;
  const costs = maze.costs.map((cost) => cost / unit);
  const mapSteps = (select: (step: ResolvedStep) => number): Int32Array => Int32Array.from(steps, select);
  const offsets = mapSteps((step) => step.offset);
  const [levelSteps, rowSteps, columnSteps] = [
    mapSteps((step) => step.level),
    mapSteps((step) => step.row),
    mapSteps((step) => step.column),
  ];
  const createActionMask = (predicate: (step: ResolvedStep) => boolean): number =>
    steps.reduce((mask, step, i) => mask | (+predicate(step) << i), 0);
  const [upMask, downMask] = [createActionMask((step) => step.row < 0), createActionMask((step) => step.row > 0)];
  const [leftMask, rightMask] = [
    createActionMask((step) => step.column < 0),
    createActionMask((step) => step.column > 0),
  ];
  const [levelDownMask, levelUpMask] = [
    createActionMask((step) => step.level < 0),
    createActionMask((step) => step.level > 0),
  ];
  const diagonalMask = createActionMask(isDiagonal);
  const allActionsMask = (1 << steps.length) - 1;
  // An orthogonally adjacent wall also blocks the diagonal steps past it, which come later in action order.
  const blockedByWall = Int32Array.from(
    maze.diagonal === 'clear' ? [upMask, downMask, leftMask, rightMask, 0, 0, 0, 0, 0, 0] : offsets.map(() => 0),
  );
  const {
    low: [lowLevel, top, left],
    high: [highLevel, bottom, right],
  } = computeBoundingBox(maze, maze.goals);

  function estimateCost(level: number, row: number, column: number): number {
    const rowDistance = getDistanceToRange(row, top, bottom);
    const columnDistance = getDistanceToRange(column, left, right);
    return (
      ((diagonalMask ? computeOctileDistance(rowDistance, columnDistance) : rowDistance + columnDistance) +
        getDistanceToRange(level, lowLevel, highLevel)) *
      bucketsPerStep
    );
  }

  const firstBucket = Math.floor(estimateCost(...getCoordinates(maze, maze.start)));
  let bestCost = Infinity;
  let bestState = EMPTY;
  let bucket = firstBucket;
  let queuedCount = 1;
  let [freeListHead, nextUnusedEntry] = [EMPTY, 2];
  let [expanded, generated, reachedCount] = [0, 0, 1];
  const nodeLimit = counter.remaining - steps.length;
  let exhaustedResource: typeof createOutOfWork | undefined;
  g[start[0]] = stateFlags[start[0]] = heads[bucket & (BUCKET_COUNT - 1)] = 0;
  entries.set([start[0], EMPTY]);

  while (queuedCount > 0 && bucket < bestCost) {
    const entry = heads[bucket & (BUCKET_COUNT - 1)];
    if (entry === EMPTY) {
      bucket++;
      continue;
    }
    const state = entries[entry];
    heads[bucket & (BUCKET_COUNT - 1)] = entries[entry + 1];
    entries[entry + 1] = freeListHead;
    freeListHead = entry;
    queuedCount--;
    if (stateFlags[state] & CLOSED) continue;
    stateFlags[state] |= CLOSED;
    const isViaPending = state >= cellCount;
    const cell = isViaPending ? state - cellCount : state;
    const cost = g[state];
    if (!isViaPending && cellFlags[cell] & IS_GOAL) {
      if (cost < bestCost) bestState = state;
      bestCost = Math.min(bestCost, cost);
      continue;
    }
    if (generated + ((bucket - firstBucket) >> 4) > nodeLimit || nextUnusedEntry + 2 * steps.length > entries.length) {
      exhaustedResource = nextUnusedEntry + 2 * steps.length > entries.length ? createOutOfMemory : createOutOfWork;
      break;
    }
    expanded++;
    const line = (cell / columns) | 0;
    const level = levels > 1 ? (line / rows) | 0 : 0;
    const row = line - level * rows;
    const column = cell - line * columns;
    let actions = allActionsMask & ~((row === 0 ? upMask : 0) | (row === rows - 1 ? downMask : 0));
    actions &= ~((column === 0 ? leftMask : 0) | (column === columns - 1 ? rightMask : 0));
    actions &= ~((level === 0 ? levelDownMask : 0) | (level === levels - 1 ? levelUpMask : 0));
    while (actions !== 0) {
      const action = 31 - Math.clz32(actions & -actions);
      actions &= actions - 1;
      const to = cell + offsets[action];
      const code = cells[to];
      if (code === WALL) {
        actions &= ~blockedByWall[action];
        continue;
      }
      if (isViaPending && cellFlags[to] & IS_GOAL) continue;
      generated++;
      const child = isViaPending && !(cellFlags[to] & IS_VIA) ? to + cellCount : to;
      const childCost = cost + ((diagonalMask >> action) & 1 ? costs[code] * DIAGONAL_LENGTH : costs[code]);
      if (childCost >= g[child]) continue;
      if (g[child] === Infinity) reachedCount++;
      g[child] = childCost;
      stateFlags[child] = isViaPending ? action | FROM_VIA_PENDING : action;
      const f = Math.floor(
        childCost + estimateCost(level + levelSteps[action], row + rowSteps[action], column + columnSteps[action]),
      );
      const slot = Math.max(f, bucket) & (BUCKET_COUNT - 1);
      const newEntry = freeListHead === EMPTY ? nextUnusedEntry : freeListHead;
      if (freeListHead === EMPTY) nextUnusedEntry += 2;
      else freeListHead = entries[freeListHead + 1];
      entries[newEntry] = child;
      entries[newEntry + 1] = heads[slot];
      heads[slot] = newEntry;
      queuedCount++;
    }
  }

  counter.expanded += expanded;
  counter.generated += generated;
  counter.chargeNodes((bucket - firstBucket) >> 4);
  counter.recordStored(reachedCount);
  if (exhaustedResource) return exhaustedResource(bucket * unit);
  if (bestState === EMPTY) return UNSOLVABLE;
  const path: number[] = [];
  for (let state = bestState; state !== start[0]; ) {
    const flags = stateFlags[state];
    path.push(flags & ACTION_MASK);
    state = (state % cellCount) - offsets[flags & ACTION_MASK] + (flags & FROM_VIA_PENDING ? cellCount : 0);
  }
  return createSolved(path.reverse(), bestCost * unit, true);
}
