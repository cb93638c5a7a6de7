import { setTimeout } from 'node:timers/promises';
import { startServer } from '../scripts/local-server.ts';
import { JOBS_TOKEN } from '../test/support/jobs.ts';
import { createWrapperSource } from './timed-server.ts';

/** Only the Worker's own isolate holds the tables. */
const MIN_TABLES_KB = 40_000;

/**
 * A server that reports its isolate's memory after each full collection: the heap, the buffers and the
 * external strings. With `forceCollections`, each megabyte allocated forces one, so the maximum is near the true peak.
 */
export async function startMemoryServer(plan, forceCollections) {
  const samples = [];
  const heaps = new Map();
  function log(text) {
    for (const [, isolate, report] of text.matchAll(/^\[\d+:(\w+)\] (.*)$/gm)) {
      const collected = report.match(/(Mark-Compact|Scavenge).*-> ([\d.]+) /);
      if (collected) heaps.set(isolate, collected[1] === 'Mark-Compact' && Number(collected[2]));
      const external = Number(report.match(/External memory reported: +(\d+) KB/)?.[1]);
      if (external > MIN_TABLES_KB && heaps.get(isolate)) samples.push(heaps.get(isolate) + external / 1024);
    }
  }
  const flags = '--trace-gc --trace-gc-verbose --no-concurrent-array-buffer-sweeping';
  process.env.MINIFLARE_WORKERD_V8_FLAGS = forceCollections ? `${flags} --gc-global --max-semi-space-size=1` : flags;
  const server = await startServer({
    plan,
    log,
    jobsToken: JOBS_TOKEN,
    wrapper: forceCollections ? createWrapperSource('return app.fetch(request, bindings, context);') : undefined,
  });
  delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
  return {
    ...server,
    /** The samples since the last call, in megabytes. */
    async takeSamples() {
      await setTimeout(30);
      return samples.splice(0);
    },
  };
}
