import { formatInteger } from '../util/text.ts';
import { InputError } from './input-error.ts';

const [QUOTE, BACKSLASH, BRACKET, BRACE] = [...'"\\[{'].map((character) => character.charCodeAt(0));

/** The text's length if the string is unterminated. */
function findClosingQuote(text: string, openingIndex: number): number {
  for (let index = text.indexOf('"', openingIndex + 1); index >= 0; index = text.indexOf('"', index + 1)) {
    let backslashCount = 0;
    while (text.charCodeAt(index - backslashCount - 1) === BACKSLASH) backslashCount++;
    if (backslashCount % 2 === 0) return index;
  }
  return text.length;
}

/** Arrays and objects outside strings. A small body of them can parse to more than an isolate's memory. */
export function countContainers(text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === BRACKET || code === BRACE) count++;
    else if (code === QUOTE) i = findClosingQuote(text, i);
  }
  return count;
}

/** Parses text that is a JSON array or object, at any length. Any other value is returned unchanged. */
export function parseJsonText(value: unknown, path: string, maxContainers: number): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  if (value.length > maxContainers && countContainers(value) > maxContainers)
    throw new InputError(path, `${path} exceeds the limit of ${formatInteger(maxContainers)} arrays and objects`);
  try {
    return JSON.parse(value.trim());
  } catch {
    return value;
  }
}
