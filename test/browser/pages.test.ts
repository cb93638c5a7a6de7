import { execSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { free, paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';

const browser = await startBrowser();
afterAll(browser.stop);

const waitForText = (page, text) => page.getByText(text).first().waitFor();
const filterExternalRequests = (requests, { url }) =>
  requests.filter((requestUrl) => !requestUrl.startsWith(url) && !/^(data|blob):/.test(requestUrl));

test.each([
  ['paid', paid],
  ['free', free],
])('the default example of every kind can be solved and compared on the %s plan', async (_, api) => {
  const { page, requests, errors } = await browser.openUrl(api.url, { viewport: { width: 360, height: 700 } });
  for (const kind of ['tiles', 'curling', 'blocks', 'sokoban', 'maze', 'graph', 'meteors', 'jugs', 'ladder']) {
    await page.getByRole('link', { name: kind }).click();
    await page.locator('nav [aria-current=true]', { hasText: kind }).waitFor();
    await clickButton(page, 'Run search');
    await waitForText(page, ', proved shortest');
    await page.getByRole('heading', { name: 'The search, step by step' }).waitFor();
    await clickButton(page, 'Compare all');
    await page.getByRole('row', { name: /^Breadth-first.*O\(b\^d\)/ }).waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  }
  await page.getByRole('link', { name: 'regions' }).click();
  await page.locator('nav [aria-current=true]', { hasText: 'regions' }).waitFor();
  await clickButton(page, 'Run search');
  await waitForText(page, '3 regions; the largest has 2 cells');
  expect([filterExternalRequests(requests, api), errors]).toEqual([[], []]);
});

test('the URL and the code snippets preserve a pasted board and its algorithm', async () => {
  const { page } = await browser.openUrl(paid.url, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.getByLabel('Board: type').fill('1\t2\t3\r\n4\tx\t6\r\n7\t5\t8\r\n');
  await page.getByLabel('Algorithm').selectOption('bfs');
  async function copySnippet(format) {
    await clickButton(page, format);
    await clickButton(page, 'Copy');
    await waitForText(page, 'Copied');
    return page.evaluate('navigator.clipboard.readText()');
  }
  const expected = { tiles: [5, 8], algorithm: 'bfs' };
  expect(JSON.parse(execSync(await copySnippet('curl'), { stdio: 'pipe' }).toString())).toMatchObject(expected);
  expect(await page.evaluate(`(async () => { ${await copySnippet('fetch')} return result; })()`)).toMatchObject(
    expected,
  );
  await (await browser.openHtml(await copySnippet('embed'))).page.getByRole('button', { name: 'Hint' }).waitFor();

  const sharedPage = (await browser.openUrl(page.url())).page;
  await clickButton(sharedPage, 'Run search');
  await waitForText(sharedPage, 'Solved in 2 moves');
  expect(await sharedPage.getByLabel('Algorithm').inputValue()).toBe('bfs');
});

test('a maze can be drawn, solved with its explored cells rendered, and shuffled', async () => {
  const { page, errors } = await browser.openUrl(`${paid.url}/#kind=maze&board=S.G/.../...&algorithm=bfs`);
  const getBoardText = () => page.getByLabel('Board: type').inputValue();
  await page.getByLabel('Pointer').selectOption('wall');
  const { x, y, width, height } = await page.locator('frontier-board [role=application] svg').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 6);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await page.mouse.up();
  expect(await getBoardText()).toBe('S#G\n.#.\n...');
  await clickButton(page, 'Run search');
  await page.getByRole('heading', { name: 'The search, step by step' }).waitFor();
  await waitForText(page, 'Solved in 6 moves');
  expect((await page.locator('frontier-board .explored').getAttribute('d')).split('z')).toHaveLength(7);
  await clickButton(page, 'Shuffle');
  await expect.poll(async () => (await getBoardText()).split('\n').length).toBe(15);
  expect(errors).toEqual([]);
});

test('an invalid board in the URL displays an HTML-escaped error', async () => {
  const { page } = await browser.openUrl(`${paid.url}/#kind=tiles&board=${encodeURIComponent('<b>,1/2,3')}`);
  await clickButton(page, 'Run search');
  await page.locator('#result').getByText('board has "<b>"').waitFor();
  expect(await page.locator('b').count()).toBe(0);
});

test('the API reference executes a request and loads no external resources', async () => {
  const { page, requests } = await browser.openUrl(`${paid.url}/docs#/tiles/getTilesSolve`);
  await clickButton(page, 'Execute');
  await page.locator('.live-responses-table').getByText('"solved"').waitFor();
  expect(filterExternalRequests(requests, paid)).toEqual([]);
});
