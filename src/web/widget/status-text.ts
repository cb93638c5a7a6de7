import { formatCount } from '../../util/text.ts';
import type { Session } from './session.ts';

export function formatPlayedCost(session: Session): string {
  const { view, game, playedMoves } = session;
  return view.formatPlayedCost?.(game) ?? formatCount(session.toApiMoves(playedMoves).length, 'move');
}

/** The status while no request or playback is active. */
export function formatProgress(session: Session): string {
  const { view, game, solution } = session;
  const cost = formatPlayedCost(session);
  if (session.isWon) return `Solved in ${cost}.`;
  if (solution && !solution.reachesGoal && solution.index === solution.moves.length)
    return `Stopped after ${cost}: ${solution.illegalMoveReason ?? 'the moves do not reach the goal'}.`;
  if (game.actions.length === 0)
    return view.unsolvableReason ? `This board cannot be solved. ${view.unsolvableReason}` : view.instructions;
  return `${cost}. ${view.describeDeadEnd?.(game) ?? ''}`.trim();
}

export function formatHint(session: Session): string {
  const { view, game, solution, playedMoves, remainingMoves } = session;
  const countApiMoves = (moves: string[]): number => session.toApiMoves(moves).length;
  const moveCount = countApiMoves(remainingMoves);
  // The proof covers the positions between a solution's API moves, not those partway through one.
  const isProved =
    solution?.isOptimal &&
    (solution.index === 0 ||
      countApiMoves([...playedMoves, ...remainingMoves]) === countApiMoves(playedMoves) + moveCount);
  const cost = view.formatRemainingCost?.(game, remainingMoves) ?? formatCount(moveCount, 'move');
  return `Hint: ${view.formatHint(game, remainingMoves[0], remainingMoves)}. ${isProved ? '' : 'At most '}${cost} to go.`;
}
