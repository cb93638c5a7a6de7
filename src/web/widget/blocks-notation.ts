import { COLUMN_STEP, ROW_STEP } from '../../grid/geometry.ts';
import type { Metric } from '../../kinds/blocks/board.ts';
import { STEP_LETTERS } from '../../kinds/blocks/motion.ts';
import type { Notation } from './view.ts';

/** The index in DIRECTIONS of a step such as `B:U`. */
export const getStepDirection = (step: string): number => STEP_LETTERS.indexOf(step[2]);

/** Removes each run of one piece's steps that ends where it starts: the API has no such move. */
function removeLoops(steps: string[]): string[] {
  const kept: string[] = [];
  for (const step of steps) {
    kept.push(step);
    for (let index = kept.length - 1, rowDelta = 0, columnDelta = 0; kept[index]?.[0] === step[0]; index--) {
      rowDelta += ROW_STEP[getStepDirection(kept[index])];
      columnDelta += COLUMN_STEP[getStepDirection(kept[index])];
      if (rowDelta !== 0 || columnDelta !== 0) continue;
      kept.length = index;
      break;
    }
  }
  return kept;
}

/** The view plays single steps, such as `B:U`. Each API move costs 1 under `metric`. */
export function createBlocksNotation(metric: Metric): Notation {
  return {
    splitMove: (apiMove) =>
      /^.:[UDLR]+$/i.test(apiMove)
        ? Array.from(apiMove.slice(2).toUpperCase(), (letter) => `${apiMove[0]}:${letter}`)
        : [apiMove],
    joinMoves(steps): string[] {
      if (metric === 'step') return [...steps];
      const apiMoves: string[] = [];
      removeLoops(steps).forEach((step, index, kept) => {
        const isContinuation = metric === 'piece' ? kept[index - 1]?.[0] === step[0] : kept[index - 1] === step;
        if (isContinuation) apiMoves[apiMoves.length - 1] += step[2];
        else apiMoves.push(step);
      });
      return apiMoves;
    },
  };
}
