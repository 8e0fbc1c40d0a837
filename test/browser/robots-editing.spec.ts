import { robotSim } from '../robots/support.ts';
import {
  clickLineNumber,
  editor,
  openProgram,
  openRobots,
  replaceProgram,
  report,
  typeAtEnd,
} from './robots-support.ts';
import { expect, expectAccessible, press, status, test, typeInto } from './support.ts';

const breakpoints = (page) => page.locator('.cm-breakpoint');
const lines = (page) => editor(page).locator('.cm-line');

test.beforeEach(({ page }) => openRobots(page));

test('only a word that was chosen is completed, and the language’s words can be looked up', async ({ page }) => {
  await openProgram(page, 'print 1\n');
  for (const keys of [['Enter'], ['ArrowDown', 'Enter', 'Enter'], ['Tab']]) {
    await typeAtEnd(page, 'turn');
    await expect(page.getByRole('option', { name: 'turnleft' })).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
  }
  await expect(lines(page)).toHaveText(['print 1', 'turn', 'turnleft', 'turnleft']);

  await replaceProgram(page, 'turnright');
  await expect(report(page)).toContainText('def turnright: / BEGIN / turnleft / turnleft / turnleft / END');
  await press(page, 'Words');
  await expect(page.getByRole('dialog', { name: 'RobotSim reference' })).toContainText('right_is_blocked');
  await expectAccessible(page);
});

test('breakpoints stop on the first line, stay in their definition, and come back with an undo', async ({ page }) => {
  await openProgram(page, robotSim('turnleft; spin; def spin: {turnleft} print 1').replace(/\n+/g, '\n'));
  await clickLineNumber(page, 1);
  await clickLineNumber(page, 6);
  await expect(breakpoints(page)).toHaveText(['1', '5']);
  for (const [button, stop] of [
    ['Finish', 'Tick 0 · BREAKPOINT'],
    ['Finish', 'Tick 2 · CALL'],
    ['Finish', 'Tick 4 · DONE'],
    ['Play', 'Tick 0 · BREAKPOINT'],
    ['Play', 'Tick 2 · CALL'],
  ]) {
    await press(page, button);
    await expect(status(page)).toContainText(stop);
  }

  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await expect(breakpoints(page)).toHaveCount(0);
  await page.keyboard.type('move');
  for (let i = 0; i < 5; i++) await page.keyboard.press('ControlOrMeta+z');
  await expect(breakpoints(page)).toHaveText(['1', '5']);
  await lines(page).nth(4).click();
  await page.keyboard.press('Home');
  await page.keyboard.press('Backspace');
  await expect(breakpoints(page)).toHaveText(['1', '4']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(breakpoints(page)).toHaveText(['1', '5']);
});

test('a refusal goes once it is mended, and a button that goes hands on the focus', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  await button('Try it yourself').press('Enter');
  await expect(editor(page)).toBeFocused();
  await typeInto(page, 'Height', 1001);
  await expect(page.getByRole('alert')).toContainText('The world was not changed');
  await typeInto(page, 'Height', 5);
  await expect(page.getByRole('alert')).toBeEmpty();
  await typeInto(page, 'Bag', 'lots');
  await button('Undo world edit').press('Enter');
  await expect(page.getByRole('alert')).toBeEmpty();
  await expect(button('Robot')).toBeFocused();

  await replaceProgram(page, 'print 1\nprint n\n');
  await press(page, 'Finish');
  await button('Line 2').focus();
  await page.keyboard.press('ArrowLeft');
  await expect(report(page)).toBeFocused();
  await button('Save the output').focus();
  await page.keyboard.press('Home');
  await expect(page.getByRole('group', { name: 'Output' })).toBeFocused();
});
