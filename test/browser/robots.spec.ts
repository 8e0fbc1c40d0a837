import { karel, robotSim } from '../robots/support.ts';
import {
  clickLineNumber,
  editor,
  litLine,
  openProgram,
  openRobots,
  openWorld,
  options,
  output,
  report,
  typeAtEnd,
} from './robots-support.ts';
import { seek } from './share-support.ts';
import {
  choose,
  downloadOf,
  expect,
  expectAccessible,
  expectPageWidth,
  picture,
  press,
  status,
  test,
  typeInto,
} from './support.ts';

const stack = (page) => page.getByRole('list', { name: 'call stack' }).getByRole('listitem');
const variables = (page) => page.getByRole('list', { name: 'Variables' }).getByRole('listitem');

test.beforeEach(({ page }) => openRobots(page));

test('a ProBot program is debugged forward and backward', async ({ page }) => {
  await openProgram(page, 'MOVE\nPLACE 1,1,EAST\nMOVE\nREPORT\nLEFT\n');
  await expect(status(page)).toHaveText('Tick 0 · READY · off the table');
  await press(page, 'Step');
  await expect(report(page)).toContainText('not on the table');
  await clickLineNumber(page, 5);
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 4 · PRINT · (2,1) east');
  await expect(litLine(page)).toHaveText('LEFT');
  await expect(output(page)).toHaveText('2,1,EAST');
  await expect(page.getByRole('group', { name: 'Route' })).toHaveText('xxxxx xxxxx xxxxx xsfxx xxxxx');

  await press(page, 'Step back');
  await expect(litLine(page)).toHaveText('REPORT');
  await expect(output(page)).toBeEmpty();
  await press(page, 'Restart');
  await expect(status(page)).toHaveText('Tick 0 · READY · off the table');
  await expect(report(page)).not.toContainText('not on the table');
});

test('a RobotSim program is debugged forward and backward', async ({ page }) => {
  await openProgram(
    page,
    robotSim('def walk: {move; n = n + 1; print n} def main: {n = 0; repeat 2 times: {walk}} main').replace(
      /\n+/g,
      '\n',
    ),
  );
  await openWorld(page, '0 0 east 4');
  await clickLineNumber(page, 5);
  await choose(page, 'Speed', 'Fastest');
  await press(page, 'Play');
  await expect(status(page)).toHaveText('Tick 6 · LOGIC · (1,0) east');
  await expect(report(page)).toContainText('at a breakpoint');
  await expect(stack(page)).toHaveText([/^walk/, /^main/]);
  await expect(variables(page)).toHaveText(['n = 1']);
  await press(page, 'Play');
  await expect(variables(page)).toHaveText(['n = 2']);
  await press(page, 'Finish');
  await expect(status(page)).toContainText('DONE');
  await expect(output(page)).toHaveText('1 2');
  await expect(stack(page)).toHaveText(['empty']);

  await seek(page, 6);
  await expect(stack(page)).toHaveText([/^walk/, /^main/]);
  await expect(output(page)).toBeEmpty();
  await press(page, 'Step back');
  await expect(variables(page)).toHaveText(['n = 0']);
  await expect(litLine(page)).toHaveText('n = n + 1');
});

test('a Karel program is debugged forward, and backward from its error', async ({ page }) => {
  await openProgram(page, karel('take;\nmove;\nmove', 'DEFINE take AS pickbeeper'));
  await openWorld(page, 'Dimension: (2, 1)\nKarel: (1, 1); east\nBeeper: (1, 1); INFINITY');
  const start = await picture(page);
  await press(page, 'Step');
  await expect(stack(page)).toHaveText(['takeline 2']);
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 4 · ERROR · (2,1) east');
  await expect(report(page)).toContainText('Line 4: The robot cannot move east from (2,1)');
  await expect(page.locator('.cm-faulty')).toHaveText('move');
  await expect(page.getByTestId('bag')).toHaveText('Bag: 1 beeper');
  expect(await picture(page)).not.toBe(start);
  await expectAccessible(page);

  for (let i = 0; i < 3; i++) await press(page, 'Step back');
  await expect(page.getByTestId('bag')).toHaveText('Bag: 0 beepers');
  await expect(stack(page)).toHaveText(['takeline 2']);
  await press(page, 'Step back');
  await expect(litLine(page)).toHaveText('take;');
  expect(await picture(page)).toBe(start);
});

test('every example shows its task, and its solution ends well in each of its worlds', async ({ page }) => {
  const titles = (await options(page, 'Example').allTextContents()).slice(1);
  expect(titles).toHaveLength(7);
  for (const title of titles) {
    await choose(page, 'Example', title);
    await expect(page.getByRole('heading', { name: 'Task' })).toBeVisible();
    const worlds = title.includes('ProBot') ? [undefined] : await options(page, 'World').allTextContents();
    expect(worlds.length).toBeGreaterThan(0);
    for (const world of worlds) {
      if (world) await choose(page, 'World', world);
      await expect(status(page)).toContainText('READY');
      await press(page, 'Finish');
      await expect(status(page)).toContainText('GOAL MET');
    }
  }
});

test('a missed goal lists the differences', async ({ page }) => {
  await press(page, 'Try it yourself');
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 2 · GOAL MISSED · (2,1) east');
  await expect(report(page)).toContainText('The robot is at (2,1), but should be at (1,1).');
  await expect(report(page)).toContainText('(9,1) has 1 beeper, but should have no beepers.');
});

test('a mistake is marked as it is typed, and leaves no old result on show', async ({ page }) => {
  await openProgram(page, 'print "hello"\n');
  await press(page, 'Finish');
  await expect(output(page)).toHaveText('hello');
  await typeAtEnd(page, '  turnlfet');
  await expect(page.locator('.cm-mistake')).toHaveText('turnlfet');
  await expect(report(page)).toContainText(/Line 2, column 3: .*"turnleft"/);
  await expect(output(page)).toBeEmpty();
  await press(page, 'Play');
  await expect(page.getByRole('alert')).toContainText('Line 2, column 3');
  await expect(status(page)).toContainText('Tick 0 · SYNTAX ERROR');
});

test('the editor highlights and completes, and the keyboard can leave it', async ({ page }) => {
  await openProgram(page, robotSim('def wander: {move} wander # go;'));
  await expect(page.locator('.token-keyword').first()).toHaveText('def');
  await expect(page.locator('.token-comment')).toHaveText('# go');
  for (const [typed, word] of [
    ['wan', 'wander'],
    ['\nif front_is_b', 'front_is_blocked'],
  ]) {
    await typeAtEnd(page, typed);
    await page.getByRole('option', { name: word }).click();
  }
  await expect(editor(page)).toContainText(/wander\s*if front_is_blocked$/);
  for (const key of ['Tab', 'Escape']) {
    await editor(page).press(key);
    await expect(editor(page)).not.toBeFocused();
  }
});

test('a breakpoint is set by keyboard, skips a line with nothing to run, and stays with its line', async ({ page }) => {
  await openProgram(page, 'move\n# then\nturnleft\n');
  await editor(page).press('ArrowDown');
  await page.keyboard.press('F9');
  await expect(page.locator('.cm-breakpoint')).toHaveText('3');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('move\n');
  await expect(page.locator('.cm-breakpoint')).toHaveText('4');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(report(page)).toContainText('Line 4 is next, at a breakpoint');
  await press(page, 'Clear breakpoints');
  await expect(page.locator('.cm-breakpoint')).toHaveCount(0);
});

test('the step limit says how to raise it, and the run then goes on', async ({ page }) => {
  await openProgram(page, robotSim('repeat 100 times: {turnleft}'));
  await typeInto(page, 'Step limit', 50);
  await press(page, 'Finish');
  await expect(report(page)).toContainText(/limit of 50 steps.*Step limit in the settings/);
  await typeInto(page, 'Step limit', 1000);
  await expect(status(page)).toContainText('Tick 50 · TURN');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('Tick 201 · DONE');
});

test('an endless loop, a runaway recursion and a flood of output each end at their limit', async ({ page }) => {
  await openProgram(page, robotSim('while 1 == 1: {}'), 'loop.p');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('Tick 10000001 · LIMIT', { timeout: 90_000 });

  await openProgram(page, robotSim('def main: {main} main'), 'deep.p');
  await press(page, 'Finish');
  await expect(report(page)).toContainText('10,000 nested calls');
  await expect(stack(page).last()).toHaveText('+9,997');

  await openProgram(page, robotSim('while 1 == 1: {print "<b>hello</b>"}'), 'flood.p');
  await press(page, 'Finish');
  await expect(report(page)).toContainText('1 MB of output');
  await expect(output(page)).toContainText('<b>hello</b>');
  const { bytes } = await downloadOf(page, () => press(page, 'Save the output'));
  expect(bytes.length).toBeGreaterThan(2 ** 20 - 20);
});

test('a long program runs in the largest world', async ({ page }) => {
  await openProgram(page, `${'move\n'.repeat(999)}${'turnleft\n'.repeat(4001)}print "far"\n`);
  const walls = Array.from({ length: 5000 }, (_, i) => `${(i % 900) + 0.5} ${Math.floor(i / 900) + 0.5} h`);
  await openWorld(page, `0 0 north 999\n${walls.join('\n')}`);
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 5001 · DONE · (0,999) west');
  await expect(output(page)).toHaveText('far');
});

test('the tab is accessible in both looks, and fits a phone', async ({ page }) => {
  await clickLineNumber(page, 41);
  await seek(page, 20);
  await expectAccessible(page);
  await press(page, 'Projector mode');
  await expectAccessible(page);
  await press(page, 'Projector mode');
  await page.setViewportSize({ width: 360, height: 740 });
  await press(page, 'Program');
  await expect(editor(page)).toBeVisible();
  await expectPageWidth(page, 360);
});
