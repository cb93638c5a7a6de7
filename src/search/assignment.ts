/** In a cost table: the source cannot be assigned to the column. */
export const UNASSIGNABLE = 0xffff;
const UNASSIGNED = -1;

/**
 * A least-cost assignment of `size` rows to as many columns, by shortest augmenting paths (Jonker and Volgenant, 1987).
 * Each row holds a source, whose costs are at `source * size` in the table. The column potentials stay valid when
 * a source changes, so solving again costs one augmentation for each changed row.
 */
export class Assignment {
  /** Costs read so far, for a budget. */
  stepCount = 0;
  /** After `solve`, each row's column. */
  readonly columns: Int32Array;
  private readonly size: number;
  private readonly costs: Uint16Array;
  private readonly sources: Int32Array;
  private readonly rows: Int32Array;
  private readonly potentials: Float64Array;
  // During an augmentation: each column's distance and preceding row, and the columns with the settled ones first.
  private readonly distances: Float64Array;
  private readonly previousRows: Int32Array;
  private readonly columnOrder: Int32Array;

  constructor(size: number, costs: Uint16Array) {
    this.size = size;
    this.costs = costs;
    this.columns = new Int32Array(size).fill(UNASSIGNED);
    this.sources = new Int32Array(size);
    this.rows = new Int32Array(size).fill(UNASSIGNED);
    this.potentials = new Float64Array(size);
    this.distances = new Float64Array(size);
    this.previousRows = new Int32Array(size);
    this.columnOrder = new Int32Array(size);
  }

  setSource(row: number, source: number): void {
    if (this.sources[row] === source) return;
    this.sources[row] = source;
    if (this.columns[row] !== UNASSIGNED) this.rows[this.columns[row]] = UNASSIGNED;
    this.columns[row] = UNASSIGNED;
  }

  /** The least total cost, or Infinity if there is no assignment. */
  solve(): number {
    const { size, costs, sources, columns } = this;
    for (let row = 0; row < size; row++) if (columns[row] === UNASSIGNED && !this.tryAugment(row)) return Infinity;
    let total = 0;
    for (let row = 0; row < size; row++) total += costs[sources[row] * size + columns[row]];
    return total;
  }

  /** After `solve`: a lower bound on how much the total rises if `row` takes `source`. It may be negative, or Infinity. */
  getMinIncrease(row: number, source: number): number {
    const { size, costs, potentials } = this;
    let minCost = Infinity;
    for (let column = 0; column < size; column++) {
      const cost = costs[source * size + column];
      if (cost !== UNASSIGNABLE && cost - potentials[column] < minCost) minCost = cost - potentials[column];
    }
    this.stepCount += size;
    return minCost - costs[this.sources[row] * size + this.columns[row]] + potentials[this.columns[row]];
  }

  /** Dijkstra's algorithm from `freeRow` to a free column, on reduced costs. */
  private tryAugment(freeRow: number): boolean {
    const { size, costs, sources, rows, columns, potentials, distances, previousRows, columnOrder } = this;
    for (let column = 0; column < size; column++) {
      distances[column] = Infinity;
      columnOrder[column] = column;
    }
    let [row, rowDistance, settledCount, nearest] = [freeRow, 0, 0, 0];
    for (;;) {
      const offset = sources[row] * size;
      let [minDistance, minIndex] = [Infinity, 0];
      for (let index = settledCount; index < size; index++) {
        const column = columnOrder[index];
        const cost = costs[offset + column];
        if (cost !== UNASSIGNABLE && rowDistance + cost - potentials[column] < distances[column]) {
          distances[column] = rowDistance + cost - potentials[column];
          previousRows[column] = row;
        }
        if (distances[column] < minDistance || (distances[column] === minDistance && rows[column] === UNASSIGNED)) {
          minDistance = distances[column];
          minIndex = index;
        }
      }
      this.stepCount += size - settledCount;
      if (minDistance === Infinity) return false;
      nearest = columnOrder[minIndex];
      if (rows[nearest] === UNASSIGNED) break;
      columnOrder[minIndex] = columnOrder[settledCount];
      columnOrder[settledCount++] = nearest;
      row = rows[nearest];
      rowDistance = minDistance - costs[sources[row] * size + nearest] + potentials[nearest];
    }
    for (let index = 0; index < settledCount; index++)
      potentials[columnOrder[index]] += distances[columnOrder[index]] - distances[nearest];
    for (let column = nearest; column !== UNASSIGNED; ) {
      const previousRow = previousRows[column];
      const released = columns[previousRow];
      rows[column] = previousRow;
      columns[previousRow] = column;
      column = released;
    }
    return true;
  }
}
