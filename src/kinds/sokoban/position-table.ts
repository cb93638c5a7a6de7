import type { Arena } from '../../search/arena.ts';
import { NONE } from '../../search/reached.ts';
import { BOX_OBSTACLE, hashSquare, type Position, SQUARE_MASK } from './position.ts';

const SIDES_SHIFT = 12;
const INITIAL_BUCKET_COUNT = 256;

/**
 * Trees of positions, which can be looked up. A position is hashed by its boxes alone, in any order. Each box records
 * which of its sides the player reaches, so a duplicate is recognized from where a move left the player, with no flood
 * fill. With `hasExactPlayer` the player's square is part of the key.
 */
export class PositionTable {
  readonly capacity: number;
  size = 0;
  readonly parents: Int32Array;
  private readonly hasExactPlayer: boolean;
  private readonly stride: number;
  /** For each node, the player and then the boxes, with their reachable sides above SQUARE_MASK. */
  private readonly squares: Uint16Array;
  /** For each node, its hash and the next node of its bucket. */
  private readonly links: Int32Array;
  /** Only `mask + 1` buckets are in use, so that a small search clears little. */
  private readonly buckets: Int32Array;
  private mask = 0;

  static getNodeBytes(boxCount: number): number {
    return 2 * boxCount + 18;
  }

  constructor(boxCount: number, capacity: number, arena: Arena, hasExactPlayer = false) {
    this.capacity = capacity;
    this.hasExactPlayer = hasExactPlayer;
    this.stride = boxCount + 1;
    this.squares = arena.allocate(Uint16Array, capacity * this.stride);
    this.parents = arena.allocate(Int32Array, capacity);
    this.links = arena.allocate(Int32Array, 2 * capacity);
    this.buckets = arena.allocate(Int32Array, 1 << (31 - Math.clz32(capacity)));
    this.clear();
  }

  clear(): void {
    this.size = 0;
    this.rehash(INITIAL_BUCKET_COUNT);
  }

  /** The position's node, or NONE. The player must be next to a box. */
  find(position: Position, tree = 0): number {
    const { squares, links, stride } = this;
    const { obstacles, boxCount, player } = position;
    const { neighbors } = position.floor;
    let nearDirection = 0;
    while (nearDirection < 3 && obstacles[neighbors[4 * player + nearDirection]] !== BOX_OBSTACLE) nearDirection++;
    const nearBox = neighbors[4 * player + nearDirection];
    const hash = this.getHash(position) ^ tree;
    for (let node = this.buckets[hash & this.mask]; node !== NONE; node = links[2 * node + 1]) {
      if (links[2 * node] !== hash) continue;
      let [index, isSameRegion] = [1, false];
      for (; index <= boxCount; index++) {
        const entry = squares[node * stride + index];
        const box = entry & SQUARE_MASK;
        if (obstacles[box] === 0) break;
        if (box === nearBox) isSameRegion = ((entry >> (SIDES_SHIFT + (nearDirection ^ 1))) & 1) === 1;
      }
      if (index > boxCount && (this.hasExactPlayer ? squares[node * stride] === player : isSameRegion)) return node;
    }
    return NONE;
  }

  /** After `findRegion`. The table must not be full. */
  add(position: Position, parent: number, tree = 0): number {
    const node = this.size++;
    this.squares[node * this.stride] = position.player;
    for (let index = 0; index < position.boxCount; index++) {
      const box = position.boxes[index];
      this.squares[node * this.stride + 1 + index] = box | (position.getReachableSides(box) << SIDES_SHIFT);
    }
    this.parents[node] = parent;
    this.links[2 * node] = this.getHash(position) ^ tree;
    if (this.size > this.mask && this.mask + 1 < this.buckets.length) this.rehash(4 * (this.mask + 1));
    else this.link(node);
    return node;
  }

  load(node: number, position: Position): void {
    position.setBoxes(this.squares, node * this.stride + 1, position.boxCount);
    position.player = this.squares[node * this.stride];
  }

  /** For each node from the root's child to `node`: where the box that moved was, and where it is. */
  listBoxMoves(node: number): [from: number, to: number][] {
    const { squares, parents, stride } = this;
    const moves: [number, number][] = [];
    for (let child = node; parents[child] !== NONE; child = parents[child]) {
      const [before, after] = [parents[child] * stride, child * stride];
      let index = 1;
      while (((squares[before + index] ^ squares[after + index]) & SQUARE_MASK) === 0) index++;
      moves.push([squares[before + index] & SQUARE_MASK, squares[after + index] & SQUARE_MASK]);
    }
    return moves.reverse();
  }

  private getHash({ hash, player }: Position): number {
    return this.hasExactPlayer ? hash ^ hashSquare(-2 - player) : hash;
  }

  private link(node: number): void {
    const bucket = this.links[2 * node] & this.mask;
    this.links[2 * node + 1] = this.buckets[bucket];
    this.buckets[bucket] = node;
  }

  private rehash(bucketCount: number): void {
    this.mask = Math.min(bucketCount, this.buckets.length) - 1;
    this.buckets.fill(NONE, 0, this.mask + 1);
    for (let node = 0; node < this.size; node++) this.link(node);
  }
}
