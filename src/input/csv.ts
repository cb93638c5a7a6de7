import Papa from 'papaparse';
import { formatValue } from '../util/text.ts';
import { InputError } from './input-error.ts';

const DELIMITERS = ['\t', ';', ','];
/** More than any table that a reader accepts. It bounds the memory of one parsed row. */
const MAX_LINE_LENGTH = 20_000;

/** The first of tab, semicolon and comma that separates the first line, else any line, else a space. */
function detectDelimiter(lines: string[]): string {
  for (const line of lines) {
    const unquoted = line.replace(/"[^"]*"/g, 'x').trim();
    // A delimiter at the end of a line separates nothing.
    const delimiter = DELIMITERS.find((candidate) => unquoted.slice(0, -1).includes(candidate));
    if (delimiter) return delimiter;
  }
  return ' ';
}

/** Calls `visit` with the trimmed fields of each non-empty row of delimited text. Empty fields are kept. */
export function forEachCsvRow(lines: string[], path: string, visit: (fields: string[]) => void): void {
  if (lines.some((line) => line.length > MAX_LINE_LENGTH))
    throw new InputError(path, `${path} has a line of more than ${MAX_LINE_LENGTH} characters`);
  const delimiter = detectDelimiter(lines);
  const isSpaceDelimited = delimiter === ' ';
  const rows = isSpaceDelimited ? lines.map((line) => line.trim().replace(/[,;]$/, '')) : lines;
  Papa.parse<string[]>(rows.join('\n'), {
    delimiter,
    newline: '\n',
    step({ data, errors }): void {
      if (errors.length > 0)
        throw new InputError(path, `${path} is not valid CSV at ${formatValue(data.at(-1))}: ${errors[0].message}`);
      const misquoted = data.find((field) => /^\s+"/.test(field));
      if (misquoted)
        throw new InputError(path, `${path} has a space before the opening quote of ${formatValue(misquoted)}`);
      const fields = data.map((field) => field.trim());
      if (fields.some(Boolean)) visit(isSpaceDelimited ? fields.filter(Boolean) : fields);
    },
  });
}
