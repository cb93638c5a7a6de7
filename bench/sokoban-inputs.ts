// The most expensive known Sokoban requests, as a function of a plan's limits.

import { range } from '../src/util/arrays.ts';

/** An open room with its boxes spaced out in the upper half, and its goals packed at the bottom. */
function createOpenRoom(side, boxCount) {
  const rows = range(side).map((row) =>
    range(side).map((column) => (row % (side - 1) && column % (side - 1) ? ' ' : '#')),
  );
  const boxesPerRow = (side - 3) >> 1;
  for (const index of range(boxCount)) {
    rows[2 + 2 * Math.floor(index / boxesPerRow)][2 + 2 * (index % boxesPerRow)] = '$';
    rows[side - 2 - Math.floor(index / (side - 2))][1 + (index % (side - 2))] = '.';
  }
  rows[1][1] = '@';
  return { board: rows.map((row) => row.join('')).join('|') };
}

/** Two pushes, with about 4,000 steps before the second. */
const WINDING_CORRIDOR = '64#|#.$60-#|14(62#-#|#62-#|#-62#|#62-#|)62#-#|#.$59-@#|64#';

/** Bodies of `solve`, by name. */
export function createSokobanPuzzles({ name, gridCells }) {
  const largest = createOpenRoom(64, Math.floor((2 * gridCells) / 62 ** 2));
  const crowded = name === 'free' ? createOpenRoom(20, 48) : createOpenRoom(30, 120);
  return {
    'largest room': largest,
    'largest room, moves': { ...largest, metric: 'moves' },
    'crowded room': crowded,
    'crowded room, moves': { ...crowded, metric: 'moves' },
    'small room': createOpenRoom(10, 6),
    'small room, moves': { ...createOpenRoom(10, 6), metric: 'moves' },
    'winding corridor': { board: WINDING_CORRIDOR },
  };
}

export function createSokobanInputs({ jsonBytes, gridCells, listEntries }) {
  const repeatText = (text, maxCount = Infinity) =>
    text.repeat(Math.min(maxCount, Math.floor((jsonBytes - 200) / (JSON.stringify(text).length - 2))));
  const texts = {
    'one long row': repeatText('#'),
    'one run length': `${repeatText('9')}#`,
    'unit run lengths': repeatText('1#', 8_000),
    'title lines': repeatText('a #1\n', gridCells - 1),
    rows: repeatText('# .#\n', gridCells - 1),
    'interrupted rows': repeatText('# .#\n\n', gridCells / 2 - 1),
    spaces: `${repeatText(' ')}#x`,
    separators: `#${repeatText('|')}#`,
  };
  const collections = {
    'the most levels': repeatText('5#|#@$.#|5#\n', listEntries),
    'the most plain levels': repeatText('#####\n#@$.#\n#####\n\n', listEntries),
    'the largest levels': repeatText('64#|#@$.59-#|61(#62-#|)64#\n', listEntries),
    'the largest invalid levels': repeatText('64#|#@$.59-#|62(#62-#|)\n', listEntries),
  };
  const generateBodies = [
    {},
    { metric: 'moves' },
    { distance: 200 },
    { rows: 12, boxes: 6, distance: 600, metric: 'moves' },
  ];
  return [
    ...Object.entries(texts).map(([input, board]) => ({
      route: 'sokoban/solve',
      input: `text of ${input}`,
      body: { board },
    })),
    { route: 'sokoban/solve', input: 'text of symbols', body: { board: repeatText('x'), symbols: { x: '#' } } },
    ...Object.entries(collections).map(([input, board]) => ({
      route: 'sokoban/batch',
      input,
      body: { board, costOnly: true },
    })),
    ...generateBodies.map((body) => ({
      route: 'sokoban/generate',
      input: JSON.stringify(body),
      body: { ...body, seed: 1 },
    })),
    { route: 'sokoban/image.svg', input: 'winding corridor', query: { board: WINDING_CORRIDOR, solution: true } },
  ];
}
