// Converts between the graph tab's field values and the nodes and edges that the editor draws.

import { InputError } from '../../input/input-error.ts';
import { parseJsonText } from '../../input/json-text.ts';
import { isRecord } from '../../input/values.ts';
import { readEdgeSource } from '../../kinds/graph/edge-formats.ts';
import { normalizeName } from '../../kinds/graph/names.ts';
import { PLAN_LIMITS } from '../../model/limits.ts';
import type { Values } from './state.ts';

export const [CANVAS_WIDTH, CANVAS_HEIGHT] = [440, 340];
const MAX_NODE_COUNT = 60;
const MAX_EDGE_COUNT = 400;

export type Position = [x: number, y: number];
export type Edge = [from: string, to: string, cost: number];
export interface Graph {
  nodes: Map<string, Position>;
  edges: Edge[];
}

const getEndpoints = ([from, to]: Edge): string[] => [from, to];

function parseRecord(text = ''): Record<string, unknown> | undefined {
  const value = parseJsonText(text, 'positions', Infinity);
  return isRecord(value) ? value : undefined;
}

/** Nodes with no entry in `values.positions` are placed on an ellipse. Throws if the graph is invalid or too large. */
export function parseGraph(values: Values): Graph {
  const edges: Edge[] = [];
  const source = values.edges.trim() ? readEdgeSource(values.edges, PLAN_LIMITS.paid.listEntries) : undefined;
  source?.forEachEdge(
    (from, to, cost = 1) => void edges.push([`${normalizeName(`${from}`)}`, `${normalizeName(`${to}`)}`, Number(cost)]),
  );
  if (edges.some(([, , cost]) => !(cost >= 0)))
    throw new InputError('edges', 'Each cost in edges must be a number of at least 0.');
  const positions = new Map(Object.entries(parseRecord(values.positions) ?? {}));
  const names = new Set([...edges.flatMap(getEndpoints), ...(source?.declaredNodes ?? []), ...positions.keys()]);
  if (names.size > MAX_NODE_COUNT || edges.length > MAX_EDGE_COUNT)
    throw new InputError(
      'edges',
      `The editor draws up to ${MAX_NODE_COUNT} nodes and ${MAX_EDGE_COUNT} edges. This graph can still be searched.`,
    );
  const nodes = [...names].map((name, index): [string, Position] => {
    const position = positions.get(name);
    if (Array.isArray(position) && position.length === 2 && position.every(Number.isFinite))
      return [name, position as Position];
    const angle = (2 * Math.PI * index) / names.size;
    return [
      name,
      [
        Math.round(CANVAS_WIDTH * (0.5 - 0.42 * Math.cos(angle))),
        Math.round(CANVAS_HEIGHT * (0.5 - 0.4 * Math.sin(angle))),
      ],
    ];
  });
  return { nodes: new Map(nodes), edges };
}

export const formatPositions = ({ nodes }: Graph): string => JSON.stringify(Object.fromEntries(nodes));

/** Also drops the estimates of nodes without an edge, which the API rejects. */
export function formatGraph(graph: Graph, values: Values): Values {
  const { edges } = graph;
  const names = new Set(edges.flatMap(getEndpoints));
  const isPlain = [...names].every((name) => /^\w+$/.test(name));
  const estimates = parseRecord(values.estimates);
  const keptEstimates = Object.entries(estimates ?? {}).filter(([name]) => names.has(name));
  return {
    edges: isPlain ? edges.map((edge) => edge.join(' ')).join('\n') : JSON.stringify(edges),
    positions: formatPositions(graph),
    ...(estimates && { estimates: keptEstimates.length > 0 ? JSON.stringify(Object.fromEntries(keptEstimates)) : '' }),
  };
}

/** The first of a, b, …, z, a1, b1, … that `graph` does not have. */
export function createNodeName({ nodes }: Graph): string {
  for (let index = 0; ; index++) {
    const name = String.fromCharCode(97 + (index % 26)) + (Math.floor(index / 26) || '');
    if (!nodes.has(name)) return name;
  }
}
