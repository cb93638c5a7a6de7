import type { Arena } from '../../search/arena.ts';
import { NONE } from '../../search/reached.ts';
import type { Floor } from './floor.ts';
import { FreezeDetector } from './freeze.ts';
import { BOX_OBSTACLE, hashSquare, Position } from './position.ts';
import { PositionTable } from './position-table.ts';
import { PushGenerator } from './push-generator.ts';

const MAX_NODE_COUNT = 100;

/**
 * Finds an area that the player can never enter, around which some box can never reach a goal. It searches with only
 * the boxes that enclose the area. Removing boxes makes no position harder, so a search that fails is a proof.
 */
export class CorralDeadlockDetector {
  /** The boxes of the corral alone. */
  readonly corral: Position;
  private readonly freezeDetector: FreezeDetector;
  private readonly generator: PushGenerator;
  private readonly table: PositionTable;
  private readonly isInCorral: Uint8Array;
  /** The area and its boxes. */
  private readonly squares: Uint16Array;
  private squareCount = 0;
  private readonly boxes: Uint16Array;
  private readonly area: Uint16Array;
  private areaSize = 0;

  constructor(floor: Floor, isDead: Uint8Array, arena: Arena) {
    this.corral = new Position(floor);
    this.freezeDetector = new FreezeDetector(this.corral, isDead);
    this.generator = new PushGenerator(this.corral, isDead);
    this.table = new PositionTable(floor.goals.length, MAX_NODE_COUNT, arena);
    this.isInCorral = new Uint8Array(floor.size);
    this.squares = new Uint16Array(floor.size);
    this.boxes = new Uint16Array(floor.goals.length);
    this.area = new Uint16Array(floor.size);
  }

  /**
   * Selects the area of `seed`, which the player does not reach, and returns a hash of what `isDeadlocked` depends on.
   * With `isMerged`, it includes each area and box that touches one of its boxes.
   */
  selectCorral(position: Position, seed: number, isMerged: boolean): number {
    const { isInCorral, squares, corral } = this;
    const { neighbors, size } = position.floor;
    for (let index = 0; index < this.squareCount; index++) isInCorral[squares[index]] = 0;
    let [squareCount, boxCount, areaHash] = [1, 0, 0];
    this.areaSize = 0;
    squares[0] = seed;
    isInCorral[seed] = 1;
    for (let index = 0; index < squareCount; index++) {
      const square = squares[index];
      const isBox = position.obstacles[square] === BOX_OBSTACLE;
      if (isBox) this.boxes[boxCount++] = square;
      else {
        this.area[this.areaSize++] = square;
        areaHash ^= hashSquare(size + square);
      }
      for (let arc = 4 * square; arc < 4 * square + 4 && (isMerged || !isBox); arc++) {
        const next = neighbors[arc];
        if (next === size || isInCorral[next] || position.isReachable(next)) continue;
        isInCorral[next] = 1;
        squares[squareCount++] = next;
      }
    }
    this.squareCount = squareCount;
    corral.stepCount += squareCount;
    corral.setBoxes(this.boxes, 0, boxCount);
    corral.player = position.player;
    return corral.hash ^ areaHash;
  }

  /** False if the player enters the area, if its boxes reach goals, or if the search reaches its limit. */
  isDeadlocked(): boolean {
    const { corral, table, generator } = this;
    if (corral.isSolved) return false;
    table.clear();
    corral.findRegion();
    table.add(corral, NONE);
    for (let node = 0; node < table.size; node++) {
      table.load(node, corral);
      corral.findRegion();
      for (let index = 0, count = generator.listPushes(); index < count; index++) {
        const push = generator.pushes[index];
        const origin = corral.boxes[push >> 2];
        corral.applyPush(push);
        if (!this.freezeDetector.isDeadlocked(corral.boxes[push >> 2]) && table.find(corral) === NONE) {
          corral.findRegion();
          if (corral.isSolved || this.isAreaOpen() || table.size === table.capacity) return false;
          table.add(corral, node);
        }
        corral.moveBox(push >> 2, origin);
      }
    }
    return true;
  }

  private isAreaOpen(): boolean {
    for (let index = 0; index < this.areaSize; index++) if (this.corral.isReachable(this.area[index])) return true;
    return false;
  }
}
