import { InputError } from '../input/input-error.ts';
import { formatInteger } from '../util/text.ts';

/** Refuses, before any search, a distance that no board has or that is too rare to find. */
export function checkDistance(distance: number | undefined, min: number, max: number, reason: string): void {
  if (distance === undefined) return;
  if (!Number.isInteger(distance) || distance < min)
    throw new InputError('distance', `distance must be an integer of at least ${min}, not ${distance}`);
  if (distance > max)
    throw new InputError('distance', `distance must be at most ${formatInteger(max)}, not ${distance}: ${reason}`);
}
