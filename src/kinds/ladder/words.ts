// Reads single words and word lists.

import { InputError } from '../../input/input-error.ts';
import { parseJsonText } from '../../input/json-text.ts';
import { checkEntryCount, iterateItems, readList } from '../../input/values.ts';
import { formatValue } from '../../util/text.ts';

export const MAX_WORD_LENGTH = 32;
/** NFC composes at most 4 code points into one, so longer text cannot normalize to a word. */
const MAX_RAW_WORD_LENGTH = 4 * MAX_WORD_LENGTH;

const ENTRY_SEPARATORS = /([\s,]+)/g;
const TEXT_SEPARATORS = /([\s,;[\](){}"“”]+)/g;

/** Overlong text is unchanged, because `normalize` is quadratic in a run of combining marks. */
export function normalizeWord(text: string): string {
  const word = text.trim();
  return word.length > MAX_RAW_WORD_LENGTH ? word : word.normalize().toLowerCase();
}

function readText(value: unknown, path: string): string {
  if (typeof value === 'string' || Number.isSafeInteger(value)) return `${value}`;
  throw new InputError(path, `${path} must be a word, not ${formatValue(value)}`);
}

export function readEndpoint(value: unknown, path: string): string {
  const text = readText(value, path);
  if (text.length > MAX_RAW_WORD_LENGTH || [...text].length > MAX_WORD_LENGTH)
    throw new InputError(path, `${path} must have at most ${MAX_WORD_LENGTH} characters`);
  return normalizeWord(text);
}

/** Only a pair is removed: an unpaired single quote is an apostrophe, as in `'tis`. */
const removeSingleQuotes = (text: string): string => (/^['‘`].*['’`]$/s.test(text) ? text.slice(1, -1) : text);

function* iterateWords(input: unknown, maxWords: number): Generator<string> {
  const value = parseJsonText(input, 'words', 2 * maxWords + 1);
  if (typeof value !== 'string') {
    for (const [index, entry] of readList(value, 'words', maxWords).entries()) {
      const text = readText(entry, `words[${index}]`);
      if (/[\s,]/.test(text)) yield* iterateItems(text, ENTRY_SEPARATORS);
      else yield text;
    }
    return;
  }
  if (/^\s*\{[^:]*:/.test(value)) throw new InputError('words', 'words must be a list, not an object');
  const text = /^\s*'[^']*'\s*$/.test(value) ? removeSingleQuotes(value.trim()) : value;
  for (const item of iterateItems(text, TEXT_SEPARATORS)) yield removeSingleQuotes(item);
}

/** The normalized words of `input` that may have `length` code points. */
export function readWords(input: unknown, length: number, maxWords: number): string[] {
  const words: string[] = [];
  let wordCount = 0;
  for (const text of iterateWords(input, maxWords)) {
    checkEntryCount(++wordCount, 'words', maxWords);
    const word = normalizeWord(text);
    if (word.length >= length && word.length <= 2 * length) words.push(word);
  }
  return words;
}
