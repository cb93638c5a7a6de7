import { getRowAndColumn } from '../../grid/geometry.ts';
import { escapeText, formatTranslation, renderDocument, Timeline } from '../../grid/svg.ts';
import type { Actions } from '../../search/outcome.ts';
import { formatCount } from '../../util/text.ts';
import { fitFontSize } from './label-size.ts';
import type { TilePuzzle } from './puzzle.ts';
import { getLabel } from './read.ts';

const MOVE_NUMBERS_PER_LINE = 4;
const MOVE_NUMBER_STYLE =
  'g .order{display:none;font-size:.15px;fill:var(--accent)}@media(prefers-reduced-motion:reduce){g .order{display:inline}}';

/** Replaces the animation under reduced motion: the numbers of the moves that push a tile, on two lines. */
function renderMoveNumbers(moveNumbers: number[]): string {
  const entries = moveNumbers.map((number, index) => (index < 2 * MOVE_NUMBERS_PER_LINE ? number : '…'));
  return [entries.slice(0, MOVE_NUMBERS_PER_LINE), entries.slice(MOVE_NUMBERS_PER_LINE)]
    .map((line, index) =>
      line.length ? `<text class="order" x=".5" y="${index ? 0.88 : 0.23}">${line.join(' ')}</text>` : '',
    )
    .join('');
}

export function renderTiles(puzzle: TilePuzzle, actions: Actions, caption?: string): string {
  const { board } = puzzle;
  const { rows, columns, tiles, labels } = board;
  const translations = Array.from(tiles, (_, cell) => formatTranslation(getRowAndColumn(cell, columns)));
  // Equal tiles move separately, so each needs its own animation: labelled tiles are identified by their first cell.
  const startIds = labels ? tiles.map((_, cell) => cell) : tiles;
  const ids = startIds.slice();
  const timeline = new Timeline(actions.length, 0.4);
  const keyframes = new Array<string>(tiles.length).fill('');
  const endCells = new Uint16Array(tiles.length);
  const moveNumbers = Array.from(tiles, (): number[] => []);
  const steps = [-columns, columns, -1, 1];
  for (let move = 0, { blank } = puzzle.placement; move < actions.length; move++) {
    const from = blank + steps[actions[move]];
    const id = ids[from];
    keyframes[id] +=
      `${timeline.formatSelector(move)}{${translations[from]}}${timeline.formatSelector(move + 0.9)}{${translations[blank]}}`;
    if (moveNumbers[id].length <= 2 * MOVE_NUMBERS_PER_LINE) moveNumbers[id].push(move + 1);
    ids[blank] = id;
    endCells[id] = blank;
    blank = from;
  }

  const fontSize = tiles.length > 100 ? 0.3 : 0.42;
  let style = `g rect{fill:var(--tile);stroke:var(--wall);stroke-opacity:.25;stroke-width:.02}g text{font-size:${fontSize}px}`;
  let body = '';
  tiles.forEach((tile, cell) => {
    if (tile === 0) return;
    const id = startIds[cell];
    if (keyframes[id]) style += `@keyframes t${id}{${keyframes[id]}to{${translations[endCells[id]]}}}`;
    const animation = keyframes[id] && `;animation:t${id} ${timeline.animation}`;
    const label = `${getLabel(board, tile)}`;
    const textStyle = labels ? ` style="font-size:${fitFontSize(label, fontSize)}px"` : '';
    body += `<g style="${translations[cell]}${animation}"><rect x=".05" y=".05" width=".9" height=".9" rx=".12"/><text x=".5" y=".5" dy=".35em"${textStyle}>${escapeText(label)}</text>${renderMoveNumbers(moveNumbers[id])}</g>`;
  });
  const title = `A ${rows}×${columns} sliding-tile puzzle`;
  if (actions.length === 0) return renderDocument(board, title, style, body, caption);
  return renderDocument(
    board,
    title,
    style + MOVE_NUMBER_STYLE,
    body,
    `Solved in ${formatCount(actions.length, 'move')}`,
  );
}
