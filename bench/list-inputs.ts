// The most expensive known lists, graphs and ladders, as a function of a plan's limits.

import { range } from '../src/util/arrays.ts';

export function createListInputs({ jsonBytes, listEntries }) {
  const textLength = jsonBytes - 1_000;
  const countEntries = (entryBytes) => Math.min(listEntries - 1, Math.floor(textLength / entryBytes));
  const createStar = (leafCount) => range(leafCount).map((leaf) => ['h', leaf]);
  const createChain = (entryBytes, formatEdge) => ({
    edges: range(countEntries(entryBytes)).map(formatEdge).join('\n'),
    start: 0,
    goal: countEntries(entryBytes),
  });
  const createLetters = (count) => range(count).map((i) => String.fromCodePoint(0x20000 + (i % 100_000)));

  const leafCount = countEntries(30);
  const tuples = createChain(22, (i) => `(${i},${i + 1},1),`);
  const dict = createChain(22, (i) => `${i}:{${i + 1}:1},`);
  const letters = createLetters(Math.min(countEntries(24), 40_000));
  const hintLetters = letters.slice(0, 9_000);
  const longWords = range(Math.min(countEntries(140), 20_000)).map((word) =>
    String.fromCodePoint(...range(32).map((i) => 0x20000 + ((32 * word + i) % 40_000))),
  );
  const marks = `a${'\u0301'.repeat(textLength / 4)}${'\u0316'.repeat(textLength / 4)}`;
  const singleEdge = { edges: [['a', 'b']], start: 'a', goal: 'b' };

  return [
    ['graph/solve', 'CSV', createChain(20, (i) => `${i},${i + 1},1`)],
    ['graph/solve', 'quoted CSV', createChain(28, (i) => `"${i}","${i + 1}",1`)],
    ['graph/solve', 'Python tuples', { ...tuples, edges: `[${tuples.edges}]` }],
    ['graph/solve', 'Python dict', { ...dict, edges: `{${dict.edges}}` }],
    ['graph/solve', 'open parentheses', { ...singleEdge, edges: '('.repeat(textLength) }],
    ['graph/solve', 'long cost', { ...singleEdge, edges: [['a', 'b', `${'1'.repeat(textLength)}x`]] }],
    ['graph/verify', 'combining marks', { ...singleEdge, moves: [marks] }],
    [
      'graph/verify',
      'star',
      {
        edges: createStar(leafCount),
        start: 'h',
        goal: 0,
        moves: range(leafCount).flatMap(() => [leafCount - 1, 'h']),
      },
    ],
    ['graph/hint', 'star', { edges: createStar(Math.min(leafCount, 10_000)), start: 'h', goal: 0 }],
    ['ladder/solve', 'one line', { from: 'a', to: 'b', words: 'a '.repeat(textLength / 2) }],
    ['ladder/solve', 'combining marks', { from: 'a', to: 'b', words: [marks] }],
    ['ladder/solve', 'large alphabet', { from: longWords[0], to: longWords[1], words: longWords }],
    [
      'ladder/verify',
      'large alphabet',
      { from: letters[0], to: letters[1], words: letters, moves: letters.flatMap(() => letters.slice(-2)) },
    ],
    ['ladder/hint', 'large alphabet', { from: hintLetters.at(-1), to: hintLetters[0], words: hintLetters }],
  ].map(([route, input, body]) => ({ route, input, body }));
}
