import { afterAll, describe, expect, test } from 'vitest';
import { paid } from '../support/api.ts';
import { clickButton, startBrowser } from '../support/browser.ts';
import { openBoards, waitForStatus } from './embed-boards.ts';

const browser = await startBrowser();
afterAll(browser.stop);

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };
const CARS = 'kind="blocks" board="...B/AA.B/..../...."';
const CORRIDOR = 'kind="blocks" board="A../##./..." goal="2,0"';
const LEVEL = '  ####\n###  ###\n#@  $ .#\n#    ###\n######';
const SOKOBAN = `kind="sokoban" board="${LEVEL}"`;

/** Opens one board. In its input functions, a cell is "row,column", and spaces separate cells or keys. */
async function openBoard(attributes, options?) {
  const session = await openBoards(browser, [attributes], options);
  const { page } = session;
  const [board] = session.boards;
  const svg = board.locator('svg');
  const cellSize = (await svg.boundingBox()).width / Number((await svg.getAttribute('viewBox')).split(' ')[2]);
  async function getPoints(cells) {
    const { x, y } = await svg.boundingBox();
    return cells.split(' ').map((cell) => {
      const [row, column] = cell.split(',').map(Number);
      return { x: x + (column + 0.5) * cellSize, y: y + (row + 0.5) * cellSize };
    });
  }
  async function dragMouse(cells) {
    for (const [index, { x, y }] of (await getPoints(cells)).entries()) {
      await page.mouse.move(x, y, { steps: 4 });
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
  }
  async function dragFinger(cells) {
    const touch = await page.context().newCDPSession(page);
    for (const [index, point] of (await getPoints(cells)).entries())
      await touch.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [point] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function clickCells(cells) {
    for (const { x, y } of await getPoints(cells))
      await (options?.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
  async function pressKeys(keys) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  }
  return { ...session, board, dragMouse, dragFinger, clickCells, pressKeys };
}

describe('blocks', () => {
  test('a dragged piece stays on its axis, stops at obstacles, and an overshoot costs nothing', async () => {
    const { board, dragMouse, getSolvedEvents, requests, errors } = await openBoard(CARS);
    await dragMouse('1,0 3,3');
    await waitForStatus(board, '1 move. Target piece A, 1 high and 2 wide, at row 2, column 2, can move left.');
    await dragMouse('1,1 1,0');
    await waitForStatus(board, '0 moves.');
    await dragMouse('0,3 2,5');
    await dragMouse('1,1 1,6 1,0');
    await waitForStatus(board, 'Solved in 2 moves.');
    expect(await getSolvedEvents()).toEqual(['B:DD,A:RR']);
    expect([requests.filter((url) => url.includes('/v1/')), errors]).toEqual([[], []]);
  });

  test.each([
    ['piece', 'A:RRDDLL'],
    ['slide', 'A:RR,A:DD,A:LL'],
    ['step', 'A:R,A:R,A:D,A:D,A:L,A:L'],
  ])('a finger drags a piece round corners, and the moves have their cost under %s', async (metric, expected) => {
    const { page, board, dragFinger, getSolvedEvents } = await openBoard(`${CORRIDOR} metric="${metric}"`, PHONE);
    const moves = expected.split(',');
    await dragFinger('0,0 0,2 2,2 2,0');
    await waitForStatus(board, `Solved in ${moves.length} move`);
    expect(await getSolvedEvents()).toEqual([expected]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    const body = JSON.stringify({ board: 'A../##./...', goal: [2, 0], metric, moves });
    const response = await fetch(`${paid.url}/v1/blocks/verify`, { method: 'POST', body });
    expect(await response.json()).toMatchObject({ solved: true, cost: moves.length });
  });

  test('a piece is selected by Tab, its letter or a click, and moved by the arrow keys', async () => {
    const { board, clickCells, pressKeys, getSolvedEvents } = await openBoard(CARS);
    await pressKeys('Tab Tab ArrowLeft');
    await waitForStatus(board, 'Not possible: piece B moves only along its length.');
    await board
      .getByRole('button', { name: 'Piece B, 2 high and 1 wide, at row 1, column 4, can move down' })
      .waitFor();
    await pressKeys('ArrowDown a ArrowRight');
    await clickCells('1,3');
    await pressKeys('ArrowDown');
    await clickCells('1,1 1,3');
    expect(await getSolvedEvents()).toEqual(['B:D,A:R,B:D,A:R']);
  });

  test('Hint sends API moves and shows the piece and its path, and Solve finishes', async () => {
    const { page, board, dragMouse, getSolvedEvents } = await openBoard(CORRIDOR);
    await dragMouse('0,0 0,2');
    const request = page.waitForRequest('**/hint');
    await clickButton(board, 'Hint');
    expect((await request).postDataJSON().moves).toEqual(['A:RR']);
    await waitForStatus(board, 'Hint: move piece A down 2, then left 2. 1 move to go.');
    expect(await board.locator('.suggested').textContent()).toBe('A');
    expect(await board.locator('.pointer').getAttribute('d')).toContain('L2.5 1.5L2.5 2.5L1.5 2.5L0.5 2.5');
    await clickButton(board, 'Solve');
    await waitForStatus(board, 'Solved in 1 move.');
    expect(await getSolvedEvents()).toEqual(['A:RRDDLL']);
  });

  test('target, movement and symbols are read from attributes', async () => {
    const attributes = `kind="blocks" board="BB_/AA_" target="B" movement="free" goal="1,1" symbols='{"_": "."}'`;
    const { board, clickCells } = await openBoard(attributes);
    await waitForStatus(board, /Bring piece B.*The goal of piece B is row 2, column 2/);
    await clickCells('0,2');
    await waitForStatus(board, 'at row 1, column 2, can move left.');
  });
});

describe('sokoban', () => {
  test('arrow keys walk and push, and the status has both counts and the position', async () => {
    const { board, pressKeys, getSolvedEvents, errors } = await openBoard(SOKOBAN);
    await pressKeys('Tab ArrowLeft');
    await waitForStatus(board, 'Not possible: a step left hits a wall.');
    await pressKeys('ArrowRight ArrowRight ArrowRight');
    await waitForStatus(
      board,
      '1 push and 3 moves. At row 3, column 5. Possible moves: up, down, left, push right. Boxes on goals: 0 of 1. Other boxes: row 3, column 6. Empty goals: row 3, column 7.',
    );
    await pressKeys('ArrowRight ArrowLeft ArrowRight');
    expect([await getSolvedEvents(), errors]).toEqual([['right,right,right,right'], []]);
  });

  test('a tap walks by a shortest path or pushes an adjacent box, and a swipe steps', async () => {
    const { board, clickCells, dragFinger } = await openBoard(SOKOBAN, PHONE);
    await clickCells('2,4 2,6 0,0 1,4');
    await waitForStatus(board, '0 pushes and 4 moves. At row 2, column 5.');
    await clickCells('2,3 2,4');
    await waitForStatus(board, '1 push and 7 moves.');
    await dragFinger('3,1 3,2 3,3');
    await waitForStatus(board, 'Solved in 2 pushes and 8 moves.');
  });

  test.each(['dragMouse', 'dragFinger'])('%s on a box walks the player behind it and pushes', async (drag) => {
    const session = await openBoard(SOKOBAN, PHONE);
    await session[drag]('2,4 2,5 2,7');
    await expect.poll(session.getSolvedEvents).toEqual(['right,right,right,right']);
  });

  test('Hint shows the next push after any walk, and reports a lost position', async () => {
    const { board, clickCells, requests } = await openBoard(SOKOBAN);
    await clickButton(board, 'Hint');
    await waitForStatus(board, 'Hint: push the box at row 3, column 5 right. 2 pushes to go.');
    await clickCells('1,4');
    await clickButton(board, 'Hint');
    await waitForStatus(board, /right\. 2 pushes to go\. At row 2, column 5/);
    expect(await board.locator('.pointer').getAttribute('d')).toContain('M4.5 1.5L3.5 1.5L3.5 2.5L4.5 2.5L5.5 2.5');
    expect(requests.filter((url) => url.endsWith('/hint'))).toHaveLength(1);
    await clickCells('2,4');
    await clickButton(board, 'Hint');
    await waitForStatus(board, 'The position is lost');
  });

  test('level selects from a collection, for the page and for Solve', async () => {
    const collection = `; 1\n\n#####\n#@$.#\n#####\n\n; 2\n\n${LEVEL}`;
    const { board } = await openBoard(`kind="sokoban" board="${collection}" level="2" metric="moves"`);
    await clickButton(board, 'Hint');
    await waitForStatus(board, '4 moves to go.');
    await clickButton(board, 'Solve');
    await waitForStatus(board, 'Solved in 2 pushes and 4 moves.');
    await board.evaluate((node) => node.removeAttribute('level'));
    await waitForStatus(board, 'board has 2 levels');
  });
});

describe('loading on demand', () => {
  test('cellAt, reset and play work right after the attributes are set', async () => {
    const { page, boards, requests, getSolvedEvents } = await openBoards(browser, ['board="1,2/0,3"']);
    await waitForStatus(boards[0], 'Click a tile');
    expect(requests.filter((url) => url.includes('/embed-'))).toEqual([]);
    const cell = await boards[0].evaluate((node) => {
      node.setAttribute('kind', 'blocks');
      node.setAttribute('board', '...B/AA.B/..../....');
      const { x, y, width } = node.getBoundingClientRect();
      const result = node.cellAt(x + 0.9 * width, y + 0.4 * width);
      node.play(['A:R']);
      node.reset();
      node.play(['B:DD', 'A:RR']);
      return result;
    });
    expect(cell).toEqual([1, 3]);
    await page.getByText('Solved in 2 moves').waitFor();
    expect(await getSolvedEvents()).toEqual(['B:DD,A:RR']);
  });

  test('a failed load is reported, and retried at the next attribute change', async () => {
    const { page, boards, errors } = await openBoards(browser, ['kind="sokoban" board="#####|# $.#|#####"']);
    await waitForStatus(boards[0], 'board has no player');
    await page.route('**/embed-sokoban.js', (route) => route.abort());
    await boards[0].evaluate((node) => node.setAttribute('board', '#####|#@$.#|#####'));
    await waitForStatus(boards[0], 'embed-sokoban.js could not be loaded');
    await boards[0].evaluate((node) => node.setAttribute('metric', 'moves'));
    await waitForStatus(boards[0], 'Push every box');
    expect(errors).toEqual([]);
  });
});

describe('the playground', () => {
  test.each([
    ['blocks', 'step', 'Solved in \\d+ moves'],
    ['sokoban', 'moves', 'Solved in \\d+ pushes and \\d+ moves'],
  ])('the %s tab plays a solution, keeps its metric in the link, and shuffles', async (kind, metric, solvedPattern) => {
    const { page, errors } = await browser.openUrl(`${paid.url}/#kind=${kind}`);
    const getBoardText = () => page.getByLabel('Board: type').inputValue();
    await page.getByRole('combobox', { name: 'Metric' }).selectOption(metric);
    const openingBoard = await getBoardText();
    await page.reload();
    expect(await page.getByRole('combobox', { name: 'Metric' }).inputValue()).toBe(metric);
    expect(await getBoardText()).toBe(openingBoard);
    await clickButton(page, 'Run search');
    await waitForStatus(page.locator('frontier-board'), new RegExp(solvedPattern));
    for (const size of await page.getByLabel('New board').locator('option').allTextContents()) {
      const previousBoard = await getBoardText();
      await page.getByLabel('New board').selectOption(size);
      await clickButton(page, 'Shuffle');
      await expect.poll(getBoardText, { timeout: 20_000 }).not.toBe(previousBoard);
      await page.getByRole('application', { name: `${kind} board` }).waitFor();
    }
    expect(errors).toEqual([]);
  });
});
