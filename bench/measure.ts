import { selectSize } from './smoke.ts';
export const sum = (list) => list.reduce((a, b) => a + b, 0);
export const mean = (list) => sum(list) / list.length;
export const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];

export async function measureMs(callback) {
  const startTime = performance.now();
  await callback();
  return performance.now() - startTime;
}

/** Runs `callbacks` alternately, and returns the minimum time of each in ms, since noise only adds time. */
export async function compareTimings(callbacks, roundCount = 5) {
  const best = callbacks.map(() => Infinity);
  for (let round = 0; round < selectSize(roundCount, 1); round++)
    for (const [i, callback] of callbacks.entries()) best[i] = Math.min(best[i], await measureMs(callback));
  return best;
}

/** Prints rows as a Markdown table. */
export function printTable(rows) {
  if (rows.length === 0) return;
  const formatCell = (value) =>
    typeof value === 'number'
      ? value.toLocaleString(
          'en',
          Math.abs(value) >= 100
            ? { maximumFractionDigits: Math.abs(value) < 1000 ? 1 : 0 }
            : { maximumSignificantDigits: 3 },
        )
      : (value ?? '');
  const names = Object.keys(rows[0]);
  const lines = [names, names.map(() => '---'), ...rows.map((row) => names.map((name) => formatCell(row[name])))];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
}

/** Returns a function that calls the synchronous `callback` `callCount` times, for work too short to time once. */
export const repeatCallback = (callback, callCount) => () => {
  for (let i = 0; i < callCount; i++) callback();
};
