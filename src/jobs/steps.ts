// Runs a shard as Workflow steps, each of which writes one part.
import type { WorkflowStep } from 'cloudflare:workers';
import { Reservation } from '../util/reservation.ts';
import { formatInteger } from '../util/text.ts';
import {
  type Attempt,
  type Cursor,
  isActive,
  isSameAttempt,
  type Job,
  JobError,
  MAX_JOB_NANOS,
  MAX_SHARD_COUNT,
  START_CURSOR,
} from './job.ts';
import type { Part } from './part.ts';
import type { JobStore } from './store.ts';

/** The timeout includes the wait for other steps on the same isolate. */
const STEP_CONFIG = {
  retries: { limit: 4, delay: '1 second', backoff: 'exponential' },
  timeout: '30 minutes',
} as const;
const MAX_SHARD_NANOS = MAX_JOB_NANOS / MAX_SHARD_COUNT;
/** Of results. The merge of a `generate` job copies those of all the shards. */
const MAX_SHARD_MEGABYTES = 128;

export const STOPPED_REASON = 'The job was stopped.';

interface PartSource {
  computePart(job: Job, start: Cursor): Promise<Part>;
  isDone(job: Job, cursor: Cursor): boolean;
}

/** A reason is returned, not thrown, so that Workflows does not retry the step. */
type Progress = { cursor: Cursor; isDone: boolean } | { reason: string };

export async function runStep<T extends Rpc.Serializable<T>>(
  step: WorkflowStep,
  name: string,
  callback: () => Promise<T>,
): Promise<T> {
  try {
    return await step.do(name, STEP_CONFIG, callback);
  } catch (error) {
    const tryCount = STEP_CONFIG.retries.limit + 1;
    throw new Error(`Step "${name}" failed ${tryCount} times: ${(error as Error).message}`, { cause: error });
  }
}

function checkAllowance(job: Job, shard: number, first: Cursor, cursor: Cursor): void {
  const advice = 'Submit the job again to continue it.';
  if (cursor.spentNanos - first.spentNanos > MAX_SHARD_NANOS)
    throw new JobError(`Shard ${shard} used its limit of ${MAX_SHARD_NANOS / 60e9} minutes of nominal time. ${advice}`);
  if (shard < job.shardCount && cursor.characterCount > MAX_SHARD_MEGABYTES * 2 ** 20)
    throw new JobError(
      `The results of shard ${shard} are over the limit of ${formatInteger(MAX_SHARD_MEGABYTES)} MB. Set costOnly, or divide the job.`,
    );
}

/** Continues from the stored cursor of an earlier attempt, if there is one, and returns the last cursor. */
export async function runParts(
  step: WorkflowStep,
  store: JobStore,
  attempt: Attempt,
  shard: number,
  { computePart, isDone }: PartSource,
): Promise<Cursor> {
  const first = await runStep(step, 'resume', async () => (await store.readCursor(attempt, shard)) ?? START_CURSOR);

  async function advanceCursor(start: Cursor): Promise<Progress> {
    // Steps that share an isolate run one at a time. That bounds their memory, and lets a cancellation in between.
    const reservation = await Reservation.acquire(Infinity, Infinity);
    try {
      const job = (await store.readJob(attempt.id))?.job;
      if (!job || !isSameAttempt(job, attempt) || !isActive(job)) return { reason: STOPPED_REASON };
      if (isDone(job, start)) return { cursor: start, isDone: true };
      checkAllowance(job, shard, first, start);
      const part = await computePart(job, start);
      reservation?.renew();
      const cursor = await store.writePart(attempt, shard, part.chunks, part.cursor);
      return { cursor, isDone: isDone(job, cursor) };
    } catch (error) {
      if (error instanceof JobError) return { reason: error.message };
      throw error;
    } finally {
      reservation?.release();
    }
  }

  for (let cursor = first; ; ) {
    const progress = await runStep(step, `part ${cursor.partCount}`, () => advanceCursor(cursor));
    if ('reason' in progress) throw new Error(progress.reason);
    if (progress.isDone) return progress.cursor;
    cursor = progress.cursor;
  }
}
