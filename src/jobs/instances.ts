// Starts and stops the Workflow instances of an attempt. Their ids are derived from it, so every call is idempotent.
import { range } from '../util/arrays.ts';
import type { Attempt, Cursor, Job } from './job.ts';

export interface ShardParameters extends Attempt {
  shard: number;
}

export interface JobBindings {
  JOBS_BUCKET: R2Bucket;
  JOB_WORKFLOW: Workflow<Attempt>;
  SHARD_WORKFLOW: Workflow<ShardParameters>;
}

/** What the parent waits for: a shard's last cursor, or why the job stops. */
export type Report = { shard: number; cursor: Cursor } | { reason: string };

export const REPORT_EVENT = 'report';

const getParentId = ({ id, runId, attempt }: Attempt): string => `${id}-${runId}-${attempt}`;
const getShardId = (attempt: Attempt, shard: number): string => `${getParentId(attempt)}-${shard}`;
const getAttempt = ({ id, runId, attempt }: Attempt): Attempt => ({ id, runId, attempt });

async function createInstances<T>(workflow: Workflow<T>, instances: { id: string; params: T }[]): Promise<void> {
  if (instances.length === 0) return;
  const { errors } = await workflow.createBatch({ instances });
  const error = errors.find(({ message }) => !message.includes('already_exists'));
  if (error) throw new Error(`instance ${error.id} could not be created: ${error.message}`);
}

export const startParent = (bindings: JobBindings, job: Job): Promise<void> =>
  createInstances(bindings.JOB_WORKFLOW, [{ id: getParentId(job), params: getAttempt(job) }]);

export const startShards = (bindings: JobBindings, job: Job): Promise<void> =>
  createInstances(
    bindings.SHARD_WORKFLOW,
    range(job.shardCount).map((shard) => ({ id: getShardId(job, shard), params: { ...getAttempt(job), shard } })),
  );

export const getParent = (bindings: JobBindings, attempt: Attempt): Promise<WorkflowInstance> =>
  bindings.JOB_WORKFLOW.get(getParentId(attempt));

export async function sendReport(bindings: JobBindings, attempt: Attempt, payload: Report): Promise<void> {
  await (await getParent(bindings, attempt)).sendEvent({ type: REPORT_EVENT, payload });
}

/** The reports of those of `shards` whose instances have ended, whether or not they could send them. */
export async function collectReports(bindings: JobBindings, attempt: Attempt, shards: number[]): Promise<Report[]> {
  const reports: Report[] = [];
  for (const shard of shards) {
    const { status, output, error } = await (await bindings.SHARD_WORKFLOW.get(getShardId(attempt, shard))).status();
    if (status === 'complete') reports.push(output as Report);
    else if (status === 'errored' || status === 'terminated')
      reports.push({ reason: error?.message ?? `Shard ${shard} was ${status}.` });
  }
  return reports;
}

/** Calls `callback` on each shard's instance, and ignores those that have ended or never started. */
async function visitShards(
  bindings: JobBindings,
  job: Job,
  callback: (instance: WorkflowInstance) => Promise<void>,
): Promise<void> {
  await Promise.allSettled(
    range(job.shardCount).map(async (shard) => callback(await bindings.SHARD_WORKFLOW.get(getShardId(job, shard)))),
  );
}

/** Shards outlive their parent. One that this misses stops at its next step, which reads the job's status. */
export const stopShards = (bindings: JobBindings, job: Job): Promise<void> =>
  visitShards(bindings, job, (instance) => instance.terminate());

/** After a restart, the local runtime runs an instance again only when it gets an event. */
export async function wakeInstances(bindings: JobBindings, job: Job): Promise<void> {
  const event = { type: 'wake', payload: null };
  await startParent(bindings, job);
  await (await getParent(bindings, job)).sendEvent(event);
  await visitShards(bindings, job, (instance) => instance.sendEvent(event));
}
