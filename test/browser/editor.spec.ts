import { drag, edit, expectRows, fileOf, openEditor, placesOf, ROOM, textView } from './editor-support.ts';
import {
  downloadOf,
  expect,
  expectAccessible,
  expectPageWidth,
  openMaze,
  openPage,
  picture,
  press,
  status,
  test,
  typeInto,
} from './support.ts';

const WALLED = ['XXXXXXX', 'XS X  X', 'X  X  X', 'X  X EX', 'XXXXXXX'];

test('dragging paints, erases and moves the ends, and Done hands the maze to Nemo', async ({ page }) => {
  await openEditor(page);
  await expect(status(page)).toHaveText('Editing · 7 × 5 · The exit can be reached in 6 moves');
  await drag(page, [3, 1], [3, 3]);
  await expectRows(page, WALLED);
  await expect(status(page)).toContainText('The exit cannot be reached');

  await drag(page, [1, 1], [2, 3]);
  await press(page, 'Erase');
  await drag(page, [3, 3]);
  await press(page, 'Exit');
  await drag(page, [5, 1]);
  await expectRows(page, ['XXXXXXX', 'X  X EX', 'X  X  X', 'X S  EX', 'XXXXXXX']);
  await expect(status(page)).toContainText('2 of 2 exits can be reached, the nearest in 3 moves');

  await press(page, 'Done');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (2,3)');
  await edit(page);
  for (let i = 0; i < 4; i++) await press(page, 'Undo');
  await expectRows(page, ROOM);
  await press(page, 'Redo');
  await expectRows(page, WALLED);
});

test('the keyboard alone can paint, undo and finish', async ({ page }) => {
  await openEditor(page);
  await expect(page.getByRole('button', { name: 'Wall', exact: true })).toBeFocused();
  const stage = page.getByRole('application');
  while (!(await stage.evaluate((host) => host === document.activeElement))) await page.keyboard.press('Shift+Tab');
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys('ArrowRight', 'ArrowRight');
  await page.keyboard.down('Shift');
  await keys('ArrowDown', 'ArrowDown');
  await page.keyboard.up('Shift');
  await expectRows(page, WALLED);
  await keys('3', 'Enter');
  await expect(page.getByTestId('announcer')).toHaveText('(3,3) start');
  await keys('Control+z');
  await expectRows(page, WALLED);
  await keys('Control+Shift+z', 'Control+Enter');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (3,3)');
});

test('the text and the picture follow each other, with errors in place and one history', async ({ page }) => {
  await openEditor(page);
  await page.mouse.move(0, 0);
  const before = await picture(page);
  await textView(page).fill(fileOf(WALLED));
  await expect(status(page)).toContainText('The exit cannot be reached');
  expect(await picture(page)).not.toBe(before);

  await drag(page, [1, 3]);
  await textView(page).press('Control+Home');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'Shift+ArrowRight', '?']) await page.keyboard.press(key);
  await expect(page.locator('.misplaced')).toHaveText('?');
  await expect(page.getByText('Line 3, column 2:')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Done');
  await expect(page.getByRole('alert')).toContainText('Unexpected "?"');

  await textView(page).press('Control+z');
  await expectRows(page, WALLED.with(3, 'XX X EX'));
  await expect(page.locator('.misplaced')).toHaveCount(0);
  await textView(page).press('Control+z');
  await expectRows(page, WALLED);
  await textView(page).fill('XXXX\nXS X\nXXXX');
  await expect(status(page)).toHaveText('Editing · 4 × 3 · There is no exit yet');
});

test('a blank maze is resized, and a size past the limits is refused', async ({ page }) => {
  await openEditor(page, WALLED);
  await press(page, 'A blank maze');
  await expectRows(page, ROOM);
  await typeInto(page, 'Columns', 5);
  await typeInto(page, 'Rows', 3);
  await expectRows(page, ['XXXXX', 'XS EX', 'XXXXX']);
  await typeInto(page, 'Columns', 20_000);
  await expect(page.getByRole('alert')).toContainText('16,384 cells a side');
  const columns = page.getByRole('textbox', { name: 'Columns' });
  await expect(columns).toHaveValue('5');

  // In a field, Undo takes back unfinished typing first, and then the last change to the maze.
  await typeInto(page, 'Columns', 6);
  await columns.pressSequentially('1');
  for (const width of [6, 5]) {
    await page.keyboard.press('Control+z');
    await expect(columns).toHaveValue(String(width));
    await expect(status(page)).toContainText(`Editing · ${width} × 3`);
  }
});

test('Download writes a strict file, and tells of a new border and of several exits', async ({ page }) => {
  await openEditor(page);
  await textView(page).fill('es e');
  const { name, bytes } = await downloadOf(page, () => press(page, 'Download'));
  expect([name, bytes.toString()]).toEqual(['mine.txt', 'XXXXXX\nXES EX\nXXXXXX\n']);
  await expect(page.getByText('A wall was added around the edge')).toBeVisible();
  await expect(page.getByText('The maze has 2 exits')).toBeVisible();
});

test('four million cells can be edited, while the text view steps aside', async ({ page }) => {
  await openEditor(page);
  await typeInto(page, 'Columns', 2049);
  await typeInto(page, 'Rows', 2049);
  await expect(status(page)).toHaveText('Editing · 2,049 × 2,049 · The exit can be reached in 6 moves');
  await expect(textView(page)).toBeHidden();
  await expect(page.getByText('The text is shown for mazes of up to 100,000 cells')).toBeVisible();
  await press(page, 'Swap wall and floor');
  await expect(status(page)).toContainText('The exit cannot be reached');
  for (let i = 0; i < 3; i++) await press(page, 'Undo');
  await expectRows(page, ROOM);
});

test('axe finds no serious fault in projector mode', async ({ page }) => {
  await openEditor(page);
  await press(page, 'Projector mode');
  await textView(page).fill('XXXX\nXS?X\nXXXX');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('one finger paints without panning, and a second one takes the stroke back', async ({ page, context }) => {
    await openPage(page);
    await press(page, 'Menu');
    await openMaze(page, fileOf(ROOM));
    await page.getByRole('button', { name: 'Edit', exact: true, includeHidden: true }).dispatchEvent('click');
    await expect(status(page)).toContainText('Editing');
    await expectPageWidth(page, 360);
    await expect(page.getByRole('button', { name: 'Done' })).toBeInViewport({ ratio: 1 });

    const session = await context.newCDPSession(page);
    const touch = (type, ...places) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    const [top, middle, bottom, left, right] = await placesOf(page, [
      [3, 1],
      [3, 2],
      [3, 3],
      [1, 2],
      [5, 2],
    ]);
    await touch('touchStart', top);
    for (const place of [middle, bottom]) await touch('touchMove', place);
    await touch('touchEnd');
    await touch('touchStart', left);
    await touch('touchStart', left, right);
    await touch('touchEnd');
    await press(page, 'Text');
    await expectRows(page, WALLED);
  });
});
