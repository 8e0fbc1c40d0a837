import { shared } from './share-support.ts';
import { boxOf, expect, openMaze, openPage, picture, press, test } from './support.ts';

const TALL = ['XXXXX', 'XS  X', ...Array(20).fill('X   X'), 'X  EX', 'XXXXX'].join('\n');
const stage = (page) => page.getByRole('application');

test('a note that waits to be read covers none of the stage, and gives its room back', async ({ page }) => {
  await openPage(page);
  const whole = await boxOf(stage(page));
  await openMaze(page, '#####\n#A B#\n#####\n');
  const note = await boxOf(page.locator('.note', { hasText: '"A" is the start' }));
  expect(note.y + note.height).toBeLessThanOrEqual((await boxOf(stage(page))).y);
  await page.keyboard.press('Escape');
  expect(await boxOf(stage(page))).toEqual(whole);
});

test('on a phone a tall maze ends above the legend', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPage(page);
  await openMaze(page, TALL);
  await picture(page);
  const legend = await boxOf(page.getByRole('list', { name: 'Legend' }));
  await page.mouse.move(189, legend.y + 1);
  await picture(page);
  await expect(page.locator('.stage-caption')).toBeEmpty();
  await page.mouse.move(189, legend.y - 22);
  await expect(page.locator('.stage-caption')).toContainText('(2,2');
});

test('an embed of a robot shows its program beside the world, or under it', async ({ page }) => {
  await openPage(page, { tab: 'Robots' });
  const [, url] = /src="(.*?)"/.exec(await shared(page, 'Embed code'));
  await page.goto('about:blank');
  await openPage(page, { url });
  for (const width of [1100, 760, 360]) {
    await page.setViewportSize({ width, height: 560 });
    await press(page, 'Step');
    await expect(page.locator('.cm-editor')).toBeInViewport({ ratio: 0.99 });
    await expect(stage(page)).toBeInViewport({ ratio: 0.99 });
  }
});
