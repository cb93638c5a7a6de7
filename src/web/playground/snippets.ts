import { createButton, createElement } from '../dom.ts';
import { BASE_URL } from './request-panel.ts';
import type { State } from './state.ts';
import type { Store } from './store.ts';

/** Formatters of the current request, by snippet format. */
const SNIPPETS: Record<string, (state: State, baseUrl: URL) => string> = {
  curl: (state, baseUrl) =>
    `curl ${baseUrl}v1/${state.kind}/solve \\\n  -d '${JSON.stringify(state.createRequest()).replaceAll("'", "'\\''")}'`,
  fetch: (state, baseUrl) =>
    [
      `const response = await fetch('${baseUrl}v1/${state.kind}/solve', {`,
      "  method: 'POST',",
      `  body: JSON.stringify(${JSON.stringify(state.createRequest())}),`,
      '});',
      'const result = await response.json();',
    ].join('\n'),
  embed(state, baseUrl): string {
    // Serializing through `outerHTML` escapes the attribute values.
    const tag = createElement('div', state.getWidgetAttributes()).outerHTML.replace(
      /^<div|(?<=<\/)div(?=>$)/g,
      (match) => match.replace('div', 'frontier-board'),
    );
    return `<script type="module" src="${baseUrl}embed.js"></script>\n${tag}`;
  },
  link: (state, baseUrl) => `${baseUrl}${state.fragment}`,
};

/** Fills `container` with the snippet tabs, and returns the function that updates them from the store. */
export function mountSnippets(container: HTMLElement, store: Store): () => void {
  let format = 'curl';
  const code = createElement('pre', { id: 'snippet', tabindex: '0' });
  const status = createElement('p', { class: 'quiet', role: 'status' });
  const tabs = Object.keys(SNIPPETS).map((name) =>
    createButton(name, () => {
      format = name;
      renderSnippet();
    }),
  );

  function renderSnippet(): void {
    const { state } = store;
    if (format === 'embed' && !state.hasBoard) format = 'curl';
    for (const tab of tabs) {
      tab.ariaPressed = `${tab.textContent === format}`;
      tab.hidden = tab.textContent === 'embed' && !state.hasBoard;
    }
    code.textContent = SNIPPETS[format](state, BASE_URL);
    status.textContent = '';
  }

  async function copySnippet(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(code);
      status.textContent = 'The browser denied clipboard access. The text is selected: press Ctrl+C or ⌘C.';
    }
  }

  container.append(
    createElement(
      'div',
      { class: 'row' },
      createElement('div', { class: 'tabs' }, ...tabs),
      createButton('Copy', copySnippet),
    ),
    code,
    status,
  );
  return renderSnippet;
}
