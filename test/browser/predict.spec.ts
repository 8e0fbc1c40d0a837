import { edit } from './editor-support.ts';
import { openWork } from './my-work-support.ts';
import { seek } from './share-support.ts';
import { choose, expect, openMaze, openPage, placeOfCell, press, status, test, typeInto } from './support.ts';

/** Depth-first search goes down each tooth first, so the second choice of each question is right. */
const COMB = ['XXXXXXXXXXXXXXXXXXX', 'XS               EX', 'X X X X X X X X XXX', 'XXXXXXXXXXXXXXXXXXX'].join('\n');
const quiz = (page) => page.getByRole('region', { name: 'Predict' });
const place = (page, cell) => placeOfCell(page, cell, [19, 4]);
const nodes = (page, name) => page.getByRole('list', { name, exact: true }).locator('.node:not(.popped)');

async function answer(page, tooth, isRight) {
  const x = 2 * tooth + 1;
  await expect(quiz(page)).toContainText(`Nemo is on (${x},1)`);
  await press(page, isRight ? `(${x},2)` : `(${x + 1},1)`);
  if (!isRight) await press(page, 'Continue');
}

test.beforeEach(async ({ page }) => {
  await openPage(page);
  await openMaze(page, COMB);
  await choose(page, 'Speed', '60 ticks/s');
  await page.getByRole('checkbox', { name: 'Predict' }).check();
});

test('wrong answers outlast a reload and other settings, and a finished quiz can be taken again', async ({ page }) => {
  const changes = [
    () => typeInto(page, 'Seed', 5),
    () => typeInto(page, 'Count', 1),
    () => page.reload(),
    () => page.keyboard.press('t'),
    async () => {
      await page.getByRole('checkbox', { name: 'Predict' }).uncheck();
      await page.getByRole('checkbox', { name: 'Predict' }).check();
    },
  ];
  for (const [tooth, change] of changes.entries()) {
    await answer(page, tooth, false);
    await expect(quiz(page)).toContainText(`Nemo is on (${2 * tooth + 3},1)`);
    await change();
  }
  for (const tooth of [5, 6, 7]) await answer(page, tooth, true);
  await expect(quiz(page)).toContainText('Your score: 3 of 8 moves predicted.Try again');

  const replays = [
    changes.at(-1),
    () => press(page, 'Restart'),
    () => press(page, 'Step'),
    () => page.reload(),
    () => press(page, 'Finish'),
    () => press(page, 'Play'),
    () => edit(page).then(() => press(page, 'Done')),
  ];
  for (const replay of replays) {
    await replay();
    await expect(quiz(page)).toContainText('Your score: 3 of 8');
  }
  await press(page, 'Try again');
  await answer(page, 0, true);
  await expect(quiz(page)).toContainText('1 of 1 right');
  await openWork(page, 'mine.txt', { last: true });
  await expect(quiz(page)).toContainText('Your score: 3 of 8');
});

test('a drag to the end skips questions, and Play goes back to them', async ({ page }) => {
  await answer(page, 0, false);
  await expect(quiz(page)).toContainText('Nemo is on (3,1)');
  await seek(page, Number(await page.getByRole('slider').getAttribute('max')));
  await expect(quiz(page)).toContainText('You skipped 7 questions.');
  await press(page, 'Play');
  await answer(page, 1, true);
  await expect(quiz(page).locator('.hint')).toHaveText('1 of 2 right');
  await press(page, 'Start the quiz over');
  await expect(quiz(page)).toContainText('Nemo is on (1,1)');
});

test('nothing gives the answer away, a stray pick is not scored, and a double click is one answer', async ({
  page,
}) => {
  await expect(nodes(page, 'discovered')).toHaveText(['?', '?', '(1,1)']);
  await page.getByRole('checkbox', { name: 'Line by line' }).check();
  for (const go of ['Play', 'Finish']) {
    await press(page, 'Step back');
    await expect(nodes(page, 'discovered').first()).toHaveText('?');
    await press(page, go);
    await expect(quiz(page)).toContainText('Nemo is on (1,1)');
  }

  await page.mouse.click(...(await place(page, [2, 2])));
  await expect(page.locator('.note')).toContainText('(2,2) is a wall, so that cannot be the answer');
  await page.mouse.click(...(await place(page, [4, 1])));
  await expect(page.locator('.note')).toContainText('It has a breakpoint now');
  await quiz(page).getByRole('button', { name: '(2,1)' }).dblclick();
  await expect(quiz(page)).toContainText('Not quite');
  await expect(quiz(page)).toContainText('0 of 1 right');

  await press(page, 'Continue');
  await expect(quiz(page)).toContainText('Nemo is on (3,1)');
  await page.mouse.dblclick(...(await place(page, [3, 2])));
  await expect(page.locator('.note')).toHaveText('Paused. Nemo has reached (4,1).');
  await expect(quiz(page)).toContainText('1 of 2 right');
  await press(page, 'Step');
  await expect(status(page)).toContainText('Tick 9 ');
  expect(await page.locator('.note').count()).toBe(0);
});
