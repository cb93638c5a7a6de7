// Latency of each kind through GET, POST and the widget, on a small input and a large one.

import assert from 'node:assert/strict';
import { toRows } from '../src/grid/geometry.ts';
import { range } from '../src/util/arrays.ts';
import { Random } from '../src/util/random.ts';
import { startBrowser } from '../test/support/browser.ts';
import { createQuery } from '../test/support/client.ts';
import { createBlankLastGoal, createRandomBoard } from '../test/support/tiles.ts';
import { compareTimings, printTable } from './measure.ts';
import { selectSize } from './smoke.ts';

async function createInputs(api, random, seed) {
  const generateBoard = async (kind, fields) =>
    (await api.call(`${kind}/generate`, { ...fields, seed })).puzzles[0].board.join('/');
  const createTiles = (sideLength) => ({
    board: toRows(createRandomBoard(random, createBlankLastGoal(sideLength * sideLength), sideLength), sideLength).join(
      '/',
    ),
  });
  const createGraph = (nodeCount) => ({
    edges: range(4 * nodeCount).map((i) => [i % nodeCount, random.nextInt(nodeCount), 1 + random.nextInt(9)]),
    start: 0,
    goal: nodeCount - 1,
  });
  const createMeteors = (count, sideLength) => ({
    strikes: range(count).map(() => [
      random.nextInt(sideLength),
      random.nextInt(sideLength),
      2 * sideLength + random.nextInt(sideLength),
    ]),
  });
  const createRegions = (sideLength) => ({
    board: range(sideLength)
      .map(() =>
        range(sideLength)
          .map(() => random.nextInt(2))
          .join(''),
      )
      .join('/'),
  });
  const inputs = [
    ['tiles', '4×4', createTiles(4)],
    ['tiles', '10×10', createTiles(10)],
    ['curling', '10×10, 6 throws', { board: await generateBoard('curling', { rows: 10, distance: 6 }) }],
    [
      'curling',
      '32×32, 10 throws',
      { board: await generateBoard('curling', { rows: selectSize(32, 10), distance: selectSize(10, 3) }) },
    ],
    ['maze', '21×21', { board: await generateBoard('maze', { rows: 21 }) }],
    ['maze', '301×301', { board: await generateBoard('maze', { rows: 301 }) }],
    ['graph', '40 edges', createGraph(10)],
    ['graph', '100,000 edges', createGraph(25_000)],
    ['meteors', '50 strikes', createMeteors(50, 10)],
    ['meteors', '100,000 strikes', createMeteors(100_000, 200)],
    ['jugs', '2 jugs', { capacities: [97, 89], target: 43 }],
    ['jugs', '4 jugs', { capacities: [97, 89, 61, 31], target: 43 }],
    ['ladder', '4 digits', { from: 2441, to: 9199 }],
    ['ladder', '6 digits', { from: 100_003, to: 999_983 }],
    ['regions', '20×20', createRegions(20)],
    ['regions', '1000×1000', createRegions(1000)],
  ];
  // Each kind's small input precedes its large one.
  return selectSize(
    inputs,
    inputs.filter((_, index) => index % 2 === 0),
  );
}

/** Returns the ms from attaching the widget to its first paint, and from a click on Hint to the hint. */
async function measureWidget(browser, api, kind, { board }) {
  const { page } = await browser.openHtml(`<script type="module" src="${api.url}/embed.js"></script>`);
  const times = await page.evaluate(
    async (attributes) => {
      const widget = document.createElement('frontier-board');
      for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
      const startTime = performance.now();
      document.body.append(widget);
      while (attributes.kind !== 'tiles' && !widget.shadowRoot.querySelector('.board svg'))
        await new Promise((resolve) => setTimeout(resolve));
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const renderTime = performance.now();
      [...widget.shadowRoot.querySelectorAll('button')].find(({ textContent }) => textContent === 'Hint').click();
      while (!widget.shadowRoot.textContent.includes('Hint:')) await new Promise((resolve) => setTimeout(resolve));
      return [renderTime - startTime, performance.now() - renderTime];
    },
    { kind, board },
  );
  await page.close();
  return times;
}

export default async function runInterfacesSuite({ api, seed }) {
  const browser = await startBrowser();
  const rows = [];
  for (const [kind, input, body] of await createInputs(api, new Random(seed), seed)) {
    const measureBestMs = async (callback) => (await compareTimings([callback], 4))[0];
    const measurePost = (verb, extraFields) =>
      kind === 'regions' && verb !== 'solve'
        ? undefined
        : measureBestMs(() => api.call(`${kind}/${verb}`, { ...body, ...extraFields }));
    const query = `${createQuery(body)}`;
    async function get(verb) {
      const response = await api.get(`/v1/${kind}/${verb}${query}`, { headers: { 'Cache-Control': 'no-store' } });
      assert.ok(response.ok, await response.text());
    }
    const hasBoard = ['tiles', 'curling', 'maze'].includes(kind);
    const fitsUrl = query.length < 16_000;
    const [renderTime, hintTime] = hasBoard ? await measureWidget(browser, api, kind, body) : [];
    rows.push({
      ms: `${kind}, ${input}`,
      'GET solve': fitsUrl ? await measureBestMs(() => get('solve?')) : undefined,
      'POST solve': await measurePost('solve'),
      hint: await measurePost('hint'),
      verify: await measurePost('verify', { moves: (await api.solve(kind, body)).moves ?? [] }),
      'image.svg': hasBoard && fitsUrl ? await measureBestMs(() => get('image.svg?solution=true&')) : undefined,
      'widget drawn': renderTime,
      'widget hint': hintTime,
    });
  }
  await browser.stop();
  printTable(rows);
}
