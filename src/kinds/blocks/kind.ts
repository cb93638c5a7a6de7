import { z } from 'zod';
import { boardSchema, symbolsSchema } from '../../input/board-schema.ts';
import { largeField } from '../../input/fields.ts';
import type { LevelGenerator, SearchKind } from '../../model/kind.ts';
import { METRICS, MOVEMENTS } from './board.ts';
import { HEURISTICS } from './heuristics.ts';
import { MAX_LANE_LENGTH } from './lane-kernel.ts';
import { generateBlocksLevels } from './levels.ts';
import { BlocksPuzzle } from './puzzle.ts';
import { readBlocksBoard } from './read.ts';
import { renderBlocks } from './render.ts';

const movement = z.enum(MOVEMENTS);
const metric = z.enum(METRICS);

const fields = {
  board: largeField(
    boardSchema.describe('A letter or digit for each piece, `.` or `o` if empty, `#` or `x` for a wall. Up to 12×12.'),
  ),
  symbols: largeField(symbolsSchema).optional(),
  movement: movement
    .optional()
    .describe('`axis`: a piece moves only along its length. That is the default if every piece is a bar.'),
  metric: metric.optional().describe('What costs 1. The default is `slide` under `axis`, and `piece` under `free`.'),
  target: z.string().optional().describe('The piece to move to the goal. The default is `X`, or else `A`.'),
  goal: largeField(
    z
      .array(z.int())
      .length(2)
      .describe("`[row, column]` of the top left of the target's bounding box. The default is the usual exit."),
  ).optional(),
};

const generator = {
  fields: {},
  board: z.array(z.string()),
  sideLength: { min: 4, default: 6, max: MAX_LANE_LENGTH },
  example: { rows: 6, columns: 6, distance: 12 },
  boundedSizes: 'at 6×6',
  generateLevels: generateBlocksLevels,
} satisfies LevelGenerator<Record<never, never>>;

export const blocks = {
  name: 'blocks' as const,
  summary: 'Sliding blocks, such as Rush Hour and Klotski. A move is a piece and its steps: `B:UU`.',
  fields,
  example: { board: 'BB..C./D..EC./DAAEC./D..E../F...GG/F.HHH.' },
  warmUpRequests: {
    generate: [{ difficulty: 'hard', unique: true, seed: 1 }],
    solve: [
      { board: 'BCDDEE/BCFFG./AA..GH/IIJJGH/..KLMM/NNKL..' },
      { board: '..LL.F/..BBAF/..DDAC/.EEGAC/H..GII/HJJKKK', metric: 'step', maxNodes: 10_000 },
      { board: 'BAAC/BAAC/DEEF/DGHF/I..J' },
      { board: 'AA.B.../A..B.../.CC..../......./.......', maxNodes: 200 },
    ],
  },
  exampleMove: 'B:R',
  heuristics: HEURISTICS,
  irreversibleReason: 'the goal places only the target, so there are too many goal positions to list',
  renderSvg: renderBlocks,
  generator,
  position: z.array(z.string()),
  details: { movement, metric },
  read: (values, limits) => new BlocksPuzzle(readBlocksBoard(values, limits)),
} satisfies SearchKind<typeof fields, BlocksPuzzle>;
