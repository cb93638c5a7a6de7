import { z } from 'zod';
import { largeField, type Values } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { Game } from '../model/game.ts';
import type { SearchKind } from '../model/kind.ts';
import type { Limits } from '../model/limits.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { computeCost, formatMoves } from '../model/solution.ts';
import type { WithLazyLists } from '../util/lazy-list.ts';
import { formatCount, formatInteger } from '../util/text.ts';
import { explainUnsolvable } from './format-result.ts';
import { type HintRequest, searchHint } from './hint-search.ts';
import { defineOperation, type Operation } from './operation.ts';
import { hasTooManyMoves, MAX_RANKED_MOVES } from './rank-moves.ts';
import { createMoveFields, pieceSchema, playMoveList, replayMoves } from './replay-moves.ts';
import { statusSchema } from './result-schema.ts';
import { AUTO_STRATEGY, getStrategyLimits, maxNodesField, readMaxNodes } from './strategy.ts';

/** A hint may search the start as well as the position, in this multiple of the budget of one search. */
const TOTAL_BUDGET_FACTOR = 1.25;

export const hintFields = {
  knownSolution: largeField(
    z.array(z.string()).describe('Moves that solve the position reached. The answer never costs more.'),
  ).optional(),
  maxNodes: maxNodesField,
  maxMillis: z
    .number()
    .positive()
    .optional()
    .describe('Lowers the budget to this nominal time, whatever the puzzle and the plan. No clock is read.'),
};

const optionFields = {
  move: z.string(),
  status: statusSchema,
  distance: z.number().nullable().describe('The remaining cost after this move.'),
  optimal: z.boolean().describe('Whether `distance` is proved least.'),
};

const resultFields = {
  ...optionFields,
  move: z.string().nullable().describe('The best move. Null on a solved board, or if no solution is known.'),
  distance: z.number().nullable().describe('The remaining cost from this position.'),
  solution: z.array(z.string()).describe('All the moves to the goal, `move` first.'),
  reason: z.string().optional(),
};

/** `Piece` is the field that names a move by its piece, in a kind that has one. */
export type BaseHintResult<Piece = unknown> = Values<typeof resultFields> &
  Piece & { options: (Values<typeof optionFields> & Piece)[] };

function createHintSchema({ pieceFields }: SearchKind): z.ZodType {
  const piece = pieceFields && {
    [pieceFields.one]: pieceSchema.nullable().describe(`The ${pieceFields.one} to push.`),
  };
  const options = z.array(z.strictObject({ ...optionFields, ...piece }));
  return z.strictObject({
    ...resultFields,
    ...piece,
    options: options.describe('Every legal move, best first. Empty on a solved board.'),
  });
}

function createIllegalMoveError(field: string | undefined, game: Game, reason: string): InputError {
  const path = `${field}[${game.actions.length}]`;
  return new InputError(path, `${path} is illegal: ${reason}`);
}

function readKnownSolution(kind: SearchKind, puzzle: Puzzle, input: unknown, limits: Limits): number[] {
  const field = 'knownSolution';
  const game = new Game(puzzle);
  const reason = playMoveList(kind, game, input, field, limits);
  if (reason) throw createIllegalMoveError(field, game, reason);
  if (game.isSolved) return game.actions;
  throw new InputError(
    field,
    `${field} ends before the goal, after ${formatCount(game.actions.length, 'move')}; it must solve the position that moves reach`,
  );
}

function readRequest(kind: SearchKind, values: Values<typeof hintFields>, limits: Limits): HintRequest {
  const { knownSolution, maxMillis = Infinity } = values;
  const { puzzle: original, game, field, reason } = replayMoves(kind, values, limits);
  if (reason) throw createIllegalMoveError(field, game, reason);
  const playedActions = game.actions;
  const puzzle = playedActions.length > 0 ? original.withStart(game.state) : original;
  // The start's node cost applies, so that a `maxNodes` that one hint accepts is valid for the next.
  const maxNodes = readMaxNodes(values.maxNodes, getStrategyLimits(original, AUTO_STRATEGY, limits), limits);
  // Following hints may lead to such a position, so it is refused only as the start.
  if (playedActions.length === 0 && !game.isSolved && hasTooManyMoves(puzzle))
    throw new InputError('', `this position has over ${formatInteger(MAX_RANKED_MOVES)} moves to rank; use solve`);
  // Such a puzzle often uses the whole total, which on a cold isolate must stay within `searchMillis`.
  const planMillis = limits.searchMillis / (original.hasFallbackSolution ? TOTAL_BUDGET_FACTOR : 1);
  const searchMillis = Math.min(planMillis, maxMillis);
  return {
    original,
    playedActions,
    puzzle,
    knownActions: knownSolution === undefined ? undefined : readKnownSolution(kind, puzzle, knownSolution, limits),
    searchNanos: Math.min(maxNodes * original.autoNodeCost.nanos, searchMillis * 1e6),
    totalNanos: TOTAL_BUDGET_FACTOR * searchMillis * 1e6,
  };
}

function computeHint({ pieceFields }: SearchKind, request: HintRequest): WithLazyLists<BaseHintResult> {
  const { puzzle } = request;
  const { start } = puzzle.problem;
  const noMove = { move: null, ...(pieceFields && { [pieceFields.one]: null }) };
  const nameMove = (action: number): { move: string } => ({
    move: puzzle.formatMove(start, action),
    ...(pieceFields && { [pieceFields.one]: puzzle.getMovedPiece?.(start, action) }),
  });
  if (puzzle.problem.isGoal(start))
    return { status: 'solved', ...noMove, distance: 0, optimal: true, solution: [], options: [] };

  const { outcome, ranked } = searchHint(request);
  const options = ranked.map(({ action, status, distance, optimal }) => ({
    ...nameMove(action),
    status,
    distance,
    optimal,
  }));
  if (outcome.status !== 'solved') {
    const reason = outcome.status === 'unsolvable' ? explainUnsolvable(puzzle) : 'The budget ran out.';
    return { status: outcome.status, ...noMove, distance: null, optimal: false, solution: [], reason, options };
  }
  const { actions, lowerBound } = outcome;
  const distance = computeCost(puzzle, actions);
  const optimal = outcome.optimal || distance <= lowerBound;
  return {
    status: 'solved',
    ...nameMove(actions[0]),
    distance,
    optimal,
    solution: formatMoves(puzzle, actions),
    options,
  };
}

export function createHintOperation(kind: SearchKind): Operation {
  return defineOperation(kind.fields, {
    verb: 'hint',
    summary: 'Get the best next move',
    description:
      'Solves the position and ranks every legal move. Starting with no `moves` and appending each hinted move reaches the goal within the first `distance`.',
    fields: { ...createMoveFields(kind, 'The moves played so far.', false), ...hintFields },
    example: kind.example,
    createResultSchema: () => createHintSchema(kind),
    read: (values, limits) => readRequest(kind, values, limits),
    run: (request) => computeHint(kind, request),
  });
}
