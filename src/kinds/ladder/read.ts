import { InputError } from '../../input/input-error.ts';
import type { Limits } from '../../model/limits.ts';
import { formatInteger, formatValue } from '../../util/text.ts';
import { Lexicon, NO_WORD } from './lexicon.ts';
import { createNeighborhood, type Neighborhood } from './neighborhood.ts';
import { readWords } from './words.ts';

/** Limit on the total number of letters in the lexicon. */
const MAX_STORED_LETTERS = 1_500_000;

export interface Ladder {
  lexicon: Lexicon;
  neighborhood: Neighborhood;
  /** Conservative estimate of the successors per word, used to compute the node cost. */
  branchingFactor: number;
  /** The first word if it is not in the word list, so that no move may lead to it. Otherwise NO_WORD. */
  unlistedWord: number;
  from: number;
  /** NO_WORD if the goal is not in the word list. */
  to: number;
  /** Identifies the lexicon in a cache key. */
  source: string | Int32Array;
}

const primeLexicons = new Map<number, Lexicon>();

export function getPrimeLexicon(digits: number): Lexicon {
  const cached = primeLexicons.get(digits);
  if (cached) return cached;
  const limit = 10 ** digits;
  const composite = new Uint8Array(limit);
  const primes: number[] = [];
  for (let n = 3; n < limit; n += 2) {
    if (composite[n]) continue;
    if (n > limit / 10) primes.push(n);
    for (let multiple = n * n; multiple < limit; multiple += 2 * n) composite[multiple] = 1;
  }
  const lexicon = new Lexicon(digits, primes.length);
  for (const prime of primes) lexicon.add(`${prime}`);
  primeLexicons.set(digits, lexicon);
  return lexicon;
}

const DIGITS = Int32Array.from('0123456789', (digit) => digit.charCodeAt(0));

function checkLengths(from: string, to: string): number {
  const [length, toLength] = [[...from].length, [...to].length];
  if (length !== toLength)
    throw new InputError(
      'to',
      `to has ${toLength} characters, but from has ${length}; a move never changes the length`,
    );
  return length;
}

export function readPrimeLadder(from: string, to: string): Ladder {
  function readPrime(text: string, path: string): number {
    if (!/^[1-9]\d{1,5}$/.test(text))
      throw new InputError(
        path,
        `${path} must be a prime of 2 to 6 digits, not ${formatValue(text)}; for a word ladder, set words`,
      );
    const prime = getPrimeLexicon(text.length).find(text);
    if (prime === NO_WORD) throw new InputError(path, `${path} is ${text}, which is not prime`);
    return prime;
  }
  const endpoints = { from: readPrime(from, 'from'), to: readPrime(to, 'to') };
  const digits = checkLengths(from, to);
  return {
    lexicon: getPrimeLexicon(digits),
    neighborhood: createNeighborhood(getPrimeLexicon(digits), DIGITS),
    unlistedWord: NO_WORD,
    branchingFactor: digits > 4 ? 1.5 : 4,
    source: 'primes',
    ...endpoints,
  };
}

export function readWordLadder(from: string, to: string, input: unknown, limits: Limits): Ladder {
  const length = checkLengths(from, to);
  if (length === 0) throw new InputError('from', 'from is empty; expected at least 1 character');
  const words = readWords(input, length, limits.listEntries);
  if (words.length * length > MAX_STORED_LETTERS)
    throw new InputError(
      'words',
      `words exceeds the limit of ${formatInteger(MAX_STORED_LETTERS)} letters in words of length ${length}`,
    );
  const lexicon = new Lexicon(length, words.length + 1);
  for (const word of words) lexicon.add(word);
  const listedGoal = lexicon.find(to);
  const isStartListed = lexicon.find(from) !== NO_WORD;
  const start = lexicon.add(from);
  const source = lexicon.letters.subarray(0, lexicon.size * length);
  return {
    lexicon,
    neighborhood: createNeighborhood(lexicon, Int32Array.from(new Set(source)).sort()),
    unlistedWord: isStartListed ? NO_WORD : start,
    branchingFactor: 1,
    source,
    from: start,
    to: from === to ? start : listedGoal,
  };
}
