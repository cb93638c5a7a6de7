import { z } from 'zod';
import type { Values } from '../input/fields.ts';
import type { SearchKind } from '../model/kind.ts';
import { CHILD_OUTCOMES } from '../search/node-counter.ts';
import type { Trace } from '../search/trace-writer.ts';
import { capitalize } from '../util/capitalize.ts';
import type { WithLazyLists } from '../util/lazy-list.ts';

export const statusSchema = z
  .enum(['solved', 'unsolvable', 'cutoff', 'out_of_budget'])
  .describe(
    '`solved`: the moves reach the goal. `unsolvable`: proved to have no solution. `cutoff`: none within `depthLimit`. `out_of_budget`: work or memory ran out first.',
  )
  .meta({ id: 'Status' });

/** The fields of a result that are the same for every kind. */
const resultFields = {
  status: statusSchema,
  moves: z.array(z.string()).optional(),
  cost: z.number().optional(),
  optimal: z.boolean().optional().describe('True only if it is proved that no solution costs less.'),
  lowerBound: z.number().optional().describe('Proved: no solution costs less.'),
  reason: z.string().optional().describe('Why there is no solution, or no claim.'),
  solutionCount: z
    .number()
    .nullable()
    .optional()
    .describe('Least-cost move sequences. Null if over the budget, past 2^53 or infinite.'),
  statesTruncated: z.boolean().optional(),
  rows: z.int().optional().describe('Of the board that was read, in a grid kind.'),
  columns: z.int().optional(),
  algorithm: z.string().describe('The algorithm that ran. It is `auto` when no search was needed.'),
  heuristic: z.string().optional(),
  weight: z.number().optional(),
  depthLimit: z.int().optional(),
  stats: z
    .strictObject({
      expanded: z.int().describe('Nodes whose moves were tried.'),
      generated: z.int().describe('Legal moves made, duplicates included.'),
      maxStored: z.int().describe('The most nodes held at once.'),
      effectiveBranchingFactor: z
        .number()
        .nullable()
        .optional()
        .describe(
          'Of a solved named search with d moves: the b for which b + b² + … + b^d is `generated`. Null if d is 0.',
        ),
    })
    .meta({ id: 'Stats' }),
};

export type BaseSolveResult<Position> = Values<typeof resultFields> & { states?: Position[]; trace?: Trace<Position> };
export type LazySolveResult = WithLazyLists<BaseSolveResult<unknown>>;

const estimateSchema = z.number().nullable().describe('Null if infinite.').meta({ id: 'Estimate' });
const childOutcomeSchema = z
  .enum(CHILD_OUTCOMES)
  .describe('`improved`: a cheaper path to a reached state. `pruned`: past a bound or a depth limit, or a dead end.')
  .meta({ id: 'ChildOutcome' });

function createTraceSchema({ position }: SearchKind): z.ZodType {
  const child = z.strictObject({
    state: position,
    move: z.string(),
    g: z.number(),
    h: estimateSchema,
    f: estimateSchema,
    outcome: childOutcomeSchema,
  });
  const step = z.strictObject({
    state: position,
    parent: position.nullable(),
    move: z.string().nullable().describe('The move that joins the two, in the forward direction.'),
    g: z.number(),
    h: z.number(),
    f: z.number(),
    depth: z.int(),
    frontier: z.int().describe('Nodes still in the frontier when this one was removed.'),
    side: z.enum(['forward', 'backward']).optional().describe('For bidirectional search.'),
    children: z.array(child).optional(),
  });
  return z.strictObject({
    steps: z.array(step).describe('One for each expansion.'),
    bounds: z.array(z.number()).describe('Each new bound of iddfs and idastar.'),
    truncated: z.boolean(),
  });
}

/** `solve` and `compare` must share one instance, which the spec names once. */
const resultSchemas = new Map<SearchKind, z.ZodType>();

export function getResultSchema(kind: SearchKind): z.ZodType {
  const schema =
    resultSchemas.get(kind) ??
    z
      .strictObject({
        ...resultFields,
        ...z.object(kind.details).partial().shape,
        ...kind.unsolvableDetails,
        states: z.array(kind.position).optional().describe('The position after each move.'),
        trace: createTraceSchema(kind).optional(),
      })
      .meta({ id: `${capitalize(kind.name)}Result` });
  resultSchemas.set(kind, schema);
  return schema;
}
