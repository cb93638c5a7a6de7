import type { Shape } from '../../../grid/geometry.ts';
import { formatCellPath, formatCenter, type Point, renderCircle } from '../../../grid/svg.ts';
import { readList, readTuple } from '../../../input/values.ts';
import { readMaze } from '../../../kinds/maze/read.ts';
import { getCanvasShape, getPoint, renderTerrain } from '../../../kinds/maze/render.ts';
import { createMeteorField, NEVER } from '../../../kinds/meteors/field.ts';
import { PLAN_LIMITS } from '../../../model/limits.ts';
import { createSvg } from '../../widget/svg-board.ts';
import { createSvgElement } from '../svg.ts';
import { type SearchHistory, type SearchNode, SIDES, type Snapshot } from './history.ts';
import type { Fields } from './state-pictures.ts';

export interface Picture {
  element: Element;
  render(snapshot: Snapshot): void;
}

/** Shades the open and closed cells over `terrain`, and draws the current path. */
function createGridPicture(shape: Shape, terrain: string, getNodePoint: (node: SearchNode) => Point): Picture {
  const element = createSvg(shape, terrain);
  const overlay = element.appendChild(createSvgElement('g'));
  const renderCells = (className: string, nodes: SearchNode[]): string[] =>
    SIDES.map((side) => {
      const points = nodes.filter((node) => node.side === side).map(getNodePoint);
      const squares = points.map(([row, column]) => `M${column}.06 ${row}.06h.88v.88h-.88z`);
      return `<path class="cells ${className} ${side}" d="${squares.join('')}"/>`;
    });
  return {
    element,
    render({ open, closed, path, displayed }): void {
      const points = path.map(getNodePoint);
      // A step between maze levels draws no line.
      const segments = points.map((point, index) => {
        const isAdjacent = index > 0 && Math.abs(point[1] - points[index - 1][1]) <= 1;
        return `${isAdjacent ? 'L' : 'M'}${formatCenter(point)}`;
      });
      overlay.innerHTML = [
        ...renderCells('closed', closed),
        ...renderCells('open', open),
        `<path class="route" d="${segments.join('')}"/>`,
        displayed ? renderCircle('player', getNodePoint(displayed), 0.36) : '',
      ].join('');
    },
  };
}

export function createMazePicture(fields: Fields): Picture {
  const maze = readMaze({ ...fields, diagonal: 'never' }, PLAN_LIMITS.paid);
  const terrain = renderTerrain(maze) + renderCircle('player', getPoint(maze, maze.start), 0.22);
  return createGridPicture(getCanvasShape(maze), terrain, ({ state }) => {
    const [column, row, level = 0] = (state as number[]).toReversed();
    return [row, level * (maze.columns + 1) + column];
  });
}

/** x runs right and y runs down. The picture covers the points that the search generated, with a margin. */
export function createMeteorPicture(fields: Fields, history: SearchHistory): Picture {
  const strikes = readList(fields.strikes, 'strikes', PLAN_LIMITS.paid.listEntries);
  const { sideLength, destroyedAt } = createMeteorField(
    Int32Array.from(strikes.flatMap((strike) => readTuple(strike, 'strikes', '[x, y, time]', 3).map(Number))),
  );
  const maxCoordinate = history.iterations
    .flatMap(({ nodes }) => nodes)
    .reduce((max, { state }) => Math.max(max, ...(state as number[])), 0);
  const size = Math.min(sideLength, maxCoordinate + 4);
  const shape = { rows: size, columns: size };
  const formatDestroyed = (time: number): string =>
    formatCellPath(shape, (y, x) => destroyedAt[x * sideLength + y] <= time);
  const terrain = `<path class="rough" opacity=".18" d="${formatDestroyed(NEVER - 1)}"/>`;
  const picture = createGridPicture(shape, terrain, ({ state }) => [state[1], state[0]] as Point);
  const craters = createSvgElement('path', { class: 'wall', opacity: 0.75 });
  picture.element.lastChild?.before(craters);
  return {
    element: picture.element,
    render(snapshot): void {
      craters.setAttribute('d', formatDestroyed(snapshot.displayed?.g ?? 0));
      picture.render(snapshot);
    },
  };
}
