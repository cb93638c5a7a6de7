import type { NodeCost } from '../../model/limits.ts';
import type { EngineResult } from '../../model/puzzle.ts';
import { withArena } from '../../search/arena.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import { createOutOfMemory, createOutOfWork, createSolved, type Outcome, UNSOLVABLE } from '../../search/outcome.ts';
import { CorralDeadlockDetector } from './corral-deadlock.ts';
import { Floor } from './floor.ts';
import { FreezeDetector } from './freeze.ts';
import { type Level, type Metric, WALL } from './level.ts';
import { MatchingBound } from './matching.ts';
import { searchOptimally } from './optimal/search.ts';
import { Position } from './position.ts';
import { FeatureSearch } from './suboptimal/feature-search.ts';
import { expandPushes } from './walks.ts';
import { createCharger, NODE_NANOS, STEP_NANOS, toNodeCount } from './work.ts';

export const AUTO_NODE_COST: NodeCost = { nanos: NODE_NANOS, defaultMillis: 10_000 };

/** The share of the remaining budget for an optimal search, and for the check for corral deadlocks before it. */
const [OPTIMAL_FRACTION, CORRAL_FRACTION] = [0.5, 0.1];
/** On a smaller budget the second engine would spend its share on analyzing the level. */
const MIN_FEATURE_SEARCH_NANOS = 20e6;

/** Boxes that can never move are walls to the others, which makes every bound see what they cut off. */
function removeFrozenBoxes(level: Level, floor: Floor): Floor | undefined {
  const detector = new FreezeDetector(new Position(floor), new Uint8Array(floor.size + 1));
  const frozen = floor.startBoxes.filter((box) => detector.isFrozen(box));
  if (frozen.length === 0) return floor;
  if (frozen.some((box) => !floor.isGoal[box])) return undefined;
  const cells = level.cells.slice();
  for (const box of frozen) cells[floor.cells[box]] = WALL;
  return new Floor({ ...level, cells });
}

function hasCorralDeadlock(floor: Floor, bound: MatchingBound, counter: NodeCounter): boolean {
  const position = new Position(floor);
  const regions = position.listRegions();
  if (regions.length === 1) return false;
  position.findRegion();
  return withArena((arena) => {
    const detector = new CorralDeadlockDetector(floor, bound.isDead, arena);
    const chargeWork = createCharger(counter, () => STEP_NANOS.position * detector.corral.stepCount);
    return regions.some((seed) =>
      [false, true].some((isMerged) => {
        chargeWork();
        if (counter.remaining === 0 || position.isReachable(seed)) return false;
        detector.selectCorral(position, seed, isMerged);
        return detector.isDeadlocked();
      }),
    );
  });
}

/** The actions of its solution are pushes. */
function searchPushes(floor: Floor, metric: Metric, counter: NodeCounter, requireOptimal: boolean): EngineResult {
  const bound = new MatchingBound(floor);
  counter.chargeNodes(toNodeCount(bound.setupNanos));
  const hasFallback = !requireOptimal && counter.remaining * NODE_NANOS >= MIN_FEATURE_SEARCH_NANOS;
  if (
    hasFallback &&
    counter.runWithLimit(CORRAL_FRACTION * counter.remaining, () => hasCorralDeadlock(floor, bound, counter))
  )
    return { outcome: UNSOLVABLE, algorithm: 'auto' };
  const search = (searchMetric: Metric): Outcome =>
    counter.runWithLimit((hasFallback ? OPTIMAL_FRACTION : 1) * counter.remaining, () =>
      withArena((arena) => searchOptimally(floor, searchMetric, bound, counter, arena)),
    );
  const outcome = search(metric);
  if (outcome.status !== 'out_of_budget' || !hasFallback) return { outcome, algorithm: 'astar' };
  const { lowerBound } = outcome;
  // The least pushes are far easier to find than the least moves, and make a short solution too.
  const byPushes = metric === 'moves' ? search('pushes') : outcome;
  if (byPushes.status === 'unsolvable') return { outcome: byPushes, algorithm: 'astar' };
  if (byPushes.status === 'solved')
    return { outcome: createSolved(byPushes.actions, lowerBound, false), algorithm: 'astar' };
  const pushes = withArena((arena) => new FeatureSearch(floor, bound, counter, arena).run());
  const createStop = counter.remaining > 0 ? createOutOfMemory : createOutOfWork;
  return { outcome: pushes ? createSolved(pushes, lowerBound, false) : createStop(lowerBound), algorithm: 'fess' };
}

/** Proves a least solution if the budget allows, and otherwise looks for any. */
export function solveSokoban(
  level: Level,
  startFloor: Floor,
  counter: NodeCounter,
  requireOptimal: boolean,
): EngineResult {
  const floor = removeFrozenBoxes(level, startFloor);
  if (!floor) return { outcome: UNSOLVABLE, algorithm: 'auto' };
  if (floor.startBoxes.every((box) => floor.isGoal[box]))
    return { outcome: createSolved([], 0, true), algorithm: 'auto' };
  if (toNodeCount(STEP_NANOS.boxPaths * floor.size * floor.goals.length) > counter.remaining)
    return { outcome: createOutOfWork(0), algorithm: 'auto' };
  const { outcome, algorithm } = searchPushes(floor, level.metric, counter, requireOptimal);
  if (outcome.status !== 'solved') return { outcome, algorithm };
  return { outcome: { ...outcome, actions: expandPushes(floor, outcome.actions) }, algorithm };
}
