import type { Context, MiddlewareHandler } from 'hono';
import {
  convertIPv4BinaryToString,
  convertIPv4MappedIPv6ToIPv4,
  convertIPv6BinaryToString,
  convertIPv6ToBinary,
  isIPv4MappedIPv6,
} from 'hono/utils/ipaddr';
import { recordWork, runWithMeter, WorkRefusedError } from '../core/internal.ts';
import { pollUntil } from '../util/poll.ts';
import type { Env, RateLimiter } from './bindings.ts';
import { createRetryError } from './errors.ts';

/** The `period` of each binding in wrangler.toml, which the bindings do not expose. */
const REQUEST_PERIOD_SECONDS = 10;
const WORK_PERIOD_SECONDS = 60;
/** A request of more nominal time than this is expensive. */
const EXPENSIVE_NANOS = 50e6;
/** An expensive request calls WORK_LIMITER once for each started unit, since a call has no weight. */
const WORK_UNIT_NANOS = 500e6;
const MAX_WORK_UNITS = 60;
/** The nominal time to parse one byte of a body. */
const BODY_BYTE_NANOS = 50;
const CHARGE_TIMEOUT_MS = 1_000;

/** When each key that is over WORK_LIMITER may run expensive requests again, earliest first. */
const blockedUntil = new Map<string, number>();
/** The keys whose last expensive request WORK_LIMITER has not counted yet. */
const pendingKeys = new Set<string>();

/** An IPv4 address, or the /64 of an IPv6 address, since one subscriber has all of a /64. */
function getClientKey(c: Context): string {
  const address = c.req.header('CF-Connecting-IP') ?? 'unknown';
  if (!address.includes(':')) return address;
  try {
    const bits = convertIPv6ToBinary(address);
    if (isIPv4MappedIPv6(bits)) return convertIPv4BinaryToString(convertIPv4MappedIPv6ToIPv4(bits));
    return `${convertIPv6BinaryToString((bits >> 64n) << 64n)}/64`;
  } catch {
    return 'unknown';
  }
}

/** A missing or failing limiter allows the request. */
async function isOverLimit(limiter: RateLimiter | undefined, key: string): Promise<boolean> {
  try {
    return (await limiter?.limit({ key }))?.success === false;
  } catch {
    return false;
  }
}

/** Counts a request against its client's address. */
export const limitRate: MiddlewareHandler<Env> = async (c, next) => {
  if (await isOverLimit(c.env?.RATE_LIMITER, getClientKey(c)))
    throw createRetryError(c, 429, 'Too many requests from this address.', REQUEST_PERIOD_SECONDS);
  await next();
};

function getBlockedSeconds(key: string): number {
  const now = Date.now();
  for (const [blockedKey, time] of blockedUntil) {
    if (time > now) break;
    blockedUntil.delete(blockedKey);
  }
  return Math.ceil(((blockedUntil.get(key) ?? now) - now) / 1000);
}

async function chargeWork(limiter: RateLimiter, key: string, nanos: number): Promise<void> {
  pendingKeys.add(key);
  const length = Math.min(MAX_WORK_UNITS, Math.ceil(nanos / WORK_UNIT_NANOS));
  const refusals = await Promise.all(Array.from({ length }, () => isOverLimit(limiter, key)));
  if (refusals.includes(true) && !blockedUntil.has(key)) blockedUntil.set(key, Date.now() + WORK_PERIOD_SECONDS * 1000);
  pendingKeys.delete(key);
}

/**
 * Runs the synchronous `task`, and then charges its nominal time to the client's address if it was expensive.
 * For an address that is over that limit, an inexpensive task still runs, and an expensive one is a 429.
 */
export async function limitWork<T>(c: Context<Env>, task: () => T): Promise<T> {
  const limiter = c.env?.WORK_LIMITER;
  if (!limiter) return task();
  const key = getClientKey(c);
  // Otherwise a burst would run in full before its first charge is answered. A cancelled request leaves its key.
  while (pendingKeys.has(key))
    if (!(await pollUntil(() => !pendingKeys.has(key), CHARGE_TIMEOUT_MS))) pendingKeys.delete(key);
  const blockedSeconds = getBlockedSeconds(key);
  const meter = { allowedNanos: blockedSeconds > 0 ? EXPENSIVE_NANOS : Infinity, spentNanos: 0 };
  try {
    return runWithMeter(meter, task);
  } catch (error) {
    if (!(error instanceof WorkRefusedError)) throw error;
    throw createRetryError(c, 429, 'Too many expensive requests from this address.', blockedSeconds);
  } finally {
    if (meter.spentNanos > EXPENSIVE_NANOS && blockedSeconds <= 0) await chargeWork(limiter, key, meter.spentNanos);
  }
}

/** Charges for parsing a body before it is parsed, since an invalid one costs as much as a valid one. */
export const limitBodyWork = (c: Context<Env>, byteCount: number): Promise<void> =>
  limitWork(c, () => recordWork(byteCount * BODY_BYTE_NANOS));
