// Readers of single values. They do not import zod, so the widget can use them.

import { formatInteger, formatValue } from '../util/text.ts';
import { InputError } from './input-error.ts';
import { parseJsonText } from './json-text.ts';

/** Cloudflare's URL length limit. */
export const MAX_URL_LENGTH = 16_384;

export function toNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(value)
    ? Number(value)
    : value;
}

/** Yields the non-blank items of `text`. `separators` is global, and its first group matches a separator. */
export function* iterateItems(text: string, separators: RegExp): Generator<string> {
  let start = 0;
  for (const match of text.matchAll(separators)) {
    if (match[1] === undefined) continue;
    const item = text.slice(start, match.index);
    if (item.trim()) yield item;
    start = match.index + match[0].length;
  }
  const lastItem = text.slice(start);
  if (lastItem.trim()) yield lastItem;
}

/** Splits a list at commas, semicolons and line breaks, but not inside `POUR(1,2)`. Stops after `maxItems` items. */
export function splitListText(text: string, maxItems = Infinity): string[] {
  const items: string[] = [];
  for (const item of iterateItems(text, /\([^()\n]{0,20}\)|([,;\r\n]+)/g))
    if (items.push(item.trim()) >= maxItems) break;
  return items;
}

/** Throws if `count`, the number of entries read so far, exceeds `max`. */
export function checkEntryCount(count: number, path: string, max: number): void {
  if (count > max) throw new InputError(path, `${path} has too many entries; the limit is ${formatInteger(max)}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Validates that a large field is a list of at most `max` entries. */
export function readList(input: unknown, path: string, max: number): unknown[] {
  const parsed = parseJsonText(input, path, 2 * max + 1);
  const value = typeof parsed === 'string' ? splitListText(parsed, max + 1) : parsed;
  if (!Array.isArray(value)) throw new InputError(path, `${path} must be a list, not ${formatValue(value)}`);
  if (typeof parsed === 'string') checkEntryCount(value.length, path, max);
  if (value.length > max)
    throw new InputError(
      path,
      `${path} has ${formatInteger(value.length)} entries; the limit is ${formatInteger(max)}`,
    );
  return value;
}

/** Reads a tuple of `min` to `max` items, from a list or from text separated by spaces or commas. */
export function readTuple(input: unknown, path: string, expectedFormat: string, min: number, max = min): unknown[] {
  const value = parseJsonText(input, path, max + 1);
  const items = typeof value === 'string' ? value.trim().split(/[\s,;]+/, max + 1) : value;
  if (Array.isArray(items) && items.length >= min && items.length <= max) return items;
  const actual = Array.isArray(value) ? `a list of length ${value.length}` : formatValue(value);
  throw new InputError(path, `${path} must be ${expectedFormat}, not ${actual}`);
}

/** Reads an object, or its JSON text. `expected` describes it in an error. */
export function readRecord(input: unknown, path: string, expected: string): Record<string, unknown> {
  const value = parseJsonText(input, path, 1_000);
  if (isRecord(value)) return value;
  throw new InputError(path, `${path} must be ${expected}, not ${formatValue(value)}`);
}

export function readNumber(value: unknown, path: string, min: number, max: number): number {
  const number = toNumber(value);
  // Adding 0 converts -0 to 0.
  if (typeof number === 'number' && number >= min && number <= max) return number + 0;
  throw new InputError(
    path,
    `${path} must be a number from ${min} to ${formatInteger(max)}, not ${formatValue(value)}`,
  );
}

export function readInteger(value: unknown, path: string, min: number, max: number): number {
  const number = toNumber(value);
  if (typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max) return number;
  throw new InputError(
    path,
    `${path} must be an integer from ${min} to ${formatInteger(max)}, not ${formatValue(value)}`,
  );
}
