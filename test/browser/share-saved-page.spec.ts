import { readFileSync } from 'node:fs';
import { example, pageFile, pseudocode, savePage, seek, test, visitAfresh } from './share-support.ts';
import { choose, expect, openMaze, openPage, picture, press, status } from './support.ts';

const MAZE = 'XXXXXXX\nXS   EX\nX X XXX\nXXXXXXX\n';

test('a saved page opens on the same picture with the pseudocode hidden, and saves again unchanged', async ({
  page,
}) => {
  const name = '</script><!--<script>$&.txt';
  await openPage(page);
  await openMaze(page, MAZE, name);
  await press(page, 'Teach');
  await expect(pseudocode(page)).toBeVisible();
  await page.getByRole('checkbox', { name: 'Hide pseudocode' }).check();
  await seek(page, 4);
  const [seen, html] = [await picture(page), await savePage(page)];

  await visitAfresh(page, pageFile(html));
  await expect(status(page)).toContainText('Tick 4 ');
  await expect(example(page)).toHaveText(name);
  await expect(pseudocode(page)).toBeHidden();
  expect(await picture(page)).toBe(seen);
  expect((await savePage(page)) === html).toBe(true);
});

test('a saved page reloads on the maze that the user went on to, and opens anew on its own', async ({ page }) => {
  await openPage(page);
  await choose(page, 'Example', 'Loops');
  const url = pageFile(await savePage(page));
  await visitAfresh(page, url);
  await choose(page, 'Example', 'Two exits');
  await page.reload();
  await expect(example(page)).toHaveText('Two exits');

  await page.goto('about:blank');
  await openPage(page, { url });
  await expect(example(page)).toHaveText('Loops');
});

test('the file from nemo open comes before storage, and stays out of a saved page', async ({ page }) => {
  const file = JSON.stringify({ name: 'opened.txt', base64: btoa(MAZE) });
  const tag = `<script type="application/json" id="opened-file">${file}</script>`;
  const url = pageFile(readFileSync('dist/index.html', 'utf8').replace('<head>', `<head>${tag}`), 'served.html');
  await openPage(page);
  await choose(page, 'Example', 'Loops');
  await openPage(page, { url });
  await expect(example(page)).toHaveText('opened.txt');

  await choose(page, 'Example', 'Two exits');
  await page.reload();
  await expect(example(page)).toHaveText('Two exits');
  await visitAfresh(page, pageFile(await savePage(page)));
  await expect(example(page)).toHaveText('Two exits');
  await expect(page.locator('#opened-file')).toHaveCount(0);
});

test('a saved page whose state is damaged says so, and still works', async ({ page }) => {
  await openPage(page);
  await visitAfresh(page, pageFile((await savePage(page)).replace('{"version":3,', '{')));
  await expect(page.getByRole('alert')).toContainText('The field "version" is missing or damaged');
  await seek(page, 3);
});
