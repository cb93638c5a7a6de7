import type { Point } from '../../grid/svg.ts';
import type { Command } from './controls.ts';
import type { Frame } from './frame.ts';
import { type ApiClient, requestSolution } from './requests.ts';
import { Session } from './session.ts';
import { formatHint, formatPlayedCost, formatProgress } from './status-text.ts';
import type { View } from './view.ts';

/** Target duration of a solution's playback. */
const PLAYBACK_DURATION_MS = 8_000;
/** Bounds on the playback timer interval. At the minimum, one tick plays several moves. */
const [MIN_INTERVAL_MS, MAX_INTERVAL_MS] = [25, 350];

type MoveCause = 'player' | 'playback' | 'undo' | 'reset';

/** Runs the games of one loaded board. At most one playback or request is active, and any command stops it. */
export class Controller {
  readonly view: View;
  private readonly frame: Frame;
  private readonly client: ApiClient;
  private session: Session;
  private hasReportedWin = false;
  private timerId: number | undefined;
  private abortController: AbortController | undefined;

  constructor(frame: Frame, view: View, client: ApiClient) {
    this.frame = frame;
    this.view = view;
    this.client = client;
    this.session = new Session(view);
    this.render();
  }

  runCommand(command: Command): void {
    const { session } = this;
    const { solution } = session;
    if (command === 'Reset') this.reset();
    else if (command === 'Hint') this.withSolution(() => this.render(formatHint(session), session.remainingMoves));
    else if (command === 'Solve') this.withSolution(() => this.startPlayback());
    else if (command === 'Undo') this.revertMoves(session.isWon ? 0 : session.countUndoMoves());
    else if (command === 'Back') {
      const apiMoves = session.toApiMoves(solution?.moves.slice(0, solution.index) ?? []);
      this.revertMoves(session.toViewMoves(apiMoves.slice(-1)).length || (solution?.index ?? 0));
    } else if (command === 'Step') {
      this.stopActivity();
      this.applyMoves(session.toViewMoves(session.toApiMoves(session.remainingMoves).slice(0, 1)), 'playback');
    } else if (this.timerId === undefined) this.startPlayback();
    else this.pause();
  }

  reset(): void {
    const hasMoved = this.session.playedMoves.length > 0;
    this.stopActivity();
    this.session = new Session(this.view);
    this.hasReportedWin = false;
    this.view.shadeCells?.([]);
    this.render();
    if (hasMoved) this.dispatchMove('reset');
  }

  play(apiMoves: string[], expanded: number[][]): void {
    this.reset();
    this.session.setSolution(apiMoves.map(String), false);
    this.session.isAssisted = true;
    const { shadeCells } = this.view;
    if (!shadeCells || expanded.length === 0) {
      this.startPlayback();
      return;
    }
    let count = 0;
    this.startTimer('Searching…', MIN_INTERVAL_MS, () => {
      count += Math.ceil(expanded.length / 100);
      shadeCells(expanded.slice(0, count));
      if (count >= expanded.length) this.startPlayback();
    });
  }

  /** Stops any playback or request, and replaces its status text. */
  pause(): void {
    const wasPlaying = this.timerId !== undefined;
    if (!wasPlaying && !this.abortController) return;
    this.stopActivity();
    this.render(wasPlaying ? `Paused after ${formatPlayedCost(this.session)}.` : undefined);
  }

  moveInDirection(direction: string): void {
    this.playUserMoves([this.view.getMoveForDirection(direction)]);
  }

  moveToCell(cell: Point): void {
    this.playUserMoves(this.view.getMovesToCell(this.session.game, cell));
  }

  /** Returns a listener for the cells that the pointer enters. A whole drag is one input for Undo. */
  startDrag(start: Point): ((cell: Point) => void) | undefined {
    const { session } = this;
    const startMoveCount = session.playedMoves.length;
    const getMoves = session.isWon ? undefined : this.view.startDrag?.(session.game, start);
    return (
      getMoves &&
      ((cell): void => {
        if (this.session === session)
          this.playUserMoves(getMoves(session.game, cell), session.playedMoves.length > startMoveCount);
      })
    );
  }

  /** A won game ignores `moves`, such as the rest of a drag. */
  private playUserMoves(moves: string[], extendsLastInput = false): void {
    if (moves.length === 0 || this.session.isWon) return;
    this.stopActivity();
    this.applyMoves(moves, 'player', extendsLastInput);
  }

  private applyMoves(moves: string[], cause: MoveCause, extendsLastInput = false): void {
    const { session } = this;
    const previousMoveCount = session.playedMoves.length;
    const reason = session.applyMoves(moves, extendsLastInput);
    if (session.remainingMoves.length === 0) this.stopActivity();
    if (session.playedMoves.length === previousMoveCount) {
      this.render(reason && (this.view.illegalMoveMessage ?? `Not possible: ${reason}.`));
      return;
    }
    // The status text is constant during playback, so that screen reader announcements do not queue up.
    this.render(this.timerId === undefined ? undefined : 'Playing the solution…');
    const isFirstWin = session.isWon && !this.hasReportedWin;
    this.hasReportedWin ||= isFirstWin;
    this.dispatchMove(cause);
    if (isFirstWin) this.dispatchEvent('solved', session, { assisted: session.isAssisted });
  }

  private revertMoves(moveCount: number): void {
    if (moveCount === 0) return;
    this.stopActivity();
    this.session.revertMoves(moveCount);
    this.render();
    this.dispatchMove('undo');
  }

  private dispatchMove(cause: MoveCause): void {
    this.dispatchEvent('move', this.session, { cause });
  }

  private dispatchEvent(name: string, session: Session, fields: object): void {
    const detail = { moves: session.toApiMoves(session.playedMoves), ...fields };
    this.frame.element.dispatchEvent(new CustomEvent(`frontier-${name}`, { bubbles: true, composed: true, detail }));
  }

  /** Requests a solution from the current position unless one is stored, then calls `callback`. */
  private async withSolution(callback: () => void): Promise<void> {
    const { session } = this;
    this.stopActivity();
    if (session.game.isSolved) return this.render('This board is solved. Reset it to play again.');
    if (!session.solution?.reachesGoal) {
      this.abortController = new AbortController();
      const { signal } = this.abortController;
      this.render('Thinking…');
      const error = await requestSolution(this.client, session, signal).catch((cause: Error) => cause);
      if (signal.aborted) return;
      this.abortController = undefined;
      if (error) return this.render(error.message);
    }
    session.isAssisted = true;
    callback();
  }

  private startPlayback(): void {
    const { session } = this;
    const { solution, remainingMoves } = session;
    this.stopActivity();
    if (!solution || remainingMoves.length === 0) {
      const message = session.game.isSolved ? 'The start is the goal.' : 'The search found no solution.';
      this.render(solution?.illegalMoveReason ? undefined : message);
      return;
    }
    const moveDurationMs = Math.min(MAX_INTERVAL_MS, PLAYBACK_DURATION_MS / remainingMoves.length);
    const movesPerTick = Math.ceil(MIN_INTERVAL_MS / moveDurationMs);
    solution.isReplay = true;
    this.frame.board.style.setProperty('--move-duration', `${Math.min(180, moveDurationMs)}ms`);
    this.startTimer('Playing the solution…', moveDurationMs * movesPerTick, () =>
      this.applyMoves(session.remainingMoves.slice(0, movesPerTick), 'playback'),
    );
  }

  private startTimer(message: string, intervalMs: number, onTick: () => void): void {
    window.clearInterval(this.timerId);
    this.timerId = window.setInterval(onTick, intervalMs);
    this.render(message);
  }

  /** Stops playback and aborts any pending request, whose response would be for an outdated position. */
  private stopActivity(): void {
    window.clearInterval(this.timerId);
    this.abortController?.abort();
    this.timerId = this.abortController = undefined;
    this.frame.board.style.removeProperty('--move-duration');
  }

  private render(message = formatProgress(this.session), hintedMoves?: string[]): void {
    const { view, frame } = this;
    const { game, solution, isWon, playedMoves, remainingMoves } = this.session;
    const isPlaying = this.timerId !== undefined;
    const isAtEnd = remainingMoves.length === 0;
    const disabled = { Undo: isWon || playedMoves.length === 0, Back: !solution?.index, Play: isAtEnd, Step: isAtEnd };
    view.render(game, hintedMoves?.[0], hintedMoves);
    frame.board.classList.toggle('won', isWon);
    frame.render(
      message,
      { isReplay: solution?.isReplay, isPlaying, disabled },
      isPlaying ? '' : view.describePosition(game),
    );
  }
}
