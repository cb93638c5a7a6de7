// The most expensive known batches, as a function of a plan's limits.

import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';

export function createBatchInputs({ jsonBytes, jsonContainers, listEntries, gridCells }) {
  const createEntries = (entryBytes, containerCount, createEntry, sharedBytes = 0) => {
    const byteLimit = (jsonBytes - sharedBytes - 1_000) / entryBytes;
    return range(Math.floor(Math.min(listEntries, byteLimit, (jsonContainers - 10) / containerCount))).map(createEntry);
  };
  const side = Math.floor(Math.sqrt(gridCells));
  const board = new Array(side).fill('.'.repeat(side)).join('/');
  const maze = { board, start: [0, 0], goal: [side - 1, side - 1], costOnly: true };
  const random = new Random('batch inputs');
  // The first column is open, and every query runs along it.
  function createIndexedBatch(sideLength, getSymbol, fields) {
    const rows = range(sideLength).map(
      () =>
        `.${range(sideLength - 1)
          .map(getSymbol)
          .join('')}`,
    );
    const createEntry = () => ({ start: [random.nextInt(sideLength), 0], goal: [random.nextInt(sideLength), 0] });
    const requests = createEntries(35, 3, createEntry, sideLength * (sideLength + 3)).slice(0, 20_000);
    return { board: rows, costOnly: true, requests, ...fields };
  }
  const getObstacle = () => (random.nextFloat() < 0.1 ? '#' : '.');
  const hardBoard = '0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1';
  const inputs = [
    ['maze', 'the most trivial entries', { board: 'SG', costOnly: true, requests: createEntries(3, 1, () => ({})) }],
    ['maze', 'the most invalid entries', { board: 'SG', requests: createEntries(8, 1, () => ({ x: 1 })) }],
    ['maze', 'long queries on the largest map', { ...maze, requests: createEntries(3, 1, () => ({}), board.length) }],
    [
      'maze',
      'each entry parses the largest map',
      { ...maze, requests: createEntries(21, 1, () => ({ diagonal: 'clear' }), board.length) },
    ],
    ['maze', 'an index of the largest hierarchy', createIndexedBatch(side >> 1, getObstacle, { diagonal: 'clear' })],
    ['maze', 'an index of a hierarchy that is too large', createIndexedBatch(side, getObstacle, { diagonal: 'clear' })],
    ['maze', 'an index of landmarks', createIndexedBatch(side, () => random.pick('.~'), { costs: { '~': 3 } })],
    ['tiles', 'only hard boards', { board: hardBoard, costOnly: true, requests: createEntries(3, 1, () => ({})) }],
    [
      'regions',
      'each entry fills the largest board',
      { board: board.replaceAll('.', '1'), requests: createEntries(3, 1, () => ({}), board.length) },
    ],
  ];
  return inputs.map(([kind, input, body]) => ({ route: `${kind}/batch`, input, body }));
}
