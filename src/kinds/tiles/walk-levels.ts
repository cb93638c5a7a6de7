// Levels by `difficulty` or with `unique`: a random walk from the goal, each step of which is proved to add a move.
import { getOpposite } from '../../grid/geometry.ts';
import { checkDistance } from '../../model/check-distance.ts';
import { LEVEL_NANOS, scaleDistance } from '../../model/difficulty.ts';
import type { GenerateOptions, Level } from '../../model/kind.ts';
import { AxisPosition } from './axis-position.ts';
import { formatTileRows, type TileBoard, type TileGoal } from './read.ts';

/** The nominal time of one move and its reversal. */
const NODE_NANOS = 40;
/** The moves that take as long as one step of the walk, without its proof. */
const STEP_NODE_COUNT = 6;
const MIN_ATTEMPT_NODE_COUNT = 3_000;
/** Bounds the depth of recursion. */
const MAX_DISTANCE = 1_000;
const MAX_HARD_DISTANCE = 120;
/** Slack is a board's distance minus its lower bound. The work of a proof is exponential in it. */
const INITIAL_SLACK = 4;
/** Up to this many cells, proofs are cheap and few boards have little slack, so a level by `difficulty` gets twice that. */
const MAX_SMALL_CELL_COUNT = 9;
/** A walk that spends its slack early soon ends, so it gets all of it only at this length. */
const FULL_SLACK_LENGTH = 12;

/** A randomized depth-first search for a walk from the goal whose reverse is a shortest solution. */
class WalkSearch {
  /** The directions of the longest walk so far. */
  longestWalk: number[] = [];
  private readonly options: GenerateOptions;
  private readonly position: AxisPosition;
  private readonly walk: number[] = [];
  private remainingNodes = 0;

  constructor(options: GenerateOptions, solvedBoard: TileBoard) {
    this.options = options;
    this.position = new AxisPosition(solvedBoard);
  }

  /** Searches for a walk of `distance`. Returns the nodes used, which are fewer than `maxNodes` only if it finished. */
  runAttempt(distance: number, maxSlack: number, maxNodes: number): number {
    const { workBudget } = this.options;
    // If the budget is the lower limit and is reached, `require` throws, so no board depends on the plan.
    const nodeLimit = Math.min(maxNodes, Math.ceil(workBudget.remainingNanos / NODE_NANOS));
    this.remainingNodes = nodeLimit;
    this.extendWalk(distance, maxSlack, -1);
    const nodeCount = nodeLimit - Math.max(0, this.remainingNodes);
    workBudget.require(nodeCount * NODE_NANOS);
    return nodeCount;
  }

  private extendWalk(distance: number, maxSlack: number, reverseDirection: number): void {
    const { position, walk } = this;
    const { random, unique } = this.options;
    if (walk.length > this.longestWalk.length) this.longestWalk = walk.slice();
    this.remainingNodes -= STEP_NODE_COUNT;
    for (const direction of random.shuffle([0, 1, 2, 3])) {
      if (this.remainingNodes <= 0 || this.longestWalk.length >= distance) return;
      if (direction === reverseDirection || !position.canMove(direction)) continue;
      position.moveBlank(direction);
      const length = walk.push(direction);
      const isInReach = length - position.lowerBound <= maxSlack * Math.min(1, length / FULL_SLACK_LENGTH);
      // All solutions have one parity, so a shorter one saves at least 2 moves.
      if (isInReach && !this.mayHaveSolution(unique ? length : length - 2, getOpposite(direction)))
        this.extendWalk(distance, maxSlack, getOpposite(direction));
      walk.pop();
      position.moveBlank(getOpposite(direction));
    }
  }

  /** False only if it is proved that every solution within `maxLength` starts with `skippedDirection`. */
  private mayHaveSolution(maxLength: number, skippedDirection: number): boolean {
    const { position } = this;
    if (position.lowerBound > maxLength) return false;
    if (position.isSolved) return true;
    for (let direction = 0; direction < 4; direction++) {
      if (direction === skippedDirection || !position.canMove(direction)) continue;
      if (--this.remainingNodes <= 0) return true;
      const reverseDirection = getOpposite(direction);
      position.moveBlank(direction);
      const isFound = this.mayHaveSolution(maxLength - 1, reverseDirection);
      position.moveBlank(reverseDirection);
      if (isFound) return true;
    }
    return false;
  }
}

/** The longest walk found within LEVEL_NANOS. Its first step needs no search, so it is never empty. */
function findBoundedWalk(search: WalkSearch, distance: number, minSlack: number): number[] {
  let remainingNodes = LEVEL_NANOS / NODE_NANOS;
  let maxSlack = minSlack;
  while (search.longestWalk.length < distance && remainingNodes > MIN_ATTEMPT_NODE_COUNT && maxSlack <= 4 * distance) {
    const maxNodes = Math.ceil(remainingNodes / 4);
    const nodeCount = search.runAttempt(distance, maxSlack, maxNodes);
    remainingNodes -= nodeCount;
    if (nodeCount < maxNodes) maxSlack += 2;
  }
  return search.longestWalk;
}

/** A walk of exactly `distance`, or a shorter one if it is proved that there is none. */
function findExactWalk(search: WalkSearch, distance: number, minSlack: number): number[] {
  for (let maxSlack = minSlack, maxNodes = MIN_ATTEMPT_NODE_COUNT; search.longestWalk.length < distance; ) {
    if (search.runAttempt(distance, maxSlack, maxNodes) === maxNodes)
      maxNodes = Math.min(Math.ceil(1.5 * maxNodes), 1e7);
    else if (maxSlack > Math.max(distance, FULL_SLACK_LENGTH)) break;
    else maxSlack += 2;
  }
  return search.longestWalk;
}

export function* generateWalkLevels(options: GenerateOptions, tileGoal: TileGoal): Iterable<Level> {
  const { rows, columns, distance, difficulty = 'hard', workBudget } = options;
  checkDistance(distance, 0, MAX_DISTANCE, 'that is the limit with unique');
  const solvedBoard = { rows, columns, ...tileGoal, tiles: tileGoal.goal };
  const cellCount = rows * columns;
  // 25 on 3×3, and 36 on 4×4.
  const hardDistance = Math.min(Math.round(2.75 * cellCount), cellCount + 20, MAX_HARD_DISTANCE);
  const boundedSlack = (cellCount <= MAX_SMALL_CELL_COUNT ? 2 : 1) * INITIAL_SLACK;
  const seenBoards = new Set<string>();
  for (let minSlack = INITIAL_SLACK; ; ) {
    workBudget.require(20_000 + 40 * cellCount * (rows + columns));
    const search = new WalkSearch(options, solvedBoard);
    const walk =
      distance === undefined
        ? findBoundedWalk(search, hardDistance, boundedSlack)
        : findExactWalk(search, distance, minSlack);
    // Each prefix of the walk is a level too.
    const length = distance ?? scaleDistance(walk.length, difficulty);
    if (walk.length < length) return;
    const position = new AxisPosition(solvedBoard);
    for (const direction of walk.slice(0, length)) position.moveBlank(direction);
    // A repeat suggests that the boards of this slack are few.
    if (seenBoards.has(`${position.tiles}`)) minSlack += 2;
    seenBoards.add(`${position.tiles}`);
    yield { board: formatTileRows(solvedBoard, position.tiles), distance: length };
  }
}
