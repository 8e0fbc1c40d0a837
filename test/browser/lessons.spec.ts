import {
  boxOf,
  expect,
  expectAccessible,
  expectPageWidth,
  openMaze,
  openPage,
  PAGE,
  press,
  slowDownStorage,
  status,
  test,
} from './support.ts';

const welcome = (page) => page.getByRole('region', { name: /^Stacked Nemo shows/ });
const box = (page, name) => page.locator(`.board [data-name="${name}"]`);
const feedback = (page) => page.locator('.lesson-feedback');

test('a newcomer goes from the welcome through the first lesson, by dragging, clicking and keys, and keeps the progress', async ({
  page,
}) => {
  await openPage(page);
  await expect(welcome(page).getByRole('button')).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Learn how it works' }).click();
  await box(page, 'current').dragTo(box(page, 'crab'));
  await press(page, 'Next step');
  await box(page, 'kelp').dragTo(box(page, 'eel'));
  await expect(feedback(page)).toContainText('crab and pearl are lost');
  await expectAccessible(page);
  await press(page, 'Undo');
  for (const name of ['eel', 'crab', 'kelp', 'eel']) await box(page, name).click();
  await expect(feedback(page)).toContainText('Right.');

  await page.reload();
  await expect(status(page)).toHaveText('A linked list · Step 3 of 4');
  for (const name of ['ray', 'kelp', 'head', 'ray']) await box(page, name).press('Enter');
  await expect(page.getByRole('button', { name: 'Next step' })).toBeFocused();
  await page.keyboard.press('Enter');
  for (const name of ['old', 'eel', 'kelp', 'crab']) await box(page, name).press('Space');
  await expect(page.getByRole('button', { name: /^A linked list/ })).toContainText('Complete');

  await press(page, 'Next lesson: A stack');
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.goto(`${PAGE}#lesson=queue`);
  await expect(status(page)).toContainText('A queue');
  await page.goto(link);
  await expect(status(page)).toHaveText('A stack · Step 1 of 4');
  await page.goto(`${PAGE}#lesson=heap`);
  await expect(page.getByRole('alert')).toContainText('There is no lesson called "heap"');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true });

  test('a link opens the last lesson, which leads into My search', async ({ page }) => {
    await openPage(page, { url: `${PAGE}#lesson=queue` });
    await expect(welcome(page)).toHaveCount(0);
    await box(page, 'eel').tap();
    await expect(feedback(page)).toContainText('Not quite');
    const answers = [
      'kelp',
      'eel',
      'Next step',
      'A stack keeps',
      'Next step',
      '(2,1)',
      '(1,2)',
      '(3,1)',
      '(1,3)',
      'Yes',
    ];
    for (const name of answers) {
      await page.locator('.lesson-task').getByRole('button', { name }).tap();
      // Two taps in one place would be a double click, which answers only once.
      await page.getByRole('heading', { name: 'A queue' }).tap();
    }
    expect((await boxOf(page.getByRole('application'))).height).toBeGreaterThan(200);
    await expectPageWidth(page, 360);
    await press(page, 'Open My search');
    await expect(page.getByLabel('Algorithm', { exact: true }).locator(':checked')).toHaveText('My search');
  });
});

test('the welcome’s choices are not covered on a phone that is held sideways', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openPage(page);
  await page.getByRole('button', { name: 'Learn how it works' }).click({ position: { x: 5, y: 5 } });
  await expect(status(page)).toContainText('A linked list');
});

test('the welcome gives way to any use of the page, never comes back, and every setting explains itself', async ({
  page,
}) => {
  await slowDownStorage(page);
  await page.goto(PAGE);
  await page.waitForFunction(() => document.querySelector('.status')?.textContent);
  // It must be there as soon as the page can be used.
  expect(await welcome(page).isVisible()).toBe(true);
  await openMaze(page, 'XXXXX\nXS EX\nXXXXX\n');
  await expect(welcome(page)).toHaveCount(0);
  // A user of an earlier release has work, but was never welcomed.
  await page.evaluate(() => localStorage.removeItem('stacked-nemo/2/welcomed'));
  await page.reload();
  await expect(status(page)).toContainText('Tick 0');
  await expect(welcome(page)).toHaveCount(0);

  await page.getByText('Order', { exact: true }).hover();
  await expect(page.getByRole('tooltip')).toContainText('North is up');
  await page.getByRole('combobox', { name: 'Order' }).press('Tab');
  await expect(page.getByRole('tooltip')).toContainText('Nemo swims back');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
});
