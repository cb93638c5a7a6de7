import type { Point } from '../../grid/svg.ts';
import { getDominantDirection } from './view.ts';

/** The diagonal keys follow the numeric keypad layout. */
const DIRECTION_BY_KEY = new Map(
  Object.entries({
    ArrowUp: 'up',
    ArrowDown: 'down',
    ArrowLeft: 'left',
    ArrowRight: 'right',
    Home: 'up-left',
    PageUp: 'up-right',
    End: 'down-left',
    PageDown: 'down-right',
    '>': 'level-up',
    '<': 'level-down',
  }),
);
const MIN_SWIPE_PIXELS = 24;

export interface GestureHandler {
  /** Returns false if the board does not support `direction`, so that the key keeps its default action. */
  onDirection(direction: string): boolean;
  /** Returns false if `key` has no meaning on the board. */
  onKey(key: string): boolean;
  onUndo(): void;
  onCellClick(cell: Point): void;
  /** Returns a listener for the cells that the pointer enters, if there is something to drag at `cell`. */
  onDragStart(cell: Point): ((cell: Point) => void) | undefined;
  cellAt(x: number, y: number): Point | undefined;
  /** Like `cellAt`, with the grid extended past the board's edges. */
  getUnboundedCell(x: number, y: number): Point;
}

/** Translates key presses in `frameElement`, and drags, swipes and clicks on `boardElement`, into calls to `handler`. */
export function addGestureListeners(
  frameElement: HTMLElement,
  boardElement: HTMLElement,
  handler: GestureHandler,
): void {
  let pointerDownEvent: PointerEvent | undefined;
  let drag: { cell: Point; onMove(cell: Point): void } | undefined;
  let isClickSuppressed = false;
  frameElement.addEventListener('keydown', (event) => {
    if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !event.shiftKey) {
      handler.onUndo();
      // The page, or the browser, would undo its own last edit as well.
      event.preventDefault();
    }
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = DIRECTION_BY_KEY.get(event.key);
    if (direction ? handler.onDirection(direction) : handler.onKey(event.key)) event.preventDefault();
  });
  boardElement.addEventListener('pointerdown', (event) => {
    // A second finger starts a pinch, which ends the gesture.
    pointerDownEvent = event.isPrimary && event.button === 0 ? event : undefined;
    isClickSuppressed = false;
    const cell = pointerDownEvent && handler.cellAt(event.clientX, event.clientY);
    const onMove = cell && handler.onDragStart(cell);
    drag = cell && onMove && { cell, onMove };
    if (drag) boardElement.setPointerCapture(event.pointerId);
  });
  boardElement.addEventListener('pointermove', ({ clientX, clientY, buttons }) => {
    if (!pointerDownEvent || !buttons) return;
    if (drag) {
      const cell = handler.getUnboundedCell(clientX, clientY);
      if (`${cell}` === `${drag.cell}`) return;
      drag.cell = cell;
      drag.onMove(cell);
    } else {
      const [deltaY, deltaX] = [clientY - pointerDownEvent.clientY, clientX - pointerDownEvent.clientX];
      if (Math.hypot(deltaY, deltaX) < MIN_SWIPE_PIXELS) return;
      handler.onDirection(getDominantDirection(deltaY, deltaX));
      pointerDownEvent = undefined;
    }
    isClickSuppressed = true;
  });
  for (const type of ['pointerup', 'pointercancel'])
    boardElement.addEventListener(type, () => {
      pointerDownEvent = undefined;
    });
  boardElement.addEventListener('click', ({ target, clientX, clientY, detail }) => {
    if (isClickSuppressed && detail > 0) return;
    // A click from a screen reader has no coordinates, so use the tile's `data-cell` attribute.
    const targetCell = (target as HTMLElement).dataset?.cell?.split(',').map(Number);
    const cell = targetCell ? ([targetCell[0], targetCell[1]] as const) : handler.cellAt(clientX, clientY);
    if (cell) handler.onCellClick(cell);
  });
}
