// Moving AI scenario files. A line is: bucket, map name, width, height, start x, start y, goal x, goal y, cost.
import type { Shape } from '../../grid/geometry.ts';
import { InputError } from '../../input/input-error.ts';
import { checkEntryCount } from '../../input/values.ts';
import type { Limits } from '../../model/limits.ts';
import { formatValue } from '../../util/text.ts';

/** The numbers are read from the end of a line, since a map's name may contain spaces. */
const NUMBER_COUNT = 7;
const MAX_LINE_LENGTH = 1_000;

export function readScenarios(text: string, shape: Shape | undefined, limits: Limits): object[] {
  const requests: object[] = [];
  for (const [line] of text.replace(/^\s*version\b.*/i, '').matchAll(/\S.*/g)) {
    checkEntryCount(requests.length + 1, 'requests', limits.listEntries);
    const tokens = line.length > MAX_LINE_LENGTH ? [] : line.trimEnd().split(/\s+/);
    const numbers = tokens.slice(-NUMBER_COUNT).map(Number);
    if (tokens.length < NUMBER_COUNT + 2 || numbers.some(Number.isNaN))
      throw new InputError(
        'requests',
        `requests must be a list or a Moving AI scenario file; scenario ${requests.length + 1} is ${formatValue(line)}`,
      );
    const [width, height, startX, startY, goalX, goalY] = numbers;
    if (shape && (width !== shape.columns || height !== shape.rows))
      throw new InputError(
        'requests',
        `requests is for a map of width ${width} and height ${height}, but the board has ${shape.columns} columns and ${shape.rows} rows`,
      );
    requests.push({ start: [startY, startX], goal: [goalY, goalX] });
  }
  return requests;
}
