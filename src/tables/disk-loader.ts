// What `#tables` resolves to in Node, as opposed to a Worker.
import { readFileSync } from 'node:fs';

export function loadTables(): ArrayBuffer {
  return readFileSync(new URL('../../generated/tables.bin', import.meta.url)).buffer as ArrayBuffer;
}
