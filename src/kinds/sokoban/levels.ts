import { InputError } from '../../input/input-error.ts';
import { checkDistance } from '../../model/check-distance.ts';
import { LEVEL_NANOS, scaleDistance } from '../../model/difficulty.ts';
import type { Level as GeneratedLevel, GenerateOptions } from '../../model/kind.ts';
import { BudgetExceededError } from '../../model/work-budget.ts';
import { type Arena, withArena } from '../../search/arena.ts';
import { getAction, ILLEGAL, type State, saveState } from '../../search/problem.ts';
import { NONE, Reached } from '../../search/reached.ts';
import { range } from '../../util/arrays.ts';
import type { Random } from '../../util/random.ts';
import { BOX, GOAL, type Metric, PLAYER, WALL } from './level.ts';
import { Position } from './position.ts';
import { SokobanPuzzle } from './puzzle.ts';
import { createRoom, mutateRoom, type Room } from './rooms.ts';
import { formatLevel } from './rules.ts';

export const BOX_COUNT = { default: 2, max: 6 };
const MAX_DISTANCE = { pushes: 200, moves: 600 };
/** A search stops at the last depth that it completes within this many states. */
const MAX_STATE_COUNT = { pushes: 20_000, moves: 300_000 };
/** Limits on consecutive mutations without improvement, with and without a `distance`, and on discarded rooms. */
const [MAX_FAILED_MUTATIONS, MAX_FAILED_DEFAULT_MUTATIONS, MAX_RESTARTS] = [60, 3, 12];

/** The positions of a room by their distance from the goal, up to `depth`. */
interface Layers {
  puzzle: SokobanPuzzle;
  depth: number;
  /** For each distance, states one after another, each of `stateLength` integers. */
  statesByDepth: Int32Array[];
  stateLength: number;
  /** The search stopped at MAX_STATE_COUNT. */
  isTruncated: boolean;
}

function createSolvedPuzzle(room: Room, metric: Metric): SokobanPuzzle {
  const cells = room.cells.map((flags) => (flags === GOAL ? GOAL | BOX : flags));
  cells[cells.findIndex((flags) => !(flags & (WALL | BOX)))] = PLAYER;
  return new SokobanPuzzle({ ...room, cells, metric });
}

/**
 * Breadth-first search by pulls from every solved position, so a state's depth is its least cost. Only complete layers
 * count, which makes the result independent of the order of moves. Under `unique`, only states with one shortest solution are kept.
 */
function findLayers(
  puzzle: SokobanPuzzle,
  maxDepth: number,
  { workBudget, unique }: GenerateOptions,
  isOverLimit: () => boolean,
  arena: Arena,
): Layers {
  const problem = puzzle.macroRules ?? puzzle;
  const { backward } = problem;
  const reached = new Reached(problem, arena, { bytesPerNode: 0, inOrder: true });
  const [state, child] = [problem.start.slice(), problem.start.slice()];
  const nodeNanos = puzzle.getNodeNanos();
  const maxStateCount = MAX_STATE_COUNT[puzzle.level.metric];
  for (const goal of backward.listGoals()) reached.addRoot(goal);
  // The shortest solutions of each node, capped at 2.
  const pathCounts = new Array<number>(reached.size).fill(1);
  const statesByDepth = [new Int32Array(0)];
  for (let [start, end] = [0, reached.size]; statesByDepth.length <= maxDepth; [start, end] = [end, reached.size]) {
    let node = start;
    for (; node < end && reached.size <= maxStateCount && (start === 0 || !isOverLimit()); node++) {
      reached.load(node, state);
      let childCount = 0;
      for (let index = 0, count = backward.countActions(state); index < count; index++) {
        if (backward.applyAction(state, getAction(backward.actionCodes, index), child) === ILLEGAL) continue;
        childCount++;
        let predecessor = reached.find(child);
        if (predecessor === NONE) predecessor = reached.add(child, node);
        if (predecessor === NONE) throw new BudgetExceededError();
        if (unique && predecessor >= end)
          pathCounts[predecessor] = Math.min(2, (pathCounts[predecessor] ?? 0) + pathCounts[node]);
      }
      workBudget.require((childCount + 1) * nodeNanos);
    }
    if (node < end || reached.size > maxStateCount) break;
    const states = new Int32Array((reached.size - end) * state.length);
    let offset = 0;
    for (; node < reached.size; node++) {
      if (unique && pathCounts[node] > 1) continue;
      saveState(reached.load(node, state), states, offset);
      offset += state.length;
    }
    if (offset === 0) break;
    statesByDepth.push(states.subarray(0, offset));
  }
  const depth = statesByDepth.length - 1;
  return { puzzle, depth, statesByDepth, stateLength: state.length, isTruncated: reached.size > maxStateCount };
}

/** Hill climbing: mutates a random room, and keeps each change that does not lower its greatest distance. */
function optimizeRoom(
  options: GenerateOptions,
  boxCount: number,
  metric: Metric,
  targetDistance: number,
  isOverLimit: () => boolean,
): Layers {
  const { rows, columns, distance, random, workBudget } = options;
  function searchRoom(room: Room): Layers {
    workBudget.require(40_000 + 400 * rows * columns);
    return withArena((arena) =>
      findLayers(createSolvedPuzzle(room, metric), targetDistance, options, isOverLimit, arena),
    );
  }
  workBudget.require(20 * (rows * columns) ** 2);
  let room = createRoom(options, boxCount, random);
  let best = searchRoom(room);
  const maxFailureCount = distance === undefined ? MAX_FAILED_DEFAULT_MUTATIONS : MAX_FAILED_MUTATIONS;
  for (let failureCount = 0; best.depth < targetDistance && failureCount < maxFailureCount; failureCount++) {
    if ((distance === undefined && best.isTruncated) || isOverLimit()) break;
    const candidateRoom = mutateRoom(room, random);
    const candidate = searchRoom(candidateRoom);
    if (candidate.depth > best.depth) failureCount = 0;
    if (candidate.depth >= best.depth) [room, best] = [candidateRoom, candidate];
  }
  return best;
}

function compareStates(a: State, b: State): number {
  const index = a.findIndex((word, i) => word !== b[i]);
  return index < 0 ? 0 : a[index] - b[index];
}

/** Draws one of the positions at `depth` that have the fewest boxes on goals. */
function pickBoard({ puzzle, statesByDepth, stateLength }: Layers, depth: number, random: Random): string[] {
  const states = statesByDepth[depth];
  const { floor } = puzzle;
  const boxes = new Uint16Array(floor.goals.length);
  let [candidates, minPlacedCount]: [State[], number] = [[], Infinity];
  for (let offset = 0; offset < states.length; offset += stateLength) {
    const state = states.subarray(offset, offset + puzzle.start.length);
    const placedCount = puzzle.readBoxes(state, boxes).reduce((count, box) => count + floor.isGoal[box], 0);
    if (placedCount < minPlacedCount) [candidates, minPlacedCount] = [[], placedCount];
    if (placedCount === minPlacedCount) candidates.push(state);
  }
  const state = random.pick(candidates.sort(compareStates));
  if (puzzle.level.metric === 'moves') return puzzle.getPosition(state);
  const position = new Position(floor);
  position.setBoxes(puzzle.readBoxes(state));
  position.player = state[0];
  position.findRegion();
  return formatLevel(
    puzzle.getLevelAt(state, random.pick(range(floor.size).filter((square) => position.isReachable(square)))),
  );
}

/** The work of a level by `difficulty`. Past the default room and boxes it grows, as the states do. */
function getLevelNanos({ rows, columns }: GenerateOptions, boxCount: number): number {
  const factor = Math.ceil((rows * columns) / 64) ** 2 * 4 ** Math.max(0, boxCount - BOX_COUNT.default);
  return LEVEL_NANOS * Math.min(factor, 50);
}

export function* generateSokobanLevels(
  options: GenerateOptions,
  { boxes, metric }: { boxes: number; metric: Metric },
): Iterable<GeneratedLevel> {
  const { rows, columns, distance, difficulty, random, workBudget } = options;
  const maxBoxCount = Math.floor(((rows - 2) * (columns - 2)) / 4);
  if (boxes > maxBoxCount)
    throw new InputError('boxes', `boxes must be at most ${maxBoxCount} in a ${rows}×${columns} level, not ${boxes}`);
  checkDistance(distance, 1, MAX_DISTANCE[metric], `levels of more ${metric} are too rare to find`);
  const defaultPushCount = Math.ceil((boxes * (rows + columns - 4)) / 2.5);
  const targetDistance = distance ?? (metric === 'moves' ? 3 : 1) * defaultPushCount;
  for (let failureCount = 0; failureCount < MAX_RESTARTS; failureCount++) {
    const isOverLimit = workBudget.createLimit(difficulty ? getLevelNanos(options, boxes) : Infinity);
    let layers = optimizeRoom(options, boxes, metric, targetDistance, isOverLimit);
    while (difficulty && layers.depth < targetDistance && !isOverLimit()) {
      const candidate = optimizeRoom(options, boxes, metric, targetDistance, isOverLimit);
      if (candidate.depth > layers.depth) layers = candidate;
    }
    if (layers.depth < (distance ?? (difficulty ? 1 : 2))) continue;
    failureCount = 0;
    const depth = scaleDistance(layers.depth, difficulty ?? 'hard');
    yield { board: pickBoard(layers, depth, random), distance: depth };
  }
}
