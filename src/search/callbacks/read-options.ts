import { formatList, formatValue } from '../../util/text.ts';
import { ALGORITHM_NAMES, acceptsOption } from '../algorithm-table.ts';
import type { SearchOptions, SearchProblem } from './types.ts';

const DEFAULT_MAX_NODES = 5_000_000;
const OPTION_NAMES = ['algorithm', 'maxNodes', 'weight', 'depthLimit', 'include'];
const EXPECTED_OPTION = formatList(OPTION_NAMES);
const EXPECTED_ALGORITHM = formatList(ALGORITHM_NAMES);

type CheckedOptions = SearchOptions & Required<Pick<SearchOptions, 'algorithm' | 'maxNodes'>>;

function checkOption(name: string, value: unknown, isValid: boolean, expected: string): void {
  if (!isValid) throw new RangeError(`${name} must be ${expected}, not ${formatValue(value)}`);
}

const isInteger = (value: number, min: number): boolean =>
  typeof value === 'number' && Math.floor(value) === value && value >= min;

/** Fills in the defaults. An option that is unknown, out of range or not for the algorithm throws. */
export function readOptions<State, Move>(problem: SearchProblem<State, Move>, options: SearchOptions): CheckedOptions {
  for (const name in options) checkOption('an option', name, OPTION_NAMES.includes(name), EXPECTED_OPTION);
  const { algorithm = problem.heuristic ? 'astar' : 'ucs', maxNodes = DEFAULT_MAX_NODES, weight, depthLimit } = options;
  checkOption('algorithm', algorithm, ALGORITHM_NAMES.includes(algorithm), EXPECTED_ALGORITHM);
  checkOption('maxNodes', maxNodes, isInteger(maxNodes, 1), 'an integer of at least 1');
  for (const name of ['weight', 'depthLimit'] as const)
    if (options[name] !== undefined && !acceptsOption(algorithm, name))
      throw new TypeError(`${name} does not apply to ${algorithm}`);
  if (weight !== undefined) checkOption('weight', weight, weight >= 1 && weight <= 1e6, 'from 1 to 1,000,000');
  if (depthLimit !== undefined || algorithm === 'dls')
    checkOption('depthLimit', depthLimit, isInteger(depthLimit ?? -1, 0), 'an integer of at least 0');
  for (const part of options.include ?? [])
    checkOption('an entry of include', part, part === 'trace' || part === 'children', 'trace or children');
  return { ...options, algorithm, maxNodes };
}
