import { readFileSync } from 'node:fs';

/** Reads one square board per line: an id, the tiles in row-major order, and the optimal move count. */
export function readBoards(file) {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .map((numbers) => ({ board: numbers.slice(1, -1), cost: numbers.at(-1) }));
}
