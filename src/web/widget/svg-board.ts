import { COLUMN_STEP, DIRECTIONS, ROW_STEP, type Shape } from '../../grid/geometry.ts';
import { formatCenter, type Point } from '../../grid/svg.ts';

const STEP_DURATION_MS = 70;
const MAX_PATH_DURATION_MS = 600;

/** `markup` is not escaped, so it must never contain user input. */
export function createSvg({ rows, columns }: Shape, markup: string): SVGSVGElement {
  const svg = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  svg.setAttribute('viewBox', `0 0 ${columns} ${rows}`);
  svg.innerHTML = markup;
  return svg;
}

export const getDirectionIndex = (name: string): number => (DIRECTIONS as readonly string[]).indexOf(name);

export const getAdjacentPoint = ([row, column]: Point, direction: number): Point => [
  row + ROW_STEP[direction],
  column + COLUMN_STEP[direction],
];

/** Path data for an arrow through the centers of `points`, of which there are at least two. */
export function formatArrowPath(points: Point[]): string {
  const [[previousRow, previousColumn], [row, column]] = points.slice(-2);
  const [dy, dx] = [0.2 * Math.sign(previousRow - row), 0.2 * Math.sign(previousColumn - column)];
  return `M${points.map(formatCenter).join('L')}m${dx + dy} ${dy + dx}l${-dx - dy} ${-dy - dx}l${dx - dy} ${dy - dx}`;
}

const formatTransform = ([row, column]: Point): string => `translate(${column}px, ${row}px)`;

/** Places `element` at the last point of `path`. Several steps are animated in turn, so that no corner is cut. */
export function moveAlongPath(element: SVGElement, path: Point[]): void {
  const transform = formatTransform(path[path.length - 1]);
  if (element.style.transform === transform) return;
  for (const animation of element.getAnimations()) if (!('transitionProperty' in animation)) animation.cancel();
  const isAnimated = path.length > 2 && matchMedia('(prefers-reduced-motion: no-preference)').matches;
  // The CSS transition, which handles single steps, would override the animation.
  element.style.transition = isAnimated ? 'none' : '';
  element.style.transform = transform;
  if (isAnimated)
    element.animate(
      { transform: path.map(formatTransform) },
      Math.min(MAX_PATH_DURATION_MS, STEP_DURATION_MS * (path.length - 1)),
    );
}
