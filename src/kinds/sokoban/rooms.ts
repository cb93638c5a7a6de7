// Random rooms for the generator: walls and goals, with no boxes and no player.
import type { Shape } from '../../grid/geometry.ts';
import { range } from '../../util/arrays.ts';
import type { Random } from '../../util/random.ts';
import { GOAL, WALL } from './level.ts';

export interface Room extends Shape {
  /** WALL, GOAL or 0. */
  readonly cells: Uint8Array;
}

/** Of the cells inside the border. */
const WALL_FRACTION = 0.28;

const listOffsets = ({ columns }: Shape): number[] => [-columns, columns, -1, 1];

const listFloorCells = ({ cells }: Room): number[] => range(cells.length).filter((cell) => cells[cell] !== WALL);

const pickInnerCell = ({ rows, columns }: Shape, random: Random): number =>
  (1 + random.nextInt(rows - 2)) * columns + 1 + random.nextInt(columns - 2);

/** Whether the floor is connected, has a cell that is not a goal, and has no dead end. */
function isWellFormed(room: Room): boolean {
  const isBlocked = room.cells.map((flags) => flags & WALL);
  const offsets = listOffsets(room);
  const queue = [isBlocked.indexOf(0)];
  isBlocked[queue[0]] = 1;
  for (const cell of queue) {
    let exitCount = 0;
    for (const offset of offsets) {
      if (room.cells[cell + offset] !== WALL) exitCount++;
      if (isBlocked[cell + offset]) continue;
      isBlocked[cell + offset] = 1;
      queue.push(cell + offset);
    }
    if (exitCount < 2) return false;
  }
  return !isBlocked.includes(0) && room.cells.includes(0);
}

/** Exchanges wall and floor at `cell`, if the room stays well formed. Returns whether it did. */
function toggleWall(room: Room, cell: number): boolean {
  if (room.cells[cell] === GOAL) return false;
  room.cells[cell] ^= WALL;
  if (isWellFormed(room)) return true;
  room.cells[cell] ^= WALL;
  return false;
}

/** Prefers a cell from which a box can be pulled. */
function addGoal(room: Room, random: Random): void {
  const { cells } = room;
  const offsets = listOffsets(room);
  const freeCells = listFloorCells(room).filter((cell) => cells[cell] === 0);
  const candidates = freeCells.filter((cell) =>
    offsets.some((offset) => cells[cell + offset] === 0 && cells[cell + 2 * offset] === 0),
  );
  cells[random.pick(candidates.length > 0 ? candidates : freeCells)] = GOAL;
}

export function createRoom({ rows, columns }: Shape, goalCount: number, random: Random): Room {
  const room = { rows, columns, cells: new Uint8Array(rows * columns).fill(WALL) };
  for (let row = 1; row < rows - 1; row++) room.cells.fill(0, row * columns + 1, (row + 1) * columns - 1);
  const innerCount = (rows - 2) * (columns - 2);
  let wallCount = Math.min(Math.floor(WALL_FRACTION * innerCount), innerCount - 4 * goalCount - 3);
  for (let attempt = 0; attempt < 2 * innerCount && wallCount > 0; attempt++) {
    const cell = pickInnerCell(room, random);
    // Most walls extend another, which gives alcoves and corridors in place of scattered pillars.
    const isAttached = listOffsets(room).some((offset) => room.cells[cell + offset] === WALL);
    if (room.cells[cell] === 0 && (isAttached || random.nextInt(2) === 0) && toggleWall(room, cell)) wallCount--;
  }
  for (let index = 0; index < goalCount; index++) addGoal(room, random);
  return room;
}

/** Returns a copy with one wall added or removed, or one goal moved. */
export function mutateRoom(original: Room, random: Random): Room {
  const room = { ...original, cells: original.cells.slice() };
  const goals = listFloorCells(room).filter((cell) => room.cells[cell] === GOAL);
  for (let attempt = 0; attempt < 2; attempt++) if (toggleWall(room, pickInnerCell(room, random))) return room;
  room.cells[random.pick(goals)] = 0;
  addGoal(room, random);
  return room;
}
