import type { Heuristic } from '../../search/problem.ts';
import { formatValue } from '../../util/text.ts';
import type { Adjacency } from './adjacency.ts';
import type { NodeNameTable } from './names.ts';

/** Allows for floating-point error: a distance of 0.7 + 0.1 is slightly less than an estimate of 0.8. */
const TOLERANCE_FACTOR = 1 + 4 * Number.EPSILON;

/** Wraps `estimates` as a heuristic, checking consistency on every arc and admissibility against `distances`. */
export function createEstimateHeuristic(
  estimates: Float64Array,
  distances: Float64Array,
  { offsets, heads, costs }: Adjacency,
  names: NodeNameTable,
): Heuristic {
  let consistent = true;
  for (let node = 0; node < names.size; node++)
    for (let arc = offsets[node]; arc < offsets[node + 1]; arc++)
      consistent &&= estimates[node] <= costs[arc] + estimates[heads[arc]];
  const overestimatedNode = estimates.findIndex((estimate, node) => estimate > distances[node] * TOLERANCE_FACTOR);
  const inadmissibleReason =
    overestimatedNode < 0
      ? undefined
      : `The estimates are not admissible: node ${formatValue(names.getName(overestimatedNode))} has ${estimates[overestimatedNode]}, but its true distance is ${distances[overestimatedNode]}.`;
  return {
    estimate: (state) => estimates[state[0]],
    admissible: overestimatedNode < 0,
    consistent,
    inadmissibleReason,
  };
}
