import { expect, test } from 'vitest';
import { createSolver } from '../../src/core/index.ts';
import { readScenarios } from '../../src/kinds/maze/scenarios.ts';
import { runScheduled } from '../../src/model/scheduler.ts';
import { WorkBudget } from '../../src/model/work-budget.ts';

const solver = await createSolver();
const board = 'S../.#./..G';

test('an entry gives the result of solve, and an invalid entry affects no other', () => {
  const requests = [{}, { goal: [0, 2] }, { diagonal: 'always' }, { algorithm: 'bfs' }] as const;
  const { results } = solver.batch('maze', { board, requests: [{ start: [9, 9] }, ...requests] });
  expect(results[0]).toEqual({ status: 'invalid', detail: expect.stringContaining('start') });
  requests.forEach((request, index) => {
    const { status, cost, optimal } = solver.solve('maze', { board, ...request });
    expect(results[index + 1]).toMatchObject({ status, cost, optimal });
  });
});

test('an invalid shared map throws', () => {
  expect(() => solver.batch('maze', { board: 'S../.G', requests: [{}] })).toThrow(/board/);
});

test('a response past its limit names costOnly, which avoids it', async () => {
  const limited = await createSolver({ limits: { includedValues: 10 } });
  const fields = { board, requests: new Array(10).fill({}) };
  expect(() => limited.batch('maze', fields)).toThrow(/costOnly/);
  const { results } = limited.batch('maze', { ...fields, costOnly: true });
  expect(results[9]).toMatchObject({ cost: 4 });
  expect(results[9]).not.toHaveProperty('moves');
});

test('a prepared map answers queries, and throws for an invalid one', () => {
  const prepared = solver.prepare('graph', { edges: 'a b 2\nb c 3', start: 'a' });
  expect(prepared.solve({ goal: 'c' })).toMatchObject({ cost: 5, path: ['a', 'b', 'c'] });
  expect(prepared.solve({ goal: 'b', costOnly: true })).not.toHaveProperty('path');
  expect(() => prepared.solve({ goal: 'c', maxNodes: 0 })).toThrow(/maxNodes/);
});

test.each([
  { taskNanos: [Infinity, Infinity, 10, 10], expected: [2, 3] },
  { taskNanos: [600, 10, 10, 10], expected: [0, 1, 2, 3] },
  { taskNanos: [10, 10, 10, 950], expected: [0, 1, 2, 3] },
])('the scheduler finishes $expected of $taskNanos', ({ taskNanos, expected }) => {
  const workBudget = new WorkBudget(1_000);
  const finished: number[] = [];
  runScheduled(taskNanos.length, workBudget, (index, getAllowedNanos) => {
    const allowedNanos = getAllowedNanos();
    workBudget.spend(Math.min(allowedNanos, taskNanos[index]));
    if (taskNanos[index] <= allowedNanos) finished.push(index);
    return taskNanos[index] <= allowedNanos;
  });
  expect(finished).toEqual(expected);
  expect(workBudget.remainingNanos).toBeGreaterThanOrEqual(0);
});

test('a scenario has x as the column, and must match the map', () => {
  const text = 'version 1\r\n0\tmy map.map\t4\t2\t3\t0\t1\t1\t2.4\r\n';
  expect(readScenarios(text, { rows: 2, columns: 4 }, solver.limits)).toEqual([{ start: [0, 3], goal: [1, 1] }]);
  expect(() => readScenarios(text, { rows: 4, columns: 2 }, solver.limits)).toThrow(/width 4/);
});
