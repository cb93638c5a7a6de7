import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/core/index.ts';
import { explainFrame } from '../../src/web/playground/viewer/explain.ts';
import { SearchHistory } from '../../src/web/playground/viewer/history.ts';

const solver = await createSolver();
const PUZZLES = [
  ['tiles', { board: '1,5,2/7,0,3/8,4,6' }],
  ['curling', { board: '200010/000000/000003/000100/010000' }],
  ['blocks', { board: '..B./AAB./..../.CC.' }],
  ['sokoban', { board: '#######|#-----#|#@$-$-#|#-#..-#|#-----#|#######' }],
  ['maze', { board: 'S.#./..../.#.G', diagonal: 'always' }],
  ['maze', { board: 'S.../.#../...G', via: [[2, 0]] }],
  ['graph', { edges: 's a 1\ns b 4\na b 2\nb g 1\na g 9', start: 's', goal: 'g', estimates: { s: 3, a: 2, b: 1 } }],
  // The estimate of a is inconsistent, so A* reopens b.
  ['graph', { edges: 's a 1\ns b 3\na b 1\nb g 5', start: 's', goal: 'g', estimates: { a: 5 } }],
  ['meteors', { strikes: '[[0,0,3],[1,1,2],[3,0,5]]' }],
  ['jugs', { capacities: [3, 5], target: 4 }],
  ['ladder', { from: 'cat', to: 'dog', words: ['cat', 'cot', 'cog', 'dot', 'dog', 'bat'] }],
];
const REVERSIBLE_KINDS = ['tiles', 'maze', 'graph', 'ladder'];

describe.each(PUZZLES)('%s %j', (kind, fields) => {
  const algorithms = ['bfs', 'dfs', 'iddfs', 'ucs', 'greedy', 'astar', 'idastar'];
  if (REVERSIBLE_KINDS.includes(kind) && !fields.via) algorithms.push('bidirectional');

  test.each(algorithms)('the rebuilt lists agree with the trace of %s', (algorithm) => {
    const result = solver.solve(kind, { ...fields, algorithm, include: ['trace', 'children', 'states'] });
    const history = new SearchHistory(kind, result);
    expect(result.trace.steps.length).toBeGreaterThan(0);
    for (const [index, step] of result.trace.steps.entries()) {
      const { current, path } = history.getSnapshot(index + 1);
      expect([current.state, current.parent?.state ?? null, path.length]).toEqual([
        step.state,
        step.parent,
        step.depth + 1,
      ]);
      expect(explainFrame(history, history.getSnapshot(index + 1))).not.toMatch(/undefined|NaN|null/);
      if (history.isTreeSearch && step.depth === 0) continue;
      const { open } = history.getSnapshot(index);
      expect(open[0]).toBe(current);
      if (!history.isDepthFirst) expect(open).toHaveLength(step.frontier + 1);
    }
    const { path } = history.getSnapshot(history.lastFrame);
    expect(path.at(-1)?.state).toEqual(result.trace.truncated ? undefined : result.states.at(-1));
  });
});
