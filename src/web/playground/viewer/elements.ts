import { GRID_STYLE, PALETTE } from '../../../grid/svg.ts';
import { BLOCKS_STYLE } from '../../../kinds/blocks/render.ts';
import { createElement } from '../../dom.ts';
import viewerCss from './viewer.css';

/** A section whose shadow root keeps the viewer's styles apart from the page's. */
export function createStyledSection(className: string, ...children: Node[]): HTMLElement {
  const colors = Object.entries(PALETTE).map(([name, [light, dark]]) => `--${name}:light-dark(${light},${dark})`);
  const style = createElement('style', {}, `:host{${colors.join(';')}}${GRID_STYLE}${BLOCKS_STYLE}${viewerCss}`);
  const section = createElement('section', { class: className });
  section.attachShadow({ mode: 'open' }).append(style, createElement('div', { class: 'stack' }, ...children));
  return section;
}

export function createTable(headers: string[], rows: Node[]): HTMLTableElement {
  const headerCells = headers.map((header) => createElement('th', { scope: 'col' }, header));
  const head = createElement('thead', {}, createElement('tr', {}, ...headerCells));
  return createElement('table', {}, head, createElement('tbody', {}, ...rows));
}

/** `labels` maps a class name, which gives the color, to its text. */
export function createLegend(labels: Record<string, string>): HTMLElement {
  const items = Object.entries(labels).map(([name, text]) => createElement('li', { class: name }, text));
  return createElement('ul', { class: 'legend' }, ...items);
}

export function truncateLabel(label: string, maxLength: number): string {
  const characters = [...label];
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join('')}…` : label;
}
