import type { CacheKey, EngineResult } from '../../model/puzzle.ts';
import { formatMoves } from '../../model/solution.ts';
import { countChargedNodes, recordWork } from '../../model/work-meter.ts';
import { withArena } from '../../search/arena.ts';
import { NodeCounter } from '../../search/node-counter.ts';
import type { Actions } from '../../search/outcome.ts';
import { PathTree } from '../../search/path-tree.ts';
import { createSquaredGoalDistance } from './goal-distances.ts';
import { MazeNetwork } from './network.ts';
import { MazePuzzle } from './puzzle.ts';
import { IS_GOAL } from './rules.ts';

/** The time for each cell of the map, to measure its distance to the goals. */
const GOAL_DISTANCE_NANOS = 40;

/** A maze whose unsolvable result adds the path to the reachable cell that is nearest to a goal. */
export class ClosestMazePuzzle extends MazePuzzle {
  private closestActions: number[] | undefined;

  override getCacheKey(): CacheKey {
    return ['closest', ...super.getCacheKey()];
  }

  /** The second search runs here, so that a budget that many queries share is charged for it. */
  override solveAuto(counter: NodeCounter): EngineResult {
    const result = super.solveAuto(counter);
    if (result.outcome.status === 'unsolvable')
      this.findClosestActions((nanos) => counter.chargeNodes(Math.ceil(nanos / this.autoNodeCost.nanos)));
    return result;
  }

  override findMinCost(counter: NodeCounter): number | undefined {
    const cost = super.findMinCost(counter);
    return cost === Infinity ? undefined : cost;
  }

  getUnsolvableDetails(actions: Actions = this.findClosestActions()): Record<string, unknown> {
    let end = this.maze.start;
    for (const action of actions) end += this.steps[action].offset;
    const cell = this.getPosition(Int32Array.of(end));
    const moves = formatMoves(this, actions);
    return { closest: { cell, cost: this.computeCost(actions), moves, ...this.getDetails(actions) } };
  }

  /** Searches on the first call only, and passes the nominal time of that to `chargeWork`. */
  findClosestActions(chargeWork = recordWork): number[] {
    if (this.closestActions) return this.closestActions;
    const { start, goals, cells, via } = this.maze;
    const getSquaredDistance = createSquaredGoalDistance(this.maze);
    // Steps are reversible, so an unsolvable maze with `via` never gets to enter a goal.
    const network = new MazeNetwork(this.maze, this.steps, {
      closedFlags: via.length > 0 ? this.cellFlags.map((flags) => flags & IS_GOAL) : undefined,
    });
    const counter = new NodeCounter(Infinity);
    this.closestActions = withArena((arena) => {
      const tree = new PathTree(network, [start], counter, arena);
      let [closestCell, minSquare] = [start, Infinity];
      // Cells settle in order of cost, so the first at a given distance is the cheapest.
      tree.settleUntil((cell) => {
        const square = getSquaredDistance(cell);
        if (square < minSquare) {
          closestCell = cell;
          minSquare = square;
        }
        return false;
      });
      return Array.from(tree.getActionsTo(closestCell));
    });
    const transformNanos = goals.length > 1 ? cells.length * GOAL_DISTANCE_NANOS : 0;
    chargeWork(countChargedNodes(counter) * network.arcNanos + transformNanos);
    return this.closestActions;
  }
}
