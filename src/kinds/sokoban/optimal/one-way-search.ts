import type { NodeCounter } from '../../../search/node-counter.ts';
import { NONE } from '../../../search/reached.ts';
import type { Floor } from '../floor.ts';
import { FreezeDetector } from '../freeze.ts';
import type { MatchingBound } from '../matching.ts';
import { Position } from '../position.ts';
import type { PositionTable } from '../position-table.ts';
import { PushGenerator } from '../push-generator.ts';
import { type EntryPool, EntryQueue } from './entry-queue.ts';

/** `pulls` counts them as `pushes` does, and starts from the goal. */
export type SearchMode = 'pushes' | 'moves' | 'pulls';

/** What the two directions share. */
export interface SearchMemory {
  table: PositionTable;
  /** Each node's g. */
  costs: Int32Array;
  pool: EntryPool;
}

/**
 * A* over pushes or pulls, with lazy evaluation. The queue holds a parent and a move, under a lower bound on f that the
 * parent's matching gives. A child is built, checked for deadlock and evaluated only when it leaves the queue.
 */
export class OneWaySearch {
  readonly position: Position;
  readonly bound: MatchingBound;
  /** An entry is a parent and `cost << 16 | move`. A root has its player in place of a move. */
  readonly queue: EntryQueue;
  /** This direction's tree in the table. */
  readonly tree: number;
  private readonly mode: SearchMode;
  private readonly memory: SearchMemory;
  private readonly counter: NodeCounter;
  private readonly freezeDetector: FreezeDetector;
  private readonly generator: PushGenerator;
  private readonly rootBoxes: Uint16Array;

  constructor(floor: Floor, mode: SearchMode, bound: MatchingBound, counter: NodeCounter, memory: SearchMemory) {
    const position = new Position(floor);
    this.position = position;
    this.bound = bound;
    this.queue = new EntryQueue(memory.pool);
    this.tree = mode === 'pulls' ? 1 : 0;
    this.mode = mode;
    this.memory = memory;
    this.counter = counter;
    this.freezeDetector = new FreezeDetector(position, bound.isDead);
    this.generator = new PushGenerator(position, bound.isDead);
    this.rootBoxes = Uint16Array.from(mode === 'pulls' ? floor.goals : floor.startBoxes);
    position.setBoxes(this.rootBoxes);
    for (const player of mode === 'pulls' ? position.listRegions() : [floor.startPlayer])
      this.queue.push(0, NONE, player);
  }

  /** Takes one entry from the queue. Returns the node that it became, which `position` then holds, or NONE. */
  step(): number {
    const { position, queue } = this;
    const { table, costs, pool } = this.memory;
    const entry = queue.pop();
    const parent = pool.words[entry + 1];
    const costAndMove = pool.words[entry + 2];
    let node = NONE;
    if (this.tryBuild(parent, costAndMove & 0xffff)) {
      const cost = parent === NONE ? 0 : costs[parent] + (costAndMove >> 16);
      const total = cost + this.bound.estimate(position.boxes, position.player);
      if (total > queue.minPriority) queue.push(total, parent, costAndMove);
      else {
        position.findRegion();
        node = table.add(position, parent, this.tree);
        costs[node] = cost;
        this.expand(node, total);
      }
    }
    queue.advance();
    return node;
  }

  /** Returns false for a deadlock or a duplicate. The bound is consistent, so no duplicate is cheaper. */
  private tryBuild(parent: number, move: number): boolean {
    const { position, mode } = this;
    const { table } = this.memory;
    if (parent === NONE) {
      position.setBoxes(this.rootBoxes);
      position.player = move;
      if (mode !== 'pulls' && position.boxes.some((box) => this.freezeDetector.isDeadlocked(box))) return false;
    } else {
      table.load(parent, position);
      if (mode === 'pulls') position.applyPull(move);
      else {
        position.applyPush(move);
        if (this.freezeDetector.isDeadlocked(position.boxes[move >> 2])) return false;
      }
    }
    return parent === NONE || table.find(position, this.tree) === NONE;
  }

  private expand(node: number, total: number): void {
    const { position, generator, mode, bound } = this;
    const { neighbors } = position.floor;
    const isPull = mode === 'pulls';
    this.counter.expanded++;
    for (let i = isPull ? 4 * position.boxCount : generator.listPushes(mode === 'moves'); i-- > 0; ) {
      const move = isPull ? i : generator.pushes[i];
      const arc = 4 * position.boxes[move >> 2] + (move & 3);
      if (isPull && !position.canPull(arc)) continue;
      const cost = mode === 'moves' ? position.walkLengths[neighbors[arc ^ 1]] : 1;
      const increase = bound.getMinIncrease(move >> 2, 4 * neighbors[arc] + ((isPull ? move : move ^ 1) & 3));
      this.counter.tryGenerate();
      this.queue.push(total + cost + Math.max(-1, increase), node, (cost << 16) | move);
    }
  }
}
