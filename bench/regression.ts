// In-process workloads, timed alternately on this tree and on --peer, a built checkout of another commit.
// --only filters the workloads. With --smoke, the default peer is this tree.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { toRows } from '../src/grid/geometry.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { call } from '../test/support/direct.ts';
import { createBlankLastGoal, createRandomBoard } from '../test/support/tiles.ts';
import { createDeepCurlingBoards } from './judge.ts';
import { createRoomsMap } from './maze.ts';
import { compareTimings, mean, printTable, sum } from './measure.ts';
import { selectSize } from './smoke.ts';

/** The time for one workload on both trees together, and the minimum time of one sample. */
const [WORKLOAD_MS, MIN_SAMPLE_MS] = selectSize([1_700, 20], [0, 0]);
const MIN_ROUND_COUNT = 5;

/** Each workload is a name, a route, and a list of request bodies. */
async function createWorkloads(seed) {
  const random = new Random(seed);
  const createTiles = (size, fields = {}) => ({
    board: toRows(createRandomBoard(random, createBlankLastGoal(size * size), size), size),
    ...fields,
  });
  const size = selectSize(512, 64);
  const {
    matrix,
    scenarios: [endpoints],
  } = createRoomsMap(seed, size, 32);
  const maze = { board: matrix.map((row) => row.join('')), ...endpoints };
  const terrain = { ...maze, board: maze.board.map((row) => row.replace(/0/g, () => random.pick('00a'))) };
  const nodeCount = selectSize(20_000, 100);
  const edges = range(5 * nodeCount).map((i) => [i % nodeCount, random.nextInt(nodeCount), 1 + random.nextInt(99)]);
  const strikes = range(selectSize(50_000, 50)).map(() => [
    random.nextInt(200),
    random.nextInt(200),
    400 + random.nextInt(200),
  ]);
  const curlingBoards = await createDeepCurlingBoards(random, selectSize(30, 1));
  const treeSearch = { board: '0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1', maxNodes: selectSize(1_000_000, 1_000) };
  return [
    ['random 4×4', 'tiles/solve', range(selectSize(50, 2)).map(() => createTiles(4))],
    ['5×5 beam', 'tiles/solve', [createTiles(5, { maxNodes: selectSize(1_000_000, 20_000) })]],
    ['10×10 beam', 'tiles/solve', [createTiles(10, { maxNodes: selectSize(1_000_000, 20_000) })]],
    ['deep curling', 'curling/solve', curlingBoards.map((board) => ({ board }))],
    ['maze, 4 directions', 'maze/solve', [maze]],
    ['maze, 8 directions', 'maze/solve', [{ ...maze, diagonal: 'clear' }]],
    ['maze, integer costs', 'maze/solve', [{ ...terrain, costs: { a: 3 } }]],
    // This cost range exceeds the bucket queue, so `auto` uses the general A*.
    ['maze, wide cost range', 'maze/solve', [{ ...terrain, costs: { a: 5_000.5 }, diagonal: 'always' }]],
    ...['bfs', 'dfs', 'ucs', 'bidirectional', 'greedy', 'astar'].map((algorithm) => [
      `maze, ${algorithm}`,
      'maze/solve',
      [{ ...maze, algorithm }],
    ]),
    ['4×4, dls', 'tiles/solve', [{ ...treeSearch, algorithm: 'dls', depthLimit: 40 }]],
    ['4×4, iddfs', 'tiles/solve', [{ ...treeSearch, algorithm: 'iddfs' }]],
    ['4×4, idastar', 'tiles/solve', [{ ...treeSearch, algorithm: 'idastar' }]],
    ['graph', 'graph/solve', [{ edges: [...edges, ['goal', 0, 1]], start: 0, goal: 'goal', directed: true }]],
    ['ladder', 'ladder/solve', [selectSize({ from: 100_003, to: 999_983 }, { from: 2441, to: 9199 })]],
    ['jugs', 'jugs/solve', [{ capacities: selectSize([97, 89, 61, 31], [97, 89]), target: 43 }]],
    ['meteors', 'meteors/solve', [{ strikes: [[0, 0, 400], ...strikes] }]],
    [
      'regions',
      'regions/solve',
      [
        {
          board: range(size).map(() =>
            range(size)
              .map(() => random.nextInt(2))
              .join(''),
          ),
        },
      ],
    ],
    ['generate tiles', 'tiles/generate', [{ distance: 30, count: selectSize(20, 1), seed }]],
    ['generate curling', 'curling/generate', [{ rows: 10, distance: 6, count: selectSize(5, 1), seed }]],
    ['generate maze', 'maze/generate', [{ rows: selectSize(301, 21), seed }]],
  ];
}

async function runWorkload(callRoute, route, bodies) {
  const results = [];
  for (const body of bodies) results.push(await callRoute(route, body));
  return results;
}

async function compareWorkload(callers, [name, route, bodies]) {
  const [results, peerResults] = [
    await runWorkload(callers[0], route, bodies),
    await runWorkload(callers[1], route, bodies),
  ];
  const createSamples = (repeatCount) =>
    callers.map((callRoute) => async () => {
      for (let i = 0; i < repeatCount; i++) await runWorkload(callRoute, route, bodies);
    });
  const estimatedMs = mean(await compareTimings(createSamples(1), 2));
  const repeatCount = Math.max(1, Math.ceil(MIN_SAMPLE_MS / estimatedMs));
  const roundCount = Math.max(MIN_ROUND_COUNT, Math.floor(WORKLOAD_MS / (2 * repeatCount * estimatedMs)));
  globalThis.gc();
  const [ms, peerMs] = (await compareTimings(createSamples(repeatCount), roundCount)).map((time) => time / repeatCount);
  const countNodes = (list) => sum(list.map(({ stats }) => stats?.generated ?? 0));
  return {
    workload: name,
    engine: results[0].algorithm,
    nodes: countNodes(results),
    'peer nodes': countNodes(peerResults),
    ms,
    'peer ms': peerMs,
    'ms / peer ms': ms / peerMs,
  };
}

export default async function runRegressionSuite({ seed, only, peer = selectSize(undefined, '.') }) {
  const peerPath = peer && resolve(peer, 'test/support/direct.ts');
  if (!peerPath) return console.log('Skipped: this suite needs --peer DIRECTORY, a checkout of another commit.');
  const { call: peerCall } = await import(pathToFileURL(peerPath).href);
  const rows = [];
  for (const workload of await createWorkloads(seed))
    if (new RegExp(only).test(workload[0])) rows.push(await compareWorkload([call, peerCall], workload));
  printTable(rows);
}
