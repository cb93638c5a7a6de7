import { z } from 'zod';
import { largeField, type Values } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { DIFFICULTIES } from '../model/difficulty.ts';
import type { Level, LevelGenerator, SearchKind } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import { BudgetExceededError, WorkBudget } from '../model/work-budget.ts';
import { Random } from '../util/random.ts';
import { formatCount, formatInteger, formatValue } from '../util/text.ts';
import { defineOperation, type Operation } from './operation.ts';

const MAX_BOARD_COUNT = 100;
export const MAX_SEED_LENGTH = 200;
/** A generator that gives this many repeats in a row is taken to have no more boards. */
export const MAX_REPEAT_COUNT = 300;
/** Maximum nominal time of `generate`, in ms. */
const MAX_GENERATE_MS = 3_000;

const seedSchema = z.union([z.string(), z.number()]);

const commonFields = {
  distance: z.number().min(0).max(1e9).optional().describe('The exact least cost of each board.'),
  difficulty: z.enum(DIFFICULTIES).optional().describe('In place of `distance`, with bounded work for each board.'),
  unique: z.boolean().default(false).describe('Only boards with exactly one shortest solution.'),
  count: z.int().min(1).max(MAX_BOARD_COUNT).default(1).describe('The number of boards.'),
  seed: largeField(
    seedSchema.describe('A number or any text, such as a date. Without it one is drawn and returned.'),
  ).optional(),
};

export type GenerateFields = typeof commonFields & Record<'rows' | 'columns', z.ZodOptional<z.ZodNumber>>;

export interface GenerateResult<Board = unknown[]> {
  seed: z.output<typeof seedSchema>;
  puzzles: { board: Board; distance: Level['distance'] }[];
}

interface GenerateRequest {
  values: Values<GenerateFields>;
  rows: number;
  columns: number;
  seed: GenerateResult['seed'];
}

/** Text that spells a number is that number, so GET and POST agree. */
export function readSeed(seed: unknown): string | number {
  if (typeof seed === 'number' && Number.isFinite(seed)) return seed;
  if (typeof seed === 'string' && seed.length <= MAX_SEED_LENGTH)
    return `${Number(seed)}` === seed && Number.isFinite(+seed) ? +seed : seed;
  throw new InputError(
    'seed',
    `seed must be a number or up to ${MAX_SEED_LENGTH} characters, not ${formatValue(seed)}`,
  );
}

/** Stops at `count` levels, or earlier if the generator or the budget is exhausted. */
function collectDistinctLevels(
  generateLevels: () => Iterable<Level>,
  count: number,
): { puzzles: Level[]; isOverBudget: boolean } {
  const levelsByBoard = new Map<string, Level>();
  let [repeatCount, isOverBudget] = [0, false];
  try {
    for (const level of generateLevels()) {
      const key = `${level.board}`;
      repeatCount = levelsByBoard.has(key) ? repeatCount + 1 : 0;
      levelsByBoard.set(key, level);
      if (levelsByBoard.size === count || repeatCount === MAX_REPEAT_COUNT) break;
    }
  } catch (error) {
    if (!(error instanceof BudgetExceededError)) throw error;
    isOverBudget = true;
  }
  return { puzzles: [...levelsByBoard.values()], isOverBudget };
}

export function createGenerateOperation(kind: SearchKind, generator: LevelGenerator): Operation {
  const { sideLength } = generator;
  const side = z.int().min(sideLength.min).max(sideLength.max);

  function readRequest(values: Values<GenerateFields>, limits: Limits): GenerateRequest {
    if (values.difficulty && values.distance !== undefined)
      throw new InputError('difficulty', 'difficulty and distance exclude each other; send only one');
    const rows = values.rows ?? values.columns ?? sideLength.default;
    const columns = values.columns ?? rows;
    if (values.count * rows * columns > limits.gridCells)
      throw new InputError(
        'count',
        `count × rows × columns is over the ${limits.name} plan's limit of ${formatInteger(limits.gridCells)} cells`,
      );
    return { values, rows, columns, seed: readSeed(values.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]) };
  }

  function generateBoards({ values, rows, columns, seed }: GenerateRequest, limits: Limits): GenerateResult {
    const { distance, difficulty, unique, count } = values;
    const workBudget = new WorkBudget(Math.min(limits.searchMillis, MAX_GENERATE_MS) * 1e6);
    // Without `difficulty` in the seed, an easy level would be a part of the same seed's hard one.
    const random = new Random(difficulty ? `${difficulty} ${seed}` : seed);
    const options = { rows, columns, distance, difficulty, unique, random, workBudget, limits };
    const { puzzles, isOverBudget } = collectDistinctLevels(() => generator.generateLevels(options, values), count);
    if (puzzles.length === count) return { seed, puzzles };

    const subject = [
      `${rows}×${columns} ${kind.name}`,
      distance === undefined ? '' : ` at distance ${distance}`,
      difficulty ? ` at difficulty ${difficulty}` : '',
      unique ? ' with a unique solution' : '',
    ].join('');
    const overBudget = `generating ${formatCount(count, 'board')} of ${subject} is over the ${limits.name} plan's budget`;
    if (puzzles.length > 0) {
      const cause = isOverBudget
        ? overBudget
        : `only ${formatCount(puzzles.length, 'board')} of ${subject} could be found`;
      throw new InputError('count', `${cause}; with this seed, reduce count to ${puzzles.length}`);
    }
    const cause = isOverBudget ? overBudget : `no board of ${subject} could be found`;
    const guarantee = `one board by difficulty fits every plan ${generator.boundedSizes}`;
    if (distance !== undefined)
      throw new InputError('distance', `${cause}; try another distance, or difficulty in its place: ${guarantee}`);
    if (!isOverBudget) throw new InputError('rows', `${cause}; try a larger size`);
    throw new InputError(
      'rows',
      `${cause}; ${difficulty ? 'reduce the size' : 'reduce the size or set difficulty'}: ${guarantee}`,
    );
  }

  return defineOperation(generator.fields, {
    verb: 'generate',
    summary: 'Generate new levels',
    description: 'Distinct solvable boards. One seed gives the same boards on every plan and in every release.',
    fields: {
      rows: side.optional().describe(`The default is \`columns\`, or ${sideLength.default}.`),
      columns: side.optional().describe(`The default is \`rows\`, or ${sideLength.default}.`),
      ...commonFields,
    },
    example: { ...generator.example, seed: '2027-01-05' },
    createResultSchema: () =>
      z.strictObject({
        seed: seedSchema,
        puzzles: z.array(
          z.strictObject({
            board: generator.board,
            distance: z
              .number()
              .nullable()
              .describe('The least cost. Null only for a random tile board whose optimum was not proved.'),
          }),
        ),
      }),
    read: readRequest,
    run: generateBoards,
    isRandom: ({ values }) => values.seed === undefined,
  });
}
