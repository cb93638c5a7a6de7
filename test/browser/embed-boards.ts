import { paid } from '../support/api.ts';

/** Opens a page with a board for each string of attributes. */
export async function openBoards(browser, boards, options?) {
  const script = `<script type="module" src="${paid.url}/embed.js"></script>`;
  const listener = `<script>solvedEvents = []; document.addEventListener('frontier-solved', (event) => solvedEvents.push(event.detail.moves.join()))</script>`;
  const session = await browser.openHtml(
    script + listener + boards.map((attributes) => `<frontier-board ${attributes}></frontier-board>`).join(''),
    options,
  );
  const getSolvedEvents = () => session.page.evaluate('solvedEvents');
  return { ...session, getSolvedEvents, boards: boards.map((_, i) => session.page.locator('frontier-board').nth(i)) };
}

export const waitForStatus = (board, text) => board.getByRole('status').filter({ hasText: text }).waitFor();
