import { z } from 'zod';
import { boardSchema, symbolsSchema } from '../../input/board-schema.ts';
import { largeField } from '../../input/fields.ts';
import type { LevelGenerator, SearchKind } from '../../model/kind.ts';
import { generateCurlingLevels } from './levels.ts';
import { type CurlingPuzzle, createCurlingPuzzle } from './puzzle.ts';
import { BLOCK_RULES, EDGE_RULES, MAX_MOVES_LIMIT, readCurlingBoard, readVariant } from './read.ts';
import { renderCurling } from './render.ts';

const variantFields = {
  blocks: z.enum(BLOCK_RULES).default(BLOCK_RULES[0]).describe('What a block does when the stone hits it.'),
  edges: z.enum(EDGE_RULES).default(EDGE_RULES[0]).describe('What the stone does at the edge.'),
  maxMoves: z
    .int()
    .min(0)
    .max(MAX_MOVES_LIMIT)
    .nullable()
    .optional()
    .describe('The throws allowed, or null for any number. The default is 10 if blocks break, and null if they stay.'),
};

const fields = {
  board: largeField(
    boardSchema.describe(
      'Cells of `. # S G` or `0 1 2 3`: ice, block, start, goal. `_` is rough floor, which stops the stone. Up to 32×32 if blocks break.',
    ),
  ),
  symbols: largeField(symbolsSchema).optional(),
  ...variantFields,
};

const generator = {
  fields: variantFields,
  board: z.array(z.string()),
  sideLength: { min: 1, default: 10, max: 4096 },
  example: { rows: 10, columns: 10, distance: 8, blocks: 'stay', edges: 'stop' },
  boundedSizes: 'up to 12×12',
  generateLevels: (options, values) => generateCurlingLevels(options, readVariant(values)),
} satisfies LevelGenerator<typeof variantFields>;

export const curling = {
  name: 'curling' as const,
  summary: 'Curling and ice-slide boards. A move is the direction of a throw.',
  fields,
  example: { board: '200010/000000/000003/000100/010000' },
  warmUpRequests: {
    generate: [
      { distance: 8, seed: 1, count: 3, blocks: 'stay', edges: 'stop' },
      { difficulty: 'hard', seed: 1 },
    ],
    solve: [{ board: `S${'_'.repeat(3_000)}G`, blocks: 'stay' }],
  },
  exampleMove: 'right',
  heuristics: ['relaxed'] as const,
  irreversibleReason: 'a stone in the goal does not tell which blocks it broke or how many throws it used',
  renderSvg: renderCurling,
  generator,
  position: z.array(z.string()),
  read: (values, limits) => createCurlingPuzzle(readCurlingBoard(values, limits)),
} satisfies SearchKind<typeof fields, CurlingPuzzle>;
