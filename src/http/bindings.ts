import type { Reservation } from '../util/reservation.ts';

export interface RateLimiter {
  limit(options: { key: string }): Promise<{ success: boolean }>;
}

/** All optional: with none, the Worker solves under the free plan's limits and caches nothing. */
export interface Bindings {
  PLAN?: string;
  /** A solve of fewer generated nodes is not written to the cache. */
  CACHE_MIN_NODES?: string | number;
  CACHE?: {
    get(key: string): Promise<string | null>;
    put(key: string, value: string, options: { expirationTtl: number }): Promise<void>;
  };
  /** Counts requests, with a period of 10 s. */
  RATE_LIMITER?: RateLimiter;
  /** Counts half seconds of the nominal time of expensive requests, with a period of 60 s. */
  WORK_LIMITER?: RateLimiter;
  /** The bearer token of the job routes. They answer 501 without it, or without any of the next three. */
  JOBS_TOKEN?: string;
  /** An R2 bucket. */
  JOBS_BUCKET?: object;
  /** Workflows of the classes `JobWorkflow` and `ShardWorkflow`. */
  JOB_WORKFLOW?: object;
  SHARD_WORKFLOW?: object;
}

export interface Env {
  Bindings: Bindings;
  Variables: { reservation?: Reservation };
}
