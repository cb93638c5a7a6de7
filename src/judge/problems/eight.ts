import { DIRECTIONS } from '../../grid/geometry.ts';
import { TilePuzzle } from '../../kinds/tiles/puzzle.ts';
import { readTileBoard } from '../../kinds/tiles/read.ts';
import { range } from '../../util/arrays.ts';
import type { JudgeProblem } from '../problem.ts';
import { readCaseCount } from '../problem.ts';

export const eight: JudgeProblem = {
  id: '1077',
  kind: 'tiles',
  title: 'Eight',
  // UVa 652 is the same problem with a count of cases, which makes 9k + 1 tokens.
  readCaseCount: (tokens) => (tokens.countTokens() % 9 === 1 ? readCaseCount(tokens) : 1),
  caseSeparator: '\n',
  example: '1 2 3 x 4 6 7 5 8\n',
  solveCase(tokens, context): string {
    context.chargeCells(9);
    const board = range(9).map(() => tokens.readWord('a tile from 1 to 8, or x', (word) => /^[0-8x]$/i.test(word)));
    const actions = context.solve(new TilePuzzle(readTileBoard({ board })));
    return actions ? Array.from(actions, (action) => DIRECTIONS[action][0]).join('') : 'unsolvable';
  },
};
