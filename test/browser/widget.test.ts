import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';
import { openBoards, waitForStatus } from './embed-boards.ts';

const browser = await startBrowser();
afterAll(browser.stop);

const embedBoards = (boards, options?) => openBoards(browser, boards, options);
const TILES = 'kind="tiles" board="1,2,3/4,0,6/7,5,8"';

async function tapCell(board, [row, column], [rows, columns], action = 'click') {
  const { width, height } = await board.locator('svg').boundingBox();
  expect(width / height).toBeCloseTo(columns / rows, 1);
  await board
    .locator('svg')
    [action]({ position: { x: ((column + 0.5) * width) / columns, y: ((row + 0.5) * height) / rows } });
}

test('the script is at most 25 KB gzipped', async () => {
  expect(gzipSync(await (await paid.get('/embed.js')).text()).length).toBeLessThanOrEqual(25_000);
});

test('three boards on one page handle clicks independently, with no API request', async () => {
  const { boards, getSolvedEvents, requests, errors } = await embedBoards([
    TILES,
    'kind="curling" board="G#S.#"',
    'kind="maze" board="S../##./G.."',
  ]);
  await clickButton(boards[0], '5');
  await clickButton(boards[0], '8');
  for (const column of [4, 0, 0]) await tapCell(boards[1], [0, column], [1, 5]);
  for (const cell of [
    [0, 2],
    [2, 2],
    [2, 0],
  ])
    await tapCell(boards[2], cell, [3, 3]);
  expect(await getSolvedEvents()).toEqual(['down,right', 'right,left,left', 'right,right,down,down,left,left']);
  expect([requests.filter((url) => url.includes('/v1/')), errors]).toEqual([[], []]);
});

test('keyboard input moves, and the status region announces the position', async () => {
  const { page, boards, getSolvedEvents } = await embedBoards([
    TILES,
    `kind="maze" board="..#/..." start="0,0" goal="[1,2]" diagonal="clear"`,
  ]);
  await boards[0].getByRole('application', { name: 'tiles board, 3 rows by 3 columns' }).focus();
  for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
  await boards[1].getByRole('application').press('ArrowUp');
  await waitForStatus(boards[1], 'Not possible: a step up leaves the board');
  await page.keyboard.press('PageDown');
  await waitForStatus(boards[1], 'At row 2, column 2. Possible moves: up, left, right, up-left.');
  await clickButton(boards[1], 'right');
  expect(await getSolvedEvents()).toEqual(['down,right', 'down-right,right']);
});

test('tap and swipe input works in a 320 px viewport without overflow', async () => {
  const { page, boards, getSolvedEvents } = await embedBoards(
    ['kind="curling" board="S../.../..G" edges="stop" max-moves="2"', TILES],
    {
      viewport: { width: 320, height: 640 },
      hasTouch: true,
    },
  );
  await tapCell(boards[0], [0, 2], [3, 3], 'tap');
  const touch = await page.context().newCDPSession(page);
  for (const [type, y] of [['touchStart', 60], ['touchMove', 100], ['touchMove', 160], ['touchEnd']])
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 100, y }] : [] });
  await expect.poll(getSolvedEvents).toEqual(['right,down']);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
});

test('hints reuse one solution while the player follows it', async () => {
  const {
    boards: [board],
    requests,
  } = await embedBoards(['board="1,2,3/0,4,6/7,5,8"']);
  const countHintRequests = () => requests.filter((url) => url.endsWith('/hint')).length;
  await clickButton(board, 'Hint');
  await waitForStatus(board, 'Hint: slide tile 4 left. 3 moves to go.');
  await clickButton(board, '4');
  await clickButton(board, 'Hint');
  await waitForStatus(board, 'slide tile 5 up');
  expect(countHintRequests()).toBe(1);
  await clickButton(board, '2');
  await clickButton(board, 'Hint');
  await waitForStatus(board, 'slide tile 2 up. 3 moves');
  expect(countHintRequests()).toBe(2);
});

test('a hint repeats a short request that runs out of budget, and sends the way back to its last solution', async () => {
  const {
    boards: [board],
    page,
  } = await embedBoards(['board="1,2,3/0,4,6/7,5,8"']);
  const bodies = [];
  await page.route('**/hint', (route) =>
    bodies.push(route.request().postDataJSON()) === 1
      ? route.fulfill({ json: { status: 'out_of_budget' }, headers: { 'Access-Control-Allow-Origin': '*' } })
      : route.continue(),
  );
  await clickButton(board, 'Hint');
  await waitForStatus(board, 'Hint: slide tile 4 left. 3 moves to go.');
  await clickButton(board, '1');
  await clickButton(board, 'Hint');
  await waitForStatus(board, 'slide tile 1 up. 4 moves');
  expect(bodies.map(({ maxMillis, knownSolution }) => [maxMillis, knownSolution])).toEqual([
    [200, undefined],
    [undefined, undefined],
    [200, ['down', 'right', 'down', 'right']],
  ]);
});

test('Solve plays, pauses, steps and resumes, and Reset restores the start', async () => {
  const {
    page,
    boards: [board],
    getSolvedEvents,
  } = await embedBoards(['kind="maze" board="S......G"']);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickButton(board, 'Solve');
  await waitForStatus(board, 'Playing');
  await page.clock.runFor(800);
  await clickButton(board, 'Pause');
  await page.clock.runFor(5_000);
  await waitForStatus(board, 'Paused after 2 moves');
  await clickButton(board, 'Step');
  await waitForStatus(board, '3 moves');
  await clickButton(board, 'Play');
  await page.clock.runFor(5_000);
  await waitForStatus(board, 'Solved in 7 moves');
  expect(await getSolvedEvents()).toHaveLength(1);
  await clickButton(board, 'Reset');
  await waitForStatus(board, 'At row 1, column 1');
});

test('errors are displayed as HTML-escaped status messages', async () => {
  const { page, boards, errors } = await embedBoards([
    'board="213456780"',
    'kind="maze" board="S#G"',
    'board="<img>,1/2,3"',
    TILES,
  ]);
  await waitForStatus(boards[0], /cannot be solved.*swap them/);
  await clickButton(boards[1], 'Solve');
  await waitForStatus(boards[1], 'This board cannot be solved. No path exists from the start to the goal.');
  await waitForStatus(boards[2], 'board has "<img>"');
  await page.route('**/hint', (route) => route.abort());
  await clickButton(boards[3], 'Hint');
  await waitForStatus(boards[3], 'could not be reached');
  expect([await page.locator('img').count(), errors]).toEqual([0, []]);
});

test('the widget applies the color scheme, reduced motion, custom properties and attribute changes', async () => {
  const { page, boards } = await embedBoards([TILES, `${TILES} style="--frontier-ground: rgb(1, 2, 3)"`]);
  const getStyle = (locator, name) => locator.evaluate((node, property) => getComputedStyle(node)[property], name);
  const getBoardStyles = async () => [
    await getStyle(boards[0].getByRole('application'), 'backgroundColor'),
    await getStyle(boards[0].getByText('5', { exact: true }), 'transitionDuration'),
  ];
  expect(await getBoardStyles()).toEqual(['rgb(238, 241, 246)', '0.14s']);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  expect(await getBoardStyles()).toEqual(['rgb(27, 34, 48)', '0s']);
  expect(await getStyle(boards[1].getByRole('application'), 'backgroundColor')).toBe('rgb(1, 2, 3)');
  await boards[0].evaluate((node) => node.setAttribute('board', '1,2/0,3'));
  await boards[0].getByRole('application', { name: '2 rows by 2 columns' }).waitFor();
});

test('SVG images load in an img element', async () => {
  const queries = [
    'tiles/image.svg?board=123406758',
    'curling/image.svg?board=31201',
    'maze/image.svg?board=S0/1G',
    'maze/image.svg?board=S1G',
  ];
  const { page } = await browser.openHtml(
    queries.map((query) => `<img src="${paid.url}/v1/${query}&solution=true">`).join(''),
  );
  expect(await page.evaluate('[...document.images].map((image) => image.naturalWidth)')).toEqual([183, 294, 126, 182]);
});

test('equal tiles move separately, labels stay text, and rough floor stops the stone', async () => {
  const { boards, getSolvedEvents, errors } = await embedBoards([
    'kind="tiles" board="_,<i>R,<i>R/B,B,G" goal="<i>R,<i>R,G/B,B,_"',
    'kind="curling" board="S._./..G."',
  ]);
  for (const cell of ['0,1', '0,2', '1,2']) await boards[0].locator(`[data-cell="${cell}"]`).click();
  expect(await boards[0].locator('.placed').allTextContents()).toEqual(['<i>R', '<i>R', 'B', 'B', 'G']);
  await tapCell(boards[1], [0, 3], [2, 4]);
  await tapCell(boards[1], [1, 2], [2, 4]);
  expect(await boards[1].locator('.rough').count()).toBe(1);
  expect(await getSolvedEvents()).toEqual(['right,right,down', 'right,down']);
  expect(errors).toEqual([]);
});
