import { getNeighborTable, type Shape } from '../../src/grid/geometry.ts';
import { isSolvable, type Placement, sumManhattanDistances } from '../../src/kinds/tiles/placement.ts';
import { type BeamObserver, runBeamSearch } from '../../src/kinds/tiles/suboptimal/beam.ts';
import { CellFeatures } from '../../src/kinds/tiles/suboptimal/features.ts';
import type { Model } from '../../src/kinds/tiles/suboptimal/model.ts';
import { WorkingBoard } from '../../src/kinds/tiles/suboptimal/working-board.ts';
import { NodeCounter } from '../../src/search/node-counter.ts';
import { range } from '../../src/util/arrays.ts';
import type { Random } from '../../src/util/random.ts';
import type { Learner } from './learner.ts';

/** The other nodes of a layer that the node on the solution path is ranked against. */
const RIVAL_COUNT = 8;

/** Mostly squares whose blank ends in a corner. Lightly shuffled boards let an untrained beam succeed, and so learn. */
export function generateBoard(random: Random, rows: number): Placement {
  const shape: Shape = { rows, columns: random.nextInt(5) ? rows : 3 + random.nextInt(rows - 2) };
  const goalCells = Uint16Array.from(range(rows * shape.columns));
  const blankGoalCell = random.nextInt(4) ? 0 : random.nextInt(goalCells.length);
  if (random.nextInt(3) === 0)
    for (;;) {
      const board = { ...shape, goalCells, blank: random.shuffle(goalCells).indexOf(blankGoalCell) };
      if (isSolvable(board)) return board;
    }
  const board = new WorkingBoard({ ...shape, goalCells, blank: blankGoalCell });
  const neighbors = getNeighborTable(shape);
  for (let step = (50 * rows) << random.nextInt(7); step > 0; step--) {
    const direction = random.nextInt(4);
    if (neighbors[4 * board.blank + direction] >= 0) board.applyMove(direction);
  }
  return board;
}

/** Solves `board` with a beam, and trains on half of its layers. Neighboring layers teach nearly the same. */
export function playGame(
  board: Placement,
  { model, width, rate }: { model: Model; width: number; rate: number },
  learner: Learner,
  random: Random,
): void {
  const layers: ({ keys: Int32Array; rivals: number[]; boards: Placement[] } | undefined)[] = [];
  const observer: BeamObserver = {
    addLayer(keys, getBoard): void {
      if (2 * keys.length < width || random.nextInt(2)) layers.push(undefined);
      else {
        const rivals = range(RIVAL_COUNT).map(() => random.nextInt(keys.length));
        layers.push({ keys, rivals, boards: rivals.map(getBoard) });
      }
    },
    addSolution(moves, nodes): void {
      const [current, cells] = [new WorkingBoard(board), new CellFeatures(board)];
      for (const [depth, move] of moves.entries()) {
        const layer = layers[depth];
        if (layer) {
          const keys = [nodes[depth], ...layer.rivals].map((node) => layer.keys[node]);
          learner.train([current, ...layer.boards], keys, cells, rate);
        }
        current.applyMove(move);
      }
    },
  };
  const maxMoves = 2 * sumManhattanDistances(board) + 60;
  runBeamSearch(board, { objective: 'solveBoard', model, width, maxMoves, observer }, new NodeCounter(Infinity));
}
