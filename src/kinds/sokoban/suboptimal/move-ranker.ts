import type { BoxPaths } from '../box-paths.ts';
import type { Position } from '../position.ts';
import { PushGenerator } from '../push-generator.ts';
import type { Obstructions } from './obstructions.ts';
import type { Stage } from './packing-plan.ts';

/** Each advisor recommends moves that improve one feature, and harm none that matters more. */
const [PACKING, CONNECTIVITY, DOORWAY, CONFLICT, OUT_OF_PLAN, EXPLORER] = [1, 2, 4, 8, 16, 32];
export const ADVISOR_COUNT = 6;
/** Every score is below this. */
export const SCORE_LIMIT = 2 ** 43;
const MAX_MOVE_COUNT = 4096;
/** One move completes at most this many stages of the plan. */
const MAX_STAGE_GAIN = 3;

/** The coordinates of a cell of the feature space, as one number in which less is better. */
function packFeatures(
  outOfPlanCount: number,
  unpackedCount: number,
  regionCount: number,
  doorwayCount: number,
): number {
  const packing = Math.min(outOfPlanCount, 15) * 2048 + Math.min(unpackedCount, 2047);
  return (packing * 32 + Math.min(regionCount, 31)) * 16 + Math.min(doorwayCount, 15);
}

/**
 * Lists the macro moves of a position, in each of which one box is pushed any distance, and scores the positions that
 * they lead to. Each feature of a child follows from its parent's in constant time.
 */
export class MoveRanker {
  /** Each is `index << 16 | side`: the box, and where it and the player end. */
  readonly moves = new Int32Array(MAX_MOVE_COUNT);
  /** Less is better. */
  readonly scores = new Float64Array(MAX_MOVE_COUNT);
  /** For each move, one bit for each advisor that it satisfies. */
  readonly advisorMasks = new Uint8Array(MAX_MOVE_COUNT);
  moveCount = 0;
  private readonly position: Position;
  private readonly paths: BoxPaths;
  private readonly isDead: Uint8Array;
  private readonly stages: Stage[];
  private readonly obstructions: Obstructions;
  private readonly generator: PushGenerator;
  /** By stage, the squares that lack a box. By square, the conflicts that a box there would have. */
  private readonly missingCounts: Int32Array;
  private readonly conflictCounts: Int32Array;
  // The features of the position.
  private stageIndex = 0;
  private outOfPlanCount = 0;
  private unpackedCount = 0;
  private regionCount = 0;
  private doorwayCount = 0;
  private conflictCount = 0;
  private distance = 0;

  constructor(position: Position, paths: BoxPaths, isDead: Uint8Array, stages: Stage[], obstructions: Obstructions) {
    this.position = position;
    this.paths = paths;
    this.isDead = isDead;
    this.stages = stages;
    this.obstructions = obstructions;
    this.generator = new PushGenerator(position, isDead);
    this.missingCounts = new Int32Array(stages.length);
    this.conflictCounts = new Int32Array(position.floor.size);
  }

  /** After `rankMoves`, the position's cell in the feature space. */
  get featureCell(): number {
    return packFeatures(this.outOfPlanCount, this.unpackedCount, this.regionCount, this.doorwayCount);
  }

  rankMoves(): void {
    const { position, generator } = this;
    this.computeFeatures();
    position.findRegion();
    this.moveCount = 0;
    for (let i = 0, previousIndex = -1, pushCount = generator.listPushes(); i < pushCount; i++) {
      const index = generator.pushes[i] >> 2;
      // The pushes of one box are listed together.
      if (index === previousIndex) continue;
      previousIndex = index;
      this.paths.searchBox(position, position.boxes[index], false, this.isDead);
      this.addMoves(index);
    }
  }

  private sumOverBoxes(values: Uint8Array | Int32Array): number {
    const { boxes } = this.position;
    let sum = 0;
    for (let index = 0; index < boxes.length; index++) sum += values[boxes[index]];
    this.position.stepCount += boxes.length >> 2;
    return sum;
  }

  private countUnpacked(stage: Stage): number {
    return this.stages[this.stages.length - 1].progress - stage.progress - this.sumOverBoxes(stage.isTarget);
  }

  private computeFeatures(): void {
    const { position, stages, missingCounts, conflictCounts } = this;
    const { size } = position.floor;
    const { conflicts, isDoorway } = this.obstructions;
    for (let index = 0; index < stages.length; index++) {
      missingCounts[index] = stages[index].packedCount - this.sumOverBoxes(stages[index].isPacked);
      if (missingCounts[index] === 0) this.stageIndex = index;
    }
    conflictCounts.fill(0);
    for (let index = 0; index < position.boxCount && conflicts.length > 0; index++) {
      const offset = position.boxes[index] * size;
      for (let square = 0; square < size; square++) conflictCounts[square] += conflicts[offset + square];
      position.stepCount += size >> 3;
    }
    const stage = stages[this.stageIndex];
    this.outOfPlanCount = this.sumOverBoxes(stage.isOutOfPlan);
    this.unpackedCount = this.countUnpacked(stage);
    this.regionCount = position.listRegions().length;
    this.doorwayCount = this.sumOverBoxes(isDoorway);
    this.conflictCount = this.sumOverBoxes(conflictCounts) >> 1;
    this.distance = this.sumOverBoxes(stage.distances);
  }

  /** After a move of one box between those squares. */
  private countUnpackedAfter(from: number, to: number): number {
    const { stages, missingCounts } = this;
    let index = Math.min(stages.length - 1, this.stageIndex + MAX_STAGE_GAIN);
    while (missingCounts[index] + stages[index].isPacked[from] - stages[index].isPacked[to] > 0) index--;
    const { isTarget } = stages[index];
    const count = index === this.stageIndex ? this.unpackedCount : this.countUnpacked(stages[index]);
    return count + isTarget[from] - isTarget[to];
  }

  private addMoves(index: number): void {
    const { position, conflictCounts, paths } = this;
    const { conflicts, isDoorway } = this.obstructions;
    const { isOutOfPlan, distances } = this.stages[this.stageIndex];
    const { size, neighbors } = position.floor;
    const from = position.boxes[index];
    const joinedCount = paths.cuts.countRegionsAround(from);
    for (let i = 1; i < paths.reachedCount && this.moveCount < MAX_MOVE_COUNT; i++) {
      const side = paths.reached[i];
      const to = side >> 2;
      // The change in each feature.
      const outOfPlan = isOutOfPlan[to] - isOutOfPlan[from];
      const unpacked = this.countUnpackedAfter(from, to) - this.unpackedCount;
      const regions = paths.cuts.countRegionsAround(to) - joinedCount;
      const doorways = isDoorway[to] - isDoorway[from];
      const conflict =
        conflicts.length > 0 ? conflictCounts[to] - conflictCounts[from] - conflicts[from * size + to] : 0;
      let mask = regions <= 0 && outOfPlan < 0 ? OUT_OF_PLAN : 0;
      if (regions <= 0 && unpacked <= 0) {
        if (unpacked < 0) mask |= PACKING;
        if (regions < 0) mask |= CONNECTIVITY;
        if (doorways < 0) mask |= DOORWAY;
        if (conflict < 0 && doorways <= 0) mask |= CONFLICT;
        if (regions === 0 && joinedCount > 1 && !position.isReachable(neighbors[side])) mask |= EXPLORER;
      }
      const cell = packFeatures(
        this.outOfPlanCount + outOfPlan,
        this.unpackedCount + unpacked,
        this.regionCount + regions,
        this.doorwayCount + doorways,
      );
      const distance = Math.min(this.distance + distances[to] - distances[from], 8191);
      this.scores[this.moveCount] = (cell * 64 + Math.min(this.conflictCount + conflict, 63)) * 8192 + distance;
      this.advisorMasks[this.moveCount] = mask;
      this.moves[this.moveCount++] = (index << 16) | side;
    }
    position.stepCount += 5 * paths.reachedCount;
  }
}
