import { getRowAndColumn } from '../../grid/geometry.ts';
import {
  formatCellPath,
  formatTranslation,
  type Point,
  renderCircle,
  renderDocument,
  renderStillTrails,
  Timeline,
} from '../../grid/svg.ts';
import type { Actions } from '../../search/outcome.ts';
import { formatInteger } from '../../util/text.ts';
import { WALL } from './level.ts';
import type { SokobanRules } from './rules.ts';

/** A longer solution is not animated. It bounds an image's keyframes to about 500 KB. */
export const MAX_ANIMATED_STEPS = 3_000;

/** A box in the cell at the origin, to be translated. It is translucent, so that a goal under it shows. */
export const BOX_SHAPE = '<rect class="rough" x=".1" y=".1" width=".8" height=".8" rx=".12" fill-opacity=".75"/>';
export const PLAYER_SHAPE = renderCircle('player', [0, 0], 0.32);

/** Renders the walls and the goals. */
export function renderSokobanTerrain({ level, floor }: SokobanRules): string {
  const { cells, columns } = level;
  const walls = formatCellPath(level, (row, column) => cells[row * columns + column] === WALL);
  const goals = floor.goals.map((goal) => renderCircle('goal', getRowAndColumn(floor.cells[goal], columns), 0.17));
  return `<path class="wall" d="${walls}"/>${goals.join('')}`;
}

/** A piece is on `square` after `stepCount` steps. It moves uniformly between two keyframes. */
type Keyframe = [stepCount: number, square: number];

/** The keyframes of each box, then those of the player. */
function listKeyframes({ floor }: SokobanRules, actions: Actions): Keyframe[][] {
  const tracks = [...floor.startBoxes, floor.startPlayer].map((square): Keyframe[] => [[0, square]]);
  const boxTracks = new Map(floor.startBoxes.map((square, index) => [square, tracks[index]]));
  function addStep(track: Keyframe[], step: number): number {
    const [lastStep, from] = track[track.length - 1];
    const to = floor.neighbors[4 * from + actions[step]];
    if (lastStep < step) track.push([step, from]);
    else if (track.length > 1 && actions[step] === actions[step - 1]) track.pop();
    track.push([step + 1, to]);
    return to;
  }
  for (let step = 0; step < actions.length; step++) {
    const player = addStep(tracks[tracks.length - 1], step);
    const boxTrack = boxTracks.get(player);
    if (!boxTrack) continue;
    boxTracks.delete(player);
    boxTracks.set(addStep(boxTrack, step), boxTrack);
  }
  return tracks;
}

export function renderSokoban(rules: SokobanRules, actions: Actions, caption?: string): string {
  if (actions.length > MAX_ANIMATED_STEPS)
    return renderSokoban(rules, [], `Solved in ${formatInteger(actions.length)} steps`);
  const { level, floor } = rules;
  const timeline = new Timeline(actions.length, 0.25);
  const getPoint = (square: number): Point => getRowAndColumn(floor.cells[square], level.columns);
  const formatSquare = (square: number): string => formatTranslation(getPoint(square));
  const tracks = listKeyframes(rules, actions);
  const boxTrails = renderStillTrails(tracks.slice(0, -1).map((track) => track.map(([, square]) => getPoint(square))));
  let style = '';
  const pieces = tracks.map((track, index) => {
    const shape = index < floor.startBoxes.length ? BOX_SHAPE : PLAYER_SHAPE;
    const start = formatSquare(track[0][1]);
    if (track.length === 1) return `<g style="${start}">${shape}</g>`;
    const keyframes = track.map(
      ([stepCount, square]) => `${timeline.formatSelector(stepCount)}{${formatSquare(square)}}`,
    );
    style += `@keyframes p${index}{${keyframes.join('')}to{${formatSquare(track[track.length - 1][1])}}}`;
    // With easing, a box would not keep pace with a player whose keyframes are at other times.
    return `<g style="${start};animation:p${index} ${timeline.animation};animation-timing-function:linear">${shape}</g>`;
  });
  const title = `A ${level.rows}×${level.columns} Sokoban level`;
  return renderDocument(level, title, style, renderSokobanTerrain(rules) + pieces.join('') + boxTrails, caption);
}
