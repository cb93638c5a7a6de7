// The entry point of embed-curling.js.
import { DIRECTIONS, getRowAndColumn } from '../../grid/geometry.ts';
import { formatCenter, type Point } from '../../grid/svg.ts';
import type { CurlingBoard } from '../../kinds/curling/read.ts';
import { renderCurlingTerrain } from '../../kinds/curling/render.ts';
import { CurlingRules } from '../../kinds/curling/rules.ts';
import { listLegalMoves } from '../../model/game.ts';
import type { State } from '../../search/problem.ts';
import { formatCount } from '../../util/text.ts';
import { GridCanvas } from './grid-canvas.ts';
import { getDominantDirection, type View } from './view.ts';

export function createView(board: CurlingBoard): View {
  const rules = new CurlingRules(board);
  const getStonePoint = (state: State): Point => getRowAndColumn(state[0], board.columns);
  const canvas = new GridCanvas(board, rules, getStonePoint);
  return {
    rules,
    element: canvas.svg,
    shape: board,
    instructions: `Slide the stone to the ring${board.maxMoves < Infinity ? ` in at most ${formatCount(board.maxMoves, 'throw')}` : ''}: click, swipe, or use the arrow keys.`,
    buttonMoves: DIRECTIONS,
    render(game, hintedMove): void {
      canvas.terrain.innerHTML = renderCurlingTerrain(rules, game.state);
      canvas.render(game, hintedMove, (_, to) => `L${formatCenter(getStonePoint(to))}`);
    },
    getMovesToCell(game, [row, column]): string[] {
      const [stoneRow, stoneColumn] = getStonePoint(game.state);
      return row === stoneRow && column === stoneColumn
        ? []
        : [getDominantDirection(row - stoneRow, column - stoneColumn)];
    },
    getMoveForDirection: (direction) => direction,
    formatHint: (_, move) => `throw the stone ${move}`,
    describeDeadEnd({ state }): string | undefined {
      if (rules.getThrowCount(state) >= board.maxMoves) return 'No throws are left.';
      return listLegalMoves(rules, state).length ? undefined : 'No throw is possible from here.';
    },
    describePosition: (game) => canvas.describePosition(game, getRowAndColumn(board.goal, board.columns)),
  };
}
