import { z } from 'zod';
import { boardSchema, symbolsSchema } from '../../input/board-schema.ts';
import { largeField } from '../../input/fields.ts';
import type { LevelGenerator, SearchKind } from '../../model/kind.ts';
import { HEURISTIC_NAMES } from './heuristics.ts';
import { generateTileLevels } from './levels.ts';
import type { TilePuzzle } from './puzzle.ts';
import { checkTileLimit, MAX_SIDE_LENGTH, readGoal, readTileBoard } from './read.ts';
import { renderTiles } from './render.ts';
import { createTilePuzzle } from './repeated/puzzle.ts';

const labelSchema = z.union([z.number(), z.string()]);

const fields = {
  board: largeField(
    boardSchema.describe(
      'Any rectangle from 2×2 to 32×32, as rows or as text such as `1,2,3/4,0,6/7,5,8`. A flat list is read as a square. The blank is `0`, `x`, `_` or `null`.',
    ),
  ),
  goal: largeField(
    boardSchema.describe(
      'A board, `blank-last` (the default), `blank-first` or `spiral`. If it is a board, tiles may repeat and have any labels.',
    ),
  ).optional(),
  symbols: largeField(symbolsSchema).optional(),
};

const generator = {
  fields: { goal: fields.goal },
  board: z.array(z.array(labelSchema)),
  sideLength: { min: 2, default: 4, max: MAX_SIDE_LENGTH },
  example: { rows: 3, columns: 3, distance: 12 },
  boundedSizes: 'up to 4×4',
  generateLevels: (options, { goal }) =>
    generateTileLevels(options, readGoal(goal, checkTileLimit(options, options.limits))),
} satisfies LevelGenerator<Pick<typeof fields, 'goal'>>;

const HARDEST_BOARD = '0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1';

export const tiles = {
  name: 'tiles' as const,
  summary: 'Sliding-tile puzzles. A move is the direction of the blank.',
  fields,
  example: { board: '1,2,3/4,0,6/7,5,8' },
  warmUpRequests: {
    solve: [
      { board: HARDEST_BOARD },
      { board: '867/254/301', algorithm: 'astar' },
      { board: '867/254/301', include: ['solutionCount'] },
      { board: '7,14,0,9/10,2,11,13/6,15,4,12/5,1,8,3', include: ['solutionCount'] },
      { board: '2,5,13,12/1,0,3,15/9,7,14,6/10,11,8,4', include: ['solutionCount'] },
      { board: '_DDD/CCCC/BBBB/AAAA', goal: 'AAAA/BBBB/CCCC/DDD_' },
      { board: '_EEE/DDDC/CCBB/BAAA', goal: 'AAAB/BBCC/CDDD/EEE_', maxNodes: 15_000 },
    ],
    hint: [
      { board: HARDEST_BOARD },
      { board: '12,6,7,2,9/13,16,1,3,19/17,18,0,5,8/21,24,4,23,10/22,11,15,20,14', moves: ['up', 'left', 'up'] },
    ],
    generate: [
      { distance: 30, seed: 1, count: 2 },
      { difficulty: 'hard', seed: 1 },
    ],
  },
  exampleMove: 'down',
  pieceFields: { one: 'tile', many: 'tiles' } as const,
  renderSvg: renderTiles,
  generator,
  heuristics: HEURISTIC_NAMES,
  position: z.array(z.array(labelSchema)),
  details: { tiles: z.array(labelSchema).describe('The tile to push at each move.') },
  read: (values, limits) => createTilePuzzle(checkTileLimit(readTileBoard(values), limits)),
} satisfies SearchKind<typeof fields, TilePuzzle>;
