import type { Arena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { computeOffset, getCoordinates, STEPS } from './maze.ts';
import { GOAL, OPEN, PaddedGrid, UNVISITED, VIA } from './padded-grid.ts';
import type { MazeRules } from './rules.ts';

const STRAIGHT_STEPS = [...STEPS.slice(0, 4), ...STEPS.slice(8)];
/** Pseudo-steps: the start cell, and the transition from the via-pending copy of the same cell. */
const [NO_PARENT, FROM_VIA_PENDING] = [6, 7];

/**
 * A* for uniform step costs. A step toward the goal leaves f unchanged and any other raises it by 2, so the frontier
 * is two stacks (current f and next f) and no cost is stored. With several goals, every step goes on the next stack,
 * which is breadth-first search.
 */
export function twoStackSearch({ maze, steps, start }: MazeRules, counter: NodeCounter, arena: Arena): Outcome {
  const grid = new PaddedGrid(maze, arena);
  const stacks = arena.allocate(Int32Array, arena.freeBytes >> 2);
  const startIndex = grid.getPaddedIndex(maze.start) + (start[0] === maze.start ? 0 : grid.viaPendingOffset);
  // Goal cells are walls in the via-pending copy, but the start may be one of them.
  grid.flags[startIndex] |= UNVISITED;
  stacks[0] = (startIndex << 3) | NO_PARENT;
  const goalCoordinates = maze.goals.length === 1 ? getCoordinates(maze, maze.goals[0]) : undefined;
  const { goalIndex, roundCount, exhaustedResource } = expandFrontier(
    grid,
    stacks,
    goalCoordinates,
    maze.levels > 1,
    counter,
  );
  const startCoordinates = getCoordinates(maze, maze.start);
  const stepCount = goalCoordinates
    ? 2 * roundCount +
      goalCoordinates.reduce((sum, coordinate, axis) => sum + Math.abs(coordinate - startCoordinates[axis]), 0)
    : roundCount;
  if (exhaustedResource) return exhaustedResource(stepCount * maze.minCost);
  if (goalIndex < 0) return UNSOLVABLE;

  const offsets = STRAIGHT_STEPS.map((step) => computeOffset(grid, step));
  const actionByStep = STRAIGHT_STEPS.map((step) => steps.findIndex(({ name }) => name === step.name));
  const actions = new Uint8Array(stepCount);
  for (let cell = goalIndex, remaining = stepCount; remaining > 0; ) {
    const step = grid.flags[cell] >> 4;
    cell -= step === FROM_VIA_PENDING ? -grid.viaPendingOffset : offsets[step];
    if (step !== FROM_VIA_PENDING) actions[--remaining] = actionByStep[step];
  }
  return createSolved(actions, stepCount * maze.minCost, true);
}

/** A stack entry is `cell << 3 | step`. A closed cell stores its step in the high four bits of its flags. */
function expandFrontier(
  { flags, rows, columns, viaPendingOffset, margin }: PaddedGrid,
  stacks: Int32Array,
  goalCoordinates: number[] | undefined,
  layered: boolean,
  counter: NodeCounter,
): { goalIndex: number; roundCount: number; exhaustedResource?: typeof createOutOfWork } {
  const half = stacks.length >> 1;
  const levelStride = rows * columns;
  const nodeLimit = counter.remaining - 6;
  // A step is toward the goal if it starts outside this box and approaches it. With several goals, the box is the
  // whole maze.
  const [lowLevel, lowRow, lowColumn] = goalCoordinates ?? [0, 0, 0];
  const [highLevel, highRow, highColumn] = goalCoordinates ?? [flags.length, rows, columns];
  // The two halves of `stacks` swap roles each round.
  let currentBase = 0;
  let currentTop = 1;
  let nextTop = half;
  let [roundCount, expanded, generated, goalIndex] = [0, 0, 0, -1];
  let exhaustedResource: typeof createOutOfWork | undefined;
  for (;;) {
    if (currentTop === currentBase) {
      currentBase = half - currentBase;
      currentTop = nextTop;
      nextTop = half - currentBase;
      if (currentTop === currentBase) break;
      roundCount++;
    }
    const entry = stacks[--currentTop];
    const cell = entry >> 3;
    const cellFlags = flags[cell];
    if (!(cellFlags & UNVISITED)) continue;
    flags[cell] = (cellFlags ^ UNVISITED) | ((entry & 7) << 4);
    if (cellFlags & GOAL) {
      goalIndex = cell;
      break;
    }
    if (cellFlags & VIA) {
      stacks[currentTop++] = ((cell - viaPendingOffset) << 3) | FROM_VIA_PENDING;
      continue;
    }
    if (generated > nodeLimit || currentTop + nextTop > 2 * half - 16) {
      exhaustedResource = generated > nodeLimit ? createOutOfWork : createOutOfMemory;
      break;
    }
    expanded++;
    const index = (cell < viaPendingOffset ? cell : cell - viaPendingOffset) - margin;
    const line = (index / columns) | 0;
    const column = index - line * columns;
    const level = layered ? (line / rows) | 0 : 0;
    const row = line - level * rows;
    // Unrolled, with steps numbered as in STRAIGHT_STEPS: a loop is about 50% slower.
    if (layered) {
      const above = flags[cell + levelStride];
      const below = flags[cell - levelStride];
      generated += ((above & OPEN) + (below & OPEN)) >> 3;
      if (above & UNVISITED) stacks[level < lowLevel ? currentTop++ : nextTop++] = ((cell + levelStride) << 3) | 4;
      if (below & UNVISITED) stacks[level > highLevel ? currentTop++ : nextTop++] = ((cell - levelStride) << 3) | 5;
    }
    const left = flags[cell - 1];
    const right = flags[cell + 1];
    const up = flags[cell - columns];
    const down = flags[cell + columns];
    generated += ((left & OPEN) + (right & OPEN) + (up & OPEN) + (down & OPEN)) >> 3;
    if (up & UNVISITED) stacks[row > highRow ? currentTop++ : nextTop++] = (cell - columns) << 3;
    if (down & UNVISITED) stacks[row < lowRow ? currentTop++ : nextTop++] = ((cell + columns) << 3) | 1;
    if (left & UNVISITED) stacks[column > highColumn ? currentTop++ : nextTop++] = ((cell - 1) << 3) | 2;
    if (right & UNVISITED) stacks[column < lowColumn ? currentTop++ : nextTop++] = ((cell + 1) << 3) | 3;
  }
  counter.expanded += expanded;
  counter.generated += generated;
  counter.recordStored(expanded + Math.max(1, currentTop + nextTop - half));
  return { goalIndex, roundCount, exhaustedResource };
}
