import { getNeighborTable, getOpposite } from '../../../grid/geometry.ts';
import { type Arena, withArena } from '../../../search/arena.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import { mixHash } from '../../../util/hash.ts';
import { type Placement, sumManhattanDistances } from '../placement.ts';
import { fitDriftPotential } from './drift.ts';
import { BeamHistory } from './history.ts';
import type { Model } from './model.ts';
import { WALL_CLASS } from './quads.ts';
import { type BeamObjective, BeamScorer } from './score.ts';

/** Sees each layer of one search, and then its solution. Training uses this. */
export interface BeamObserver {
  /** `keys` rank the layer's nodes. `getBoard` is valid only during the call. */
  addLayer(keys: Int32Array, getBoard: (node: number) => Placement): void;
  /** `nodes` has the path's node in each layer but the last. */
  addSolution(moves: number[], nodes: number[]): void;
}

export interface BeamOptions {
  objective: BeamObjective;
  model: Model;
  observer?: BeamObserver;
  width: number;
  /** Depth limit, needed because beam search is incomplete. */
  maxMoves: number;
  /** Called periodically with the best board and its depth. Returning true ends the search successfully. */
  shouldStop?(board: Placement, moves: number): boolean;
}

// Nodes and children are four integers each. A node starts with its board offset, a child with `parent << 10 | tile`.
// The bundler inlines only constants that are declared one by one.
const BOARD = 0;
const PARENT = 0;
const SCORE = 1;
const HASH = 2;
const KEY = 2;
const METADATA = 3;
const packMetadata = (blank: number, direction: number, prefixLength: number): number =>
  blank | (direction << 10) | (prefixLength << 13);
const NO_DIRECTION = 4;
/** Not 0, which is an empty slot. */
const GOAL_HASH = 1;
/** The part of the drift potential that is cancelled. The learned pairs account for the rest. */
const DRIFT_FACTOR = 0.9;
const BIN_COUNT = 1024;
/** A wide beam exceeds the CPU cache. This many entries are read ahead in a tight loop, so that their misses overlap. */
const PREFETCH_COUNT = 32;
/**
 * Bytes per unit of width, excluding the board: two nodes, four children, three list entries and up to eight hash
 * slots.
 */
const NODE_BYTES = 32 + 64 + 12 + 64;

/**
 * Beam search: breadth-first, keeping only the best-scoring `width` boards of each layer. Returns the moves that
 * reach the objective or, if `reached` is false, the moves to the best-scoring board. Those of `solveRow` may continue
 * after the row is solved.
 */
export function runBeamSearch(
  start: Placement,
  options: BeamOptions,
  counter: NodeCounter,
): { moves: number[]; reached: boolean } {
  return withArena((arena) => new Beam(start, options, counter, arena).run());
}

class Beam {
  /** Written only so that the compiler keeps the reads. */
  prefetchedBits = 0;
  private readonly start: Placement;
  private readonly options: BeamOptions;
  private readonly counter: NodeCounter;
  private readonly width: number;
  private readonly cellCount: number;
  private readonly scorer: BeamScorer;
  private readonly neighbors: Int16Array;
  private readonly potential: Float32Array;
  /** The part of a key that depends on the blank's cell alone. */
  private readonly blankCosts: Int32Array;
  private readonly history: BeamHistory;
  /** `stride` cells for each board. One child reuses its parent's board, so most moves copy nothing. */
  private readonly boards: Uint16Array;
  private readonly words: Int32Array;
  private readonly stride: number;
  private readonly freeBoards: Int32Array;
  private freeCount = 0;
  private nextBoardOffset = 0;
  private nodes: Int32Array;
  private nextNodes: Int32Array;
  private size = 1;
  private readonly children: Int32Array;
  private readonly selected: Int32Array;
  private readonly hashes: Int32Array;
  private readonly blankGoalCell: number;
  private childCount = 0;
  /** Added to a child's index to give an id that is unique across layers. */
  private childIdBase = 1;
  /** Lossy hash table of pairs: a hash and the id of the last child that had it. */
  private readonly seen: Int32Array;
  private readonly bins = new Int32Array(BIN_COUNT);
  private minKey = 0;
  private maxKey = 0;

  constructor(start: Placement, options: BeamOptions, counter: NodeCounter, arena: Arena) {
    this.start = start;
    this.options = options;
    this.counter = counter;
    this.cellCount = start.goalCells.length;
    this.stride = (this.cellCount + 2) & ~1;
    this.scorer = new BeamScorer(start, options.objective, options.model, arena);
    const width = Math.floor(
      Math.min(options.width, (arena.freeBytes - 2 ** 20) / (NODE_BYTES + 2 * this.stride + options.maxMoves / 2)),
    );
    this.width = width;
    this.neighbors = getNeighborTable(start);
    this.potential = new Float32Array(this.cellCount);
    this.blankCosts = this.scorer.blankCosts.slice();
    this.boards = arena.allocate(Uint16Array, width * this.stride);
    this.words = new Int32Array(this.boards.buffer, this.boards.byteOffset, this.boards.length / 2);
    this.freeBoards = arena.allocate(Int32Array, width + 1);
    this.nodes = arena.allocate(Int32Array, 4 * width);
    this.nextNodes = arena.allocate(Int32Array, 4 * width);
    this.children = arena.allocate(Int32Array, 16 * width);
    this.selected = arena.allocate(Int32Array, width + 1);
    this.hashes = arena.allocate(Int32Array, width);
    this.blankGoalCell = start.goalCells[start.blank];
    this.seen = arena.allocate(Int32Array, 2 << Math.floor(Math.log2(Math.max(8 * width, 4096)))).fill(0);
    this.history = new BeamHistory(arena);

    const { goalCells, blank, columns } = start;
    let prefixLength = 0;
    let hash = 0;
    this.nextBoardOffset = this.stride;
    this.boards[this.cellCount] = WALL_CLASS;
    for (let cell = 0; cell < this.cellCount; cell++) {
      this.boards[cell] = this.scorer.packTile(goalCells[cell], cell);
      if (cell !== blank) hash ^= hashTile(goalCells[cell], cell) ^ hashTile(goalCells[cell], goalCells[cell]);
    }
    hash ^= hashTile(1024, blank) ^ hashTile(1024, this.blankGoalCell) ^ GOAL_HASH;
    while (options.objective === 'solveRow' && prefixLength < columns && goalCells[prefixLength] === prefixLength)
      prefixLength++;
    this.nodes.set([0, 0, hash, packMetadata(blank, NO_DIRECTION, prefixLength)]);
  }

  run(): { moves: number[]; reached: boolean } {
    const { counter, history, options } = this;
    const refitInterval = Math.max(8, Math.min(64, Math.round((10 * this.cellCount) / this.width)));
    const maxStalledLayers = 30 + 2 * (this.start.rows + this.start.columns);
    let best = { layer: 0, node: 0, score: Infinity };
    let solvedRow: { layer: number; node: number } | undefined;
    let maxLayer = options.maxMoves;
    for (let layer = 0; this.size > 0; layer++) {
      const bestNode = this.findBestNode();
      const score = this.nodes[4 * bestNode + SCORE];
      if (this.isGoal(bestNode)) return this.finish(layer, bestNode, true);
      const rowNode = options.objective === 'solveRow' ? this.findBestSolvedRow() : -1;
      if (rowNode >= 0) {
        // The first node to solve the row is seldom the best one for the next row, so the search looks ahead.
        if (!solvedRow) maxLayer = layer + this.start.columns;
        solvedRow = { layer, node: rowNode };
      }
      if (score < best.score) best = { layer, node: bestNode, score };
      if (layer % refitInterval === 0 && options.objective !== 'solveBoard') {
        const board = this.getPlacement(bestNode);
        if (options.shouldStop?.(board, layer)) return this.finish(layer, bestNode, true);
        const sweeps = layer === 0 ? Math.max(board.rows, board.columns) : 4;
        fitDriftPotential(this.potential, board.goalCells, board.blank, this.neighbors, this.scorer, sweeps);
        for (let cell = 0; cell < this.cellCount; cell++)
          this.blankCosts[cell] = this.scorer.blankCosts[cell] + DRIFT_FACTOR * this.potential[cell];
        counter.chargeNodes((this.cellCount * (sweeps + 2)) >> 3);
      }
      options.observer?.addLayer(this.listKeys(), (node) => this.getPlacement(node));
      const stalled = options.objective === 'solveBoard' && layer > best.layer + maxStalledLayers;
      if (stalled || layer >= maxLayer || 4 * this.size > counter.remaining || !history.hasCapacity(this.size)) break;
      const keptMasks = history.addLayer(this.size);
      this.expandLayer();
      counter.expanded += this.size;
      counter.generated += this.childCount;
      counter.chargeNodes(8);
      // Reduce the beam width near the node limit, so that the search can reach more layers.
      const count = this.selectChildren(Math.min(this.width, Math.ceil(counter.remaining / 40)));
      this.dropDuplicates(count, keptMasks);
      this.advanceLayer(count, keptMasks);
      counter.recordStored(this.size);
    }
    const { layer, node } = solvedRow ?? best;
    return this.finish(layer, node, solvedRow !== undefined);
  }

  private finish(layer: number, node: number, reached: boolean): { moves: number[]; reached: boolean } {
    const nodes: number[] = [];
    const moves = this.history.reconstructMoves(layer, node, nodes);
    if (reached) this.options.observer?.addSolution(moves, nodes);
    return { moves, reached };
  }

  private listKeys(): Int32Array {
    return new Int32Array(this.size).map((_, node) => {
      const metadata = this.nodes[4 * node + METADATA];
      const blank = metadata & 1023;
      return (
        this.nodes[4 * node + SCORE] + this.blankCosts[blank] + this.scorer.getRowProgressCost(metadata >> 13, blank)
      );
    });
  }

  private isGoal(node: number): boolean {
    return this.nodes[4 * node + HASH] === GOAL_HASH && sumManhattanDistances(this.getPlacement(node)) === 0;
  }

  /** The node of the least key among those whose top row is solved, or -1. */
  private findBestSolvedRow(): number {
    const { nodes, size, blankCosts } = this;
    const { columns } = this.start;
    let bestNode = -1;
    for (let node = 0, min = 2 ** 30; node < size; node++) {
      const metadata = nodes[4 * node + METADATA];
      if (metadata >> 13 !== columns) continue;
      const key = nodes[4 * node + SCORE] + blankCosts[metadata & 1023];
      if (key >= min) continue;
      min = key;
      bestNode = node;
    }
    return bestNode;
  }

  /** A solved board, or else the node of the least score. */
  private findBestNode(): number {
    const { nodes, size } = this;
    let bestNode = 0;
    for (let node = 0, min = 2 ** 30; node < size; node++) {
      if (nodes[4 * node + HASH] === GOAL_HASH && this.isGoal(node)) return node;
      if (nodes[4 * node + SCORE] >= min) continue;
      min = nodes[4 * node + SCORE];
      bestNode = node;
    }
    return bestNode;
  }

  private getPlacement(node: number): Placement {
    const offset = this.nodes[4 * node + BOARD];
    const { rows, columns } = this.start;
    const blank = this.nodes[4 * node + METADATA] & 1023;
    const goalCells = new Uint16Array(this.cellCount);
    for (let cell = 0; cell < goalCells.length; cell++) goalCells[cell] = this.boards[offset + cell] >> 6;
    goalCells[blank] = this.blankGoalCell;
    return { rows, columns, goalCells, blank };
  }

  private prefetchBoards(firstNode: number): void {
    const { nodes, boards, stride } = this;
    let bits = 0;
    for (let node = firstNode, end = Math.min(this.size, firstNode + PREFETCH_COUNT); node < end; node++) {
      const board = nodes[4 * node + BOARD];
      const blank = nodes[4 * node + METADATA] & 1023;
      bits |=
        boards[board + Math.max(0, blank - 24)] |
        boards[board + blank] |
        boards[board + Math.min(stride - 1, blank + 24)];
    }
    this.prefetchedBits = bits;
  }

  private prefetchSlots(firstIndex: number, count: number): void {
    const { seen, hashes } = this;
    let bits = 0;
    for (let i = firstIndex, end = Math.min(count, firstIndex + PREFETCH_COUNT); i < end; i++)
      bits |= seen[(hashes[i] << 1) & (seen.length - 1)];
    this.prefetchedBits = bits;
  }

  /** Scores every move but the one that undoes the last. */
  private expandLayer(): void {
    const { nodes, children, boards, neighbors, scorer, blankCosts, size } = this;
    const { columns } = this.start;
    const isSolvingRow = this.options.objective === 'solveRow';
    let offset = 0;
    let min = 2 ** 30;
    let max = -(2 ** 30);
    for (let node = 0; node < size; node++) {
      if (node % PREFETCH_COUNT === 0) this.prefetchBoards(node);
      const board = nodes[4 * node + BOARD];
      const metadata = nodes[4 * node + METADATA];
      const blank = metadata & 1023;
      const reverseDirection = getOpposite((metadata >> 10) & 7);
      for (let direction = 0; direction < 4; direction++) {
        const from = neighbors[blank * 4 + direction];
        if (from < 0 || direction === reverseDirection) continue;
        const goalCell = boards[board + from] >> 6;
        const total = nodes[4 * node + SCORE] + scorer.scoreMove(boards, board, blank, from, direction);
        let key = total + blankCosts[from];
        let prefixLength = metadata >> 13;
        if (isSolvingRow) {
          if (from < prefixLength) prefixLength = from;
          else if (goalCell === prefixLength && blank === prefixLength)
            for (
              prefixLength++;
              prefixLength < columns && prefixLength !== from && boards[board + prefixLength] >> 6 === prefixLength;
            )
              prefixLength++;
          key += scorer.getRowProgressCost(prefixLength, from);
        }
        children[offset + PARENT] = (node << 10) | goalCell;
        children[offset + SCORE] = total;
        children[offset + KEY] = key;
        children[offset + METADATA] = packMetadata(from, direction, prefixLength);
        offset += 4;
        if (key < min) min = key;
        if (key > max) max = key;
      }
    }
    this.childCount = offset >> 2;
    this.minKey = min;
    this.maxKey = max;
  }

  /** Selects the best `width` children. A histogram finds the threshold key without sorting. */
  private selectChildren(width: number): number {
    const { children, childCount, bins, selected, minKey } = this;
    const binCount = Math.min(BIN_COUNT, 8 * childCount);
    const shift = 32 - Math.clz32((this.maxKey - minKey) / binCount);
    bins.fill(0, 0, binCount);
    for (let child = 0; child < 4 * childCount; child += 4) bins[(children[child + KEY] - minKey) >> shift]++;
    let lastBin = 0;
    let remainingSlots = width;
    for (; lastBin < binCount - 1 && bins[lastBin] < remainingSlots; lastBin++) remainingSlots -= bins[lastBin];
    let count = 0;
    for (let child = 0; child < 4 * childCount; child += 4) {
      const bin = (children[child + KEY] - minKey) >> shift;
      selected[count] = child;
      count += +(bin < lastBin);
      if (bin === lastBin && remainingSlots-- > 0) count++;
    }
    return count;
  }

  /**
   * Marks in `keptMasks` the selected children that are not duplicates. For `solveRow`, only the blank and the top
   * two rows' tiles are hashed.
   */
  private dropDuplicates(count: number, keptMasks: Uint8Array): void {
    const { nodes, children, selected, hashes, seen, childIdBase } = this;
    const hashedTileCount = this.options.objective === 'solveRow' ? 2 * this.start.columns : this.cellCount;
    for (let i = 0; i < count; i++) {
      const node = children[selected[i] + PARENT] >> 10;
      const goalCell = children[selected[i] + PARENT] & 1023;
      const blank = nodes[4 * node + METADATA] & 1023;
      const from = children[selected[i] + METADATA] & 1023;
      const tile = goalCell < hashedTileCount ? hashTile(goalCell, from) ^ hashTile(goalCell, blank) : 0;
      hashes[i] = nodes[4 * node + HASH] ^ hashTile(1024, from) ^ hashTile(1024, blank) ^ tile;
    }
    for (let i = 0; i < count; i++) {
      if (i % PREFETCH_COUNT === 0) this.prefetchSlots(i, count);
      const child = selected[i];
      const slot = (hashes[i] << 1) & (seen.length - 1);
      if (seen[slot] === hashes[i]) {
        const duplicate = 4 * (seen[slot + 1] - childIdBase);
        if (duplicate < 0 || children[duplicate + KEY] <= children[child + KEY]) continue;
        keptMasks[children[duplicate + PARENT] >> 10] ^= 1 << ((children[duplicate + METADATA] >> 10) & 3);
      }
      seen[slot] = hashes[i];
      seen[slot + 1] = childIdBase + (child >> 2);
      keptMasks[children[child + PARENT] >> 10] |= 1 << ((children[child + METADATA] >> 10) & 3);
    }
    this.childIdBase += this.childCount;
  }

  /** Replaces the current layer with the kept children. */
  private advanceLayer(count: number, keptMasks: Uint8Array): void {
    const { nodes, nextNodes, children, selected, hashes, boards, freeBoards } = this;
    let { freeCount } = this;
    for (let node = 0; node < this.size; node++) {
      freeBoards[freeCount] = nodes[4 * node + BOARD];
      freeCount += +(keptMasks[node] === 0);
    }
    this.freeCount = freeCount;
    let offset = 0;
    for (let i = 0, prefetchEnd = 0; i < count; i++) {
      const child = selected[i];
      const node = children[child + PARENT] >> 10;
      if (node >= prefetchEnd) {
        this.prefetchBoards(node);
        prefetchEnd = node + PREFETCH_COUNT;
      }
      const remainingChildMask = keptMasks[node] >> ((children[child + METADATA] >> 10) & 3);
      if (!(remainingChildMask & 1)) continue;
      const board = remainingChildMask === 1 ? nodes[4 * node + BOARD] : this.copyBoard(nodes[4 * node + BOARD]);
      const blank = nodes[4 * node + METADATA] & 1023;
      boards[board + blank] = this.scorer.packTile(children[child + PARENT] & 1023, blank);
      nextNodes[offset + BOARD] = board;
      nextNodes[offset + SCORE] = children[child + SCORE];
      nextNodes[offset + HASH] = hashes[i];
      nextNodes[offset + METADATA] = children[child + METADATA];
      offset += 4;
    }
    this.nodes = nextNodes;
    this.nextNodes = nodes;
    this.size = offset >> 2;
  }

  private copyBoard(source: number): number {
    const { words, stride } = this;
    const board = this.freeCount > 0 ? this.freeBoards[--this.freeCount] : this.nextBoardOffset;
    if (board === this.nextBoardOffset) this.nextBoardOffset += stride;
    // The call costs as much as copying some fifty cells.
    if (stride > 50) words.copyWithin(board >> 1, source >> 1, (source + stride) >> 1);
    else for (let i = 0; i < stride >> 1; i++) words[(board >> 1) + i] = words[(source >> 1) + i];
    return board;
  }
}

/** The Zobrist key of a tile on a cell. */
function hashTile(goalCell: number, cell: number): number {
  return mixHash((goalCell << 10) + cell);
}
