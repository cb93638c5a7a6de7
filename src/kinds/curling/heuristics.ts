import { getOpposite } from '../../grid/geometry.ts';
import { createConsistentHeuristic, type Heuristic } from '../../search/problem.ts';
import { BLOCK, ROUGH } from './read.ts';
import type { CurlingRules } from './rules.ts';

/**
 * Throws to the goal when each breakable block may either stop the stone or let it pass. Exact if `blocks` is `stay`.
 */
export function createRelaxedHeuristic(rules: CurlingRules): Heuristic {
  const { cells, goal, blocks, edges } = rules.board;
  const distances = new Float32Array(cells.length).fill(Infinity);
  distances[goal] = 0;
  const queue = new Int32Array(cells.length).fill(goal, 0, 1);
  for (let head = 0, tail = 1; head < tail; head++)
    for (let direction = 0; direction < 4; direction++) {
      const stopCell = queue[head];
      const ahead = rules.getNeighbor(stopCell, direction);
      const stopsStone = stopCell === goal || cells[stopCell] === ROUGH;
      if (!stopsStone && (ahead < 0 ? edges === 'fall' : cells[ahead] !== BLOCK)) continue;
      const opposite = getOpposite(direction);
      for (let cell = rules.getNeighbor(stopCell, opposite); cell >= 0; cell = rules.getNeighbor(cell, opposite)) {
        if (blocks === 'stay' && cells[cell] === BLOCK) break;
        if (distances[cell] === Infinity) {
          distances[cell] = distances[stopCell] + 1;
          queue[tail++] = cell;
        }
        if (cells[cell] === ROUGH) break;
      }
    }
  return createConsistentHeuristic((state) => distances[state[0]]);
}
