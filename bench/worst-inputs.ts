// The most expensive known requests under a plan, in time, memory and response size.

import { KINDS } from '../src/core/kinds.ts';
import { toRows } from '../src/grid/geometry.ts';
import { listAlgorithms } from '../src/operations/strategy.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { solve } from '../test/support/direct.ts';
import { createBlankLastGoal, createRandomBoard } from '../test/support/tiles.ts';
import { createBatchInputs } from './batch-inputs.ts';
import { BLOCKS_REQUESTS, createWorstBlocks } from './blocks-inputs.ts';
import { createDiagramInputs } from './diagram-inputs.ts';
import { createDeepCurlingInput } from './judge.ts';
import { createLevelInputs } from './level-inputs.ts';
import { createListInputs } from './list-inputs.ts';
import { createLargeIceRequests, createRepeatedTilePuzzles, createRoughFloorPuzzles } from './repeat-inputs.ts';
import { createRouteInputs } from './route-inputs.ts';
import { createSokobanInputs, createSokobanPuzzles } from './sokoban-inputs.ts';

const createRows = (sideLength, getCell) =>
  range(sideLength).map((row) =>
    range(sideLength)
      .map((column) => getCell(row, column))
      .join(''),
  );

/** The longest prefix of `items` that keeps a JSON body under `bytes`. */
function truncateToBytes(items, bytes) {
  let size = 1_000;
  return items.filter((item) => {
    size += JSON.stringify(item).length + 1;
    return size < bytes;
  });
}

function createWorstPuzzles(plan, random) {
  const sideLength = Math.sqrt(plan.gridCells);
  const tileSideLength = Math.sqrt(plan.tileCells);
  const createTiles = (rows, columns) => ({
    board: toRows(createRandomBoard(random, createBlankLastGoal(rows * columns), columns), columns),
  });
  const endpoints = { start: [0, 0], goal: [sideLength - 2, 0] };
  const isGoalWall = (row, column) => row >= sideLength - 3 && column < 2 && !(row === sideLength - 2 && column === 0);
  const entries = plan.listEntries - 1;
  const createEdges = (createEdge) => truncateToBytes(range(entries).map(createEdge), plan.jsonBytes);
  const formatLabel = (i) =>
    i
      .toString(36)
      .toUpperCase()
      .replace(/^\d/, (digit) => 'abcdefghij'[digit]);
  const chain = createEdges((i) => [formatLabel(i), formatLabel(i + 1)]);
  const dense = createEdges((i) => [i % (entries >> 2), random.nextInt(entries >> 2), random.nextInt(99)]);
  const createWord = (length, letters) =>
    range(length)
      .map(() => random.pick(letters))
      .join('');
  const createWords = (length, letters) =>
    truncateToBytes(
      range(plan.listEntries).map(() => createWord(length, letters)),
      Math.min(plan.jsonBytes, 1.6e6),
    );
  const curlingBoard = createRows(32, (row, column) =>
    row === 24 && column === 24
      ? 'S'
      : row + column === 0
        ? 'G'
        : row + column < 20 || random.nextFloat() < 0.4
          ? '#'
          : '.',
  );
  return {
    tiles: {
      'transposed 4×4': { board: '0,4,8,12/1,5,9,13/2,6,10,14/3,7,11,15', goal: 'blank-first' },
      '2×5': createTiles(2, 5),
      '5×5': createTiles(5, 5),
      largest: createTiles(tileSideLength, tileSideLength),
      ...createRepeatedTilePuzzles(plan),
    },
    curling: {
      ...createRoughFloorPuzzles(plan),
      'deep 32×32': { board: curlingBoard, edges: 'stop', maxMoves: null },
      'largest, unreachable goal': {
        board: createRows(sideLength, (row, column) =>
          row + column === 0
            ? 'G'
            : row + column < 3
              ? '#'
              : row + column === 2 * sideLength - 2
                ? 'S'
                : random.nextFloat() < 0.2
                  ? '#'
                  : '.',
        ),
        blocks: 'stay',
        edges: 'stop',
      },
    },
    maze: {
      serpentine: {
        board: createRows(
          sideLength,
          (row, column) => +(row % 2 === 1 && column !== (row % 4 === 1 ? sideLength - 1 : 0)),
        ),
        start: [0, 0],
        goal: [0, 0],
        via: [[sideLength - 2, sideLength - 1]],
      },
      'terrain, unreachable goal': {
        board: createRows(sideLength, (row, column) => (isGoalWall(row, column) ? 1 : random.pick('0ab'))),
        ...endpoints,
        costs: { a: 0.3, b: 40 },
        diagonal: 'always',
        via: [[0, 5]],
      },
      'pillars, as numbers': {
        board: range(sideLength).map((row) =>
          range(sideLength).map(
            (column) => +(isGoalWall(row, column) || (row % 2 && column % 2 && random.nextFloat() < 0.5)),
          ),
        ),
        ...endpoints,
        diagonal: 'clear',
      },
      'one column': {
        board: ['S', ...Array(Math.min(plan.gridCells, plan.jsonBytes / 2 - 1_000) - 2).fill('0'), 'G'].join('/'),
      },
      'all goals': { board: createRows(sideLength, (row, column) => (row + column ? 'G' : 'S')) },
    },
    graph: {
      chain: {
        edges: chain,
        start: formatLabel(0),
        goal: formatLabel(chain.length),
        estimates: { [formatLabel(0)]: 1 },
      },
      star: { edges: createEdges((i) => [0, i + 1]), start: 0, goal: 9 },
      dense: { edges: [...dense.slice(1), ['far', 0, 1]], start: 0, goal: 'far', directed: true },
    },
    blocks: createWorstBlocks(),
    sokoban: createSokobanPuzzles(plan),
    meteors: {
      lattice: {
        strikes: createEdges((i) => [
          ((i % 400) * 2) % (sideLength - 4),
          Math.floor(i / Math.min(400, sideLength / 2 - 2)) * 2,
          999,
        ]),
      },
    },
    jugs: {
      'four jugs': { capacities: [99_991, 99_989, 99_971, 99_961], target: 50_000 },
      'two jugs': { capacities: [99_991, 99_989], target: 50_001 },
    },
    ladder: {
      primes: { from: '100003', to: '294001' },
      'short words': {
        from: 'aaaaa',
        to: 'z!!!z',
        words: ['z!!!z', 'aaaab', ...createWords(5, 'abcdefghijkl').slice(2)],
      },
      'long words': {
        from: createWord(32, 'ab'),
        to: 'z'.repeat(32),
        words: [
          'z'.repeat(32),
          ...createWords(32, 'abcdefghijklmnopqrstuvwxyz').slice(4_000 * +(plan.name === 'paid') + 1),
        ],
      },
    },
    regions: {
      checkerboard: { board: createRows(sideLength, (row, column) => (row + column) % 2) },
      full: { board: createRows(sideLength, () => 1), connectivity: 8 },
    },
  };
}

/** The inputs for the tree searches, where `maxNodes` is the only stop condition. */
const NODE_LIMITED_INPUTS = [
  'transposed 4×4',
  'largest',
  'deep 32×32',
  'terrain, unreachable goal',
  'dense',
  'tight 12×12',
  'lattice',
  'four jugs',
  'primes',
  'small room',
  'crowded room',
];

async function* generateSearchRequests(plan, random) {
  for (const [name, inputs] of Object.entries(createWorstPuzzles(plan, random))) {
    const kind = KINDS.find((other) => other.name === name);
    for (const [input, body] of Object.entries(inputs)) {
      const createRequest = (verb, fields, algorithm = '') => ({
        route: `${name}/${verb}`,
        input,
        algorithm,
        body: { ...body, ...fields },
      });
      if (!kind.read) {
        yield createRequest('solve');
        continue;
      }
      for (const algorithm of listAlgorithms(kind)) {
        if (['dls', 'iddfs', 'idastar'].includes(algorithm) && !NODE_LIMITED_INPUTS.includes(input)) continue;
        const include = algorithm === 'auto' ? ['states'] : ['states', 'trace'];
        yield createRequest(
          'solve',
          { algorithm, include, depthLimit: algorithm === 'dls' ? 40 : undefined },
          algorithm,
        );
      }
      if (input === 'transposed 4×4' || input === 'largest')
        yield createRequest(
          'solve',
          { algorithm: 'idastar', heuristic: input === 'largest' ? 'linear-conflict' : 'pattern-database' },
          'idastar',
        );
      if (input === '5×5') yield createRequest('solve', { requireOptimal: true }, 'auto');
      yield createRequest('compare', { algorithms: Array(12).fill('dfs'), include: ['states', 'trace'] });
      yield createRequest('compare', { algorithms: ['auto', ...Array(11).fill('greedy')] });
      yield createRequest('hint');
      const { moves = [] } = await solve(name, { ...body, maxNodes: name === 'tiles' ? 1 : undefined }, plan);
      yield createRequest('verify', { moves: truncateToBytes(moves, plan.jsonBytes - JSON.stringify(body).length) });
    }
  }
}

function createOtherRequests(plan, random) {
  const sideLength = Math.sqrt(plan.gridCells);
  const tileSideLength = Math.sqrt(plan.tileCells);
  const createGenerateRequest = (kind, body) => ({
    route: `${kind}/generate`,
    input: JSON.stringify(body),
    body: { ...body, seed: 1 },
  });
  const createImageRequest = (kind, input, fields) => ({
    route: `${kind}/image.svg`,
    input,
    query: { ...fields, solution: true },
  });
  const curlingBoard = createRows(32, (row, column) =>
    row + column === 0 ? 2 : row + column === 62 ? 3 : +(row + column > 52 || ((row + column) % 2 && row > 1)),
  );
  const serpentine = createRows(100, (row, column) => +(row % 2 === 1 && column !== (row % 4 === 1 ? 99 : 0)));
  return [
    createGenerateRequest('tiles', { distance: 72, count: 100 }),
    createGenerateRequest('tiles', { rows: 3, distance: 24, count: 100 }),
    createGenerateRequest('tiles', { rows: 3, distance: 31, count: 3 }),
    createGenerateRequest('tiles', { rows: tileSideLength, count: 100 }),
    createGenerateRequest('tiles', { rows: tileSideLength, distance: 36, count: 60 }),
    createGenerateRequest('tiles', { rows: tileSideLength, distance: Math.floor(tileSideLength ** 3 / 1.5) }),
    createGenerateRequest('curling', { rows: 32, distance: 40, maxMoves: null }),
    createGenerateRequest('curling', { rows: 32, distance: 900, blocks: 'stay', edges: 'stop' }),
    createGenerateRequest('maze', { rows: sideLength }),
    createGenerateRequest('maze', { rows: sideLength / 2, distance: (sideLength * sideLength) / 8 }),
    createGenerateRequest('maze', { rows: 9, count: 100, diagonal: 'always' }),
    createImageRequest('tiles', 'largest', {
      board: toRows(
        createRandomBoard(random, createBlankLastGoal(plan.tileCells), tileSideLength),
        tileSideLength,
      ).join('/'),
    }),
    createImageRequest('curling', 'deep', { board: curlingBoard.join('/'), edges: 'stop', maxMoves: 99 }),
    createImageRequest('maze', 'serpentine', { board: serpentine.join('/'), start: '0,0', goal: '98,0' }),
    { route: 'tiles/solve', input: 'empty objects', body: { board: Array(plan.jsonContainers - 5).fill({}) } },
    { route: 'maze/solve', input: 'one long row of numbers', body: { board: Array(plan.jsonBytes / 2 - 100).fill(0) } },
    {
      route: 'maze/solve',
      input: 'unknown fields',
      body: Object.fromEntries(
        truncateToBytes(
          range(plan.jsonBytes / 11).map((i) => i.toString(36).padStart(4, 'k')),
          plan.jsonBytes * 0.7,
        ).map((key) => [key, 0]),
      ),
    },
  ];
}

async function createJudgeRequests(plan, random) {
  const sideLength = Math.sqrt(plan.gridCells);
  const repeatToLimit = (text, end) => text.repeat(Math.floor((plan.judgeBytes - 100) / text.length)) + end;
  const repeatWithCount = (text, maxCount) => {
    const count = Math.min(maxCount, Math.floor((plan.judgeBytes - 100) / text.length));
    return `${count}\n${text.repeat(count)}`;
  };
  const knightsSideLength = Math.min(sideLength, Math.floor(Math.sqrt(plan.judgeBytes / 2.1)));
  const knights = createRows(
    knightsSideLength,
    (row, column) =>
      `${row + column === 0 ? 2 : row + column === 2 * knightsSideLength - 2 ? 4 : row === 0 && column === 2 ? 3 : 0} `,
  );
  const city = createRows(sideLength, (row, column) =>
    row + column === 0 ? 'Y' : row + column === 2 * sideLength - 2 ? 'T' : random.pick('EB'),
  );
  const files = [
    ['3009', 'deep cases', repeatToLimit((await createDeepCurlingInput(random, 5)).slice(0, -4), '0 0')],
    ['3009', 'tiny cases', repeatToLimit('2 1 2 3\n', '0 0')],
    ['2251', 'tiny cases', repeatToLimit('1 1 2 SE\n', '0 0 0')],
    [
      '2251',
      'one column',
      repeatToLimit(`1 ${plan.gridCells / 2} 1\nS\n${'.\n'.repeat(plan.gridCells / 2 - 2)}E\n`, '0 0 0'),
    ],
    ['2312', 'largest maps', repeatToLimit(`${sideLength} ${sideLength}\n${city.join('\n')}\n`, '0 0')],
    ['2312', 'tiny cases', repeatToLimit('1 3 YBT\n', '0 0')],
    ['1562', 'tiny cases', repeatToLimit('1 1 @\n', '0 0')],
    [
      '1111',
      'largest images',
      repeatToLimit(`${sideLength} ${sideLength} 1 1\n${createRows(sideLength, () => 'X').join('\n')}\n`, '0 0 0 0'),
    ],
    [
      '2386',
      'largest field',
      `${sideLength} ${sideLength}\n${createRows(sideLength, () => random.pick('W..')).join('\n')}`,
    ],
    ['3126', 'far primes', repeatWithCount('2441 9199\n', 1e6)],
    ['3170', 'largest map', `${knightsSideLength} ${knightsSideLength}\n${knights.join('\n')}`],
    ['3414', 'longest answer', '99991 99989 50001'],
    ['3620', 'longest list', `${sideLength} ${sideLength} ${repeatWithCount('9 9\n', 1e7)}`],
    ['3669', 'longest list', repeatWithCount(`${sideLength - 3} ${sideLength - 3} 9\n`, 2 * plan.listEntries)],
    ['1077', 'counted boards', repeatWithCount('8 6 7 2 5 4 3 x 1\n', plan.listEntries)],
    ['1077', 'farthest board', '8 6 7 2 5 4 3 x 1'],
  ];
  return files.map(([id, input, body]) => ({ route: `judge/${id}`, input, body }));
}

/** Text on which a careless reader, or a replay of long throws, takes quadratic time. */
function createBoardTextRequests({ jsonBytes, gridCells }) {
  const fill = (text) => text.repeat(Math.floor((jsonBytes - 200) / JSON.stringify(text).slice(1, -1).length));
  const texts = {
    spaces: `1 2${fill(' ')}3 0`,
    'line breaks': fill(' \n'),
    brackets: fill('('),
    commas: `1${fill(',')}1`,
    digits: `${fill('1')}x 1`,
    semicolons: fill('1,0;'),
  };
  const moves = Array(Math.floor((jsonBytes - gridCells) / 16))
    .fill(['right', 'left'])
    .flat();
  const longRow = { board: `S${'.'.repeat(gridCells - 3)}#G`, blocks: 'stay', edges: 'stop', moves };
  return [
    ...['tiles', 'curling', 'maze', 'regions'].flatMap((kind) =>
      Object.entries(texts).map(([input, board]) => ({
        route: `${kind}/solve`,
        input: `text of ${input}`,
        body: { board },
      })),
    ),
    { route: 'curling/verify', input: 'text of long throws', body: longRow },
  ];
}

export async function* generateWorstRequests(plan, seed) {
  const random = new Random(seed);
  yield* generateSearchRequests(plan, random);
  yield* createOtherRequests(plan, random);
  yield* createListInputs(plan);
  yield* createRouteInputs(plan);
  yield* createLargeIceRequests(plan);
  yield* BLOCKS_REQUESTS;
  yield* createDiagramInputs(plan);
  yield* createLevelInputs(plan);
  yield* createBatchInputs(plan);
  yield* createSokobanInputs(plan);
  yield* createBoardTextRequests(plan);
  yield* await createJudgeRequests(plan, random);
}
