import { DIAGONAL_LENGTH, type MazeMap, WALL } from './maze.ts';

/** In `nodes`, for a cell that is not a subgoal. */
const [BLOCKED, FREE] = [-2, -1];
/** A run is twice the number of FREE points that follow in a row, plus this flag. */
const ENDS_AT_SUBGOAL = 1;
/** A run that is too long for a byte. It continues from the point where it stops. */
const LONG_RUN = 254;
/** Past any map's side, and still a small integer to V8. */
const NO_LIMIT = 1 << 29;
const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];

type VisitSubgoal = (node: number, cost: number) => void;

const extendRun = (run: number): number => (run < LONG_RUN ? run + 2 : run);
const endsAtWall = (run: number): boolean => run < LONG_RUN && (run & ENDS_AT_SUBGOAL) === 0;
const ignoreSubgoal: VisitSubgoal = () => {};

/** Flat maps of one terrain cost, on which no step cuts a corner. */
export function supportsSubgoals({ levels, minCost, maxCost, diagonal, rows, columns }: MazeMap): boolean {
  // The border of a very thin map would multiply its size.
  return levels === 1 && minCost === maxCost && diagonal !== 'always' && Math.min(rows, columns) >= 8;
}

/**
 * A simple subgoal graph (Uras, Koenig and Hernández, 2013). A shortest path need turn only at the convex corners of
 * walls, the subgoals. An edge joins two when every shortest path between them on an empty map is open, and passes
 * no other. Costs are in steps. A point is a cell's index on the map with a border of walls.
 */
export class SubgoalGraph {
  readonly nodeCount: number;
  readonly byteLength: number;
  private readonly width: number;
  private readonly hasDiagonals: boolean;
  private readonly offsets: number[];
  /** The subgoal at each point, or BLOCKED or FREE. */
  private readonly nodes: Int32Array;
  private readonly points: Int32Array;
  /** At `4 * point + direction`. Computed on first use. */
  private runs = new Uint8Array(0);

  constructor({ rows, columns, cells, diagonal }: MazeMap) {
    const width = columns + 2;
    const nodes = new Int32Array((rows + 2) * width).fill(BLOCKED);
    for (let row = 0, cell = 0; row < rows; row++)
      for (let point = (row + 1) * width + 1, end = point + columns; point < end; point++)
        if (cells[cell++] !== WALL) nodes[point] = FREE;
    const points: number[] = [];
    for (let point = width; point < nodes.length - width; point++) {
      if (nodes[point] === BLOCKED) continue;
      const left = nodes[point - 1] !== BLOCKED;
      const right = nodes[point + 1] !== BLOCKED;
      for (let beside = point - width; beside <= point + width; beside += 2 * width)
        if (
          nodes[beside] !== BLOCKED &&
          ((left && nodes[beside - 1] === BLOCKED) || (right && nodes[beside + 1] === BLOCKED))
        ) {
          nodes[point] = points.push(point) - 1;
          break;
        }
    }
    this.width = width;
    this.hasDiagonals = diagonal !== 'never';
    this.offsets = [-width, width, -1, 1];
    this.nodes = nodes;
    this.points = Int32Array.from(points);
    this.nodeCount = points.length;
    this.byteLength = 8 * nodes.length + 4 * points.length;
  }

  toPoint(cell: number): number {
    return cell + 2 * Math.floor(cell / (this.width - 2)) + this.width + 1;
  }

  getPoint(node: number): number {
    return this.points[node];
  }

  /** The length of a shortest path between two points on a map without walls. */
  getOpenDistance(from: number, to: number): number {
    const { width } = this;
    const down = Math.abs(Math.floor(to / width) - Math.floor(from / width));
    const across = Math.abs((to % width) - (from % width));
    return down + across - (this.hasDiagonals ? (2 - DIAGONAL_LENGTH) * Math.min(down, across) : 0);
  }

  /** Each edge is found from its upper or left end. */
  readonly forEachEdge = (visit: (a: number, b: number, cost: number) => void): void => {
    if (this.runs.length === 0) this.computeRuns();
    let node = 0;
    const visitEdge: VisitSubgoal = (other, cost) => visit(node, other, cost);
    for (; node < this.nodeCount; node++) {
      const point = this.points[node];
      const downward = this.scanLine(point, DOWN, visitEdge);
      this.scanQuadrant(point, DOWN, LEFT, downward, this.scanLine(point, LEFT, ignoreSubgoal), visitEdge);
      this.scanQuadrant(point, DOWN, RIGHT, downward, this.scanLine(point, RIGHT, visitEdge), visitEdge);
    }
  };

  /** Visits the subgoals that would have an edge to `point`, or only its own subgoal. */
  connect(point: number, visit: VisitSubgoal): void {
    if (this.nodes[point] >= 0) return void visit(this.nodes[point], 0);
    const leftward = this.scanLine(point, LEFT, visit);
    const rightward = this.scanLine(point, RIGHT, visit);
    for (let vertical = UP; vertical <= DOWN; vertical++) {
      const clearance = this.scanLine(point, vertical, visit);
      this.scanQuadrant(point, vertical, LEFT, clearance, leftward, visit);
      this.scanQuadrant(point, vertical, RIGHT, clearance, rightward, visit);
    }
  }

  /**
   * Walks from one point to another, diagonally first, and returns the cost, or Infinity at an obstacle.
   * `visitStep` receives each step as `3 * rowStep + columnStep`.
   */
  walk(from: number, to: number, visitStep?: (step: number) => void): number {
    const { nodes, width, hasDiagonals } = this;
    let down = Math.floor(to / width) - Math.floor(from / width);
    let across = to - from - down * width;
    let cost = 0;
    for (let point = from; point !== to; ) {
      const rowStep = Math.sign(down);
      const columnStep = rowStep === 0 || hasDiagonals ? Math.sign(across) : 0;
      if (nodes[point + rowStep * width] === BLOCKED || nodes[point + columnStep] === BLOCKED) return Infinity;
      point += rowStep * width + columnStep;
      if (nodes[point] === BLOCKED) return Infinity;
      down -= rowStep;
      across -= columnStep;
      cost += rowStep !== 0 && columnStep !== 0 ? DIAGONAL_LENGTH : 1;
      visitStep?.(3 * rowStep + columnStep);
    }
    return cost;
  }

  private computeRuns(): void {
    const { nodes, width } = this;
    const runs = new Uint8Array(4 * nodes.length);
    // Each open point extends or ends the runs that lead into it.
    for (let point = width, mirrored = nodes.length - 1 - width; mirrored >= width; point++, mirrored--) {
      if (nodes[point] === FREE) {
        runs[4 * (point + width) + UP] = extendRun(runs[4 * point + UP]);
        runs[4 * (point + 1) + LEFT] = extendRun(runs[4 * point + LEFT]);
      } else if (nodes[point] >= 0) runs[4 * (point + width) + UP] = runs[4 * (point + 1) + LEFT] = ENDS_AT_SUBGOAL;
      if (nodes[mirrored] === FREE) {
        runs[4 * (mirrored - width) + DOWN] = extendRun(runs[4 * mirrored + DOWN]);
        runs[4 * (mirrored - 1) + RIGHT] = extendRun(runs[4 * mirrored + RIGHT]);
      } else if (nodes[mirrored] >= 0)
        runs[4 * (mirrored - width) + DOWN] = runs[4 * (mirrored - 1) + RIGHT] = ENDS_AT_SUBGOAL;
    }
    this.runs = runs;
  }

  /** Visits a subgoal that ends the line within `limit` steps, at `baseCost` more. Returns the clearance, up to `limit`. */
  private scanLine(point: number, direction: number, visit: VisitSubgoal, limit = NO_LIMIT, baseCost = 0): number {
    const offset = this.offsets[direction];
    let run = this.runs[4 * point + direction];
    let clearance = run >> 1;
    for (; run >= LONG_RUN && clearance < limit; clearance += run >> 1)
      run = this.runs[4 * (point + clearance * offset) + direction];
    if (clearance >= limit) return limit;
    if (run & ENDS_AT_SUBGOAL) visit(this.nodes[point + (clearance + 1) * offset], baseCost + clearance + 1);
    return clearance;
  }

  /** Steps along the quadrant's diagonal, or its vertical side, and scans lines that never reach past earlier ones. */
  private scanQuadrant(
    origin: number,
    vertical: number,
    horizontal: number,
    verticalClearance: number,
    horizontalClearance: number,
    visit: VisitSubgoal,
  ): void {
    const { nodes, runs } = this;
    const rowOffset = this.offsets[vertical];
    const columnOffset = this.offsets[horizontal];
    let verticalLimit = verticalClearance;
    let horizontalLimit = horizontalClearance;
    if (!this.hasDiagonals) {
      for (let step = 1; step <= verticalClearance && horizontalLimit > 0; step++)
        horizontalLimit = this.scanLine(origin + step * rowOffset, horizontal, visit, horizontalLimit, step);
      return;
    }
    let verticalRun = runs[4 * origin + vertical];
    let horizontalRun = runs[4 * origin + horizontal];
    // The runs tell what lies next to a point, so `nodes` stays out of the CPU cache.
    for (
      let point = origin, cost = DIAGONAL_LENGTH;
      verticalRun !== 0 && horizontalRun !== 0;
      cost += DIAGONAL_LENGTH
    ) {
      const besideRun = runs[4 * (point + rowOffset) + horizontal];
      point += rowOffset + columnOffset;
      if (besideRun === ENDS_AT_SUBGOAL) visit(nodes[point], cost);
      if (besideRun <= ENDS_AT_SUBGOAL) return;
      verticalRun = runs[4 * point + vertical];
      horizontalRun = runs[4 * point + horizontal];
      if (verticalRun >> 1 < verticalLimit)
        verticalLimit = endsAtWall(verticalRun)
          ? verticalRun >> 1
          : this.scanLine(point, vertical, visit, verticalLimit, cost);
      if (horizontalRun >> 1 < horizontalLimit)
        horizontalLimit = endsAtWall(horizontalRun)
          ? horizontalRun >> 1
          : this.scanLine(point, horizontal, visit, horizontalLimit, cost);
    }
  }
}
