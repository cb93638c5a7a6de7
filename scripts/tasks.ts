// What each npm script does, once bootstrap.js has provided Node and the packages.
import { parseArgs } from 'node:util';
import { build } from './build.ts';
import { buildPackage } from './package.ts';
import { runCommand } from './run-command.ts';

async function startLocalServer(args: string[]): Promise<void> {
  const options = { port: { type: 'string', default: '8787' }, plan: { type: 'string', default: 'paid' } } as const;
  const { port, plan } = parseArgs({ args, options }).values;
  if (plan !== 'free' && plan !== 'paid') throw new Error('--plan must be free or paid');
  const { startServer } = await import('./local-server.ts');
  const jobsToken = process.env.JOBS_TOKEN || crypto.randomUUID();
  // Each port has its own directory, so that two servers never run the same job.
  const jobOptions = plan === 'paid' && { jobsToken, stateDirectory: `.wrangler/jobs/${port}` };
  const { url } = await startServer({ port: Number(port), plan, ...jobOptions });
  if (jobOptions && !process.env.JOBS_TOKEN) console.log(`The token for jobs is JOBS_TOKEN=${jobsToken}`);
  console.log(`Frontier is serving the ${plan} plan's limits at ${url}`);
}

async function runChecks(): Promise<void> {
  await runCommand('biome', ['ci', '--error-on-warnings']);
  await runCommand('tsc', []);
  await runCommand('tsc', ['--project', 'src/web']);
  await runCommand('node', ['scripts/spec.ts', '--check']);
  await runCommand('redocly', ['lint', 'openapi.yaml']);
  for (const env of ['--env=', '--env=paid']) {
    await runCommand('wrangler', ['deploy', '--dry-run', env]);
    await runCommand('wrangler', ['check', 'startup', `--args=${env}`, '--outfile', '.wrangler/startup.cpuprofile']);
  }
}

const TASKS: Record<string, (args: string[]) => Promise<void>> = {
  start: startLocalServer,
  check: runChecks,
  deploy: (args) => runCommand('wrangler', ['deploy', ...(args.length ? args : ['--env='])]),
  package: buildPackage,
  installs: () => runCommand('node', ['scripts/check-installs.ts']),
  build: async () => {},
  test: (args) => runCommand('vitest', ['run', ...args]),
  bench: (args) => runCommand('node', ['--expose-gc', 'bench/run.ts', ...args]),
  train: () => runCommand('node', ['scripts/training/train.ts']),
  spec: () => runCommand('node', ['scripts/spec.ts', '--write']),
};

const [task, ...args] = process.argv.slice(2);
try {
  await build();
  await TASKS[task](args);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
