import type { Arena } from '../../../search/arena.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import { NONE } from '../../../search/reached.ts';
import { BoxPaths } from '../box-paths.ts';
import { CorralDeadlockDetector } from '../corral-deadlock.ts';
import type { Floor } from '../floor.ts';
import { FreezeDetector } from '../freeze.ts';
import type { MatchingBound } from '../matching.ts';
import { Position } from '../position.ts';
import { PositionTable } from '../position-table.ts';
import { createCharger, STEP_NANOS } from '../work.ts';
import { MoveQueues } from './move-queues.ts';
import { ADVISOR_COUNT, MoveRanker, SCORE_LIMIT } from './move-ranker.ts';
import { findObstructions } from './obstructions.ts';
import { PackingOrderSearch } from './packing-order.ts';
import { createStages } from './packing-plan.ts';

/** An advisor gives up after this many of its moves lead to a deadlock or a known position. */
const MAX_ATTEMPT_COUNT = 6;
const CORRAL_CACHE_SIZE = 1 << 16;
/** The part of the budget that is kept from the analysis of the level. */
const SEARCH_FRACTION = 0.7;
/** Besides its counted steps, the nominal time to try a move. */
const MOVE_NANOS = 2_000;

/**
 * FESS (Shoham and Schaeffer, 2020). Each position lies in a cell of a small feature space, and the cells take turns
 * to try one move: the one with the fewest moves on its path that no advisor recommended. The search drops moves and
 * trusts hashes, so it proves nothing.
 */
export class FeatureSearch {
  private readonly position: Position;
  private readonly paths: BoxPaths;
  private readonly bound: MatchingBound;
  private readonly counter: NodeCounter;
  private readonly chargeWork: () => void;
  private readonly ranker: MoveRanker;
  private readonly freezeDetector: FreezeDetector;
  private readonly corralDetector: CorralDeadlockDetector;
  /** A corral's hash, with the detector's answer in the lowest bit. */
  private readonly corralCache: Int32Array;
  private readonly table: PositionTable;
  private readonly queues: MoveQueues;
  /** By node: the move from its parent, and the number of unadvised moves on its path. */
  private readonly lastMoves: Int32Array;
  private readonly weights: Int32Array;
  private triedCount = 0;

  constructor(floor: Floor, bound: MatchingBound, counter: NodeCounter, arena: Arena) {
    const [position, paths, { isDead }] = [new Position(floor), new BoxPaths(floor), bound];
    this.position = position;
    this.paths = paths;
    this.bound = bound;
    this.counter = counter;
    this.freezeDetector = new FreezeDetector(position, isDead);
    this.corralDetector = new CorralDeadlockDetector(floor, isDead, arena);
    this.corralCache = arena.allocate(Int32Array, CORRAL_CACHE_SIZE).fill(0);
    const nodeBytes = PositionTable.getNodeBytes(position.boxCount) + MoveQueues.NODE_BYTES + 8;
    const capacity = Math.floor(arena.freeBytes / nodeBytes);
    this.table = new PositionTable(position.boxCount, capacity, arena);
    this.queues = new MoveQueues(capacity, arena);
    this.lastMoves = arena.allocate(Int32Array, capacity);
    this.weights = arena.allocate(Int32Array, capacity);
    this.chargeWork = createCharger(
      counter,
      () =>
        MOVE_NANOS * this.triedCount +
        STEP_NANOS.position * (position.stepCount + this.corralDetector.corral.stepCount) +
        STEP_NANOS.matching * bound.stepCount +
        STEP_NANOS.boxPaths * paths.stepCount +
        STEP_NANOS.cutSquares * paths.cuts.stepCount,
    );
    const reservedCount = SEARCH_FRACTION * counter.remaining;
    const hasBudget = (): boolean => {
      this.chargeWork();
      return counter.remaining > reservedCount;
    };
    const stages = createStages(new PackingOrderSearch(position, paths, hasBudget).listStages(), position, paths);
    this.ranker = new MoveRanker(position, paths, isDead, stages, findObstructions(position, paths, isDead, hasBudget));
  }

  /** The pushes of a solution, if it finds one. */
  run(): number[] | undefined {
    const { position, table, queues, counter } = this;
    position.setBoxes(Uint16Array.from(position.floor.startBoxes));
    position.player = position.floor.startPlayer;
    position.findRegion();
    this.addNode(NONE, 0);
    while (queues.roots.size > 0)
      for (const [cell, node] of queues.roots) {
        this.chargeWork();
        if (table.size === table.capacity || !counter.tryGenerate()) return undefined;
        const [key, move] = [queues.getKey(node), queues.getMove(node)];
        if (!queues.pop(cell, node)) {
          table.load(node, position);
          this.ranker.rankMoves();
          this.storeMoves(node, key, []);
        }
        queues.push(cell, node);
        table.load(node, position);
        this.applyMove(move);
        this.lastMoves[table.size] = move;
        if (position.isSolved) return this.listPushes(table.add(position, node));
        if (this.isNewAndLive(move)) this.addNode(node, Math.floor(key / SCORE_LIMIT));
      }
    return undefined;
  }

  private applyMove(move: number): void {
    this.position.moveBox(move >> 16, (move & 0xffff) >> 2);
    this.position.player = this.position.floor.neighbors[move & 0xffff];
  }

  private addNode(parent: number, weight: number): void {
    const node = this.table.add(this.position, parent);
    this.weights[node] = weight;
    this.counter.expanded++;
    this.counter.recordStored(this.table.size);
    this.ranker.rankMoves();
    this.storeMoves(node, -1, this.listAdvisedMoves());
    this.queues.push(this.ranker.featureCell, node);
  }

  /** Stores the ranker's best moves with a key above `previousKey`. `advised` holds indices of moves. */
  private storeMoves(node: number, previousKey: number, advised: number[]): void {
    const { moves, scores, moveCount } = this.ranker;
    this.queues.clearMoves(node);
    for (const index of advised) scores[index] -= SCORE_LIMIT;
    for (let index = 0; index < moveCount; index++) {
      const key = (this.weights[node] + 1) * SCORE_LIMIT + scores[index];
      if (key > previousKey) this.queues.offerMove(node, moves[index], key);
    }
  }

  /** Each advisor's best move that leads to a new and live position. */
  private listAdvisedMoves(): number[] {
    const { moves, scores, advisorMasks, moveCount } = this.ranker;
    const advised: number[] = [];
    for (let advisor = 0; advisor < ADVISOR_COUNT; advisor++)
      for (let attempt = 0; attempt < MAX_ATTEMPT_COUNT; attempt++) {
        let best = NONE;
        for (let index = 0; index < moveCount; index++)
          if ((advisorMasks[index] >> advisor) & 1 && (best === NONE || scores[index] < scores[best])) best = index;
        this.position.stepCount += moveCount >> 3;
        if (best === NONE || advised.includes(best)) break;
        const origin = this.position.boxes[moves[best] >> 16];
        this.applyMove(moves[best]);
        const isUseful = this.isNewAndLive(moves[best]);
        this.position.moveBox(moves[best] >> 16, origin);
        if (isUseful) {
          advised.push(best);
          break;
        }
        advisorMasks[best] = 0;
        scores[best] = Infinity;
      }
    return advised;
  }

  /** Of the position that `move` has just led to. */
  private isNewAndLive(move: number): boolean {
    const { position } = this;
    const box = position.boxes[move >> 16];
    this.triedCount++;
    if (this.freezeDetector.isDeadlocked(box) || this.table.find(position) !== NONE) return false;
    position.findRegion();
    for (let arc = 4 * box; arc < 4 * box + 4; arc++) {
      const next = position.floor.neighbors[arc];
      if (position.walkLengths[next] === 0 && this.isCorralDeadlocked(next, false)) return false;
    }
    return !this.isCorralDeadlocked(box, true) && this.bound.estimate(position.boxes, position.player) < Infinity;
  }

  private isCorralDeadlocked(seed: number, isMerged: boolean): boolean {
    const { corralCache, corralDetector } = this;
    const hash = corralDetector.selectCorral(this.position, seed, isMerged);
    const slot = (hash >>> 8) & (CORRAL_CACHE_SIZE - 1);
    if ((corralCache[slot] | 1) !== (hash | 1)) corralCache[slot] = (hash & ~1) | +corralDetector.isDeadlocked();
    return (corralCache[slot] & 1) === 1;
  }

  private listPushes(node: number): number[] {
    const { position, paths, table } = this;
    const moves: number[] = [];
    for (let child = node; child !== 0; child = table.parents[child]) moves.push(this.lastMoves[child]);
    table.load(0, position);
    return moves.reverse().flatMap((move) => {
      paths.searchBox(position, position.boxes[move >> 16], false);
      this.applyMove(move);
      return paths.listPushes(move & 0xffff);
    });
  }
}
