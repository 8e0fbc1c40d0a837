import { readFileSync } from 'node:fs';
import { test } from './code-support.ts';
import { dialog, downloadWork, expectWork, rowOf, showWork } from './my-work-support.ts';
import { visitAfresh } from './share-support.ts';
import {
  downloadOf,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  PAGE,
  pickFile,
  press,
  send,
  showTab,
} from './support.ts';

const [FIRST, SECOND] = ['XXXXX\nXS EX\nXXXXX\n', 'XXXXXX\nXS  EX\nXXXXXX\n'];
const RELEASED = readFileSync('test/browser/stored-formats/backup-1.json', 'utf8');
const names = (page) => dialog(page).getByRole('heading', { level: 3 });

for (const [answer, text] of [
  ['true', 'saved only in this browser'],
  ['false', 'may delete your saved work'],
  ['Promise.reject(new TypeError())', 'may delete your saved work'],
]) {
  test(`persistence is asked for once there is work, and My work tells the answer: ${answer}`, async ({ page }) => {
    await page.addInitScript(`window.asked = 0; navigator.storage.persist = async () => (asked++, ${answer});`);
    await openPage(page);
    await expectWork(page, []);
    expect(await page.evaluate('asked')).toBe(0);
    await openMaze(page, FIRST, 'first.txt');
    await expect.poll(() => page.evaluate('asked')).toBe(1);
    await openMaze(page, SECOND, 'second.txt');
    await showWork(page);
    await expect(dialog(page)).toContainText(text);
    expect(await page.evaluate('asked')).toBe(1);
  });
}

test('a backup brings back everything, from any picker or drop, and only once', async ({ page }) => {
  await openPage(page);
  await openMaze(page, FIRST, 'first.txt');
  await openMaze(page, SECOND, 'second.txt');
  await showWork(page);
  const { name, bytes } = await downloadOf(page, () => press(page, 'Download everything'));
  expect(name).toMatch(/^stacked-nemo-backup-\d{4}-\d\d-\d\d\.json$/);

  await visitAfresh(page, PAGE);
  await showTab(page, 'Robots');
  await pickFile(page, 'Open program', name, bytes);
  await expect(names(page)).toHaveText(['second.txt', 'first.txt']);
  await expect(dialog(page)).toContainText('Added 2 pieces of work');
  await expectAccessible(page);
  await rowOf(page, 'first.txt')
    .getByRole('button', { name: /^Rename/ })
    .click();
  await page.keyboard.type('renamed\n');
  await rowOf(page, 'second.txt')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(names(page)).toHaveText(['renamed']);

  await send(dialog(page), 'drop', bytes.toString());
  await expect(dialog(page)).toContainText('Added 1 piece of work');
  await pickFile(page, 'Open a backup', name, bytes);
  await expect(dialog(page)).toContainText('You already had all of it');
  await expect(names(page)).toHaveText(['second.txt', 'renamed']);
  await page.reload();
  expect((await downloadWork(page, 'renamed')).bytes.toString()).toBe(FIRST);
});

test('a backup of version 1 opens, and another state of a document is added beside it', async ({ page }) => {
  await openPage(page);
  await pickFile(page, 'Open maze', 'old.json', RELEASED);
  await expect(names(page)).toHaveText(['Lesson 3']);
  const changed = RELEASED.replace('PLACE 0,0', 'PLACE 1,1');
  for (const outcome of ['Added 1 piece of work', 'Added nothing']) {
    await pickFile(page, 'Open a backup', 'changed.json', changed);
    await expect(dialog(page)).toContainText(`${outcome} from changed.json`);
  }
  await expect(names(page)).toHaveText(['Lesson 3', 'Lesson 3']);
  await press(page, 'Close');
  const both = [await downloadWork(page, 'Lesson 3'), await downloadWork(page, 'Lesson 3', { last: true })];
  expect(both.map(({ bytes }) => String(bytes).slice(0, 9)).sort()).toEqual(['PLACE 0,0', 'PLACE 1,1']);
});

test('a file that is no whole backup adds nothing, and says why', async ({ page }) => {
  await openPage(page);
  await showWork(page);
  for (const [text, reason] of [
    [FIRST, 'It is not a backup from “Download everything”.'],
    [RELEASED.slice(0, -20), 'It is incomplete or damaged.'],
    [JSON.stringify({ ...JSON.parse(RELEASED), version: 2 }), 'a newer version'],
    [RELEASED.replace(/\]\s*\}\s*$/, ',{}]}'), 'The field "documents.1.kind" is missing or damaged.'],
  ]) {
    await pickFile(page, 'Open a backup', 'bad.json', text);
    await expect(dialog(page).getByRole('alert')).toContainText(reason);
    await expect(names(page)).toHaveCount(0);
  }
});

test('work that was stored at localhost comes to 127.0.0.1 by itself, and each document once', async ({
  page,
  nemoOpen,
}) => {
  const home = await nemoOpen();
  const other = home.replace('127.0.0.1', 'localhost');
  // The bare page, as `npm start` served it there.
  await page.route(other, (route) => route.fulfill({ path: 'dist/index.html' }));
  await openPage(page, { url: other });
  await openMaze(page, FIRST, 'first.txt');
  await openMaze(page, SECOND, 'second.txt');
  await expectWork(page, ['second.txt', 'first.txt']);
  await page.unroute(other);

  await openPage(page, { url: `${home}?renderer=canvas` });
  await expect(page.getByText('is now in My work here')).toBeVisible();
  await expect(page).toHaveURL(`${home}?renderer=canvas`);
  await showWork(page);
  await expect(rowOf(page, 'second.txt')).toContainText('open here');
  await rowOf(page, 'first.txt')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(names(page)).toHaveText(['second.txt']);

  // As from an old bookmark.
  await openPage(page, { url: other });
  await expect(page).toHaveURL(home);
  await expectWork(page, ['second.txt']);
});
