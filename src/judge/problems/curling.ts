import { createCurlingPuzzle } from '../../kinds/curling/puzzle.ts';
import { createCurlingBoard, GOAL, MAX_SIDE_LENGTH, readVariant } from '../../kinds/curling/read.ts';
import type { JudgeProblem } from '../problem.ts';
import { UNTIL_ZEROS } from '../problem.ts';

export const curling: JudgeProblem = {
  id: '3009',
  kind: 'curling',
  title: 'Curling 2.0',
  readCaseCount: UNTIL_ZEROS,
  example: '5 1\n3 1 2 0 1\n0 0\n',
  solveCase(tokens, context): number | undefined {
    const columns = tokens.readInteger('the width (0 0 ends the input)', 0, MAX_SIDE_LENGTH);
    const rows = tokens.readInteger('the height', columns ? 1 : 0, columns ? MAX_SIDE_LENGTH : 0);
    if (columns === 0) return undefined;
    const board = createCurlingBoard(
      { rows, columns },
      tokens.readDigits(rows * columns, GOAL),
      readVariant({ blocks: 'break', edges: 'fall' }),
    );
    return context.solve(createCurlingPuzzle(board))?.length ?? -1;
  },
};
