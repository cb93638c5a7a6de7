import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((directory) => names.map((name) => join(directory, name)))
    .find(existsSync);
  if (!executablePath) throw new Error('The browser tests need Chromium on PATH. On Debian: apt-get install chromium');
  return executablePath;
}

/** Launches Chromium, and an HTTP server that serves the pages of `openHtml` from a second origin. */
export async function startBrowser() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  let html = '';
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html; charset=utf-8').end(html),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  /** Opens a page, and records its requests and uncaught errors. */
  async function openUrl(url, options = {}) {
    const page = await browser.newPage(options);
    const [requests, errors] = [[], []];
    page.setDefaultTimeout(30_000);
    page
      .on('request', (request) => requests.push(request.url()))
      .on('pageerror', (error) => errors.push(error.message));
    await page.goto(url);
    return { page, requests, errors };
  }

  return {
    openUrl,
    openHtml(body, options?) {
      html = `<!doctype html><meta name="viewport" content="width=device-width"><body>${body}`;
      return openUrl(`http://127.0.0.1:${server.address().port}/`, options);
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

export const clickButton = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
