import {
  formatNumber,
  layOutForest,
  measureLabel,
  renderBox,
  renderDiagram,
  renderLabel,
  toLabel,
} from '../model/diagram.ts';
import type { Puzzle, Rules } from '../model/puzzle.ts';
import { formatForwardMove } from '../search/trace-writer.ts';
import type { TreeNode } from '../search/tree-recorder.ts';

const LINE_HEIGHT = 15;
const NODE_GAP = 10;
const LEVEL_GAP = 44;
/** A larger board is not drawn in a node, which the move on its edge then identifies. */
const MAX_POSITION_SIZE = 64;
const MAX_POSITION_ROWS = 8;
const TREE_STYLE =
  '.pruned{stroke-dasharray:4 3;fill:none}.order{fill:var(--text)}.number{fill:var(--ground);font-size:10px}';

/** A name or a cell is one line, and a board has a line for each row. */
function formatPosition(position: unknown): string[] {
  if (!Array.isArray(position)) return [`${position}`];
  if (typeof position[0] === 'number') return [position.join(',')];
  if (position.length > MAX_POSITION_ROWS) return [];
  if (!Array.isArray(position[0])) return position;
  const rows = (position as unknown[][]).map((row) => row.map((cell) => (cell === 0 ? '·' : `${cell}`)));
  const cellWidth = Math.max(...rows.flat().map((cell) => cell.length));
  return rows.map((row) => row.map((cell) => cell.padStart(cellWidth)).join(' '));
}

/** Draws `nodes` from the top down. A bidirectional search has a second tree, whose root is the goal. */
export function renderTree(
  puzzle: Puzzle,
  nodes: readonly TreeNode[],
  solutionNodes: ReadonlySet<number>,
  captions: readonly string[],
): string {
  const title = 'A search tree';
  if (nodes.length === 0) return renderDiagram({ width: 0, height: 0 }, title, '', '', captions);
  const rules: Rules = puzzle.macroRules ?? puzzle;
  const contents = nodes.map(({ state, action, g, h, f, side, parentIndex }) => {
    const position = puzzle.positionSize > MAX_POSITION_SIZE ? [] : formatPosition(rules.getPosition(state));
    const parent = nodes[parentIndex]?.state;
    const move = parent ? formatForwardMove(rules, { state, parent, action }, side) : '';
    // In a graph or a ladder a move is the name of a node, which is already drawn.
    const isMoveRedundant =
      position.length === 1 &&
      (move === position[0] || (parent && side === 'backward' && move === rules.getPosition(parent)));
    const lines = [...position.map(toLabel), `g=${formatNumber(g)} h=${formatNumber(h)}`, `f=${formatNumber(f)}`];
    return { lines, move: isMoveRedundant ? '' : toLabel(move) };
  });
  const width =
    14 + Math.max(...contents.map(({ lines, move }) => Math.max(measureLabel(move), ...lines.map(measureLabel))));
  const height = 12 + LINE_HEIGHT * Math.max(...contents.map(({ lines }) => lines.length));
  const centers = layOutForest(nodes.map(({ parentIndex }) => parentIndex)).map(({ x, y }) => ({
    x: Math.round((x + 0.5) * (width + NODE_GAP)),
    y: Math.round(y * (height + LEVEL_GAP) + height / 2),
  }));

  let [edgeElements, nodeElements] = ['', ''];
  nodes.forEach(({ parentIndex, outcome, expansionOrder }, index) => {
    const { x, y } = centers[index];
    const { lines, move } = contents[index];
    const top = y - height / 2;
    const modifier = solutionNodes.has(index) ? ' solution' : outcome === 'pruned' ? ' pruned' : '';
    const parent = centers[parentIndex];
    if (parent) edgeElements += `<path class="edge${modifier}" d="M${parent.x} ${top - LEVEL_GAP}v12H${x}V${top}"/>`;
    nodeElements += renderBox(`node${modifier}`, { x, y }, width, height);
    if (move) nodeElements += renderLabel(move, { x, y: top - 18 }, 'note');
    lines.forEach((line, row) => {
      nodeElements += renderLabel(line, { x, y: y + (row - (lines.length - 1) / 2) * LINE_HEIGHT });
    });
    if (expansionOrder === undefined) return;
    const badge = { x: x - width / 2 + 6, y: top };
    nodeElements += renderBox('order', badge, 22, 16) + renderLabel(`${expansionOrder}`, badge, 'number');
  });
  const size = {
    width: Math.max(...centers.map(({ x }) => x)) + (width + NODE_GAP) / 2,
    height: Math.max(...centers.map(({ y }) => y)) + height / 2,
  };
  return renderDiagram(size, title, TREE_STYLE, edgeElements + nodeElements, captions);
}
