import { z } from 'zod';
import { largeField } from '../../input/fields.ts';
import type { SearchKind } from '../../model/kind.ts';
import { createJugPuzzle, MAX_CAPACITY } from './puzzle.ts';
import { MAX_JUG_COUNT, readJugs } from './read.ts';

const fields = {
  capacities: z.array(z.int().min(1).max(MAX_CAPACITY)).min(2).max(MAX_JUG_COUNT).describe('Of 2 to 4 jugs.'),
  initial: z
    .array(z.int().min(0))
    .max(MAX_JUG_COUNT)
    .optional()
    .describe('The starting amount of each jug. The default is 0.'),
  target: largeField(
    z
      .union([z.int().min(0), z.array(z.int().min(0).nullable())])
      .describe('The amount to measure in any one jug, or a list with an amount or null for each jug.'),
  ),
  pourOnly: z.boolean().default(false).describe('Forbids `FILL` and `DROP`.'),
};

export const jugs = {
  name: 'jugs' as const,
  summary: 'Measure an amount of water. A move is like `FILL(1)`, `DROP(1)` or `POUR(1,2)`.',
  fields,
  example: { capacities: [4, 9], target: 6 },
  exampleMove: 'FILL(2)',
  heuristics: ['blind'] as const,
  irreversibleReason: 'emptying a jug forgets what it held, and the goal says nothing of the other jugs',
  position: z.array(z.int()),
  read: (values) => createJugPuzzle(readJugs(values)),
} satisfies SearchKind<typeof fields>;
