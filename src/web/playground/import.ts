// Converts links and files to field values.

import { isRecord } from '../../input/values.ts';
import { formatValue } from '../../util/text.ts';
import { formatBoardField } from './board-text.ts';
import { createBoardReset, KIND_FIELDS } from './fields.ts';
import type { State, Values } from './state.ts';

export interface ImportResult {
  values: Values;
  /** What could not be imported. */
  warnings: string[];
}

export const getDefaultValues = (kind: string): Values =>
  Object.fromEntries(KIND_FIELDS[kind].map(({ name, defaultValue = '' }) => [name, defaultValue]));

/** Returns the fields of a JSON request body as text, or undefined if `text` is not a JSON object. */
function parseRequestBody(text: string): Values | undefined {
  try {
    const body: unknown = JSON.parse(text);
    if (!isRecord(body)) return undefined;
    return Object.fromEntries(
      Object.entries(body).map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
    );
  } catch {
    return undefined;
  }
}

/** Applies `input` to `base`. Skips unknown names, and replaces a value that its select lacks with the default. */
function mergeValues(state: State, base: Values, input: Values): ImportResult {
  const [values, warnings] = [{ ...base }, [] as string[]];
  for (const { name, type, choices, defaultValue = '' } of state.allFields) {
    if (input[name] === undefined) continue;
    const text = choices || type === 'checkbox' ? input[name].trim().toLowerCase() : input[name];
    if (type === 'checkbox') values[name] = text === 'true' ? text : '';
    else if (!choices || choices.includes(text)) values[name] = text;
    else {
      values[name] = defaultValue;
      if (text && text !== 'auto')
        warnings.push(`${name} ${formatValue(text)} is not available for ${state.kind}, so the default is selected.`);
    }
  }
  if (state.kind === 'graph' && input.positions) values.positions = input.positions;
  return { values, warnings };
}

/** The values of a request that names no field: only selects keep their defaults. */
const getEmptyValues = (kind: string): Values =>
  Object.fromEntries(
    KIND_FIELDS[kind].map(({ name, choices, type }) => [name, type === 'goal' ? 'blank-last' : (choices?.[0] ?? '')]),
  );

/** Reads a link's parameters. `json` holds a whole request body, which the other parameters override. */
export function importLink(state: State, parameters: URLSearchParams): ImportResult {
  const { kind } = state;
  const { json, ...input } = Object.fromEntries(parameters);
  const body = json === undefined ? undefined : parseRequestBody(json);
  if (body) return mergeValues(state, getEmptyValues(kind), { ...body, ...input });
  const hasPuzzle = KIND_FIELDS[kind][0].name in input;
  const result = mergeValues(state, { ...getDefaultValues(kind), ...(hasPuzzle && createBoardReset(kind)) }, input);
  if (json !== undefined)
    result.warnings.push(
      `The link's puzzle is not a JSON object, so the example is shown. It reads: ${json.slice(0, 500)}`,
    );
  return result;
}

/** Reads a file that is either a JSON request body, or the text of the kind's first field. */
export function importFile(state: State, text: string): ImportResult {
  const { kind, values } = state;
  const { name } = KIND_FIELDS[kind][0];
  const body = parseRequestBody(text);
  if (body && [name, 'levels', 'from'].some((key) => key in body))
    return mergeValues(state, getEmptyValues(kind), body);
  const content = text.replaceAll(/\r\n?/g, '\n');
  const fieldText = name === 'board' ? formatBoardField(content, kind) : content;
  return { values: { ...values, ...createBoardReset(kind), positions: '', [name]: fieldText }, warnings: [] };
}
