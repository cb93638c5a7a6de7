import { createElement } from '../../dom.ts';
import { createGraphPicture, MAX_DRAWN_EDGES } from './graph-picture.ts';
import { createMazePicture, createMeteorPicture, type Picture } from './grid-pictures.ts';
import type { SearchHistory } from './history.ts';
import { type Fields, STATE_RENDERERS } from './state-pictures.ts';

const MAX_PATH_LENGTH = 40;

/** The current path as a list of names. In a ladder, each word's changed letter is marked. */
function createPathPicture(isLadder: boolean): Picture {
  const list = createElement('ol', { class: 'words' });
  const note = `A graph is drawn if it has 1 to ${MAX_DRAWN_EDGES} edges. This is the current path.`;
  return {
    element: createElement('div', {}, isLadder ? '' : createElement('p', { class: 'quiet' }, note), list),
    render({ path, displayed }): void {
      const nodes = path.length === 0 && displayed ? [displayed] : path;
      const items = nodes.slice(-MAX_PATH_LENGTH).map(({ state }, index, visibleNodes) => {
        const previous = [...`${visibleNodes[index - 1]?.state ?? state}`];
        const letters = [...`${state}`].map((letter, offset) =>
          isLadder && letter !== previous[offset] ? createElement('mark', {}, letter) : letter,
        );
        return createElement('li', {}, ...letters);
      });
      list.replaceChildren(...(nodes.length > MAX_PATH_LENGTH ? [createElement('li', {}, '…')] : []), ...items);
    },
  };
}

/** The board, or the drawn graph, of any search kind. */
export function createPicture(kind: string, fields: Fields, history: SearchHistory): Picture {
  if (kind === 'maze') return createMazePicture(fields);
  if (kind === 'meteors') return createMeteorPicture(fields, history);
  if (kind === 'graph') return createGraphPicture(fields) ?? createPathPicture(false);
  const drawState = STATE_RENDERERS[kind];
  if (!drawState) return createPathPicture(true);
  const element = createElement('div', { class: 'board' });
  return { element, render: ({ displayed }) => element.replaceChildren(displayed ? drawState(displayed, fields) : '') };
}
