import { z } from 'zod';
import type { Values } from '../input/fields.ts';
import { InputError } from '../input/input-error.ts';
import type { SearchKind } from '../model/kind.ts';
import { getNodeLimits, type Limits, type NodeLimits } from '../model/limits.ts';
import type { Puzzle } from '../model/puzzle.ts';
import {
  ALGORITHM_NAMES,
  ALGORITHMS,
  type AlgorithmName,
  acceptsOption,
  OPTION_NAMES,
  type OptionName,
} from '../search/algorithm-table.ts';
import { formatInteger, formatList } from '../util/text.ts';

/** An algorithm, with the options that apply to it. */
export interface Strategy {
  algorithm: AlgorithmName | 'auto';
  heuristic?: string;
  weight?: number;
  depthLimit?: number;
}

export const AUTO_STRATEGY: Strategy = { algorithm: 'auto' };

export const algorithmField = z.enum(['auto', ...ALGORITHM_NAMES]);

export type OptionFields<Heuristic extends string = string> = {
  heuristic: z.ZodOptional<z.ZodType<Heuristic, Heuristic>>;
  weight: z.ZodOptional<z.ZodNumber>;
  depthLimit: z.ZodOptional<z.ZodNumber>;
};

const weight = z.number().min(1).max(1e6).optional().describe('For astar and idastar: f = g + weight × h.');
const depthLimit = z
  .int()
  .min(0)
  .optional()
  .describe('The maximum number of moves. Required by dls, optional for iddfs.');

export function createOptionFields({ heuristics }: SearchKind): OptionFields {
  const description = "For greedy, astar and idastar. The default is the textbook's, and the result repeats it.";
  return { heuristic: z.enum(heuristics).optional().describe(description), weight, depthLimit };
}

export const maxNodesField = z
  .int()
  .min(1)
  .optional()
  .describe('The work allowed, in generated nodes. `GET /v1` shows the default and the ceiling.');

export function listAlgorithms(kind: SearchKind): Strategy['algorithm'][] {
  return algorithmField.options.filter((name) => name !== 'bidirectional' || !kind.irreversibleReason);
}

export function createOptionError(option: OptionName, path: string, subject: string): InputError {
  const accepting = ALGORITHM_NAMES.filter((name) => acceptsOption(name, option));
  return new InputError(path, `${option} does not apply to ${subject}; it is for ${formatList(accepting, 'and')}`);
}

/** Refuses an option that does not apply, and fills in the default heuristic. */
export function readStrategy(
  kind: SearchKind,
  puzzle: Puzzle,
  algorithm: Strategy['algorithm'],
  options: Values<OptionFields>,
  prefix = '',
): Strategy {
  if (algorithm === 'bidirectional' && kind.irreversibleReason)
    throw new InputError(
      `${prefix}algorithm`,
      `${algorithm} cannot run on ${kind.name}: ${kind.irreversibleReason}. Use ${formatList(listAlgorithms(kind))}`,
    );
  for (const option of OPTION_NAMES)
    if (options[option] !== undefined && !acceptsOption(algorithm, option))
      throw createOptionError(option, prefix + option, algorithm);
  if (algorithm === 'dls' && options.depthLimit === undefined)
    throw new InputError(`${prefix}depthLimit`, 'dls needs a depthLimit');
  const heuristic = acceptsOption(algorithm, 'heuristic')
    ? (options.heuristic ?? puzzle.defaultHeuristic ?? kind.heuristics[0])
    : undefined;
  return { algorithm, heuristic, weight: options.weight, depthLimit: options.depthLimit };
}

export function getNodeNanos(puzzle: Puzzle, { algorithm, heuristic }: Strategy): number {
  return algorithm === 'auto'
    ? puzzle.autoNodeCost.nanos
    : ALGORITHMS[algorithm].nanos + puzzle.getNodeNanos(heuristic);
}

export function getStrategyLimits(puzzle: Puzzle, strategy: Strategy, limits: Limits): NodeLimits {
  const nodeCost = strategy.algorithm === 'auto' ? puzzle.autoNodeCost : { nanos: getNodeNanos(puzzle, strategy) };
  return getNodeLimits(limits, nodeCost);
}

export function readMaxNodes(maxNodes: number | undefined, nodeLimits: NodeLimits, limits: Limits): number {
  if (maxNodes === undefined || maxNodes <= nodeLimits.ceiling) return maxNodes ?? nodeLimits.default;
  throw new InputError(
    'maxNodes',
    `maxNodes is over the ${limits.name} plan's ceiling of ${formatInteger(nodeLimits.ceiling)} for this puzzle and algorithm`,
  );
}
