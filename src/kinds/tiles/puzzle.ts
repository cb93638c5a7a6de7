import { DIRECTIONS, type Shape } from '../../grid/geometry.ts';
import { findCanonicalSymmetry } from '../../grid/symmetry.ts';
import type { NodeCost } from '../../model/limits.ts';
import type { CanonicalForm, EngineResult, Puzzle } from '../../model/puzzle.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import type { Actions } from '../../search/outcome.ts';
import type { Heuristic, State } from '../../search/problem.ts';
import { createList, type List } from '../../util/lazy-list.ts';
import { getAutoNodeCost, solveTiles } from './auto.ts';
import { createTileHeuristic, getHeuristicNanos } from './heuristics.ts';
import { getPatternConfig } from './patterns/config.ts';
import { transformPlacement } from './placement.ts';
import { getLabel, hasRepeatedTiles, type TileLabel } from './read.ts';
import { TileRules } from './rules.ts';

export class TilePuzzle extends TileRules implements Puzzle {
  readonly moveNames = DIRECTIONS;
  readonly exhaustedReason = 'No sequence of slides reaches the goal.';

  get hasFallbackSolution(): boolean {
    return !hasRepeatedTiles(this.board);
  }

  get shape(): Shape {
    return this.board;
  }

  get positionSize(): number {
    return this.board.tiles.length;
  }

  get setupNanos(): number {
    return 50_000 + 200 * this.positionSize;
  }

  get autoNodeCost(): NodeCost {
    return getAutoNodeCost(this.placement);
  }

  /** Past 9 cells the first pattern lookups miss their cache, and exceed a small budget's nominal time. */
  selectCountHeuristic(allowedNanos: number): string {
    const isAffordable = this.positionSize <= 9 || allowedNanos >= 20e6;
    const hasPatterns = !hasRepeatedTiles(this.board) && getPatternConfig(this.placement);
    return isAffordable && hasPatterns ? 'pattern-database' : 'linear-conflict';
  }

  withStart(state: State): Puzzle {
    return new TilePuzzle({ ...this.board, tiles: this.getTiles(state) });
  }

  getCacheKey(): ReturnType<Puzzle['getCacheKey']> {
    const { columns, tiles, goal, labels } = this.board;
    return [`${columns}${labels ? JSON.stringify(labels) : ''}`, tiles, goal];
  }

  /** The lexicographically smallest of the eight symmetric images, with tiles numbered in goal cell order. */
  canonicalize(): CanonicalForm {
    const { goalCells, blank } = this.placement;
    const symmetry = findCanonicalSymmetry(this.board, ({ mapToImage, mapToSource }, cell) =>
      mapToSource(cell) === blank ? -1 : mapToImage(goalCells[mapToSource(cell)]),
    );
    const canonical = transformPlacement(this.placement, symmetry);
    const goalBlank = canonical.goalCells[canonical.blank];
    const goal = goalCells.map((_, cell) => (cell === goalBlank ? 0 : cell + +(cell < goalBlank)));
    const tiles = canonical.goalCells.map((goalCell) => goal[goalCell]);
    return {
      puzzle: new TilePuzzle({ rows: canonical.rows, columns: canonical.columns, tiles, goal }),
      mapActions: (actions) => actions.map((action) => symmetry.directions[action]),
    };
  }

  createHeuristic(name: string): Heuristic {
    return createTileHeuristic(this, name);
  }

  getNodeNanos(heuristic?: string): number {
    return 40 + 8 * this.start.length + (heuristic ? getHeuristicNanos(heuristic, this.positionSize) : 0);
  }

  solveAuto(counter: NodeCounter, requireOptimal: boolean): EngineResult {
    return solveTiles(this.placement, counter, requireOptimal);
  }

  computeCost(actions: Actions): number {
    return actions.length;
  }

  getDetails(actions: Actions): { tiles: List<TileLabel> } {
    const { columns } = this.board;
    const steps = [-columns, columns, -1, 1];
    const movedTiles = createList(actions.length, () => {
      const tiles = this.board.tiles.slice();
      let { blank } = this.placement;
      return (i) => {
        const from = blank + steps[actions[i]];
        tiles[blank] = tiles[from];
        blank = from;
        return getLabel(this.board, tiles[from]);
      };
    });
    return { tiles: movedTiles };
  }
}
