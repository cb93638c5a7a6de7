import type { Context } from 'hono';
import { sha256 } from 'hono/utils/crypto';
import { SOLVER_VERSION } from '../../generated/version.ts';
import type { CacheableRun, CacheKey } from '../core/internal.ts';
import type { Bindings, Env } from './bindings.ts';
import { limitWork } from './rate-limit.ts';

const TTL_SECONDS = 30 * 24 * 60 * 60;
/** A slower read counts as a miss, since most searches take less time. */
const READ_TIMEOUT_MS = 500;
const DIGEST_LENGTH = 64;

type Store = NonNullable<Bindings['CACHE']>;

/** Parts are hashed separately, so that no two lists of parts concatenate to the same text. */
async function hashKey(scope: string, parts: CacheKey): Promise<string> {
  // One at a time, since hashing copies its input.
  const digests: (string | null)[] = [];
  for (const part of parts) digests.push(await sha256(part));
  return (await sha256(`${SOLVER_VERSION} ${scope} ${digests}`)) as string;
}

/** A stored value starts with a digest of its key and itself, so a corrupt or misplaced one is a miss. */
async function readValue(store: Store, key: string): Promise<unknown> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const timeout = new Promise<null>((resolve) => {
      timer = setTimeout(() => resolve(null), READ_TIMEOUT_MS);
    });
    const stored = await Promise.race([store.get(key), timeout]);
    const text = stored?.slice(DIGEST_LENGTH);
    return text && stored?.startsWith((await sha256(key + text)) as string) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  } finally {
    if (timer !== undefined) clearTimeout(timer);
  }
}

async function writeValue(store: Store, key: string, value: unknown): Promise<void> {
  const text = JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item));
  await store.put(key, (await sha256(key + text)) + text, { expirationTtl: TTL_SECONDS });
}

function runInBackground(c: Context<Env>, work: Promise<void>): void {
  const reservation = c.get('reservation');
  reservation?.retain();
  const settled = work.catch(() => {}).then(() => reservation?.release());
  try {
    c.executionCtx.waitUntil(settled);
  } catch {
    // Outside a Worker there is no ExecutionContext, and a promise runs to its end without one.
  }
}

export const isNoStore = (c: Context): boolean => /\bno-store\b/i.test(c.req.header('Cache-Control') ?? '');

/** Completes `run` from KV, or else computes it. Any failure of KV is a miss, never an error. */
export async function runCached(c: Context<Env>, scope: string, run: CacheableRun<unknown>): Promise<unknown> {
  const store = isNoStore(c) ? undefined : c.env?.CACHE;
  const key = store && (await hashKey(scope, run.getCacheKey()));
  const stored = store && key && (await readValue(store, key));
  c.header('Cache-Status', stored ? 'frontier; hit' : `frontier; fwd=${isNoStore(c) ? 'request' : 'miss'}`);
  if (stored) return run.format(stored);
  const { value, nodeCount } = await limitWork(c, run.compute);
  if (store && key && nodeCount >= Number(c.env.CACHE_MIN_NODES ?? 0))
    runInBackground(c, writeValue(store, key, value));
  return run.format(value);
}
