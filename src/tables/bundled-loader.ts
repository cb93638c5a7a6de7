// Wrangler bundles a .bin import as a data module: an ArrayBuffer that is available at startup.
import file from '../../generated/tables.bin';

export function loadTables(): ArrayBuffer {
  return file;
}
