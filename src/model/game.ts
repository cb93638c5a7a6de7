import { getAction, ILLEGAL, type State } from '../search/problem.ts';
import { formatList, formatValue } from '../util/text.ts';
import type { Rules } from './puzzle.ts';

export interface LegalMove {
  action: number;
  cost: number;
  next: State;
}

export function listLegalMoves({ problem }: Rules, state: State): LegalMove[] {
  const moves: LegalMove[] = [];
  const next = state.slice();
  for (let index = 0, count = problem.countActions(state); index < count; index++) {
    const action = getAction(problem.actionCodes, index);
    const cost = problem.applyAction(state, action, next);
    if (cost !== ILLEGAL) moves.push({ action, cost, next: next.slice() });
  }
  return moves;
}

/** A game in progress: moves made one by one, each checked against the rules. */
export class Game {
  readonly rules: Rules;
  readonly actions: number[] = [];
  state: State;
  private scratch: State;

  constructor(rules: Rules) {
    this.rules = rules;
    this.state = rules.problem.start.slice();
    this.scratch = rules.problem.start.slice();
  }

  get isSolved(): boolean {
    return this.rules.problem.isGoal(this.state);
  }

  /** Makes a move. If it is illegal, returns the reason instead. */
  play(input: string): string | undefined {
    const { rules, state } = this;
    const move = rules.parseMove ? input : input.toLowerCase().replace('_', '-');
    if (
      this.tryApply(
        rules.parseMove?.(state, move) ?? this.findAction((action) => rules.formatMove(state, action) === move),
      )
    )
      return undefined;
    const reason = rules.explainIllegalMove?.(state, move);
    if (reason) return reason;
    const legalMoves = listLegalMoves(rules, state).map(({ action }) => rules.formatMove(state, action));
    return `${formatValue(input)} is not a move; ${legalMoves.length ? `expected ${formatList(legalMoves)}` : 'no move is legal here'}`;
  }

  /** Like `play`, for a move named by its piece. */
  playPiece(piece: unknown): string | undefined {
    const { rules, state, scratch } = this;
    const movesPiece = (action: number): boolean =>
      rules.problem.applyAction(state, action, scratch) !== ILLEGAL && rules.getMovedPiece?.(state, action) === piece;
    return this.tryApply(this.findAction(movesPiece)) ? undefined : rules.explainImmovablePiece?.(piece);
  }

  private findAction(matches: (action: number) => boolean): number {
    const { problem } = this.rules;
    for (let index = 0, count = problem.countActions(this.state); index < count; index++)
      if (matches(getAction(problem.actionCodes, index))) return getAction(problem.actionCodes, index);
    return ILLEGAL;
  }

  private tryApply(action: number): boolean {
    const { problem } = this.rules;
    const { state, scratch } = this;
    const count = problem.countActions(state);
    const isListed = problem.actionCodes?.subarray(0, count).includes(action) ?? (action >= 0 && action < count);
    if (!isListed || problem.applyAction(state, action, scratch) === ILLEGAL) return false;
    this.state = scratch;
    this.scratch = state;
    this.actions.push(action);
    return true;
  }
}
