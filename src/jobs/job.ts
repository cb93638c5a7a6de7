// What is stored about a job. A change to these types needs a new FORMAT_VERSION, and a migration in `JobStore`.
import type { JobRequest } from '../core/job-work.ts';

export const FORMAT_VERSION = 1;
export const JOB_STATUSES = ['queued', 'running', 'complete', 'failed', 'cancelled'] as const;
export const RETENTION_MS = 7 * 24 * 3600_000;
export const MAX_SHARD_COUNT = 16;
/** The nominal time of one attempt. A shard may use an equal share of it. */
export const MAX_JOB_NANOS = 24 * 3600e9;

/** Names one attempt at a job. It is the payload of the Workflow instances. */
export interface Attempt {
  id: string;
  /** Differs between jobs of one `id`, so that an expired job's objects are not those of its successor. */
  runId: string;
  /** Counts the submissions that started the job. */
  attempt: number;
}

export interface Job extends Attempt, Omit<JobRequest, 'fields'> {
  version: number;
  status: (typeof JOB_STATUSES)[number];
  totalCount: number;
  shardCount: number;
  /** Why it failed. */
  reason?: string;
  /** Set when it finishes, in ms since the epoch. */
  expiresAt?: number;
  /** Set when it is complete. */
  output?: {
    /** In order, each shard that holds results and its number of parts. */
    shards: [shard: number, partCount: number][];
    columns: string[];
    maxLineLength: number;
  };
}

/** How far a shard has got. Each step writes one part of its results, and returns the cursor after it. */
export interface Cursor {
  partCount: number;
  /** The entries that have run. A level's seed may give no result. */
  entryCount: number;
  resultCount: number;
  spentNanos: number;
  characterCount: number;
  columns: string[];
  maxLineLength: number;
  /** Only in the merge of a `generate` job. */
  merge?: {
    /** The parts of the other shards that have been read. */
    sourceCount: number;
    /** The seeds since the last new level. */
    missCount: number;
    /** The object with the hashes of the levels so far. */
    hashesName: string;
  };
}

export const START_CURSOR: Cursor = {
  partCount: 0,
  entryCount: 0,
  resultCount: 0,
  spentNanos: 0,
  characterCount: 0,
  columns: [],
  maxLineLength: 0,
};

/** The job cannot finish, and a retry would not help. */
export class JobError extends Error {}

export const isActive = ({ status }: Job): boolean => status === 'queued' || status === 'running';

export const isExpired = ({ expiresAt = Infinity }: Job): boolean => expiresAt <= Date.now();

export const isSameAttempt = (first: Attempt, second: Attempt): boolean =>
  first.runId === second.runId && first.attempt === second.attempt;

/** The index of a shard's first entry. */
export const getShardStart = ({ totalCount, shardCount }: Job, shard: number): number =>
  Math.floor((totalCount * shard) / shardCount);
