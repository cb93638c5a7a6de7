import { z } from 'zod';
import { formatInteger, formatList, formatValue } from '../util/text.ts';
import { createCoercion, type Fields, isLargeField, unwrapSchema, type Values } from './fields.ts';
import { InputError } from './input-error.ts';
import { isRecord } from './values.ts';

const TYPE_NAMES: Record<string, string> = { int: 'an integer', boolean: 'true or false', array: 'a list' };
const MAX_PATH_LENGTH = 40;

/** The part of a message that follows the field's path. */
function explainIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is required';
  const input = formatValue(issue.input);
  switch (issue.code) {
    case 'invalid_value':
      return `must be ${formatList(issue.values.map(String))}, not ${input}`;
    case 'invalid_type':
      return `must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}, not ${input}`;
    case 'too_small':
    case 'too_big': {
      const [side, limit] = issue.code === 'too_big' ? ['most', issue.maximum] : ['least', issue.minimum];
      const unit = { array: ' entries', string: ' characters' }[issue.origin as string];
      return `must ${unit ? 'have' : 'be'} at ${side} ${formatInteger(Number(limit))}${unit ?? `, not ${input}`}`;
    }
    default:
      return `cannot be ${input}`;
  }
}

/** Runs a reader, which knows nothing of zod, and reports its InputError as an issue. */
function reportInputError<T>(context: z.core.ParsePayload, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    context.issues.push({ code: 'custom', input: context.value, message: error.message, params: { error } });
    return z.NEVER;
  }
}

/** The whole schema of one request: it coerces text, validates `fields`, and then runs `read` on the result. */
export function createRequestSchema<F extends Fields, Request>(
  fields: F,
  read: (values: Values<F>) => Request,
): z.ZodType<Request> {
  const shape: Fields = {};
  const coercions = new Map(Object.entries(fields).map(([name, field]) => [name, createCoercion(field)]));
  for (const [name, field] of Object.entries(fields)) {
    const unchecked = unwrapSchema(field) === field ? z.custom((value) => value !== undefined) : z.unknown().optional();
    shape[name] = isLargeField(field) ? unchecked : field;
  }

  // An unknown field is refused here, before `strictObject` would list every one of them.
  function coerceFields(input: unknown): Record<string, unknown> {
    if (!isRecord(input)) throw new InputError('', `the fields must be a JSON object, not ${formatValue(input)}`);
    const values: Record<string, unknown> = {};
    for (const name in input) {
      const coerce = coercions.get(name);
      if (!coerce)
        throw new InputError(
          name.slice(0, MAX_PATH_LENGTH),
          `${formatValue(name)} is not a field here; the fields are ${formatList(Object.keys(fields), 'and')}`,
        );
      values[name] = coerce(input[name]);
    }
    return values;
  }

  return z
    .preprocess((input, context) => reportInputError(context, () => coerceFields(input)), z.strictObject(shape))
    .transform((values, context) => reportInputError(context, () => read(values as Values<F>)));
}

const PARSE_OPTIONS = { error: explainIssue };

/** Parses `input`, or throws the first issue as an InputError. `prefix` is the path of a nested request. */
export function parseRequest<Request>(schema: z.ZodType<Request>, input: unknown, prefix = ''): Request {
  const { success, data, error } = schema.safeParse(input, PARSE_OPTIONS);
  if (success) return data;
  const [issue] = error.issues;
  const cause: InputError | undefined = issue.code === 'custom' ? issue.params?.error : undefined;
  if (cause) throw prefix ? new InputError(prefix + cause.path, cause.message) : cause;
  const path = prefix + issue.path.map((key, depth) => (depth ? `[${String(key)}]` : key)).join('');
  throw new InputError(path, `${path} ${issue.message}`);
}
