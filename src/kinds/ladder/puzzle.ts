import type { Puzzle } from '../../model/puzzle.ts';
import { aStarSearch } from '../../search/algorithms/best-first.ts';
import { withArena } from '../../search/arena.ts';
import { createConsistentHeuristic, ILLEGAL, type Problem, type Transitions } from '../../search/problem.ts';
import { formatValue } from '../../util/text.ts';
import { NO_WORD } from './lexicon.ts';
import type { Ladder } from './read.ts';
import { normalizeWord } from './words.ts';

/** A state is a word index. The neighborhood numbers its actions. */
export function createLadderPuzzle(ladder: Ladder): Puzzle {
  const { lexicon, neighborhood, branchingFactor, unlistedWord, from, to, source } = ladder;
  const { getSuccessor } = neighborhood;
  // A move may leave the unlisted first word but not enter it, so the reversed transitions differ.
  const createTransitions = (isBackward: boolean): Transitions => ({
    countActions: (state) => neighborhood.countActions(state[0]),
    applyAction(state, action, next): number {
      next[0] = getSuccessor(state[0], action);
      return next[0] === NO_WORD || next[0] === state[0] || (isBackward ? state : next)[0] === unlistedWord
        ? ILLEGAL
        : 1;
    },
  });
  function findListedWord(move: string): number {
    const word = lexicon.find(normalizeWord(move));
    return word === unlistedWord ? NO_WORD : word;
  }
  const problem: Problem = {
    ...createTransitions(false),
    start: Int32Array.of(from),
    isGoal: (state) => state[0] === to,
    minCost: 1,
    hasUniformCost: true,
    stateCount: lexicon.size,
    backward: { ...createTransitions(true), listGoals: () => [Int32Array.of(to)] },
  };
  const hamming = createConsistentHeuristic((state) => lexicon.computeHammingDistance(state[0], to));
  const nodeNanos = 30 + (20 * neighborhood.maxIllegalActionCount) / branchingFactor;
  return {
    problem,
    positionSize: 1,
    getPosition: ([word]) => lexicon.getWord(word),
    formatMove: (state, action) => lexicon.getWord(getSuccessor(state[0], action)),
    parseMove([word], move): number {
      const next = findListedWord(move);
      if (next === NO_WORD || lexicon.computeHammingDistance(word, next) !== 1) return ILLEGAL;
      const letters = lexicon.letters.subarray(next * lexicon.length, (next + 1) * lexicon.length);
      const index = letters.findIndex((letter, i) => letter !== lexicon.letters[word * lexicon.length + i]);
      return neighborhood.findAction(word, index, letters[index]);
    },
    explainIllegalMove: ([word], move) =>
      findListedWord(move) === NO_WORD
        ? `${formatValue(move)} is not ${source === 'primes' ? 'a prime' : 'a listed word'} of length ${lexicon.length}`
        : `${formatValue(move)} does not differ from ${formatValue(lexicon.getWord(word))} in exactly one position`,
    withStart: ([word]) => createLadderPuzzle({ ...ladder, from: word }),
    getCacheKey: () => [`${[lexicon.length, from, to, unlistedWord]}`, source],
    getUnsolvableReason: () =>
      to === NO_WORD ? 'The goal word (to) is not in words, so no move can reach it.' : undefined,
    exhaustedReason: 'No sequence of single-character changes leads from the start to the goal.',
    createHeuristic: () => hamming,
    getNodeNanos: () => nodeNanos,
    setupNanos: 10_000 + lexicon.size,
    solveAuto: (counter) => ({
      outcome: withArena((arena) => aStarSearch(problem, counter, arena, hamming)),
      algorithm: 'astar',
    }),
    autoNodeCost: { nanos: 100 + nodeNanos },
  };
}
