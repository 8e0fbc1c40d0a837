import { readdirSync, readFileSync } from 'node:fs';
import { readMaze, solve } from '../../src/index.ts';
import { ALGORITHMS, SEARCHES } from '../../src/searches/catalog.ts';
import { seek } from './share-support.ts';
import {
  choose,
  downloadOf,
  expect,
  openMaze,
  openPage,
  pickFile,
  picture,
  placeOfCell,
  press,
  send,
  status,
  test,
  typeInto,
} from './support.ts';

const FORK = 'XXXXXX\nXS  EX\nX XXXX\nX XXXX\nXXXXXX\n';
const smooth = (page) => page.getByRole('checkbox', { name: 'Smooth backtracking' });
const nodes = (page, name) => page.getByRole('list', { name, exact: true }).locator('.node:not(.popped)');

test.beforeEach(({ page }) => openPage(page));

test('a maze is opened, stepped, rewound, switched to teleporting and run to each ending', async ({ page }) => {
  await openMaze(page, FORK);
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (1,1)');
  for (let i = 0; i < 4; i++) await press(page, 'Step');
  await expect(status(page)).toHaveText('Tick 4 · BACKTRACK · (1,2)');
  await expect(nodes(page, 'brain')).toHaveText(['(2,1)']);
  await expect(nodes(page, 'backtrack')).toHaveText(['(1,2)', '(1,1)']);
  await expect(nodes(page, 'discovered')).toHaveText(['(1,3)', '(1,2)', '(2,1)', '(1,1)']);
  await expect(page.locator('.sentence')).toContainText('The target (2,1) is not next to (1,3)');
  await expect(page.locator('.code .lit').nth(1)).toHaveText('backtrack.pop()');

  await press(page, 'Step back');
  await expect(nodes(page, 'backtrack')).toHaveText(['(1,3)', '(1,2)', '(1,1)']);
  await seek(page, 6);
  await expect(status(page)).toHaveText('Tick 6 · LOOKING · (2,1)');
  await smooth(page).uncheck();
  await expect(status(page)).toHaveText('Tick 4 · LOOKING · (2,1)');
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 6 · FREEDOM · (4,1)');
  await smooth(page).check();
  await expect(status(page)).toHaveText('Tick 8 · FREEDOM · (4,1)');
  await press(page, 'Restart');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (1,1)');

  await openMaze(page, 'XXXXXX\nXS XEX\nXXXXXX\n', 'sealed.txt');
  await press(page, 'Play');
  await expect(status(page)).toHaveText('Tick 3 · STUCK · (2,1)');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('play goes on through a switch of mode', async ({ page }) => {
  await choose(page, 'Speed', '1 tick/s');
  await press(page, 'Play');
  await smooth(page).uncheck();
  await expect(page.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
  await choose(page, 'Speed', 'Fastest');
  await expect(status(page)).toHaveText('Tick 73 · FREEDOM · (19,1)');
});

test('every search ends as it does in the library, sharks and all, and rewinds to the same picture', async ({
  page,
}) => {
  const { maze } = readMaze(readFileSync('mazes/reef.txt'));
  for (const algorithm of ALGORITHMS) {
    await choose(page, 'Algorithm', SEARCHES[algorithm].name);
    for (let i = 0; i < 3; i++) await press(page, 'Step');
    const before = await picture(page);
    await press(page, 'Finish');
    const { ticks, state, pops, bites } = solve(maze, { algorithm });
    await expect(status(page)).toContainText(`Tick ${ticks} · ${state}`);
    await expect(page.locator('.totals')).toContainText(`${pops} visits · ${bites} bite`);
    expect((await picture(page)) === before).toBe(false);
    await seek(page, 3);
    expect((await picture(page)) === before).toBe(true);
  }
});

test('a queue shows its front and rear, and a heap its priorities', async ({ page }) => {
  await openMaze(page, FORK);
  await choose(page, 'Algorithm', 'Breadth-first');
  await press(page, 'Step');
  await expect(page.locator('.chain').first()).toContainText('front → rear');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('way back');
  await expect(nodes(page, 'brain')).toHaveText(['(2,1)', '(1,2)']);
  await choose(page, 'Algorithm', 'A*');
  await press(page, 'Step');
  await expect(nodes(page, 'brain').locator('small')).toHaveText(['3', '5']);
});

test('a wrong maze gets every error on its text, and the maze on screen stays', async ({ page }) => {
  await press(page, 'Step');
  await pickFile(page, 'Open maze', '<b>bad.txt', 'XXXXX\nXS<EX\nX XX\nXXXXX\n');
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('<b>bad.txt was not opened');
  await expect(alert.getByRole('listitem')).toContainText(['Line 2, column 3', 'Line 3']);
  await expect(alert.locator('mark').first()).toHaveText('<');
  await expect(status(page)).toHaveText('Tick 1 · LOOKING · (1,1)');
  await openMaze(page, FORK);
  await expect(alert).toBeEmpty();
});

test('a maze opens by drop, by paste and through the paste dialog', async ({ page }) => {
  await send(page.locator('body'), 'drop', 'XXXXX\r\nXE SX\r\nXXXXX');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (3,1)');
  await send(page.locator('body'), 'paste', 'X\tX\tX\tX\tX\nX\t\tS\tE\tX\nX\tX\tX\tX\tX');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (2,1)');

  await press(page, 'Paste a maze…');
  await page.getByLabel('Maze text').fill('XXXX\nXSSX\nXXXX');
  await press(page, 'Open');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/no exit.*a second start/i);
  await page.getByLabel('Maze text').fill(FORK);
  await press(page, 'Open');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (1,1)');
});

test('each example downloads as its file, with water for kelp', async ({ page }) => {
  const files = readdirSync('mazes').filter((name) => name.endsWith('.txt'));
  const picker = page.getByRole('combobox', { name: 'Example' });
  await expect(picker.locator('option')).toHaveCount(files.length);
  for (const index of files.keys()) {
    // Chromium drops the eleventh download within a second.
    if (index === 10) await page.waitForTimeout(1100);
    await picker.selectOption({ index });
    const { name, bytes } = await downloadOf(page, () => press(page, 'Download this maze'));
    expect(bytes.toString()).toBe(
      readFileSync(`mazes/${name.replace('homework', 'maze')}`, 'utf8').replace(/\d/g, ' '),
    );
  }
});

test('too many sharks are refused with the most that fit', async ({ page }) => {
  await openMaze(page, FORK);
  await typeInto(page, 'Count', 50);
  await expect(page.getByRole('alert')).toContainText('from 0 to 3');
  await expect(page.getByRole('textbox', { name: 'Count' })).toHaveValue('3');
});

test('pointing at a node marks its cell, and the other way round', async ({ page }) => {
  await openMaze(page, FORK);
  await press(page, 'Step');
  const before = await picture(page);
  await nodes(page, 'brain').first().hover();
  expect((await picture(page)) === before).toBe(false);
  await page.mouse.move(...(await placeOfCell(page, [2, 1], [6, 5])));
  await expect(page.locator('.node.marked')).toHaveText(['(2,1)', '(2,1)']);
});

test('a long structure shows its ends and a count, and can be opened', async ({ page }) => {
  await press(page, 'Finish');
  await expect(nodes(page, 'backtrack').last()).toHaveText('(1,1)');
  await expect(page.getByRole('list', { name: 'backtrack', exact: true })).toContainText(/\+\d\d/);
  await press(page, 'Show all of backtrack');
  await expect(nodes(page, 'backtrack')).toHaveCount(55);
});
