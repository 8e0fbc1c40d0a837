import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { writeFragment } from '../../src/ui/share/link.ts';
import { karel, robotSim } from '../robots/support.ts';
import { downloadWork } from './my-work-support.ts';
import { drop, editor, openProgram, openRobots, options, output, replaceProgram, report } from './robots-support.ts';
import {
  choose,
  downloadOf,
  expect,
  expectAccessible,
  openPage,
  PAGE,
  pickFile,
  press,
  status,
  test,
  typeInto,
} from './support.ts';

const results = (page) => page.getByRole('group', { name: 'All worlds' });
const marks = (page) => page.locator('.task-worlds button');
const example = (path) => readFileSync(`mazes/robots/${path}`, 'utf8');

test.beforeEach(({ page }) => openRobots(page));

test('a task is solved only if every world passes, and one click shows the first that does not', async ({ page }) => {
  await choose(page, 'Example', 'Find the corner (RobotSim)');
  await expect(results(page)).toContainText('3 of 3 worlds pass');
  const onlySquare = 'turnleft; turnleft; repeat 3 times: {move} turnleft; move; move; repeat 3 times: {turnleft}';
  await replaceProgram(page, robotSim(onlySquare));
  await expect(results(page)).toContainText('1 of 3 worlds pass');
  await expect(marks(page)).toHaveText(['✓ square', '✗ wide', '✗ narrow']);
  await press(page, 'Finish');
  await expect(status(page)).toContainText('NOT SOLVED');
  await expect(report(page)).not.toContainText('Goal met');
  await expectAccessible(page);
  await press(page, 'Show the first failure');
  await expect(status(page)).toContainText(/ERROR|GOAL MISSED/);
  await expect(marks(page).nth(1)).toHaveAttribute('aria-current', 'true');

  await replaceProgram(page, `${example('corner/solution.p')}turnleft\nturnleft\n`);
  await press(page, 'Finish');
  await expect(report(page)).toContainText('The robot faces south, but should face north.');

  await replaceProgram(page, example('corner/solution.p'));
  await typeInto(page, 'Width', 12);
  expect((await downloadOf(page, () => press(page, 'Download world'))).name).toBe('wide.w');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('TASK CHANGED');
  await press(page, 'Restore the task');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('GOAL MET');
  await replaceProgram(page, 'turnlfet');
  await expect(marks(page)).toHaveText(['· square', '· wide', '· narrow']);
});

test('printed lines are judged and shown beside those expected, and a link keeps the whole task', async ({ page }) => {
  await choose(page, 'Example', 'Measure the room (RobotSim)');
  await replaceProgram(page, example('area/solution.p').replace('print area', 'print 20'));
  await press(page, 'smallest misses its goal');
  await expect(report(page)).toContainText('Output line 1 is "20", but should be "4".');
  await expect(output(page).locator('mark')).toHaveText('20');
  await expect(page.getByRole('group', { name: 'Expected lines' })).toHaveText('4');
  await press(page, 'Share');
  const url = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.goto('about:blank');
  await openPage(page, { url });
  await expect(results(page)).toContainText('1 of 3 worlds pass');

  await choose(page, 'Example', 'A tour of the table (ProBot)');
  await expect(results(page)).toContainText('The goal is met');
  await press(page, 'Try it yourself');
  await press(page, 'Show why');
  await expect(report(page)).toContainText('Output line 1 is "0,1,NORTH", but should be "0,4,NORTH".');

  await openProgram(page, 'turnleft\nprint 7\n');
  await press(page, 'Finish');
  await press(page, 'Goal');
  await page.getByText('Include direction').click();
  await press(page, 'Make this tick the goal');
  const { bytes } = await downloadOf(page, () => press(page, 'Download goal'));
  expect(String(bytes)).toBe('0 0 west 8\nExpect facing: west\nExpect output: 7\n');
});

test('an endless run in one world holds up neither the page nor the other worlds', async ({ page }) => {
  await typeInto(page, 'Step limit', 100_000_000);
  const spinning = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`spin${i}.w`, '0 0 east 2']));
  await drop(page.locator('body'), {
    'wait.p': robotSim('while facing_east: { }'),
    ...spinning,
    'end.w': '0 0 west 2',
  });
  await expect(results(page)).toContainText('1 of 21 worlds run without an error so far');
  await typeInto(page, 'Step limit', 100);
  await expect(marks(page).first()).toHaveAccessibleName('spin0.w reaches a limit');
});

test('goals find their worlds in any order, and a program is judged by no task that it was not given', async ({
  page,
}) => {
  const body = page.locator('body');
  await openProgram(page, karel('move turnoff'), 'step.k');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('DONE');
  await expect(results(page)).toBeHidden();
  await press(page, 'Yes, check it');
  await expect(results(page)).toContainText('0 of 3 worlds pass');
  await openProgram(page, karel('move move turnoff'), 'step.k');
  await expect(editor(page)).toContainText('move move');
  await expect(results(page)).toContainText('0 of 3 worlds pass');

  await openProgram(page, 'move\n', 'step.p');
  await expect(page.locator('.robot-name')).toHaveText('step.p · RobotSim');
  await drop(body, { 'reach-the-goal.goal.w': '1 0 east 2' });
  await expect(page.getByText('a goal for a world that is not open yet')).toBeVisible();
  await drop(body, { 'a.w': '0 0 east 2', 'b.w': '0 0 north 2', 'reach-the-goal.w': '0 0 east 2' });
  await expect(results(page)).toContainText('1 of 3 worlds pass (2 have no goal)');
  await drop(body, { 'b.goal.w': '2 2 east 2', 'a.goal.w': '1 0 east 2' });
  await expect(page.getByText('b.goal.w: the goal of b.w, a.goal.w: the goal of a.w')).toBeVisible();
  await expect(marks(page)).toHaveText(['✓ a.w', '✗ b.w', '✓ reach-the-goal.w']);

  await typeInto(page, 'Width', 5);
  await drop(body, { 'a.w': '0 0 north 2' });
  await expect(marks(page)).toHaveText(['✗ a.w', '✗ b.w', '✓ reach-the-goal.w']);
  const replaced = unzipSync((await downloadWork(page, 'step.p', { last: true })).bytes);
  expect(strFromU8(replaced['a.w'])).toBe('0 0 east 4\n');
  await drop(body, { 'step.p': 'move\n', 'b.w': '1 2 east 2' });
  await expect(marks(page)).toHaveText(['✗ a.w', '✓ b.w', '✓ reach-the-goal.w']);
  await openProgram(page, 'move\n', 'other.p');
  await expect(marks(page)).toHaveText(['○ a.w', '○ b.w', '○ reach-the-goal.w']);
  await press(page, 'Yes, check it');
  await expect(results(page)).toContainText('2 of 3 worlds pass');

  await drop(body, { slip: 'l 1 east 8\n' });
  await expect(page.getByRole('alert')).toContainText(/slip was not opened.*Line 1, column 1: Expected x/);
  await drop(body, { 'slip.kwld': 'KarelWrld\n' });
  await expect(page.getByRole('alert')).toContainText('Did you mean "KarelWorld"?');
  await pickFile(page, 'Open program', 'note.rtf', '{\\rtf1\\ansi move}');
  await expect(page.getByRole('alert')).toContainText('rich text');
  await expect(page.locator('.robot-name')).toContainText('other.p');
});

test('links from before goals asked for output keep their meaning, and a damaged world spoils no other', async ({
  page,
}) => {
  const goal = example('area/hall.goal.w').replace(/Expect.*\n/, '');
  const hall = { name: 'hall', world: example('area/hall.w'), goal, example: 'area' };
  const open = (name, program, worlds) => {
    const state = { version: 1, name, language: 'robotsim', program, worlds, chosen: 0, breakpoints: [] };
    const view = { tab: 'robots', projector: false, hideCode: false, speed: '6', cameras: [null] };
    return page.goto(PAGE + writeFragment({ ...view, state: { ...state, tick: 0, maxSteps: 500 } }));
  };
  await open('Measure the room', example('area/solution.p'), [hall]);
  await expect(options(page, 'World')).toHaveText(['hall', 'smallest', 'tower']);
  await open('Mine', example('area/solution.p').replace('print area', ''), [
    hall,
    { ...hall, name: 'torn', world: '?' },
  ]);
  await expect(marks(page)).toHaveText(['✓ hall', '✗ torn']);
});
