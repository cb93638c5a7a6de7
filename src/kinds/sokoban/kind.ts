import { z } from 'zod';
import { boardSchema, symbolsSchema } from '../../input/board-schema.ts';
import { largeField } from '../../input/fields.ts';
import type { LevelGenerator, SearchKind } from '../../model/kind.ts';
import { METRICS } from './level.ts';
import { LevelSet } from './level-set.ts';
import { BOX_COUNT, generateSokobanLevels } from './levels.ts';
import { HEURISTICS, SokobanPuzzle } from './puzzle.ts';
import { readLevel } from './read.ts';
import { renderSokoban } from './render.ts';

const metric = z.enum(METRICS).default(METRICS[0]).describe('What `cost` counts: pushes, or every step of the player.');

const fields = {
  board: largeField(
    boardSchema.describe(
      'XSB text: `#` wall, `@` player, `$` box, `.` goal, `*` box on a goal, `+` player on a goal, and space, `-` or `_` for floor. Up to 64×64.',
    ),
  ),
  level: z.int().min(1).optional().describe('Which level of `board`, from 1. Required if it has several.'),
  symbols: largeField(symbolsSchema).optional(),
  metric,
};

const generatorFields = {
  boxes: z.int().min(1).max(BOX_COUNT.max).default(BOX_COUNT.default).describe('The number of boxes.'),
  metric,
};

const generator = {
  fields: generatorFields,
  board: z.array(z.string()),
  sideLength: { min: 5, default: 8, max: 12 },
  example: { rows: 7, columns: 8, distance: 8 },
  boundedSizes: 'up to 8×8 with 2 boxes',
  generateLevels: generateSokobanLevels,
} satisfies LevelGenerator<typeof generatorFields>;

/** It has a corral, a tunnel and boxes that freeze, and takes about 100 expansions. */
const WARM_UP_BOARD = '#########|#  ##   #|# $  $  #|#.*## # #|#@ $  ..#|#   #   #|#########';

export const sokoban = {
  name: 'sokoban' as const,
  summary: 'Sokoban. A move is a step of the player, which may push a box.',
  fields,
  example: { board: '#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######' },
  warmUpRequests: {
    solve: [{ board: WARM_UP_BOARD }, { board: WARM_UP_BOARD, metric: 'moves', maxNodes: 5_000 }],
    generate: [
      { rows: 6, distance: 12, metric: 'moves', seed: 1 },
      { difficulty: 'hard', unique: true, seed: 1 },
    ],
    batch: [{ board: '; 1\n#####\n#@$.#\n#####\n\nTitle: 2\n7#|#@-$-.#|7#\n\n'.repeat(100), costOnly: true }],
  },
  exampleMove: 'right',
  heuristics: HEURISTICS,
  renderSvg: (puzzle, actions, caption) => renderSokoban(puzzle, actions, caption),
  generator,
  position: z.array(z.string()),
  details: {
    lurd: z.string().describe('The moves as the letters l, u, r and d, with capitals for pushes.'),
    pushCount: z.int().describe('The number of pushes.'),
  },
  read: (values, limits) => new SokobanPuzzle(readLevel(values, limits)),
  mapReader: { queryFields: ['level', 'metric'], readMap: (values, limits) => new LevelSet(values, limits) },
  listRequests: (levelSet: LevelSet, { level }) => (level === undefined ? levelSet.listRequests() : [{}]),
} satisfies SearchKind<typeof fields, SokobanPuzzle>;
