import type { Context } from 'hono';
import { sha256 } from 'hono/utils/crypto';
import { SOLVER_VERSION } from '../../generated/version.ts';
import type { Limits } from '../core/internal.ts';
import { containsLazyList, serializeChunks } from '../core/serialize.ts';
import type { Reservation } from '../util/reservation.ts';
import type { Env } from './bindings.ts';

/** The generator retains its puzzle, so the stream holds `reservation` until it ends. */
export function createChunkStream(chunks: Generator<string> | undefined, reservation?: Reservation): ReadableStream {
  const encoder = new TextEncoder();
  // The runtime retains a closed stream for a while, and the result must not be retained with it.
  function releaseChunks(): void {
    if (chunks) reservation?.release();
    chunks = undefined;
  }
  reservation?.retain();
  if (reservation) reservation.onExpire = releaseChunks;
  return new ReadableStream({
    pull(controller): void {
      if (!chunks) throw new Error('The client stopped reading while other requests were waiting.');
      reservation?.renew();
      const chunk = chunks.next().value;
      if (chunk) controller.enqueue(encoder.encode(chunk));
      else {
        controller.close();
        releaseChunks();
      }
    },
    cancel: releaseChunks,
  });
}

/** A result as JSON. One with a lazy list is written only as fast as the client reads it. */
export async function createJsonResponse(c: Context<Env>, result: unknown, limits: Limits): Promise<Response> {
  if (!containsLazyList(result)) return c.json(result as object);
  // Hashing the body would buffer all of it. The request determines the body, so its hash is used instead.
  if (c.req.method !== 'POST')
    c.header('ETag', `"${await sha256(`${SOLVER_VERSION} ${JSON.stringify(limits)} ${c.req.url}`)}"`);
  const body = createChunkStream(serializeChunks(result), c.get('reservation'));
  return c.body(body, 200, { 'Content-Type': 'application/json' });
}
