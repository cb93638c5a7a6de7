import { afterAll, afterEach, expect, test } from 'vitest';
import { paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';

const browser = await startBrowser();
afterAll(browser.stop);

let session: Awaited<ReturnType<typeof browser.openUrl>>;
afterEach(async () => {
  await session.page.close();
  expect(session.errors).toEqual([]);
});

async function openPlayground(fragment, options?) {
  session = await browser.openUrl(`${paid.url}/#${fragment}`, options);
  await session.page.locator('nav [aria-current=true]').waitFor();
  return session.page;
}

const getBoardText = (page) => page.getByLabel('Board: type').inputValue();
const getSnippetRequest = async (page) =>
  JSON.parse(/-d '(.*)'/s.exec(await page.locator('#snippet').textContent())[1]);

async function runSearch(page) {
  await clickButton(page, 'Run search');
  return page.locator('#result :is(.headline, .failure)').textContent();
}

async function selectTab(page, kind) {
  await page.getByRole('link', { name: kind }).click();
  await page.waitForURL(new RegExp(`kind=${kind}&`));
}

/** Drags through `cells` of a 3×5 board, with one pointer event for each. */
async function dragAcrossCells(page, cells) {
  const { x, y, width, height } = await page.locator('frontier-board [role=application] svg').boundingBox();
  for (const [index, [row, column]] of cells.entries()) {
    await page.mouse.move(x + ((column + 0.5) * width) / 5, y + ((row + 0.5) * height) / 3);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test('a comparison shows its weight, lets IDDFS finish, and is removed when the goal changes', async () => {
  const page = await openPlayground('kind=tiles&algorithm=astar&weight=3');
  const response = page.waitForResponse('**/compare');
  await clickButton(page, 'Compare all');
  const { results } = await (await response).json();
  expect(results.find(({ algorithm }) => algorithm === 'iddfs').cost).toBe(20);
  expect(results.filter(({ weight }) => weight === 3).map(({ algorithm }) => algorithm)).toEqual(['astar']);
  await page.getByText('The weight of 3 applies only to its own row').waitFor();
  await page.getByRole('combobox', { name: 'Goal' }).selectOption('spiral');
  expect(await page.locator('#comparison').textContent()).toBe('');
});

test('a superseded request is aborted, and a hung request times out', async () => {
  const page = await openPlayground('kind=jugs');
  await page.route('**/solve', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/solve'), clickButton(page, 'Run search')]);
  const [, headline] = await Promise.all([page.waitForEvent('requestfailed'), runSearch(page)]);
  expect(headline).toBe('8 moves, proved shortest');
  await page.route('**/solve', () => {});
  await page.evaluate(
    '{ const { timeout } = AbortSignal; AbortSignal.timeout = () => timeout.call(AbortSignal, 50); }',
  );
  expect(await runSearch(page)).toContain('timed out');
});

test('the maze snippet gives the result shown', async () => {
  const page = await openPlayground('kind=maze');
  await runSearch(page);
  const { moves, stats } = JSON.parse(await page.locator('#result details pre').textContent());
  const body = JSON.stringify(await getSnippetRequest(page));
  expect(await (await fetch(`${paid.url}/v1/maze/solve`, { method: 'POST', body })).json()).toMatchObject({
    moves,
    stats,
  });
  expect(moves.length).toBeGreaterThan(24);
  expect(await page.locator('#result .moves').textContent()).toBe(moves.join(' · '));
});

test('a drawn maze has no gaps, and survives a moved start, tab changes and Shuffle', async () => {
  const page = await openPlayground('kind=maze&board=S..../...../....G');
  await page.getByLabel('Pointer').selectOption('wall');
  await dragAcrossCells(page, [
    [1, 0],
    [1, 3],
  ]);
  expect(await getBoardText(page)).toBe('S....\n####.\n....G');
  await page.getByLabel('Pointer').selectOption('start');
  await dragAcrossCells(page, [
    [0, 0],
    [1, 0],
    [1, 1],
    [2, 1],
  ]);
  const expected = '.....\n####.\n.S..G';
  for (const kind of ['maze', 'tiles', 'maze']) await selectTab(page, kind);
  expect(await getBoardText(page)).toBe(expected);
  await clickButton(page, 'Shuffle');
  await expect.poll(() => getBoardText(page), { timeout: 20_000 }).not.toBe(expected);
  await clickButton(page, 'Undo edit');
  expect(await getBoardText(page)).toBe(expected);
  await page.keyboard.press('Control+z');
  expect(await getBoardText(page)).toBe('S....\n####.\n....G');
  await clickButton(page, 'Redo edit');
  expect(await getBoardText(page)).toBe(expected);

  await page.getByLabel('Pointer').selectOption('wall');
  await page.locator('frontier-board [role=application]').focus();
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  expect(await getBoardText(page)).toBe('.#...\n####.\n.S..G');
});

test('the form keeps typed text, and overrides a link with json', async () => {
  const json = encodeURIComponent('{"capacities":[3,5],"target":4,"algorithm":"dfs"}');
  const page = await openPlayground(`kind=jugs&json=${json}&algorithm=dls&depthLimit=20`);
  await page.getByLabel('Depth limit').clear();
  await page.keyboard.type('5');
  expect(await getSnippetRequest(page)).toEqual({ capacities: [3, 5], target: 4, algorithm: 'dls', depthLimit: 5 });
  await page.getByLabel('Algorithm').selectOption({ index: 0 });
  expect(await getSnippetRequest(page)).toEqual({ capacities: [3, 5], target: 4 });
  await page.goto(`${paid.url}/#kind=graph&json=%7Bedges&algorithm=quantum`);
  await page.getByText(/"quantum" is not available.*not a JSON object/).waitFor();
  expect(await page.getByLabel('Algorithm').isVisible()).toBe(true);
});

test('errors mark the cell, and a denied copy is reported', async () => {
  const page = await openPlayground('kind=maze&board=S../.qG');
  expect(await runSearch(page)).toContain('row 2 of board, column 2');
  expect(await page.locator('#result mark').textContent()).toBe('q');
  await page.getByLabel('Board: type').fill('S..\n.G');
  expect(await page.locator('#board-error').textContent()).toContain('row 2 of board has 2 cells, but row 1 has 3');
  await page.evaluate('void (navigator.clipboard.writeText = () => Promise.reject(new Error("denied")))');
  await clickButton(page, 'Copy');
  await page.getByText('denied clipboard access').waitFor();
});

test('the throw limit is named in the headline, and has a control', async () => {
  const page = await openPlayground(`kind=curling&blocks=break&board=${encodeURIComponent(`S.${'#'.repeat(11)}G`)}`);
  expect(await runSearch(page)).toBe('No solution within 10 throws');
  await page.getByLabel('Throw limit').fill('none');
  expect(await getSnippetRequest(page)).toMatchObject({ maxMoves: null });
  expect(await runSearch(page)).not.toContain('within');
});

test('on a phone, a custom tile goal is solved on screen', async () => {
  const page = await openPlayground('kind=tiles', { viewport: { width: 390, height: 720 } });
  await page.getByRole('combobox', { name: 'Goal' }).selectOption('your own board');
  await page.getByLabel('Your own arrangement').fill('7,2,4\n0,5,6\n8,3,1');
  expect(await runSearch(page)).toBe('1 move, proved shortest');
  const { y, height } = await page.locator('frontier-board').boundingBox();
  expect([y >= 0, y + height <= 720]).toEqual([true, true]);
});

test('a graph can be dropped as a file, and extended by pointer and keyboard', async () => {
  const page = await openPlayground('kind=graph');
  await page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['from,to,cost\\r\\ns,m,2\\r\\nm,g,3'], 'edges.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }`);
  const getNode = (name) => page.getByRole('button', { name: `Node ${name}` });
  await getNode('m').waitFor();
  expect(await runSearch(page)).toBe('2 moves, cost 5, proved shortest');
  expect(await page.locator('#stage .on-path').count()).toBe(2);
  await page.locator('#stage .graph').click();
  for (const name of ['s', 'a']) await getNode(name).click();
  for (const name of ['a', 'g']) await getNode(name).press('Enter');
  expect(await page.locator('#stage .on-path').count()).toBe(0);
  await page.reload();
  expect(await runSearch(page)).toBe('2 moves, proved shortest');
});

test('kinds without a board have a picture, and every request field has a control', async () => {
  const page = await openPlayground('kind=tiles');
  for (const kind of ['meteors', 'jugs', 'ladder', 'regions']) {
    await selectTab(page, kind);
    await runSearch(page);
    expect(await page.locator('#result .picture').isVisible()).toBe(true);
  }
  const { paths, components } = await (await fetch(`${paid.url}/openapi.json`)).json();
  for (const kind of await page.locator('nav a').allTextContents()) {
    await selectTab(page, kind);
    const { schema } = paths[`/v1/${kind}/solve`].post.requestBody.content['application/json'];
    const { properties } = schema.$ref ? components.schemas[schema.$ref.split('/').pop()] : schema;
    const names = await page.locator('#controls [name]').evaluateAll((nodes) => nodes.map(({ name }) => name));
    expect(Object.keys(properties).filter((name) => name !== 'include' && !names.includes(name))).toEqual([]);
  }
});

test('an error in a Sokoban level marks its cell', async () => {
  const page = await openPlayground('kind=sokoban');
  await page.getByLabel('Board: type').fill('  ######\n  #@$q.#\n  ######');
  expect(await page.locator('#board-error').textContent()).toContain('"q" at row 2, column 4');
  expect(await page.locator('#board-error mark').textContent()).toBe('q');
});

test.each(['S.G/...', 'S../...'])('the solution of %s with stops plays to its end, and has a viewer', async (board) => {
  const page = await openPlayground(`kind=maze&board=${board}&visit=[[1,0],[1,2]]`);
  const moveCount = board.includes('G') ? 4 : 3;
  expect(await runSearch(page)).toBe(`${moveCount} moves, proved shortest`);
  await page.locator('frontier-board').getByText(`Solved in ${moveCount} moves`).waitFor();
  await page.locator('#viewer .via').first().waitFor();
});

test('Open file loads a board, and Shuffle keeps a custom goal', async () => {
  const page = await openPlayground('kind=tiles&goal=2,1,3/0,5,4');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), clickButton(page, 'Open file')]);
  await chooser.setFiles({ name: 'board.txt', mimeType: 'text/plain', buffer: Buffer.from('2 1 3\r\n5 0 4\r\n') });
  await page.waitForURL(/board=2/);
  expect(await runSearch(page)).toBe('1 move, proved shortest');
  const loadedText = await getBoardText(page);
  await clickButton(page, 'Shuffle');
  await expect.poll(() => getBoardText(page), { timeout: 30_000 }).not.toBe(loadedText);
  expect(await runSearch(page)).toContain('proved shortest');
  expect((await getSnippetRequest(page)).goal).toBe('2,1,3/0,5,4');
});

test('a graph node can be dragged and deleted, and each is one undo step', async () => {
  const page = await openPlayground('kind=graph');
  const node = page.getByRole('button', { name: 'Node b' });
  const getPosition = () => node.getAttribute('transform');
  const oldPosition = await getPosition();
  await node.dragTo(page.locator('#stage .graph'), { steps: 5 });
  const newPosition = await getPosition();
  expect(newPosition).not.toBe(oldPosition);
  await node.press('Delete');
  expect(await runSearch(page)).toBe('2 moves, cost 10, proved shortest');
  await clickButton(page, 'Undo edit');
  expect(await getPosition()).toBe(newPosition);
  await clickButton(page, 'Undo edit');
  expect(await getPosition()).toBe(oldPosition);
});
