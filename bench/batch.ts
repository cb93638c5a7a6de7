// Many queries on one map. --file is a Moving AI .map or a directory of them, --peer is the Warthog binary (it needs
// --file), and --only is one of the keys of TABLES.
import assert from 'node:assert/strict';
import { createSolver } from '../src/core/index.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { GRAPH_PEERS, runWarthog, UNIFORM_MAZE_PEERS, WEIGHTED_MAZE_PEERS } from './batch-peers.ts';
import { createRoomsMap, listMapFiles, readMovingAiMap, toRowStrings } from './maze.ts';
import { compareTimings, mean, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';

const SIDE_LENGTH = selectSize(512, 32);
const QUERY_COUNT = selectSize(1000, 10);
/** After this time, a peer's remaining queries are extrapolated from those it has answered. */
const PEER_TIMEOUT_MS = 1000;

const SCENARIO_ROUND_COUNT = selectSize(5, 1);

const solver = await createSolver();
const getCost = (result) => (result.status === 'unsolvable' ? Infinity : result.cost);

/** Compares `actualCosts` with the first entries of `expectedCosts`. Scenario files round costs to 6 digits. */
function assertCosts(label, actualCosts, expectedCosts) {
  assert.ok(actualCosts.length > 0, `${label}: no costs`);
  for (const [i, cost] of actualCosts.entries())
    assert.ok(
      cost === expectedCosts[i] || Math.abs(cost - expectedCosts[i]) < 0.01,
      `${label}: query ${i} has cost ${cost}, expected ${expectedCosts[i]}`,
    );
}

/** Returns the minimum time and the costs of `getResults`, which must prove all `resultCount` results. */
async function measureResults(getResults, resultCount, roundCount = 2) {
  let results = [];
  const [ms] = await compareTimings([async () => (results = await getResults())], roundCount);
  assert.equal(results.length, resultCount);
  for (const result of results) assert.ok(result.optimal || result.status === 'unsolvable', JSON.stringify(result));
  return { ms, costs: results.map(getCost) };
}

function measureBatch(kind, fields, roundCount = 2) {
  const text = JSON.stringify({ ...fields, costOnly: true });
  return measureResults(
    async () => (await solver.batch(kind, JSON.parse(text))).results,
    fields.requests.length,
    roundCount,
  );
}

const createRequests = (random, endpoints, requestCount = QUERY_COUNT) =>
  range(requestCount).map(() => ({ start: random.pick(endpoints), goal: random.pick(endpoints) }));
const listOpenCells = (matrix) =>
  matrix.flatMap((row, r) => row.flatMap((isWall, column) => (isWall ? [] : [[r, column]])));

/** The expected costs come from single solves, which use no preprocessing. */
function createSeededScenarios(seed, roomSize) {
  const { name, matrix } = createRoomsMap(seed, SIDE_LENGTH, roomSize);
  const board = toRowStrings(matrix);
  const scenarios = createRequests(new Random(seed), listOpenCells(matrix)).map((request) => ({
    ...request,
    cost: getCost(solver.solve('maze', { board, diagonal: 'clear', ...request })),
  }));
  return { name, matrix, scenarios };
}

async function measureScenarios(api, peer, { name, matrix, scenarios, mapFile }) {
  const fields = { board: toRowStrings(matrix), diagonal: 'clear' };
  const requests = scenarios.map(({ start, goal }) => ({ start, goal }));
  const expectedCosts = scenarios.map(({ cost }) => cost);
  function getCheckedMs({ ms, costs }) {
    assert.equal(costs.length, expectedCosts.length);
    assertCosts(name, costs, expectedCosts);
    return ms;
  }
  const measureQueries = async (getResults) =>
    getCheckedMs(await measureResults(getResults, requests.length, SCENARIO_ROUND_COUNT));
  // The minimum of the rounds excludes preprocessing, as Warthog's time does.
  function measurePrepared(costOnly) {
    const prepared = solver.prepare('maze', { ...fields, costOnly });
    return measureQueries(() =>
      requests.map((request) => {
        const { status, cost, optimal } = prepared.solve(request);
        return { status, cost, optimal };
      }),
    );
  }
  function measurePeer(algorithm) {
    if (!peer || !mapFile) return undefined;
    const runPeer = () => getCheckedMs(runWarthog(peer, algorithm, mapFile));
    const ms = runPeer();
    return ms > PEER_TIMEOUT_MS ? ms : Math.min(ms, ...range(SCENARIO_ROUND_COUNT - 1).map(runPeer));
  }

  const body = JSON.stringify({ ...fields, requests, costOnly: true });
  const httpMs = await measureQueries(async () => (await api.call('maze/batch', body)).results);
  const [costOnlyMs, pathsMs] = [await measurePrepared(true), await measurePrepared(false)];
  const [onlineMs, offlineMs] = ['jps2', 'jps2+'].map(measurePeer);
  return {
    map: name,
    queries: requests.length,
    'HTTP ms': httpMs,
    'jps2 ms': onlineMs,
    'HTTP, × jps2': onlineMs && onlineMs / httpMs,
    'prepared costOnly ms': costOnlyMs,
    'prepared paths ms': pathsMs,
    'jps2+ ms': offlineMs,
    'costOnly, × jps2+': offlineMs && offlineMs / costOnlyMs,
    'paths, × jps2+': offlineMs && offlineMs / pathsMs,
  };
}

async function printScenarioTable({ api, seed, file, peer }) {
  const maps = file
    ? listMapFiles(file)
        .map((mapFile) => ({ ...readMovingAiMap(mapFile), mapFile }))
        .filter(({ matrix }) => matrix.length > selectSize(400, 0))
    : selectSize([8, 32, 128], [8]).map((roomSize) => createSeededScenarios(seed, roomSize));
  assert.ok(maps.length > 0, `--file ${file} has no map of more than 400 rows`);
  const rows = [];
  for (const map of maps) rows.push(await measureScenarios(api, peer, map));
  const geometricMeans = Object.keys(rows[0])
    .filter((column) => typeof rows[0][column] === 'number')
    .map((column) => [column, Math.exp(mean(rows.map((row) => Math.log(row[column]))))]);
  printTable([...rows, { map: 'geometric mean', ...Object.fromEntries(geometricMeans) }]);
}

/** Rooms, with terrain that is constant on 8×8 blocks and drawn from `symbols`. */
function createMazeWorkload(seed, symbols, costs) {
  const random = new Random(seed);
  const { matrix } = createRoomsMap(seed, SIDE_LENGTH, 16);
  const terrain = range(SIDE_LENGTH >> 3).map(() => range(SIDE_LENGTH >> 3).map(() => random.pick(symbols)));
  const board = matrix.map((row, r) => row.map((isWall, c) => (isWall ? '#' : terrain[r >> 3][c >> 3])).join(''));
  return { kind: 'maze', fields: { board, costs, requests: createRequests(random, listOpenCells(matrix)) } };
}

/** A connected graph without parallel edges. Road-like edges join neighbors in a lattice; the others are uniform. */
function createGraphWorkload(seed, isRoadLike) {
  const random = new Random(seed);
  const edgeCount = selectSize(100_000, 200);
  const nodeCount = edgeCount * (isRoadLike ? 0.7 : 0.25);
  const width = Math.ceil(Math.sqrt(nodeCount));
  const edges = new Map();
  for (let i = 1; edges.size < edgeCount; i++) {
    // The first pass gives each node an edge to a lower node, which is a spanning tree.
    const from = i < nodeCount ? i : 1 + random.nextInt(nodeCount - 1);
    const to = isRoadLike
      ? random.pick([...(from % width ? [from - 1] : []), ...(from >= width ? [from - width] : [])])
      : random.nextInt(from);
    edges.set(`${from} ${to}`, [`n${from}`, `n${to}`, 1 + random.nextInt(100)]);
  }
  const nodes = range(nodeCount).map((node) => `n${node}`);
  return { kind: 'graph', fields: { edges: [...edges.values()], requests: createRequests(random, nodes) } };
}

const createWorkloads = (seed) => [
  { name: '4-way', peers: UNIFORM_MAZE_PEERS, ...createMazeWorkload(seed, ['.'], undefined) },
  {
    name: 'weighted',
    peers: WEIGHTED_MAZE_PEERS,
    ...createMazeWorkload(seed, ['.', '.', ',', '~'], { ',': 3, '~': 9 }),
  },
  { name: 'road-like graph', peers: GRAPH_PEERS, ...createGraphWorkload(seed, true) },
  { name: 'random graph', peers: GRAPH_PEERS, ...createGraphWorkload(seed, false) },
];

/** The time includes parsing and preprocessing, which are not extrapolated. */
function measureLibrary(preparePeer, fields) {
  const text = JSON.stringify(fields);
  const setupStartTime = performance.now();
  const findCost = preparePeer(JSON.parse(text));
  const setupMs = performance.now() - setupStartTime;
  const costs = [];
  const startTime = performance.now();
  for (const request of fields.requests) {
    costs.push(findCost(request));
    if (costs.length >= 10 && performance.now() - startTime > PEER_TIMEOUT_MS) break;
  }
  return { ms: setupMs + ((performance.now() - startTime) * fields.requests.length) / costs.length, costs };
}

async function printLibraryTable({ seed }) {
  const rows = [];
  for (const { name, kind, fields, peers } of createWorkloads(seed)) {
    globalThis.gc();
    const batch = await measureBatch(kind, fields);
    for (const [peer, preparePeer] of Object.entries(peers)) {
      const { ms, costs } = measureLibrary(preparePeer, fields);
      assertCosts(`${name}, ${peer}`, costs, batch.costs);
      rows.push({
        workload: name,
        'batch ms': batch.ms,
        peer,
        'peer ms': ms,
        'peer queries': costs.length < QUERY_COUNT ? `${costs.length}, scaled to ${QUERY_COUNT}` : 'all',
        '× the peer': ms / batch.ms,
      });
    }
  }
  printTable(rows);
}

async function printTilesTable({ seed }) {
  const random = new Random(seed);
  const requests = [];
  const expectedCosts = [];
  let singlesMs = 0;
  // Warm up, so that the single solves do not pay for loading tables and compiling.
  solver.solve('tiles', { board: '7,14,0,9/10,2,11,13/6,15,4,12/5,1,8,3' });
  // Half of all permutations are unsolvable; they are discarded, with their time.
  while (requests.length < selectSize(1000, 2)) {
    const tiles = random.shuffle(range(16));
    const request = { board: range(4).map((row) => tiles.slice(4 * row, 4 * row + 4)) };
    const startTime = performance.now();
    const result = solver.solve('tiles', request);
    const ms = performance.now() - startTime;
    if (result.status === 'unsolvable') continue;
    requests.push(request);
    expectedCosts.push(result.cost);
    singlesMs += ms;
  }
  const { ms, costs } = await measureBatch('tiles', { requests }, 1);
  assertCosts('15-puzzles', costs, expectedCosts);
  printTable([{ '15-puzzles': requests.length, 'single solves ms': singlesMs, 'batch ms': ms, ratio: ms / singlesMs }]);
}

async function printScalingTable({ seed }) {
  const rows = [];
  for (const { name, kind, fields } of createWorkloads(seed)) {
    const small = await measureBatch(kind, { ...fields, requests: fields.requests.slice(0, QUERY_COUNT / 10) });
    const large = await measureBatch(kind, fields);
    assertCosts(name, small.costs, large.costs);
    rows.push({
      workload: name,
      [`${QUERY_COUNT / 10} entries ms`]: small.ms,
      [`${QUERY_COUNT} entries ms`]: large.ms,
      ratio: large.ms / small.ms,
    });
  }
  printTable(rows);
}

const TABLES = {
  scenarios: printScenarioTable,
  libraries: printLibraryTable,
  tiles: printTilesTable,
  scaling: printScalingTable,
};

export default async function runBatchSuite(options) {
  for (const [name, printNamedTable] of Object.entries(TABLES))
    if (!options.only || options.only === name) await printNamedTable(options);
}
