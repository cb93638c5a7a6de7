import type { Network, PathTree } from '../../search/path-tree.ts';
import { type MazeMap, type ResolvedStep, WALL } from './maze.ts';

interface NetworkOptions {
  /** A cell with this flag set cannot be entered, but does not block a corner. */
  closedFlags?: Uint8Array;
  /** Each step costs what the opposite step does, so that a tree holds the costs to its sources. */
  isReversed?: boolean;
}

/** The cells and steps of a maze, for a `PathTree`. */
export class MazeNetwork implements Network {
  readonly hasSmallActions = true;
  readonly nodeCount: number;
  readonly hasUniformCost: boolean;
  readonly arcNanos: number;
  private readonly cells: Uint8Array;
  private readonly closedFlags: Uint8Array | undefined;
  private readonly isReversed: boolean;
  private readonly entryCosts: Float64Array;
  private readonly rows: number;
  private readonly columns: number;
  private readonly lengths: Float64Array;
  /** Four numbers per step: offset, edge column, edge row, and the column offset of a corner that must be open, or 0. */
  private readonly stepTable: Int32Array;

  constructor(map: MazeMap, steps: ResolvedStep[], { closedFlags, isReversed = false }: NetworkOptions = {}) {
    this.nodeCount = map.cells.length;
    this.hasUniformCost = map.minCost === map.maxCost && map.diagonal === 'never';
    this.arcNanos = this.hasUniformCost ? 30 : map.diagonal === 'never' ? 90 : 60;
    this.cells = map.cells;
    this.closedFlags = closedFlags;
    this.isReversed = isReversed;
    this.entryCosts = map.costs;
    this.rows = map.rows;
    this.columns = map.columns;
    this.lengths = Float64Array.from(steps, ({ length }) => length);
    this.stepTable = Int32Array.from(
      steps.flatMap((step) => [step.offset, step.edgeColumn, step.edgeRow, step.needsClearCorners ? step.column : 0]),
    );
  }

  relaxArcs(cell: number, tree: PathTree): number {
    const { cells, closedFlags, entryCosts, columns, lengths, stepTable, nodeCount } = this;
    const { costs } = tree;
    const line = (cell / columns) | 0;
    const row = line < this.rows ? line : line % this.rows;
    const column = cell - line * columns;
    const cellCost = costs[cell];
    let arcCount = 0;
    for (let action = 0; action < lengths.length; action++) {
      const next = cell + stepTable[4 * action];
      if (next < 0 || next >= nodeCount || cells[next] === WALL) continue;
      if (column === stepTable[4 * action + 1] || row === stepTable[4 * action + 2]) continue;
      const corner = stepTable[4 * action + 3];
      if (corner !== 0 && (cells[cell + corner] === WALL || cells[next - corner] === WALL)) continue;
      if (closedFlags?.[next]) continue;
      arcCount++;
      const cost = cellCost + entryCosts[cells[this.isReversed ? cell : next]] * lengths[action];
      if (cost < costs[next]) tree.openNode(next, cost, cell, action);
    }
    return arcCount;
  }
}
