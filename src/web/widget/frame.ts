import type { Shape } from '../../grid/geometry.ts';
import { GRID_STYLE, type Point } from '../../grid/svg.ts';
import { createElement } from '../dom.ts';
import { type Command, type ControlState, Controls } from './controls.ts';
import { createThemeObserver, THEME_CSS } from './theme.ts';
import type { View } from './view.ts';
import layoutCss from './widget.css';

/** The shadow DOM of a board: its layout, styles, status line and focus. */
export class Frame {
  readonly element = createElement('div', { class: 'frame' });
  readonly board = createElement('div', {
    class: 'board',
    part: 'board',
    tabindex: '0',
    role: 'application',
    'aria-describedby': 'status',
  });
  readonly controls: Controls;
  private readonly root: ShadowRoot;
  private readonly theme = createThemeObserver(this.element);
  private readonly placeholder = createElement('div', { class: 'placeholder' });
  private readonly message = createElement('span');
  private readonly screenReaderText = createElement('span', { class: 'visually-hidden' });
  private shape: Shape = { rows: 0, columns: 0 };
  private view: View | undefined;

  constructor(host: HTMLElement, onCommand: (command: Command) => void) {
    this.controls = new Controls(host, onCommand);
    this.root = host.attachShadow({ mode: 'open' });
    this.element.append(
      this.board,
      ...this.controls.rows,
      createElement('p', { id: 'status', part: 'status', role: 'status' }, this.message, this.screenReaderText),
    );
    this.root.append(this.theme.probe, this.element);
    // Safari does not focus a clicked button, and the keys would go to the page.
    for (const row of this.controls.rows)
      row.addEventListener('click', ({ target }) => (target as HTMLElement).focus({ preventScroll: true }), true);
  }

  /** A constructed style sheet belongs to one document, so this is needed whenever the host is connected. */
  attachStyles(): void {
    this.updateStyleSheet();
    this.theme.updateScheme();
  }

  /** Without `view`, reserves the space of `shape`, so that `cellAt` works while the view loads. */
  showBoard(kind: string, shape: Shape, view?: View): void {
    const { board } = this;
    const { rows, columns } = shape;
    const hasNewCss = view?.css !== this.view?.css;
    this.shape = shape;
    this.view = view;
    if (hasNewCss) this.updateStyleSheet();
    board.style.setProperty('--rows', `${rows || 1}`);
    board.style.setProperty('--columns', `${columns || 1}`);
    board.ariaLabel = `${kind} board${rows ? `, ${rows} rows by ${columns} columns` : ''}`;
    board.replaceChildren(view?.element ?? this.placeholder);
  }

  render(message: string, state: ControlState, position?: string): void {
    this.message.textContent = message;
    this.screenReaderText.textContent = position ? ` ${position}` : '';
    this.board.hidden = !!state.hasLoadError;
    this.preserveFocus(() => this.controls.render(state));
  }

  /** Calls `update`, and focuses the board if that hid or removed the focused element. */
  preserveFocus(update: () => void): void {
    const focused = this.root.activeElement;
    update();
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) this.board.focus({ preventScroll: true });
  }

  cellAt(x: number, y: number): Point | undefined {
    const [row, column] = this.getUnboundedCell(x, y);
    return row >= 0 && row < this.shape.rows && column >= 0 && column < this.shape.columns ? [row, column] : undefined;
  }

  getUnboundedCell(x: number, y: number): Point {
    const { rows, columns } = this.shape;
    const { left, top, width, height } = (this.view?.element ?? this.placeholder).getBoundingClientRect();
    return [Math.floor(((y - top) / height) * rows), Math.floor(((x - left) / width) * columns)];
  }

  private updateStyleSheet(): void {
    const { defaultView } = this.root.ownerDocument;
    if (!defaultView) return;
    const sheet = new defaultView.CSSStyleSheet();
    sheet.replaceSync(THEME_CSS + GRID_STYLE + layoutCss + (this.view?.css ?? ''));
    this.root.adoptedStyleSheets = [sheet];
  }
}
