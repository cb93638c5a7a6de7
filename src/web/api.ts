/** Covers the response's body too. Longer than the largest search budget of any plan. */
const REQUEST_TIMEOUT_MS = 30_000;

export const UNEXPECTED_RESPONSE_MESSAGE = 'The server sent an unexpected response. Check the address of the API.';

/**
 * Calls the API at `baseUrl`, and returns a JSON object. On failure or timeout, throws an Error with a user-facing
 * message. For an error response, its `cause` is the parsed body.
 */
export async function callApi<T>(baseUrl: URL, route: string, fields?: object, signal?: AbortSignal): Promise<T> {
  const timeoutSignal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const request = {
    ...(fields && { method: 'POST', body: JSON.stringify(fields) }),
    signal: signal ? AbortSignal.any([signal, timeoutSignal]) : timeoutSignal,
  };
  const response = await fetch(new URL(route, baseUrl), request).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  signal?.throwIfAborted();
  if (timeoutSignal.aborted) throw new Error(`The request timed out after ${REQUEST_TIMEOUT_MS / 1000} s. Try again.`);
  if (!response) throw new Error('The solver could not be reached. Check the connection and try again.');
  if (!response.ok) {
    const hasDetail = typeof body?.detail === 'string' && body.detail !== '';
    throw new Error(hasDetail ? body.detail : `The solver failed with status ${response.status}. Try again.`, {
      cause: body,
    });
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw new Error(UNEXPECTED_RESPONSE_MESSAGE);
  return body;
}
