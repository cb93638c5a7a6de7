// Makes the levels of a `generate` job distinct: it copies each shard's new levels in order, then replaces the repeats.
import { MAX_REPEAT_COUNT } from '../core/internal.ts';
import type { Row } from '../core/serialize.ts';
import { hashText } from '../util/hash.ts';
import type { Cursor, Job } from './job.ts';
import { Part, splitLines } from './part.ts';
import { createShortageError, loadEntryRunner } from './shard.ts';
import type { JobStore } from './store.ts';

/** If n levels are known and one more exists, n times this many seeds all miss it with a probability under 1%. */
const MISSES_PER_LEVEL = 5;
/** Bounds the reads of a step whose sources have few new levels. */
const MAX_SOURCE_COUNT = 100;

/** `sources` are the parts of the shards, in order. Two boards with one hash only cost a replacement. */
export async function computeMergedPart(
  store: JobStore,
  job: Job,
  sources: [shard: number, part: number][],
  start: Cursor,
): Promise<Part> {
  let { sourceCount = 0, missCount = 0, hashesName = '' } = start.merge ?? {};
  const hashes = new Set(
    hashesName ? new Float64Array(await (await store.readData(job, hashesName)).arrayBuffer()) : [],
  );
  const part = new Part(start);

  function addIfNew(level: Row): boolean {
    const hash = hashText(JSON.stringify(level.board));
    if (hashes.has(hash)) return false;
    hashes.add(hash);
    part.addResult(level);
    return true;
  }

  const sourceEnd = Math.min(sources.length, sourceCount + MAX_SOURCE_COUNT);
  for (; sourceCount < sourceEnd && !part.isFull; sourceCount++)
    for (const line of splitLines(await (await store.readPart(job, ...sources[sourceCount])).text()))
      addIfNew(JSON.parse(line));

  if (sourceCount === sources.length && hashes.size < job.totalCount) {
    const runEntry = await loadEntryRunner(store, job);
    while (hashes.size < job.totalCount && !part.isFull) {
      if (missCount >= MAX_REPEAT_COUNT + MISSES_PER_LEVEL * hashes.size) throw createShortageError(job, hashes.size);
      const index = job.totalCount + part.cursor.entryCount;
      const level = part.runEntry(() => runEntry(index));
      missCount = level && addIfNew(level) ? 0 : missCount + 1;
    }
  }

  // Another release may end this step elsewhere, so the name identifies the contents.
  hashesName = `hashes-${hashes.size}`;
  await store.writeData(job, hashesName, Float64Array.from(hashes));
  part.cursor.merge = { sourceCount, missCount, hashesName };
  return part;
}
