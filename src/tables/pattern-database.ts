import { loadTables } from '#tables';
import { decodePatternDatabase, type PatternDatabase } from './format.ts';

let database: PatternDatabase | undefined;

/** Loads and decodes the file on the first call, so that importing this module performs no I/O. */
export function getPatternDatabase(): PatternDatabase {
  database ??= decodePatternDatabase(loadTables());
  return database;
}
