import { DIRECTIONS, type Shape } from '../../grid/geometry.ts';
import { findCanonicalSymmetry } from '../../grid/symmetry.ts';
import type { CacheKey, CanonicalForm, EngineResult, Puzzle } from '../../model/puzzle.ts';
import type { NodeCounter } from '../../search/node-counter.ts';
import type { Actions } from '../../search/outcome.ts';
import { createConsistentHeuristic, type Heuristic, type State } from '../../search/problem.ts';
import { AUTO_NODE_COST, solveSokoban } from './auto.ts';
import { PLAYER } from './level.ts';
import { MatchingBound } from './matching.ts';
import { Position } from './position.ts';
import { PushRules } from './push-rules.ts';
import { hasBox, LURD_LETTERS, SokobanRules, toggleBox } from './rules.ts';
import { expandPushes } from './walks.ts';

export const HEURISTICS = ['matching', 'nearest'] as const;

const LOWERCASE_CODES = Array.from(LURD_LETTERS, (letter) => letter.charCodeAt(0));
const UPPERCASE_CODES = Array.from(LURD_LETTERS, (letter) => letter.toUpperCase().charCodeAt(0));
const decoder = new TextDecoder();

export class SokobanPuzzle extends SokobanRules implements Puzzle {
  readonly moveNames = DIRECTIONS;
  readonly autoNodeCost = AUTO_NODE_COST;
  readonly exhaustedReason = 'The position is lost: no sequence of pushes puts every box on a goal.';
  private cachedPushRules: PushRules | undefined;
  private cachedBound: MatchingBound | undefined;

  get shape(): Shape {
    return this.level;
  }

  get positionSize(): number {
    return this.level.cells.length;
  }

  get setupNanos(): number {
    return 30_000 + 200 * (this.level.cells.length + this.floor.size);
  }

  /** One search of the floor for each goal. */
  get heuristicSetupNanos(): number {
    return 150 * this.floor.size * (this.floor.goals.length + 1);
  }

  /** Where walking is free, a search by steps would have cycles of cost 0, and no uniform cost. */
  get macroRules(): PushRules | undefined {
    if (this.level.metric === 'pushes') this.cachedPushRules ??= new PushRules(this);
    return this.cachedPushRules;
  }

  withStart(state: State): SokobanPuzzle {
    return new SokobanPuzzle(this.getLevelAt(state));
  }

  getCacheKey(): CacheKey {
    return [`${[this.level.columns, this.level.metric]}`, this.level.cells];
  }

  /**
   * Under `pushes`, the canonical player stands on the first cell of its region. Every start in a region then gets the
   * same pushes, so that the hints along a walk cannot alternate between two equally good solutions.
   */
  canonicalize(): CanonicalForm {
    const { floor, level } = this;
    const sourceCells = level.cells.slice();
    if (level.metric === 'pushes') {
      const position = new Position(floor);
      position.findRegion();
      for (let index = 0; index < position.regionSize; index++)
        sourceCells[floor.cells[position.region[index]]] |= PLAYER;
    }
    const { rows, columns, directions, mapToSource } = findCanonicalSymmetry(
      level,
      (symmetry, cell) => sourceCells[symmetry.mapToSource(cell)],
    );
    const cells = new Uint8Array(sourceCells.length);
    for (let cell = 0, mask = ~0; cell < cells.length; cell++) {
      cells[cell] = sourceCells[mapToSource(cell)] & mask;
      if (cells[cell] & PLAYER) mask = ~PLAYER;
    }
    const puzzle = new SokobanPuzzle({ rows, columns, metric: level.metric, cells });
    function mapActions(actions: Actions): Actions {
      if (level.metric === 'moves') return actions.map((action) => directions[action]);
      const pushes = puzzle
        .listPushes(actions)
        .map(
          ({ step, square }) =>
            4 * floor.cells.indexOf(mapToSource(puzzle.floor.cells[square])) + directions[actions[step]],
        );
      return expandPushes(floor, pushes);
    }
    return { puzzle, mapActions };
  }

  createHeuristic(name: string): Heuristic {
    this.cachedBound ??= new MatchingBound(this.floor);
    const bound = this.cachedBound;
    const boxes = new Uint16Array(this.floor.goals.length);
    return createConsistentHeuristic((state) =>
      name === 'nearest'
        ? bound.estimateByNearest(this.readBoxes(state, boxes), state[0])
        : bound.estimate(this.readBoxes(state, boxes), state[0]),
    );
  }

  getNodeNanos(heuristic?: string): number {
    const { size, goals } = this.floor;
    const ruleNanos = this.level.metric === 'pushes' ? 150 + 25 * size : 60 + size / 2;
    // Boxes are read in order of square, so one push may change every row of the matching.
    const matchingNanos = heuristic === 'matching' ? goals.length ** 3 / 2 : 0;
    return ruleNanos + (heuristic ? 60 + 10 * goals.length ** 2 + matchingNanos : 0);
  }

  solveAuto(counter: NodeCounter, requireOptimal: boolean): EngineResult {
    return solveSokoban(this.level, this.floor, counter, requireOptimal);
  }

  computeCost(actions: Actions): number {
    return this.level.metric === 'moves' ? actions.length : this.listPushes(actions).length;
  }

  getDetails(actions: Actions): { lurd: string; pushCount: number } {
    const codes = new Uint8Array(actions.length);
    for (let step = 0; step < codes.length; step++) codes[step] = LOWERCASE_CODES[actions[step]];
    const pushes = this.listPushes(actions);
    for (const { step } of pushes) codes[step] = UPPERCASE_CODES[actions[step]];
    return { lurd: decoder.decode(codes), pushCount: pushes.length };
  }

  /** The index of each legal step that pushes, and the box's square before it. Unlike a replay, it copies no states. */
  private listPushes(actions: Actions): { step: number; square: number }[] {
    const { neighbors } = this.floor;
    const state = this.start.slice();
    const pushes = [];
    for (let step = 0, square = state[0]; step < actions.length; step++) {
      square = neighbors[4 * square + actions[step]];
      if (!hasBox(state, square)) continue;
      toggleBox(state, square);
      toggleBox(state, neighbors[4 * square + actions[step]]);
      pushes.push({ step, square });
    }
    return pushes;
  }
}
