import { type Lexicon, NO_WORD } from './lexicon.ts';

/** Up to this size, trying every letter at every position is cheaper than building an index. */
const MAX_SCANNED_ALPHABET_SIZE = 64;

/** Numbers the single-letter substitutions of each word, by position and then by letter. */
export interface Neighborhood {
  /** The most actions that a word can have without a successor. */
  readonly maxIllegalActionCount: number;
  countActions(word: number): number;
  /** May return NO_WORD, or `word` itself. */
  getSuccessor(word: number, action: number): number;
  /** The action that substitutes `letter` at `index`. The result of the substitution must be in the lexicon. */
  findAction(word: number, index: number, letter: number): number;
}

/** An action is `index * alphabet.length + letterIndex`. */
function createScannedNeighborhood(lexicon: Lexicon, alphabet: Int32Array): Neighborhood {
  const actionCount = lexicon.length * alphabet.length;
  return {
    maxIllegalActionCount: actionCount,
    countActions: () => actionCount,
    getSuccessor: (word, action) =>
      lexicon.findSubstitution(word, (action / alphabet.length) | 0, alphabet[action % alphabet.length]),
    findAction: (_word, index, letter) => index * alphabet.length + alphabet.indexOf(letter),
  };
}

/** The words that differ only at one position form a group. `members` holds each group's size, then its words by letter. */
interface Groups {
  /** Each word's group, as an offset into `members`. */
  offsets: Int32Array;
  members: Int32Array;
}

function groupWords(lexicon: Lexicon, index: number): Groups {
  const leaders = lexicon.findGroupLeaders(index);
  const sizes = new Int32Array(lexicon.size);
  for (const leader of leaders) sizes[leader]++;
  // Words with no neighbor share the empty group at offset 0.
  const groupedWords = leaders.map((_, word) => word).filter((word) => sizes[leaders[word]] > 1);
  groupedWords.sort((a, b) => lexicon.getLetter(a, index) - lexicon.getLetter(b, index));
  const offsets = new Int32Array(lexicon.size);
  let memberCount = 1;
  sizes.forEach((size, leader) => {
    if (size < 2) return;
    offsets[leader] = memberCount;
    memberCount += size + 1;
  });
  const members = new Int32Array(memberCount);
  for (const word of groupedWords) {
    const offset = offsets[leaders[word]];
    offsets[word] = offset;
    members[offset + ++members[offset]] = word;
  }
  return { offsets, members };
}

/** An action is an index into the concatenation of a word's groups, so its cost is independent of the alphabet. */
function createIndexedNeighborhood(lexicon: Lexicon): Neighborhood {
  const groups = Array.from({ length: lexicon.length }, (_, index) => groupWords(lexicon, index));
  function countActionsBefore(word: number, endIndex: number): number {
    let count = 0;
    for (let index = 0; index < endIndex; index++) count += groups[index].members[groups[index].offsets[word]];
    return count;
  }
  return {
    maxIllegalActionCount: lexicon.length,
    countActions: (word) => countActionsBefore(word, lexicon.length),
    getSuccessor(word, action): number {
      let remainder = action;
      for (const { offsets, members } of groups) {
        const offset = offsets[word];
        if (remainder < members[offset]) return members[offset + 1 + remainder];
        remainder -= members[offset];
      }
      return NO_WORD;
    },
    findAction(word, index, letter): number {
      const { offsets, members } = groups[index];
      let [low, high] = [0, members[offsets[word]] - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (lexicon.getLetter(members[offsets[word] + 1 + middle], index) < letter) low = middle + 1;
        else high = middle;
      }
      return countActionsBefore(word, index) + low;
    },
  };
}

/** `alphabet` holds the distinct code points of `lexicon`, in ascending order. */
export function createNeighborhood(lexicon: Lexicon, alphabet: Int32Array): Neighborhood {
  return alphabet.length <= MAX_SCANNED_ALPHABET_SIZE
    ? createScannedNeighborhood(lexicon, alphabet)
    : createIndexedNeighborhood(lexicon);
}
