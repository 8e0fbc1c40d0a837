import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { test as base, downloadOf, expect, openPage, press, status } from './support.ts';

/** `host` serves these pages by path on the loopback address, as a static site would, and gives its origin. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const pages = {};
    const server = createServer(({ url }, response) => {
      response.writeHead(url in pages || url === '/favicon.ico' ? 200 : 404, { 'content-type': 'text/html' });
      response.end(pages[url]);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    await use((more) => Object.assign(pages, more) && `http://127.0.0.1:${server.address().port}`);
    server.closeAllConnections();
    server.close();
  },
});

export const example = (page) => page.getByRole('combobox', { name: 'Example' }).locator('option:checked');
export const pseudocode = (page) => page.getByText('brain.isEmpty()');

export async function seek(page, tick) {
  const slider = page.getByRole('slider', { name: 'Timeline' });
  // The slider grows for as long as the run's length is being found.
  await expect.poll(async () => Number(await slider.getAttribute('max'))).toBeGreaterThanOrEqual(tick);
  await slider.fill(String(tick));
  await expect(status(page)).toContainText(`Tick ${tick} `);
}

/** The text of one of the Share dialog's fields. */
export async function shared(page, name = 'Link') {
  await press(page, 'Share');
  const text = await page.getByRole('textbox', { name, exact: true }).inputValue();
  await press(page, 'Close');
  return text;
}

/** Writes a page to a file of the running test's, and gives its address. */
export function pageFile(html, name = 'saved.html') {
  const path = test.info().outputPath(name);
  writeFileSync(path, html);
  return pathToFileURL(path).href;
}

export async function savePage(page) {
  await press(page, 'Share');
  const { bytes } = await downloadOf(page, () => press(page, 'Save page'));
  await press(page, 'Close');
  return bytes.toString();
}

/** Opens the address as someone who has never been here. */
export async function visitAfresh(page, url) {
  await page.goto(pageFile('', 'blank.html'));
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((done) => indexedDB.deleteDatabase('stacked-nemo').addEventListener('success', done));
  });
  await openPage(page, { url });
}
