import { z } from 'zod';
import { largeField } from '../../input/fields.ts';
import type { SearchKind } from '../../model/kind.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { createLadderPuzzle } from './puzzle.ts';
import { readPrimeLadder, readWordLadder } from './read.ts';
import { MAX_WORD_LENGTH, readEndpoint } from './words.ts';

const word = z.union([z.string().max(MAX_WORD_LENGTH), z.int()]);

const fields = {
  from: largeField(word.describe('A prime of 2 to 6 digits, or with `words` any word.')),
  to: largeField(word.describe('Of the same length.')),
  words: largeField(
    z
      .union([z.array(z.string()), z.string()])
      .describe('The words that a move may make, as a list or as text. Letter case does not matter.'),
  ).optional(),
};

export const ladder = {
  name: 'ladder' as const,
  summary: 'Change one digit or letter at a time, through primes or through your words. A move is the next word.',
  fields,
  example: { from: '1009', to: '9973' },
  // The first request for each number of digits sieves its primes.
  warmUpRequests: { solve: ['11', '101', '10007', '100003'].map((prime) => ({ from: prime, to: prime })) },
  exampleMove: '1019',
  heuristics: ['hamming'] as const,
  position: z.string(),
  read(values, limits): Puzzle {
    const [from, to] = [readEndpoint(values.from, 'from'), readEndpoint(values.to, 'to')];
    return createLadderPuzzle(
      values.words === undefined ? readPrimeLadder(from, to) : readWordLadder(from, to, values.words, limits),
    );
  },
} satisfies SearchKind<typeof fields>;
