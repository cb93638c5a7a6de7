// Jobs beside the library, from submission to the last result. The local runtime runs every shard in one isolate.
import assert from 'node:assert/strict';
import { startServer } from '../scripts/local-server.ts';
import { createSolver } from '../src/core/index.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { createJobClient, JOBS_TOKEN } from '../test/support/jobs.ts';
import { createBlankLastGoal, createRandomBoard } from '../test/support/tiles.ts';
import { compareTimings, measureMs, printTable } from './measure.ts';
import { startMemoryServer } from './memory.ts';
import { IS_SMOKE_RUN, selectSize } from './smoke.ts';

const createBatch = (kind, fields) => ({ kind, verb: 'batch', fields });

/** The peaks while the job is submitted, and from then to the end of the download. */
async function measurePeakMegabytes(body) {
  const server = await startMemoryServer('paid', true);
  const jobs = createJobClient(server.url);
  try {
    const { id } = await jobs.submitJob(body);
    const submitSamples = await server.takeSamples();
    await jobs.waitForResults(id);
    return { 'MB, submitting': Math.max(0, ...submitSamples), 'MB, after': Math.max(...(await server.takeSamples())) };
  } finally {
    await server.stop();
  }
}

export default async function runJobsSuite({ seed, only }) {
  const [random, solver] = [new Random(seed), await createSolver()];
  const createRequests = (count) =>
    range(count).map(() => ({ board: `${createRandomBoard(random, createBlankLastGoal(16), 4)}` }));
  const server = await startServer({ jobsToken: JOBS_TOKEN });
  const jobs = createJobClient(server.url);
  const count = selectSize(5_000, 8);
  try {
    if ('time'.match(only)) {
      const requests = createRequests(count);
      let round = 0;
      // The same body would be the same job, so each round starts at another board.
      const runJob = () =>
        jobs.runJob(createBatch('tiles', { requests: [...requests.slice(++round), ...requests.slice(0, round)] }));
      const runLibrary = () => requests.map((fields) => solver.solve('tiles', fields));
      const [libraryMs, jobMs] = await compareTimings([runLibrary, runJob], 3);
      const largeBody = createBatch('tiles', { requests: range(10).flatMap(() => requests) });
      const largeMs = await measureMs(async () => assert.equal((await jobs.runJob(largeBody)).length, 10 * count));
      printTable([
        {
          '15-puzzles': count,
          'library ms': libraryMs,
          'job ms': jobMs,
          '× the library': jobMs / libraryMs,
          'ms for ten times as many': largeMs,
          '×': largeMs / jobMs,
        },
      ]);
    }
    if ('levels'.match(only)) {
      const rows = [];
      for (const [kind, levelCount] of [
        ['tiles', 10 * count],
        ['blocks', count],
        ['sokoban', count],
      ]) {
        const body = { kind, verb: 'generate', fields: { difficulty: 'hard', count: levelCount, seed } };
        rows.push({ 'hard levels': kind, count: levelCount, ms: await measureMs(() => jobs.runJob(body)) });
      }
      printTable(rows);
    }
  } finally {
    await server.stop();
  }
  if (IS_SMOKE_RUN || !'memory'.match(only)) return;
  // Forced collections are slow, so these searches are cut short.
  const createCheapBatch = (length) =>
    createBatch('tiles', { requests: createRequests(length), maxNodes: 2_000, requireOptimal: true });
  const longPaths = {
    board: new Array(1023).fill('.'.repeat(1023)).map((row, index) =>
      index % 2
        ? '#'
            .repeat(1022)
            .padStart(index % 4 === 3 ? 1023 : 0, '.')
            .padEnd(1023, '.')
        : row,
    ),
    start: [0, 0],
    goal: [1022, 0],
  };
  const rows = [];
  for (const [name, body] of [
    ['5,000 15-puzzles', createCheapBatch(5_000)],
    ['50,000 15-puzzles', createCheapBatch(50_000)],
    ['8 paths of 520,000 moves', createBatch('maze', { ...longPaths, requests: new Array(8).fill({}) })],
  ])
    rows.push({ job: name, ...(await measurePeakMegabytes(body)) });
  printTable(rows);
}
