import { checkDistance } from '../../model/check-distance.ts';
import { type Difficulty, LEVEL_NANOS, scaleDistance } from '../../model/difficulty.ts';
import type { GenerateOptions, Level } from '../../model/kind.ts';
import { BudgetExceededError } from '../../model/work-budget.ts';
import { type Arena, withArena } from '../../search/arena.ts';
import { ILLEGAL } from '../../search/problem.ts';
import { NONE, Reached } from '../../search/reached.ts';
import { range } from '../../util/arrays.ts';
import type { Random } from '../../util/random.ts';
import { BLOCK, type CurlingBoard, checkSideLength, ICE, type Variant } from './read.ts';
import { CurlingRules } from './rules.ts';

const DEFAULT_DISTANCE = 7;
const HARD_DISTANCE = 10;
/** Limits on consecutive mutations without improvement, and on consecutive discarded boards. */
const [MAX_FAILED_MUTATIONS, MAX_RESTARTS] = [400, 12];

interface Reachability {
  /** The maximum distance of any cell, up to the target distance, and the cells at each distance. */
  depth: number;
  goalsByDepth: number[][];
  /** States reached before the last throw. Any beyond one per throw are off the solution path. */
  stateCount: number;
}

interface RatedBoard {
  board: CurlingBoard;
  reachability: Reachability;
}

/**
 * Breadth-first search on a board with no goal. A goal stops a passing stone, so a cell first crossed by throw n is at
 * distance n. Under `unique`, only a cell that one sequence of n throws crosses is a goal. Once `isOverLimit`, the
 * search keeps its complete layers, of which there is at least one.
 */
function computeReachability(
  board: CurlingBoard,
  distance: number,
  { workBudget, difficulty, unique }: GenerateOptions,
  isOverLimit: () => boolean,
  arena: Arena,
): Reachability {
  const rules = new CurlingRules(board);
  const reached = new Reached(rules, arena, { bytesPerNode: 0, inOrder: true });
  const [state, child] = [rules.start.slice(), rules.start.slice()];
  const visitedCells = board.cells.slice();
  visitedCells[board.stone] = 1;
  // Throws are longer on a large board. A request by `distance` keeps its price, so that it still fits its plan.
  const sizeFactor = difficulty || unique ? Math.min(Math.ceil(Math.max(board.rows, board.columns) / 12), 3) : 1;
  const nodeNanos = (unique ? 800 : 600) * sizeFactor;
  const goalsByDepth: number[][] = [[]];
  // The shortest paths to each node, and across each cell of the current layer.
  const pathCounts = [1];
  const crossingCounts = new Map<number, number>();
  let best: Reachability = { depth: 0, goalsByDepth, stateCount: 1 };
  workBudget.require(15_000 + 30 * visitedCells.length);
  for (let node = reached.addRoot(state), depth = 1; depth <= distance && node < reached.size; depth++) {
    const goals: number[] = [];
    const stateCount = reached.size;
    for (; node < stateCount; node++) {
      if (depth > 1 && isOverLimit()) return best;
      workBudget.require(nodeNanos);
      reached.load(node, state);
      for (let action = 0; action < 4; action++) {
        for (
          let cell = rules.getNeighbor(state[0], action);
          cell >= 0 && !rules.isBlock(state, cell);
          cell = rules.getNeighbor(cell, action)
        ) {
          if (!visitedCells[cell]) goals.push(cell);
          if (unique && (!visitedCells[cell] || crossingCounts.has(cell)))
            crossingCounts.set(cell, (crossingCounts.get(cell) ?? 0) + pathCounts[node]);
          visitedCells[cell] = 1;
        }
        if (depth === distance || rules.applyAction(state, action, child) === ILLEGAL) continue;
        let successor = reached.find(child);
        if (successor === NONE) successor = reached.add(child, node);
        if (successor === NONE) throw new BudgetExceededError();
        if (unique && successor >= stateCount) pathCounts[successor] = (pathCounts[successor] ?? 0) + pathCounts[node];
      }
    }
    goalsByDepth.push(unique ? goals.filter((cell) => crossingCounts.get(cell) === 1) : goals);
    if (unique) crossingCounts.clear();
    if (goalsByDepth[depth].length > 0) best = { depth, goalsByDepth, stateCount };
  }
  return best;
}

/**
 * Hill climbing: places random blocks, then toggles one cell at a time and keeps changes that do not lower the score.
 */
function optimizeBoard(
  options: GenerateOptions,
  variant: Variant,
  distance: number,
  isOverLimit: () => boolean,
): RatedBoard {
  const { rows, columns, random } = options;
  const density = variant.edges === 'fall' ? 0.24 : 0.15;
  const cells = Uint8Array.from(range(rows * columns), () => (random.nextFloat() < density ? BLOCK : ICE));
  const board: CurlingBoard = {
    rows,
    columns,
    cells,
    stone: random.nextInt(cells.length),
    goal: -1,
    ...variant,
    maxMoves: Infinity,
  };
  cells[board.stone] = ICE;
  if (options.difficulty && cells.length > 1) {
    // An open neighbor is a goal at distance 1, so that every board is a level.
    const rules = new CurlingRules(board);
    cells[
      random.pick(
        range(4)
          .map((action) => rules.getNeighbor(board.stone, action))
          .filter((cell) => cell >= 0),
      )
    ] = ICE;
  }
  const targetStateCount = 2 * distance - 1;
  const computeScore = ({ depth, stateCount }: Reachability): number =>
    depth * 2 * targetStateCount + Math.min(stateCount, targetStateCount);
  let reachability = withArena((arena) => computeReachability(board, distance, options, isOverLimit, arena));
  for (
    let failureCount = 0;
    reachability.depth < distance
      ? failureCount < MAX_FAILED_MUTATIONS
      : reachability.stateCount < targetStateCount && failureCount < 20;
    failureCount++
  ) {
    if (isOverLimit()) break;
    const cell = random.nextInt(cells.length);
    if (cell === board.stone) continue;
    cells[cell] ^= BLOCK;
    const candidate = withArena((arena) => computeReachability(board, distance, options, isOverLimit, arena));
    if (computeScore(candidate) > computeScore(reachability)) failureCount = 0;
    if (computeScore(candidate) >= computeScore(reachability)) reachability = candidate;
    else cells[cell] ^= BLOCK;
    // Restart if `depth` is still below 3 after 4 failures: a new board is cheaper than more mutations.
    if (reachability.depth < Math.min(3, distance) && failureCount > 3 && cells.length > 50) break;
  }
  return { board, reachability };
}

function createLevel({ board, reachability }: RatedBoard, maxDistance: number, random: Random): Level {
  const { goalsByDepth } = reachability;
  const distance = goalsByDepth.findLastIndex((goals, depth) => depth <= maxDistance && goals.length > 0);
  const rules = new CurlingRules({ ...board, goal: random.pick(goalsByDepth[distance]) });
  return { board: rules.getPosition(rules.start), distance };
}

/** Keeps the deepest board found within LEVEL_NANOS, and puts the goal at the part of its depth that `difficulty` gives. */
function findBoundedLevel(options: GenerateOptions, variant: Variant, difficulty: Difficulty): Level {
  const { rows, columns, random, workBudget } = options;
  const hardDistance = Math.min(HARD_DISTANCE, variant.maxMoves, rows + columns - 2);
  // Past 12×12, which must fit the free plan, the work grows with the cells.
  const isOverLimit = workBudget.createLimit(LEVEL_NANOS * Math.min(Math.ceil((rows * columns) / 144), 100));
  let best = optimizeBoard(options, variant, hardDistance, isOverLimit);
  while (best.reachability.depth < hardDistance && !isOverLimit()) {
    const candidate = optimizeBoard(options, variant, hardDistance, isOverLimit);
    if (candidate.reachability.depth > best.reachability.depth) best = candidate;
  }
  return createLevel(best, scaleDistance(best.reachability.depth, difficulty), random);
}

export function* generateCurlingLevels(options: GenerateOptions, variant: Variant): Iterable<Level> {
  const { rows, columns, distance, difficulty, random } = options;
  checkSideLength(options, variant);
  checkDistance(distance ?? 1, 1, variant.maxMoves, `maxMoves is ${variant.maxMoves}`);
  checkDistance(distance, 1, rows * columns - 1, `a ${rows}×${columns} board is too small for more throws`);
  while (difficulty && rows * columns > 1) yield findBoundedLevel(options, variant, difficulty);
  const targetDistance = distance ?? Math.min(DEFAULT_DISTANCE, variant.maxMoves, Math.max(rows, columns));
  for (let failureCount = 0; failureCount < MAX_RESTARTS; ) {
    const { board, reachability } = optimizeBoard(options, variant, targetDistance, () => false);
    const isShallow = reachability.depth < 3 && rows * columns > 50;
    if (reachability.depth < (distance ?? (isShallow ? Math.min(3, targetDistance) : 1))) {
      failureCount += isShallow ? 0.1 : 1;
      continue;
    }
    failureCount = 0;
    yield createLevel({ board, reachability }, reachability.depth, random);
  }
}
