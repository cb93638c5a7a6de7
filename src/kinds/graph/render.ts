import { InputError } from '../../input/input-error.ts';
import {
  type Coordinates,
  formatNumber,
  layOutForest,
  measureLabel,
  renderBox,
  renderDiagram,
  renderLabel,
  toLabel,
} from '../../model/diagram.ts';
import { getMaxDrawnNodes, type Limits } from '../../model/limits.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { VisitPuzzle } from '../../model/visit.ts';
import type { Actions } from '../../search/outcome.ts';
import { replayActions } from '../../search/problem.ts';
import { range } from '../../util/arrays.ts';
import { formatCount, formatInteger } from '../../util/text.ts';
import type { GraphPuzzle } from './puzzle.ts';
import type { GraphMap } from './read.ts';

const EDGES_PER_NODE = 2;
const NODE_HEIGHT = 28;
const ROW_HEIGHT = 72;
const COLUMN_GAP = 80;
/** Room for an arrowhead between an edge and a node. */
const NODE_CLEARANCE = 3;
const ARROW_MARKER =
  '<marker id="arrow" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="10" markerHeight="10" markerUnits="userSpaceOnUse" orient="auto"><path class="wall" d="M0 0L10 5L0 10z"/></marker>';

interface Box extends Coordinates {
  width: number;
}

const getBasePuzzle = (puzzle: Puzzle): GraphPuzzle =>
  puzzle instanceof VisitPuzzle ? puzzle.base : (puzzle as GraphPuzzle);

const isDirected = ({ forward, backward }: GraphMap): boolean => forward !== backward;

/** Parallel edges are merged, and an undirected edge is listed once. */
function listEdges(map: GraphMap): { from: number; to: number; cost: number }[] {
  const { offsets, heads, costs } = map.forward;
  const edges = [];
  for (let from = 0; from < map.names.size; from++)
    for (let arc = offsets[from]; arc < offsets[from + 1]; arc++)
      if (isDirected(map) || from <= heads[arc]) edges.push({ from, to: heads[arc], cost: costs[arc] });
  return edges;
}

export function checkGraphImageSize(puzzle: Puzzle, limits: Limits): void {
  const { map } = getBasePuzzle(puzzle);
  const maxNodeCount = getMaxDrawnNodes(limits);
  const maxEdgeCount = EDGES_PER_NODE * maxNodeCount;
  if (map.names.size <= maxNodeCount && listEdges(map).length <= maxEdgeCount) return;
  throw new InputError(
    'edges',
    `edges exceeds the ${limits.name} plan's limit for an image: ${formatInteger(maxNodeCount)} nodes and ${formatInteger(maxEdgeCount)} edges`,
  );
}

/** A breadth-first spanning forest that ignores direction, so that no edge spans more than one level. */
function findSpanningForest({ names, forward, backward }: GraphMap, start: number): number[] {
  const parents = new Array<number>(names.size);
  for (const root of [start, ...range(names.size)]) {
    if (parents[root] !== undefined) continue;
    parents[root] = -1;
    const queue = [root];
    for (const node of queue)
      for (const { offsets, heads } of [forward, backward])
        for (let arc = offsets[node]; arc < offsets[node + 1]; arc++) {
          if (parents[heads[arc]] !== undefined) continue;
          parents[heads[arc]] = node;
          queue.push(heads[arc]);
        }
  }
  return parents;
}

/** Where the ray from the center of `box` through `target` leaves the box. */
function findBorderPoint(box: Box, target: Coordinates): Coordinates {
  const [dx, dy] = [target.x - box.x, target.y - box.y];
  const ratio = Math.min(
    (box.width / 2 + NODE_CLEARANCE) / Math.abs(dx),
    (NODE_HEIGHT / 2 + NODE_CLEARANCE) / Math.abs(dy),
  );
  return { x: box.x + ratio * dx, y: box.y + ratio * dy };
}

const formatPoint = ({ x, y }: Coordinates): string => `${Math.round(x)} ${Math.round(y)}`;

/** An edge curves if it would cross the nodes of its own column, or overlap the opposite arc. */
function routeEdge(from: Box, to: Box, hasOpposite: boolean): { data: string; labelPoint: Coordinates } {
  if (from === to) {
    const start = { x: from.x - 8, y: from.y - NODE_HEIGHT / 2 };
    return { data: `M${formatPoint(start)}c-16-26 32-26 16 0`, labelPoint: { x: from.x, y: start.y - 24 } };
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const columnBend = Math.min(length / 2, COLUMN_GAP) + from.width;
  const bend = dx === 0 && length > 1.9 * ROW_HEIGHT ? columnBend : hasOpposite ? 28 : 0;
  const control = { x: from.x + dx / 2 + (bend * dy) / length, y: from.y + dy / 2 - (bend * dx) / length };
  const [start, end] = [findBorderPoint(from, control), findBorderPoint(to, control)];
  // Off the midpoint, where edges that cross would put their labels on each other.
  const interpolate = (axis: 'x' | 'y'): number => 0.36 * start[axis] + 0.48 * control[axis] + 0.16 * end[axis];
  return {
    data: `M${formatPoint(start)}Q${formatPoint(control)} ${formatPoint(end)}`,
    labelPoint: { x: interpolate('x'), y: interpolate('y') },
  };
}

/** Draws the nodes from left to right, by their number of edges from the start. */
export function renderGraph(puzzle: Puzzle, actions: Actions, caption?: string): string {
  const base = getBasePuzzle(puzzle);
  const { map } = base;
  const [start] = base.start;
  const stops = puzzle instanceof VisitPuzzle ? puzzle.stops : [];
  const nodeCount = map.names.size;
  const solutionNodes = new Set([start]);
  const solutionArcs = new Set<number>();
  const cost = replayActions(base, actions, ([from], _, [to]) => {
    solutionNodes.add(to);
    solutionArcs.add(from * nodeCount + to);
    if (!isDirected(map)) solutionArcs.add(to * nodeCount + from);
  });

  const labels = range(nodeCount).map((node) => toLabel(map.names.getName(node)));
  const widths = labels.map((label) => Math.max(NODE_HEIGHT, measureLabel(label) + 16));
  const columnWidth = Math.max(...widths) + COLUMN_GAP;
  const boxes = layOutForest(findSpanningForest(map, start)).map(({ x, y }, node) => ({
    x: (y + 0.5) * columnWidth,
    y: (x + 0.5) * ROW_HEIGHT,
    width: widths[node],
  }));

  const edges = listEdges(map);
  const showsCosts = edges.some((edge) => edge.cost !== 1);
  let [edgeElements, nodeElements, costElements] = [ARROW_MARKER, '', ''];
  for (const edge of edges) {
    const { from, to } = edge;
    const hasOpposite = isDirected(map) && map.forward.findAction(to, from) >= 0;
    const { data, labelPoint } = routeEdge(boxes[from], boxes[to], hasOpposite);
    edgeElements += `<path class="edge${solutionArcs.has(from * nodeCount + to) ? ' solution' : ''}" d="${data}"/>`;
    if (showsCosts) costElements += renderLabel(formatNumber(edge.cost), labelPoint, 'note');
  }
  boxes.forEach((box, node) => {
    const role = stops.includes(node) ? ' stop' : base.isGoal(Int32Array.of(node)) ? ' target' : '';
    const className = `node${solutionNodes.has(node) ? ' solution' : ''}${role}`;
    nodeElements += renderBox(className, box, box.width, NODE_HEIGHT) + renderLabel(labels[node], box);
  });
  const size = {
    width: Math.max(...boxes.map(({ x }) => x)) + columnWidth / 2,
    height: Math.max(...boxes.map(({ y }) => y)) + ROW_HEIGHT / 2,
  };
  const summary = actions.length > 0 ? [`${formatCount(actions.length, 'move')}, cost ${formatNumber(cost)}`] : [];
  return renderDiagram(
    size,
    `A graph of ${formatCount(nodeCount, 'node')}`,
    isDirected(map) ? '.edge{marker-end:url(#arrow)}' : '',
    edgeElements + nodeElements + costElements,
    caption ? [caption] : summary,
  );
}
