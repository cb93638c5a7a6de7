import { InputError } from '../../input/input-error.ts';
import { readInteger, readList } from '../../input/values.ts';
import { formatCount } from '../../util/text.ts';

const MAX_TARGET = 1e9;
export const MAX_JUG_COUNT = 4;

export interface Jugs {
  capacities: number[];
  initial: number[];
  /** An amount in any one jug, or an amount for each jug, with null for any. */
  target: number | (number | null)[];
  pourOnly: boolean;
}

function checkLength(amounts: unknown[], path: string, jugCount: number): void {
  if (amounts.length !== jugCount)
    throw new InputError(
      path,
      `${path} has ${formatCount(amounts.length, 'amount')}; expected ${jugCount}, one for each jug`,
    );
}

function readTarget(target: unknown, jugCount: number): Jugs['target'] {
  const isList = Array.isArray(target) || (typeof target === 'string' && /[,;[]/.test(target));
  if (!isList) return readInteger(target, 'target', 0, MAX_TARGET);
  const amounts = readList(target, 'target', MAX_JUG_COUNT);
  checkLength(amounts, 'target', jugCount);
  return amounts.map((amount, jug) =>
    amount === null || amount === 'null' ? null : readInteger(amount, `target[${jug}]`, 0, MAX_TARGET),
  );
}

export function readJugs(values: {
  capacities: number[];
  initial?: number[];
  target?: unknown;
  pourOnly: boolean;
}): Jugs {
  const { capacities, initial = capacities.map(() => 0), pourOnly } = values;
  checkLength(initial, 'initial', capacities.length);
  for (const [jug, amount] of initial.entries()) readInteger(amount, `initial[${jug}]`, 0, capacities[jug]);
  return { capacities, initial, target: readTarget(values.target, capacities.length), pourOnly };
}
