import { measureWork } from '../core/internal.ts';
import { addColumns, type Row, serializeChunks } from '../core/serialize.ts';
import type { Cursor } from './job.ts';

/** With one more entry at the ceiling of 10 s, a step stays under half of the CPU limit. */
const STEP_NANOS = 4e9;
const STEP_CHARACTER_COUNT = 2 ** 20;

/** The lines that one step writes. Counted work and their length end it, so it is the same on every run. */
export class Part {
  readonly chunks: string[] = [];
  /** The cursor after this part. */
  readonly cursor: Cursor;
  private readonly start: Cursor;
  private readonly columns: Set<string>;

  constructor(start: Cursor) {
    this.start = start;
    this.cursor = { ...start, partCount: start.partCount + 1 };
    this.columns = new Set(start.columns);
  }

  get isFull(): boolean {
    const { cursor, start } = this;
    return (
      cursor.spentNanos - start.spentNanos >= STEP_NANOS ||
      cursor.characterCount - start.characterCount >= STEP_CHARACTER_COUNT
    );
  }

  /** Runs one entry, and counts its work. */
  runEntry(callback: () => Row | undefined): Row | undefined {
    const { value, nanos } = measureWork(callback);
    this.cursor.entryCount++;
    this.cursor.spentNanos += nanos;
    return value;
  }

  addResult(result: Row): void {
    const { cursor, chunks, columns } = this;
    let lineLength = 1;
    for (const chunk of serializeChunks(result)) {
      chunks.push(chunk);
      lineLength += chunk.length;
    }
    chunks.push('\n');
    addColumns(columns, result);
    if (columns.size > cursor.columns.length) cursor.columns = [...columns];
    cursor.resultCount++;
    cursor.characterCount += lineLength;
    cursor.maxLineLength = Math.max(cursor.maxLineLength, lineLength);
  }
}

export const splitLines = (text: string): string[] => text.split('\n').slice(0, -1);
