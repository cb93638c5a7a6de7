import { InputError } from '../../input/input-error.ts';
import { createButton, createElement } from '../dom.ts';
import { getArrowOffset } from './drawing.ts';
import { createOption } from './form.ts';
import {
  CANVAS_HEIGHT,
  CANVAS_WIDTH,
  createNodeName,
  type Edge,
  formatGraph,
  formatPositions,
  type Graph,
  type Position,
  parseGraph,
} from './graph-model.ts';
import type { Store } from './store.ts';
import { createSvgElement } from './svg.ts';

const NODE_RADIUS = 18;
const KEY_STEP = 10;
const MIN_DRAG_DISTANCE = 6;
const TOOLS = {
  edge: 'draws nodes and edges',
  start: 'sets the start',
  goal: 'sets the goal',
  delete: 'deletes nodes',
};
const INSTRUCTIONS =
  'Click empty space for a node, and two nodes for an edge. Repeat an edge at the same cost to remove it. Drag a node to move it.';

const clampPosition = ([x, y]: Position): Position => [
  Math.round(Math.max(NODE_RADIUS, Math.min(CANVAS_WIDTH - NODE_RADIUS, x))),
  Math.round(Math.max(NODE_RADIUS, Math.min(CANVAS_HEIGHT - NODE_RADIUS, y))),
];

/** The label is off the edge's centre, so that the costs of crossing and opposite edges do not overlap. */
function renderEdge(
  [x1, y1]: Position,
  [x2, y2]: Position,
  cost: number,
  isDirected: boolean,
  isOnPath: boolean,
): SVGElement {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const arrowhead = isDirected ? 'm-9 -6l9 6l-9 6' : '';
  const path = length ? `M0 0H${length - NODE_RADIUS - 2}${arrowhead}` : 'M0 0c50 -50 50 50 0 0';
  return createSvgElement(
    'g',
    { class: isOnPath ? 'edge on-path' : 'edge' },
    createSvgElement('path', { d: path, transform: `translate(${x1} ${y1}) rotate(${angle})` }),
    createSvgElement('text', { x: length ? x1 + 0.42 * (x2 - x1) : x1 + 38, y: y1 + 0.42 * (y2 - y1) }, `${cost}`),
  );
}

/** Draws the graph tab's graph, and writes edits to the store. */
export class GraphEditor {
  readonly element: HTMLElement;
  private readonly store: Store;
  private readonly canvas = createSvgElement('svg', {
    viewBox: `0 0 ${CANVAS_WIDTH} ${CANVAS_HEIGHT}`,
    class: 'graph',
    role: 'group',
    'aria-label': 'Graph',
  });
  private readonly toolSelect = createElement(
    'select',
    {},
    ...Object.entries(TOOLS).map(([value, label]) => createOption(value, label)),
  );
  private readonly costInput = createElement('input', { type: 'number', min: '0', step: 'any', value: '1' });
  private readonly status = createElement('p', { class: 'quiet', role: 'status' });
  private graph: Graph | undefined;
  private selectedNode: string | undefined;
  private drag: { node: string | undefined; origin: Position; hasMoved: boolean } | undefined;
  private path: string[] = [];

  constructor(store: Store) {
    this.store = store;
    const toolbar = createElement(
      'div',
      { class: 'row' },
      createElement('label', {}, 'Click', this.toolSelect),
      createElement('label', {}, 'Edge cost', this.costInput),
      createButton('Add node', () => this.addNode()),
      createButton('Clear', () =>
        store.updateValues({ edges: '', positions: '', start: '', goal: '', estimates: '', goals: '', visit: '' }),
      ),
    );
    this.element = createElement('div', { class: 'stack' }, toolbar, this.canvas, this.status);
    this.canvas.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.drag = {
        node: (event.target as Element).closest<SVGElement>('.node')?.dataset.name,
        origin: this.getPosition(event),
        hasMoved: false,
      };
      this.canvas.setPointerCapture(event.pointerId);
      store.endEditGroup();
    });
    this.canvas.addEventListener('pointermove', (event) => {
      const { drag } = this;
      if (!drag || !event.buttons) return;
      const [x, y] = this.getPosition(event);
      drag.hasMoved ||= Math.hypot(x - drag.origin[0], y - drag.origin[1]) > MIN_DRAG_DISTANCE;
      if (drag.hasMoved && drag.node !== undefined) this.moveNode(drag.node, [x, y]);
    });
    this.canvas.addEventListener('pointerup', () => {
      const { drag } = this;
      this.drag = undefined;
      if (!drag || drag.hasMoved) return;
      if (drag.node !== undefined) this.activateNode(drag.node);
      else if (this.toolSelect.value === 'edge') this.addNode(drag.origin);
    });
    this.canvas.addEventListener('keydown', (event) => this.handleKey(event));
  }

  highlightPath(path: string[]): void {
    this.path = path;
    if (this.store.state.kind === 'graph') this.renderGraph();
  }

  renderGraph(): void {
    const { values } = this.store.state;
    try {
      this.graph = parseGraph(values);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.graph = undefined;
      this.canvas.replaceChildren();
      this.status.textContent = error.message;
      return;
    }
    const { nodes, edges } = this.graph;
    if (!nodes.has(this.selectedNode as string)) this.selectedNode = undefined;
    const focusedName = this.canvas.querySelector<SVGElement>(':focus')?.dataset.name;
    const isOnPath = (edge: Edge): boolean =>
      this.path.some((name, index) => index > 0 && this.connectsNodes(edge, this.path[index - 1], name));
    const nodeElements = [...nodes].map(([name, [x, y]]) => {
      const role = name === values.start ? 'start' : name === values.goal ? 'goal' : '';
      return createSvgElement(
        'g',
        {
          class: `node ${role}`,
          transform: `translate(${x} ${y})`,
          tabindex: 0,
          role: 'button',
          'data-name': name,
          'aria-label': `Node ${name}${role && `, ${role}`}`,
          'aria-pressed': `${name === this.selectedNode}`,
        },
        createSvgElement('circle', { r: NODE_RADIUS }),
        createSvgElement('text', {}, name),
      );
    });
    this.canvas.replaceChildren(
      ...edges.map((edge) =>
        renderEdge(
          nodes.get(edge[0]) as Position,
          nodes.get(edge[1]) as Position,
          edge[2],
          !!values.directed,
          isOnPath(edge),
        ),
      ),
      ...nodeElements,
    );
    nodeElements.find(({ dataset }) => dataset.name === focusedName)?.focus({ preventScroll: true });
    this.status.textContent =
      this.selectedNode === undefined ? INSTRUCTIONS : `Select the node that ${this.selectedNode} leads to.`;
  }

  private connectsNodes([from, to]: Edge, first: string, second: string): boolean {
    return (from === first && to === second) || (!this.store.state.values.directed && from === second && to === first);
  }

  private getPosition({ clientX, clientY }: PointerEvent): Position {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    return [((clientX - left) * CANVAS_WIDTH) / width, ((clientY - top) * CANVAS_WIDTH) / width];
  }

  private handleKey(event: KeyboardEvent): void {
    const name = (event.target as SVGElement).dataset.name as string;
    const [position, offset] = [this.graph?.nodes.get(name), getArrowOffset(event.key)];
    if (!position) return;
    if (offset) this.moveNode(name, [position[0] + KEY_STEP * offset[1], position[1] + KEY_STEP * offset[0]]);
    else if (event.key === 'Enter' || event.key === ' ') this.activateNode(name);
    else if (event.key === 'Delete') this.activateNode(name, 'delete');
    else return;
    event.preventDefault();
  }

  /** Without `position`, follows a golden-angle spiral, so that successive nodes do not overlap. */
  private addNode(position?: Position): void {
    const { graph } = this;
    if (!graph) return;
    const [angle, radius] = [2.4 * graph.nodes.size, 36 * Math.sqrt(graph.nodes.size)];
    const spiralPosition: Position = [
      CANVAS_WIDTH / 2 + radius * Math.cos(angle),
      CANVAS_HEIGHT / 2 + radius * Math.sin(angle),
    ];
    graph.nodes.set(createNodeName(graph), clampPosition(position ?? spiralPosition));
    this.store.updateValues({ positions: formatPositions(graph) });
  }

  private moveNode(name: string, position: Position): void {
    if (!this.graph) return;
    this.graph.nodes.set(name, clampPosition(position));
    this.store.updateValues({ positions: formatPositions(this.graph) }, `move ${name}`);
  }

  private activateNode(name: string, tool = this.toolSelect.value): void {
    const { graph, store, selectedNode } = this;
    const { values } = store.state;
    if (!graph) return;
    this.selectedNode = tool === 'edge' && selectedNode === undefined ? name : undefined;
    if (tool === 'start') store.updateValues({ start: name });
    else if (tool === 'goal') store.updateValues({ goal: name, goals: '' });
    else if (tool === 'delete') {
      graph.nodes.delete(name);
      graph.edges = graph.edges.filter(([from, to]) => from !== name && to !== name);
      store.updateValues({
        ...formatGraph(graph, values),
        ...(values.start === name && { start: '' }),
        ...(values.goal === name && { goal: '' }),
      });
    } else if (selectedNode !== undefined && selectedNode !== name && this.costInput.reportValidity()) {
      const cost = Number(this.costInput.value || 1);
      const oldEdge = graph.edges.find((edge) => this.connectsNodes(edge, selectedNode, name));
      graph.edges = graph.edges.filter((edge) => edge !== oldEdge);
      if (oldEdge?.[2] !== cost) graph.edges.push([selectedNode, name, cost]);
      store.updateValues({
        ...formatGraph(graph, values),
        start: values.start || selectedNode,
        goal: values.goal || name,
      });
    }
    this.renderGraph();
  }
}
