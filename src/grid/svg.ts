import type { Shape } from './geometry.ts';

/** Board colors as [light, dark], shared by SVG images and the widget. */
export const PALETTE = {
  ground: ['#eef1f6', '#1b2230'],
  wall: ['#334155', '#8794ab'],
  tile: ['#ffffff', '#334058'],
  placed: ['#dbe7ff', '#27477f'],
  text: ['#172033', '#eef2f9'],
  accent: ['#2457d6', '#7ea6ff'],
  goal: ['#0b7d52', '#4ade9b'],
  rough: ['#d97706', '#f5b14c'],
};

const formatColorVariables = (scheme: number): string =>
  Object.entries(PALETTE)
    .map(([name, values]) => `--${name}:${values[scheme]}`)
    .join(';');

/** CSS for curling and maze boards. One SVG unit is one cell. */
export const GRID_STYLE = [
  '.ground{fill:var(--ground)}.wall{fill:var(--wall)}.rough{fill:var(--rough)}.player{fill:var(--accent)}',
  '.goal,.via,.trail{fill:none;stroke-width:.14;stroke-linecap:round;stroke-linejoin:round}',
  '.goal{stroke:var(--goal)}.via{stroke:var(--rough)}.trail{stroke:var(--accent);stroke-width:.18;opacity:.6}',
].join('');

const PIXELS = { perCell: 56, max: 720, minFontSize: 16 };
const MARGIN = 0.12;

/** Escapes element content. `text` must have only characters that XML allows. */
export const escapeText = (text: string): string =>
  text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** A view box, and its pixels per unit. */
interface Viewport {
  x: number;
  y: number;
  width: number;
  height: number;
  scale: number;
}

/** Renders a complete SVG document. Arguments are not escaped, so user input must go through `escapeText`. */
export function renderRoot(
  { x, y, width, height, scale }: Viewport,
  title: string,
  style: string,
  body: string,
): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="${x} ${y} ${width} ${height}"`,
    ` width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}"><title>${title}</title><style>`,
    `svg{${formatColorVariables(0)}}@media(prefers-color-scheme:dark){svg{${formatColorVariables(1)}}}`,
    'text{fill:var(--text);font-family:system-ui,sans-serif;font-weight:600;text-anchor:middle}',
    `${GRID_STYLE}${style}@media(prefers-reduced-motion:reduce){*{animation:none!important}}</style>`,
    `<rect class="ground" x="${x}" y="${y}" width="${width}" height="${height}" rx=".2"/>`,
    `${body}</svg>`,
  ].join('');
}

/** Replaces an animation under reduced motion: a line through each piece's points, with a dot at its end. */
export function renderStillTrails(trails: Point[][]): string {
  const movedTrails = trails.filter((points) => points.length > 1);
  if (movedTrails.length === 0) return '';
  const lines = movedTrails.map((points) => `M${points.map(formatCenter).join('L')}`);
  const ends = movedTrails.map((points) => renderCircle('player', points[points.length - 1], 0.12));
  const style =
    '.still{display:none}@media(prefers-reduced-motion:reduce){.still{display:inline}.still .trail{stroke-width:.07}}';
  return `<style>${style}</style><g class="still"><path class="trail" d="${lines.join('')}"/>${ends.join('')}</g>`;
}

export const getCellPixels = ({ rows, columns }: Shape): number =>
  Math.min(PIXELS.perCell, PIXELS.max / (Math.max(rows, columns) + 2 * MARGIN));

/** A document for a board. It is widened if the caption needs more room than the board has. */
export function renderDocument(shape: Shape, title: string, style: string, body: string, caption = ''): string {
  const { rows, columns } = shape;
  const scale = getCellPixels(shape);
  const fontSize = caption ? Math.max(PIXELS.minFontSize / scale, columns / 28) : 0;
  const width = Math.max(columns, 0.62 * fontSize * caption.length) + 2 * MARGIN;
  const height = rows + 2 * MARGIN + 1.7 * fontSize;
  const x = caption ? (columns - width) / 2 : -MARGIN;
  const captionElement =
    caption && `<text x="${columns / 2}" y="${rows + 1.35 * fontSize}" font-size="${fontSize}">${caption}</text>`;
  return renderRoot({ x, y: -MARGIN, width, height, scale }, title, style, body + captionElement);
}

/** Returns path data covering the cells that match `predicate`, with one rectangle per horizontal run. */
export function formatCellPath({ rows, columns }: Shape, predicate: (row: number, column: number) => boolean): string {
  let data = '';
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) {
      const runStart = column;
      while (column < columns && predicate(row, column)) column++;
      if (column > runStart) data += `M${runStart} ${row}h${column - runStart}v1H${runStart}z`;
    }
  return data;
}

export type Point = readonly [row: number, column: number];

export const formatCenter = ([row, column]: Point): string => `${column + 0.5} ${row + 0.5}`;

export const renderCircle = (className: string, [row, column]: Point, radius: number): string =>
  `<circle class="${className}" cx="${column + 0.5}" cy="${row + 0.5}" r="${radius}"/>`;

/** CSS timing for a looping animation of a solution, with a pause at each end. */
export class Timeline {
  readonly animation: string;
  /** Both durations are in units of one move. */
  private readonly totalDuration: number;
  private readonly pauseDuration: number;

  constructor(moveCount: number, secondsPerMove: number) {
    const moveSeconds = Math.min(secondsPerMove, Math.max(0.02, 60 / moveCount));
    this.pauseDuration = 1.2 / moveSeconds;
    this.totalDuration = moveCount + 2 * this.pauseDuration;
    this.animation = `${(this.totalDuration * moveSeconds).toFixed(2)}s ease-in-out infinite`;
  }

  /** Returns the keyframe selector for the time at which `moveCount` moves are complete. */
  formatSelector(moveCount: number): string {
    return `${Math.round(((this.pauseDuration + moveCount) / this.totalDuration) * 1e6) / 1e4}%`;
  }
}

export const formatTranslation = ([row, column]: Point): string => `transform:translate(${column}px,${row}px)`;
