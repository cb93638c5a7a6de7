import { createJugPuzzle, MAX_CAPACITY } from '../../kinds/jugs/puzzle.ts';
import { createLadderPuzzle } from '../../kinds/ladder/puzzle.ts';
import { readPrimeLadder } from '../../kinds/ladder/read.ts';
import { createMeteorField, getMaxStrikeCoordinate, MAX_STRIKE_TIME } from '../../kinds/meteors/field.ts';
import { createMeteorPuzzle } from '../../kinds/meteors/puzzle.ts';
import { formatMoves } from '../../model/solution.ts';
import { toArray } from '../../util/lazy-list.ts';
import type { JudgeProblem } from '../problem.ts';
import { ONE_CASE, readCaseCount } from '../problem.ts';

export const meteorShower: JudgeProblem = {
  id: '3669',
  kind: 'meteors',
  title: 'Meteor Shower',
  readCaseCount: ONE_CASE,
  example: '2\n0 0 3\n1 1 2\n',
  solveCase(tokens, context): number {
    const maxCoordinate = getMaxStrikeCoordinate(context.limits);
    const strikes = new Int32Array(3 * tokens.readInteger('the number of meteors', 0, 2 * context.limits.listEntries));
    for (let i = 0; i < strikes.length; i += 3) {
      strikes[i] = tokens.readInteger("a meteor's X", 0, maxCoordinate);
      strikes[i + 1] = tokens.readInteger("a meteor's Y", 0, maxCoordinate);
      strikes[i + 2] = tokens.readInteger("a meteor's T", 0, MAX_STRIKE_TIME);
    }
    return context.solve(createMeteorPuzzle(createMeteorField(strikes)))?.length ?? -1;
  },
};

export const primePath: JudgeProblem = {
  id: '3126',
  kind: 'ladder',
  title: 'Prime Path',
  readCaseCount,
  example: '2\n1009 9973\n1013 1013\n',
  solveCase(tokens, context): number | string {
    const readPrime = (): string => `${tokens.readInteger('a prime', 1000, 9999)}`;
    return context.solve(createLadderPuzzle(readPrimeLadder(readPrime(), readPrime())))?.length ?? 'Impossible';
  },
};

export const pots: JudgeProblem = {
  id: '3414',
  kind: 'jugs',
  title: 'Pots',
  readCaseCount: ONE_CASE,
  example: '4 9 6\n',
  solveCase(tokens, context): string {
    const [a, b, c] = ['A', 'B', 'C'].map((name) => tokens.readInteger(name, 1, MAX_CAPACITY));
    const puzzle = createJugPuzzle({ capacities: [a, b], initial: [0, 0], target: c, pourOnly: false });
    const actions = context.solve(puzzle);
    return actions ? [actions.length, ...toArray(formatMoves(puzzle, actions))].join('\n') : 'impossible';
  },
};
