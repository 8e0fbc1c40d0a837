import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { MAZE_KINDS } from '../../src/maze/generators/kinds.ts';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { edit } from './editor-support.ts';
import {
  choose,
  downloadOf,
  expect,
  expectAccessible,
  openPage,
  press,
  settle,
  status,
  test,
  typeInto,
} from './support.ts';

async function fillIn(page, fields) {
  await openPage(page);
  await press(page, 'Generate');
  for (const [name, value] of Object.entries(fields)) await typeInto(page, name, value);
}

test('each kind gives the same maze as the library', async ({ page }) => {
  await fillIn(page, { Width: 16, Height: 11, 'Loops %': 20, 'Maze seed': 7 });
  await expectAccessible(page);
  for (const [kind, label] of Object.entries(MAZE_KINDS)) {
    await choose(page, 'Kind', label);
    await press(page, 'Generate maze');
    await expect(page.getByText(`${kind}_16x11_loops20_seed7.txt: 16 × 11`)).toBeVisible();
    const { bytes } = await downloadOf(page, () => press(page, 'Download this maze'));
    expect(bytes.toString()).toBe(writeMaze(generateMaze({ kind, width: 16, height: 11, loops: 20, seed: 7 })));
  }
});

test('the editor shares the recipe, and goes on to the next seed', async ({ page }) => {
  await fillIn(page, { Width: 9, Height: 7 });
  await edit(page);
  await press(page, 'Generate');
  await press(page, 'Try the next seed');
  await expect(page.getByRole('heading', { name: 'backtracker_9x7_seed2.txt' })).toBeVisible();
  await expect(status(page)).toContainText('Editing · 9 × 7 · The exit can be reached');
});

test('a recipe that cannot be made says why, and the maze stays', async ({ page }) => {
  await fillIn(page, { Width: 5000, Height: 5000 });
  await press(page, 'Step');
  await press(page, 'Generate maze');
  await expect(page.getByRole('alert')).toContainText('the limit is 5,000,000 cells');
  await expect(status(page)).toContainText('Tick 1 ');
});

test('a large maze is made in a worker', async ({ page }) => {
  await fillIn(page, { Width: 1001, Height: 1001 });
  await Promise.all([page.waitForEvent('worker'), press(page, 'Generate maze')]);
  await expect(page.getByText('seed1.txt: 1,001 × 1,001')).toBeVisible();
});

test('with the folder folded, the settings fit at 1280 × 720', async ({ page }) => {
  await openPage(page);
  const settings = page.getByRole('complementary', { name: 'Settings' });
  await expect(settings.getByRole('button', { name: 'Generate', exact: true })).toHaveAttribute(
    'aria-expanded',
    'false',
  );
  await settle(page);
  expect(await settings.evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
});
