// Reads edges from lines of delimited text, with an optional header or counts.

import { forEachCsvRow } from '../../input/csv.ts';
import { InputError } from '../../input/input-error.ts';
import { toNumber } from '../../input/values.ts';
import { formatCount, formatValue } from '../../util/text.ts';

/** `cost` is undefined if the input omits it. */
export type EdgeVisitor = (from: unknown, to: unknown, cost: unknown) => void;

/** Two count lines and a header. */
export const MAX_PREAMBLE_LINES = 3;

const COLUMN_PATTERNS = [/^(from|source)$/i, /^(to|target)$/i, /^(cost|weight)$/i];
/** Ignoring such a column would silently give every edge a cost of 1. */
const COST_LIKE_PATTERN = /cost|weight|dist|length|time|duration|price|^(value|km|miles|minutes|w)$/i;

function throwEdgesError(message: string): never {
  throw new InputError('edges', `edges ${message}`);
}

/** The indices of the from, to and cost columns (-1 if there is no cost), or undefined if `fields` is not a header. */
function readHeader(fields: string[]): number[] | undefined {
  const columns = COLUMN_PATTERNS.map((pattern) => fields.findIndex((field) => pattern.test(field)));
  if (columns[0] < 0 || columns[1] < 0 || fields.some((field) => typeof toNumber(field) === 'number')) return undefined;
  const otherNames = fields.filter((_, index) => !columns.includes(index));
  const duplicate = otherNames.find((name) => COLUMN_PATTERNS.some((pattern) => pattern.test(name)));
  if (duplicate) throwEdgesError(`has a column ${formatValue(duplicate)} with the same role as another; remove one`);
  const costLike = columns[2] < 0 && otherNames.find((name) => COST_LIKE_PATTERN.test(name));
  if (costLike) throwEdgesError(`has a column ${formatValue(costLike)}, but no cost; rename it to cost, or remove it`);
  return columns;
}

const countUsedFields = (fields: string[]): number => fields.findLastIndex(Boolean) + 1;

/** The number of opening lines that hold counts. */
function countPreambleLines(lines: string[]): number {
  const isCount = (line = ''): boolean => /^\s*\d+[\s,;]*$/.test(line);
  if (isCount(lines[0])) return isCount(lines[1]) ? 2 : 1;
  const counts = /^\s*\d+[\s,;]+(\d+)[\s,;]*$/.exec(lines[0] ?? '');
  if (!counts || lines.length === 1 || Number(counts[1]) !== lines.length - 1) return 0;
  forEachCsvRow(lines.slice(1), 'edges', (fields) => {
    if (countUsedFields(fields) === 2)
      throwEdgesError(
        `opens with ${formatValue(lines[0])}, which may be an edge or the node and edge counts; remove it, or add the header "from to"`,
      );
  });
  return 1;
}

/** Visits the edge of each of `lines`, none of which is blank. */
export function readEdgeTable(lines: string[], visit: EdgeVisitor): void {
  let firstRow: string[] | undefined;
  let columns: number[] | undefined;
  let hasEmptyThirdField = false;
  let hasCost = false;
  forEachCsvRow(lines.slice(countPreambleLines(lines)), 'edges', (fields) => {
    const throwRowError = (cause: string): never =>
      throwEdgesError(`has the row ${formatValue(fields.join(','))}, with ${cause}`);
    if (!firstRow) {
      firstRow = fields;
      columns = readHeader(fields);
      if (columns) return;
    }
    const fieldCount = countUsedFields(fields);
    if (columns && fieldCount > firstRow.length) throwRowError('more fields than the header');
    if (!columns && (fieldCount < 2 || fieldCount > 3))
      throwRowError(
        `${formatCount(fieldCount, 'field')}; expected from, to and an optional cost, with one delimiter throughout, or a header that names the columns`,
      );
    const [from, to, cost] = columns ? columns.map((column) => fields[column]) : fields;
    if (!from || !to) throwRowError('an empty node name');
    if (columns && columns[2] >= 0 && !cost) throwRowError('an empty cost');
    hasCost ||= Boolean(cost);
    hasEmptyThirdField ||= cost === '';
    if (hasCost && hasEmptyThirdField) throwEdgesError('has a cost in some rows and an empty cost in others');
    visit(from, to, cost || undefined);
  });
}
