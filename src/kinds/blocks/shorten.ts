import type { NodeCounter } from '../../search/node-counter.ts';
import type { Actions } from '../../search/outcome.ts';
import { type BlocksBoard, encodeAction, getDestination, getOrigin } from './board.ts';
import { Motion } from './motion.ts';

interface Move {
  /** An index into `board.pieces`. */
  index: number;
  destination: number;
}

/**
 * Removes each move of a solution that the later ones do not need. The piece's next move then starts from where it
 * stayed. Checking one move is charged as one node, and the solution is valid whenever the budget runs out.
 */
export function shortenSolution(board: BlocksBoard, actions: Actions, counter: NodeCounter): number[] {
  const { pieces } = board;
  const motion = new Motion(board);
  const positions = pieces.map(({ position }) => position);
  for (const piece of pieces) motion.fillPiece(piece, piece.position, 1);

  /** Applies a move with no check, and returns the move that undoes it. */
  function applyMove({ index, destination }: Move): Move {
    const origin = positions[index];
    motion.fillPiece(pieces[index], origin, 0);
    motion.fillPiece(pieces[index], destination, 1);
    positions[index] = destination;
    return { index, destination: origin };
  }

  function isLegal({ index, destination }: Move): boolean {
    counter.chargeNodes(1);
    motion.fillPiece(pieces[index], positions[index], 0);
    const count = motion.findDestinations(pieces[index], positions[index]);
    motion.fillPiece(pieces[index], positions[index], 1);
    return destination === positions[index] || motion.destinations.slice(0, count).includes(destination);
  }

  /** Whether the solution still works without `moves[skipped]`. The board is at the position before that move. */
  function canSkip(moves: Move[], skipped: number): boolean {
    const undoMoves: Move[] = [];
    const { index } = moves[skipped];
    let next = skipped + 1;
    let isValid = true;
    for (; next < moves.length; next++) {
      isValid = counter.remaining > 0 && isLegal(moves[next]);
      // After the piece's next move, the position is that of the original solution.
      if (!isValid || moves[next].index === index) break;
      undoMoves.push(applyMove(moves[next]));
    }
    for (const move of undoMoves.reverse()) applyMove(move);
    return isValid && (index !== board.target || next < moves.length);
  }

  const undoMoves: Move[] = [];
  const moves = Array.from(actions, (action) => {
    const move = { index: positions.indexOf(getOrigin(action)), destination: getDestination(action) };
    undoMoves.push(applyMove(move));
    return move;
  });
  // Last move first, so that a move that served only a removed one is removed too.
  for (let i = moves.length - 1; i >= 0; i--) {
    applyMove(undoMoves[i]);
    if (canSkip(moves, i)) moves.splice(i, 1);
  }
  return moves
    .map((move) => encodeAction(applyMove(move).destination, move.destination))
    .filter((action) => getOrigin(action) !== getDestination(action));
}
