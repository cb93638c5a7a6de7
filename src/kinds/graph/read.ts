import { InputError } from '../../input/input-error.ts';
import { parseLiteralText } from '../../input/literal-text.ts';
import { checkEntryCount, readNumber, readRecord } from '../../input/values.ts';
import type { Limits } from '../../model/limits.ts';
import { type Arena, withArena } from '../../search/arena.ts';
import { formatInteger, formatValue } from '../../util/text.ts';
import { Adjacency } from './adjacency.ts';
import { readEdgeSource } from './edge-formats.ts';
import type { GraphIndex } from './map-index.ts';
import { MAX_NAME_LENGTH, NO_NODE, NodeNameTable, normalizeName } from './names.ts';

const MAX_COST = 1e15;

/** What all queries on one graph share. */
export interface GraphMap {
  names: NodeNameTable;
  forward: Adjacency;
  backward: Adjacency;
  minCost: number;
  hasUniformCost: boolean;
  /** Set if the graph serves many queries. */
  index?: GraphIndex;
}

function readName(name: unknown, path: string): string | number {
  if (typeof name === 'string' && name.length <= MAX_NAME_LENGTH) return normalizeName(name);
  if (typeof name === 'number') {
    if (Math.abs(name) <= Number.MAX_SAFE_INTEGER) return name;
    throw new InputError(path, `${path} has the node id ${name}, which is not exact as a number past 2^53; quote it`);
  }
  throw new InputError(
    path,
    `${path} must be a node name (a number, or a string of at most ${MAX_NAME_LENGTH} characters), not ${formatValue(name)}`,
  );
}

function readEdges(input: unknown, directed: boolean, { listEntries }: Limits, scratch: Arena): GraphMap {
  const { edgeCapacity, declaredNodes = [], forEachEdge } = readEdgeSource(input, listEntries);
  const endpoints = scratch.allocate(Int32Array, 2 * edgeCapacity);
  const costs = scratch.allocate(Float64Array, edgeCapacity);
  const names = new NodeNameTable(Math.min(2 * edgeCapacity + declaredNodes.length, listEntries + 2));
  function addNode(name: unknown, path: string): number {
    const node = names.add(readName(name, path));
    if (names.size > listEntries)
      throw new InputError('edges', `edges exceeds the limit of ${formatInteger(listEntries)} nodes`);
    return node;
  }
  let edgeCount = 0;
  forEachEdge((from, to, cost = 1) => {
    checkEntryCount(edgeCount + 1, 'edges', listEntries);
    const path = `edges[${edgeCount}]`;
    endpoints[2 * edgeCount] = addNode(from, path);
    endpoints[2 * edgeCount + 1] = addNode(to, path);
    costs[edgeCount++] = readNumber(cost, `${path}[2]`, 0, MAX_COST);
  });
  for (const name of declaredNodes) addNode(name, 'edges');
  const edges = { endpoints: endpoints.subarray(0, 2 * edgeCount), costs: costs.subarray(0, edgeCount) };
  const forward = new Adjacency(names.size, edges, directed ? 'forward' : 'both', scratch);
  const backward = directed ? new Adjacency(names.size, edges, 'backward', scratch) : forward;
  const minCost = edges.costs.reduce((a, b) => Math.min(a, b), edges.costs[0] ?? 1);
  return { names, forward, backward, minCost, hasUniformCost: edges.costs.every((cost) => cost === minCost) };
}

export function readGraphMap(values: { edges?: unknown; directed: boolean }, limits: Limits): GraphMap {
  return withArena((arena) => readEdges(values.edges, values.directed, limits, arena));
}

export function readNode({ names }: GraphMap, value: unknown, path: string): number {
  if (value === undefined) throw new InputError(path, `${path} is required`);
  const node = names.find(readName(value, path));
  if (node === NO_NODE)
    throw new InputError(path, `${path}: unknown node ${formatValue(value)}; expected a node that appears in edges`);
  return node;
}

const NO_ESTIMATES = new Float64Array(0);

/** Indexed by node. Empty if the request has no `estimates`. */
export function readEstimates(map: GraphMap, input: unknown): Float64Array {
  if (input === undefined) return NO_ESTIMATES;
  const inputEstimates = readRecord(
    parseLiteralText(input, 'estimates', 1_000),
    'estimates',
    'an object that maps node names to numbers',
  );
  const estimates = new Float64Array(map.names.size);
  const hasEstimate = new Uint8Array(estimates.length);
  for (const name in inputEstimates) {
    const node = readNode(map, name, 'estimates');
    if (hasEstimate[node]++) throw new InputError('estimates', `estimates has two keys for node ${formatValue(name)}`);
    estimates[node] = readNumber(inputEstimates[name], `estimates.${name}`, 0, MAX_COST);
  }
  return estimates;
}
