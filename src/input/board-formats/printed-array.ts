// Arrays as Python, NumPy and MATLAB print them. NumPy omits commas, so no literal parser accepts them all.

import { formatInteger, formatValue } from '../../util/text.ts';
import { InputError } from '../input-error.ts';
import { type BoardOptions, createSizeError, isNamedSymbol, splitLines, type TextFormat } from './format.ts';
import { SEMICOLON_ROWS } from './semicolon-rows.ts';

const OPENING = /^\s*(?:[[(]|(?:np\.)?array\()/;
const TOKEN = /(?:np\.)?array\(|dtype=[^\s,()]+|'[^'\n]*'|"[^"\n]*"|[^\s,;()[\]'"]+|\S/g;
const MAX_DEPTH = 4;

/** Returns the top-level lists of `text`. `array(...)` adds no level. */
function parseLists(text: string, options: BoardOptions): unknown[] {
  const { path, maxCells, maxContainers = maxCells + 1 } = options;
  const root: unknown[] = [];
  const stack = [{ items: root, closingBracket: '' }];
  let [cellCount, listCount, expectsItem] = [0, 0, true];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const { items, closingBracket } = stack[stack.length - 1];
    const createSyntaxError = (cause: string): InputError =>
      new InputError(path, `${path} is a printed array with ${cause} at character ${formatInteger(index)}`);
    const isCall = token.endsWith('array(');
    if (token === ',' || (token === ';' && stack.length === 1)) {
      if (expectsItem) throw createSyntaxError('an empty cell');
      expectsItem = true;
      continue;
    }
    expectsItem = isCall || token === '[' || token === '(';
    if (expectsItem) {
      if (stack.length > MAX_DEPTH) throw createSyntaxError('too many nested brackets');
      if (!isCall && ++listCount > maxContainers)
        throw new InputError(path, `${path} exceeds the limit of ${formatInteger(maxContainers)} arrays`);
      const children = isCall ? items : [];
      if (!isCall) items.push(children);
      stack.push({ items: children, closingBracket: token === '[' ? ']' : ')' });
    } else if (token === closingBracket) stack.pop();
    else if (token === '...') throw createSyntaxError('cells omitted by "..."');
    else if (stack.length === 1 || /^[\])'";]$/.test(token))
      throw createSyntaxError(`an unexpected ${formatValue(token)}`);
    else if (!token.startsWith('dtype=')) {
      if (++cellCount > maxCells) throw createSizeError(options);
      items.push(/^['"]/.test(token) ? token.slice(1, -1) : token === 'None' || token === 'null' ? null : token);
    }
  }
  if (stack.length > 1) throw new InputError(path, `${path} is a printed array with an unclosed bracket`);
  return root;
}

function readPrintedArray(text: string, options: BoardOptions): unknown[] {
  // Without inner brackets, line breaks end rows, as in MATLAB.
  const content = /^\s*[[(]([^()[\]'"]*)[\])];?\s*$/.exec(text)?.[1];
  if (content !== undefined && /[\r\n;/]/.test(content.trim())) return splitLines(content, /\r\n|[/\n\r]/, options);
  const lists = parseLists(text, options);
  if (lists.length !== 1) return lists;
  const items = lists[0] as unknown[];
  // Quoted items are row strings, as in JSON. Unquoted items are the cells of one row.
  return items.some(Array.isArray) || /['"]/.test(text) ? items : lists;
}

export const PRINTED_ARRAY: TextFormat = {
  name: 'a printed array',
  matches: (text, options) =>
    OPENING.test(text) &&
    ![...'[('].some((bracket) => isNamedSymbol(bracket, options) && text.trimStart().startsWith(bracket)) &&
    !SEMICOLON_ROWS.matches(text, options),
  read: readPrintedArray,
};
