import type { Point } from '../../grid/svg.ts';
import { getCoordinates, type Maze } from '../../kinds/maze/maze.ts';
import {
  formatTrailSegment,
  getCanvasShape,
  getCellAtPoint,
  getPoint,
  renderTerrain,
} from '../../kinds/maze/render.ts';
import { MazeRules } from '../../kinds/maze/rules.ts';
import { Game } from '../../model/game.ts';
import type { Rules } from '../../model/puzzle.ts';
import { createVisitProblem } from '../../model/visit.ts';
import { replayActions, type State } from '../../search/problem.ts';
import { formatCount } from '../../util/text.ts';
import { GridCanvas } from './grid-canvas.ts';
import { getDominantDirection, type View } from './view.ts';

function addStops(base: MazeRules, stops: number[]): Rules {
  return {
    problem: createVisitProblem(base, stops),
    formatMove: base.formatMove.bind(base),
    explainIllegalMove: base.explainIllegalMove.bind(base),
    getPosition: base.getPosition.bind(base),
  };
}

function describeObjective({ via, stops, goals }: Maze): string {
  if (!stops?.length) return `Walk to the green ring${via.length ? ', by way of an orange one' : ''}`;
  return stops.every((stop) => goals.includes(stop))
    ? 'Visit every ring'
    : 'Visit every orange ring, then the green one';
}

export function createView(maze: Maze): View {
  const { stops = [] } = maze;
  const base = new MazeRules(maze);
  const rules = stops.length > 0 ? addStops(base, stops) : base;
  const getStatePoint = (state: State): Point => getPoint(maze, base.getCell(state));
  const canvas = new GridCanvas(getCanvasShape(maze), rules, getStatePoint);
  canvas.terrain.innerHTML = renderTerrain(maze);
  const hasTerrainCosts = maze.minCost !== 1 || maze.maxCost !== 1;
  const getCost = (actions: number[]): number => replayActions(rules.problem, actions);
  const formatCost = (moveCount: number, cost: number): string =>
    formatCount(moveCount, 'move') + (hasTerrainCosts ? ` (cost ${+cost.toFixed(3)})` : '');
  return {
    rules,
    element: canvas.svg,
    shape: getCanvasShape(maze),
    instructions: `${describeObjective(maze)}: click, swipe, or use the arrow keys.`,
    buttonMoves: base.steps.map(({ name }) => name),
    render: (game, hintedMove) =>
      canvas.render(game, hintedMove, (from, to) => formatTrailSegment(maze, base.getCell(from), base.getCell(to))),
    /** Returns all steps to a cell in a straight line, or one step toward any other cell. */
    getMovesToCell(game, [row, column]): string[] {
      const target = getCellAtPoint(maze, row, column);
      if (target < 0 || target === base.getCell(game.state)) return [];
      const current = getCoordinates(maze, base.getCell(game.state));
      const [levelDelta, rowDelta, columnDelta] = getCoordinates(maze, target).map(
        (coordinate, axis) => coordinate - current[axis],
      );
      const length = Math.max(Math.abs(levelDelta), Math.abs(rowDelta), Math.abs(columnDelta));
      const step = base.steps.find(
        ({ level, row: r, column: c }) =>
          level * length === levelDelta && r * length === rowDelta && c * length === columnDelta,
      );
      return step ? new Array(length).fill(step.name) : levelDelta ? [] : [getDominantDirection(rowDelta, columnDelta)];
    },
    getMoveForDirection: (direction) => direction,
    formatHint: (_, move) => `step ${move}`,
    formatPlayedCost: ({ actions }) => formatCost(actions.length, getCost(actions)),
    formatRemainingCost({ state, actions }, solution): string {
      const rest = new Game(rules);
      rest.state = state.slice();
      for (const move of solution) rest.play(move);
      return formatCost(solution.length, getCost([...actions, ...rest.actions]) - getCost(actions));
    },
    describePosition: (game) => canvas.describePosition(game, getPoint(maze, maze.goals[0])),
    shadeCells(cells): void {
      const squares = cells.map(
        (cell) =>
          `M${(cell.length > 2 ? cell[0] * (maze.columns + 1) : 0) + cell[cell.length - 1]} ${cell[cell.length - 2]}h1v1h-1z`,
      );
      canvas.explored.setAttribute('d', squares.join(''));
    },
  };
}
