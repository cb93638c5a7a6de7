const POLL_INTERVAL_MS = 20;

/**
 * Returns whether `condition` became true within `timeoutMs`. Requests wait for each other by polling, because a
 * promise that they share never settles if the request that created it is cancelled. Polls are counted, so the time
 * for which another request blocks the isolate is not.
 */
export async function pollUntil(condition: () => boolean, timeoutMs: number): Promise<boolean> {
  for (let waitedMs = 0; !condition(); waitedMs += POLL_INTERVAL_MS) {
    if (waitedMs >= timeoutMs) return false;
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  }
  return true;
}
