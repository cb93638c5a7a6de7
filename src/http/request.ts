// Reads a request's fields, or its judge text, from its query or its body.
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Limits } from '../core/internal.ts';
import { type Fields, isListField } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { countContainers } from '../input/json-text.ts';
import { MAX_URL_LENGTH } from '../input/values.ts';
import { formatInteger, formatValue } from '../util/text.ts';
import type { Env } from './bindings.ts';
import { readBodyBytes, refuseBody } from './body.ts';
import { limitBodyWork } from './rate-limit.ts';

const MAX_PART_COUNT = 100;

type Entry = [name: string, value: string];

/** It also drops a byte order mark. */
const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: false });

function decodeUtf8(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw new InputError('body', 'the body, or a file in it, is not valid UTF-8; save it with the UTF-8 encoding');
  }
}

async function readParts(bytes: Uint8Array, text: string, contentType: string, limits: Limits): Promise<Entry[]> {
  // The runtime's parser has no limit, so the delimiters are counted first.
  const boundary = /;\s*boundary="?([^";]*)/i.exec(contentType)?.[1].trim() ?? '';
  if (boundary && text.split(`--${boundary}`, MAX_PART_COUNT + 3).length > MAX_PART_COUNT + 2)
    refuseBody(limits, MAX_PART_COUNT, 'parts');
  const form = await new Response(bytes as BodyInit, { headers: { 'Content-Type': contentType } })
    .formData()
    .catch((error: Error) => {
      throw new HTTPException(400, { message: `The body is not multipart/form-data: ${error.message.slice(0, 200)}` });
    });
  const entries: Entry[] = [];
  // A form encodes each line break of a text part as CRLF.
  for (const [name, value] of form as unknown as Iterable<[string, string | Blob]>)
    entries.push([
      name,
      typeof value === 'string'
        ? value.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n')
        : decodeUtf8(await value.arrayBuffer()),
    ]);
  return entries;
}

/** The parts of a multipart body, or the text of any other. */
async function readBody(c: Context<Env>, limits: Limits, maxBytes: number): Promise<string | Entry[]> {
  const [name] = new URL(c.req.url).searchParams.keys();
  if (name !== undefined)
    throw new InputError(name.slice(0, 40), `${formatValue(name)} is in the URL; a POST takes its input in the body`);
  const bytes = await readBodyBytes(c, limits, maxBytes);
  await limitBodyWork(c, bytes.length);
  // A multipart body is decoded too, since the runtime's parser would replace the invalid bytes of a text part.
  const text = decodeUtf8(bytes);
  const contentType = c.req.header('Content-Type') ?? '';
  const isMultipart = /^multipart\/form-data\b/i.test(contentType) && !/^\s*\{/.test(text);
  return isMultipart ? readParts(bytes, text, contentType, limits) : text;
}

/** A repeated name is allowed for a list, whose values are joined. */
function collectFields(entries: Iterable<Entry>, fields: Fields): Record<string, unknown> {
  const values = new Map<string, string>();
  for (const [name, value] of entries) {
    const previous = values.get(name);
    if (previous !== undefined && Object.hasOwn(fields, name) && !isListField(fields[name]))
      throw new InputError(name, `${name} is given twice`);
    values.set(name, previous === undefined ? value : `${previous},${value}`);
  }
  return Object.fromEntries(values);
}

/** The body itself, or the only part of a multipart body. */
export async function readJudgeText(c: Context<Env>, limits: Limits): Promise<string> {
  const body = await readBody(c, limits, limits.judgeBytes);
  if (typeof body === 'string') return body;
  if (body.length !== 1) throw new InputError('body', `a judge route takes one file, not ${body.length} parts`);
  return body[0][1];
}

/** Any body but a multipart one is JSON whatever its Content-Type, so that a bare `curl -d` works. */
export async function readBodyFields(c: Context<Env>, fields: Fields, limits: Limits): Promise<unknown> {
  const body = await readBody(c, limits, limits.jsonBytes);
  if (typeof body !== 'string') return collectFields(body, fields);
  if (body.length > limits.jsonContainers && countContainers(body) > limits.jsonContainers)
    refuseBody(limits, limits.jsonContainers, 'arrays and objects');
  try {
    return JSON.parse(body);
  } catch (error) {
    throw new HTTPException(400, { message: `The body is not JSON: ${(error as Error).message.slice(0, 200)}` });
  }
}

export function readQueryFields(c: Context, fields: Fields): Record<string, unknown> {
  if (c.req.url.length > MAX_URL_LENGTH) {
    const message = `The URL is over the limit of ${formatInteger(MAX_URL_LENGTH)} characters; use POST.`;
    throw new HTTPException(413, { message });
  }
  return collectFields(new URL(c.req.url).searchParams, fields);
}
