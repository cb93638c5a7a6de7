import { InputError } from '../../input/input-error.ts';

const MAX_GROUP_DEPTH = 8;

/** Expands `3#` and `2(#-)`. Returns undefined, without building it, if the result is longer than `maxLength`. */
export function expandRunLengths(text: string, maxLength: number, subject: string): string | undefined {
  const createError = (cause: string): InputError => new InputError('board', `${subject} has ${cause}`);
  const groups: { prefix: string; count: number }[] = [];
  let output = '';
  for (const [, digits, symbol] of text.matchAll(/(?=.)(\d*)(\D?)/gs)) {
    let count = digits ? Number(digits) : 1;
    let unit = symbol;
    if (count > maxLength) return undefined;
    if (count === 0) throw createError('a run length of 0; to use digits as cells, define them in symbols');
    if (digits && /^[\n)]?$/.test(symbol))
      throw createError(
        `the run length ${count} with no symbol after it; to use digits as cells, define them in symbols`,
      );
    if (symbol === '(') {
      if (groups.push({ prefix: output, count }) > MAX_GROUP_DEPTH)
        throw createError(`groups nested more than ${MAX_GROUP_DEPTH} deep`);
      output = '';
      continue;
    }
    if (symbol === ')') {
      const group = groups.pop();
      if (!group) throw createError('")" with no "("');
      if (output === '') throw createError('an empty group');
      [unit, output, count] = [output, group.prefix, group.count];
    }
    if (output.length + count * unit.length > maxLength) return undefined;
    output += unit.repeat(count);
  }
  if (groups.length > 0) throw createError('"(" with no ")"');
  return output;
}
