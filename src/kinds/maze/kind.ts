import { z } from 'zod';
import { boardSchema, symbolsSchema } from '../../input/board-schema.ts';
import { largeField } from '../../input/fields.ts';
import type { DistanceReader, LevelGenerator, MapReader, SearchKind, SharedMap } from '../../model/kind.ts';
import { MAX_STOP_COUNT, VisitPuzzle } from '../../model/visit.ts';
import { readMazeDistances } from './distances.ts';
import { METRIC_NAMES } from './heuristics.ts';
import { generateMazeLevels } from './levels.ts';
import { MazeIndex } from './map-index.ts';
import { DIAGONAL_RULES } from './maze.ts';
import { type MazeQueryPuzzle, readMazePuzzle } from './query.ts';
import { readMazeMap } from './read.ts';
import { renderMaze } from './render.ts';
import { readScenarios } from './scenarios.ts';

const cell = z.array(z.int()).min(2).max(3);

const tiledLayerSchema = z.looseObject({ data: z.array(z.int()), width: z.int() });
const mazeBoardSchema = z.union([...boardSchema.options, tiledLayerSchema]);

const diagonal = z
  .enum(DIAGONAL_RULES)
  .default(DIAGONAL_RULES[0])
  .describe('`clear` allows a diagonal step when both side cells are open. It costs √2 times as much.');

const fields = {
  board: largeField(
    mazeBoardSchema.describe(
      '`0`, `.` or a space is open, and `1` or `#` a wall. `S` and `G` are the start and goals.',
    ),
  ).optional(),
  levels: largeField(z.array(mazeBoardSchema).describe('In place of `board`: the boards of a 3-D maze.')).optional(),
  start: largeField(cell.describe('`[row, column]`, or `[level, row, column]`. The default is the `S`.')).optional(),
  goal: largeField(cell.describe('A cell. The default is the nearest `G`.')).optional(),
  costs: largeField(
    z.record(z.string(), z.number().nullable()).describe('The cost of entering each symbol, or null for a wall.'),
  ).optional(),
  symbols: largeField(symbolsSchema).optional(),
  diagonal,
  via: largeField(
    z.array(cell).describe('One of these cells must be reached before the goal may be entered.'),
  ).optional(),
  visit: largeField(
    z
      .array(cell)
      .max(MAX_STOP_COUNT)
      .describe('Cells that must all be reached, in any order. The goal is then optional.'),
  ).optional(),
  closest: z.boolean().optional().describe('If no goal can be reached, add the path to the cell nearest to one.'),
};

const distanceFields = {
  board: fields.board,
  levels: fields.levels,
  start: fields.start,
  starts: largeField(z.array(cell).describe('In place of `start`. The nearest counts.')).optional(),
  costs: fields.costs,
  symbols: fields.symbols,
  diagonal,
};

/** A value for each cell: by row and column, or by level, row and column. */
function createGridSchema<T extends z.ZodType>(
  value: T,
): z.ZodType<(z.output<T> | null)[][] | (z.output<T> | null)[][][]> {
  const rows = z.array(z.array(value.nullable()));
  return z.union([rows, z.array(rows)]);
}

const distances = {
  fields: distanceFields,
  result: {
    distances: createGridSchema(z.number()).describe('The least cost of each cell, or null if it is unreached.'),
    parents: createGridSchema(z.string()).describe(
      'The last move of a cheapest path. Null at a start, or if unreached.',
    ),
    rows: z.int(),
    columns: z.int(),
  },
  example: { board: 'S0010/11010/00000', maxCost: 5 },
  read: (values, limits) => readMazeDistances(values, limits),
} satisfies DistanceReader<typeof distanceFields>;

const generator = {
  fields: { diagonal },
  board: z.array(z.string()),
  sideLength: { min: 1, default: 15, max: 4096 },
  example: { rows: 9, columns: 15, distance: 30 },
  boundedSizes: 'up to 41×41',
  generateLevels: (options, values) => generateMazeLevels(options, values.diagonal),
} satisfies LevelGenerator<Pick<typeof fields, 'diagonal'>>;

const WARM_UP_MAZE = {
  board: new Array(60).fill('..~.#.'.repeat(10)).fill('.'.repeat(60), 58),
  start: [0, 0],
  goal: [0, 59],
};

const mapReader: MapReader<typeof fields> = {
  queryFields: ['start', 'goal', 'via', 'visit', 'closest'],
  readMap(values, limits): SharedMap {
    const index = new MazeIndex(readMazeMap(values, limits));
    return {
      createPuzzle: (query) => readMazePuzzle(index.map, query, limits),
      shape: index.map,
      preprocess: (remainingQueryCount, workBudget) => index.preprocess(remainingQueryCount, workBudget),
    };
  },
};

export const maze = {
  name: 'maze' as const,
  summary: 'Grid pathfinding with terrain costs, diagonals, waypoints and levels. A move is the direction of a step.',
  fields,
  example: { board: 'S0010/11010/00000/01110/0001G' },
  warmUpRequests: {
    solve: [
      ...[1, 3].flatMap((cost) =>
        ['never', 'clear'].map((diagonal) => ({ ...WARM_UP_MAZE, costs: { '~': cost }, diagonal })),
      ),
      { board: 'S...../......', visit: [0, 1, 2, 3, 4, 5].map((column) => [1, column]) },
      { board: 'S.#G/..#G', closest: true },
    ],
    distances: [1, 3].map((cost) => ({ board: WARM_UP_MAZE.board, start: [0, 0], costs: { '~': cost } })),
  },
  exampleMove: 'right',
  heuristics: METRIC_NAMES,
  renderSvg: (puzzle, actions, caption) =>
    renderMaze(puzzle instanceof VisitPuzzle ? puzzle.base : puzzle, actions, caption),
  distances,
  generator,
  mapReader,
  readRequests: readScenarios,
  position: cell,
  details: { path: z.array(cell).describe('Every cell, start and goal included.') },
  unsolvableDetails: {
    closest: z
      .strictObject({ cell, cost: z.number(), moves: z.array(z.string()), path: z.array(cell) })
      .optional()
      .describe('The reachable cell of least straight-line distance to a goal, and of those the cheapest.'),
  },
  read: (values, limits) => readMazePuzzle(readMazeMap(values, limits), values, limits),
} satisfies SearchKind<typeof fields, MazeQueryPuzzle>;
