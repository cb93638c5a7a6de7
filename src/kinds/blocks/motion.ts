import { getNeighborTable, getOpposite } from '../../grid/geometry.ts';
import { allowsDirection, type BlocksBoard, isInBounds, type Piece, WALL } from './board.ts';

/** The letters of the steps, in the order of DIRECTIONS. */
export const STEP_LETTERS = 'UDLR';

/** Finds where one piece can move among the obstacles in `occupancy`. */
export class Motion {
  /** Nonzero at a wall or a piece. The moving piece must not be in it. */
  readonly occupancy: Uint8Array;
  /** The result of `findDestinations`, nearest first. */
  readonly destinations: number[] = [];
  private readonly board: BlocksBoard;
  private readonly neighbors: Int16Array;
  /** For each position that `findDestinations` reached: 1 + the direction of the last step. */
  private readonly arrivals: Uint8Array;
  private lastOrigin = 0;
  private lastCount = 0;

  constructor(board: BlocksBoard) {
    this.board = board;
    this.neighbors = getNeighborTable(board);
    this.occupancy = board.cells.map((code) => +(code === WALL));
    this.arrivals = new Uint8Array(board.cells.length);
  }

  /** Writes `value` to the cells of a piece. */
  fillPiece({ offsets }: Piece, position: number, value: number): void {
    for (let i = 0; i < offsets.length; i++) this.occupancy[position + offsets[i]] = value;
  }

  /** The position after one step, or -1 if the step leaves the board. */
  getNextPosition(piece: Piece, position: number, direction: number): number {
    const next = this.neighbors[4 * position + direction];
    return next >= 0 && isInBounds(this.board, piece, next) ? next : -1;
  }

  /** The first nonzero value of `occupancy` under the piece, or 0. */
  findObstacle({ offsets }: Piece, position: number): number {
    const { occupancy } = this;
    for (let i = 0; i < offsets.length; i++)
      if (occupancy[position + offsets[i]]) return occupancy[position + offsets[i]];
    return 0;
  }

  /** Writes the positions that one move reaches into `destinations`, and returns their number. */
  findDestinations(piece: Piece, origin: number): number {
    const { destinations, arrivals } = this;
    const { movement, metric } = this.board;
    let count = 0;
    for (let index = 0; index < this.lastCount; index++) arrivals[destinations[index]] = 0;
    for (let index = -1; index < count; index++) {
      const position = index < 0 ? origin : destinations[index];
      for (let direction = 0; direction < 4; direction++) {
        if (index >= 0 && metric === 'slide' && direction !== arrivals[position] - 1) continue;
        if (!allowsDirection(movement, piece, direction)) continue;
        const next = this.getNextPosition(piece, position, direction);
        if (next < 0 || next === origin || arrivals[next] || this.findObstacle(piece, next)) continue;
        arrivals[next] = 1 + direction;
        destinations[count++] = next;
      }
      if (metric === 'step') break;
    }
    this.lastOrigin = origin;
    this.lastCount = count;
    return count;
  }

  /** The directions of a shortest path that the last `findDestinations` found. */
  tracePath(destination: number): number[] {
    const directions: number[] = [];
    for (let position = destination; position !== this.lastOrigin; ) {
      const direction = this.arrivals[position] - 1;
      directions.push(direction);
      position = this.neighbors[4 * position + getOpposite(direction)];
    }
    return directions.reverse();
  }
}
