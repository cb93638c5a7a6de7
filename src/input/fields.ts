import { z } from 'zod';
import { parseJsonText } from './json-text.ts';
import { splitListText, toNumber } from './values.ts';

export type Fields = Record<string, z.ZodType>;
export type Values<F extends Fields> = z.output<z.ZodObject<F>>;

const largeFields = new WeakSet<z.core.$ZodType>();

/**
 * Marks a field that may hold a million values. `schema` gives its documentation and its input type, and the
 * request's reader validates it: zod's own parser takes 30 times as long, and creates an issue for every bad cell.
 */
export function largeField<T extends z.ZodType>(schema: T): z.ZodType<unknown, z.input<T>> {
  largeFields.add(schema);
  return schema as z.ZodType<unknown, z.input<T>>;
}

/** A field's schema without `optional` and `default`. */
export function unwrapSchema(schema: z.core.$ZodType): z.core.$ZodType {
  return schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? unwrapSchema(schema.unwrap()) : schema;
}

export const isLargeField = (field: z.ZodType): boolean => largeFields.has(unwrapSchema(field));

/** More than the maximum length of any list that zod validates, so that a longer one still fails, and quickly. */
const MAX_VALIDATED_ITEMS = 64;

type Coercion = (input: unknown) => unknown;

function createValueCoercion(schema: z.core.$ZodType): Coercion {
  if (schema instanceof z.ZodNumber) return toNumber;
  if (schema instanceof z.ZodBoolean)
    return (input) => (typeof input === 'string' ? (z.stringbool().safeParse(input).data ?? input) : input);
  if (schema instanceof z.ZodEnum) {
    const optionsByLowerCase = new Map(schema.options.map((option) => [`${option}`.toLowerCase(), option]));
    return (input) => {
      if (typeof input !== 'string') return input;
      const text = input.trim().toLowerCase();
      return optionsByLowerCase.get(text) ?? text;
    };
  }
  if (schema instanceof z.ZodString) return (input) => (typeof input === 'number' ? String(input) : input);
  // The reader of a large field takes its text as it came.
  if (largeFields.has(schema) || !(schema instanceof z.ZodArray)) return (input) => input;
  const coerceItem = createCoercion(schema.element);
  return (input) => {
    const value = parseJsonText(input, 'a list', MAX_VALIDATED_ITEMS);
    const items = typeof value === 'string' ? splitListText(value, MAX_VALIDATED_ITEMS) : value;
    return Array.isArray(items) ? items.slice(0, MAX_VALIDATED_ITEMS).map(coerceItem) : items;
  };
}

/** Converts text, as a URL carries it, to the field's type. A null is an absent value unless the field is nullable. */
export function createCoercion(field: z.core.$ZodType): Coercion {
  const schema = unwrapSchema(field);
  if (schema instanceof z.ZodNullable) {
    const coerce = createValueCoercion(schema.unwrap());
    return (input) => (input === null || input === 'null' ? null : coerce(input));
  }
  const coerce = createValueCoercion(schema);
  return (input) => (input === null ? undefined : coerce(input));
}

/** Whether the field is a list, or has a list as the first of several forms. */
export function isListField(field: z.ZodType): boolean {
  const schema = unwrapSchema(field);
  return (schema instanceof z.ZodUnion ? schema.options[0] : schema) instanceof z.ZodArray;
}
