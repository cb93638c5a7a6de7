import { getOpposite } from '../../grid/geometry.ts';
import type { Floor } from './floor.ts';
import { Position } from './position.ts';

/** The player's steps for legal pushes from the start, each `4 * square + direction`, joined by shortest walks. */
export function expandPushes(floor: Floor, pushes: Iterable<number>): number[] {
  const { neighbors } = floor;
  const position = new Position(floor);
  const { walkLengths } = position;
  const steps: number[] = [];
  for (const push of pushes) {
    const walk = [push & 3];
    let square = neighbors[getOpposite(push)];
    if (square !== position.player) position.findRegion();
    while (square !== position.player) {
      let direction = 0;
      while (walkLengths[neighbors[4 * square + direction]] !== walkLengths[square] - 1) direction++;
      walk.push(getOpposite(direction));
      square = neighbors[4 * square + direction];
    }
    steps.push(...walk.reverse());
    position.applyPush(4 * position.boxes.indexOf(push >> 2) + (push & 3));
  }
  return steps;
}
