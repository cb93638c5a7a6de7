import { afterAll, describe, expect, test } from 'vitest';
import { paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';
import { openBoards, waitForStatus } from './embed-boards.ts';

const browser = await startBrowser();
afterAll(browser.stop);

const TILES = 'board="1,2,3/4,0,6/7,5,8"';
const CORS_HEADERS = { 'Access-Control-Allow-Origin': '*' };

/** Opens one board, and records the `detail` of its events. */
async function openBoard(attributes, options?) {
  const session = await openBoards(browser, [attributes], options);
  const { page } = session;
  const [board] = session.boards;
  await page.evaluate(`details = { move: [], solved: [] };
    for (const name in details) document.addEventListener('frontier-' + name, (event) => details[name].push(event.detail))`);
  async function pressKeys(keys) {
    await board.getByRole('application').focus();
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  }
  const setAttribute = (...pair) => board.evaluate((node, [name, value]) => node.setAttribute(name, value), pair);
  return { ...session, board, pressKeys, setAttribute, getDetails: (name) => page.evaluate(`details.${name}`) };
}

describe('undo and events', () => {
  test('a maze with stops is won only after all of them', async () => {
    const { pressKeys, getDetails } = await openBoard('kind="maze" board="SG." visit="[[0,2]]"');
    await pressKeys('ArrowRight ArrowRight');
    expect(await getDetails('solved')).toEqual([]);
    await pressKeys('ArrowLeft');
    expect(await getDetails('solved')).toMatchObject([{ moves: ['right', 'right', 'left'] }]);
  });

  test('Undo reverts one input, and every change of position fires frontier-move', async () => {
    const { board, pressKeys, getDetails } = await openBoard('board="1,2,3/4,5,6/0,7,8" goal="0,1,2/3,4,5/6,7,8"');
    await clickButton(board, '8');
    await pressKeys('ArrowDown Control+z');
    await clickButton(board, 'Undo');
    expect(await board.getByText('8', { exact: true }).getAttribute('data-cell')).toBe('2,2');
    await pressKeys('Control+z ArrowDown');
    await clickButton(board, 'Reset');
    expect((await getDetails('move')).map(({ cause, moves }) => `${cause} ${moves}`)).toEqual([
      'player right,right',
      'player right,right,up',
      'undo right,right',
      'undo ',
      'player up',
      'reset ',
    ]);
  });

  test.each([
    ['kind="sokoban" board="######|#@$ .#|######"', 'ArrowRight'],
    ['kind="curling" board="S..#/..G."', 'ArrowRight'],
    ['kind="blocks" board="...B/AA.B/..../...."', 'ArrowRight'],
  ])('Undo restores the picture of %s', async (attributes, key) => {
    const { board, pressKeys, errors } = await openBoard(attributes);
    await waitForStatus(board, 'arrow keys');
    // A style attribute is serialized with other spaces and semicolons once a script has changed it.
    const getPicture = async () => (await board.locator('svg').innerHTML()).replace(/[ ;]/g, '');
    const startPicture = await getPicture();
    await pressKeys(key);
    expect(await getPicture()).not.toBe(startPicture);
    await clickButton(board, 'Undo');
    expect([await getPicture(), errors]).toEqual([startPicture, []]);
  });

  test('a won board ignores input, and assisted tells whether Hint was used since the reset', async () => {
    const { board, pressKeys, getDetails } = await openBoard(TILES);
    await clickButton(board, 'Hint');
    await waitForStatus(board, 'Hint:');
    await pressKeys('ArrowUp ArrowLeft ArrowRight ArrowLeft Control+z');
    await waitForStatus(board, 'Solved in 2 moves.');
    await clickButton(board, 'Reset');
    await pressKeys('ArrowUp ArrowLeft');
    expect(await getDetails('solved')).toEqual(
      [true, false].map((assisted) => ({ moves: ['down', 'right'], assisted })),
    );
  });

  test('Back steps through a finished solution, Step keeps the focus, and the win is reported once', async () => {
    const { page, board, getDetails } = await openBoard('kind="blocks" board="...B/AA.B/..../...."');
    await clickButton(board, 'Solve');
    await waitForStatus(board, 'Solved in 2 moves.');
    await clickButton(board, 'Back');
    await waitForStatus(board, /^1 move\./);
    await clickButton(board, 'Step');
    await waitForStatus(board, 'Solved in 2 moves.');
    expect(await board.locator(':focus').textContent()).toBe('Step');
    expect(await getDetails('solved')).toMatchObject([{ assisted: true }]);
    await page.evaluate(`document.querySelector('frontier-board').reset()`);
    expect(await board.locator(':focus').getAttribute('role')).toBe('application');
  });
});

describe('attributes', () => {
  test('controls picks the buttons; neither it nor an unchanged value resets the game', async () => {
    const { board, pressKeys, setAttribute } = await openBoard('kind="maze" board="S..G" controls="undo, Reset"');
    const listButtons = () => board.getByRole('button').allTextContents();
    await pressKeys('ArrowRight');
    await waitForStatus(board, '1 move.');
    expect(await listButtons()).toEqual(['Undo', 'Reset']);
    await setAttribute('controls', 'none');
    await setAttribute('board', 'S..G');
    await pressKeys('Control+z ArrowRight');
    await waitForStatus(board, '2 moves.');
    expect(await listButtons()).toEqual([]);
  });

  test.each([
    ['tiles', { rows: '3' }],
    ['curling', { blocks: 'stay', edges: 'stop' }],
    ['maze', { rows: '7', columns: '9' }],
    ['blocks', {}],
    ['sokoban', { boxes: '1', metric: 'moves' }],
  ])('seed and difficulty load the generated %s level', async (kind, rules) => {
    const fields = { seed: '2027-01-05', difficulty: 'easy', ...rules };
    const attributes = Object.entries({ kind, ...fields }).map(([name, value]) => `${name}="${value}"`);
    const { page, board } = await openBoard(attributes.join(' '));
    const { puzzles } = await (await paid.get(`/v1/${kind}/generate?${new URLSearchParams(fields)}`)).json();
    const request = page.waitForRequest('**/hint');
    await clickButton(board, 'Hint');
    expect((await request).postDataJSON().board).toEqual(puzzles[0].board);
    await waitForStatus(board, `. ${puzzles[0].distance} moves to go.`);
  });

  test('a level that fails to load can be retried', async () => {
    const { page, board, setAttribute } = await openBoard('rows="3"');
    await page.route('**/generate', (route) => route.fulfill({ json: {}, headers: CORS_HEADERS }), { times: 1 });
    await setAttribute('seed', '1');
    await waitForStatus(board, 'unexpected response');
    await clickButton(board, 'Retry');
    await board.getByRole('application', { name: '3 rows by 3 columns' }).waitFor();
  });
});

describe('requests', () => {
  test('malformed responses and a timeout have their own messages', async () => {
    const { page, board } = await openBoard(TILES);
    for (const [response, expected] of [
      [{ json: { hello: 1 } }, 'unexpected response'],
      [{ status: 500, json: { detail: {} } }, 'failed with status 500'],
      [{ json: { status: 'solved', solution: ['up'] } }, 'unexpected response'],
    ]) {
      await page.route('**/hint', (route) => route.fulfill({ ...response, headers: CORS_HEADERS }), { times: 1 });
      await clickButton(board, 'Hint');
      await waitForStatus(board, expected);
    }
    await page.clock.install();
    await page.route('**/hint', () => undefined);
    await clickButton(board, 'Hint');
    await page.clock.runFor(31_000);
    await waitForStatus(board, 'timed out');
  });

  test('a request survives a move of the element, and its removal clears the status', async () => {
    const { board } = await openBoard(TILES);
    await board.evaluate(async (node) => {
      node.hint();
      node.remove();
      await Promise.resolve();
      node.ownerDocument.body.append(node);
    });
    await waitForStatus(board, 'Click a tile');
    await board.evaluate((node) => {
      node.hint();
      node.ownerDocument.body.prepend(node);
    });
    await waitForStatus(board, 'Hint: slide tile 5 up');
  });
});

describe('status text', () => {
  test('play ends when its moves are illegal or stop short, and Hint does not follow them', async () => {
    const { board } = await openBoard('kind="maze" board="S..G"');
    for (const [moves, expected] of [
      [['up'], 'Stopped after 0 moves: a step up leaves the board.'],
      [['right', 'up', 'right'], 'Stopped after 1 move: a step up leaves the board.'],
      [['right'], 'Stopped after 1 move: the moves do not reach the goal.'],
    ]) {
      await board.evaluate((node, list) => node.play(list), moves);
      await waitForStatus(board, expected);
    }
    await clickButton(board, 'Hint');
    await waitForStatus(board, 'Hint: step right. 2 moves to go.');
  });

  test('a maze with costs shows them', async () => {
    const { board, pressKeys } = await openBoard(`kind="maze" board="S~.G" costs='{"~": 3}'`);
    await pressKeys('ArrowRight');
    await waitForStatus(board, '1 move (cost 3).');
    await clickButton(board, 'Hint');
    await waitForStatus(board, '2 moves (cost 2) to go.');
  });

  test('running out of throws is reported, and a reset is advised only if the start is solvable', async () => {
    const { board, pressKeys, setAttribute } = await openBoard(
      'kind="curling" board="S../.../..G" edges="stop" max-moves="1"',
    );
    await waitForStatus(board, 'in at most 1 throw:');
    await pressKeys('ArrowRight');
    await waitForStatus(board, '1 move. No throws are left.');
    await clickButton(board, 'Hint');
    await waitForStatus(board, 'This board cannot be solved.');
    await setAttribute('max-moves', '2');
    await pressKeys('ArrowRight ArrowLeft');
    await clickButton(board, 'Hint');
    await waitForStatus(board, 'Reset to try again.');
  });
});
