// The most expensive known puzzles with tiles that repeat, rough floor, or large ice boards.

import { toRows } from '../src/grid/geometry.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';

export function createRepeatedTilePuzzles(limits) {
  const random = new Random('repeated tiles');
  const maxSideLength = Math.sqrt(limits.tileCells);
  function createPuzzle(sideLength, getLabel, rearrange = (cells) => random.shuffle(cells)) {
    const goal = [...range(sideLength ** 2 - 1).map(getLabel), 0];
    return { board: toRows(rearrange([...goal]), sideLength), goal: toRows(goal, sideLength) };
  }
  const reverseCells = (cells) => cells.reverse();
  return {
    'repeats, 4×4 with five triples': createPuzzle(4, (cell) => `t${Math.floor(cell / 3)}`, reverseCells),
    'repeats, 5×5 with three colors': createPuzzle(5, (cell) => 'RGB'[cell >> 3], reverseCells),
    'repeats, largest with one odd tile': createPuzzle(maxSideLength, (cell) => (cell ? 'A' : 'B'), reverseCells),
    'repeats, largest with exchanged halves': createPuzzle(
      maxSideLength,
      (cell) => 'AB'[+(cell < limits.tileCells / 2)],
      reverseCells,
    ),
    'repeats, largest with long labels': createPuzzle(maxSideLength, (cell) => `${cell >> 1}`.padEnd(40, '<')),
  };
}

export function createLargeIceRequests(limits) {
  const body = { rows: Math.sqrt(limits.gridCells), distance: 40, blocks: 'stay', edges: 'stop', seed: 1 };
  return [{ route: 'curling/generate', input: 'largest ice board', body }];
}

export function createRoughFloorPuzzles(limits) {
  const random = new Random('rough floor');
  function createBoard(sideLength, symbols) {
    const getSymbol = (sum) =>
      sum === 0
        ? 'G'
        : sum < 8
          ? '#'
          : sum === 2 * sideLength - 2
            ? 'S'
            : sum > 2 * sideLength - 8
              ? '_'
              : random.pick(symbols);
    return range(sideLength).map((row) =>
      range(sideLength)
        .map((column) => getSymbol(row + column))
        .join(''),
    );
  }
  const largest = { board: createBoard(Math.sqrt(limits.gridCells), '_______.#'), blocks: 'stay', edges: 'stop' };
  return {
    'rough floor, 32×32': { board: createBoard(32, '__..#'), edges: 'stop', maxMoves: null },
    'rough floor, largest': largest,
    'rough floor, largest with maxMoves': { ...largest, maxMoves: 1e6 },
    'rough floor, one row': { board: `S${'_'.repeat(limits.gridCells - 2)}G`, blocks: 'stay' },
  };
}
