// Peak memory of an isolate that receives many of the largest bodies at once.
import { setTimeout } from 'node:timers/promises';
import { PLAN_LIMITS } from '../src/model/limits.ts';
import { range } from '../src/util/arrays.ts';
import { measureMs, printTable } from './measure.ts';
import { startMemoryServer } from './memory.ts';
import { selectSize } from './smoke.ts';

const REQUEST_COUNT = selectSize(16, 2);
const CHUNK_BYTES = 262_144;
const CHUNK_INTERVAL_MS = 15;

/** A chain, so that the solution is long and its response is streamed. */
function createGraphBody() {
  const edgeCount = selectSize(PLAN_LIMITS.paid.listEntries - 1, 5_000);
  const formatName = (index) => `${index}`.padStart(6, '0');
  const edges = range(edgeCount).map((index) => [formatName(index), formatName(index + 1)]);
  return JSON.stringify({ edges, start: formatName(0), goal: formatName(edgeCount) });
}

async function* uploadSlowly(bytes) {
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
    yield bytes.subarray(offset, offset + CHUNK_BYTES);
    await setTimeout(CHUNK_INTERVAL_MS);
  }
}

export default async function runConcurrencySuite() {
  const graphBody = createGraphBody();
  const judgeBytes = Buffer.from('3 5 4'.padEnd(selectSize(PLAN_LIMITS.paid.judgeBytes, CHUNK_BYTES)));
  const scenarios = [
    ['graph/solve', graphBody.length, () => graphBody],
    ['judge/3414', judgeBytes.length, () => uploadSlowly(judgeBytes)],
  ];
  const server = await startMemoryServer('paid', true);
  async function post(route, body) {
    const response = await fetch(`${server.url}/v1/${route}`, { method: 'POST', body, duplex: 'half' });
    await response.arrayBuffer();
    if (![200, 503].includes(response.status)) throw new Error(`${route} answered ${response.status}`);
    return response.status;
  }
  try {
    // Allocates the search arena, which a busy isolate always has.
    await post('tiles/solve', '{"board": "867/254/301", "algorithm": "bfs"}');
    const rows = [];
    for (const [route, bytes, createBody] of scenarios) {
      await server.takeSamples();
      let statuses = [];
      const ms = await measureMs(async () => {
        statuses = await Promise.all(range(REQUEST_COUNT).map(() => post(route, createBody())));
      });
      const MB = Math.max(0, ...(await server.takeSamples()));
      const refused = statuses.filter((status) => status === 503).length;
      rows.push({ route, bytes, requests: REQUEST_COUNT, refused, ms, MB });
    }
    printTable(rows);
  } finally {
    await server.stop();
  }
}
