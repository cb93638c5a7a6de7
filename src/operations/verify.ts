import { z } from 'zod';
import type { Values } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import type { SearchKind } from '../model/kind.ts';
import { computeCost } from '../model/solution.ts';
import { defineOperation, type Operation } from './operation.ts';
import { createMoveFields, type Replay, replayMoves } from './replay-moves.ts';

const resultFields = {
  valid: z.boolean().describe('Every move is legal.'),
  solved: z.boolean().describe('They are valid, and end at the goal.'),
  cost: z.number().describe('Of the moves before any illegal one.'),
  failedAt: z.int().optional().describe('The index of the first illegal move, from 0.'),
  reason: z.string().optional(),
};

export type VerifyResult = Values<typeof resultFields>;

function formatReplay({ puzzle, game, reason }: Replay): VerifyResult {
  const cost = computeCost(puzzle, game.actions);
  return reason
    ? { valid: false, solved: false, cost, failedAt: game.actions.length, reason }
    : { valid: true, solved: game.isSolved, cost };
}

export function createVerifyOperation(kind: SearchKind): Operation {
  return defineOperation(kind.fields, {
    verb: 'verify',
    summary: "Check a player's moves",
    description: 'Replays the moves under the rules. It runs no search.',
    fields: createMoveFields(kind, 'The moves to replay. Required.', true),
    example: { ...kind.example, moves: [kind.exampleMove] },
    createResultSchema: () => z.strictObject(resultFields),
    read: (values, limits) => {
      const replay = replayMoves(kind, values, limits);
      if (!replay.field) throw new InputError('moves', 'moves is required');
      return replay;
    },
    run: formatReplay,
  });
}
