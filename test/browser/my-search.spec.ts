import { A_STAR, WITH_QUEUE } from '../searches/mine/examples.ts';
import { pageFile, savePage, seek, shared, test, visitAfresh } from './share-support.ts';
import { choose, expect, expectAccessible, openPage, press, showTab, status } from './support.ts';

const code = (page) => page.getByRole('textbox', { name: 'search.ts' });
const verdict = (page) => page.locator('.my-search-verdict');
const brain = (page) => page.locator('.chain', { hasText: 'brain' });

async function write(page, text) {
  await code(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test.beforeEach(async ({ page }) => {
  await openPage(page);
  await choose(page, 'Algorithm', 'My search');
  await expect(verdict(page)).toContainText('The route takes');
});

test('the example plays with its lines lit, follows an edit, and stays while the code is broken', async ({ page }) => {
  await press(page, 'Step');
  await expect(page.locator('.cm-lit', { hasText: 'swimTo(cell);' })).toBeVisible();
  await expect(brain(page)).toContainText('Stack');
  await expectAccessible(page);
  await write(page, WITH_QUEUE);
  await expect(brain(page)).toContainText('Queue');
  await expect(verdict(page)).toContainText('No route is cheaper.');
  await seek(page, 5);
  await code(page).press('ControlOrMeta+End');
  await page.keyboard.type('let = = 1');
  await expect(verdict(page)).toContainText(/^Line \d+: Unexpected/);
  await expect(status(page)).toContainText('Tick 5 ');
});

test('it survives a reload, is in a second window, and stays in My work after New', async ({ page, context }) => {
  await write(page, WITH_QUEUE);
  await expect(brain(page)).toContainText('Queue');
  await seek(page, 7);
  await page.reload();
  await expect(brain(page)).toContainText('Queue');
  await expect(status(page)).toContainText('Tick 7 ');
  const second = await context.newPage();
  await openPage(second);
  await choose(second, 'Algorithm', 'My search');
  await expect(brain(second)).toContainText('Queue');
  await second.close();
  await press(page, 'New');
  await expect(brain(page)).toContainText('Stack');
  await choose(page, 'Algorithm', 'Depth-first');
  await press(page, 'My work');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^(Open )?My search/ })
    .click();
  await expect(brain(page)).toContainText('Queue');
});

test('code from a link or a saved page runs only when asked, also after a reload', async ({ page }) => {
  await write(page, WITH_QUEUE);
  await expect(brain(page)).toContainText('Queue');
  await seek(page, 7);
  await press(page, 'Share');
  await expect(page.getByRole('dialog', { name: 'Share' })).toContainText('include the code of My search');
  await press(page, 'Close');
  for (const url of [await shared(page), pageFile(await savePage(page))]) {
    await visitAfresh(page, url);
    await expect(verdict(page)).toContainText('only when you press Run');
    await choose(page, 'Speed', 'Fastest');
    await page.reload();
    await expect(verdict(page)).toContainText('only when you press Run');
    await expect(brain(page)).toHaveCount(0);
    await press(page, 'Run');
    await expect(brain(page)).toContainText('Queue');
    await expect(status(page)).toContainText('Tick 7 ');
  }
});

test('it races A* on kelp, in the same table', async ({ page }) => {
  await showTab(page, 'Race');
  await choose(page, 'Lineup', 'Short vs. cheap');
  await choose(page, 'Search A', 'My search');
  await write(page, A_STAR);
  await expect(verdict(page)).toContainText('No route is cheaper.');
  await press(page, 'Finish');
  for (const name of ['Route cost', 'Visits']) {
    const cells = page.getByRole('row', { name }).getByRole('cell');
    await expect(cells.nth(2)).toHaveText(/\d/);
    await expect(cells.first()).toHaveText(await cells.nth(2).textContent());
  }
});
