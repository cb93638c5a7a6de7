import JSON5 from 'json5';
import { formatInteger } from '../util/text.ts';
import { InputError } from './input-error.ts';
import { parseJsonText } from './json-text.ts';

/** A string, an integer key, `None`, a trailing comma, a bracket or a slash. The closing quote is optional, so no string is scanned twice. */
const TOKEN_PATTERN =
  /"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?|(?<![\w.-])(-?\d+)(?=\s*:)|\bNone\b|,(?=\s*[)\]}])|[()[{/]/gs;
const JSON5_TOKENS: Record<string, string> = { '(': '[', ')': ']', None: 'null', ',': '' };

/**
 * Rewrites the Python syntax that JSON5 lacks: tuples, integer keys and `None`. Plain single-quoted strings and
 * trailing commas are rewritten too, so that most text is JSON, which parses ten times as fast.
 */
function convertToJson5(text: string, path: string, maxContainers: number): string {
  let containerCount = 0;
  return text.replace(TOKEN_PATTERN, (token, integerKey) => {
    if (token === '/') throw new InputError(path, `${path} has a "/" outside quotes; comments are not supported`);
    if ('([{'.includes(token) && ++containerCount > maxContainers)
      throw new InputError(path, `${path} exceeds the limit of ${formatInteger(maxContainers)} arrays and objects`);
    if (/^'[^"\\']*'$/.test(token)) return `"${token.slice(1, -1)}"`;
    return integerKey ? `"${integerKey}"` : (JSON5_TOKENS[token] ?? token);
  });
}

/** Parses text that opens with a bracket as a JSON, JSON5 or Python literal. Any other value is returned unchanged. */
export function parseLiteralText(input: unknown, path: string, maxContainers: number): unknown {
  const value = parseJsonText(input, path, maxContainers);
  if (typeof value !== 'string' || !/^\s*[[({]/.test(value)) return value;
  const text = parseJsonText(convertToJson5(value, path, maxContainers), path, Infinity);
  if (typeof text !== 'string') return text;
  try {
    return JSON5.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace('JSON5: ', '');
    throw new InputError(path, `${path} opens with a bracket, but is not a JSON or Python literal: ${cause}`);
  }
}
