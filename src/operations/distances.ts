import { z } from 'zod';
import type { DistanceReader } from '../model/kind.ts';
import { defineOperation, type Operation } from './operation.ts';

export const distanceFields = {
  maxCost: z.number().min(0).optional().describe('Anything that costs more counts as unreached.'),
};

export function createDistancesOperation(reader: DistanceReader): Operation {
  return defineOperation(reader.fields, {
    verb: 'distances',
    summary: 'Get the least cost to everywhere',
    description: 'For movement ranges and flow fields. The size of the map bounds the work, so there is no budget.',
    fields: distanceFields,
    example: reader.example,
    createResultSchema: () => z.strictObject(reader.result),
    read: (values, limits) => ({ computeDistances: reader.read(values, limits), maxCost: values.maxCost }),
    run: ({ computeDistances, maxCost }) => computeDistances(maxCost),
  });
}
