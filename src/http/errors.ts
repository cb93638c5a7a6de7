import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { TruncatedBoardError } from '../input/board.ts';
import { InputError } from '../input/input-error.ts';

export const TITLES = {
  400: 'Bad Request',
  401: 'Unauthorized',
  404: 'Not Found',
  405: 'Method Not Allowed',
  406: 'Not Acceptable',
  408: 'Request Timeout',
  409: 'Conflict',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  501: 'Not Implemented',
  503: 'Service Unavailable',
};

export type ErrorStatus = keyof typeof TITLES;

/** An RFC 9457 problem. */
export function createProblemResponse(c: Context, status: ErrorStatus, detail: string, errors?: object[]): Response {
  return c.body(JSON.stringify({ title: TITLES[status], status, detail, errors }), status, {
    'Content-Type': 'application/problem+json',
    'Cache-Control': 'no-store',
  });
}

export function createRetryError(c: Context, status: 429 | 503, cause: string, seconds: number): HTTPException {
  c.header('Retry-After', `${seconds}`);
  return new HTTPException(status, { message: `${cause} Retry in ${seconds} seconds.` });
}

export function handleError(error: Error, c: Context): Response {
  if (error instanceof HTTPException) return createProblemResponse(c, error.status as ErrorStatus, error.message);
  if (error instanceof InputError) {
    const mayBeTruncated = error instanceof TruncatedBoardError && c.req.method !== 'POST';
    const advice = mayBeTruncated ? '. In a URL a bare # starts the fragment: write %23, or use digits' : '';
    const message = error.message + advice;
    return createProblemResponse(c, 422, message, [{ path: error.path, message }]);
  }
  console.error(error);
  return createProblemResponse(c, 500, 'The solver failed. This is a bug.');
}
