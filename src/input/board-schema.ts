import { z } from 'zod';

const cell = z.union([z.number(), z.string(), z.null()]);

/** Every form that `readRows` accepts. */
export const boardSchema = z.union([z.string(), z.array(z.union([z.array(cell), z.string(), z.number(), z.null()]))]);

export const symbolsSchema = z
  .record(z.string(), z.union([z.string(), z.number()]))
  .describe('A map from your symbols to those of the kind, such as `{"@": "S"}`.');
