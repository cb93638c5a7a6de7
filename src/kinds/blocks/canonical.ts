import { findCanonicalSymmetry, type Symmetry } from '../../grid/symmetry.ts';
import type { Actions } from '../../search/outcome.ts';
import {
  type BlocksBoard,
  EMPTY,
  encodeAction,
  getDestination,
  getOrigin,
  listPieces,
  PIECE_NAMES,
  WALL,
} from './board.ts';

/** Pieces are connected, so their links to the left and above describe them with no names. */
function findSymmetry(board: BlocksBoard): Symmetry {
  const { cells, goal } = board;
  const { position, offsets } = board.pieces[board.target];
  return findCanonicalSymmetry(board, ({ mapToSource, columns }, cell) => {
    const source = mapToSource(cell);
    const code = cells[source];
    const goalFlag = offsets.includes(source - goal) ? 16 : 0;
    if (code === EMPTY || code === WALL) return goalFlag + +(code === WALL);
    const hasLeftLink = cell % columns > 0 && cells[mapToSource(cell - 1)] === code;
    const hasUpperLink = cell >= columns && cells[mapToSource(cell - columns)] === code;
    return goalFlag + (code === cells[position] ? 8 : 4) + 2 * +hasLeftLink + +hasUpperLink;
  });
}

/** The one board that stands for all rotations, reflections and renamings of `board`. */
export function canonicalizeBoard(board: BlocksBoard): { board: BlocksBoard; mapActions(actions: Actions): Actions } {
  const { rows, columns, mapToImage, mapToSource } = findSymmetry(board);
  const cells = new Uint8Array(board.cells.length);
  const sourceCodes: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const code = board.cells[mapToSource(cell)];
    const isPiece = code !== EMPTY && code !== WALL;
    if (isPiece && !sourceCodes.includes(code)) sourceCodes.push(code);
    cells[cell] = isPiece ? PIECE_NAMES.charCodeAt(sourceCodes.indexOf(code)) : code;
  }
  const pieces = listPieces(cells, columns);
  const { position, offsets } = board.pieces[board.target];
  const target = sourceCodes.indexOf(board.cells[position]);
  const goal = offsets.reduce((min, offset) => Math.min(min, mapToImage(board.goal + offset)), cells.length);

  function mapActions(actions: Actions): Actions {
    // By a piece's position in the image: the offset of the cell that is its position in the original.
    const anchorOffsets = new Array<number>(cells.length);
    for (const { position } of board.pieces) {
      const image = pieces[sourceCodes.indexOf(board.cells[position])].position;
      anchorOffsets[image] = mapToImage(position) - image;
    }
    return actions.map((action) => {
      const offset = anchorOffsets[getOrigin(action)];
      anchorOffsets[getDestination(action)] = offset;
      return encodeAction(mapToSource(getOrigin(action) + offset), mapToSource(getDestination(action) + offset));
    });
  }
  const { movement, metric } = board;
  return { board: { rows, columns, cells, pieces, target, goal, movement, metric }, mapActions };
}
