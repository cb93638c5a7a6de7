import { afterAll, expect, test } from 'vitest';
import { paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';

const browser = await startBrowser();
afterAll(browser.stop);

test('the reference shows an SVG response as an image, and error examples with their status', async () => {
  const { page } = await browser.openUrl(`${paid.url}/docs#/graph/getGraphTree`);
  await clickButton(page, 'Execute');
  const image = page.locator('.live-responses-table img');
  expect(await image.evaluate((element) => element.decode().then(() => element.naturalWidth))).toBeGreaterThan(100);
  expect(await page.locator('tr[data-code="422"]').innerText()).toMatch(/"status": 422/);
});

test('the move numbers of a tile solution are visible only under reduced motion', async () => {
  const { page } = await browser.openUrl(`${paid.url}/v1/tiles/image.svg?board=123406758&solution=true`);
  expect(await page.locator('.order:visible').count()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.locator('.order:visible').count()).toBe(2);
});

test.each([
  ['blocks', '...B/AA.B/..../....'],
  ['sokoban', '######|#@$ .#|######'],
])('the routes of a %s solution are visible only under reduced motion', async (kind, board) => {
  const { page } = await browser.openUrl(
    `${paid.url}/v1/${kind}/image.svg?solution=true&board=${encodeURIComponent(board)}`,
  );
  expect(await page.locator('.still').isVisible()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.locator('.still').isVisible()).toBe(true);
});
