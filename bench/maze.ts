// One query per map, without preprocessing. --file is a Moving AI .map with a .scen in the same directory, or a directory of them.

import assert from 'node:assert/strict';
import { globSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import EasyStar from 'easystarjs';
import PF from 'pathfinding';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { call, solve } from '../test/support/direct.ts';
import { compareTimings, printTable, sum } from './measure.ts';
import { selectSize } from './smoke.ts';

export function readMovingAiMap(file) {
  const readLines = (path) => readFileSync(path, 'utf8').trim().split(/\r?\n/);
  const scenarios = readLines(`${file}.scen`)
    .slice(1)
    .map((line) => {
      const [x, y, goalX, goalY, cost] = line.split(/\s+/).slice(4).map(Number);
      return { start: [y, x], goal: [goalY, goalX], cost };
    });
  return {
    name: basename(file),
    matrix: readLines(file)
      .slice(4)
      .map((row) => Array.from(row, (symbol) => +(symbol !== '.'))),
    scenarios,
  };
}

/** Square rooms with a door in each wall, and scattered pillars. */
export function createRoomsMap(seed, sideLength, roomSize) {
  const random = new Random(seed);
  const matrix = range(sideLength).map((row) =>
    range(sideLength).map((column) => +(row % roomSize === 0 || column % roomSize === 0 || random.nextFloat() < 0.03)),
  );
  for (let top = 0; top + roomSize <= sideLength; top += roomSize)
    for (let left = 0; left + roomSize <= sideLength; left += roomSize) {
      if (top) matrix[top][left + 1 + random.nextInt(roomSize - 1)] = 0;
      if (left) matrix[top + 1 + random.nextInt(roomSize - 1)][left] = 0;
    }
  const scenarios = range(5).map((i) => ({ start: [2 + i, 2], goal: [sideLength - 2, sideLength - 2 - i] }));
  for (const [row, column] of scenarios.flatMap(({ start, goal }) => [start, goal])) matrix[row][column] = 0;
  return { name: `rooms of ${roomSize}, ${sideLength}×${sideLength}`, matrix, scenarios };
}

function runPathfinding(matrix, { start, goal }, diagonal) {
  const finder = new PF.AStarFinder({
    diagonalMovement: diagonal === 'never' ? PF.DiagonalMovement.Never : PF.DiagonalMovement.OnlyWhenNoObstacles,
  });
  return finder.findPath(start[1], start[0], goal[1], goal[0], new PF.Grid(matrix));
}

function runEasyStar(matrix, { start, goal }, diagonal) {
  const finder = new EasyStar.js();
  finder.setGrid(matrix);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (diagonal !== 'never') finder.enableDiagonals();
  finder.findPath(start[1], start[0], goal[1], goal[0], () => {});
  finder.calculate();
}

export const toRowStrings = (matrix) => matrix.map((row) => row.join(''));

async function compareWithPeers(api, { name, matrix, scenarios }, diagonal) {
  const rows = toRowStrings(matrix);
  const longest = scenarios.toSorted((a, b) => b.cost - a.cost).slice(0, 5);
  const times = [];
  for (const { start, goal } of longest) {
    const body = JSON.stringify({ board: rows, start, goal, diagonal });
    // The peers run separately, so that collecting their garbage is not counted in Frontier's time.
    const peers = await compareTimings(
      [() => runPathfinding(matrix, { start, goal }, diagonal), () => runEasyStar(matrix, { start, goal }, diagonal)],
      3,
    );
    globalThis.gc();
    times.push([
      ...peers,
      ...(await compareTimings(
        [() => solve('maze', { board: matrix, start, goal, diagonal }), () => api.solve('maze', body)],
        8,
      )),
    ]);
  }
  const [pathfinding, easystarjs, inProcess, http] = range(4).map(
    (i) => sum(times.map((row) => row[i])) / times.length,
  );
  return {
    map: name,
    directions: diagonal === 'never' ? 4 : 8,
    'pathfinding ms': pathfinding,
    'easystarjs ms': easystarjs,
    'in Node ms': inProcess,
    '× the faster': Math.min(pathfinding, easystarjs) / inProcess,
    'HTTP ms': http,
    '× pathfinding': pathfinding / http,
  };
}

async function verifyScenarios({ name, matrix, scenarios }) {
  const board = toRowStrings(matrix);
  for (const { start, goal, cost } of scenarios) {
    const result = await solve('maze', { board, start, goal, diagonal: 'clear' });
    assert.ok(
      Math.abs(result.cost - cost) < 0.01 && result.optimal,
      `${name}: ${start} to ${goal} is ${cost}, not ${result.cost}`,
    );
  }
  console.log(`${name}: all ${scenarios.length} stated lengths matched`);
}

async function measureScaling(seed) {
  const rows = [];
  for (const sideLength of selectSize([320, 1024], [32])) {
    const {
      matrix,
      scenarios: [{ start, goal }],
    } = createRoomsMap(seed, sideLength, 16);
    const board = toRowStrings(matrix);
    const jobs = ['auto', 'bfs', 'astar'].map((algorithm) => () => solve('maze', { board, start, goal, algorithm }));
    const [auto, bfs, astar, regions] = await compareTimings([
      ...jobs,
      () => call('regions/solve', { board, filled: '0' }),
    ]);
    const { stats } = await jobs[1]();
    rows.push({
      cells: sideLength * sideLength,
      'auto ms': auto,
      'bfs ms': bfs,
      'astar ms': astar,
      'regions ms': regions,
      'bfs nodes stored': stats.maxStored,
    });
  }
  printTable(rows);
}

/** `file` is a .map file or a directory of them. */
export const listMapFiles = (file) => (statSync(file).isDirectory() ? globSync(join(file, '*.map')).sort() : [file]);

export default async function runMazeSuite({ api, seed, file, only }) {
  const files = file && listMapFiles(file);
  const maps = files
    ? files.map(readMovingAiMap)
    : selectSize([8, 32, 128], [8]).map((roomSize) => createRoomsMap(seed, selectSize(512, 32), roomSize));
  const rows = [];
  for (const diagonal of ['never', 'clear'])
    for (const map of maps.filter(({ matrix }) => matrix.length > selectSize(400, 0)))
      rows.push(await compareWithPeers(api, map, diagonal));
  printTable(rows);
  await measureScaling(seed);
  if (files && only !== 'speed') for (const map of maps) await verifyScenarios(map);
}
