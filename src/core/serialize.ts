// Writes a result that may hold lazy lists, as JSON or as the columns of a table.
import { isRecord } from '../input/values.ts';
import { LazyList } from '../util/lazy-list.ts';

export type Row = Record<string, unknown>;

const FIRST_COLUMNS = ['status', 'cost', 'optimal'];
/** More results than this are streamed, in chunks of this length. */
const CHUNK_RESULT_COUNT = 200;

/** Lazy lists are fields of a result, or of one of `results`. */
export function containsLazyList(value: unknown): boolean {
  if (value instanceof LazyList) return true;
  if (!isRecord(value)) return false;
  const { results } = value;
  if (Array.isArray(results)) return results.length > CHUNK_RESULT_COUNT || results.some(containsLazyList);
  for (const name in value) if (containsLazyList(value[name])) return true;
  return false;
}

/** The text that JSON.stringify would give, in chunks. */
export function* serializeChunks(value: unknown): Generator<string> {
  let separator = '';
  if (value instanceof LazyList) {
    for (const items of value.readChunks()) {
      if (items[0] instanceof LazyList) {
        yield separator || '[';
        yield* serializeChunks(items[0]);
      } else yield `${separator || '['}${JSON.stringify(items).slice(1, -1)}`;
      separator = ',';
    }
    yield ']';
  } else if (containsLazyList(value)) {
    for (const [key, item] of Object.entries(value as object)) {
      if (item === undefined) continue;
      yield `${separator || '{'}${JSON.stringify(key)}:`;
      yield* key === 'results' ? serializeResults(item) : serializeChunks(item);
      separator = ',';
    }
    yield '}';
  } else yield JSON.stringify(value);
}

/** `results` is not empty. */
function* serializeResults(results: unknown[]): Generator<string> {
  for (let start = 0; start < results.length; start += CHUNK_RESULT_COUNT) {
    const chunk = results.slice(start, start + CHUNK_RESULT_COUNT);
    if (!chunk.some(containsLazyList)) yield (start ? ',' : '[') + JSON.stringify(chunk).slice(1, -1);
    else
      for (const [offset, result] of chunk.entries()) {
        yield start + offset ? ',' : '[';
        yield* serializeChunks(result);
      }
  }
  yield ']';
}

/** The members of `stats` are columns of their own. */
export const flattenRow = ({ stats, ...fields }: Row): Row => Object.assign(fields, stats);

/** Adds the names of the fields that `row` has. */
export function addColumns(columns: Set<string>, row: Row): void {
  for (const [name, value] of Object.entries(flattenRow(row))) if (value !== undefined) columns.add(name);
}

/** A table of search results starts with the same columns, whatever its rows have. */
export function orderColumns(columns: Set<string>): string[] {
  return [...new Set([...(columns.size === 0 || columns.has('status') ? FIRST_COLUMNS : []), ...columns])];
}
