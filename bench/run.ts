// npm run bench -- [SUITE ...] [options]. docs/benchmarks.md describes the suites.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type Server, startServer } from '../scripts/local-server.ts';
import { createClient } from '../test/support/client.ts';

const SUITES = [
  'tiles',
  'searches',
  'judge',
  'maze',
  'batch',
  'sokoban',
  'any-tiles',
  'blocks',
  'interfaces',
  'limits',
  'concurrency',
  'cold',
  'load',
  'jobs',
  'library',
  'regression',
];
/** The suites that receive `api`, a client of a new server. */
const HTTP_SUITES = ['tiles', 'judge', 'maze', 'batch', 'blocks', 'sokoban', 'interfaces'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    file: { type: 'string' },
    peer: { type: 'string' },
    goal: { type: 'string' },
    plan: { type: 'string' },
    smoke: { type: 'boolean' },
    only: { type: 'string', default: '' },
  },
});
if (positionals.some((suite) => !SUITES.includes(suite))) throw new Error(`The suites are: ${SUITES.join(', ')}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
let server: Server | undefined;
try {
  for (const suite of positionals.length ? positionals : SUITES) {
    console.log(`\n## ${suite}`);
    if (HTTP_SUITES.includes(suite)) server ??= await startServer();
    await (await import(`./${suite}.ts`)).default({ ...values, api: server && createClient(server.url) });
    // Starting a server dominates a smoke run, so its suites share one.
    if (values.smoke) continue;
    await server?.stop();
    server = undefined;
  }
} finally {
  await server?.stop();
}
