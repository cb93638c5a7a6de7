// The parent and the shards of a job. Workflows schedules, retries and resumes the steps.
import { WorkflowEntrypoint, type WorkflowEvent, type WorkflowStep } from 'cloudflare:workers';
import { orderColumns } from '../core/serialize.ts';
import { range } from '../util/arrays.ts';
import {
  collectReports,
  type JobBindings,
  REPORT_EVENT,
  type Report,
  type ShardParameters,
  sendReport,
  startShards,
  stopShards,
} from './instances.ts';
import { type Attempt, type Cursor, isSameAttempt, type Job, RETENTION_MS } from './job.ts';
import { computeMergedPart } from './merge.ts';
import { computeShardPart, getShardLength } from './shard.ts';
import { runParts, runStep, STOPPED_REASON } from './steps.ts';
import { JobStore } from './store.ts';

/** After this long with no report, the parent checks whether a shard has ended without one. */
const REPORT_TIMEOUT = '5 minutes';

const getReason = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

/** Runs one shard, and reports to the parent. */
export class ShardWorkflow extends WorkflowEntrypoint<JobBindings, ShardParameters> {
  override async run({ payload }: Readonly<WorkflowEvent<ShardParameters>>, step: WorkflowStep): Promise<Report> {
    const store = new JobStore(this.env.JOBS_BUCKET);
    const { shard } = payload;
    const report: Report = await runParts(step, store, payload, shard, {
      computePart: (job, cursor) => computeShardPart(store, job, shard, cursor),
      isDone: (job, cursor) => cursor.entryCount === getShardLength(job, shard),
    }).then(
      (cursor) => ({ shard, cursor }),
      (error) => ({ reason: getReason(error) }),
    );
    await runStep(step, 'report', () => sendReport(this.env, payload, report));
    return report;
  }
}

/** Starts the shards, waits for them, records the outcome, and deletes the job when it expires. */
export class JobWorkflow extends WorkflowEntrypoint<JobBindings, Attempt> {
  private readonly store = new JobStore(this.env.JOBS_BUCKET);

  override async run({ payload: attempt }: Readonly<WorkflowEvent<Attempt>>, step: WorkflowStep): Promise<void> {
    try {
      const output = await this.computeOutput(attempt, step);
      await runStep(
        step,
        'complete',
        async () => void (await this.store.updateStatus(attempt, { status: 'complete', output })),
      );
    } catch (error) {
      await runStep(step, 'fail', async () => {
        const job = await this.store.updateStatus(attempt, { status: 'failed', reason: getReason(error) });
        if (job) await stopShards(this.env, { ...job, ...attempt });
      });
    }
    await step.sleep('retain', RETENTION_MS);
    await runStep(step, 'delete', () => this.deleteJob(attempt));
  }

  private async computeOutput(attempt: Attempt, step: WorkflowStep): Promise<Job['output']> {
    const { store } = this;
    const job = await runStep(step, 'start', async () => {
      const current = await store.updateStatus(attempt, { status: 'running' });
      if (current?.status !== 'running' || !isSameAttempt(current, attempt)) return undefined;
      await startShards(this.env, current);
      return { verb: current.verb, shardCount: current.shardCount };
    });
    if (!job) throw new Error(STOPPED_REASON);

    let shards = await this.waitForShards(attempt, step, job.shardCount);

    if (job.verb === 'generate') {
      const sources = shards.flatMap(([shard, { partCount }]) =>
        range(partCount).map((part): [number, number] => [shard, part]),
      );
      const cursor = await runParts(step, store, attempt, job.shardCount, {
        computePart: (current, start) => computeMergedPart(store, current, sources, start),
        isDone: ({ totalCount }, { resultCount }) => resultCount === totalCount,
      });
      shards = [[job.shardCount, cursor]];
    }
    return {
      shards: shards.map(([shard, { partCount }]) => [shard, partCount]),
      columns: orderColumns(new Set(shards.flatMap(([, { columns }]) => columns))),
      maxLineLength: Math.max(0, ...shards.map(([, { maxLineLength }]) => maxLineLength)),
    };
  }

  /** Returns each shard's last cursor, in order. A retried step may send its report twice. */
  private async waitForShards(attempt: Attempt, step: WorkflowStep, shardCount: number): Promise<[number, Cursor][]> {
    const cursorsByShard = new Map<number, Cursor>();
    for (let round = 0; cursorsByShard.size < shardCount; round++) {
      const pendingShards = range(shardCount).filter((shard) => !cursorsByShard.has(shard));
      const reports = await step
        .waitForEvent<Report>(`wait ${round}`, { type: REPORT_EVENT, timeout: REPORT_TIMEOUT })
        .then(
          ({ payload }) => [payload],
          () => runStep(step, `check ${round}`, () => collectReports(this.env, attempt, pendingShards)),
        );
      for (const report of reports) {
        if ('reason' in report) throw new Error(report.reason);
        cursorsByShard.set(report.shard, report.cursor);
      }
    }
    return [...cursorsByShard].sort(([first], [second]) => first - second);
  }

  private async deleteJob(attempt: Attempt): Promise<void> {
    const readOwnJob = async (): Promise<Job | undefined> => {
      const job = (await this.store.readJob(attempt.id))?.job;
      return job?.runId === attempt.runId ? job : undefined;
    };
    // A later attempt uses the same objects, and deletes them itself.
    if (((await readOwnJob())?.attempt ?? 0) > attempt.attempt) return;
    await this.store.deleteData(attempt);
    if (await readOwnJob()) await this.store.deleteJob(attempt.id);
  }
}
