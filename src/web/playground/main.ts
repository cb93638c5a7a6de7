import type { Overview } from '../../core/types.ts';
import { readRows } from '../../input/board.ts';
import { PLAN_LIMITS } from '../../model/limits.ts';
import { formatInteger } from '../../util/text.ts';
import { callApi } from '../api.ts';
import { createElement } from '../dom.ts';
import type { FrontierBoard } from '../widget/frontier-board.ts';
import { formatBoardField } from './board-text.ts';
import { enableDrawing } from './drawing.ts';
import { findBoardError, renderError } from './errors.ts';
import { createBoardReset, NAMED_GOALS, SIDE_LENGTHS } from './fields.ts';
import { createOption, mountForm } from './form.ts';
import { GraphEditor } from './graph-editor.ts';
import { importFile } from './import.ts';
import { BASE_URL, RequestPanel } from './request-panel.ts';
import { describeComparison, type Result, renderResultCard } from './results.ts';
import { mountSnippets } from './snippets.ts';
import type { RequestFields, State } from './state.ts';
import { Store } from './store.ts';
import { createComparison, createSearchViewer } from './viewer/index.ts';

/** The fields that `generate` shares with a kind's other verbs. */
const GENERATOR_FIELDS: Record<string, string[]> = {
  tiles: ['goal'],
  curling: ['blocks', 'edges'],
  maze: ['diagonal'],
  sokoban: ['metric'],
};
/** Node limit of the A* run that is traced in place of `auto`, which solves boards that A* cannot. */
const AUTO_TRACE_MAX_NODES = 50_000;
/** Browsers limit the rate of `history.replaceState`, which a drag would exceed. */
const URL_UPDATE_DELAY_MS = 350;

const getElement = <T = HTMLInputElement>(id: string): T => document.getElementById(id) as T;
const showNotice = (message: string): void => getElement('notice').replaceChildren(message);

await customElements.whenDefined('frontier-board');
const overview = await callApi<Overview>(BASE_URL, 'v1').catch((error) => {
  showNotice(error.message);
  throw error;
});
const widget = getElement<FrontierBoard>('widget');
const store = new Store(overview, renderPage);
const graphEditor = new GraphEditor(store);
const renderSnippet = mountSnippets(getElement('snippets'), store);
const panels = {
  result: new RequestPanel(getElement('result'), 'solve', (state) => state.createRequest()),
  viewer: new RequestPanel(getElement('viewer'), 'solve', createTraceRequest),
  comparison: new RequestPanel(getElement('comparison'), 'compare', (state) => state.createComparisonRequest()),
  generator: new RequestPanel(getElement('generator'), 'generate', createGeneratorRequest),
};
let mountedForm: { kind: string; render(state: State): void } | undefined;
let urlTimer: number | undefined;

function createTraceRequest(state: State): RequestFields {
  const isLimited = state.algorithm === 'auto' && overview.plan === 'paid';
  return {
    ...(isLimited && { maxNodes: AUTO_TRACE_MAX_NODES }),
    ...state.createRequest(),
    include: ['trace', 'children'],
  };
}

function createGeneratorRequest({ kind, values }: State): RequestFields {
  const rules = Object.fromEntries((GENERATOR_FIELDS[kind] ?? []).map((name) => [name, values[name]]));
  if (kind !== 'tiles' || NAMED_GOALS.includes(values.goal)) return { ...rules, rows: getElement('size').value };
  try {
    const { tileCells: maxCells, jsonContainers: maxContainers } = PLAN_LIMITS.paid;
    const rows = readRows(values.goal, { path: 'goal', maxCells, maxContainers });
    return { ...rules, rows: rows.length, columns: rows[0].length };
  } catch {
    // The API reports what is wrong with the goal.
    return rules;
  }
}

/** Sets up the parts of the page that depend only on the kind. */
function mountKind({ kind, kindOverview, hasBoard }: State): void {
  for (const tab of getElement('kinds').children) tab.setAttribute('aria-current', `${tab.textContent === kind}`);
  getElement('summary').textContent = kindOverview.summary.replaceAll('`', '');
  getElement('board-tools').hidden = getElement('board-frame').hidden = !hasBoard;
  getElement('tools').hidden = kind !== 'curling' && kind !== 'maze';
  getElement('compare').hidden = kindOverview.algorithms.length === 0;
  getElement('tool').value = 'play';
  getElement('size').replaceChildren(
    ...(SIDE_LENGTHS[kind] ?? []).map((side) => createOption(`${side}`, `${side} × ${side}`)),
  );
  graphEditor.element.hidden = kind !== 'graph';
  getElement('placeholder').hidden = hasBoard || kind === 'graph';
  mountedForm = { kind, render: mountForm(getElement('controls'), store) };
}

function renderBoard(state: State): void {
  const error = findBoardError(state);
  getElement('board-error').replaceChildren(...(error ? renderError(error, state) : []));
  widget.hidden = error !== undefined;
  const attributes = state.getWidgetAttributes();
  for (const name of widget.getAttributeNames())
    if (!['id', 'hidden', 'style'].includes(name) && !(name in attributes)) widget.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes))
    if (widget.getAttribute(name) !== value) widget.setAttribute(name, value);
}

/** Writes the state to the URL at once, and then at most once per `URL_UPDATE_DELAY_MS` during a drag. */
function updateUrl(): void {
  if (urlTimer !== undefined) return;
  history.replaceState(null, '', store.state.fragment);
  if (!widget.matches(':active') && !graphEditor.element.matches(':active')) return;
  urlTimer = window.setTimeout(() => {
    urlTimer = undefined;
    updateUrl();
  }, URL_UPDATE_DELAY_MS);
}

/** Updates the whole page from the store. Runs after every change. */
function renderPage(): void {
  const { state } = store;
  if (mountedForm?.kind !== state.kind) mountKind(state);
  mountedForm?.render(state);
  showNotice('');
  for (const panel of Object.values(panels)) panel.clearIfStale(state);
  // A pending Shuffle must not overwrite a later edit.
  panels.generator.clearContent();
  if (state.hasBoard) renderBoard(state);
  if (state.kind === 'graph') graphEditor.renderGraph();
  // `disabled` would drop the keyboard focus at the end of the history.
  getElement('undo').ariaDisabled = `${!store.canUndo}`;
  getElement('redo').ariaDisabled = `${!store.canRedo}`;
  renderSnippet();
  updateUrl();
}

/** A separate request, because a trace makes `auto` run A*, and the snippets must give the result shown. */
function showSearch(state: State): void {
  panels.viewer.sendRequest<Result>(state, (result, _, signal) => {
    const { kind, algorithm } = state;
    const viewer = createSearchViewer({ kind, fields: createTraceRequest(state), result });
    signal.addEventListener('abort', () => viewer.dispose());
    if (kind === 'maze' && algorithm !== 'auto')
      widget.play(
        result.moves ?? [],
        result.trace?.steps.map((step) => step.state as number[]),
      );
    const note =
      algorithm === 'auto'
        ? 'Auto has no steps to show, so this is A*. Its path and counts may differ from the result above.'
        : '';
    return [
      createElement('h2', {}, 'The search, step by step'),
      createElement('p', { class: 'quiet' }, note),
      viewer.element,
    ];
  });
}

function solvePuzzle(): void {
  const { state } = store;
  panels.viewer.clearContent();
  panels.result.sendRequest<Result>(state, (result, elapsedMs, signal) => {
    const moves = result.moves ?? result.closest?.moves;
    if (state.hasBoard && moves) widget.play(moves);
    graphEditor.highlightPath(state.kind === 'graph' ? (result.path ?? []).map(String) : []);
    signal.addEventListener('abort', () => graphEditor.highlightPath([]));
    if (result.status) showSearch(state);
    return renderResultCard(state, result, elapsedMs);
  });
}

function revealStage(): void {
  const stage = getElement('stage');
  const { top } = stage.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) stage.scrollIntoView();
}

function compareAlgorithms(): void {
  const { state } = store;
  panels.comparison.sendRequest<{ results: Result[] }>(state, ({ results }) => {
    requestAnimationFrame(() => getElement('comparison').scrollIntoView({ block: 'nearest' }));
    return [
      createElement('h2', {}, 'The searches, side by side'),
      createElement('p', { class: 'quiet' }, describeComparison(state, results.length)),
      createComparison(results),
    ];
  });
  getElement('comparison').scrollIntoView({ block: 'nearest' });
}

function generateBoard(): void {
  const { state } = store;
  panels.generator.sendRequest<{ puzzles: { board: unknown[] }[] }>(state, ({ puzzles }) => {
    store.updateValues({
      ...createBoardReset(state.kind),
      board: formatBoardField(puzzles[0].board.join('\n'), state.kind),
    });
    return [];
  });
}

async function loadFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const { kind } = store.state;
  const maxBytes = PLAN_LIMITS[overview.plan].jsonBytes;
  if (file.size > maxBytes) return showNotice(`${file.name} exceeds the limit of ${formatInteger(maxBytes)} bytes.`);
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
    .catch(() => undefined);
  if (text === undefined) return showNotice(`${file.name} could not be read as UTF-8 text.`);
  if (store.state.kind !== kind) return;
  const { values, warnings } = importFile(store.state, text);
  store.replaceValues(values);
  showNotice(warnings.join(' '));
}

const openLink = (): void => showNotice(store.openLink(location.hash).join(' '));

getElement('kinds').append(...overview.kinds.map(({ name }) => createElement('a', { href: `#kind=${name}` }, name)));
getElement('board-frame').after(graphEditor.element);
getElement('form').addEventListener('submit', (event) => {
  event.preventDefault();
  solvePuzzle();
  revealStage();
});
const clickActions = {
  compare: compareAlgorithms,
  shuffle: generateBoard,
  undo: (): void => store.undoEdit(),
  redo: (): void => store.redoEdit(),
  open: (): void => getElement('file').click(),
};
for (const [id, action] of Object.entries(clickActions)) getElement(id).addEventListener('click', action);
getElement('file').addEventListener('change', () => {
  loadFile(getElement('file').files?.[0]);
  getElement('file').value = '';
});
for (const type of ['dragover', 'drop'] as const)
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (type === 'drop') loadFile(event.dataTransfer.files[0]);
  });
addEventListener('keydown', (event) => {
  const key = event.key?.toLowerCase();
  if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) store.redoEdit();
  else store.undoEdit();
});
addEventListener('hashchange', openLink);
enableDrawing(widget, store, {
  getTool: () => getElement('tool').value,
  cursor: getElement('cursor'),
  showMessage: showNotice,
});
openLink();
