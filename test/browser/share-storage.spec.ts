import { example, seek, test } from './share-support.ts';
import { choose, expect, openMaze, openPage, picture, press, showTab, status, typeInto } from './support.ts';

/** An open field without a border, with a wall here and there. */
function field(side) {
  const row = (y) => Array.from({ length: side }, (_, x) => ((x * 7 + y * 3) % 11 === 5 ? 'X' : '.')).join('');
  const text = Array.from({ length: side }, (_, y) => row(y)).join('\n');
  return `S${text.slice(1, -1)}E\n`;
}

for (const side of [9, 2049]) {
  test(`a borderless maze of ${side} × ${side} and its settings survive a reload`, async ({ page }) => {
    await openPage(page);
    await openMaze(page, field(side));
    await choose(page, 'Algorithm', 'A*');
    await typeInto(page, 'Seed', 5);
    await seek(page, 7);
    const [before, seen] = [await status(page).textContent(), await picture(page)];
    await page.reload();
    await expect(status(page)).toHaveText(before);
    await expect(example(page)).toHaveText('mine.txt');
    await expect(page.getByLabel('Seed', { exact: true })).toHaveValue('5');
    expect((await picture(page)) === seen).toBe(true);
  });
}

for (const junk of ['{"cut', 'null', '[]', '{"tab":7,"state":{"run":1},"maze":"x","stamp":"x"}']) {
  test(`storage that holds ${junk} gives the default page`, async ({ page }) => {
    await page.addInitScript((text) => {
      for (const name of ['page', 'run', 'maze', 'tab/aquarium']) localStorage.setItem(`stacked-nemo/1/${name}`, text);
    }, junk);
    await openPage(page);
    await expect(example(page)).toHaveText('Reef');
    await seek(page, 3);
  });
}

test('the race’s stored state does not bring back a maze that has since been replaced', async ({ page }) => {
  await openPage(page, { tab: 'Race' });
  await choose(page, 'Example', 'Loops');
  await press(page, 'Step');
  await showTab(page, 'Aquarium');
  await page.reload();
  await choose(page, 'Example', 'Two exits');
  await showTab(page, 'Race');
  await expect(example(page)).toHaveText('Two exits');
});
