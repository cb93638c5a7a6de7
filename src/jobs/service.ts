// What the job routes do: submit, read and cancel.
import { sha256 } from 'hono/utils/crypto';
import { type JobRequest, planJob } from '../core/job-work.ts';
import { InputError } from '../input/input-error.ts';
import { range } from '../util/arrays.ts';
import { getParent, type JobBindings, sendReport, startParent, stopShards, wakeInstances } from './instances.ts';
import { FORMAT_VERSION, getShardStart, isActive, isExpired, type Job, MAX_JOB_NANOS, MAX_SHARD_COUNT } from './job.ts';
import { JobStore } from './store.ts';

const ID_LENGTH = 32;
const ID_PATTERN = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);
/** A smaller shard is not worth an instance. */
const MIN_SHARD_LENGTH = 4;

/** JSON.parse reads 1e999 as Infinity, which JSON.stringify would write as null, an absent value. */
const keepInfinity = (_: string, value: unknown): unknown =>
  value === Infinity || value === -Infinity ? `${value}` : value;

function serializeInput(value: unknown): string {
  try {
    return JSON.stringify(value, keepInfinity);
  } catch {
    throw new InputError('fields', 'fields has lists or objects that are nested too deeply');
  }
}

async function computeJobId({ kind, verb, fields }: JobRequest): Promise<string> {
  const sortedFields = Object.entries(fields).sort(([first], [second]) => (first < second ? -1 : 1));
  return ((await sha256(serializeInput([kind, verb, sortedFields]))) as string).slice(0, ID_LENGTH);
}

export class JobService {
  private readonly bindings: JobBindings;
  private readonly store: JobStore;

  constructor(bindings: JobBindings) {
    this.bindings = bindings;
    this.store = new JobStore(bindings.JOBS_BUCKET);
  }

  /** Creates the job of `request`, or restarts it if it failed or was cancelled, or else returns it. */
  async submitJob(request: JobRequest): Promise<Job> {
    const id = await computeJobId(request);
    // This marks a job whose parent has died as failed, so that it is restarted.
    await this.findJob(id);
    const stored = await this.store.readJob(id);
    let job = stored?.job;
    // The parent deletes an expired job, unless it has died.
    if (job && isExpired(job)) await this.store.deleteData(job);
    if (!job || isExpired(job)) job = await this.createJob(id, request, stored?.etag);
    else if (job.status === 'failed' || job.status === 'cancelled') {
      job = { ...job, status: 'queued', attempt: job.attempt + 1, reason: undefined, expiresAt: undefined };
      if (!(await this.store.writeJob(job, stored?.etag))) job = undefined;
    }
    // A simultaneous submission came first, so its job is read.
    if (!job) return this.submitJob(request);
    if (job.status === 'queued') await startParent(this.bindings, job);
    return job;
  }

  private async createJob(id: string, request: JobRequest, etag: string | undefined): Promise<Job | undefined> {
    const { kind, verb, limits } = request;
    const { fields, entries, totalCount } = planJob(request, MAX_JOB_NANOS, id);
    const shardCount = Math.min(MAX_SHARD_COUNT, Math.ceil(totalCount / MIN_SHARD_LENGTH));
    const runId = crypto.randomUUID().slice(0, 8);
    const job: Job = {
      version: FORMAT_VERSION,
      id,
      runId,
      attempt: 1,
      kind,
      verb,
      limits,
      status: 'queued',
      totalCount,
      shardCount,
    };
    const writes = await Promise.allSettled([
      this.store.writeData(job, 'fields', serializeInput(fields)),
      ...range(entries ? shardCount : 0).map((shard) => {
        const shardEntries = entries?.slice(getShardStart(job, shard), getShardStart(job, shard + 1));
        return this.store.writeData(job, `entries-${shard}`, serializeInput(shardEntries));
      }),
    ]);
    const failedWrite = writes.find((write) => write.status === 'rejected');
    if (!failedWrite && (await this.store.writeJob(job, etag))) return job;
    await this.store.deleteData(job);
    if (failedWrite) throw failedWrite.reason;
    return undefined;
  }

  private async readUnexpiredJob(id: string): Promise<Job | undefined> {
    const job = ID_PATTERN.test(id) ? (await this.store.readJob(id))?.job : undefined;
    return job && !isExpired(job) ? job : undefined;
  }

  /** The job, unless it is unknown or has expired. */
  async findJob(id: string): Promise<Job | undefined> {
    const job = await this.readUnexpiredJob(id);
    if (!job || !isActive(job)) return job;
    // The submission may have ended before it started the parent, and the parent before it recorded the outcome.
    if (job.status === 'queued') await startParent(this.bindings, job);
    const { status, error } = await (await getParent(this.bindings, job)).status();
    if (status !== 'errored' && status !== 'terminated') return job;
    return this.store.updateStatus(job, { status: 'failed', reason: error?.message ?? `The Workflow was ${status}.` });
  }

  async countResults(job: Job): Promise<number> {
    return job.status === 'complete' ? job.totalCount : this.store.countResults(job);
  }

  /** A job that has finished keeps its status. */
  async cancelJob(id: string): Promise<Job | undefined> {
    const stored = await this.readUnexpiredJob(id);
    const job = stored && (await this.store.updateStatus(stored, { status: 'cancelled' }));
    if (job?.status !== 'cancelled') return job;
    // The parent stays, to delete the job when it expires.
    await Promise.allSettled([
      stopShards(this.bindings, job),
      sendReport(this.bindings, job, { reason: 'Cancelled.' }),
    ]);
    return job;
  }

  /** The stored NDJSON of a complete job, one part at a time. */
  async *readResults(job: Job): AsyncGenerator<R2ObjectBody> {
    for (const [shard, partCount] of job.output?.shards ?? [])
      for (let part = 0; part < partCount; part++) yield await this.store.readPart(job, shard, part);
  }

  /** For the local server, after a restart. It also deletes the jobs that expired while it was stopped. */
  async resumeJobs(): Promise<void> {
    for (const id of await this.store.listJobIds()) {
      const job = (await this.store.readJob(id))?.job;
      if (job && isActive(job)) await wakeInstances(this.bindings, job);
      if (!job || !isExpired(job)) continue;
      await this.store.deleteData(job);
      await this.store.deleteJob(id);
    }
  }
}
