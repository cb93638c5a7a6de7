import { getRowAndColumn } from '../../grid/geometry.ts';
import {
  formatCellPath,
  formatCenter,
  formatTranslation,
  renderCircle,
  renderDocument,
  Timeline,
} from '../../grid/svg.ts';
import type { Actions } from '../../search/outcome.ts';
import { replayActions, type State } from '../../search/problem.ts';
import { range } from '../../util/arrays.ts';
import type { CurlingPuzzle } from './puzzle.ts';
import { ROUGH } from './read.ts';
import type { CurlingRules } from './rules.ts';

/** On a larger board a cell is a few pixels, so blocks are merged into one path and the ice is plain. */
const MAX_DETAILED_CELLS = 128 * 128;
/** A longer solution is drawn only as a trail. */
const MAX_ANIMATED_MOVES = 10_000;

/** Renders the ice, the rough floor, the goal, and the blocks that are unbroken in `state`. */
export function renderCurlingTerrain(
  rules: CurlingRules,
  state: State,
  getBlockStyle: (cell: number) => string = () => '',
): string {
  const { board } = rules;
  const roughPath = formatCellPath(board, (row, column) => board.cells[row * board.columns + column] === ROUGH);
  const roughFloor = roughPath && `<path class="rough" opacity=".4" d="${roughPath}"/>`;
  const goal = getRowAndColumn(board.goal, board.columns);
  const goalMarker = `${renderCircle('goal', goal, 0.34)}${renderCircle('goal', goal, 0.07)}`;
  if (board.cells.length > MAX_DETAILED_CELLS) {
    const blockPath = formatCellPath(board, (row, column) => rules.isBlock(state, row * board.columns + column));
    return `${roughFloor}<path class="wall" d="${blockPath}"/>${goalMarker}`;
  }
  const blocks = range(board.cells.length)
    .filter((cell) => rules.isBlock(state, cell))
    .map((cell) => {
      const [row, column] = getRowAndColumn(cell, board.columns);
      return `<rect class="wall" x="${column}.07" y="${row}.07" width=".86" height=".86" rx=".14"${getBlockStyle(cell)}/>`;
    });
  const checkerboard = formatCellPath(board, (row, column) => (row + column) % 2 === 0);
  return `<path class="wall" opacity=".06" d="${checkerboard}"/>${roughFloor}${blocks.join('')}${goalMarker}`;
}

/** SVG path data of a solution, with one segment for consecutive throws in the same direction. */
function formatTrail(rules: CurlingRules, actions: Actions): string {
  const formatCell = (cell: number): string => formatCenter(getRowAndColumn(cell, rules.board.columns));
  const points = [formatCell(rules.board.stone)];
  let moveCount = 0;
  replayActions(rules, actions, (_, action, to) => {
    if (actions[++moveCount] !== action) points.push(formatCell(to[0]));
  });
  return `M${points.join('L')}`;
}

export function renderCurling({ problem: rules }: CurlingPuzzle, actions: Actions, caption?: string): string {
  const { rows, columns, stone, goal } = rules.board;
  const animatedActions = actions.length > MAX_ANIMATED_MOVES ? [] : actions;
  const timeline = new Timeline(animatedActions.length, 0.8);
  const stopPoints = [getRowAndColumn(stone, columns)];
  const breakMoveByCell = new Map<number, number>();
  replayActions(rules, animatedActions, (from, action, to) => {
    const ahead = rules.getNeighbor(to[0], action);
    if (ahead >= 0 && rules.isBlock(from, ahead) && !rules.isBlock(to, ahead))
      breakMoveByCell.set(ahead, stopPoints.length);
    stopPoints.push(getRowAndColumn(to[0], columns));
  });

  const keyframes = stopPoints
    .map((point, move) => `${timeline.formatSelector(move)}{${formatTranslation(point)}}`)
    .join('');
  let style = `@keyframes stone{${keyframes}to{${formatTranslation(getRowAndColumn(goal, columns))}}}`;
  for (const [cell, move] of breakMoveByCell)
    style += `@keyframes b${cell}{${timeline.formatSelector(move - 0.1)}{opacity:1}${timeline.formatSelector(move + 0.3)},to{opacity:.12}}`;
  const body = [
    renderCurlingTerrain(rules, rules.start, (cell) =>
      breakMoveByCell.has(cell) ? ` style="animation:b${cell} ${timeline.animation}"` : '',
    ),
    `<path class="trail" d="${formatTrail(rules, actions)}"/>`,
    `<g style="${formatTranslation(stopPoints[0])}${animatedActions.length ? `;animation:stone ${timeline.animation}` : ''}">${renderCircle('player', [0, 0], 0.32)}</g>`,
  ];
  return renderDocument(
    rules.board,
    `A ${rows}×${columns} ice-slide board`,
    animatedActions.length ? style : '',
    body.join(''),
    caption,
  );
}
