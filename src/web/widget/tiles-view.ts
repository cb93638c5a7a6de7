import { DIRECTIONS, getOpposite, getRowAndColumn } from '../../grid/geometry.ts';
import { fitFontSize } from '../../kinds/tiles/label-size.ts';
import { getLabel, type TileBoard } from '../../kinds/tiles/read.ts';
import { TileRules } from '../../kinds/tiles/rules.ts';
import { createElement } from '../dom.ts';
import { getDominantDirection, type View } from './view.ts';

const getAction = (move: string): number => (DIRECTIONS as readonly string[]).indexOf(move);
/** API moves are directions of the blank; the tile moves in the opposite direction. */
const reverseMove = (move: string): string => DIRECTIONS[getOpposite(getAction(move))] ?? move;

export function createTilesView(board: TileBoard): View {
  const { columns, goal, tiles } = board;
  const rules = new TileRules(board);
  const steps = [-columns, columns, -1, 1];
  /** Indexed by start cell, because equal tiles have separate elements. */
  const tileElements = Array.from(tiles, (tile) => {
    const label = `${getLabel(board, tile)}`;
    const element = createElement('button', { type: 'button', class: 'tile', part: 'tile', tabindex: '-1' }, label);
    if (board.labels) element.style.fontSize = `calc(var(--cell) * ${fitFontSize(label, 0.36)})`;
    return element;
  });
  const renderedCells = new Int32Array(goal.length).fill(-1);

  /** For each cell, the start cell of the tile that `actions` bring there. */
  function computeStartCells(actions: number[]): Uint16Array {
    const startCells = tiles.map((_, cell) => cell);
    let { blank } = rules.placement;
    for (const action of actions) {
      const from = blank + steps[action];
      [startCells[blank], startCells[from]] = [startCells[from], startCells[blank]];
      blank = from;
    }
    return startCells;
  }

  return {
    rules,
    element: createElement('div', { class: 'tiles' }, ...tileElements.filter((_, cell) => tiles[cell] !== 0)),
    shape: board,
    instructions: 'Click a tile, swipe, or use the arrow keys.',
    illegalMoveMessage: 'No tile can slide that way.',
    buttonMoves: [],
    unsolvableReason: rules.getUnsolvableReason(),
    render(game, hintedMove): void {
      const hintedCell = hintedMove ? game.state[0] + steps[getAction(hintedMove)] : -1;
      computeStartCells(game.actions).forEach((startCell, cell) => {
        const tileElement = tileElements[startCell];
        tileElement.classList.toggle('hinted', cell === hintedCell);
        if (renderedCells[startCell] === cell) return;
        const [row, column] = getRowAndColumn(cell, columns);
        renderedCells[startCell] = cell;
        tileElement.dataset.cell = `${row},${column}`;
        tileElement.style.transform = `translate(${100 * column}%, ${100 * row}%)`;
        tileElement.classList.toggle('placed', goal[cell] === tiles[startCell]);
        tileElement.setAttribute('aria-description', `row ${row + 1}, column ${column + 1}`);
      });
    },
    /** Clicking a tile in the blank's row or column also moves the tiles between them. */
    getMovesToCell(game, [row, column]): string[] {
      const [blankRow, blankColumn] = getRowAndColumn(game.state[0], columns);
      const [rowDelta, columnDelta] = [row - blankRow, column - blankColumn];
      return rowDelta && columnDelta
        ? []
        : new Array(Math.abs(rowDelta + columnDelta)).fill(getDominantDirection(rowDelta, columnDelta));
    },
    getMoveForDirection: reverseMove,
    formatHint: (game, move) => `slide tile ${rules.getMovedPiece(game.state, getAction(move))} ${reverseMove(move)}`,
    describePosition(game): string {
      const [row, column] = getRowAndColumn(game.state[0], columns);
      return `The blank is in row ${row + 1}, column ${column + 1}.`;
    },
  };
}
