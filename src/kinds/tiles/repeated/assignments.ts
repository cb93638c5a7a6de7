// An assignment gives each of the equal tiles one of their goal cells, which makes a board without repeats.

import { computeManhattan } from '../../../grid/geometry.ts';
import { Assignment } from '../../../search/assignment.ts';
import { isSolvable, type Placement } from '../placement.ts';
import type { TileBoard } from '../read.ts';

/** The cells of equal tiles on the board and in the goal. */
interface TileGroup {
  cells: number[];
  goalCells: number[];
}

/** Indexed by tile number, so the first group is the blank. */
function groupTiles({ tiles, goal }: TileBoard): TileGroup[] {
  const groups: TileGroup[] = [];
  const getGroup = (tile: number): TileGroup => {
    groups[tile] ??= { cells: [], goalCells: [] };
    return groups[tile];
  };
  for (let cell = 0; cell < tiles.length; cell++) {
    getGroup(tiles[cell]).cells.push(cell);
    getGroup(goal[cell]).goalCells.push(cell);
  }
  return groups;
}

/** The product of the factorials of the group sizes. Infinity if that overflows. */
export function countAssignments({ goal }: TileBoard): number {
  const tileCounts = new Uint16Array(goal.length);
  return goal.reduce((product, tile) => product * ++tileCounts[tile], 1);
}

/** The number of distinct boards with these tiles: a multinomial coefficient. Infinity if that overflows. */
export function countBoards({ goal }: TileBoard): number {
  const tileCounts = new Uint16Array(goal.length);
  return goal.reduce((product, tile, cell) => (product * (cell + 1)) / ++tileCounts[tile], 1);
}

/** The nominal time of `assignGoalCells`, which is cubic in each tile's count of misplaced copies. */
export function estimateAssignmentNanos({ tiles, goal }: TileBoard): number {
  const misplacedCounts = new Uint16Array(goal.length);
  for (let cell = 0; cell < goal.length; cell++) if (tiles[cell] !== goal[cell]) misplacedCounts[tiles[cell]]++;
  return misplacedCounts.reduce((sum, count) => sum + 2 * count ** 3, 0);
}

/** The target of each of `sources` in a matching of least total Manhattan distance. */
function matchCells(sources: number[], targets: number[], columns: number): number[] {
  const size = sources.length;
  if (size < 2) return targets;
  const costs = new Uint16Array(size * size);
  const assignment = new Assignment(size, costs);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) costs[i * size + j] = computeManhattan(sources[i], targets[j], columns);
    assignment.setSource(i, i);
  }
  assignment.solve();
  return Array.from(assignment.columns, (index) => targets[index]);
}

/** Flips the parity of `goalCells` by the exchange between two equal tiles that adds the least distance. */
function flipParity(goalCells: Uint16Array, groups: TileGroup[], columns: number): void {
  const getDistance = (cell: number, owner: number): number => computeManhattan(cell, goalCells[owner], columns);
  let [minIncrease, first, second] = [Infinity, 0, 0];
  for (const { cells } of groups)
    for (let i = 1; i < cells.length && minIncrease > 0; i++)
      for (let j = 0; j < i; j++) {
        const [a, b] = [cells[i], cells[j]];
        const increase = getDistance(a, b) + getDistance(b, a) - getDistance(a, a) - getDistance(b, b);
        if (increase < minIncrease) [minIncrease, first, second] = [increase, a, b];
      }
  [goalCells[first], goalCells[second]] = [goalCells[second], goalCells[first]];
}

/**
 * `minDistance` is the least total Manhattan distance of any assignment, and so a lower bound. `placement` is such an
 * assignment, after one exchange if it was unsolvable.
 */
export function assignGoalCells(board: TileBoard): { placement: Placement; minDistance: number } {
  const { rows, columns, tiles, goal } = board;
  const groups = groupTiles(board);
  // By the triangle inequality, some least-cost assignment leaves every tile that is on a goal cell where it is.
  const goalCells = tiles.map((_, cell) => cell);
  const isMisplaced = (cell: number): boolean => tiles[cell] !== goal[cell];
  let minDistance = 0;
  groups.forEach((group, tile) => {
    const [sources, targets] = [group.cells.filter(isMisplaced), group.goalCells.filter(isMisplaced)];
    matchCells(sources, targets, columns).forEach((target, i) => {
      goalCells[sources[i]] = target;
      if (tile !== 0) minDistance += computeManhattan(sources[i], target, columns);
    });
  });
  const placement = { rows, columns, goalCells, blank: tiles.indexOf(0) };
  if (!isSolvable(placement)) flipParity(goalCells, groups, columns);
  return { placement, minDistance };
}

export function listSolvablePlacements(board: TileBoard): Placement[] {
  const { rows, columns, tiles } = board;
  const groups = groupTiles(board);
  const placement = { rows, columns, goalCells: tiles.slice(), blank: tiles.indexOf(0) };
  const isTaken = new Uint8Array(tiles.length);
  const placements: Placement[] = [];
  function assignFrom(cell: number): void {
    if (cell === tiles.length) {
      if (isSolvable(placement)) placements.push({ ...placement, goalCells: placement.goalCells.slice() });
      return;
    }
    for (const goalCell of groups[tiles[cell]].goalCells) {
      if (isTaken[goalCell]) continue;
      isTaken[goalCell] = 1;
      placement.goalCells[cell] = goalCell;
      assignFrom(cell + 1);
      isTaken[goalCell] = 0;
    }
  }
  assignFrom(0);
  return placements;
}
