import { expect, test } from 'vitest';
import { Arena } from '../../src/search/arena.ts';
import { PriorityQueue } from '../../src/search/priority-queue.ts';
import { range } from '../../src/util/arrays.ts';
import { Random } from '../../src/util/random.ts';

// Monotonic runs of priorities fill the ring buffer and wrap around it; other entries go to the heap.
test.each([-1, 0, 1])('pops in the order of a stable sort when priorities drift by %i', (drift) => {
  const random = new Random(drift);
  const queue = new PriorityQueue(new Arena(new ArrayBuffer(2 ** 22)));
  let pending = [];
  for (const round of range(12)) {
    for (const node of range(7_000).map((i) => round * 7_000 + i)) {
      const entry = {
        node,
        priority: drift * node + (random.nextInt(4) ? 0 : random.nextInt(500)),
        tie: random.nextInt(3),
      };
      queue.push(node, entry.priority, entry.tie);
      pending.push(entry);
    }
    pending.sort((a, b) => a.priority - b.priority || a.tie - b.tie);
    const count = round === 11 ? pending.length : random.nextInt(pending.length);
    expect(range(count).map(() => queue.pop())).toEqual(pending.slice(0, count).map(({ node }) => node));
    pending = pending.slice(count);
  }
  expect([queue.isEmpty, queue.topPriority]).toEqual([true, Infinity]);
});
