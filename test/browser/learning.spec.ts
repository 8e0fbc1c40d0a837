import { seek } from './share-support.ts';
import {
  choose,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  placeOfCell,
  press,
  status,
  test,
  typeInto,
} from './support.ts';

const FORKS = 'XXXXXXX\nXS   EX\nX X XXX\nX XXXXX\nXXXXXXX\n';
const check = (page, name) => page.getByRole('checkbox', { name, exact: true }).check();
const pick = async (page, cell) => page.mouse.click(...(await placeOfCell(page, cell, [7, 5])));
const brain = (page) => page.getByRole('list', { name: 'brain', exact: true }).locator('.node:not(.popped)');

test.beforeEach(async ({ page }) => {
  await openPage(page);
  await openMaze(page, FORKS);
  await choose(page, 'Speed', '60 ticks/s');
});

test('Predict waits at each fork, explains a miss and ends with a score', async ({ page }) => {
  const quiz = page.getByRole('region', { name: 'Predict' });
  await check(page, 'Predict');
  await expect(quiz).toContainText('Nemo is on (1,1)');
  await expect(brain(page)).toHaveText(['?', '?']);
  await expectAccessible(page);
  await press(page, 'Step');
  await expect(status(page)).toContainText('Tick 1 ');

  await expect(page.getByText('Nemo is waiting')).toBeVisible();
  await pick(page, [2, 1]);
  expect(await page.getByText('Nemo is waiting').count()).toBe(0);
  await expect(quiz).toContainText('brain holds (1,2) (2,1). A stack returns the cell that was pushed last');
  await press(page, 'Continue');
  await expect(quiz).toContainText('Nemo is on (3,1)');
  await expect(quiz.getByRole('button')).toHaveText(['(4,1)', '(3,2)']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(quiz).toContainText('Your score: 1 of 2');
  await expect(status(page)).toContainText('FREEDOM');

  await press(page, 'Try again');
  await expect(quiz).toContainText('Nemo is on (1,1)');
});

test('picking a new cell pauses there, and picking a visited one goes to its pop', async ({ page }) => {
  await pick(page, [3, 2]);
  await press(page, 'Play');
  await expect(page.getByText('Paused. Nemo has reached (3,2).')).toBeVisible();
  await expect(status(page)).toHaveText('Tick 8 · LOOKING · (3,2)');
  await pick(page, [1, 2]);
  await expect(status(page)).toHaveText('Tick 2 · LOOKING · (1,2)');
});

test('the keyboard’s cursor picks cells too', async ({ page }) => {
  await press(page, 'Finish');
  await page.getByRole('button', { name: 'Zoom in' }).focus();
  for (const key of ['Shift+Tab', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(page.getByTestId('announcer')).toContainText('(3,1) visited at tick 7');
  await page.keyboard.press('Enter');
  await expect(status(page)).toHaveText('Tick 7 · LOOKING · (3,1)');
});

test('the keyboard gets its cursor after a pan that ended off the stage', async ({ page }) => {
  await page.mouse.move(...(await placeOfCell(page, [3, 2], [7, 5])));
  await page.mouse.down();
  await page.getByRole('heading', { name: 'Stacked Nemo' }).hover();
  await page.mouse.up();
  await page.getByRole('button', { name: 'Zoom in' }).focus();
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByTestId('announcer')).toContainText('(1,1)');
});

test('a run pauses on a change of state and on a bite', async ({ page }) => {
  await press(page, 'Pause on');
  await check(page, 'A change of state');
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 4 · BACKTRACK · (1,2)');

  await page.getByRole('checkbox', { name: 'A change of state' }).uncheck();
  await check(page, 'A bite');
  await typeInto(page, 'Count', 4);
  await press(page, 'Restart');
  await press(page, 'Finish');
  await expect(page.getByText('Paused. A shark has bitten Nemo.')).toBeVisible();
  await press(page, 'Step back');
  await expect(page.locator('.totals')).toContainText('0 bites');
});

test('line by line, the pop and each push happen in turn, forward and backward', async ({ page }) => {
  const step = async (name, times) => {
    for (let i = 0; i < times; i++) await press(page, name);
  };
  await check(page, 'Line by line');
  await step('Step', 2);
  await expect(brain(page)).toHaveText(['(1,1)']);
  await step('Step', 1);
  await expect(page.locator('.code .lit')).toHaveText(['cell = brain.peek(); brain.pop()']);
  await expect(brain(page)).toHaveCount(0);
  await step('Step', 6);
  await expect(page.locator('.sentence')).toHaveText('Nemo pushes (2,1).');
  await expect(brain(page)).toHaveText(['(2,1)']);
  await step('Step', 3);
  await expect(brain(page)).toHaveText(['(1,2)', '(2,1)']);
  await step('Step back', 1);
  await expect(brain(page)).toHaveText(['(2,1)']);
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 11 · FREEDOM · (5,1)');
});

test('one click sets up the lecture, and the projector stands the stacks upright without the pseudocode', async ({
  page,
}) => {
  await press(page, 'Teach');
  await press(page, 'Set up the lecture');
  await expect(page.getByLabel('Count', { exact: true })).toHaveValue('0');
  await expect(page.getByText('brain.peek()')).toBeVisible();
  await check(page, 'Hide pseudocode');
  await expect(page.getByText('brain.peek()')).toHaveCount(0);

  await press(page, 'Projector mode');
  for (let i = 0; i < 4; i++) await page.keyboard.press('PageDown');
  await expect(status(page)).toHaveText('Tick 4 · LOOKING · (2,1)');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.getByRole('list', { name: 'backtrack', exact: true })).toHaveCSS('flex-direction', 'column');
  await expectAccessible(page);
});

test('by lines, a teleport strikes out every cell that it pops', async ({ page }) => {
  const backtrack = page.getByRole('list', { name: 'backtrack', exact: true });
  await press(page, 'Teach');
  await press(page, 'Set up the lecture');
  await seek(page, 3);
  await check(page, 'Line by line');
  for (let i = 0; i < 3; i++) await press(page, 'Step');
  await expect(page.locator('.sentence')).toHaveText('Nemo pops 2 cells off backtrack.');
  await expect(backtrack.locator('.node')).toHaveText(['(1,3)', '(1,2)', '(1,1)']);
  await expect(backtrack.locator('.popped')).toHaveText(['(1,3)', '(1,2)']);
});

test('a teleport that pops more cells than fit counts the rest, and can show them all', async ({ page }) => {
  const backtrack = page.getByRole('list', { name: 'backtrack', exact: true });
  await openMaze(page, `${'X'.repeat(34)}\nXES${' '.repeat(30)}X\n${'X'.repeat(34)}\n`, 'long.txt');
  await page.getByRole('checkbox', { name: 'Smooth backtracking' }).uncheck();
  await press(page, 'Finish');
  await expect(backtrack.locator('.popped').last()).toHaveText('+23');
  await expect(backtrack.locator('.popped')).toHaveCount(8);
  await press(page, 'Show all of backtrack');
  await expect(backtrack.locator('.popped')).toHaveCount(30);
});

test('by lines, a bite comes after the move that causes it', async ({ page }) => {
  await choose(page, 'Example', 'Reef');
  await typeInto(page, 'Count', 20);
  await seek(page, 5);
  const bites = /\d+ bites?/.exec(await page.locator('.totals').textContent())[0];
  await check(page, 'Line by line');
  for (let i = 0; i < 4; i++) {
    await press(page, 'Step');
    await expect(page.locator('.totals')).toContainText(bites);
  }
  await page.getByRole('checkbox', { name: 'Line by line' }).uncheck();
  await expect(status(page)).toContainText('Tick 6 ');
  await expect(page.locator('.totals')).not.toContainText(bites);
});
