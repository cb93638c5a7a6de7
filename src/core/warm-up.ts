import { JUDGE_PROBLEMS } from '../judge/problem-list.ts';
import type { Kind } from '../model/kind.ts';
import { listOperations } from '../operations/list-operations.ts';
import { ARENA_BYTES, withArena } from '../search/arena.ts';
import { KINDS } from './kinds.ts';
import type { Solver } from './solver.ts';

const ROUND_COUNT = 2;

/**
 * Runs each operation twice. Code that has never run is ten times slower, which a request on the free plan
 * cannot afford, while start-up has a limit of its own, of 1 s. No result depends on this.
 */
export function warmUp(solver: Solver): void {
  // The first write to each page is a page fault, and a hash table writes to many.
  withArena((arena) => arena.allocate(Uint8Array, ARENA_BYTES).fill(0));
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const kind of KINDS as readonly Kind[])
      for (const { verb, example, skipsWarmUp } of listOperations(kind))
        for (const fields of skipsWarmUp ? [] : [example, ...(kind.warmUpRequests?.[verb] ?? [])])
          solver.createTask(kind.name, verb, fields).run();
    for (const { id, example } of JUDGE_PROBLEMS) solver.judge(id, example);
  }
}
