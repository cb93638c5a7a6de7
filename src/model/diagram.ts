// The parts that images of graphs and of search trees share. One SVG unit is one pixel.
import { hierarchy, tree } from 'd3-hierarchy';
import { escapeText, renderRoot } from '../grid/svg.ts';

export interface Coordinates {
  x: number;
  y: number;
}

/** An upper estimate of a Latin character's width in the 12 px font of a label. */
export const CHARACTER_WIDTH = 7.3;
const PADDING = 16;
const CAPTION_LINE_HEIGHT = 20;
const MAX_LABEL_LENGTH = 24;

const DIAGRAM_STYLE = [
  'text{font:12px ui-monospace,Menlo,Consolas,monospace;white-space:pre}',
  '.node{fill:var(--tile);stroke:var(--wall)}.edge{fill:none;stroke:var(--wall);stroke-opacity:.6}',
  '.solution{stroke:var(--accent);stroke-width:3;stroke-opacity:1}.node.solution{fill:var(--placed)}',
  '.node.target{stroke:var(--goal);stroke-width:3}.node.stop{stroke:var(--rough);stroke-width:3}',
  '.note{paint-order:stroke;stroke:var(--ground);stroke-width:4;stroke-linejoin:round}',
].join('');

/** At most 6 significant digits of a fraction. */
export function formatNumber(value: number): string {
  if (value === Infinity) return '∞';
  return `${Number.isInteger(value) ? value : Number(value.toPrecision(6))}`;
}

/** Shortens `text`, and replaces the characters that XML does not allow. */
export function toLabel(text: string): string {
  const shortened = text.length > MAX_LABEL_LENGTH ? `${text.slice(0, MAX_LABEL_LENGTH - 1)}…` : text;
  return shortened.replace(/[^ -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
}

/** Counts East Asian characters, and any others past U+2E7F, as two columns. */
export const measureLabel = (label: string): number =>
  CHARACTER_WIDTH * (label.length + (label.match(/[\u2E80-\uD7FF\uF900-\uFFEF]/g)?.length ?? 0));

export const renderLabel = (label: string, { x, y }: Coordinates, className?: string): string =>
  `<text${className ? ` class="${className}"` : ''} x="${Math.round(x)}" y="${Math.round(y + 4)}">${escapeText(label)}</text>`;

export const renderBox = (className: string, { x, y }: Coordinates, width: number, height: number): string =>
  `<rect class="${className}" x="${Math.round(x - width / 2)}" y="${Math.round(y - height / 2)}" width="${Math.round(width)}" height="${height}" rx="8"/>`;

/**
 * The tidy layout of a forest, in linear time. `parents` holds each node's parent index, or -1 for a root.
 * `y` is the depth, and `x` starts at 0 and differs by at least 1 between nodes of one depth.
 */
export function layOutForest(parents: readonly number[]): Coordinates[] {
  const childLists = Array.from({ length: parents.length + 1 }, (): number[] => []);
  for (let node = 0; node < parents.length; node++) childLists[parents[node] + 1].push(node);
  const layOut = tree<number>()
    .nodeSize([1, 1])
    .separation(() => 1);
  const points = new Array<Coordinates>(parents.length);
  layOut(hierarchy(-1, (node) => childLists[node + 1])).eachBefore(({ data, x, depth }) => {
    if (data >= 0) points[data] = { x, y: depth - 1 };
  });
  const minX = Math.min(...points.map(({ x }) => x));
  for (const point of points) point.x -= minX;
  return points;
}

/** A document at its natural size, with `body` centered above the `captions`. Only those are escaped. */
export function renderDiagram(
  size: { width: number; height: number },
  title: string,
  style: string,
  body: string,
  captions: readonly string[],
): string {
  const width = Math.ceil(Math.max(size.width, ...captions.map(measureLabel))) + 2 * PADDING;
  const height = Math.ceil(size.height) + captions.length * CAPTION_LINE_HEIGHT + 2 * PADDING;
  const captionElements = captions.map((caption, index) =>
    renderLabel(caption, { x: width / 2, y: PADDING + size.height + (index + 0.8) * CAPTION_LINE_HEIGHT }),
  );
  const offset = Math.round((width - size.width) / 2);
  const content = `<g transform="translate(${offset} ${PADDING})">${body}</g>${captionElements.join('')}`;
  return renderRoot({ x: 0, y: 0, width, height, scale: 1 }, title, DIAGRAM_STYLE + style, content);
}
