import type { Shape } from '../../grid/geometry.ts';
import {
  formatCellPath,
  formatCenter,
  getCellPixels,
  type Point,
  renderCircle,
  renderDocument,
} from '../../grid/svg.ts';
import type { Actions } from '../../search/outcome.ts';
import { replayActions } from '../../search/problem.ts';
import { getCoordinates, type Maze, WALL } from './maze.ts';
import type { MazeRules } from './rules.ts';

/** Levels are drawn side by side, separated by one column. */
export const getCanvasShape = ({ levels, rows, columns }: Maze): Shape => ({
  rows,
  columns: levels * (columns + 1) - 1,
});

export function getPoint(maze: Maze, cell: number): Point {
  const [level, row, column] = getCoordinates(maze, cell);
  return [row, level * (maze.columns + 1) + column];
}

/** The cell index at a canvas position, or -1 between levels. */
export function getCellAtPoint({ rows, columns }: Maze, row: number, canvasColumn: number): number {
  const column = canvasColumn % (columns + 1);
  return column === columns ? -1 : (Math.floor(canvasColumn / (columns + 1)) * rows + row) * columns + column;
}

const SHADE_COUNT = 4;

/** Renders walls, goals, via cells, stops, and terrain shaded by cost. */
export function renderTerrain(maze: Maze): string {
  const { cells, costs, minCost, maxCost } = maze;
  const renderCells = (className: string, opacity: number, predicate: (cell: number) => boolean): string => {
    const pathData = formatCellPath(getCanvasShape(maze), (row, column) =>
      predicate(getCellAtPoint(maze, row, column)),
    );
    return pathData && `<path class="${className}" opacity="${opacity}" d="${pathData}"/>`;
  };
  const shades = costs.map((cost, code) =>
    code === WALL ? 0 : Math.ceil((SHADE_COUNT * (cost - minCost)) / (maxCost - minCost)),
  );
  const parts = [
    renderCells('wall', 1, (cell) => cells[cell] === WALL),
    maze.levels > 1 ? renderCells('wall', 0.25, (cell) => cell < 0) : '',
  ];
  for (let shade = 1; shade <= SHADE_COUNT && maxCost > minCost; shade++)
    parts.push(renderCells('rough', (0.5 * shade) / SHADE_COUNT, (cell) => shades[cells[cell]] === shade));
  for (const cell of [...maze.via, ...(maze.stops ?? [])]) parts.push(renderCircle('via', getPoint(maze, cell), 0.26));
  for (const cell of maze.goals) parts.push(renderCircle('goal', getPoint(maze, cell), 0.3));
  return parts.join('');
}

/** SVG path data for one step. A step between levels is a move command, so it draws no line. */
export function formatTrailSegment(maze: Maze, from: number, to: number): string {
  const sameLevel = getCoordinates(maze, from)[0] === getCoordinates(maze, to)[0];
  return `${sameLevel ? 'L' : 'M'}${formatCenter(getPoint(maze, to))}${sameLevel ? '' : 'h0'}`;
}

const MIN_TRAIL_PIXELS = 5;

/** Where cells are small, the trail and the markers keep a minimum width, and the trail contrasts with faded walls. */
function formatSmallCellStyle(maze: Maze, hasTrail: boolean): string {
  const width = MIN_TRAIL_PIXELS / getCellPixels(getCanvasShape(maze));
  if (width < 0.2) return '';
  const markers = `.player{stroke:var(--accent)}.player,.goal,.via{stroke-width:${width.toFixed(2)}}`;
  if (!hasTrail) return markers;
  return `${markers}.wall{fill-opacity:.4}.trail{stroke:#f0284f;opacity:1;stroke-width:${width.toFixed(2)}}`;
}

export function renderMaze(rules: MazeRules, actions: Actions, caption?: string): string {
  const { maze } = rules;
  let trail = `M${formatCenter(getPoint(maze, maze.start))}`;
  replayActions(rules, actions, (from, _, to) => {
    trail += formatTrailSegment(maze, rules.getCell(from), rules.getCell(to));
  });
  const body = `${renderTerrain(maze)}<path class="trail" d="${trail}"/>${renderCircle('player', getPoint(maze, maze.start), 0.3)}`;
  return renderDocument(
    getCanvasShape(maze),
    `A ${maze.rows}×${maze.columns} maze`,
    formatSmallCellStyle(maze, actions.length > 0),
    body,
    caption,
  );
}
