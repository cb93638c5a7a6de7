// Recognizes the format of `edges`.

import { InputError } from '../../input/input-error.ts';
import { parseLiteralText } from '../../input/literal-text.ts';
import { checkEntryCount, isRecord, iterateItems, readList, readTuple, splitListText } from '../../input/values.ts';
import { formatValue } from '../../util/text.ts';
import { type EdgeVisitor, MAX_PREAMBLE_LINES, readEdgeTable } from './edge-table.ts';

export interface EdgeSource {
  /** Upper bound on the number of edges. */
  edgeCapacity: number;
  /** Nodes that exist even if no edge has them. */
  declaredNodes?: string[];
  forEachEdge(visit: EdgeVisitor): void;
}

const createTableSource = (lines: string[]): EdgeSource => ({
  edgeCapacity: lines.length,
  forEachEdge: (visit) => readEdgeTable(lines, visit),
});

const createTupleSource = (tuples: unknown[]): EdgeSource => ({
  edgeCapacity: tuples.length,
  forEachEdge(visit): void {
    for (let i = 0; i < tuples.length; i++) {
      const [from, to, cost] = readTuple(tuples[i], `edges[${i}]`, '[from, to] or [from, to, cost]', 2, 3);
      visit(from, to, cost);
    }
  },
});

function createAdjacencySource(adjacency: Record<string, unknown>, maxEdges: number): EdgeSource {
  const declaredNodes = Object.keys(adjacency);
  checkEntryCount(declaredNodes.length, 'edges', maxEdges);
  let edgeCapacity = 0;
  for (const node of declaredNodes) {
    const neighbors = adjacency[node];
    if (!Array.isArray(neighbors) && !isRecord(neighbors))
      throw new InputError(
        'edges',
        `edges must map ${formatValue(node)} to a list of neighbours or an object of costs, not ${formatValue(neighbors)}`,
      );
    edgeCapacity += (Array.isArray(neighbors) ? neighbors : Object.keys(neighbors)).length;
    checkEntryCount(edgeCapacity, 'edges', maxEdges);
  }
  return {
    edgeCapacity,
    declaredNodes,
    forEachEdge(visit): void {
      for (const node of declaredNodes) {
        const neighbors = adjacency[node] as unknown[] | Record<string, unknown>;
        if (Array.isArray(neighbors)) for (const neighbor of neighbors) visit(node, neighbor, undefined);
        else for (const neighbor of Object.keys(neighbors)) visit(node, neighbor, neighbors[neighbor]);
      }
    },
  };
}

/** One line is a list of edges, `a b 1, b c 2` or `a,b,1; b,c,2`, or else a single row. */
function createLineSource(line: string, maxEdges: number): EdgeSource {
  const items = splitListText(line, maxEdges + 1);
  if (items.every((item) => /\s/.test(item)) && !line.includes('"'))
    return items.length > 1 ? createTupleSource(readList(line, 'edges', maxEdges)) : createTableSource([line]);
  const rows = splitLines(line, /(;)/g, maxEdges);
  return createTableSource(rows.every((row) => row.includes(',')) ? rows : [line]);
}

function splitLines(text: string, separators: RegExp, maxEdges: number): string[] {
  const lines: string[] = [];
  for (const line of iterateItems(text, separators))
    checkEntryCount(lines.push(line) - MAX_PREAMBLE_LINES, 'edges', maxEdges);
  return lines;
}

/** A tab-separated row whose first name has brackets, such as `[0,0]`, is not a literal. */
const isBracketedRow = (input: unknown): boolean => typeof input === 'string' && /^[[(][^\t\n[(]*[\])]\t\S/.test(input);

export function readEdgeSource(input: unknown, maxEdges: number): EdgeSource {
  const value = isBracketedRow(input) ? input : parseLiteralText(input, 'edges', 2 * maxEdges + 1);
  if (isRecord(value)) return createAdjacencySource(value, maxEdges);
  if (typeof value === 'string') {
    const lines = splitLines(value, /([\r\n]+)/g, maxEdges);
    return lines.length === 1 ? createLineSource(lines[0], maxEdges) : createTableSource(lines);
  }
  const list = readList(value, 'edges', maxEdges);
  const isTable = list.every((entry) => typeof entry === 'string' && !/^\s*\[[^\t]*$/.test(entry));
  return isTable ? createTableSource(splitLines(list.join('\n'), /([\r\n]+)/g, maxEdges)) : createTupleSource(list);
}
