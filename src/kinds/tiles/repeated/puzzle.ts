import { findCanonicalSymmetry, listSymmetries, type Symmetry } from '../../../grid/symmetry.ts';
import type { CanonicalForm, EngineResult, Puzzle } from '../../../model/puzzle.ts';
import type { NodeCounter } from '../../../search/node-counter.ts';
import type { State } from '../../../search/problem.ts';
import { TilePuzzle } from '../puzzle.ts';
import { hasRepeatedTiles, type TileBoard } from '../read.ts';
import { estimateAssignmentNanos } from './assignments.ts';
import { solveRepeatedTiles } from './auto.ts';

/** The image of `board` without labels, with tiles numbered in the order of their first goal cell. */
function transformBoard(board: TileBoard, { rows, columns, mapToSource }: Symmetry): TileBoard {
  const { length } = board.goal;
  const [numberByTile, goal, tiles] = [new Uint16Array(length), new Uint16Array(length), new Uint16Array(length)];
  for (let cell = 0, tileCount = 0; cell < length; cell++) {
    const tile = board.goal[mapToSource(cell)];
    if (tile !== 0) numberByTile[tile] ||= ++tileCount;
    goal[cell] = numberByTile[tile];
  }
  for (let cell = 0; cell < length; cell++) tiles[cell] = numberByTile[board.tiles[mapToSource(cell)]];
  return { rows, columns, goal, tiles };
}

/** A board with at least two equal tiles. Its `placement` is not a permutation, so no engine may take it. */
class RepeatedTilePuzzle extends TilePuzzle {
  override get setupNanos(): number {
    return 2 * super.setupNanos + estimateAssignmentNanos(this.board);
  }

  override withStart(state: State): Puzzle {
    return new RepeatedTilePuzzle({ ...this.board, tiles: this.getTiles(state) });
  }

  override canonicalize(): CanonicalForm {
    const images = new Map(
      listSymmetries(this.board).map((symmetry) => [symmetry, transformBoard(this.board, symmetry)]),
    );
    const getImage = (symmetry: Symmetry): TileBoard => images.get(symmetry) as TileBoard;
    const symmetry = findCanonicalSymmetry(
      this.board,
      (candidate, cell) => (getImage(candidate).goal[cell] << 16) | getImage(candidate).tiles[cell],
    );
    return {
      puzzle: new RepeatedTilePuzzle(getImage(symmetry)),
      mapActions: (actions) => actions.map((action) => symmetry.directions[action]),
    };
  }

  /** The per-axis estimate reads each cell twice. */
  override getNodeNanos(heuristic?: string): number {
    return super.getNodeNanos(heuristic) + (heuristic ? 60 + 10 * this.positionSize : 0);
  }

  override solveAuto(counter: NodeCounter, requireOptimal: boolean): EngineResult {
    return solveRepeatedTiles(this, counter, requireOptimal);
  }
}

export function createTilePuzzle(board: TileBoard): TilePuzzle {
  return hasRepeatedTiles(board) ? new RepeatedTilePuzzle(board) : new TilePuzzle(board);
}
