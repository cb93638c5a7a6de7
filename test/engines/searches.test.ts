// Runs every algorithm on every kind, and checks each result against the reference rules and their minimum cost.
import { describe, expect, test } from 'vitest';
import { KINDS } from '../../src/core/kinds.ts';
import { listAlgorithms } from '../../src/operations/strategy.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';
import { solve } from '../support/direct.ts';
import { expectValidSolution, PUZZLE_GENERATORS } from '../support/puzzles.ts';

const OPTIMAL_ALGORITHMS = ['auto', 'ucs', 'bidirectional', 'astar', 'idastar'];
const UNIT_COST_KINDS = ['tiles', 'curling', 'blocks', 'sokoban', 'meteors', 'jugs', 'ladder'];
const getTolerance = (cost) => 1e-8 * (1 + cost);

function expectSoundResult(result, rules, minCost, message) {
  expectValidSolution(rules, result, message);
  if (result.status === 'unsolvable') return expect(minCost, message).toBe(Infinity);
  expect(result.lowerBound, message).toBeLessThanOrEqual(minCost + getTolerance(minCost));
  if (result.status !== 'solved') return;
  expect(result.cost, message).toBeGreaterThanOrEqual(minCost - getTolerance(minCost));
  if (result.optimal) expect(result.cost, message).toBeLessThanOrEqual(minCost + getTolerance(minCost));
}

describe.each(KINDS.filter((kind) => kind.read).map((kind) => [kind.name, kind]))('%s', (name, kind) => {
  const random = new Random(name);
  const puzzles = range(120).map(() => PUZZLE_GENERATORS[name](random));

  test.each(listAlgorithms(kind))('%s decides every puzzle with a sound result', async (algorithm) => {
    for (const { body, rules, cost } of puzzles) {
      const request = { ...body, algorithm, depthLimit: algorithm === 'dls' ? 9 : undefined };
      const result = await solve(name, request);
      const message = JSON.stringify(request);
      expectSoundResult(result, rules, cost, message);
      if (algorithm !== 'dls') expect(result.status, message).toBe(cost === Infinity ? 'unsolvable' : 'solved');
      else if (UNIT_COST_KINDS.includes(name)) expect(result.status === 'solved', message).toBe(cost <= 9);
      const isOptimalityGuaranteed =
        OPTIMAL_ALGORITHMS.includes(algorithm) ||
        (UNIT_COST_KINDS.includes(name) && ['bfs', 'iddfs'].includes(algorithm));
      if (isOptimalityGuaranteed && cost < Infinity) expect(result.optimal, message).toBe(true);
    }
  });

  test.each(listAlgorithms(kind))('%s respects maxNodes with a sound result', async (algorithm) => {
    for (const { body, rules, cost } of puzzles) {
      const request = {
        ...body,
        algorithm,
        depthLimit: algorithm === 'dls' ? 9 : undefined,
        maxNodes: 1 + random.nextInt(30),
        requireOptimal: true,
      };
      const result = await solve(name, request);
      expectSoundResult(result, rules, cost, JSON.stringify(request));
      expect(result.stats.generated).toBeLessThanOrEqual(request.maxNodes);
      expect(result.optimal).not.toBe(false);
    }
  });

  test.each(kind.heuristics)('with %s, a weight bounds the cost', async (heuristic) => {
    for (const [i, { body, rules, cost }] of puzzles.entries()) {
      const request = { ...body, algorithm: i % 2 ? 'astar' : 'idastar', heuristic, weight: random.pick([1, 1.5, 4]) };
      const result = await solve(name, request);
      expectSoundResult(result, rules, cost, JSON.stringify(request));
      if (cost < Infinity && !result.reason)
        expect(result.cost).toBeLessThanOrEqual(request.weight * cost + getTolerance(cost));
    }
  });

  test('a trace has one step per expansion and does not affect the result', async () => {
    for (const algorithm of listAlgorithms(kind).filter((other) => !['auto', 'dls'].includes(other)))
      for (const { body } of puzzles.slice(0, 12)) {
        const { trace, ...result } = await solve(name, { ...body, algorithm, include: ['trace'] });
        expect(result).toEqual(await solve(name, { ...body, algorithm }));
        expect(trace.truncated).toBe(trace.steps.length < result.stats.expanded);
        expect(trace.steps.length).toBeLessThanOrEqual(result.stats.expanded);
        for (const { parent, move, depth, g } of trace.steps) {
          expect([parent === null, typeof move]).toEqual(depth ? [false, 'string'] : [true, 'object']);
          if (UNIT_COST_KINDS.includes(name)) expect(g).toBe(depth);
        }
      }
  });
});
