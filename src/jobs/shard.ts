// Computes the parts of one shard: a contiguous range of a job's entries.
import { PLAN_LIMITS } from '../core/internal.ts';
import { createEntryRunner, type EntryRunner } from '../core/job-work.ts';
import type { Row } from '../core/serialize.ts';
import { formatCount, formatInteger } from '../util/text.ts';
import { type Cursor, getShardStart, type Job, JobError } from './job.ts';
import { Part } from './part.ts';
import type { JobStore } from './store.ts';

/** A step's levels show that there are too few if each came this many times, on average. */
const SHORTAGE_FACTOR = 20;

export async function loadEntryRunner(store: JobStore, job: Job): Promise<EntryRunner> {
  const fields = await (await store.readData(job, 'fields')).json<Row>();
  // A limit that is newer than the job takes the plan's value.
  return createEntryRunner({ ...job, fields, limits: { ...PLAN_LIMITS[job.limits.name], ...job.limits } });
}

export const getShardLength = (job: Job, shard: number): number =>
  getShardStart(job, shard + 1) - getShardStart(job, shard);

export const createShortageError = (job: Job, levelCount: number): JobError =>
  new JobError(
    `Only ${formatCount(levelCount, 'distinct level')} could be found, and count is ${formatInteger(job.totalCount)}. Reduce count, or allow more boards.`,
  );

export async function computeShardPart(store: JobStore, job: Job, shard: number, start: Cursor): Promise<Part> {
  const isBatch = job.verb === 'batch';
  const [entries, runEntry] = await Promise.all([
    isBatch ? store.readData(job, `entries-${shard}`).then((object) => object.json<unknown[]>()) : [],
    loadEntryRunner(store, job),
  ]);
  const [firstIndex, length] = [getShardStart(job, shard), getShardLength(job, shard)];
  const part = new Part(start);
  const boards = new Set<string>();
  for (let offset = start.entryCount; offset < length && !part.isFull; offset++) {
    const result = part.runEntry(() => runEntry(firstIndex + offset, entries[offset], length - offset));
    if (!result) continue;
    part.addResult(result);
    if (isBatch) continue;
    // Otherwise the shortage would show only in the merge, after all the work.
    boards.add(`${result.board}`);
    if (part.cursor.resultCount - start.resultCount > SHORTAGE_FACTOR * boards.size)
      throw createShortageError(job, boards.size);
  }
  return part;
}
