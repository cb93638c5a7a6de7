import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { unstable_getMiniflareWorkerOptions } from 'wrangler';
import { JobService } from '../src/jobs/service.ts';
import { OFFLINE_ENVIRONMENT } from './run-command.ts';

export interface ServerOptions {
  config?: string;
  /** `free` is the top level of the configuration. */
  plan?: 'free' | 'paid';
  /** Keeps the rate limit and CACHE_MIN_NODES. Otherwise there is no limit, and every solve is cached. */
  asDeployed?: boolean;
  /** The source of a Worker that wraps the app. It imports the bundle from './index.js', and may replace its Workflows. */
  wrapper?: string;
  port?: number;
  jobsToken?: string;
  /** Keeps jobs here, and resumes those that it has. Otherwise they last as long as the server. */
  stateDirectory?: string;
  /** Receives what the runtime prints, in place of the terminal. */
  log?: (line: string) => void;
}

export interface Server {
  url: string;
  miniflare: Miniflare;
  stop(): Promise<void>;
}

/**
 * Serves the same bundle that a deployment gets, on the Workers runtime. `wrangler dev` would do too, but
 * its proxy and debugger add 5 ms to each request, which is several times a typical solve.
 */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const {
    config = 'wrangler.toml',
    plan = 'paid',
    asDeployed,
    wrapper,
    port = 0,
    jobsToken,
    stateDirectory,
    log,
  } = options;
  const env = plan === 'paid' ? plan : '';
  const outputDirectory = mkdtempSync(join(tmpdir(), 'frontier-'));
  const wrangler = join(import.meta.dirname, '../node_modules/wrangler/bin/wrangler.js');
  const bundle = [wrangler, 'deploy', '--dry-run', '--config', config, `--env=${env}`, '--outdir', outputDirectory];
  execFileSync(process.execPath, bundle, { env: { ...process.env, ...OFFLINE_ENVIRONMENT } });
  const contents = `${wrapper}\nexport * from './index.js';`;
  const modules = [
    ...(wrapper ? [{ type: 'ESModule' as const, path: join(outputDirectory, 'wrapper.js'), contents }] : []),
    { type: 'ESModule' as const, path: join(outputDirectory, 'index.js') },
    ...readdirSync(outputDirectory)
      .filter((name) => name.endsWith('.bin'))
      .map((name) => ({ type: 'Data' as const, path: join(outputDirectory, name) })),
  ];
  const { modulesRules: _, ...worker } = unstable_getMiniflareWorkerOptions(config, env || undefined).workerOptions;
  const bindings = { ...worker.bindings, ...(jobsToken && { JOBS_TOKEN: jobsToken }) };
  const localOverrides = { ratelimits: {}, bindings: { ...bindings, CACHE_MIN_NODES: '0' } };
  // The cache starts empty, and so does not grow from run to run.
  if (stateDirectory) rmSync(join(stateDirectory, 'kv'), { recursive: true, force: true });
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      port,
      handleStructuredLogs: log && (({ message }): void => log(message)),
      cf: false,
      resourcePersistencePath: stateDirectory,
      workers: [
        {
          ...worker,
          bindings,
          ...(!asDeployed && localOverrides),
          name: 'frontier',
          modules,
          modulesRoot: outputDirectory,
        },
      ],
    }),
  );
  try {
    const url = (await miniflare.ready).origin;
    if (stateDirectory) await new JobService(await miniflare.getBindings()).resumeJobs();
    return { url, miniflare, stop: () => miniflare.dispose() };
  } finally {
    rmSync(outputDirectory, { recursive: true });
  }
}
