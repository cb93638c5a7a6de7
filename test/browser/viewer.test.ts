import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { free, paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';

const browser = await startBrowser();
afterAll(browser.stop);

const GRAPH = { kind: 'graph', edges: 's a 1\ns b 4\na b 2\nb g 1\na g 9', start: 's', goal: 'g' };

const openPlayground = (fields, api = paid, options = {}) =>
  browser.openUrl(`${api.url}/#${new URLSearchParams(fields)}`, options);

async function runSearch(page) {
  await clickButton(page, 'Run search');
  const viewer = page.locator('.search-viewer');
  await viewer.waitFor();
  return viewer;
}

const getExplanation = (viewer) => viewer.locator('.explanation').textContent();
const getRows = (viewer, name) =>
  viewer
    .getByRole('group', { name })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')));

test('the keyboard steps, scrubs and plays A*, and the lists and the tree follow', async () => {
  const { page, errors } = await openPlayground({ ...GRAPH, estimates: '{"s":3,"a":2,"b":1}', algorithm: 'astar' });
  const viewer = await runSearch(page);
  await viewer.getByRole('slider').press('Home');
  expect(await getRows(viewer, 'Open list')).toEqual(['s 0 3 3']);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  expect(await getExplanation(viewer)).toBe(
    'Step 2 expands a, because it is the open node with the least f = g + h = 1 + 2 = 3.',
  );
  expect(await getRows(viewer, 'Children')).toEqual(['sduplicate 2 3 5', 'bimproved 3 1 4', 'gadded 10 0 10']);
  expect(await getRows(viewer, 'Open list')).toEqual(['b 3 1 4', 'g 10 0 10']);
  expect(await getRows(viewer, 'Closed list')).toEqual(['a 1 2 3', 's 0 3 3']);
  expect(await viewer.locator('.picture .current text').textContent()).toBe('a');
  expect(await viewer.locator('.tree .node').count()).toBe(5);

  await viewer.getByRole('button', { name: 'Step back' }).press('Enter');
  expect(await getRows(viewer, 'Open list')).toEqual(['a 1 2 3', 'b 4 1 5']);
  expect(await viewer.locator('.tree .node').count()).toBe(3);

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await viewer.getByRole('slider').press('Space');
  await page.clock.runFor(1_000);
  await page.keyboard.press('Space');
  await page.clock.runFor(5_000);
  expect(await getExplanation(viewer)).toMatch(/^Step 2 /);
  await viewer.getByLabel('Playback speed').selectOption('100');
  await page.keyboard.press('Space');
  await page.clock.runFor(100);
  expect(await getExplanation(viewer)).toMatch(/^The search found a solution of cost 4 /);
  expect(await viewer.locator('.picture .route').count()).toBe(3);
  expect(errors).toEqual([]);
});

test.each([
  ['paid', paid],
  ['free', free],
])('every kind has a picture and a tree that fit a phone, on the %s plan', async (_, api) => {
  const { page, errors } = await openPlayground({}, api, { viewport: { width: 360, height: 700 } });
  for (const kind of ['tiles', 'curling', 'blocks', 'sokoban', 'maze', 'graph', 'meteors', 'jugs', 'ladder']) {
    await page.getByRole('link', { name: kind }).click();
    await page.locator('nav [aria-current=true]', { hasText: kind }).waitFor();
    const viewer = await runSearch(page);
    await viewer.getByRole('slider').fill('1');
    expect(await getExplanation(viewer)).toMatch(/^Step 1 expands .* it is the start\.$/);
    const firstPicture = await viewer.locator('.picture').innerHTML();
    await clickButton(viewer, 'Step forward');
    expect(await viewer.locator('.picture').innerHTML(), kind).not.toBe(firstPicture);
    expect(await viewer.locator('.tree .current').count(), kind).toBe(1);
    expect(await page.evaluate('document.documentElement.scrollWidth'), kind).toBe(360);
  }
  expect(errors).toEqual([]);
});

test.each([
  ['iddfs', ['0', '1', '2'], '2', 'depth limit raised to 2'],
  ['idastar', ['0', '1', '3', '4'], '3', 'bound 3: the least f that the last iteration pruned'],
])('%s has a button for each bound', async (algorithm, expectedBounds, bound, expectedText) => {
  const { page } = await openPlayground({ ...GRAPH, estimates: '{"s":0}', algorithm });
  const viewer = await runSearch(page);
  expect(await viewer.locator('.bounds button').allTextContents()).toEqual(expectedBounds);
  await clickButton(viewer, `Bound ${bound}`);
  expect(await getExplanation(viewer)).toContain(expectedText);
  expect(await viewer.locator('.bounds [aria-current=true]').textContent()).toBe(bound);
  expect(await getRows(viewer, 'Current path')).toEqual(['s 0 0 0']);
});

test('bidirectional search shows both sides', async () => {
  const { page } = await openPlayground({ kind: 'maze', board: 'S....G', algorithm: 'bidirectional' });
  const viewer = await runSearch(page);
  await viewer.getByRole('slider').fill('2');
  expect(await getRows(viewer, 'Open list')).toEqual(['(0, 1)forward 1 0 1', '(0, 4)backward 1 0 1']);
  expect(await viewer.locator('.cells.open.backward').getAttribute('d')).toMatch(/^M4\.06 0\.06/);
});

test('a truncated trace says so', async () => {
  const { page } = await openPlayground({ kind: 'tiles', board: '7,2,4/5,0,6/8,3,1', algorithm: 'bfs' }, free);
  const viewer = await runSearch(page);
  expect(await viewer.getByText(/^The trace is truncated: it has the first \d+ of/).count()).toBe(1);
  expect(await getExplanation(viewer)).toMatch(/^The trace ends after \d+ expansions/);
});

test('node names stay text in the viewer and in the CSV, and a comparison states its settings', async () => {
  const names = ['<b>start</b>', '=1+1', '__proto__'];
  const edges = JSON.stringify([names.slice(0, 2), names.slice(1)]);
  const fields = {
    kind: 'graph',
    edges,
    start: names[0],
    goal: names[2],
    estimates: '',
    algorithm: 'astar',
    weight: '2',
  };
  const { page, errors } = await openPlayground(fields);
  const viewer = await runSearch(page);
  expect(await viewer.locator('.picture .node text').allTextContents()).toEqual(names);
  expect(await viewer.locator('b').count()).toBe(0);

  await clickButton(page, 'Compare all');
  const comparison = page.locator('.search-comparison');
  await comparison.getByRole('row', { name: /^A\* heuristic estimates, weight 2/ }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), clickButton(comparison, 'Download CSV')]);
  const { data } = Papa.parse(await readFile(await download.path(), 'utf8'), { header: true, skipEmptyLines: true });
  expect(data).toHaveLength(await comparison.locator('.chart .group').count());
  expect(data[0]).toMatchObject({ algorithm: 'bfs', cost: '2', moves: '["=1+1","__proto__"]' });
  expect(data.filter(({ weight }) => weight === '2')).toHaveLength(1);
  expect(errors).toEqual([]);
});
