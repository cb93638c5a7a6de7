import { hierarchy, tree } from 'd3-hierarchy';
import { formatInteger } from '../../../util/text.ts';
import { createButton, createElement } from '../../dom.ts';
import { createSvgElement } from '../svg.ts';
import { truncateLabel } from './elements.ts';
import { formatNodeLabel, formatNumber } from './explain.ts';
import { type Iteration, isOpenAt, type SearchNode, type Snapshot } from './history.ts';

/** A tree with more nodes opens as an overview, without labels. */
const MAX_LABELLED_NODES = 40;
const MAX_DRAWN_NODES = 10_000;
const CELL = { width: 104, height: 62 };
const BOX = { width: 96, height: 38 };
const OVERVIEW_MARGIN = 10;

type Coordinates = [x: number, y: number];

/** Each node's center, in columns and rows. The whole iteration is laid out, so no node moves as the tree grows. */
function computeLayout({ nodes }: Iteration): { centers: Map<SearchNode, Coordinates>; columns: number; rows: number } {
  const drawnNodes = nodes.slice(0, MAX_DRAWN_NODES);
  const childrenByParent = Map.groupBy(drawnNodes, ({ parent }) => parent);
  // `undefined` is the parent of every root.
  const root = hierarchy<SearchNode | undefined>(undefined, (node) => childrenByParent.get(node));
  const points = tree<SearchNode | undefined>()
    .nodeSize([1, 1])
    .separation(() => 1)(root)
    .descendants()
    .slice(1);
  const minX = points.reduce((min, { x }) => Math.min(min, x), Infinity);
  const centers = new Map(
    points.map(({ data, x, y }) => [data as SearchNode, [x - minX + 0.5, y - 0.5] as Coordinates]),
  );
  return { centers, columns: points.reduce((max, { x }) => Math.max(max, x - minX + 1), 1), rows: root.height || 1 };
}

function getNodeClass(node: SearchNode, { frame, displayed, path }: Snapshot): string {
  if (node === displayed && path.length > 0) return 'current';
  if (node.expandedFrame <= frame) return `closed ${node.side}`;
  return isOpenAt(node, frame) ? `open ${node.side}` : 'pruned';
}

function drawLabelledNode(node: SearchNode, [x, y]: Coordinates, snapshot: Snapshot): SVGElement {
  const order = node.expandedFrame <= snapshot.frame ? `#${node.expandedFrame} ` : '';
  const values = `g ${formatNumber(node.g)} h ${formatNumber(node.h)} f ${formatNumber(node.f)}`;
  return createSvgElement(
    'g',
    { class: `node ${getNodeClass(node, snapshot)}`, transform: `translate(${x} ${y})` },
    createSvgElement('title', {}, `${order}${formatNodeLabel(node)}: ${values}`),
    createSvgElement('rect', { x: -BOX.width / 2, y: -BOX.height / 2, ...BOX, rx: 8 }),
    createSvgElement('text', { y: -3 }, truncateLabel(order + formatNodeLabel(node), 12)),
    createSvgElement('text', { class: 'values', y: 12 }, truncateLabel(values, 17)),
  );
}

/** The growing search tree: an overview that fits the panel, or labelled nodes in a scrolling one. */
export class TreeView {
  readonly element: HTMLElement;
  private readonly svg = createSvgElement('svg', { class: 'diagram', 'aria-hidden': 'true' });
  private readonly viewport = createElement(
    'div',
    { class: 'viewport', tabindex: '0', role: 'img', 'aria-label': 'Search tree' },
    this.svg,
  );
  private readonly note = createElement('p', { class: 'quiet' });
  private readonly labelsButton = createButton('Labels', () => this.toggleLabels());
  private readonly resizeObserver = new ResizeObserver(() => this.snapshot && this.render(this.snapshot));
  private layout = computeLayout({ firstFrame: 0, nodes: [] });
  private snapshot: Snapshot | undefined;
  private hasLabels: boolean;

  constructor(iterations: Iteration[]) {
    this.hasLabels = iterations.every(({ nodes }) => nodes.length <= MAX_LABELLED_NODES);
    const heading = createElement(
      'div',
      { class: 'heading' },
      createElement('h3', {}, 'Search tree'),
      this.labelsButton,
    );
    this.element = createElement('div', { class: 'tree' }, heading, this.viewport, this.note);
    this.viewport.addEventListener('scroll', () => this.draw());
    this.resizeObserver.observe(this.element);
  }

  render(snapshot: Snapshot): void {
    if (snapshot.iteration !== this.snapshot?.iteration) this.layout = computeLayout(snapshot.iteration);
    this.snapshot = snapshot;
    const { svg, viewport, hasLabels, layout } = this;
    const isCapped = snapshot.iteration.nodes.length > MAX_DRAWN_NODES;
    this.note.textContent = isCapped ? `The tree shows the first ${formatInteger(MAX_DRAWN_NODES)} nodes.` : '';
    this.labelsButton.ariaPressed = `${hasLabels}`;
    svg.style.width = hasLabels ? `${layout.columns * CELL.width}px` : '100%';
    svg.style.height = hasLabels ? `${layout.rows * CELL.height}px` : '100%';
    const center = snapshot.displayed && layout.centers.get(snapshot.displayed);
    if (center && hasLabels)
      viewport.scrollTo(
        center[0] * CELL.width - viewport.clientWidth / 2,
        center[1] * CELL.height - viewport.clientHeight / 2,
      );
    this.draw();
  }

  dispose(): void {
    this.resizeObserver.disconnect();
  }

  private toggleLabels(): void {
    this.hasLabels = !this.hasLabels;
    if (this.snapshot) this.render(this.snapshot);
  }

  private draw(): void {
    const { snapshot, hasLabels, viewport } = this;
    if (!snapshot) return;
    const { centers, columns, rows } = this.layout;
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = viewport;
    const margin = hasLabels ? 0 : OVERVIEW_MARGIN;
    const scaleX = hasLabels ? CELL.width : (clientWidth - 2 * margin) / columns;
    const scaleY = hasLabels ? CELL.height : (clientHeight - 2 * margin) / rows;
    const pathNodes = new Set(snapshot.path);
    // One path element for each class keeps a frame of thousands of nodes fast.
    const pathData = new Map([
      ['link', ''],
      ['link route', ''],
    ]);
    const addPathData = (className: string, data: string): unknown =>
      pathData.set(className, (pathData.get(className) ?? '') + data);
    const getPixel = ([x, y]: Coordinates): Coordinates => [
      Math.round(margin + x * scaleX),
      Math.round(margin + y * scaleY),
    ];
    const labelledNodes: SVGElement[] = [];
    for (const [node, center] of centers) {
      if (node.generatedFrame > snapshot.frame) continue;
      const [x, y] = getPixel(center);
      const parentCenter = node.parent && centers.get(node.parent);
      if (parentCenter) {
        const [parentX, parentY] = getPixel(parentCenter);
        const data = hasLabels ? `M${parentX} ${parentY}v${scaleY / 2}H${x}V${y}` : `M${parentX} ${parentY}L${x} ${y}`;
        addPathData(pathNodes.has(node) ? 'link route' : 'link', data);
      }
      if (!hasLabels) addPathData(`dots ${getNodeClass(node, snapshot)}`, `M${x} ${y}h0`);
      else if (Math.abs(x - scrollLeft) < 2 * clientWidth && Math.abs(y - scrollTop) < 2 * clientHeight)
        labelledNodes.push(drawLabelledNode(node, [x, y], snapshot));
    }
    const paths = [...pathData]
      .sort(([a], [b]) => Number(a === 'dots current') - Number(b === 'dots current'))
      .map(([className, data]) => createSvgElement('path', { class: className, d: data }));
    this.svg.style.setProperty('--dot-size', `${Math.max(3, Math.min(9, scaleX, scaleY))}px`);
    this.svg.replaceChildren(...paths, ...labelledNodes);
  }
}
