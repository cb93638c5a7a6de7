// The fields of a batch: shared at the top level, and overridden by each entry.
import { z } from 'zod';
import { createCoercion, type Fields, isLargeField, unwrapSchema } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import { createRequestSchema, parseRequest } from '../input/request-schema.ts';
import { isRecord } from '../input/values.ts';
import { formatValue } from '../util/text.ts';

export type FieldValues = Record<string, unknown>;

export const batchFields = {
  costOnly: z.boolean().default(false).describe('Leave out `moves`, `path` and the other parts of a solution.'),
};

/** No reader accepts a value that is nested deeper. */
const MAX_DEPTH = 6;

export const isRequiredField = (field: z.ZodType): boolean => unwrapSchema(field) === field;

export const makeOptional = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, isRequiredField(field) ? field.optional() : field]),
  );

/** About the length of the value's JSON text, by which parsing it is charged. */
export function measureSize(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length + 1;
  if (value === undefined) return 0;
  let size = 2;
  if (depth > MAX_DEPTH) return size;
  if (Array.isArray(value)) for (const item of value) size += measureSize(item, depth + 1);
  else if (ArrayBuffer.isView(value)) size += value.byteLength;
  else if (isRecord(value)) for (const key in value) size += key.length + measureSize(value[key], depth + 1);
  return size;
}

/** Validates only the fields that an entry has, which is many times faster than the whole schema. */
export function createOverrideReader(fields: Fields): (entry: unknown) => FieldValues {
  const parsers = new Map<string, (input: unknown) => unknown>();

  function createParser(name: string): (input: unknown) => unknown {
    if (!Object.hasOwn(fields, name))
      throw new InputError(name.slice(0, 40), `${formatValue(name)} is not a field of solve`);
    const coerce = createCoercion(fields[name]);
    const schema = isLargeField(fields[name])
      ? undefined
      : createRequestSchema({ [name]: fields[name] }, (values) => values[name]);
    const parse = (input: unknown): unknown => {
      const value = coerce(input);
      return schema && value !== undefined ? parseRequest(schema, { [name]: value }) : value;
    };
    parsers.set(name, parse);
    return parse;
  }

  return (entry) => {
    if (!isRecord(entry)) throw new InputError('', `an entry must be an object of fields, not ${formatValue(entry)}`);
    const overrides: FieldValues = {};
    for (const name in entry) {
      const value = (parsers.get(name) ?? createParser(name))(entry[name]);
      if (value !== undefined) overrides[name] = value;
    }
    return overrides;
  };
}
