import { createConsistentHeuristic, type Heuristic, type State } from '../../search/problem.ts';
import { mixHash } from '../../util/hash.ts';
import type { BlocksBoard } from './board.ts';
import { Motion } from './motion.ts';
import type { BlocksRules } from './rules.ts';

export const HEURISTICS = ['blockers', 'distance'] as const;

/** By the target's position: its least cost to the goal among the walls alone, or Infinity. */
export function computeTargetDistances(board: BlocksBoard): number[] {
  const piece = board.pieces[board.target];
  const motion = new Motion(board);
  const distances = new Array<number>(board.cells.length).fill(Infinity);
  distances[board.goal] = 0;
  const queue = motion.findObstacle(piece, board.goal) ? [] : [board.goal];
  for (const position of queue)
    for (let i = 0, count = motion.findDestinations(piece, position); i < count; i++) {
      const next = motion.destinations[i];
      if (distances[next] < Infinity) continue;
      distances[next] = distances[position] + 1;
      queue.push(next);
    }
  return distances;
}

/** The sum, over the pieces other than the target, of the greatest of `weights` under each. */
function sumWeights(rules: BlocksRules, state: State, weights: Uint8Array): number {
  const { pieces } = rules.board;
  let sum = 0;
  for (let slot = 1; slot < pieces.length; slot++) {
    const { offsets } = pieces[rules.getSlotPiece(state, slot)];
    const position = rules.getSlotPosition(state, slot);
    let weight = 0;
    for (let i = 0; i < offsets.length; i++) weight = Math.max(weight, weights[position + offsets[i]]);
    sum += weight;
  }
  return sum;
}

/** Returns a function of the target's position: weights for the cells, which `writeWeights` fills on first use. */
function memoizeWeights(
  { cells }: BlocksBoard,
  writeWeights: (weights: Uint8Array, position: number) => void,
): (position: number) => Uint8Array {
  const weightsByPosition = new Array<Uint8Array | undefined>(cells.length).fill(undefined);
  return (position) => {
    const existing = weightsByPosition[position];
    if (existing) return existing;
    const weights = new Uint8Array(cells.length);
    writeWeights(weights, position);
    weightsByPosition[position] = weights;
    return weights;
  };
}

/**
 * `distance` is the target's own cost. `blockers` adds 1 for each piece on a cell that the target must enter: those of
 * the goal, and under `axis` those on the way to it. A move changes only its own piece's term, so both are consistent.
 */
export function createHeuristic(rules: BlocksRules, name: string): Heuristic {
  const { board } = rules;
  const distances = computeTargetDistances(board);
  if (name === 'distance') return createConsistentHeuristic((state) => distances[rules.getSlotPosition(state, 0)]);
  const { offsets, width } = board.pieces[board.target];
  const getWeights = memoizeWeights(board, (weights, position) => {
    const start = board.movement === 'axis' ? position : board.goal;
    for (
      let cell = Math.min(start, board.goal);
      cell <= Math.max(start, board.goal);
      cell += width > 1 ? 1 : board.columns
    )
      for (const offset of offsets) weights[cell + offset] = 1;
  });
  return createConsistentHeuristic((state) => {
    const position = rules.getSlotPosition(state, 0);
    return distances[position] + sumWeights(rules, state, getWeights(position));
  });
}

/** How many of the target's next steps the fallback tries to clear. */
const LOOKAHEAD_STEP_COUNT = 3;
const STEP_WEIGHT = 8;
const REPEAT_PENALTY = 10_000;

/**
 * Guides the greedy fallback: the target's steps, and the pieces just ahead of it. A state comes last unless it is
 * novel, that is, it has a piece where no earlier state of the same estimate had one (Lipovetzky and Geffner's
 * best-first width search). `seenFacts` is a zeroed hash set whose length is a power of 2. It never prunes.
 */
export function createNoveltyHeuristic(rules: BlocksRules, seenFacts: Uint8Array): Heuristic {
  const { board, slotGroups } = rules;
  const piece = board.pieces[board.target];
  const stepBoard: BlocksBoard = { ...board, metric: 'step' };
  const distances = computeTargetDistances(stepBoard);
  const motion = new Motion(stepBoard);
  const getWeights = memoizeWeights(board, (weights, start) => {
    for (let weight = LOOKAHEAD_STEP_COUNT, position = start; weight > 0 && position !== board.goal; weight--) {
      const nearer = distances[position] - 1;
      motion.findDestinations(piece, position);
      position = motion.destinations.find((next) => distances[next] === nearer) ?? board.goal;
      for (const offset of piece.offsets) weights[position + offset] ||= weight;
    }
  });
  function estimate(state: State): number {
    const position = rules.getSlotPosition(state, 0);
    if (position === board.goal) return 0;
    const score = STEP_WEIGHT * distances[position] + sumWeights(rules, state, getWeights(position));
    let isNovel = false;
    for (let slot = 0; slot < slotGroups.length; slot++) {
      const fact = (score << 14) | (slotGroups[slot] << 8) | rules.getSlotPosition(state, slot);
      const index = mixHash(fact) & (seenFacts.length - 1);
      isNovel ||= seenFacts[index] === 0;
      seenFacts[index] = 1;
    }
    return isNovel ? score : score + REPEAT_PENALTY;
  }
  return { estimate, admissible: false, consistent: false };
}
