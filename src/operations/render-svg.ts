import { z } from 'zod';
import type { SearchKind } from '../model/kind.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { runMeteredAuto } from '../model/work-budget.ts';
import { defineOperation, type Operation } from './operation.ts';
import { AUTO_STRATEGY, getStrategyLimits } from './strategy.ts';

export const imageFields = {
  solution: z.boolean().default(false).describe('Animate or draw a solution. If there is none, a caption says so.'),
};

export const getUnsolvableCaption = (puzzle: Puzzle): string => puzzle.unsolvableCaption ?? 'No solution';

export function createImageOperation(kind: SearchKind, renderSvg: NonNullable<SearchKind['renderSvg']>): Operation {
  return defineOperation(kind.fields, {
    verb: 'image.svg',
    summary: 'Draw the board',
    description: 'An image for an `<img>`, in light and dark. It holds no script. Labels and names are escaped.',
    fields: imageFields,
    example: { ...kind.example, solution: true },
    read: (values, limits) => {
      const puzzle = kind.read(values, limits);
      kind.checkImageSize?.(puzzle, limits);
      return { puzzle, showsSolution: values.solution };
    },
    run({ puzzle, showsSolution }, limits): string {
      if (!showsSolution) return renderSvg(puzzle, []);
      // Rendering a long solution takes time too, so the search has half of its default budget.
      const maxNodes = Math.floor(getStrategyLimits(puzzle, AUTO_STRATEGY, limits).default / 2);
      const { outcome } = runMeteredAuto(puzzle, maxNodes, false).result;
      if (outcome.status === 'solved') return renderSvg(puzzle, outcome.actions);
      return renderSvg(puzzle, [], outcome.status === 'unsolvable' ? getUnsolvableCaption(puzzle) : 'Out of budget');
    },
  });
}
