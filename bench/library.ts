// The built package as a library: start-up time, per-call overhead, bundle size, and `search` compared with npm packages.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { buildPackage } from '../scripts/package.ts';
import { createSolver } from '../src/core/index.ts';
import { KINDS } from '../src/core/kinds.ts';
import { createRequestSchema, parseRequest } from '../src/input/request-schema.ts';
import { solveCanonical } from '../src/model/auto-search.ts';
import { isSearchKind } from '../src/model/kind.ts';
import { listOperations } from '../src/operations/list-operations.ts';
import { NodeCounter } from '../src/search/node-counter.ts';
import { range } from '../src/util/arrays.ts';
import { PROBLEM_FACTORIES } from './callback-problems.ts';
import { compareTimings, median, printTable, repeatCallback } from './measure.ts';
import { selectSize } from './smoke.ts';

const START_UP_SCRIPT = `
  const startTime = performance.now();
  const { createSolver } = await import('./dist/node/core.js');
  const solver = await createSolver();
  const readyTime = performance.now();
  solver.solve('tiles', { board: '7,14,0,9/10,2,11,13/6,15,4,12/5,1,8,3' });
  console.log(JSON.stringify([readyTime - startTime, performance.now() - readyTime, readyTime]));`;

const runNode = (args) => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));

function measureStartUp() {
  const runs = range(selectSize(9, 1)).map(() => runNode(['--input-type=module', '--eval', START_UP_SCRIPT]));
  const [readyMs, solveMs, processMs] = range(3).map((index) => median(runs.map((times) => times[index])));
  printTable([
    { 'new process': 'import and createSolver', 'median ms': readyMs, target: 'under 150' },
    { 'new process': "the same, with Node's own start-up", 'median ms': processMs },
    { 'new process': 'first 4×4 solve after it', 'median ms': solveMs },
  ]);
}

/** Returns a callback that runs only the engine, on the kind's example, already parsed and canonicalized. */
function createEngineCallback(kind, limits) {
  const { fields, read } = listOperations(kind).find(({ verb }) => verb === 'solve');
  const request = parseRequest(
    createRequestSchema(fields, (values) => read(values, limits)),
    kind.example,
  );
  if (!isSearchKind(kind)) return () => request.run();
  const puzzle = request.puzzle.canonicalize?.()?.puzzle ?? request.puzzle;
  return () => solveCanonical(puzzle, new NodeCounter(request.options.maxNodes), false);
}

async function measureCallOverhead() {
  const solver = await createSolver();
  const callCount = selectSize(500, 2);
  const rows = [];
  for (const kind of KINDS) {
    const callbacks = [() => solver.solve(kind.name, kind.example), createEngineCallback(kind, solver.limits)];
    const times = await compareTimings(
      callbacks.map((callback) => repeatCallback(callback, callCount)),
      15,
    );
    const [callMicros, engineMicros] = times.map((ms) => (1000 * ms) / callCount);
    rows.push({
      example: kind.name,
      'solve µs': callMicros,
      'engine µs': engineMicros,
      'overhead µs, target under 30': callMicros - engineMicros,
    });
  }
  printTable(rows);
}

function measureBundleSize() {
  const source = readFileSync('dist/search.js', 'utf8');
  const versions = { 'as published': source, minified: transformSync(source, { minify: true }).code };
  printTable(
    Object.entries(versions).map(([name, code]) => ({
      'dist/search.js': name,
      kB: Buffer.byteLength(code) / 1000,
      'gzipped kB, target under 10': gzipSync(code).length / 1000,
    })),
  );
}

/** Each problem runs in its own process, so that the type feedback of one does not affect the next. */
function compareCallbackSearches(seed) {
  printTable(
    Object.keys(PROBLEM_FACTORIES).map((name) =>
      runNode(['bench/callback-search.ts', name, seed, ...selectSize([], ['--smoke'])]),
    ),
  );
}

export default async function runLibrarySuite({ seed }) {
  await buildPackage();
  measureStartUp();
  await measureCallOverhead();
  measureBundleSize();
  compareCallbackSearches(seed);
}
