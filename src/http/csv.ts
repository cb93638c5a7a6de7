import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import Papa from 'papaparse';
import { addColumns, flattenRow, orderColumns, type Row } from '../core/serialize.ts';
import { isRecord } from '../input/values.ts';
import { LazyList } from '../util/lazy-list.ts';
import { FORMULA_PATTERN } from '../util/text.ts';
import type { Env } from './bindings.ts';
import { createChunkStream } from './json.ts';

export const CSV_TYPE = 'text/csv';
export const CSV_HEADERS = { 'Content-Type': `${CSV_TYPE}; charset=utf-8` };
const JSON_TYPE = 'application/json';
export const CHUNK_ROW_COUNT = 100;
/** The library's own pattern misses a formula that contains a line break. */
const CSV_OPTIONS = { escapeFormulae: FORMULA_PATTERN };

export const acceptsCsv = (c: Context): boolean =>
  accepts(c, { header: 'Accept', supports: [JSON_TYPE, CSV_TYPE], default: JSON_TYPE }) === CSV_TYPE;

function formatCell(value: unknown): unknown {
  if (value instanceof LazyList)
    return `[${Array.from(value.readChunks(), (items) => JSON.stringify(items).slice(1, -1))}]`;
  return Array.isArray(value) || isRecord(value) ? JSON.stringify(value) : value;
}

export const formatHeader = (columns: string[]): string => `${Papa.unparse([columns])}\r\n`;

export function formatRows(rows: Row[], columns: string[]): string {
  const cells = rows.map(flattenRow).map((row) => columns.map((name) => formatCell(row[name])));
  return `${Papa.unparse(cells, CSV_OPTIONS)}\r\n`;
}

function* serializeRows(results: Row[]): Generator<string> {
  const names = new Set<string>();
  for (const result of results) addColumns(names, result);
  const columns = orderColumns(names);
  yield formatHeader(columns);
  for (let start = 0; start < results.length; start += CHUNK_ROW_COUNT)
    yield formatRows(results.slice(start, start + CHUNK_ROW_COUNT), columns);
}

/** A header row, then one row for each of `results`. A list is JSON text in one cell. */
export function createCsvResponse(c: Context<Env>, result: unknown): Response {
  const body = createChunkStream(serializeRows((result as { results: Row[] }).results), c.get('reservation'));
  return c.body(body, 200, CSV_HEADERS);
}
