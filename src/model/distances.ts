import { InputError } from '../input/input-error.ts';
import { readList } from '../input/values.ts';
import { withArena } from '../search/arena.ts';
import { NodeCounter } from '../search/node-counter.ts';
import { type Network, PathTree } from '../search/path-tree.ts';
import type { Limits } from './limits.ts';
import { countChargedNodes, recordWork } from './work-meter.ts';

/** Reads a list that stands in for the field `singleField`, as `starts` does for `start`. */
export function readAlternatives(
  values: Record<string, unknown>,
  singleField: 'start' | 'goal',
  readNode: (value: unknown, path: string) => number,
  { listEntries }: Limits,
): Int32Array {
  const field = `${singleField}s`;
  if (values[singleField] !== undefined)
    throw new InputError(field, `${singleField} and ${field} are both set; expected only one`);
  const items = readList(values[field], field, listEntries);
  if (items.length === 0) throw new InputError(field, `${field} is empty; expected at least one entry`);
  return Int32Array.from(items, (item, index) => readNode(item, `${field}[${index}]`));
}

/** Settles every node within `maxCost` of `sources`, and reports the work. The tree is valid only in `readTree`. */
export function withFullTree<T>(
  network: Network,
  { sources, maxCost }: { sources: Iterable<number>; maxCost?: number },
  readTree: (tree: PathTree) => T,
): T {
  return withArena((arena) => {
    const counter = new NodeCounter(Infinity);
    const tree = new PathTree(network, sources, counter, arena, maxCost);
    tree.settleUntil();
    recordWork(countChargedNodes(counter) * network.arcNanos);
    return readTree(tree);
  });
}
