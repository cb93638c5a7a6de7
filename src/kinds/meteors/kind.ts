import { z } from 'zod';
import { largeField } from '../../input/fields.ts';
import { parseLiteralText } from '../../input/literal-text.ts';
import { readInteger, readList, readTuple } from '../../input/values.ts';
import type { SearchKind } from '../../model/kind.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { createMeteorField, getMaxStrikeCoordinate, MAX_STRIKE_TIME } from './field.ts';
import { createMeteorPuzzle } from './puzzle.ts';

const fields = {
  strikes: largeField(
    z
      .array(z.array(z.int()).length(3))
      .describe('Each is `[x, y, time]`, and ruins that point and its four neighbours.'),
  ),
};

export const meteors = {
  name: 'meteors' as const,
  summary: 'Walk from the origin to a point that no meteor ever ruins. A move is `x+`, `x-`, `y+` or `y-`.',
  fields,
  example: {
    strikes: [
      [0, 0, 3],
      [1, 1, 2],
      [3, 0, 5],
    ],
  },
  exampleMove: 'x+',
  heuristics: ['manhattan'] as const,
  irreversibleReason: 'whether a point can be crossed depends on the time, which is not known at the goal',
  position: z.array(z.int()),
  read(values, limits): Puzzle {
    const list = readList(
      parseLiteralText(values.strikes, 'strikes', limits.listEntries + 1),
      'strikes',
      limits.listEntries,
    );
    const strikes = new Int32Array(list.length * 3);
    list.forEach((strike, i) => {
      readTuple(strike, `strikes[${i}]`, '[x, y, time]', 3).forEach((value, index) => {
        strikes[i * 3 + index] = readInteger(
          value,
          `strikes[${i}][${index}]`,
          0,
          index < 2 ? getMaxStrikeCoordinate(limits) : MAX_STRIKE_TIME,
        );
      });
    });
    return createMeteorPuzzle(createMeteorField(strikes));
  },
} satisfies SearchKind<typeof fields>;
