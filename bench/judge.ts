// Judge text through HTTP. --file is a directory of files named ID-anything.in; --peer is a program that answers 3009.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { solve } from '../test/support/direct.ts';
import { compareTimings, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';

const formatRows = (rows, separator = '') => rows.map((row) => row.join(separator)).join('\n');
const createGrid = (sideLength, createCell) => range(sideLength).map(() => range(sideLength).map(createCell));

/** Returns `count` random 20×20 boards that each generate more than 3,000 nodes. */
export async function createDeepCurlingBoards(random, count) {
  const boards = [];
  while (boards.length < count) {
    const board = createGrid(20, () => +(random.nextFloat() < 0.35));
    [board[5 + random.nextInt(10)][5 + random.nextInt(10)], board[random.nextInt(4)][random.nextInt(20)]] = [2, 3];
    if ((await solve('curling', { board })).stats.generated > 3_000) boards.push(board);
  }
  return boards;
}

export async function createDeepCurlingInput(random, count) {
  const boards = await createDeepCurlingBoards(random, count);
  return `${boards.map((board) => `20 20\n${formatRows(board, ' ')}\n`).join('')}0 0\n`;
}

function createKnightsInput(sideLength) {
  const map = createGrid(sideLength, () => 0);
  [map[0][0], map[0][sideLength - 1], map[sideLength - 1][sideLength - 1]] = [2, 3, 4];
  return `${sideLength} ${sideLength}\n${formatRows(map, ' ')}\n`;
}

async function createSeededFiles(random) {
  const createLakesInput = (sideLength) =>
    `${sideLength} ${sideLength}\n${formatRows(createGrid(sideLength, () => random.pick('W.')))}\n`;
  const boardCount = selectSize(100, 1);
  return [
    [`3009-deep-x${boardCount}`, await createDeepCurlingInput(random, boardCount)],
    ...selectSize([316, 1000], [10]).map((size) => [`3170-${size}x${size}`, createKnightsInput(size)]),
    ...selectSize([100, 316, 1000], [10]).map((size) => [`2386-${size}x${size}`, createLakesInput(size)]),
  ];
}

export default async function runJudgeSuite({ api, seed, file, peer }) {
  const files = file
    ? globSync(join(file, '*.in'))
        .sort()
        .map((path) => [basename(path), readFileSync(path, 'utf8')])
    : await createSeededFiles(new Random(seed));
  const rows = [];
  for (const [name, input] of files) {
    const id = name.slice(0, 4);
    const runFrontier = () => api.judge(id, input);
    const runPeer = peer && id === '3009' && (() => execFileSync(peer, { input, encoding: 'utf8' }));
    if (runPeer) assert.equal(await runFrontier(), runPeer());
    const [ms, peerMs] = await compareTimings(runPeer ? [runFrontier, runPeer] : [runFrontier], 9);
    rows.push({ file: name, kB: input.length / 1000, 'HTTP ms': ms, 'peer ms': peerMs, '×': peerMs && peerMs / ms });
  }
  printTable(rows);
}
