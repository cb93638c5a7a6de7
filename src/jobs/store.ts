// The objects of jobs in R2. docs/jobs.md lists their keys.
import { type Attempt, type Cursor, FORMAT_VERSION, isActive, isSameAttempt, type Job, RETENTION_MS } from './job.ts';

const createMetadata = (cursor?: Cursor): Record<string, string> => ({
  version: `${FORMAT_VERSION}`,
  ...(cursor && { cursor: JSON.stringify(cursor) }),
});

const parseCursor = (object: R2Object | null): Cursor | undefined =>
  object?.customMetadata && JSON.parse(object.customMetadata.cursor);

const IF_ABSENT = { etagDoesNotMatch: '*' };
const getJobKey = (id: string): string => `jobs/${id}.json`;

export class JobStore {
  private readonly bucket: R2Bucket;

  constructor(bucket: R2Bucket) {
    this.bucket = bucket;
  }

  async readJob(id: string): Promise<{ job: Job; etag: string } | undefined> {
    const object = await this.bucket.get(getJobKey(id));
    if (!object) return undefined;
    const job = await object.json<Job>();
    if (job.version > FORMAT_VERSION)
      throw new Error(`job ${id} has format version ${job.version}; this release reads up to ${FORMAT_VERSION}`);
    return { job, etag: object.etag };
  }

  async listJobIds(): Promise<string[]> {
    const ids: string[] = [];
    for await (const objects of this.listObjects('jobs/')) ids.push(...objects.map(({ key }) => key.slice(5, -5)));
    return ids;
  }

  /** Replaces the record that had `etag`, or creates one without it. Returns false if another writer came first. */
  async writeJob(job: Job, etag?: string): Promise<boolean> {
    const onlyIf = etag ? { etagMatches: etag } : IF_ABSENT;
    return !!(await this.bucket.put(getJobKey(job.id), JSON.stringify(job), { onlyIf }));
  }

  /** Changes the status of `attempt` if it is still active, and returns the job as it then is. */
  async updateStatus(attempt: Attempt, changes: Pick<Job, 'status' | 'reason' | 'output'>): Promise<Job | undefined> {
    const stored = await this.readJob(attempt.id);
    if (!stored || !isSameAttempt(stored.job, attempt) || !isActive(stored.job)) return stored?.job;
    const job = { ...stored.job, ...changes };
    if (!isActive(job)) job.expiresAt = Date.now() + RETENTION_MS;
    // A conflict is a change of status by another writer, which must be read before deciding.
    return (await this.writeJob(job, stored.etag)) ? job : this.updateStatus(attempt, changes);
  }

  async deleteJob(id: string): Promise<void> {
    await this.bucket.delete(getJobKey(id));
  }

  async readData(attempt: Attempt, name: string): Promise<R2ObjectBody> {
    const object = await this.bucket.get(getDataKey(attempt, name));
    if (!object) throw new Error(`the stored object ${name} is missing`);
    return object;
  }

  async writeData(attempt: Attempt, name: string, data: string | ArrayBufferView, cursor?: Cursor): Promise<void> {
    await this.bucket.put(getDataKey(attempt, name), data, { customMetadata: createMetadata(cursor) });
  }

  async deleteData(attempt: Attempt): Promise<void> {
    for await (const objects of this.listObjects(getDataKey(attempt, '')))
      if (objects.length > 0) await this.bucket.delete(objects.map(({ key }) => key));
  }

  readPart(attempt: Attempt, shard: number, part: number): Promise<R2ObjectBody> {
    return this.readData(attempt, getPartName(shard, part));
  }

  /** Stores the part that ends at `cursor`. The first write stands, so a repeated step gets that one's cursor. */
  async writePart(attempt: Attempt, shard: number, chunks: string[], cursor: Cursor): Promise<Cursor> {
    const key = getDataKey(attempt, getPartName(shard, cursor.partCount - 1));
    const options = { onlyIf: IF_ABSENT, customMetadata: createMetadata(cursor) };
    const isFirst = await this.bucket.put(key, new Blob(chunks), options);
    const storedCursor = isFirst ? cursor : (parseCursor(await this.bucket.head(key)) as Cursor);
    await this.writeData(attempt, `progress-${shard}`, '', storedCursor);
    return storedCursor;
  }

  async readCursor(attempt: Attempt, shard: number): Promise<Cursor | undefined> {
    return parseCursor(await this.bucket.head(getDataKey(attempt, `progress-${shard}`)));
  }

  /** The results of the shards, before any merge. */
  async countResults(job: Job): Promise<number> {
    const mergeKey = getDataKey(job, `progress-${job.shardCount}`);
    let resultCount = 0;
    for await (const objects of this.listObjects(getDataKey(job, 'progress-')))
      for (const object of objects) if (object.key !== mergeKey) resultCount += parseCursor(object)?.resultCount ?? 0;
    return resultCount;
  }

  private async *listObjects(prefix: string): AsyncGenerator<R2Object[]> {
    let cursor: string | undefined;
    do {
      const page = await this.bucket.list({ prefix, cursor, include: ['customMetadata'] });
      yield page.objects;
      cursor = page.truncated ? page.cursor : undefined;
    } while (cursor);
  }
}

const getDataKey = ({ id, runId }: Attempt, name: string): string => `data/${id}/${runId}/${name}`;
const getPartName = (shard: number, part: number): string => `part-${shard}-${part}`;
