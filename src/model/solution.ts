import type { Actions } from '../search/outcome.ts';
import { replayActions } from '../search/problem.ts';
import { createList, type List } from '../util/lazy-list.ts';
import type { Puzzle } from './puzzle.ts';

export function computeCost(puzzle: Puzzle, actions: Actions): number {
  return puzzle.computeCost?.(actions) ?? replayActions(puzzle.problem, actions);
}

export function formatMoves(puzzle: Puzzle, actions: Actions): List<string> {
  const { moveNames, problem } = puzzle;
  if (moveNames) return createList(actions.length, () => (i) => moveNames[actions[i]]);
  return createList(actions.length, () => {
    const states = [problem.start.slice(), problem.start.slice()];
    return (i) => {
      problem.applyAction(states[i & 1], actions[i], states[~i & 1]);
      return puzzle.formatMove(states[i & 1], actions[i]);
    };
  });
}
