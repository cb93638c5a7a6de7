import { DIRECTIONS } from '../../grid/geometry.ts';
import { findCanonicalSymmetry } from '../../grid/symmetry.ts';
import type { CanonicalForm, Puzzle } from '../../model/puzzle.ts';
import { breadthFirstSearch } from '../../search/algorithms/breadth-first.ts';
import { withArena } from '../../search/arena.ts';
import type { Heuristic } from '../../search/problem.ts';
import { formatCount } from '../../util/text.ts';
import { solveCurling } from './engine.ts';
import { createRelaxedHeuristic } from './heuristics.ts';
import { type CurlingBoard, GOAL, MAX_SIDE_LENGTH, START } from './read.ts';
import { CurlingRules } from './rules.ts';

export interface CurlingPuzzle extends Puzzle {
  readonly problem: CurlingRules;
}

export function createCurlingPuzzle(board: CurlingBoard): CurlingPuzzle {
  const { rows, columns, cells, stone, goal, blocks, edges, maxMoves } = board;
  // A larger board has blocks that stay, and so no more states than cells.
  const fitsBitLines = Math.max(rows, columns) <= MAX_SIDE_LENGTH;
  // Built lazily: `solveCurling` does not use CurlingRules, so judge input with many boards skips the cost.
  let cachedRules: CurlingRules | undefined;
  // Shared by the searches of a `compare`, because building it visits every cell.
  let cachedHeuristic: Heuristic | undefined;
  const getRules = (): CurlingRules => {
    cachedRules ??= new CurlingRules(board);
    return cachedRules;
  };
  return {
    get problem(): CurlingRules {
      return getRules();
    },
    formatMove: (state, action) => getRules().formatMove(state, action),
    explainIllegalMove: (state, move) => getRules().explainIllegalMove(state, move),
    getPosition: (state) => getRules().getPosition(state),
    positionSize: cells.length,
    shape: board,
    moveNames: DIRECTIONS,
    computeCost: (actions) => actions.length,
    withStart: (state) => createCurlingPuzzle(getRules().getBoardAt(state)),
    getCacheKey: () => [`${[columns, stone, goal, blocks, edges, maxMoves]}`, cells],
    canonicalize(): CanonicalForm {
      const getCode = (cell: number): number => cells[cell] + (cell === stone ? START : cell === goal ? GOAL : 0);
      const symmetry = findCanonicalSymmetry(board, ({ mapToSource }, cell) => getCode(mapToSource(cell)));
      const canonicalCells = new Uint8Array(cells.length);
      for (let cell = 0; cell < cells.length; cell++) canonicalCells[cell] = cells[symmetry.mapToSource(cell)];
      const canonicalBoard = {
        ...board,
        rows: symmetry.rows,
        columns: symmetry.columns,
        cells: canonicalCells,
        stone: symmetry.mapToImage(stone),
        goal: symmetry.mapToImage(goal),
      };
      return {
        puzzle: createCurlingPuzzle(canonicalBoard),
        mapActions: (actions) => actions.map((action) => symmetry.directions[action]),
      };
    },
    exhaustedReason: `No sequence of throws reaches the goal${maxMoves < Infinity ? ` within ${formatCount(maxMoves, 'throw')}` : ''}.`,
    unsolvableCaption: maxMoves < Infinity ? `No solution within ${formatCount(maxMoves, 'throw')}` : undefined,
    createHeuristic(): Heuristic {
      cachedHeuristic ??= createRelaxedHeuristic(getRules());
      return cachedHeuristic;
    },
    getNodeNanos: () => 40 + 8 * Math.min(Math.max(rows, columns), MAX_SIDE_LENGTH) + 8 * getRules().start.length,
    setupNanos: 20_000 + 100 * cells.length,
    solveAuto: (counter) =>
      withArena((arena) =>
        fitsBitLines
          ? { outcome: solveCurling(board, counter, arena), algorithm: 'idastar' }
          : { outcome: breadthFirstSearch(new CurlingRules(board), counter, arena), algorithm: 'bfs' },
      ),
    autoNodeCost: { nanos: fitsBitLines ? 40 : 100 },
  };
}
