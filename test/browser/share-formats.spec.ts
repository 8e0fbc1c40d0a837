// Users keep links, saved pages and stored work for years. Never edit a sample: a new format gets a new one.
import { readFileSync } from 'node:fs';
import { openWork } from './my-work-support.ts';
import { pageFile, pseudocode, test, visitAfresh } from './share-support.ts';
import { downloadOf, expect, openPage, PAGE, press, status } from './support.ts';

const sample = (name) => readFileSync(`test/browser/stored-formats/${name}`, 'utf8').trim();

/** Every sample holds the same run. */
async function expectSampleRun(page) {
  await expect(status(page)).toHaveText('Tick 3 · LOOKING · (3,1)');
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('10');
  await expect(page.getByRole('button', { name: 'Projector mode' })).toHaveAttribute('aria-pressed', 'true');
  await expect(pseudocode(page)).toBeHidden();
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 4 · FREEDOM · (1,1)');
  await press(page, 'Share');
  expect((await downloadOf(page, () => press(page, 'Export CSV'))).name).toBe('fork.csv');
}

test('a link of version 1 opens', async ({ page }) => {
  await openPage(page, { url: PAGE + sample('link-1.txt') });
  await expectSampleRun(page);
});

test('an embed of version 1 opens', async ({ page }) => {
  await openPage(page, { url: `${PAGE}#embed.${sample('link-1.txt').slice(1)}` });
  await expect(status(page)).toHaveText('Tick 3 · LOOKING · (3,1)');
  await expect(page.getByRole('tablist')).toBeHidden();
});

for (const version of [1, 3]) {
  test(`a saved page’s state of version ${version} opens`, async ({ page }) => {
    const state = sample(`saved-page-${version}.txt`);
    await openPage(page, {
      url: pageFile(readFileSync('dist/index.html', 'utf8').replace(/<\/body>\s*<\/html>\s*$/, state)),
    });
    await expectSampleRun(page);
  });
}

test('storage of version 1 opens', async ({ page }) => {
  await page.addInitScript(
    (entries) => {
      for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(value));
    },
    JSON.parse(sample('storage-1.json')),
  );
  await openPage(page);
  await expectSampleRun(page);
  await press(page, 'Close');
  await openWork(page, 'earlier.txt');
  await press(page, 'Share');
  expect((await downloadOf(page, () => press(page, 'Export PNG'))).name).toBe('earlier-tick-4.png');
});

for (const version of [1, 2, 3]) {
  test(`links of version ${version} open on every tab`, async ({ page }) => {
    for (const { tab, shows, fragment } of JSON.parse(sample(`tab-links-${version}.json`))) {
      await visitAfresh(page, PAGE + fragment);
      await expect(page.getByRole('tabpanel', { name: tab })).toBeVisible();
      await expect(status(page)).toContainText(shows);
    }
  });
}

for (const { search, shows, fragment, storage } of JSON.parse(sample('searches-1.json'))) {
  const onShow = (page) => page.locator('.status, .mind .sentence, .mind .node:visible, .code .lit');

  test(`a link and storage of version 1 open part-way through a tick of ${search}`, async ({ page }) => {
    await openPage(page, { url: PAGE + fragment });
    await expect(onShow(page)).toHaveText(shows);
    await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
    await page.goto('about:blank');
    await openPage(page);
    await expect(onShow(page)).toHaveText(shows);
  });
}
