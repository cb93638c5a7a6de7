import { readAlternatives } from '../../model/distances.ts';
import type { Limits } from '../../model/limits.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { readStops, VisitPuzzle } from '../../model/visit.ts';
import { GraphPuzzle } from './puzzle.ts';
import { type GraphMap, readEstimates, readNode } from './read.ts';

/** The puzzle that the query fields of `values` define on `map`. */
export function readGraphPuzzle(map: GraphMap, values: Record<string, unknown>, limits: Limits): Puzzle {
  const readMapNode = (value: unknown, path: string): number => readNode(map, value, path);
  const estimates = readEstimates(map, values.estimates);
  const start = readNode(map, values.start, 'start');
  const stops = values.visit === undefined ? [] : readStops(values.visit, readMapNode);
  let goals = stops;
  if (values.goals !== undefined) goals = [...new Set(readAlternatives(values, 'goal', readMapNode, limits).sort())];
  else if (values.goal !== undefined || stops.length === 0) goals = [readNode(map, values.goal, 'goal')];
  const puzzle = new GraphPuzzle(map, { goals, estimates }, start);
  return stops.length > 0 ? new VisitPuzzle(puzzle, stops) : puzzle;
}
