import { formatCount, formatInteger } from '../../../util/text.ts';
import type { SearchHistory, SearchNode, Snapshot } from './history.ts';

export const formatNumber = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });

/** A short state is its own label. A board is labelled by the move that led to it. */
export function formatNodeLabel({ state, move, side, parent }: SearchNode): string {
  if (typeof state === 'string') return state;
  if (typeof state[0] === 'number') return `(${state.join(', ')})`;
  return parent ? `${move}` : side === 'forward' ? 'start' : 'goal';
}

function explainChoice(history: SearchHistory, node: SearchNode, { frame, iteration }: Snapshot): string {
  const { algorithm, weight = 1, depthLimit } = history.result;
  const [g, h, f] = [node.g, node.h, node.f].map(formatNumber);
  const sum = `f = g + ${weight === 1 ? 'h' : `${weight} × h`} = ${g} + ${weight === 1 ? '' : `${weight} × `}${h} = ${f}`;
  const bound = formatNumber(iteration.bound ?? depthLimit ?? Infinity);
  if (!node.parent && iteration.bound !== undefined) {
    const source = frame === 1 ? 'the f of the start' : 'the least f that the last iteration pruned';
    return algorithm === 'iddfs'
      ? `a new iteration begins at the start, with the depth limit raised to ${bound}`
      : `a new iteration begins at the start, with the bound ${bound}: ${source}`;
  }
  if (!node.parent) return node.side === 'forward' ? 'it is the start' : 'it is a goal, where the backward side begins';
  if (algorithm === 'bfs')
    return `it has been in the queue longest, and no open node is shallower than its depth, ${node.depth}`;
  if (history.isDepthFirst) {
    const hasBacktracked = history.expansions[frame - 2] !== node.parent;
    const choice = hasBacktracked
      ? `the search backtracked to depth ${node.depth - 1}, and it is the next untried child there`
      : 'it is the first untried child of the deepest node';
    if (algorithm === 'dfs') return choice;
    return `${choice}; ${algorithm === 'idastar' ? `${sum} is within the bound ${bound}` : `its depth, ${node.depth}, is below the limit ${bound}`}`;
  }
  if (algorithm === 'bidirectional')
    return `it has the least path cost in both open lists, g = ${g}, on the ${node.side} side`;
  const criterion = { ucs: `path cost, g = ${g}`, greedy: `estimate, h = ${h}` }[algorithm] ?? sum;
  const ties = history.getSnapshot(frame - 1).open.filter((other) => other !== node && other.f === node.f);
  const tieBreak = ties.every((other) => other.h > node.h)
    ? 'has the least h'
    : ties.some((other) => other.h > node.h)
      ? 'was queued first of those with the least h'
      : 'was queued first';
  const tieText = ties.length ? `. It ties with ${formatCount(ties.length, 'other node')}, and ${tieBreak}` : '';
  return `it is the open node with the least ${criterion}${tieText}`;
}

function explainResult({ result, expansions, isDepthFirst }: SearchHistory): string {
  const { status, cost = 0, algorithm, reason, stats, trace } = result;
  const outcome =
    status === 'solved'
      ? `The search found a solution of cost ${formatNumber(cost)} after ${formatCount(stats.expanded, 'expansion')}.`
      : `The search ended without a solution. ${reason}`;
  if (trace?.truncated) return `The trace ends after ${formatCount(expansions.length, 'expansion')}. ${outcome}`;
  if (status !== 'solved' || expansions.length === 0) return outcome;
  if (algorithm === 'bidirectional') return `${outcome} The two sides met, and no cheaper meeting is possible.`;
  return `${outcome} It stops when a goal is ${isDepthFirst || algorithm === 'bfs' ? 'generated' : 'first in the open list'}.`;
}

/** Says why the frame's node was chosen, or how the search begins or ends. */
export function explainFrame(history: SearchHistory, snapshot: Snapshot): string {
  const { current, isFinal, frame } = snapshot;
  if (isFinal) return explainResult(history);
  if (!current) return 'No node has been expanded yet. Play the search, or step through it.';
  const isBoard = typeof current.state !== 'string' && typeof current.state[0] !== 'number';
  const name = `${isBoard && current.parent ? 'the board after ' : ''}${formatNodeLabel(current)}`;
  return `Step ${formatInteger(frame)} expands ${name}, because ${explainChoice(history, current, snapshot)}.`;
}
