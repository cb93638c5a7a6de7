import { computeManhattan, getNeighborTable } from '../../grid/geometry.ts';
import { checkDistance } from '../../model/check-distance.ts';
import type { GenerateOptions, Level } from '../../model/kind.ts';
import { type Arena, withArena } from '../../search/arena.ts';
import { ILLEGAL } from '../../search/problem.ts';
import { NONE, Reached } from '../../search/reached.ts';
import { range } from '../../util/arrays.ts';
import { getPatternConfig } from './patterns/config.ts';
import { invertPermutation, isSolvable } from './placement.ts';
import type { TilePuzzle } from './puzzle.ts';
import { formatTileRows, hasRepeatedTiles, type TileGoal } from './read.ts';
import { createTilePuzzle } from './repeated/puzzle.ts';
import { createPlacement } from './rules.ts';
import { generateWalkLevels } from './walk-levels.ts';

/** Maximum cell count for which all boards can be enumerated. */
const MAX_ENUMERATED_CELLS = 9;
/** Maximum distance that is verified by search when there is no pattern database. */
const MAX_SEARCHED_DISTANCE = 36;
/** Boards at greater distances do not exist or are too rare to generate. */
const MAX_DISTANCE_BY_CELL_COUNT: Record<number, number> = { 10: 55, 12: 80, 16: 72 };

class TileBoardGenerator {
  private readonly options: GenerateOptions;
  private readonly goal: Uint16Array;
  private readonly labels: TileGoal['labels'];
  private readonly neighbors: Int16Array;

  constructor(options: GenerateOptions, { goal, labels }: TileGoal) {
    this.options = options;
    this.goal = goal;
    this.labels = labels;
    this.neighbors = getNeighborTable(options);
  }

  createPuzzle(tiles: Uint16Array): TilePuzzle {
    const { rows, columns } = this.options;
    return createTilePuzzle({ rows, columns, tiles, goal: this.goal, labels: this.labels });
  }

  /** Uniform over the solvable boards: swapping two tiles pairs each unsolvable board with one of them. */
  generateRandom(): Uint16Array {
    const { random, workBudget } = this.options;
    const tiles = random.shuffle(this.goal.slice());
    workBudget.spend(100 * tiles.length);
    const board = { ...this.options, tiles, goal: this.goal };
    if (hasRepeatedTiles(board) || isSolvable(createPlacement(board))) return tiles;
    return tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
  }

  /**
   * Hill climbing: applies a random walk as long as the remaining distance, which cannot overshoot, and solves the
   * result. Returns undefined after `maxAttempts` walks.
   */
  generateAtDistance(distance: number, maxAttempts: number): Uint16Array | undefined {
    const { workBudget } = this.options;
    let [tiles, currentDistance, failures] = [this.goal, 0, 0];
    for (let remaining = maxAttempts; currentDistance < distance; remaining--) {
      if (remaining === 0) return undefined;
      const next = this.applyRandomWalk(tiles, distance - currentDistance);
      const nextDistance = workBudget.requireDistance(this.createPuzzle(next));
      failures = nextDistance > currentDistance ? 0 : failures + 1;
      // Accept a lower distance after every 6 failures, to escape local maxima.
      if (nextDistance >= currentDistance || failures % 6 === 0) [tiles, currentDistance] = [next, nextDistance];
    }
    return tiles;
  }

  /** Every move increases the Manhattan distance, so the reversed walk is optimal and no search is needed. */
  generateByMonotoneWalk(distance: number): Uint16Array {
    const { random, workBudget, columns } = this.options;
    const goalCellByTile = invertPermutation(this.goal);
    const tiles = this.goal.slice();
    const blankPath = [tiles.indexOf(0)];
    function moveTile(from: number, to: number): void {
      tiles[to] = tiles[from];
      tiles[from] = 0;
    }
    while (blankPath.length <= distance) {
      workBudget.require(700);
      const blank = blankPath[blankPath.length - 1];
      const candidates = this.listNeighbors(blank).filter(
        (cell) =>
          computeManhattan(blank, goalCellByTile[tiles[cell]], columns) >
          computeManhattan(cell, goalCellByTile[tiles[cell]], columns),
      );
      if (candidates.length > 0) {
        blankPath.push(random.pick(candidates));
        moveTile(blankPath[blankPath.length - 1], blank);
        continue;
      }
      // At a dead end, backtrack by a number of moves drawn from a heavy-tailed distribution.
      for (let undoCount = Math.ceil(2 / (1 - random.nextFloat())); undoCount > 0 && blankPath.length > 1; undoCount--)
        moveTile(blankPath[blankPath.length - 2], blankPath.pop() as number);
    }
    return tiles;
  }

  /** Every board at the distance, by breadth-first search from the goal. */
  enumerateAtDistance(distance: number, arena: Arena): Uint16Array[] {
    const puzzle = this.createPuzzle(this.goal);
    const reached = new Reached(puzzle, arena, { bytesPerNode: 0, inOrder: true });
    const [state, child] = [puzzle.start.slice(), puzzle.start.slice()];
    let layerStart = reached.addRoot(state);
    for (let depth = 0; depth < distance && layerStart < reached.size; depth++)
      for (const layerEnd = reached.size; layerStart < layerEnd; layerStart++) {
        this.options.workBudget.require(300);
        reached.load(layerStart, state);
        for (let action = 0; action < 4; action++)
          if (puzzle.applyAction(state, action, child) !== ILLEGAL && reached.find(child) === NONE)
            reached.add(child, layerStart);
      }
    return range(reached.size - layerStart).map((i) => puzzle.getTiles(reached.load(layerStart + i, state)));
  }

  private listNeighbors(cell: number): number[] {
    return [...this.neighbors.subarray(cell * 4, cell * 4 + 4)].filter((next) => next >= 0);
  }

  private applyRandomWalk(from: Uint16Array, moveCount: number): Uint16Array {
    const tiles = from.slice();
    for (let remaining = moveCount, blank = tiles.indexOf(0), previous = -1; remaining > 0; remaining--) {
      const next = this.options.random.pick(this.listNeighbors(blank).filter((cell) => cell !== previous));
      [tiles[blank], tiles[next], previous, blank] = [tiles[next], 0, blank, next];
    }
    return tiles;
  }
}

export function* generateTileLevels(options: GenerateOptions, tileGoal: TileGoal): Iterable<Level> {
  if (options.difficulty || options.unique) return yield* generateWalkLevels(options, tileGoal);
  const { goal } = tileGoal;
  const { rows, columns, distance, random, workBudget } = options;
  const generator = new TileBoardGenerator(options, tileGoal);
  const hasPatternDatabase = getPatternConfig(generator.createPuzzle(goal).placement) !== undefined;
  const createLevel = (tiles: Uint16Array, optimalDistance: number | null): Level => ({
    board: formatTileRows({ rows, columns, ...tileGoal }, tiles),
    distance: optimalDistance,
  });

  while (distance === undefined) {
    const tiles = generator.generateRandom();
    const outcome = hasPatternDatabase ? workBudget.solve(generator.createPuzzle(tiles), true).outcome : undefined;
    yield createLevel(tiles, outcome?.status === 'solved' ? outcome.lowerBound : null);
  }

  const isSmall = goal.length <= MAX_ENUMERATED_CELLS;
  // A monotone walk proves a distance only if each tile has one goal cell.
  const maxWalkDistance = hasRepeatedTiles(tileGoal) ? 0 : Math.floor((goal.length * (rows + columns)) / 3);
  const maxDistance = isSmall
    ? 40
    : hasPatternDatabase
      ? MAX_DISTANCE_BY_CELL_COUNT[goal.length]
      : Math.max(MAX_SEARCHED_DISTANCE, maxWalkDistance);
  checkDistance(
    distance,
    0,
    maxDistance,
    `${rows}×${columns} boards at a greater distance do not exist, or are too rare to generate and verify`,
  );
  // For a small board, switch to full enumeration once hill climbing fails or repeats a board.
  for (const seen = new Set<string>(); ; ) {
    const tiles =
      hasPatternDatabase || distance <= MAX_SEARCHED_DISTANCE
        ? generator.generateAtDistance(distance, isSmall ? 40 : Infinity)
        : generator.generateByMonotoneWalk(distance);
    if (!tiles || (isSmall && seen.has(`${tiles}`))) break;
    seen.add(`${tiles}`);
    yield createLevel(tiles, distance);
  }
  for (const tiles of random.shuffle(withArena((arena) => generator.enumerateAtDistance(distance, arena))))
    yield createLevel(tiles, distance);
}
