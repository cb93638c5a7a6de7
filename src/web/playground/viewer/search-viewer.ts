import { parseJsonText } from '../../../input/json-text.ts';
import { formatCount, formatInteger } from '../../../util/text.ts';
import { createButton, createElement } from '../../dom.ts';
import { createLegend, createStyledSection } from './elements.ts';
import { explainFrame, formatNumber } from './explain.ts';
import { SearchHistory, type SearchNode, type SearchResult } from './history.ts';
import { createNodeList } from './node-list.ts';
import { createPicture } from './picture.ts';
import { type Fields, STATE_RENDERERS } from './state-pictures.ts';
import { Timeline } from './timeline.ts';
import { TreeView } from './tree.ts';

export interface SearchViewerOptions {
  kind: string;
  /** The request body. */
  fields: object;
  /** A `solve` result that has `trace` with `children`. */
  result: SearchResult;
}

export interface SearchViewer {
  element: HTMLElement;
  dispose(): void;
}

/** The API accepts these fields as JSON text, and their readers expect it parsed. */
const JSON_FIELDS = ['costs', 'symbols', 'levels', 'via', 'strikes', 'capacities'];
/** A state with longer JSON is too large for a legible thumbnail. */
const MAX_THUMBNAIL_KEY_LENGTH = 500;

function parseFields(fields: object): Fields {
  const entries = Object.entries(fields).map(([name, value]) => [
    name,
    typeof value === 'string' && JSON_FIELDS.includes(name) ? parseJsonText(value, name, Infinity) : value,
  ]);
  return Object.fromEntries(entries);
}

/** One button for each bound of IDDFS or IDA*. It is disabled if the trace has no expansion under that bound. */
function createBoundButtons({ result, iterations }: SearchHistory, timeline: Timeline): Map<number, HTMLButtonElement> {
  const entries = (result.trace?.bounds ?? []).map((bound): [number, HTMLButtonElement] => {
    const iteration = iterations.find((candidate) => candidate.bound === bound);
    const label = formatNumber(bound);
    const button = createButton(label, () => timeline.seek(iteration?.firstFrame ?? 0), {
      'aria-label': `Bound ${label}`,
    });
    button.disabled = !iteration;
    return [bound, button];
  });
  return new Map(entries);
}

function listNotes(kind: string, { result, expansions, isDepthFirst }: SearchHistory): string[] {
  const notes = [];
  if (kind === 'meteors')
    notes.push('x runs right and y runs down. Gray points are destroyed by time g, and orange points later.');
  if (result.trace?.truncated)
    notes.push(
      `The trace is truncated: it has the first ${formatInteger(expansions.length)} of ${formatCount(result.stats.expanded, 'expansion')}.`,
    );
  if (isDepthFirst)
    notes.push(
      'A depth-first search generates one child at a time. Each step lists all the children that its node goes on to generate.',
    );
  return notes;
}

/** Opens at the last frame, which shows the result. Play restarts from the first. */
export function createSearchViewer({ kind, fields: requestFields, result }: SearchViewerOptions): SearchViewer {
  const fields = parseFields(requestFields);
  const history = new SearchHistory(kind, result);
  const isBidirectional = result.algorithm === 'bidirectional';
  const picture = createPicture(kind, fields, history);
  const treeView = new TreeView(history.iterations);
  const explanation = createElement('p', { class: 'explanation' });

  const drawThumbnail = (node: SearchNode): Element | undefined =>
    kind !== 'jugs' && node.key.length <= MAX_THUMBNAIL_KEY_LENGTH ? STATE_RENDERERS[kind]?.(node, fields) : undefined;
  const getSide = ({ side }: SearchNode): string | undefined => (isBidirectional ? side : undefined);
  const childList = createNodeList('Children', drawThumbnail, ({ outcome }) => outcome);
  const openList = createNodeList('Open list', drawThumbnail, getSide);
  const closedList = createNodeList(history.isTreeSearch ? 'Current path' : 'Closed list', drawThumbnail, getSide);

  const timeline = new Timeline(history.lastFrame, (frame, isPlaying) => {
    const snapshot = history.getSnapshot(frame);
    // A screen reader cannot keep up with playback.
    explanation.ariaLive = isPlaying ? 'off' : 'polite';
    explanation.textContent = explainFrame(history, snapshot);
    for (const [bound, button] of boundButtons) button.ariaCurrent = `${bound === snapshot.iteration.bound}`;
    picture.render(snapshot);
    childList.render(snapshot.current?.children ?? []);
    openList.render(snapshot.open);
    closedList.render(snapshot.closed);
    treeView.render(snapshot);
  });
  const boundButtons = createBoundButtons(history, timeline);
  const boundTitle = createElement('h3', {}, result.algorithm === 'iddfs' ? 'Depth limit' : 'Bound on f');
  const legend = createLegend({
    current: 'Current path',
    open: 'Open',
    closed: 'Expanded',
    ...(isBidirectional && { 'open backward': 'Open, backward', 'closed backward': 'Expanded, backward' }),
    pruned: 'Pruned or replaced',
  });
  const element = createStyledSection(
    'search-viewer',
    timeline.element,
    ...(boundButtons.size ? [createElement('div', { class: 'bounds' }, boundTitle, ...boundButtons.values())] : []),
    explanation,
    createElement(
      'div',
      { class: 'panels' },
      createElement('div', { class: 'picture' }, picture.element),
      treeView.element,
    ),
    legend,
    createElement('div', { class: 'lists' }, childList.element, openList.element, closedList.element),
    ...listNotes(kind, history).map((note) => createElement('p', { class: 'quiet' }, note)),
  );
  timeline.seek(history.lastFrame);
  return {
    element,
    dispose(): void {
      timeline.stopTimer();
      treeView.dispose();
    },
  };
}
