/** Formats an input value for an error message, truncating long strings. */
export function formatValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return value === undefined ? 'nothing' : String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
}

/** Adds thousands separators, dropping any fraction. The first call of `toLocaleString` would exceed the free plan's CPU limit. */
export function formatInteger(value: number): string {
  return String(Math.trunc(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatInteger(count)} ${count === 1 ? noun : plural}`;
}

export function formatList(items: readonly (string | number)[], conjunction = 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : `${items[0]}`;
}

/** `String.split` for any positive `limit`. The built-in truncates its limit and wraps it modulo 2 ** 32. */
export function splitWithLimit(text: string, separator: RegExp | string, limit: number): string[] {
  return text.split(separator, Math.min(Math.ceil(limit), 2 ** 32 - 1));
}

/** Text that a spreadsheet would run as a formula. */
export const FORMULA_PATTERN: RegExp = /^[=+\-@\t\r]/;
