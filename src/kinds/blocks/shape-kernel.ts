// Breadth-first search of pieces of any shape, on bitboards. Of a position and its mirror image, only the first is kept.
import type { Arena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { mixHash } from '../../util/hash.ts';
import { type BlocksBoard, EMPTY, encodeAction, groupPieces } from './board.ts';
import { getLowestBit, ShapeTables } from './shape-tables.ts';

// A node's fields. From POSITIONS on, it has one integer for each group of equal pieces, with a bit at each position.
const HASH = 0;
const IMAGE_HASH = 1;
const PARENT = 2;
/** The last move, as its first placement × 32 + its last position. */
const MOVE = 3;
const EMPTY_CELLS = 4;
const POSITIONS = 5;
const MAX_TABLE_BITS = 20;
const MAX_CHILD_COUNT = 256;
const CHUNK_NODE_COUNT = 64;
const CACHE_BITS = 10;

/** The start must not be a goal. */
type ShapeKernel = (board: BlocksBoard, counter: NodeCounter) => Outcome;

function createKernel(arena: Arena): ShapeKernel {
  const tables = new ShapeTables();
  const { shapeMasks, cellMasks, stepMasks, edgeEnds, edgeShifts, images } = tables;
  /** By placement: its Zobrist hash. */
  const hashes = images.map((_, placement) => mixHash(placement));
  /** Direct-mapped, 32 integers an entry: a set of empty cells, then each group's positions that can step into it. */
  const movableCache = arena.allocate(Int32Array, 32 << CACHE_BITS);
  /** Open addressing. An entry is the index in `nodes` at which a node ends, and so never 0. */
  const table = arena.allocate(Int32Array, 1 << MAX_TABLE_BITS);
  const nodes = arena.allocate(Int32Array, arena.freeBytes >> 2);
  let [columns, goal, groupCount, tableBits, nodeCount, head, remaining] = [0, 0, 0, 0, 0, 0, 0];
  /** Whether a move may be longer than a step, and whether it may turn. */
  let [canSlide, canTurn] = [false, false];

  function loadBoard(board: BlocksBoard): void {
    const groups = groupPieces(board);
    tables.load(board, groups);
    ({ columns, goal } = board);
    groupCount = groups.length;
    canSlide = board.metric !== 'step';
    canTurn = board.metric === 'piece';
    // No set of empty cells is the whole board.
    for (let entry = 0; entry < movableCache.length; entry += 32) movableCache[entry] = -1;
    nodes.fill(0, 0, POSITIONS + groupCount);
    for (let cell = 0; cell < board.cells.length; cell++)
      if (board.cells[cell] === EMPTY) nodes[EMPTY_CELLS] |= 1 << cell;
    for (const [group, indexes] of groups.entries())
      for (const index of indexes) {
        const { position } = board.pieces[index];
        nodes[POSITIONS + group] |= 1 << position;
        nodes[HASH] ^= hashes[32 * group + position];
        nodes[IMAGE_HASH] ^= hashes[images[32 * group + position]];
      }
    [nodeCount, head] = [1, 0];
    resizeTable(12);
  }

  /** The same for a node and its mirror image. */
  const hashPair = (hash: number, imageHash: number): number => Math.imul(hash + imageHash, 0x9e3779b1);

  function resizeTable(bits: number): void {
    const stride = POSITIONS + groupCount;
    tableBits = bits;
    table.fill(0, 0, 1 << bits);
    for (let base = 0; base < nodeCount * stride; base += stride) {
      let slot = hashPair(nodes[base + HASH], nodes[base + IMAGE_HASH]) >>> (32 - bits);
      while (table[slot] !== 0) slot = (slot + 1) & ((1 << bits) - 1);
      table[slot] = base + stride;
    }
  }

  function fillCacheEntry(entry: number, emptyCells: number): void {
    movableCache[entry] = emptyCells;
    for (let group = 0, edge = 0; group < groupCount; group++) {
      let movable = 0;
      for (let step = 4 * group; step < 4 * group + 4; step++) {
        let positions = stepMasks[step];
        for (const end = edgeEnds[step]; edge < end; edge += 2)
          positions &= (emptyCells >>> edgeShifts[edge]) << edgeShifts[edge + 1];
        movable |= positions;
      }
      movableCache[entry + 1 + group] = movable;
    }
  }

  /** The positions that one move reaches from `position`. `freeCells` includes the piece's own. */
  function findDestinations(group: number, position: number, freeCells: number): number {
    let fitting = -1;
    for (let shape = shapeMasks[group]; shape !== 0; shape &= shape - 1) fitting &= freeCells >>> getLowestBit(shape);
    let reached = 1 << position;
    let up = reached;
    let down = reached;
    let left = reached;
    let right = reached;
    for (;;) {
      fitting &= ~reached;
      up = ((up & stepMasks[group << 2]) >>> columns) & fitting;
      down = ((down & stepMasks[(group << 2) | 1]) << columns) & fitting;
      left = ((left & stepMasks[(group << 2) | 2]) >>> 1) & fitting;
      right = ((right & stepMasks[(group << 2) | 3]) << 1) & fitting;
      const frontier = up | down | left | right;
      reached |= frontier;
      if (frontier === 0 || !canSlide) return reached ^ (1 << position);
      if (canTurn) up = down = left = right = frontier;
    }
  }

  /** Whether `other` is the node at `base`, with the bits `change` of `changedGroup` toggled. */
  function isEqual(base: number, changedGroup: number, change: number, other: number): boolean {
    let difference = 0;
    for (let group = 0; group < groupCount; group++)
      difference |=
        nodes[base + POSITIONS + group] ^ nodes[other + POSITIONS + group] ^ (group === changedGroup ? change : 0);
    return difference === 0;
  }

  /** Like `isEqual`, for its mirror image. */
  function isImage(base: number, changedGroup: number, change: number, other: number): boolean {
    for (let group = 0; group < groupCount; group++) {
      let positions = nodes[base + POSITIONS + group] ^ (group === changedGroup ? change : 0);
      for (; positions !== 0; positions &= positions - 1) {
        const image = images[32 * group + getLowestBit(positions)];
        if ((nodes[other + POSITIONS + (image >> 5)] & (1 << image)) === 0) return false;
      }
    }
    return true;
  }

  /** Expands nodes from `head` to before `end`. Returns false if `remaining` is negative or the last node is a goal. */
  function expandNodes(end: number, maxCount: number): boolean {
    const stride = (POSITIONS + groupCount) | 0;
    const shift = 32 - tableBits;
    const slotMask = (1 << tableBits) - 1;
    while (head < end && nodeCount <= maxCount) {
      const base = Math.imul(head++, stride);
      const emptyCells = nodes[base + EMPTY_CELLS];
      const entry = (Math.imul(emptyCells, 0x9e3779b1) >>> (32 - CACHE_BITS)) << 5;
      if (movableCache[entry] !== emptyCells) fillCacheEntry(entry, emptyCells);
      // Two runs of one piece in a row are one run.
      const skipped = canTurn && base > 0 ? 1 << nodes[base + MOVE] : 0;
      for (let group = 0; group < stride - POSITIONS; group++) {
        let positions = nodes[base + POSITIONS + group] & movableCache[entry + 1 + group] & ~skipped;
        for (; positions !== 0; positions &= positions - 1) {
          const from = (group << 5) | getLowestBit(positions);
          const freeCells = emptyCells | cellMasks[from];
          nextMove: for (let bits = findDestinations(group, from & 31, freeCells); bits !== 0; bits &= bits - 1) {
            if (--remaining < 0) return false;
            const to = (group << 5) | getLowestBit(bits);
            const change = (1 << from) | (1 << to);
            const hash = nodes[base + HASH] ^ hashes[from] ^ hashes[to];
            const imageHash = nodes[base + IMAGE_HASH] ^ hashes[images[from]] ^ hashes[images[to]];
            let slot = hashPair(hash, imageHash) >>> shift;
            for (; table[slot] !== 0; slot = (slot + 1) & slotMask) {
              const other = table[slot] - stride;
              if (nodes[other + HASH] === hash && isEqual(base, group, change, other)) continue nextMove;
              if (nodes[other + HASH] === imageHash && isImage(base, group, change, other)) continue nextMove;
            }
            const child = Math.imul(nodeCount++, stride);
            table[slot] = child + stride;
            nodes[child + HASH] = hash;
            nodes[child + IMAGE_HASH] = imageHash;
            nodes[child + PARENT] = base;
            nodes[child + MOVE] = (from << 5) | (to & 31);
            nodes[child + EMPTY_CELLS] = freeCells ^ cellMasks[to];
            for (let i = POSITIONS; i < stride; i++) nodes[child + i] = nodes[base + i];
            nodes[child + POSITIONS + group] ^= change;
            if (to === goal) return false;
          }
        }
      }
    }
    return true;
  }

  function searchLayers(): Outcome {
    const stride = POSITIONS + groupCount;
    const maxCount = Math.min(0.75 * table.length, Math.floor(nodes.length / stride)) - MAX_CHILD_COUNT;
    for (let lowerBound = 1; head < nodeCount; lowerBound++)
      for (const layerEnd = nodeCount; head < layerEnd; ) {
        if (nodeCount > maxCount) return createOutOfMemory(lowerBound);
        if (tableBits < MAX_TABLE_BITS && nodeCount > 1 << (tableBits - 2)) resizeTable(tableBits + 2);
        const tableLimit = tableBits < MAX_TABLE_BITS ? 1 << (tableBits - 2) : maxCount;
        // Short calls let the optimizing compiler take over during a first search.
        if (expandNodes(Math.min(layerEnd, head + CHUNK_NODE_COUNT), Math.min(maxCount, tableLimit))) continue;
        if (remaining < 0) return createOutOfWork(lowerBound);
        const actions: number[] = [];
        for (let base = (nodeCount - 1) * stride; base > 0; base = nodes[base + PARENT])
          actions.push(encodeAction((nodes[base + MOVE] >> 5) & 31, nodes[base + MOVE] & 31));
        return createSolved(actions.reverse(), actions.length, true);
      }
    return UNSOLVABLE;
  }

  return (board, counter) => {
    loadBoard(board);
    const budget = Math.min(counter.remaining, 2 ** 30 - 1) | 0;
    remaining = budget;
    const outcome = searchLayers();
    counter.expanded += head;
    counter.generated += budget - Math.max(0, remaining);
    counter.recordStored(nodeCount);
    return outcome;
  };
}

let kernel: ShapeKernel | undefined;

/** `arena` must be unused. */
export function getShapeKernel(arena: Arena): ShapeKernel {
  kernel ??= createKernel(arena);
  return kernel;
}
