import { Graph, layout } from '@dagrejs/dagre';
import { readEdgeSource } from '../../../kinds/graph/edge-formats.ts';
import { normalizeName } from '../../../kinds/graph/names.ts';
import { PLAN_LIMITS } from '../../../model/limits.ts';
import { createSvgElement } from '../svg.ts';
import { truncateLabel } from './elements.ts';
import { formatNumber } from './explain.ts';
import type { Picture } from './grid-pictures.ts';
import type { Fields } from './state-pictures.ts';

/** The layout's time grows faster than linearly, and a larger drawing is unreadable. */
export const MAX_DRAWN_EDGES = 100;
const MAX_NAME_LENGTH = 14;
const NODE_HEIGHT = 30;

/** Returns undefined if the graph has more than `MAX_DRAWN_EDGES` edges. */
export function createGraphPicture(fields: Fields): Picture | undefined {
  const isDirected = `${fields.directed}` === 'true';
  const edges: [from: string, to: string, cost: number][] = [];
  readEdgeSource(fields.edges, PLAN_LIMITS.paid.listEntries).forEachEdge((from, to, cost = 1) => {
    edges.push([normalizeName(`${from}`), normalizeName(`${to}`), Number(cost)]);
  });
  if (edges.length === 0 || edges.length > MAX_DRAWN_EDGES) return undefined;

  // The layout uses indices as ids, because it stores them as object keys and a name may be `__proto__`.
  const names = [...new Set(edges.flatMap((edge) => [edge[0], edge[1]]))];
  const getEdgeIds = (from: unknown, to: unknown): [string, string] => {
    const indices = [names.indexOf(`${from}`), names.indexOf(`${to}`)];
    if (!isDirected) indices.sort((a, b) => a - b);
    return [`${indices[0]}`, `${indices[1]}`];
  };
  const graph = new Graph().setGraph({ rankdir: 'TB', nodesep: 24, ranksep: 28, marginx: 16, marginy: 12 });
  const labels = names.map((name) => truncateLabel(name, MAX_NAME_LENGTH));
  for (const [index, label] of labels.entries())
    graph.setNode(`${index}`, { width: Math.max(NODE_HEIGHT, 8 * label.length + 18), height: NODE_HEIGHT });
  for (const [from, to, cost] of edges) {
    const ids = getEdgeIds(from, to);
    // Parallel edges merge into the cheapest, as in the search.
    graph.setEdge(...ids, {
      cost: Math.min(cost, graph.edge(...ids)?.cost ?? cost),
      width: 20,
      height: 12,
      labelpos: 'c',
    });
  }
  layout(graph);

  const { width = 0, height = 0 } = graph.graph();
  const arrow = createSvgElement(
    'marker',
    {
      id: 'arrow',
      viewBox: '0 0 8 8',
      refX: 8,
      refY: 4,
      markerWidth: 9,
      markerHeight: 9,
      markerUnits: 'userSpaceOnUse',
      orient: 'auto',
    },
    createSvgElement('path', { class: 'wall', d: 'M0 0L8 4L0 8z' }),
  );
  const element = createSvgElement('svg', { class: 'diagram', viewBox: `0 0 ${width} ${height}` }, arrow);
  element.style.maxHeight = `min(34rem, ${1.4 * height}px)`;
  const lines = new Map<string, SVGElement>();
  for (const edge of graph.edges()) {
    const { points, x, y, cost } = graph.edge(edge);
    const pathData = `M${points.map((point: { x: number; y: number }) => `${point.x} ${point.y}`).join('L')}`;
    const line = createSvgElement('path', {
      class: 'link',
      d: pathData,
      'marker-end': isDirected ? 'url(#arrow)' : 'none',
    });
    lines.set(`${[edge.v, edge.w]}`, line);
    element.append(line, createSvgElement('text', { class: 'cost', x, y, dy: '.35em' }, formatNumber(cost)));
  }
  const groups = new Map<unknown, SVGElement>();
  for (const [index, name] of names.entries()) {
    const { x, y, width: nodeWidth } = graph.node(`${index}`);
    const group = createSvgElement(
      'g',
      { transform: `translate(${x} ${y})` },
      createSvgElement('title', {}, name),
      createSvgElement('rect', {
        x: -nodeWidth / 2,
        y: -NODE_HEIGHT / 2,
        width: nodeWidth,
        height: NODE_HEIGHT,
        rx: NODE_HEIGHT / 2,
      }),
      createSvgElement('text', { dy: '.35em' }, labels[index]),
    );
    groups.set(name, element.appendChild(group));
  }
  return {
    element,
    render({ open, closed, path }): void {
      for (const group of groups.values()) group.setAttribute('class', 'node');
      for (const [className, nodes] of Object.entries({ closed, open, current: path.slice(-1) }))
        for (const { state, side } of nodes) groups.get(state)?.setAttribute('class', `node ${className} ${side}`);
      for (const line of lines.values()) line.classList.remove('route');
      for (let index = 1; index < path.length; index++) {
        const ends = [path[index - 1].state, path[index].state];
        const [from, to] = path[0].side === 'backward' ? ends.reverse() : ends;
        lines.get(`${getEdgeIds(from, to)}`)?.classList.add('route');
      }
    },
  };
}
