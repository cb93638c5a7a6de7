import type { SearchKindName, SolveResult } from '../../core/types.ts';
import { formatCount, formatInteger } from '../../util/text.ts';
import { createElement } from '../dom.ts';
import { DEFAULT_DEPTH_LIMIT } from './fields.ts';
import { renderPicture } from './pictures.ts';
import type { State } from './state.ts';

export type Result = SolveResult<SearchKindName> & {
  pushCount?: number;
  path?: unknown[];
  closest?: { moves: string[]; cost: number };
};

const formatCost = (cost = 0): string => cost.toLocaleString('en');

/** Sokoban's two counts, with the one that is the cost first. */
function formatSokobanLength(moveCount: number, pushCount: number, cost?: number): string {
  const [moves, pushes] = [formatCount(moveCount, 'move'), formatCount(pushCount, 'push', 'pushes')];
  return cost === pushCount ? `${pushes} (${moves})` : `${moves} (${pushes})`;
}

/** Returns, for example, "10 throws" if a curling proof holds only up to `maxMoves`. */
const findThrowLimit = (reason = ''): string | undefined => /within ([\d,]+ throws?)/.exec(reason)?.[1];

function describeRegions({ count, largest }: { count: number; largest: number }): string {
  return count === 0
    ? 'No regions'
    : `${formatCount(count, 'region')}; the largest has ${formatCount(largest, 'cell')}`;
}

function formatHeadline({ status, moves = [], cost, optimal, lowerBound, pushCount, reason }: Result): string {
  if (status === 'unsolvable') {
    const throwLimit = findThrowLimit(reason);
    return throwLimit ? `No solution within ${throwLimit}` : 'Proved unsolvable';
  }
  if (status !== 'solved')
    return `${status === 'cutoff' ? 'Cut off' : 'Out of budget'}: no solution costs less than ${formatCost(lowerBound)}`;
  const length =
    pushCount !== undefined
      ? formatSokobanLength(moves.length, pushCount, cost)
      : formatCount(moves.length, 'move') + (cost === moves.length ? '' : `, cost ${formatCost(cost)}`);
  return `${length}, ${optimal ? 'proved shortest' : 'not proved shortest'}`;
}

const MAX_RESPONSE_CHARACTERS = 20_000;

export function renderResultCard(state: State, result: Result, elapsedMs: number): (Node | string)[] {
  const text = JSON.stringify(result);
  const responseElement = createElement(
    'pre',
    { tabindex: '0' },
    text.length > MAX_RESPONSE_CHARACTERS ? `${text.slice(0, MAX_RESPONSE_CHARACTERS)}…` : text,
  );
  const details = createElement('details', {}, createElement('summary', {}, 'Response'), responseElement);
  const picture = renderPicture(state, result);
  if (state.kind === 'regions')
    return [createElement('p', { class: 'headline solved' }, describeRegions(result as never)), picture, details];
  const { moves = [] } = result;
  const { expanded, generated, maxStored } = result.stats;
  const statistics = {
    Search: result.algorithm,
    Expanded: formatInteger(expanded),
    Generated: formatInteger(generated),
    'Most stored': formatInteger(maxStored),
    'Round trip': `${Math.round(elapsedMs)} ms`,
  };
  return [
    createElement('p', { class: `headline ${result.status}` }, formatHeadline(result)),
    createElement(
      'p',
      {},
      result.reason ?? '',
      findThrowLimit(result.reason) ? ' Raise the throw limit, or set it to none, to search further.' : '',
      result.closest
        ? ` The board shows the path to the closest cell, at cost ${formatCost(result.closest.cost)}.`
        : '',
    ),
    picture,
    moves.length > 0 ? createElement('p', { class: 'quiet moves', tabindex: '0' }, moves.join(' · ')) : '',
    createElement(
      'dl',
      {},
      ...Object.entries(statistics).map(([name, value]) =>
        createElement('div', {}, createElement('dt', {}, name), createElement('dd', {}, value)),
      ),
    ),
    details,
  ];
}

/** States the settings that a comparison takes from the form. */
export function describeComparison(state: State, searchCount: number): string {
  const { maxNodes, depthLimit = DEFAULT_DEPTH_LIMIT, weight = 1 } = state.createRequest();
  const nodeLimit = maxNodes ? `the node limit of ${formatInteger(Number(maxNodes))}` : "the plan's default node limit";
  const weightNote = weight === 1 ? '' : ` The weight of ${weight} applies only to its own row.`;
  return `The ${searchCount} searches share ${nodeLimit} equally. Depth-limited search stops at depth ${depthLimit}.${weightNote}`;
}
