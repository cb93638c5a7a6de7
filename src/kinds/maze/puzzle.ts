import type { Shape } from '../../grid/geometry.ts';
import type { NodeCost } from '../../model/limits.ts';
import type { EngineResult, Puzzle } from '../../model/puzzle.ts';
import type { RoutePuzzle } from '../../model/visit.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import type { Actions } from '../../search/outcome.ts';
import type { Heuristic, State } from '../../search/problem.ts';
import { createList, type List } from '../../util/lazy-list.ts';
import { getAutoNodeCost, solveMaze } from './auto.ts';
import { createMazeHeuristic, getTightestMetric, MAX_SEPARATE_GOALS } from './heuristics.ts';
import { isDiagonal } from './maze.ts';
import { MazeNetwork } from './network.ts';
import { MazeRules } from './rules.ts';

export class MazePuzzle extends MazeRules implements RoutePuzzle {
  readonly positionSize = 3;

  get shape(): Shape {
    return this.maze;
  }

  get exhaustedReason(): string {
    return this.isViaPending(this.start)
      ? 'No path exists from the start to the goal that reaches a via cell before entering the goal.'
      : 'No path exists from the start to the goal.';
  }

  get defaultHeuristic(): string {
    return getTightestMetric(this.maze);
  }

  get setupNanos(): number {
    return this.maze.index?.getSetupNanos(this) ?? 20_000 + 10 * this.stateCount;
  }

  get autoNodeCost(): NodeCost {
    return getAutoNodeCost(this);
  }

  withStart(state: State): MazePuzzle {
    return new MazePuzzle(this.getMazeAt(state));
  }

  /** The key depends on walls and costs, not on the input symbols. */
  getCacheKey(): ReturnType<Puzzle['getCacheKey']> {
    const { levels, rows, columns, layered, diagonal, start, cells, costs } = this.maze;
    const distinctCosts = [...new Set(costs.subarray(1))].sort((a, b) => a - b);
    const codes = Uint8Array.from(costs, (cost, code) => code && distinctCosts.indexOf(cost) + 1);
    const normalizedCells = new Uint8Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) normalizedCells[cell] = codes[cells[cell]];
    return [
      `${[levels, rows, columns, layered, diagonal, start, distinctCosts]}`,
      normalizedCells,
      this.maze.goals,
      this.maze.via.toSorted(),
    ];
  }

  createHeuristic(name: string): Heuristic {
    return createMazeHeuristic(this, name);
  }

  createNetwork(): MazeNetwork {
    return new MazeNetwork(this.maze, this.steps);
  }

  createStopHeuristic(name: string, stop: number): Heuristic {
    return createMazeHeuristic(new MazeRules({ ...this.maze, goals: Int32Array.of(stop) }), name);
  }

  getNodeNanos(heuristic?: string): number {
    return 80 + (heuristic ? 10 * Math.min(this.maze.goals.length, MAX_SEPARATE_GOALS) : 0);
  }

  solveAuto(counter: NodeCounter): EngineResult {
    return this.maze.index?.solve(this, counter) ?? solveMaze(this, counter);
  }

  findMinCost(counter: NodeCounter): number | undefined {
    return this.maze.index?.findMinCost(this, counter);
  }

  get moveNames(): string[] {
    return this.steps.map(({ name }) => name);
  }

  /** Uses the exact √2; the searches use a rounded value. */
  computeCost(actions: Actions): number {
    const { maze, steps } = this;
    let [straightCost, diagonalCost] = [0, 0];
    for (let i = 0, cell = maze.start; i < actions.length; i++) {
      const step = steps[actions[i]];
      cell += step.offset;
      if (isDiagonal(step)) diagonalCost += maze.costs[maze.cells[cell]];
      else straightCost += maze.costs[maze.cells[cell]];
    }
    return straightCost + diagonalCost * Math.SQRT2;
  }

  getDetails(actions: Actions): { path: List<number[]> } {
    const path = createList(actions.length + 1, () => {
      const state = Int32Array.of(this.maze.start);
      return (i) => {
        if (i > 0) state[0] += this.steps[actions[i - 1]].offset;
        return this.getPosition(state);
      };
    });
    return { path };
  }
}
