import type { Point } from '../../grid/svg.ts';
import { InputError } from '../../input/input-error.ts';
import { readCurlingBoard } from '../../kinds/curling/read.ts';
import { readMaze } from '../../kinds/maze/read.ts';
import { PLAN_LIMITS } from '../../model/limits.ts';
import { range } from '../../util/arrays.ts';
import type { FrontierBoard } from '../widget/frontier-board.ts';
import type { State } from './state.ts';
import type { Store } from './store.ts';

type Grid = string[][];

const ARROW_OFFSETS: Record<string, Point> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
export const getArrowOffset = (key: string): Point | undefined => ARROW_OFFSETS[key];

/** Returns the board's cells as `.`, `#`, `S`, `G`, `_` and the symbols of `costs`. Throws if it cannot be edited. */
function parseGrid(state: State): Grid {
  const { kind, values } = state;
  const fields = state.getPuzzleFields();
  if (values.levels) throw new InputError('levels', 'A 3-D maze can be edited only as text.');
  if (values.costs) {
    const rows = values.board.trim().split(/[\n/]/);
    if (values.symbols || rows.some((row) => row.length !== rows[0].length || /[\s,;[]/.test(row)))
      throw new InputError(
        'board',
        'To draw on a maze with costs, write one character for each cell and unset symbols.',
      );
    return rows.map((row) => [...row]);
  }
  const board =
    kind === 'maze'
      ? readMaze({ ...fields, diagonal: 'never' }, PLAN_LIMITS.paid)
      : readCurlingBoard(
          { board: fields.board, symbols: fields.symbols, blocks: 'stay', edges: 'stop' },
          PLAN_LIMITS.paid,
        );
  const symbols = Array.from(board.cells, (code) => ('stone' in board ? '.#SG_' : '#.SG')[code]);
  if ('stone' in board) [symbols[board.stone], symbols[board.goal]] = 'SG';
  return range(board.rows).map((row) => symbols.slice(row * board.columns, (row + 1) * board.columns));
}

/** The cells from `from` to `to`, each sharing a side with the previous one, so that a wall has no diagonal gap. */
function listLineCells(from: Point, to: Point): Point[] {
  const [rowDelta, columnDelta] = [to[0] - from[0], to[1] - from[1]];
  const stepCount = Math.abs(rowDelta) + Math.abs(columnDelta);
  return range(stepCount + 1).map((step) => {
    const rowSteps = Math.round((step * Math.abs(rowDelta)) / (stepCount || 1));
    return [from[0] + Math.sign(rowDelta) * rowSteps, from[1] + Math.sign(columnDelta) * (step - rowSteps)];
  });
}

/** Starts one undo step at `firstCell`, and returns the function that extends it to a cell. */
function startStroke(store: Store, tool: string, firstCell: Point): (cell: Point) => void {
  const grid = parseGrid(store.state);
  const marker = { start: 'S', goal: 'G' }[tool];
  const symbol = marker ?? (grid[firstCell[0]][firstCell[1]] === '#' ? '.' : '#');
  const isMarker = ([row, column]: Point): boolean => /[SG]/.test(grid[row][column]) && grid[row][column] !== marker;
  let previousCell = firstCell;
  store.endEditGroup();
  return (cell) => {
    // A marker is placed on a copy, so that the cells that it crosses keep their walls.
    const editedGrid = marker ? grid.map((cells) => cells.map((value) => (value === marker ? '.' : value))) : grid;
    const cells = (marker ? [cell] : listLineCells(previousCell, cell)).filter((point) => !isMarker(point));
    previousCell = cell;
    if (cells.length === 0) return;
    for (const [row, column] of cells) editedGrid[row][column] = symbol;
    const board = editedGrid.map((row) => row.join('')).join('/');
    store.updateValues({ board, symbols: '', ...(marker && { [tool]: '' }) }, 'stroke');
  };
}

export interface DrawingOptions {
  /** With the `play` tool, events go to the widget. */
  getTool(): string;
  /** Marks the keyboard's cell. It is positioned relative to its parent. */
  cursor: HTMLElement;
  showMessage(message: string): void;
}

/** Enables editing by pointer, and by arrow keys and Space. A drag adds or removes walls, depending on its first cell. */
export function enableDrawing(
  widget: FrontierBoard,
  store: Store,
  { getTool, cursor, showMessage }: DrawingOptions,
): void {
  let extendStroke: ((cell: Point) => void) | undefined;
  let cursorCell: Point = [0, 0];

  function reportErrors(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showMessage(error.message);
    }
  }

  function handlePointer(event: MouseEvent): void {
    const cell = getTool() !== 'play' && widget.cellAt(event.clientX, event.clientY);
    if (!cell) return;
    event.stopPropagation();
    if (event.type === 'pointerdown' && event.button === 0) extendStroke = startStroke(store, getTool(), cell);
    if (event.buttons) extendStroke?.(cell);
  }

  function handleKey(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as HTMLElement;
    const offset = getArrowOffset(event.key);
    if (getTool() === 'play' || target.role !== 'application' || !(offset || [' ', 'Enter'].includes(event.key)))
      return;
    event.preventDefault();
    event.stopPropagation();
    const grid = parseGrid(store.state);
    const shape = [grid.length, grid[0].length];
    cursorCell = cursorCell.map((index, axis) =>
      Math.max(0, Math.min(shape[axis] - 1, index + (offset?.[axis] ?? 0))),
    ) as unknown as Point;
    const [row, column] = cursorCell;
    const bounds = (target.querySelector('svg') ?? target).getBoundingClientRect();
    const origin = (cursor.parentElement as HTMLElement).getBoundingClientRect();
    const [height, width] = [bounds.height / shape[0], bounds.width / shape[1]];
    cursor.style.cssText = `top:${bounds.top - origin.top + row * height}px;left:${bounds.left - origin.left + column * width}px;width:${width}px;height:${height}px`;
    cursor.hidden = false;
    cursor.textContent = `row ${row + 1}, column ${column + 1}`;
    if (!offset) startStroke(store, getTool(), cursorCell)(cursorCell);
  }

  for (const type of ['pointerdown', 'pointermove', 'click'] as const)
    widget.addEventListener(type, (event) => reportErrors(() => handlePointer(event)), { capture: true });
  for (const type of ['pointerup', 'pointercancel'])
    addEventListener(
      type,
      () => {
        extendStroke = undefined;
      },
      { capture: true },
    );
  widget.addEventListener('keydown', (event) => reportErrors(() => handleKey(event)), { capture: true });
  widget.addEventListener('focusout', () => {
    cursor.hidden = true;
  });
}
