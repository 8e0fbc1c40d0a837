import { readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { readFragment, writeFragment } from '../../src/ui/share/link.ts';
import { expectWork, openWork } from './my-work-support.ts';
import { example, pseudocode, seek, shared, test, visitAfresh } from './share-support.ts';
import {
  choose,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  PAGE,
  picture,
  press,
  showTab,
  status,
  tabNames,
  typeInto,
} from './support.ts';

const fragmentOf = (link) => link.slice(link.indexOf('#'));
const checkbox = (page, name) => page.getByRole('checkbox', { name, exact: true });

test.beforeEach(({ page }) => openPage(page));

test('a link reopens paused on the same tick, picture, speed and preferences', async ({ page }) => {
  await choose(page, 'Example', 'Loops');
  await choose(page, 'Algorithm', 'Breadth-first');
  await choose(page, 'Speed', 'Fastest');
  await typeInto(page, 'Seed', 77);
  await press(page, 'Teach');
  await expect(pseudocode(page)).toBeVisible();
  await checkbox(page, 'Hide pseudocode').check();
  await press(page, 'Projector mode');
  await seek(page, 17);
  const [before, seen, link] = [await status(page).textContent(), await picture(page), await shared(page)];

  await visitAfresh(page, link);
  await expect(status(page)).toHaveText(before);
  expect(await picture(page)).toBe(seen);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('Infinity');
  await expect(pseudocode(page)).toBeHidden();
  expect(await shared(page)).toBe(link);
});

test('a link keeps the zoom, and the place within a tick', async ({ page }) => {
  await seek(page, 6);
  await checkbox(page, 'Line by line').check();
  for (const name of ['Step', 'Step', 'Zoom in']) await press(page, name);
  const mind = page.getByRole('complementary', { name: 'Nemo’s mind' });
  const [before, link] = [await mind.locator('p').allTextContents(), await shared(page)];

  await visitAfresh(page, link);
  await expect(mind.locator('p')).toHaveText(before);
  const [sent, got] = [link, await shared(page)].map((each) => readFragment(fragmentOf(each)));
  expect(got.documents.maze).toEqual(sent.documents.maze);
  for (const key of ['x', 'y', 'scale']) expect(got.cameras[0][key]).toBeCloseTo(sent.cameras[0][key]);
});

test('a link can hand out a Predict quiz', async ({ page }) => {
  await checkbox(page, 'Predict').check();
  await expect(page.getByRole('region', { name: 'Predict' })).toContainText('Nemo is on (1,1)');
  await visitAfresh(page, await shared(page));
  await expect(page.getByRole('region', { name: 'Predict' })).toContainText('Nemo is on (1,1)');
});

test('every tab has a link that reopens it as it was, and survives a reload', async ({ page }) => {
  for (const name of await tabNames(page)) {
    await showTab(page, name);
    for (let i = 0; i < 3; i++) await page.keyboard.press('PageDown');
    const [before, link] = [await status(page).textContent(), await shared(page)];
    for (const reopen of [() => page.reload(), () => visitAfresh(page, link)]) {
      await reopen();
      await expect(page.getByRole('tabpanel', { name })).toBeVisible();
      await expect(status(page)).toHaveText(before);
    }
  }
});

test('an open page follows a new link, and Back and My work both lead to the work that it replaced', async ({
  page,
}) => {
  await seek(page, 9);
  const link = await shared(page);
  await choose(page, 'Example', 'Loops');
  await choose(page, 'Algorithm', 'Greedy');
  await page.goto(link);
  await expect(status(page)).toContainText('Tick 9 ');
  await expect(example(page)).toHaveText('Reef');
  await page.goBack();
  await expect(example(page)).toHaveText('Loops');
  await page.goForward();
  await expect(example(page)).toHaveText('Reef');

  // A change takes the link out of the address, and each entry still has its own work.
  await choose(page, 'Algorithm', 'Dijkstra');
  await seek(page, 10);
  await page.goBack();
  await expect(page.getByRole('combobox', { name: 'Algorithm' })).toHaveValue('Greedy');
  await page.goForward();
  await expect(page.getByRole('combobox', { name: 'Algorithm' })).toHaveValue('Dijkstra');
  await page.reload();
  await expect(status(page)).toContainText('Tick 10 ');
  await expectWork(page, ['reef.txt', 'loops.txt']);
  await openWork(page, 'loops.txt');
  await expect(example(page)).toHaveText('Loops');
});

test('only looking at a link leaves the stored work alone', async ({ page }) => {
  await seek(page, 9);
  const link = await shared(page);
  await choose(page, 'Example', 'Loops');
  await page.goto('about:blank');
  await openPage(page, { url: link });
  await page.reload();
  await expect(status(page)).toContainText('Tick 9 ');
  await page.goto('about:blank');
  await openPage(page);
  await expect(example(page)).toHaveText('Loops');
});

test('a link that cannot be opened gets a message and the default page', async ({ page }) => {
  await seek(page, 9);
  const good = fragmentOf(await shared(page));
  const content = readFragment(good);
  const huge = structuredClone(content);
  huge.documents.maze.content.maze = { width: 9000, height: 9000, start: 0, tiles: '' };
  for (const [fragment, message] of [
    [good.slice(0, -30), 'damaged or incomplete'],
    ['#nonsense', 'damaged or incomplete'],
    [good.replace('v3', 'v4'), 'newer version'],
    [`#v1.0.${Buffer.from(deflateSync(new Uint8Array(9_000_000))).toString('base64url')}`, 'more than the limit'],
    [writeFragment(huge), 'the limit is 5,000,000 cells'],
    [writeFragment({ ...content, tab: '<b>x</b>' }), 'no tab called "<b>x</b>"'],
  ]) {
    await visitAfresh(page, PAGE + fragment);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(status(page)).toContainText('Tick 0 ');
    await expect(example(page)).toHaveText('Reef');
  }
});

test('the dialog warns of a local link, and offers the file for a maze that is too large', async ({ page }) => {
  const dialog = page.getByRole('dialog', { name: 'Share' });
  await press(page, 'Share');
  await expect(dialog).toContainText('will not work for others. Use Save page');
  await expectAccessible(page);
  await press(page, 'Close');

  await openMaze(page, writeMaze(generateMaze({ kind: 'kruskal', width: 601, height: 601, seed: 1 })));
  await press(page, 'Share');
  await expect(dialog).toContainText('too large for a link');
  await expect(dialog.getByRole('button', { name: /^Copy/ })).toHaveCount(0);
  await expect(dialog.getByRole('button', { name: 'Save page' })).toBeVisible();
});

test('from a sub-path of a static host, a link is copied and an embed stands alone', async ({
  page,
  context,
  host,
}) => {
  const address = `${host({ '/cs2/week-5/': readFileSync('dist/index.html') })}/cs2/week-5/`;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPage(page, { url: address });
  await seek(page, 12);
  await press(page, 'Share');
  await press(page, 'Copy link');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${address}#v3.`);
  await press(page, 'Close');
  const course = `${host({ '/course': await shared(page, 'Embed code') })}/course`;
  await choose(page, 'Example', 'Loops');

  await page.goto(course);
  const embed = page.frameLocator('iframe');
  await expect(status(embed)).toContainText('Tick 12 ');
  await expect(embed.getByRole('tablist')).toBeHidden();
  await expect(embed.getByRole('complementary')).toHaveCount(0);
  await press(embed, 'Step');
  await expect(status(embed)).toContainText('Tick 13 ');
  const fullPage = embed.getByRole('link', { name: 'Open the full page' });
  expect(await fullPage.evaluate(({ href }) => href)).toBe(link);

  await openPage(page, { url: address });
  await expect(example(page)).toHaveText('Loops');
});
