// Receives the bytes of a request body, within the plan's limit and the isolate's memory.
import type { Context, MiddlewareHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Limits } from '../core/internal.ts';
import { Reservation } from '../util/reservation.ts';
import { formatInteger } from '../util/text.ts';
import type { Env } from './bindings.ts';
import { createRetryError } from './errors.ts';

/** A body up to this size needs no reservation, so it never waits. */
const SMALL_BODY_BYTES = 65_536;
/** An upload renews its reservation only after this many bytes, so that a very slow one cannot keep it. */
const RENEWAL_BYTES = 131_072;
const RETRY_SECONDS = 5;
/** Draining takes CPU time, of which the free plan has little. */
const MAX_DRAINED_BYTES = { free: 4 * 2 ** 20, paid: 64 * 2 ** 20 };
const DRAIN_TIMEOUT_MS = 3_000;

type Reader = ReadableStreamDefaultReader<Uint8Array>;

export function refuseBody({ name }: Limits, limit: number, unit: string): never {
  const message = `The body is over the ${name} plan's limit of ${formatInteger(limit)} ${unit}.`;
  throw new HTTPException(413, { message });
}

function refuseTruncatedBody(): never {
  throw new HTTPException(400, { message: 'The body ended before all of it had arrived.' });
}

async function reserveMemory(c: Context<Env>, byteCount: number): Promise<Reservation> {
  const reservation = await Reservation.acquire(byteCount);
  if (!reservation) throw createRetryError(c, 503, 'Too many large requests are in progress.', RETRY_SECONDS);
  c.set('reservation', reservation);
  return reservation;
}

export async function readBodyBytes(c: Context<Env>, limits: Limits, maxBytes: number): Promise<Uint8Array> {
  const declaredBytes = Number(c.req.header('Content-Length')) || 0;
  if (declaredBytes > maxBytes) refuseBody(limits, maxBytes, 'bytes');
  const reader: Reader | undefined = c.req.raw.body?.getReader();
  let buffer: Uint8Array | undefined = new Uint8Array(0);
  let reservation: Reservation | undefined;
  let [byteCount, renewedByteCount] = [0, 0];
  try {
    while (reader) {
      const { value: chunk } = await reader.read().catch(refuseTruncatedBody);
      if (!chunk) break;
      const end = byteCount + chunk.length;
      if (end > maxBytes) refuseBody(limits, maxBytes, 'bytes');
      if (end > SMALL_BODY_BYTES && !reservation) {
        reservation = await reserveMemory(c, declaredBytes >= end ? declaredBytes : maxBytes);
        reservation.onExpire = (): void => {
          buffer = undefined;
        };
      }
      if (!buffer) break;
      if (end > buffer.length) {
        const capacity = declaredBytes >= end ? declaredBytes : Math.min(maxBytes, 2 * end);
        const grown: Uint8Array = new Uint8Array(reservation ? capacity : Math.min(capacity, SMALL_BODY_BYTES));
        grown.set(buffer);
        buffer = grown;
      }
      buffer.set(chunk, byteCount);
      byteCount = end;
      if (byteCount - renewedByteCount < RENEWAL_BYTES) continue;
      renewedByteCount = byteCount;
      reservation?.renew();
    }
    if (!buffer) throw new HTTPException(408, { message: 'The upload stalled while other requests were waiting.' });
    reservation?.resize(byteCount);
    reservation?.renew();
    return buffer.subarray(0, byteCount);
  } finally {
    // The reservation's `onExpire` would retain it.
    buffer = undefined;
    reader?.releaseLock();
  }
}

/** Discards unread input. A connection that is closed with some is reset, and the client loses the response. */
async function drainBody(reader: Reader, maxBytes: number): Promise<void> {
  const timer = setTimeout(() => reader.cancel().catch(() => {}), DRAIN_TIMEOUT_MS);
  try {
    for (let byteCount = 0; byteCount < maxBytes; ) {
      const { value: chunk } = await reader.read();
      if (!chunk) break;
      byteCount += chunk.length;
    }
  } catch {
    // The client has disconnected.
  } finally {
    clearTimeout(timer);
  }
}

/** After the handler, releases its reservation, and drains the body of a refused request. */
export function createBodyCleanup(getLimits: (c: Context<Env>) => Limits): MiddlewareHandler<Env> {
  return async (c, next) => {
    try {
      await next();
    } finally {
      c.get('reservation')?.release();
    }
    const body = c.error && c.req.raw.body;
    if (body && !body.locked) await drainBody(body.getReader(), MAX_DRAINED_BYTES[getLimits(c).name]);
  };
}
