// Breadth-first search of bars that move along their lanes, on bitboards.
import type { Arena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { type BlocksBoard, encodeAction, WALL } from './board.ts';

export const MAX_LANE_LENGTH = 8;
export const MAX_BAR_COUNT = 20;

// A node is 8 integers. The first two are its key, with 3 bits for each bar's offset in its lane. ACTIVE has a bit for
// each bar to try. The last four are the occupied cells, a byte for each row and then a byte for each column.
const ACTIVE = 2;
const PARENT = 3;
const LANES = 4;
const MAX_TABLE_BITS = 20;
/** More than the 541,934 positions of the largest 6×6 cluster. */
const MAX_NODE_COUNT = 750_000;
const MAX_CHILD_COUNT = MAX_BAR_COUNT * (MAX_LANE_LENGTH - 2);
const CHUNK_NODE_COUNT = 256;

export function fitsLaneKernel({ movement, rows, columns, pieces }: BlocksBoard): boolean {
  return movement === 'axis' && Math.max(rows, columns) <= MAX_LANE_LENGTH && pieces.length <= MAX_BAR_COUNT;
}

/** The positions that moves connect to a board, by their distance from the goal. Valid until the kernel's next call. */
export interface Cluster {
  /** The nodes at distance d are those from `layerStarts[d]` to before `layerStarts[d + 1]`. */
  layerStarts: number[];
  /** The position of `board.pieces[index]` in a node. */
  getPosition(node: number, index: number): number;
}

export interface LaneKernel {
  /** The goal must be in the target's lane. */
  solve(board: BlocksBoard, counter: NodeCounter): Outcome;
  /** `size` is at most `maxSize`. `cluster` is absent if it has more positions than that, or no goal. */
  rateCluster(board: BlocksBoard, maxSize: number): { size: number; cluster?: Cluster };
}

function createKernel(arena: Arena): LaneKernel {
  const nodes = arena.allocate(Int32Array, 8 * MAX_NODE_COUNT);
  /** Open addressing. An entry is 1 + a node. Only a prefix is in use, so that a small search stays in the cache. */
  const table = arena.allocate(Int32Array, 1 << MAX_TABLE_BITS);
  // By bar. Bar 0 is the target.
  const barLanes = new Int32Array(MAX_BAR_COUNT);
  const barLengths = new Int32Array(MAX_BAR_COUNT);
  const edgeMasks = new Int32Array(MAX_BAR_COUNT);
  /** By 8 × bar + offset: the four occupancy integers of the bar there. */
  const placements = new Int32Array(32 * MAX_BAR_COUNT);
  /** By 8 × bar + offset: the bars whose lanes hold that cell. */
  const crossings = new Int32Array(8 * MAX_BAR_COUNT);
  /** By lane: its bars. Lanes 0 to 7 are rows, and 8 to 15 are columns. */
  const laneBars = new Int32Array(16);
  /** By the target's offset: the cells of its lane that must be empty for one move to reach the goal. */
  const exitMasks = new Int32Array(8);
  let board: BlocksBoard;
  let [barCount, goalOffset, maxSlide, nodeCount, tableBits, head, remaining, lastNode] = [0, 0, 0, 0, 0, 0, 0, -1];

  /** Exchanges the target and index 0, so it converts in both directions. */
  const swapTarget = (index: number): number => (index === 0 ? board.target : index === board.target ? 0 : index);
  const getOffset = (node: number, bar: number): number =>
    (nodes[8 * node + (bar < 10 ? 0 : 1)] >> (3 * (bar < 10 ? bar : bar - 10))) & 7;
  const toPosition = (bar: number, offset: number): number =>
    barLanes[bar] < 8 ? barLanes[bar] * board.columns + offset : offset * board.columns + barLanes[bar] - 8;
  const toOffset = (bar: number, position: number): number =>
    barLanes[bar] < 8 ? position % board.columns : (position / board.columns) | 0;
  const hashKey = (low: number, high: number): number => Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);

  function toggleCell(words: Int32Array, start: number, lane: number, offset: number): void {
    const crossingLane = lane < 8 ? offset + 8 : offset;
    words[start + (lane >> 2)] ^= 1 << (8 * (lane & 3) + offset);
    words[start + (crossingLane >> 2)] ^= 1 << (8 * (crossingLane & 3) + (lane & 7));
  }

  /** Builds the tables, and makes the start node 0. */
  function loadBoard(newBoard: BlocksBoard): void {
    board = newBoard;
    const { rows, columns, cells, pieces } = board;
    barCount = pieces.length;
    maxSlide = board.metric === 'step' ? 1 : MAX_LANE_LENGTH;
    nodes.fill(0, 0, 8);
    laneBars.fill(0);
    placements.fill(0, 0, 32 * barCount);
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] === WALL) toggleCell(nodes, LANES, (cell / columns) | 0, cell % columns);
    for (let bar = 0; bar < barCount; bar++) {
      const { position, width, offsets } = pieces[swapTarget(bar)];
      const lane = width > 1 ? (position / columns) | 0 : 8 + (position % columns);
      const laneLength = width > 1 ? columns : rows;
      barLanes[bar] = lane;
      barLengths[bar] = offsets.length;
      edgeMasks[bar] = -1 << laneLength;
      laneBars[lane] |= 1 << bar;
      for (let offset = 0; offset + offsets.length <= laneLength; offset++)
        for (let i = 0; i < offsets.length; i++) toggleCell(placements, 32 * bar + 4 * offset, lane, offset + i);
      const offset = toOffset(bar, position);
      nodes[bar < 10 ? 0 : 1] |= offset << (3 * (bar % 10));
      for (let i = 0; i < 4; i++) nodes[LANES + i] ^= placements[32 * bar + 4 * offset + i];
    }
    for (let bar = 0; bar < barCount; bar++)
      for (let offset = 0; offset < 8; offset++)
        crossings[8 * bar + offset] = laneBars[barLanes[bar]] | laneBars[barLanes[bar] < 8 ? offset + 8 : offset];
    goalOffset = toOffset(0, board.goal);
    exitMasks.fill(-1);
    resetRoots(1);
  }

  /** Starts a search from the first `rootCount` nodes. */
  function resetRoots(rootCount: number): void {
    for (let node = 0; node < rootCount; node++) nodes[8 * node + ACTIVE] = (1 << barCount) - 1;
    nodeCount = rootCount;
    head = 0;
    lastNode = -1;
    rebuildTable();
  }

  function rebuildTable(): void {
    for (tableBits = 12; tableBits < MAX_TABLE_BITS && nodeCount << 3 > 1 << tableBits; ) tableBits += 2;
    table.fill(0, 0, 1 << tableBits);
    const [shift, slotMask] = [32 - tableBits, (1 << tableBits) - 1];
    for (let node = 0; node < nodeCount; node++) {
      let slot = hashKey(nodes[8 * node], nodes[8 * node + 1]) >>> shift;
      while (table[slot] !== 0) slot = (slot + 1) & slotMask;
      table[slot] = node + 1;
    }
  }

  function canExit(base: number): boolean {
    const lane = barLanes[0];
    return ((nodes[base + LANES + (lane >> 2)] >> (lane << 3)) & 255 & exitMasks[nodes[base] & 7]) === 0;
  }

  /**
   * Expands nodes from `head` to before `end`. It stops when `nodeCount` passes `maxCount`, when `remaining` is
   * negative, or when it has set `lastNode` to a node one move from the goal.
   *
   * Moves that commute are tried in one order only: after a bar moves, an earlier bar is inactive until a move frees a
   * cell of its lane. That is sound because the queue reaches each position first by its lexicographically least
   * shortest path, which never has such a pair out of order.
   */
  function expandNodes(end: number, maxCount: number): void {
    const shift = 32 - tableBits;
    const slotMask = (1 << tableBits) - 1;
    const slideLimit = maxSlide | 0;
    let count = nodeCount | 0;
    let budget = remaining | 0;
    let node = head | 0;
    search: for (; node < end && count <= maxCount; node++) {
      const base = node << 3;
      const parentLow = nodes[base];
      const parentHigh = nodes[base + 1];
      for (let active = nodes[base + ACTIVE]; active !== 0; active &= active - 1) {
        const bar = 31 - Math.clz32(active & -active);
        const keyShift = 3 * (bar < 10 ? bar : bar - 10);
        const origin = ((bar < 10 ? parentLow : parentHigh) >> keyShift) & 7;
        const lane = barLanes[bar];
        const length = barLengths[bar];
        const blocked = ((nodes[base + LANES + (lane >> 2)] >> (lane << 3)) & 255) | edgeMasks[bar];
        const ahead = blocked >> (origin + length);
        const first = Math.max(origin - slideLimit, 32 - Math.clz32(blocked & ((1 << origin) - 1)));
        const last = origin + Math.min(slideLimit, 31 - Math.clz32(ahead & -ahead));
        for (let offset = first; offset <= last; offset++) {
          if (offset === origin) continue;
          if (--budget < 0) break search;
          const change = (offset ^ origin) << keyShift;
          const low = bar < 10 ? parentLow ^ change : parentLow;
          const high = bar < 10 ? parentHigh : parentHigh ^ change;
          let slot = hashKey(low, high) >>> shift;
          let entry = table[slot];
          while (entry !== 0 && (nodes[(entry << 3) - 8] !== low || nodes[(entry << 3) - 7] !== high)) {
            slot = (slot + 1) & slotMask;
            entry = table[slot];
          }
          if (entry !== 0) continue;
          const child = count << 3;
          table[slot] = ++count;
          let childActive = active;
          const freedEnd = offset < origin ? origin + length : offset;
          for (let cell = offset < origin ? offset + length : origin; cell < freedEnd; cell++)
            childActive |= crossings[(bar << 3) + cell];
          nodes[child] = low;
          nodes[child + 1] = high;
          nodes[child + ACTIVE] = slideLimit > 1 ? childActive & ~(1 << bar) : childActive;
          nodes[child + PARENT] = node;
          const from = (bar << 5) + (origin << 2);
          const to = (bar << 5) + (offset << 2);
          nodes[child + 4] = nodes[base + 4] ^ placements[from] ^ placements[to];
          nodes[child + 5] = nodes[base + 5] ^ placements[from + 1] ^ placements[to + 1];
          nodes[child + 6] = nodes[base + 6] ^ placements[from + 2] ^ placements[to + 2];
          nodes[child + 7] = nodes[base + 7] ^ placements[from + 3] ^ placements[to + 3];
          if (!canExit(child)) continue;
          lastNode = count - 1;
          break search;
        }
      }
    }
    nodeCount = count;
    remaining = budget;
    head = node;
  }

  /** Expands one layer. Returns false if it stopped early. */
  function expandLayer(maxCount: number): boolean {
    for (const end = nodeCount; head < end; ) {
      if (tableBits < MAX_TABLE_BITS && nodeCount > 1 << (tableBits - 2)) rebuildTable();
      const tableLimit = tableBits < MAX_TABLE_BITS ? 1 << (tableBits - 2) : maxCount;
      // Short calls let the optimizing compiler take over during a first search.
      expandNodes(Math.min(end, head + CHUNK_NODE_COUNT), Math.min(maxCount, tableLimit));
      if (lastNode >= 0 || remaining < 0 || nodeCount > maxCount) return false;
    }
    return true;
  }

  function listActions(): number[] {
    const actions = [encodeAction(toPosition(0, getOffset(lastNode, 0)), board.goal)];
    for (let node = lastNode; node > 0; node = nodes[8 * node + PARENT]) {
      const parent = nodes[8 * node + PARENT];
      let bar = 0;
      while (getOffset(node, bar) === getOffset(parent, bar)) bar++;
      actions.push(encodeAction(toPosition(bar, getOffset(parent, bar)), toPosition(bar, getOffset(node, bar))));
    }
    return actions.reverse();
  }

  function solve(newBoard: BlocksBoard, counter: NodeCounter): Outcome {
    loadBoard(newBoard);
    const length = barLengths[0];
    for (let offset = Math.max(0, goalOffset - maxSlide); offset <= Math.min(7, goalOffset + maxSlide); offset++) {
      const sweptCells = (1 << (Math.max(offset, goalOffset) + length)) - (1 << Math.min(offset, goalOffset));
      exitMasks[offset] = sweptCells & ~(((1 << length) - 1) << offset);
    }
    const budget = Math.min(counter.remaining, 2 ** 30 - 1);
    remaining = budget;
    if (canExit(0)) lastNode = 0;
    // No node before the next layer is one move from the goal.
    let lowerBound = 2;
    while (lastNode < 0 && head < nodeCount && expandLayer(MAX_NODE_COUNT - MAX_CHILD_COUNT)) lowerBound++;
    counter.expanded += head;
    counter.generated += budget - Math.max(0, remaining);
    counter.recordStored(nodeCount);
    if (lastNode >= 0) {
      const actions = listActions();
      return createSolved(actions, actions.length, true);
    }
    if (remaining < 0) return createOutOfWork(lowerBound);
    return head < nodeCount ? createOutOfMemory(lowerBound) : UNSOLVABLE;
  }

  const getPosition = (node: number, index: number): number =>
    toPosition(swapTarget(index), getOffset(node, swapTarget(index)));

  function rateCluster(newBoard: BlocksBoard, maxSize: number): { size: number; cluster?: Cluster } {
    loadBoard(newBoard);
    remaining = 2 ** 30 - 1;
    while (head < nodeCount) if (!expandLayer(maxSize)) return { size: maxSize };
    const size = nodeCount;
    let goalCount = 0;
    for (let node = 0; node < size; node++) {
      if (getOffset(node, 0) !== goalOffset) continue;
      for (let i = 0; i < 8; i++) nodes[8 * goalCount + i] = nodes[8 * node + i];
      goalCount++;
    }
    if (goalCount === 0) return { size };
    // Every move can be undone, so a search from all the goals finds each position's distance.
    resetRoots(goalCount);
    const layerStarts = [0];
    while (head < nodeCount) {
      layerStarts.push(nodeCount);
      expandLayer(maxSize);
    }
    return { size, cluster: { layerStarts, getPosition } };
  }

  return { solve, rateCluster };
}

let kernel: LaneKernel | undefined;

/** `arena` must be unused. */
export function getLaneKernel(arena: Arena): LaneKernel {
  kernel ??= createKernel(arena);
  return kernel;
}
