import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Job } from '../jobs/job.ts';
import { splitLines } from '../jobs/part.ts';
import type { JobService } from '../jobs/service.ts';
import { formatInteger } from '../util/text.ts';
import { acceptsCsv, CHUNK_ROW_COUNT, CSV_HEADERS, formatHeader, formatRows } from './csv.ts';

export const NDJSON_TYPE = 'application/x-ndjson';
/** A line is parsed to be written as CSV, which takes many times its length in memory. */
const MAX_CSV_LINE_LENGTH = 1_000_000;

async function* streamLines(parts: AsyncIterable<R2ObjectBody>): AsyncGenerator<Uint8Array> {
  for await (const { body } of parts) yield* body;
}

async function* streamCsv(parts: AsyncIterable<R2ObjectBody>, columns: string[]): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  yield encoder.encode(formatHeader(columns));
  for await (const part of parts) {
    const lines = splitLines(await part.text());
    for (let start = 0; start < lines.length; start += CHUNK_ROW_COUNT) {
      const rows = lines.slice(start, start + CHUNK_ROW_COUNT).map((line) => JSON.parse(line));
      yield encoder.encode(formatRows(rows, columns));
    }
  }
}

function createStream(chunks: AsyncGenerator<Uint8Array>): ReadableStream {
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async (): Promise<void> => void (await chunks.return(undefined)),
  });
}

/** Reads each stored part only when the client is ready for it. A failed read aborts the response. */
export function createResultsResponse(c: Context, service: JobService, job: Job): Response {
  const { output } = job;
  if (!output)
    throw new HTTPException(409, { message: `The job's status is ${job.status}; only a complete job has results.` });
  c.header('Vary', 'Accept', { append: true });
  const parts = service.readResults(job);
  if (!acceptsCsv(c)) return c.body(createStream(streamLines(parts)), 200, { 'Content-Type': NDJSON_TYPE });
  if (output.maxLineLength > MAX_CSV_LINE_LENGTH) {
    const message = `A result is over the limit of ${formatInteger(MAX_CSV_LINE_LENGTH)} characters for CSV; accept ${NDJSON_TYPE}.`;
    throw new HTTPException(406, { message });
  }
  return c.body(createStream(streamCsv(parts, output.columns)), 200, CSV_HEADERS);
}
