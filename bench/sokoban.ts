// Solves a collection of levels through HTTP, one at a time and as one batch. --file is an XSB file, and --peer
// is the binary of YASS up to 2.148, whose later versions prove nothing.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { splitLevels } from '../src/kinds/sokoban/collection.ts';
import { PLAN_LIMITS } from '../src/model/limits.ts';
import { call, solve } from '../test/support/direct.ts';
import { measureMs, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';

function generateCollection(seed) {
  const boards = [2, 3, 4].flatMap((boxes) => {
    const fields = { rows: 6 + boxes, boxes, count: selectSize(10, 1), seed };
    return call('sokoban/generate', fields).puzzles.map(({ board }) => board.join('\n'));
  });
  return boards.join('\n\n');
}

/** A level over the free plan's size limits counts as unsolved. */
function solveOnFreePlan(board) {
  try {
    return solve('sokoban', { board }, PLAN_LIMITS.free);
  } catch (error) {
    assert.equal(error.name, 'InputError');
    return { status: 'invalid' };
  }
}

/** YASS writes its results beside its input. */
async function runYass(binary, collection) {
  const cwd = mkdtempSync(join(tmpdir(), 'yass-'));
  writeFileSync(join(cwd, 'levels.xsb'), collection);
  const options = ['-stop', 'no', '-packingorder', '999', '-pretty', 'no'];
  const ms = await measureMs(() => execFileSync(binary, ['levels.xsb', ...options], { cwd, stdio: 'ignore' }));
  const statistics = readFileSync(
    join(
      cwd,
      readdirSync(cwd).find((name) => name.endsWith('Statistics.txt')),
    ),
    'latin1',
  );
  rmSync(cwd, { recursive: true });
  return { proved: Number(/(\d+) push-optimal/.exec(statistics)?.[1] ?? 0), ms };
}

export default async function runSokobanSuite({ api, file, seed, peer }) {
  const collection = file ? readFileSync(file, 'utf8') : generateCollection(seed);
  const boards = splitLevels(collection, undefined, PLAN_LIMITS.paid).map(({ lines }) => lines.join('\n'));
  const runs = {
    'HTTP, one request each': async () => {
      const results = [];
      for (const board of boards) results.push(await api.solve('sokoban', { board }));
      return results;
    },
    'HTTP, one batch': async () => (await api.call('sokoban/batch', { board: collection, costOnly: true })).results,
    "Node, each at the free plan's limits": () => boards.map(solveOnFreePlan),
  };
  const rows = [];
  for (const [run, solveAll] of Object.entries(runs)) {
    let results = [];
    const ms = await measureMs(async () => {
      results = await solveAll();
    });
    const solved = results.filter(({ status }) => status === 'solved');
    const provedCount = solved.filter(({ optimal }) => optimal).length;
    rows.push({ run, levels: results.length, solved: solved.length, proved: provedCount, ms });
  }
  if (peer) rows.push({ run: 'YASS', levels: boards.length, ...(await runYass(peer, collection)) });
  printTable(rows);
}
