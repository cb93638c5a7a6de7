import type { Point } from '../../grid/svg.ts';
import { BOARD_ATTRIBUTES, createView, readBoardConfig } from './attributes.ts';
import { Controller } from './controller.ts';
import { Frame } from './frame.ts';
import { addGestureListeners } from './gestures.ts';
import { createApiClient, requestLevel } from './requests.ts';

type ControllerCall = (controller: Controller) => void;

/** The custom element: loads the board that its attributes describe, and forwards input to that board's controller. */
export class FrontierBoard extends HTMLElement {
  static readonly observedAttributes = [...BOARD_ATTRIBUTES, 'controls'];
  private readonly frame = new Frame(this, (command) =>
    command === 'Retry' ? this.reset() : this.withController((controller) => controller.runCommand(command)),
  );
  private controller: Controller | undefined;
  /** While a board loads, the calls that wait for its controller. */
  private deferredCalls: ControllerCall[] | undefined;
  /** The values of BOARD_ATTRIBUTES at the last load. */
  private loadedValues: (string | null)[] | undefined;

  constructor() {
    super();
    const { frame } = this;
    addGestureListeners(frame.element, frame.board, {
      cellAt: (x, y) => this.cellAt(x, y),
      getUnboundedCell: (x, y) => frame.getUnboundedCell(x, y),
      onKey: (key) => this.controller?.view.handleKey?.(key) ?? false,
      onUndo: () => frame.controls.isListed('undo') && this.undo(),
      onDragStart: (start) => {
        const { controller } = this;
        const onMove = controller?.startDrag(start);
        return onMove && ((cell): unknown => this.controller === controller && onMove(cell));
      },
      onCellClick: (cell) => this.withController((controller) => controller.moveToCell(cell)),
      onDirection: (direction) => {
        const isSupported = (controller?: Controller): boolean =>
          !direction.includes('-') || !!controller?.view.buttonMoves.includes(direction);
        this.withController((controller) => isSupported(controller) && controller.moveInDirection(direction));
        return isSupported(this.controller);
      },
    });
  }

  connectedCallback(): void {
    this.frame.attachStyles();
    this.syncAttributes();
  }

  /** A move within the page reconnects the element before the microtask, and interrupts nothing. */
  disconnectedCallback(): void {
    queueMicrotask(() => this.isConnected || this.controller?.pause());
  }

  /** Loading waits for a microtask: attributes often change together, and intermediate combinations may be invalid. */
  attributeChangedCallback(name: string): void {
    if (name === 'controls') this.frame.preserveFocus(() => this.frame.controls.render());
    else queueMicrotask(() => this.isConnected && this.syncAttributes());
  }

  /** Restores the start position, or retries a failed load. */
  reset(): void {
    if (!this.controller && !this.deferredCalls) this.loadedValues = undefined;
    this.syncAttributes();
    this.deferredCalls?.splice(0);
    this.controller?.reset();
  }

  /** Plays `moves` from the start. On a maze, first shades the `expanded` cells in order. */
  play(moves: string[], expanded: number[][] = []): void {
    this.reset();
    this.withController((controller) => controller.play(moves, expanded));
  }

  undo(): void {
    this.withController((controller) => controller.runCommand('Undo'));
  }

  hint(): void {
    this.withController((controller) => controller.runCommand('Hint'));
  }

  solve(): void {
    this.withController((controller) => controller.runCommand('Solve'));
  }

  /** The cell at viewport coordinates (x, y). */
  cellAt(x: number, y: number): Point | undefined {
    this.syncAttributes();
    return this.frame.cellAt(x, y);
  }

  /** Calls `callback` at once, or when the board has loaded. */
  private withController(callback: ControllerCall): void {
    this.syncAttributes();
    if (this.controller) callback(this.controller);
    else this.deferredCalls?.push(callback);
  }

  private syncAttributes(): void {
    const values = BOARD_ATTRIBUTES.map((name) => this.getAttribute(name));
    if (this.loadedValues?.every((value, index) => value === values[index])) return;
    this.loadedValues = values;
    this.frame.preserveFocus(() => this.loadBoard());
  }

  /** Synchronous unless it needs a generated level or the kind's script. */
  private async loadBoard(): Promise<void> {
    const { frame } = this;
    const calls: ControllerCall[] = [];
    let canRetry = false;
    this.controller?.pause();
    this.controller = undefined;
    this.deferredCalls = calls;
    try {
      const { kind, fields, levelFields } = readBoardConfig(this);
      const showPlaceholder = (shape = { rows: 0, columns: 0 }): void => {
        canRetry = true;
        frame.showBoard(kind, shape);
        frame.controls.setDirections([], () => undefined);
        frame.render('Loading…', {});
      };
      if (levelFields) {
        showPlaceholder();
        fields.board = await requestLevel(createApiClient(this, kind, levelFields));
        if (this.deferredCalls !== calls) return;
      }
      let view = createView(kind, fields);
      if ('promise' in view) {
        showPlaceholder(view.shape);
        view = await view.promise;
        if (this.deferredCalls !== calls) return;
      }
      frame.showBoard(kind, view.shape, view);
      const controller = new Controller(frame, view, createApiClient(this, kind, fields));
      frame.controls.setDirections(view.buttonMoves, (direction) => controller.moveInDirection(direction));
      this.controller = controller;
      this.deferredCalls = undefined;
    } catch (error) {
      if (this.deferredCalls !== calls) return;
      this.deferredCalls = undefined;
      const message = `This board cannot be shown: ${(error as Error).message.replace(/\.?$/, '.')}`;
      frame.render(message, { hasLoadError: true, canRetry });
      return;
    }
    for (const call of calls) this.withController(call);
  }
}
