import Papa from 'papaparse';
import { ALGORITHMS, type Algorithm, NOTATION, OPTION_NAMES } from '../../../search/algorithm-table.ts';
import { FORMULA_PATTERN, formatInteger } from '../../../util/text.ts';
import { createButton, createElement } from '../../dom.ts';
import { createLegend, createStyledSection, createTable } from './elements.ts';
import { formatNumber } from './explain.ts';
import type { SearchResult } from './history.ts';

const SERIES = { generated: 'Generated', expanded: 'Expanded', maxStored: 'Most stored' } as const;
const SERIES_NAMES = Object.keys(SERIES) as (keyof typeof SERIES)[];
const CSV_COLUMNS = [
  'algorithm',
  ...OPTION_NAMES,
  'status',
  'cost',
  'optimal',
  'lowerBound',
  ...SERIES_NAMES,
  'effectiveBranchingFactor',
  'moves',
  'reason',
];
/** The library's own pattern misses a formula that contains a line break. */
const CSV_OPTIONS = { columns: CSV_COLUMNS, escapeFormulae: FORMULA_PATTERN };

const findAlgorithm = ({ algorithm }: SearchResult): Algorithm | undefined =>
  (ALGORITHMS as Record<string, Algorithm>)[algorithm];
const formatTitle = (result: SearchResult): string =>
  findAlgorithm(result)?.title.replace(' search', '') ?? result.algorithm;

const formatSettings = (result: SearchResult): string =>
  OPTION_NAMES.flatMap((name) => (result[name] === undefined ? [] : `${name} ${result[name]}`)).join(', ');

const formatOutcome = ({ status, cost, optimal }: SearchResult): string =>
  cost === undefined ? status.replaceAll('_', ' ') : `${formatNumber(cost)}${optimal ? ', proved' : ''}`;

function downloadCsv(results: SearchResult[]): void {
  // As JSON, the moves begin with a bracket, so a spreadsheet reads no node name as a formula or a date.
  const rows = results.map((result) => ({ ...result, ...result.stats, moves: JSON.stringify(result.moves) }));
  // The byte order mark makes Excel read the file as UTF-8.
  const blob = new Blob(['\ufeff', Papa.unparse(rows, CSV_OPTIONS), '\r\n'], { type: 'text/csv;charset=utf-8' });
  const url = URL.createObjectURL(blob);
  createElement('a', { href: url, download: 'comparison.csv' }).click();
  URL.revokeObjectURL(url);
}

/** The bars use a log scale, because the counts span orders of magnitude. */
function createChart(results: SearchResult[]): HTMLElement {
  const maxCount = Math.max(1, ...results.flatMap(({ stats }) => SERIES_NAMES.map((name) => stats[name])));
  const groups = results.map((result) => {
    const bars = SERIES_NAMES.map((name) => {
      const fill = createElement('i', { class: name });
      fill.style.width = `calc((100% - 5rem) * ${Math.log1p(result.stats[name]) / Math.log1p(maxCount)})`;
      return createElement('div', { class: 'bar', title: SERIES[name] }, fill, formatInteger(result.stats[name]));
    });
    const outcome = createElement('small', {}, `${result.cost === undefined ? '' : 'cost '}${formatOutcome(result)}`);
    return createElement(
      'div',
      { class: 'group' },
      createElement('div', {}, formatTitle(result), outcome),
      createElement('div', {}, ...bars),
    );
  });
  return createElement(
    'div',
    { class: 'chart', role: 'img', 'aria-label': 'Bar chart of the node counts in the table' },
    ...groups,
  );
}

function createRow(result: SearchResult): HTMLElement {
  const { stats } = result;
  const { complete = '', optimal = '', time = '', space = '' } = findAlgorithm(result)?.criteria ?? {};
  const branchingFactor = stats.effectiveBranchingFactor ? formatNumber(stats.effectiveBranchingFactor) : '–';
  return createElement(
    'tr',
    {},
    createElement('th', { scope: 'row' }, formatTitle(result)),
    createElement('td', {}, formatSettings(result) || '–'),
    createElement('td', result.optimal ? { class: 'proved' } : {}, formatOutcome(result)),
    ...[...SERIES_NAMES.map((name) => formatInteger(stats[name])), branchingFactor].map((text) =>
      createElement('td', {}, text),
    ),
    ...[complete, optimal, time, space].map((text) => createElement('td', { class: 'quiet' }, text)),
  );
}

/** A chart and a table of the results of `compare`, with a CSV download. */
export function createComparison(results: SearchResult[]): HTMLElement {
  const headers = [
    'Search',
    'Settings',
    'Cost',
    ...Object.values(SERIES),
    'b*',
    'Complete',
    'Optimal',
    'Time',
    'Space',
  ];
  const tableAttributes = { class: 'results', tabindex: '0', role: 'group', 'aria-label': 'Table of results' };
  return createStyledSection(
    'search-comparison',
    createElement(
      'div',
      { class: 'heading' },
      createElement('h3', {}, 'Nodes, on a log scale'),
      createButton('Download CSV', () => downloadCsv(results)),
    ),
    createLegend(SERIES),
    createChart(results),
    createElement('div', tableAttributes, createTable(headers, results.map(createRow))),
    createElement('p', { class: 'quiet' }, `b*: effective branching factor; ${NOTATION}.`),
  );
}
