import { formatInteger } from '../../../util/text.ts';
import { createElement } from '../../dom.ts';
import { createTable } from './elements.ts';
import { formatNodeLabel, formatNumber } from './explain.ts';
import type { SearchNode } from './history.ts';

const PAGE_ROW_COUNT = 20;

export interface NodeList {
  element: HTMLElement;
  render(nodes: SearchNode[]): void;
}

/** A table of nodes with g, h and f. Scrolling to its end adds rows. `getTag` gives a word to show beside a node. */
export function createNodeList(
  title: string,
  drawThumbnail: (node: SearchNode) => Element | undefined,
  getTag: (node: SearchNode) => string | undefined,
): NodeList {
  const count = createElement('span', { class: 'count' });
  const table = createTable(['Node', 'g', 'h', 'f'], []);
  const [body] = table.tBodies;
  const scroller = createElement('div', { class: 'rows', tabindex: '0', role: 'group', 'aria-label': title }, table);
  let currentNodes: SearchNode[] = [];

  function createRow(node: SearchNode): HTMLElement {
    const tag = getTag(node);
    const label = createElement('span', {}, formatNodeLabel(node));
    const badge = tag ? createElement('small', { class: `tag ${tag}` }, tag) : '';
    const name = createElement('div', { class: 'name' }, drawThumbnail(node) ?? '', label, badge);
    const values = [node.g, node.h, node.f].map((value) => createElement('td', {}, formatNumber(value)));
    return createElement('tr', {}, createElement('th', { scope: 'row' }, name), ...values);
  }
  function appendPage(): void {
    body.append(...currentNodes.slice(body.rows.length, body.rows.length + PAGE_ROW_COUNT).map(createRow));
  }
  scroller.addEventListener('scroll', () => {
    if (scroller.scrollTop + 2 * scroller.clientHeight > scroller.scrollHeight) appendPage();
  });
  return {
    element: createElement('div', { class: 'list' }, createElement('h3', {}, `${title} `, count), scroller),
    render(nodes): void {
      currentNodes = nodes;
      count.textContent = formatInteger(nodes.length);
      body.replaceChildren();
      appendPage();
    },
  };
}
