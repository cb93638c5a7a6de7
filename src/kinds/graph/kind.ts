import { z } from 'zod';
import { largeField } from '../../input/fields.ts';
import type { DistanceReader, MapReader, SearchKind, SharedMap } from '../../model/kind.ts';
import { MAX_STOP_COUNT } from '../../model/visit.ts';
import { readGraphDistances } from './distances.ts';
import { GraphIndex } from './map-index.ts';
import { readGraphPuzzle } from './query.ts';
import { readGraphMap } from './read.ts';
import { checkGraphImageSize, renderGraph } from './render.ts';

const node = z.union([z.string(), z.number()]);

const fields = {
  edges: largeField(
    z
      .union([
        z.array(z.union([z.array(node).min(2).max(3), z.string()])),
        z.record(z.string(), z.union([z.array(node), z.record(z.string(), z.number())])),
        z.string(),
      ])
      .describe(
        'Each is `[from, to]` or `[from, to, cost]`. The cost defaults to 1. Neighbours are tried in this order. Also an adjacency object, or text: CSV, an edge a line, or a Python literal.',
      ),
  ),
  start: largeField(node.describe('A node. `1` and `"1"` are the same.')),
  goal: largeField(node.describe('A node. Required unless `goals` or `visit` is set.')).optional(),
  goals: largeField(z.array(node).describe('In place of `goal`. The cheapest to reach wins.')).optional(),
  visit: largeField(
    z.array(node).max(MAX_STOP_COUNT).describe('Nodes that must all be reached, in any order.'),
  ).optional(),
  directed: z.boolean().default(false).describe('Whether an edge leads one way only.'),
  estimates: largeField(
    z
      .record(z.string(), z.number())
      .describe("Each node's estimated cost to the goal, 0 if absent. They are checked for admissibility."),
  ).optional(),
};

const distanceFields = {
  edges: fields.edges,
  start: fields.start.optional(),
  starts: largeField(z.array(node).describe('In place of `start`. The nearest counts.')).optional(),
  directed: fields.directed,
};

const distances = {
  fields: distanceFields,
  result: {
    distances: z
      .record(z.string(), z.number().nullable())
      .describe('The least cost of each node, or null if it is unreached.'),
    parents: z
      .record(z.string(), z.string().nullable())
      .describe('The previous node of a cheapest path. Null at a start, or if unreached.'),
  },
  example: {
    edges: [
      ['s', 'a', 1],
      ['s', 'b', 4],
      ['a', 'b', 2],
    ],
    start: 's',
  },
  read: (values, limits) => readGraphDistances(values, limits),
} satisfies DistanceReader<typeof distanceFields>;

const mapReader: MapReader<typeof fields> = {
  queryFields: ['start', 'goal', 'goals', 'visit', 'estimates'],
  readMap(values, limits): SharedMap {
    const index = new GraphIndex(readGraphMap(values, limits));
    return {
      createPuzzle: (query) => readGraphPuzzle(index.map, query, limits),
      preprocess: (remainingQueryCount, workBudget) => index.preprocess(remainingQueryCount, workBudget),
    };
  },
};

export const graph = {
  name: 'graph' as const,
  summary: 'Any weighted graph. A move is the next node.',
  fields,
  example: {
    edges: [
      ['s', 'a', 1],
      ['s', 'b', 4],
      ['a', 'b', 2],
      ['b', 'g', 1],
      ['a', 'g', 9],
    ],
    start: 's',
    goal: 'g',
    estimates: { s: 3, a: 2, b: 1 },
  },
  // The example runs neither the CSV parser nor the literal parser.
  warmUpRequests: {
    solve: ['from,to,cost\n"a",b,1\nb,c,2', 'a b 1\nb c 2', "{'a': {'b': 1}, 'b': ('c',)}"].map((edges) => ({
      edges,
      start: 'a',
      goal: 'c',
    })),
    'tree.svg': [],
  },
  exampleMove: 'a',
  mapReader,
  distances,
  renderSvg: renderGraph,
  checkImageSize: checkGraphImageSize,
  hasNamedMoves: true,
  heuristics: ['estimates'] as const,
  position: z.string(),
  details: { path: z.array(z.string()).describe('Every node, start and goal included.') },
  read: (values, limits) => readGraphPuzzle(readGraphMap(values, limits), values, limits),
} satisfies SearchKind<typeof fields>;
