import { karel } from '../robots/support.ts';
import { expectWork } from './my-work-support.ts';
import { drop, editor, openProgram, openRobots, openWorld, options, report } from './robots-support.ts';
import {
  choose,
  downloadOf,
  expect,
  pickFile,
  picture,
  placeOfCell,
  press,
  status,
  test,
  typeInto,
} from './support.ts';

const ROOM = 'Dimension: (4, 3)\nKarel: (1, 1); east\nBeeperBag: 0\n';
const downloaded = async (page, name = 'Download world') =>
  String((await downloadOf(page, () => press(page, name))).bytes);
/** Clicks in the room, where a corner's middle is at whole numbers. */
const clickAt = async (page, x, y) => page.mouse.click(...(await placeOfCell(page, [x - 1, 3 - y], [4, 3])));

test.beforeEach(({ page }) => openRobots(page));

test('a world is edited by pointer, undone and downloaded', async ({ page }) => {
  await openWorld(page, ROOM);
  await press(page, 'Wall');
  await clickAt(page, 2.4, 1);
  await clickAt(page, 3, 2.6);
  await press(page, 'Add beeper');
  for (let i = 0; i < 3; i++) await clickAt(page, 4, 3);
  await press(page, 'Take beeper');
  await clickAt(page, 4, 3);
  await press(page, 'Robot');
  for (let i = 0; i < 3; i++) await clickAt(page, 2, 2);
  await expect(status(page)).toHaveText('Tick 0 · READY · (2,2) west');
  await press(page, 'Undo world edit');
  await typeInto(page, 'Bag', 'infinite');
  await typeInto(page, 'Width', 5);
  expect(await downloaded(page)).toBe(
    'Dimension: (5, 3)\nWall: (3, 1); west\nWall: (3, 3); south\nBeeper: (4, 3); 2\nKarel: (2, 2); north\nBeeperBag: INFINITY\n',
  );
  await typeInto(page, 'Height', 1001);
  await expect(page.getByRole('alert')).toContainText('limit of 1,000 cells per side');
});

test('quick edits to a large world all count', async ({ page }) => {
  await openWorld(page, 'Dimension: (400, 400)\nKarel: (1, 1); east\n');
  await page.getByRole('button', { name: 'Add beeper', exact: true }).press('Enter');
  const stage = page.getByRole('application');
  await stage.focus();
  await stage.evaluate((element) => {
    for (let i = 0; i < 3; i++) element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  });
  await expect(page.getByTestId('announcer')).toContainText('3 beepers');
});

test('walls are built by keyboard', async ({ page }) => {
  await openWorld(page, ROOM);
  await page.getByRole('button', { name: 'Wall', exact: true }).press('Enter');
  await page.getByRole('application').focus();
  await page.keyboard.press('ArrowRight');
  for (const walls of ['north, south', 'east, south', 'north, east, south', 'south']) {
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('announcer')).toHaveText(`(2,1) · wall to the ${walls}`);
  }
});

test('a program, worlds and goals are dropped together, even on the editor', async ({ page }) => {
  await drop(editor(page), {
    'one.goal.w': ROOM.replace('(1, 1)', '(2, 1)'),
    'step.k': karel('move turnoff'),
    'one.w': ROOM,
    'two.w': 'World 3 3\nRobot 2 2 1 0',
  });
  await expect(options(page, 'World')).toHaveText(['one.w', 'two.w']);
  await expectWork(page, ['step.k']);
  await press(page, 'Finish');
  await expect(status(page)).toContainText('GOAL MET');
  await choose(page, 'World', 'two.w');
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 2 · DONE · (2,3) north');
  await press(page, 'Remove world');
  await expect(options(page, 'World')).toHaveText(['one.w']);
});

test('a goal is made from a run, drawn, downloaded and opened', async ({ page }) => {
  await openProgram(page, karel('move turnoff'));
  await openWorld(page, ROOM);
  const plain = await picture(page);
  await press(page, 'Finish');
  await press(page, 'Goal');
  await press(page, 'Make this tick the goal');
  await expect(status(page)).toContainText('Tick 0');
  expect(await picture(page)).not.toBe(plain);
  expect(await downloaded(page, 'Download goal')).toBe(ROOM.replace('(1, 1)', '(2, 1)'));
  await pickFile(page, 'Open goal', 'far.w', ROOM.replace('(1, 1)', '(4, 3)'));
  await expect(page.getByText('far.w: ')).toBeVisible();
  await press(page, 'Finish');
  await expect(report(page)).toContainText('should be at (4,3)');
});

test('a bad file is refused with its place, and nothing changes', async ({ page }) => {
  await press(page, 'Step');
  await pickFile(page, 'Open world', 'bad.w', 'Dimension: (4, 3)\nKarel: (1, 1); eats');
  await expect(page.getByRole('alert')).toContainText(/bad\.w was not opened.*Line 2, column 16.*"east"/);
  await pickFile(page, 'Open program', 'huge.p', 'turnleft\n'.repeat(120_000));
  await expect(page.getByRole('alert')).toContainText('limit of 1 MB');
  await expect(status(page)).toHaveText('Tick 1 · LOGIC · (1,1) east');
});

test('an open world grows to keep the robot in the picture', async ({ page }) => {
  await openProgram(page, karel('ITERATE 14 TIMES move turnoff'));
  await choose(page, 'World', 'empty');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('(1,15) north');
  await picture(page);
  await page.mouse.move(...(await placeOfCell(page, [0, 5], [10, 20])));
  await expect(page.locator('.stage-caption')).toContainText('(1,15) · the robot, facing north');
});
