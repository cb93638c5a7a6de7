import { z } from 'zod';
import { SOLVER_VERSION } from '../../generated/version.ts';
import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import type { JudgeProblem } from '../judge/problem.ts';
import { JUDGE_PROBLEMS } from '../judge/problem-list.ts';
import { isSearchKind, type Kind } from '../model/kind.ts';
import { type Limits, PLAN_LIMITS } from '../model/limits.ts';
import { listOperations } from '../operations/list-operations.ts';
import { getStrategyLimits, listAlgorithms, readStrategy } from '../operations/strategy.ts';
import { ALGORITHMS, acceptsOption, NOTATION } from '../search/algorithm-table.ts';
import { ARENA_BYTES } from '../search/arena.ts';

const text = z.string();
const names = z.array(z.string());

export const overviewSchema = z.strictObject({
  version: text.describe("A hash of the solver's source."),
  kinds: z.array(
    z.strictObject({
      name: text,
      summary: text,
      verbs: names,
      algorithms: names,
      heuristics: names,
      example: z.record(text, z.unknown()),
      maxNodes: z
        .record(text, z.strictObject({ default: z.int(), ceiling: z.int() }))
        .describe('By algorithm, for the example. The more expensive a node, the lower the limits.'),
    }),
  ),
  algorithms: z.array(
    z.strictObject({ name: text, title: text, complete: text, optimal: text, time: text, space: text, options: names }),
  ),
  notation: text,
  judge: z.array(z.strictObject({ id: text, title: text, example: text })),
  plan: z.enum(['free', 'paid']),
  limits: z.record(text, z.int()),
});

/** The body of `GET /v1`. */
export type Overview = z.output<typeof overviewSchema>;

export function listJudgeProblems(kinds: readonly Kind[]): JudgeProblem[] {
  return JUDGE_PROBLEMS.filter((problem) => kinds.some(({ name }) => name === problem.kind));
}

function describeKind(kind: Kind, limits: Limits): Overview['kinds'][number] {
  const { name, summary, example } = kind;
  const common = { name, summary, verbs: listOperations(kind).map(({ verb }) => verb), example };
  if (!isSearchKind(kind)) return { ...common, algorithms: [], heuristics: [], maxNodes: {} };
  // Lowered limits may exclude the example itself.
  const puzzle = parseRequest(
    createRequestSchema(kind.fields, (values) => kind.read(values, PLAN_LIMITS.paid)),
    example,
  );
  const algorithms = listAlgorithms(kind);
  const nodeLimits = algorithms.map((algorithm) => {
    const strategy = readStrategy(
      kind,
      puzzle,
      algorithm,
      acceptsOption(algorithm, 'depthLimit') ? { depthLimit: 0 } : {},
    );
    return [algorithm, getStrategyLimits(puzzle, strategy, limits)];
  });
  return { ...common, algorithms, heuristics: [...kind.heuristics], maxNodes: Object.fromEntries(nodeLimits) };
}

export function createOverview(kinds: readonly Kind[], limits: Limits): Overview {
  const { name: plan, ...sizes } = limits;
  return {
    version: SOLVER_VERSION,
    kinds: kinds.map((kind) => describeKind(kind, limits)),
    algorithms: Object.entries(ALGORITHMS).map(([name, { title, criteria, options }]) => ({
      name,
      title,
      ...criteria,
      options,
    })),
    notation: NOTATION,
    judge: listJudgeProblems(kinds).map(({ id, title, example }) => ({ id, title, example })),
    plan,
    limits: { ...sizes, searchBytes: ARENA_BYTES },
  };
}
