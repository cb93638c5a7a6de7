// Installs the package into new projects, from a tarball and from git, and uses it as a library and as a Worker.
import assert from 'node:assert/strict';
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createJobClient, JOBS_TOKEN } from '../test/support/jobs.ts';
import { startServer } from './local-server.ts';
import { runCommand } from './run-command.ts';

const deployingPage = readFileSync('docs/deploying.md', 'utf8');
const listCodeBlocks = (language: string): string[] =>
  [...deployingPage.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map((match) => match[1]);
const [standaloneWorker, mountedWorker] = listCodeBlocks('ts');
const [minimalConfig, cacheAndAssetsConfig] = listCodeBlocks('toml');
const workflowExports = /```ts\n(.*?)```/s.exec(readFileSync('docs/jobs.md', 'utf8'))?.[1];
const JOBS_CONFIG = `vars = { JOBS_TOKEN = "${JOBS_TOKEN}" }\n${/^r2_buckets.*/ms.exec(readFileSync('wrangler.toml', 'utf8'))}`;
const BOARD = '5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12';
const EXPECTED_COST = 15;
const TSC_OPTIONS = ['--strict', '--target', 'es2024'];

const NODE_CONSUMER = `
import app, { createApp } from 'frontier-solver';
import { createSolver, InputError } from 'frontier-solver/core';
import { search } from 'frontier-solver/search';

function assertEqual<T>(name: string, actual: T, expected: T): void {
  if (actual !== expected) throw new Error(name + ' is ' + actual + ', expected ' + expected);
}

const solver = await createSolver();
const result = solver.solve('tiles', { board: '${BOARD}' });
assertEqual<number | undefined>('cost', result.cost, ${EXPECTED_COST});
assertEqual('optimal', result.optimal, true);
for (const server of [app, createApp({ solver })]) {
  const response = await server.request('/v1/tiles/solve?board=${BOARD}');
  assertEqual('HTTP cost', (await response.json()).cost, ${EXPECTED_COST});
  assertEqual('HTTP status', (await server.request('/v1/tiles/solve?board=1')).status, 422);
}

let errorPath: string | undefined;
try {
  // @ts-expect-error The field is misspelt. If the declarations resolved to any, this line would compile.
  solver.solve('tiles', { board: '1203', algoritm: 'bfs' });
} catch (error) {
  if (error instanceof InputError) errorPath = error.path;
}
assertEqual('error.path', errorPath, 'algoritm');

const { cost } = search({ initial: 1, successors: (n) => [{ move: '*2', state: n * 2 }], isGoal: (n) => n === 8 });
assertEqual('search cost', cost, 3);
`;

const LIBRARY_WORKER = `
import frontier, { type Bindings } from 'frontier-solver';
import { createSolver } from 'frontier-solver/core';
import { Hono } from 'hono';

const solver = await createSolver({ plan: 'free' });

export default new Hono<{ Bindings: Bindings }>()
  .get('/library/*', (c) => c.json(solver.solve('tiles', { board: c.req.query('board') ?? '' })))
  .route('/solver', frontier);
`;

async function checkNodeConsumer(projectDirectory: string): Promise<void> {
  writeFileSync(join(projectDirectory, 'consumer.ts'), NODE_CONSUMER);
  await runCommand('tsc', [...TSC_OPTIONS, '--module', 'nodenext', 'consumer.ts'], projectDirectory);
  await runCommand('node', ['consumer.js'], projectDirectory);
}

async function checkWorker(
  projectDirectory: string,
  source: string,
  config: string,
  checkServer: (url: string) => Promise<void>,
): Promise<void> {
  const configPath = join(projectDirectory, 'wrangler.toml');
  writeFileSync(join(projectDirectory, 'index.ts'), source);
  writeFileSync(configPath, config);
  await runCommand('tsc', [...TSC_OPTIONS, '--noEmit', '--module', 'preserve', 'index.ts'], projectDirectory);
  const server = await startServer({ config: configPath, plan: 'free', asDeployed: true });
  await checkServer(server.url).finally(server.stop);
}

async function assertSolved(url: string): Promise<void> {
  const response = await fetch(`${url}/v1/tiles/solve?board=${BOARD}`);
  const { cost, optimal } = (await response.json()) as Record<string, unknown>;
  assert.deepEqual([cost, optimal], [EXPECTED_COST, true]);
}

async function assertJobRuns(url: string): Promise<void> {
  const job = { kind: 'tiles', verb: 'batch', fields: { requests: [{ board: BOARD }] } };
  assert.equal((await createJobClient(url).runJob(job))[0].cost, EXPECTED_COST);
}

/** Bundles the project's current Worker, which must have one copy of the tables and one of the arena. */
async function assertSingleCopy(projectDirectory: string): Promise<void> {
  const outputDirectory = join(projectDirectory, 'bundle');
  await runCommand('wrangler', ['deploy', '--dry-run', '--outdir', outputDirectory], projectDirectory);
  assert.equal(globSync('**/*.bin', { cwd: outputDirectory }).length, 1, 'the number of data modules');
  const bundle = readFileSync(join(outputDirectory, 'index.js'), 'utf8');
  assert.equal(bundle.match(/^import .*\.bin";$/gm)?.length, 1, 'the number of imports of the tables');
  assert.equal(bundle.match(/^function withArena\d*\(/gm)?.length, 1, 'the number of definitions of withArena');
}

const temporaryDirectory = mkdtempSync(join(tmpdir(), 'frontier-installs-'));
try {
  await runCommand('npm', ['pack', '--silent', '--pack-destination', temporaryDirectory]);
  const sources = { tarball: globSync(join(temporaryDirectory, '*.tgz'))[0], git: `git+${pathToFileURL('.')}` };
  for (const [name, source] of Object.entries(sources)) {
    const projectDirectory = join(temporaryDirectory, name);
    mkdirSync(projectDirectory);
    writeFileSync(join(projectDirectory, 'package.json'), '{ "type": "module" }');
    await runCommand('npm', ['install', '--silent', source, 'hono'], projectDirectory);
    await checkNodeConsumer(projectDirectory);
    await checkWorker(projectDirectory, mountedWorker, minimalConfig, (url) => assertSolved(`${url}/solver`));
    await checkWorker(projectDirectory, standaloneWorker, minimalConfig, async (url) => {
      await assertSolved(url);
      assert.equal((await fetch(`${url}/v1/jobs/0`)).status, 501);
    });
    if (name === 'tarball')
      await checkWorker(
        projectDirectory,
        standaloneWorker + workflowExports,
        minimalConfig + JOBS_CONFIG,
        assertJobRuns,
      );
    await checkWorker(projectDirectory, standaloneWorker, `${minimalConfig}\n${cacheAndAssetsConfig}`, async (url) => {
      await assertSolved(url);
      assert.match(await (await fetch(`${url}/embed.js`)).text(), /frontier-board/);
    });
    await checkWorker(projectDirectory, LIBRARY_WORKER, minimalConfig, async (url) => {
      await assertSolved(`${url}/solver`);
      await assertSolved(`${url}/library`);
    });
    await assertSingleCopy(projectDirectory);
    console.log(`Installed from ${name}: works in Node, and in a Worker alone, mounted, with KV and with /core.`);
  }
} finally {
  rmSync(temporaryDirectory, { recursive: true });
}
