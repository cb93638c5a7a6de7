import { escapeText, formatCellPath, formatTranslation, type Point, renderCircle } from '../../../grid/svg.ts';
import { readList } from '../../../input/values.ts';
import { readBlocksBoard } from '../../../kinds/blocks/read.ts';
import { renderBlocksTerrain, renderPiece } from '../../../kinds/blocks/render.ts';
import { MAX_JUG_COUNT } from '../../../kinds/jugs/read.ts';
import { BOX_SHAPE } from '../../../kinds/sokoban/render.ts';
import { fitFontSize } from '../../../kinds/tiles/label-size.ts';
import { PLAN_LIMITS } from '../../../model/limits.ts';
import { createSvg } from '../../widget/svg-board.ts';
import { listAncestry, type SearchNode } from './history.ts';

export type Fields = Record<string, unknown>;
/** Draws the state of one node. */
export type StateRenderer = (node: SearchNode, fields: Fields) => SVGSVGElement;

const findSymbols = (rows: string[], symbols: string): Point[] =>
  rows.flatMap((text, row) =>
    [...text].flatMap((symbol, column): Point[] => (symbols.includes(symbol) ? [[row, column]] : [])),
  );

function drawTiles({ state, parent }: SearchNode): SVGSVGElement {
  const rows = state as (number | string | null)[][];
  const previousRows = (parent?.state ?? state) as typeof rows;
  const tiles = rows.flatMap((labels, row) =>
    labels.map((label, column) => {
      if (label === 0 || label === null) return '';
      const className = label === previousRows[row][column] ? 'tile' : 'tile moved';
      const text = `<text x=".5" y=".5" dy=".35em" font-size="${fitFontSize(`${label}`, 0.45)}">${escapeText(`${label}`)}</text>`;
      return `<g class="${className}" style="${formatTranslation([row, column])}"><rect x=".05" y=".05" width=".9" height=".9" rx=".12"/>${text}</g>`;
    }),
  );
  return createSvg({ rows: rows.length, columns: rows[0].length }, tiles.join(''));
}

/** Draws the walls and rough floor of a board given as text, under `markup`. */
function drawTextBoard(rows: string[], markup: string[]): SVGSVGElement {
  const shape = { rows: rows.length, columns: Math.max(...rows.map(({ length }) => length)) };
  const formatCells = (symbol: string): string => formatCellPath(shape, (row, column) => rows[row][column] === symbol);
  const terrain = `<path class="wall" d="${formatCells('#')}"/><path class="rough" opacity=".4" d="${formatCells('_')}"/>`;
  const checkerboard = formatCellPath(shape, (row, column) => (row + column) % 2 === 0);
  return createSvg(shape, `<path class="wall" opacity=".08" d="${checkerboard}"/>${terrain}${markup.join('')}`);
}

function drawCurling(node: SearchNode): SVGSVGElement {
  const boards = listAncestry(node).map(({ state }) => state as string[]);
  const stops = boards.flatMap((rows) => findSymbols(rows, 'S'));
  // The stone hides the goal's symbol when it is on the goal.
  const [goal = stops[0]] = [boards[0], node.state as string[]].flatMap((rows) => findSymbols(rows, 'G'));
  return drawTextBoard(node.state as string[], [
    renderCircle('goal', goal, 0.36),
    `<path class="trail" d="M${stops.map(([row, column]) => `${column + 0.5} ${row + 0.5}`).join('L')}"/>`,
    renderCircle('player', stops[stops.length - 1], 0.3),
  ]);
}

function drawSokoban({ state }: SearchNode): SVGSVGElement {
  const rows = state as string[];
  return drawTextBoard(rows, [
    ...findSymbols(rows, '.*+').map((point) => renderCircle('goal', point, 0.17)),
    ...findSymbols(rows, '$*').map((point) => `<g style="${formatTranslation(point)}">${BOX_SHAPE}</g>`),
    ...findSymbols(rows, '@+').map((point) => renderCircle('player', point, 0.32)),
  ]);
}

function drawBlocks({ state }: SearchNode, fields: Fields): SVGSVGElement {
  const target = fields.target === undefined ? undefined : `${fields.target}`;
  const board = readBlocksBoard({ ...fields, board: state, symbols: undefined, target }, PLAN_LIMITS.paid);
  return createSvg(
    board,
    renderBlocksTerrain(board) + board.pieces.map((_, index) => renderPiece(board, index)).join(''),
  );
}

function drawJugs({ state }: SearchNode, fields: Fields): SVGSVGElement {
  const capacities = readList(fields.capacities, 'capacities', MAX_JUG_COUNT).map(Number);
  const scale = 3 / Math.max(...capacities);
  const jugs = capacities.map((capacity, index) => {
    const [amount, x] = [Number(state[index]), 2 * index + 0.35];
    const label = `${amount} / ${capacity}`;
    return [
      `<rect class="player" opacity=".7" x="${x}" y="${3.3 - amount * scale}" width="1.3" height="${amount * scale}"/>`,
      `<path class="jug" d="M${x} ${3.3 - capacity * scale}V3.3h1.3v${-capacity * scale}"/>`,
      `<text x="${x + 0.65}" y="3.78" font-size="${Math.min(0.3, 2.8 / label.length)}">${label}</text>`,
    ].join('');
  });
  return createSvg({ rows: 4, columns: 2 * capacities.length }, jugs.join(''));
}

/** The kinds whose state is a whole board. */
export const STATE_RENDERERS: Partial<Record<string, StateRenderer>> = {
  tiles: drawTiles,
  curling: drawCurling,
  sokoban: drawSokoban,
  blocks: drawBlocks,
  jugs: drawJugs,
};
