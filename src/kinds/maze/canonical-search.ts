import type { Arena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { computeOctileDistance } from './heuristics.ts';
import { DIAGONAL_LENGTH, STEPS } from './maze.ts';
import { OPEN, PaddedGrid, UNVISITED } from './padded-grid.ts';
import type { MazeRules } from './rules.ts';

/** One step raises f by at most 2√2, so the circular bucket array spans it. */
const [BUCKETS_PER_STEP, BUCKET_COUNT] = [16, 64];
const PLANAR_STEPS = STEPS.slice(0, 8);
const ROW_STEPS = Int32Array.from(PLANAR_STEPS, (step) => step.row);
const COLUMN_STEPS = Int32Array.from(PLANAR_STEPS, (step) => step.column);
/** The pseudo-action that reaches the start cell. */
const NO_PARENT = 8;
/** Reuses the bit of `VIA`, which a supported maze never sets. */
const CLOSED = 4;

/** The actions to try, indexed by `arrival action << 8 | mask of open neighbors`. -1 until first used, to keep startup fast. */
const SUCCESSOR_MASKS = new Int16Array((NO_PARENT + 1) << 8).fill(-1);

function computeSuccessorMask(arrivalAction: number, openMask: number): number {
  const isOpen = (row: number, column: number): boolean =>
    (row === 0 && column === 0) ||
    ((openMask >> PLANAR_STEPS.findIndex((step) => step.row === row && step.column === column)) & 1) === 1;
  function isCanonical(row: number, column: number): boolean {
    if (arrivalAction === NO_PARENT) return true;
    const { row: rowStep, column: columnStep } = PLANAR_STEPS[arrivalAction];
    if (row * rowStep < 0 || column * columnStep < 0) return false;
    // A turn is forced if a wall beside the parent blocked the diagonal step to that side.
    const [sideRow, sideColumn] = [rowStep ? 0 : row, columnStep ? 0 : column];
    return (sideRow === 0 && sideColumn === 0) || !isOpen(sideRow - rowStep, sideColumn - columnStep);
  }
  return PLANAR_STEPS.reduce(
    (mask, { row, column }, action) =>
      mask | (+(isCanonical(row, column) && isOpen(row, column) && isOpen(row, 0) && isOpen(0, column)) << action),
    0,
  );
}

/**
 * Canonical A* (Sturtevant and Rabin, 2016), for the mazes of `supportsJumpPointSearch`: the same pruning, but one
 * step at a time and with a bucket queue, which is faster when jumps are short. As in `bucketSearch`, a bucket is not
 * ordered by exact f, so a cell is reopened when its g decreases.
 */
export function canonicalSearch({ maze }: MazeRules, counter: NodeCounter, arena: Arena): Outcome {
  const grid = new PaddedGrid(maze, arena);
  const { flags, columns, margin } = grid;
  // g[cell] is valid only once UNVISITED is cleared, so it needs no initialization.
  const g = arena.allocate(Float64Array, flags.length);
  const bucketSizes = arena.allocate(Int32Array, BUCKET_COUNT).fill(0);
  // Entry i of a bucket is at `i * BUCKET_COUNT + slot`, so that the used entries are contiguous.
  const entries = arena.allocate(Int32Array, arena.freeBytes >> 2);
  const maxBucketSize = Math.floor(entries.length / BUCKET_COUNT) - 8;
  const offsets = ROW_STEPS.map((row, action) => row * columns + COLUMN_STEPS[action]);
  const [offset4, offset5, offset6, offset7] = offsets.subarray(4);
  const start = grid.getPaddedIndex(maze.start);
  const goal = grid.getPaddedIndex(maze.goals[0]);
  const goalRow = ((goal - margin) / columns) | 0;
  const goalColumn = (goal - margin) % columns;
  const nodeLimit = counter.remaining - 8;

  let bucket = Math.floor(
    BUCKETS_PER_STEP *
      computeOctileDistance(
        Math.abs((((start - margin) / columns) | 0) - goalRow),
        Math.abs(((start - margin) % columns) - goalColumn),
      ),
  );
  let queuedCount = 1;
  let expanded = 0;
  let generated = 0;
  let reachedCount = 1;
  let isQueueFull = maxBucketSize < 1;
  let exhaustedResource: typeof createOutOfWork | undefined;
  g[goal] = Infinity;
  g[start] = 0;
  flags[start] = OPEN | (NO_PARENT << 4);
  entries[bucket & (BUCKET_COUNT - 1)] = start;
  bucketSizes[bucket & (BUCKET_COUNT - 1)] = 1;

  while (queuedCount > 0 && bucket < g[goal] * BUCKETS_PER_STEP) {
    const slot = bucket & (BUCKET_COUNT - 1);
    if (bucketSizes[slot] === 0) {
      bucket++;
      continue;
    }
    const cell = entries[--bucketSizes[slot] * BUCKET_COUNT + slot];
    queuedCount--;
    const cellFlags = flags[cell];
    if (cellFlags & CLOSED) continue;
    flags[cell] = cellFlags | CLOSED;
    if (generated > nodeLimit || isQueueFull) {
      exhaustedResource = isQueueFull ? createOutOfMemory : createOutOfWork;
      break;
    }
    expanded++;
    const row = ((cell - margin) / columns) | 0;
    const rowDelta = row - goalRow;
    const columnDelta = cell - margin - row * columns - goalColumn;
    const cost = g[cell];
    // OPEN is bit 3; each shift moves it to the bit of the action. The first cell's up-left index is clamped to a wall.
    const openMask =
      ((flags[cell - columns] & OPEN) >> 3) |
      ((flags[cell + columns] & OPEN) >> 2) |
      ((flags[cell - 1] & OPEN) >> 1) |
      (flags[cell + 1] & OPEN) |
      ((flags[Math.max(0, cell + offset4)] & OPEN) << 1) |
      ((flags[cell + offset5] & OPEN) << 2) |
      ((flags[cell + offset6] & OPEN) << 3) |
      ((flags[cell + offset7] & OPEN) << 4);
    const maskIndex = ((cellFlags >> 4) << 8) | openMask;
    if (SUCCESSOR_MASKS[maskIndex] < 0) SUCCESSOR_MASKS[maskIndex] = computeSuccessorMask(cellFlags >> 4, openMask);
    for (let actions = SUCCESSOR_MASKS[maskIndex]; actions !== 0; actions &= actions - 1) {
      const action = 31 - Math.clz32(actions & -actions);
      const child = cell + offsets[action];
      const childCost = cost + (action < 4 ? 1 : DIAGONAL_LENGTH);
      generated++;
      if (flags[child] & UNVISITED) reachedCount++;
      else if (childCost >= g[child]) continue;
      g[child] = childCost;
      flags[child] = OPEN | (action << 4);
      const h = computeOctileDistance(
        Math.abs(rowDelta + ROW_STEPS[action]),
        Math.abs(columnDelta + COLUMN_STEPS[action]),
      );
      const childSlot = ((childCost + h) * BUCKETS_PER_STEP) & (BUCKET_COUNT - 1);
      const size = bucketSizes[childSlot]++;
      entries[size * BUCKET_COUNT + childSlot] = child;
      if (size >= maxBucketSize) isQueueFull = true;
      queuedCount++;
    }
  }

  counter.expanded += expanded;
  counter.generated += generated;
  counter.recordStored(reachedCount);
  if (exhaustedResource) return exhaustedResource((bucket / BUCKETS_PER_STEP) * maze.minCost);
  if (g[goal] === Infinity) return UNSOLVABLE;
  const path: number[] = [];
  for (let cell = goal; cell !== start; cell -= offsets[flags[cell] >> 4]) path.push(flags[cell] >> 4);
  return createSolved(path.reverse(), g[goal] * maze.minCost, true);
}
