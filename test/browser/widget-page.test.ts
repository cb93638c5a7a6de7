import { afterAll, expect, test } from 'vitest';
import { paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';
import { waitForStatus } from './embed-boards.ts';

const browser = await startBrowser();
afterAll(browser.stop);

const BOARD = '<frontier-board board="1,2,3/4,0,6/7,5,8"></frontier-board>';
const [LIGHT_GROUND, DARK_GROUND] = ['rgb(238, 241, 246)', 'rgb(27, 34, 48)'];

async function openPage(html, options?) {
  const session = await browser.openHtml(`<script type="module" src="${paid.url}/embed.js"></script>${html}`, options);
  return { ...session, board: session.page.locator('frontier-board') };
}

const getGround = (scope) => scope.getByRole('application').evaluate((node) => getComputedStyle(node).backgroundColor);

/** The difference in CIE lightness, from 0 to 100, between an element's text and its background. */
const getContrast = (locator) =>
  locator.evaluate((node) => {
    const { color, backgroundColor } = getComputedStyle(node);
    const [text, background] = [color, backgroundColor].map((value) => {
      node.style.outlineColor = `lch(from ${value} l 0 0)`;
      return Number.parseFloat(getComputedStyle(node).outlineColor.slice(4));
    });
    return Math.abs(text - background);
  });

test.each([
  [1000, 384],
  [320, 304],
])('in a %i px viewport the width is %i px in any parent, whatever the status', async (width, expectedWidth) => {
  const parents = [
    'display:flex',
    'display:grid;justify-content:center',
    'float:left',
    'display:table',
    'display:inline-block',
  ];
  const { board } = await openPage(parents.map((style) => `<div style="${style}">${BOARD}</div>`).join(''), {
    viewport: { width, height: 700 },
  });
  const listWidths = () => board.evaluateAll((nodes) => nodes.map((node) => node.offsetWidth));
  expect(await listWidths()).toEqual(parents.map(() => expectedWidth));
  for (const element of await board.all()) await clickButton(element, '5');
  expect(await listWidths()).toEqual(parents.map(() => expectedWidth));
});

test('after a click on a button, arrow keys move and do not scroll', async () => {
  const { page, board } = await openPage(`${BOARD}<div style="height:300vh"></div>`);
  for (const name of ['Hint', 'Reset']) {
    await clickButton(board, name);
    await page.keyboard.press('ArrowDown');
    await waitForStatus(board, '1 move.');
  }
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('a swipe on a won board scrolls the page', async () => {
  const { page, board } = await openPage(`${BOARD}<div style="height:300vh"></div>`, {
    viewport: { width: 320, height: 640 },
    hasTouch: true,
  });
  for (const name of ['5', '8']) await clickButton(board, name);
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))');
  const touch = await page.context().newCDPSession(page);
  for (const [type, y] of [['touchStart', 250], ['touchMove', 180], ['touchMove', 60], ['touchEnd']])
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 100, y }] : [] });
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
});

test("the page's color-scheme overrides the reader's, also when it changes", async () => {
  const { page, board } = await openPage(BOARD, { colorScheme: 'dark' });
  expect(await getGround(board)).toBe(DARK_GROUND);
  await page.evaluate(`document.documentElement.style.colorScheme = 'light'`);
  await expect.poll(() => getGround(board)).toBe(LIGHT_GROUND);
  const withMeta = await openPage(`<meta name="color-scheme" content="dark">${BOARD}`);
  expect(await getGround(withMeta.board)).toBe(DARK_GROUND);
});

test.each([
  '--frontier-tile:#fff8e7;--frontier-ground:#e8dcc0',
  '--frontier-ground:transparent;--frontier-accent:gold',
  '--frontier-text:#222',
])('text is legible with %s and a dark OS', async (theme) => {
  const { board } = await openPage(`<div style="${theme}">${BOARD}</div>`, { colorScheme: 'dark' });
  await clickButton(board, 'Hint');
  await waitForStatus(board, 'Hint:');
  for (const name of ['1', '5', '8', 'Solve', 'Reset'])
    expect(await getContrast(board.getByRole('button', { name, exact: true })), name).toBeGreaterThan(50);
});

test('a board that is moved into an iframe keeps its styles and its game', async () => {
  const { page, board, errors } = await openPage(`${BOARD}<iframe width="500" height="600"></iframe>`);
  await clickButton(board, '5');
  await board.evaluate((node) => node.nextSibling.contentDocument.body.append(node));
  const frame = page.frameLocator('iframe');
  expect(await getGround(frame)).toBe(LIGHT_GROUND);
  await clickButton(frame, '8');
  await waitForStatus(frame, 'Solved in 2 moves.');
  expect(errors).toEqual([]);
});
