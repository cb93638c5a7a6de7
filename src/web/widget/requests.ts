import { callApi, UNEXPECTED_RESPONSE_MESSAGE } from '../api.ts';
import type { Session } from './session.ts';

/** The `maxMillis` of the first request for a hint, which may take 1.5 times as long in total. */
const QUICK_HINT_MS = 200;

/** Sends `fields` to one operation of a board's kind. */
export type ApiClient = <T>(verb: string, fields: object, signal?: AbortSignal) => Promise<T>;

interface HintResponse {
  status: string;
  solution: string[];
  optimal: boolean;
  reason?: string;
}

/** The `api` attribute of `host` is read at each request. */
export function createApiClient(host: Element, kind: string, boardFields: object): ApiClient {
  return (verb, fields, signal) => {
    const baseUrl = new URL((host.getAttribute('api') ?? '.').replace(/\/?$/, '/'), import.meta.url);
    return callApi(baseUrl, `v1/${kind}/${verb}`, { ...boardFields, ...fields }, signal);
  };
}

/** Returns the `board` field of a generated level. */
export async function requestLevel(client: ApiClient): Promise<unknown> {
  const { puzzles } = await client<{ puzzles?: { board?: unknown }[] }>('generate', {});
  const board = puzzles?.[0]?.board;
  if (!Array.isArray(board)) throw new Error(UNEXPECTED_RESPONSE_MESSAGE);
  return board;
}

/** Stores a solution from the current position in `session`, or throws an Error that says why there is none. */
export async function requestSolution(client: ApiClient, session: Session, signal: AbortSignal): Promise<void> {
  const { view, playedMoves, knownMoves } = session;
  const requestHint = (fields: object): Promise<HintResponse> => client('hint', fields, signal);
  const fields = {
    moves: session.toApiMoves(playedMoves),
    knownSolution: knownMoves && session.toApiMoves(knownMoves.toReversed()),
  };
  let hint = await requestHint({ ...fields, maxMillis: QUICK_HINT_MS });
  if (hint.status === 'out_of_budget') hint = await requestHint(fields);
  if (hint.status === 'out_of_budget') throw new Error('The solver ran out of budget before it found a solution.');
  if (hint.status === 'unsolvable') {
    session.isAssisted = true;
    // A reset helps only if the start is solvable.
    const startHint =
      playedMoves.length && !view.unsolvableReason
        ? await requestHint({ maxMillis: QUICK_HINT_MS }).catch(() => undefined)
        : hint;
    if (startHint?.status === 'unsolvable') throw new Error(`This board cannot be solved. ${startHint.reason ?? ''}`);
    const advice = startHint?.status === 'solved' ? ' Reset to try again.' : '';
    throw new Error((view.lostMessage ?? 'There is no way to the goal from here.') + advice);
  }
  const solution =
    hint.status === 'solved' && Array.isArray(hint.solution)
      ? session.setSolution(hint.solution.map(String), hint.optimal === true)
      : undefined;
  if (!solution?.reachesGoal) {
    session.solution = undefined;
    throw new Error(UNEXPECTED_RESPONSE_MESSAGE);
  }
  session.knownMoves = solution.moves.toReversed();
}
