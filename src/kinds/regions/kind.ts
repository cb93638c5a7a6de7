import { z } from 'zod';
import { boardSchema, symbolsSchema } from '../../input/board-schema.ts';
import { largeField } from '../../input/fields.ts';
import { InputError } from '../../input/input-error.ts';
import type { Analysis, AnalysisKind } from '../../model/kind.ts';
import { findRegions } from './flood-fill.ts';
import { readRegionBoard } from './read.ts';

const fields = {
  board: largeField(boardSchema.describe('Any symbols. Those that are not `filled` are background.')),
  connectivity: z.int().default(4).describe('4 joins cells by their sides, and 8 by their corners too.'),
  filled: z.string().min(1).max(40).optional().describe('The symbol that counts. The default is `1` or `#`.'),
  symbols: largeField(symbolsSchema).optional(),
};

/** The share of `includedValues` that one listed region uses. */
const REGION_VALUES = 10;

export const regions = {
  name: 'regions' as const,
  summary: 'Count and measure the connected regions of a board, by flood fill.',
  fields,
  example: { board: '1100/0001/0110' },
  result: {
    count: z.int(),
    largest: z.int().describe('The size of the largest region.'),
    regions: z.array(
      z.strictObject({
        cell: z.array(z.int()).describe('Its first cell in reading order.'),
        size: z.int(),
        perimeter: z.int().describe('Cell sides that face an unfilled cell or the edge.'),
      }),
    ),
    truncated: z.boolean().describe('The list is cut. `count` and `largest` are still exact.'),
    rows: z.int().describe('Of the board that was read.'),
    columns: z.int(),
  },
  readAnalysis(values, limits): Analysis {
    const { connectivity } = values;
    if (connectivity !== 4 && connectivity !== 8)
      throw new InputError('connectivity', `connectivity must be 4 or 8, not ${connectivity}`);
    const { rows, columns, cells } = readRegionBoard(values, limits);
    const maxRegionCount = Math.floor(limits.includedValues / REGION_VALUES);
    return {
      getCacheKey: () => [`${[columns, connectivity, maxRegionCount]}`, cells],
      nodeCount: cells.length >> 3,
      run: () => ({ ...findRegions({ rows, columns, cells, connectivity }, maxRegionCount), rows, columns }),
    };
  },
} satisfies AnalysisKind<typeof fields>;
