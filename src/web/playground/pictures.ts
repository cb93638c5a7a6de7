// Result pictures for the kinds that neither the widget nor the graph editor draws.

import { readList, readTuple } from '../../input/values.ts';
import { FILLED } from '../../kinds/regions/flood-fill.ts';
import { readRegionBoard } from '../../kinds/regions/read.ts';
import { PLAN_LIMITS } from '../../model/limits.ts';
import { createElement } from '../dom.ts';
import type { Result } from './results.ts';
import type { RequestFields, State } from './state.ts';
import { createSvgElement } from './svg.ts';

const MAX_FRAME_COUNT = 200;
const MAX_DRAWN_STRIKES = 2_000;
const REGION_COLORS = [0xffe0763b, 0xff3a8ee8, 0xff74b32a, 0xffd65ca8, 0xff5c5ce5, 0xffc4b021];

const readNumbers = (value: unknown): number[] => readList(value, 'list', Infinity).map(Number);

function createFrameList(label: string, frames: Node[][]): HTMLElement {
  const items = frames.slice(0, MAX_FRAME_COUNT).map((nodes) => createElement('li', {}, ...nodes));
  if (frames.length > MAX_FRAME_COUNT)
    items.push(createElement('li', {}, `The first ${MAX_FRAME_COUNT} states are drawn.`));
  return createElement('ol', { class: 'frames picture', 'aria-label': label }, ...items);
}

function renderJugs(fields: RequestFields, { moves = [] }: Result): Element {
  const capacities = readNumbers(fields.capacities);
  const amounts = fields.initial ? readNumbers(fields.initial) : capacities.map(() => 0);
  const scale = 48 / Math.max(1, ...capacities);
  const frames = ['Start', ...moves.slice(0, MAX_FRAME_COUNT)].map((move) => {
    const [source, destination] = (move.match(/\d+/g) ?? []).map((jug) => Number(jug) - 1);
    if (move.startsWith('FILL')) amounts[source] = capacities[source];
    else if (move.startsWith('DROP')) amounts[source] = 0;
    else if (move.startsWith('POUR')) {
      const poured = Math.min(amounts[source], capacities[destination] - amounts[destination]);
      amounts[source] -= poured;
      amounts[destination] += poured;
    }
    const shapes = capacities.flatMap((capacity, index) => [
      createSvgElement('rect', {
        class: 'water',
        x: 34 * index + 4,
        y: 50 - amounts[index] * scale,
        width: 26,
        height: amounts[index] * scale,
      }),
      createSvgElement('path', {
        class: 'jug',
        d: `M${34 * index + 4} ${50 - capacity * scale}V50h26V${50 - capacity * scale}`,
      }),
      createSvgElement('text', { x: 34 * index + 17, y: 61 }, `${amounts[index]}`),
    ]);
    return [createSvgElement('svg', { width: 34 * capacities.length, height: 70 }, ...shapes), new Text(move)];
  });
  return createFrameList('The jugs after each move', frames);
}

function renderLadder(fields: RequestFields, { moves = [] }: Result): Element {
  const words = [`${fields.from}`.trim(), ...moves].map((word) => [...word]);
  const frames = words.map((letters, index) => {
    const isChanged = (position: number): boolean =>
      index > 0 && letters[position].toLowerCase() !== words[index - 1][position]?.toLowerCase();
    return [
      createElement(
        'span',
        { class: 'word' },
        ...letters.map((letter, position) => createElement(isChanged(position) ? 'mark' : 'span', {}, letter)),
      ),
    ];
  });
  return createFrameList('The ladder, with each changed letter marked', frames);
}

function renderMeteors(fields: RequestFields, { moves = [] }: Result): Element {
  const strikes = readList(fields.strikes, 'strikes', Infinity).map((strike) =>
    readTuple(strike, 'strikes', '[x, y, time]', 3, 3).map(Number),
  );
  const path = [[0, 0]];
  for (const move of moves) {
    const point = [...path[path.length - 1]];
    point[move[0] === 'x' ? 0 : 1] += move[1] === '+' ? 1 : -1;
    path.push(point);
  }
  // The picture covers the path and its surroundings. Distant strikes would make both too small to see.
  const side = path.reduce((max, [x, y]) => Math.max(max, x, y), 3) + 3;
  const visibleStrikes = strikes.filter(([x, y]) => x <= side && y <= side);
  const [endX, endY] = path[path.length - 1];
  const svg = createSvgElement(
    'svg',
    {
      class: 'meteors picture',
      viewBox: `-0.5 -0.5 ${side} ${side}`,
      role: 'img',
      'aria-label': 'The strikes, with their times, and the escape path',
    },
    createSvgElement('path', {
      class: 'blast',
      d: visibleStrikes.map(([x, y]) => `M${x - 1.5} ${y - 0.5}h1v-1h1v1h1v1h-1v1h-1v-1h-1z`).join(''),
    }),
    createSvgElement('polyline', { points: path.join(' ') }),
    createSvgElement('circle', { cx: endX, cy: endY, r: 0.25 }),
    ...visibleStrikes
      .slice(0, MAX_DRAWN_STRIKES)
      .map(([x, y, time]) => createSvgElement('text', { x, y: y - 0.25 }, `t=${time}`)),
  );
  return createElement(
    'figure',
    {},
    svg,
    createElement('figcaption', { class: 'quiet' }, 'x runs right and y down. Each cross is a strike.'),
  );
}

/** One pixel for each cell, because a board may have a million. */
function renderRegions(fields: RequestFields): Element {
  const { rows, columns, cells } = readRegionBoard(fields, PLAN_LIMITS.paid);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  let regionCount = 0;
  for (let seed = 0; seed < cells.length; seed++) {
    if (cells[seed] !== FILLED || pixels[seed]) continue;
    pixels[seed] = REGION_COLORS[regionCount++ % REGION_COLORS.length];
    for (const stack = [seed]; stack.length > 0; ) {
      const cell = stack.pop() as number;
      for (let rowOffset = -1; rowOffset <= 1; rowOffset++)
        for (let columnOffset = -1; columnOffset <= 1; columnOffset++) {
          const [column, neighbor] = [(cell % columns) + columnOffset, cell + rowOffset * columns + columnOffset];
          if (column < 0 || column >= columns || (rowOffset && columnOffset && fields.connectivity !== 8)) continue;
          if (cells[neighbor] !== FILLED || pixels[neighbor]) continue;
          pixels[neighbor] = pixels[seed];
          stack.push(neighbor);
        }
    }
  }
  const canvas = createElement('canvas', {
    class: 'picture',
    width: `${columns}`,
    height: `${rows}`,
    role: 'img',
    'aria-label': 'The board, coloured by region',
  });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

const RENDERERS: Record<string, (fields: RequestFields, result: Result) => Element> = {
  jugs: renderJugs,
  ladder: renderLadder,
  meteors: renderMeteors,
  regions: renderRegions,
};

export const renderPicture = (state: State, result: Result): Element | string =>
  RENDERERS[state.kind]?.(state.getPuzzleFields(), result) ?? '';
