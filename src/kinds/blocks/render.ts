import { COLUMN_STEP, getRowAndColumn, ROW_STEP } from '../../grid/geometry.ts';
import {
  formatCellPath,
  formatTranslation,
  type Point,
  renderDocument,
  renderStillTrails,
  Timeline,
} from '../../grid/svg.ts';
import type { Actions } from '../../search/outcome.ts';
import { replayActions } from '../../search/problem.ts';
import { type BlocksBoard, getOrigin, type Piece, WALL } from './board.ts';
import type { BlocksPuzzle } from './puzzle.ts';

/** CSS for the elements of `renderBlocksTerrain` and `renderPiece`. */
export const BLOCKS_STYLE = [
  '.block path{fill:var(--placed);stroke:var(--placed);stroke-width:.2;stroke-linejoin:round}',
  '.block text{fill:var(--text);font-size:.45px;font-weight:600;text-anchor:middle}',
  '.target path{fill:var(--accent);stroke:var(--accent)}.target text{fill:var(--ground)}',
  '.exit{fill:var(--goal);opacity:.35}',
].join('');

/** Path data for a piece whose first cell is at the origin: a square in each cell, joined to its neighbors'. */
function formatPiecePath({ offsets, indent }: Piece, columns: number): string {
  const points = offsets.map((offset) => getRowAndColumn(offset + indent, columns));
  const hasCell = (row: number, column: number): boolean => points.some(([r, c]) => r === row && c === column);
  return points
    .map(([row, column]) => {
      const formatRectangle = (width: number, height: number): string =>
        `M${(column - indent + 0.15).toFixed(2)} ${row}.15h${width}v${height}h-${width}z`;
      const [hasRight, hasBelow] = [hasCell(row, column + 1), hasCell(row + 1, column)];
      if (hasRight && hasBelow && hasCell(row + 1, column + 1)) return formatRectangle(1.7, 1.7);
      return formatRectangle(hasRight ? 1.7 : 0.7, 0.7) + (hasBelow ? formatRectangle(0.7, 1.7) : '');
    })
    .join('');
}

/** Renders the walls, and the cells that the target covers at the goal. */
export function renderBlocksTerrain(board: BlocksBoard): string {
  const { cells, columns, pieces, target, goal } = board;
  const walls = formatCellPath(board, (row, column) => cells[row * columns + column] === WALL);
  const exit = formatCellPath(board, (row, column) => pieces[target].offsets.includes(row * columns + column - goal));
  return `<path class="exit" d="${exit}"/><path class="wall" d="${walls}"/>`;
}

/** Renders `board.pieces[index]`, translated to its position. The reader admits only a letter or digit as a name. */
export function renderPiece({ pieces, columns, target }: BlocksBoard, index: number, extraStyle = ''): string {
  const piece = pieces[index];
  const isRectangle = piece.offsets.length === piece.height * piece.width;
  const [x, y] = isRectangle ? [piece.width / 2, piece.height / 2] : [0.5, 0.5];
  const style = formatTranslation(getRowAndColumn(piece.position, columns)) + extraStyle;
  return [
    `<g class="block${index === target ? ' target' : ''}" style="${style}">`,
    `<path d="${formatPiecePath(piece, columns)}"/><text x="${x}" y="${y}" dy=".35em">${piece.name}</text></g>`,
  ].join('');
}

export function renderBlocks({ problem: rules }: BlocksPuzzle, actions: Actions, caption?: string): string {
  const { board } = rules;
  const timeline = new Timeline(actions.length, 0.6);
  const keyframes = board.pieces.map(() => '');
  const trails = board.pieces.map((): Point[] => []);
  let moveCount = 0;
  replayActions(rules, actions, (from, action) => {
    const index = rules.getActionPiece(from, action);
    const steps = rules.listSteps(from, action);
    const point = getRowAndColumn(getOrigin(action), board.columns);
    // One keyframe at each end of the move, and one at each turn.
    for (let i = 0; i <= steps.length; i++) {
      if (steps[i] !== steps[i - 1]) {
        keyframes[index] += `${timeline.formatSelector(moveCount + i / steps.length)}{${formatTranslation(point)}}`;
        trails[index].push([...point]);
      }
      if (i === steps.length) break;
      point[0] += ROW_STEP[steps[i]];
      point[1] += COLUMN_STEP[steps[i]];
    }
    moveCount++;
  });
  const animations = trails.map(
    (points, i) =>
      keyframes[i] && `@keyframes p${i}{${keyframes[i]}to{${formatTranslation(points[points.length - 1])}}}`,
  );
  const pieces = keyframes.map((frames, i) =>
    renderPiece(board, i, frames && `;animation:p${i} ${timeline.animation}`),
  );
  return renderDocument(
    board,
    `A ${board.rows}×${board.columns} sliding-block puzzle`,
    BLOCKS_STYLE + animations.join(''),
    renderBlocksTerrain(board) + pieces.join('') + renderStillTrails(trails),
    caption,
  );
}
