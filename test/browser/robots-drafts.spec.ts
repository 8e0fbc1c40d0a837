import { readFragment, writeFragment } from '../../src/ui/share/link.ts';
import { expectWork, openWork } from './my-work-support.ts';
import { editor, litLine, openProgram, openRobots, openWorld, options, report, typeAtEnd } from './robots-support.ts';
import { visitAfresh } from './share-support.ts';
import { choose, downloadOf, expect, openPage, PAGE, press, status, test, typeInto } from './support.ts';

/** As the first release stored it. Later ones must still open it, so it is never to be changed. */
const VERSION_1 = {
  version: 1,
  name: 'Fetch',
  language: 'karel',
  program: 'BEGINNING-OF-PROGRAM BEGINNING-OF-EXECUTION\nmove;\npickbeeper;\nturnoff\nEND-OF-EXECUTION END-OF-PROGRAM',
  worlds: [
    {
      name: 'street',
      world: 'Dimension: (3, 1)\nKarel: (1, 1); east\nBeeper: (2, 1); 1\n',
      goal: 'Dimension: (3, 1)\nKarel: (2, 1); east\n',
      example: 'hurdles',
    },
  ],
  chosen: 0,
  breakpoints: [4],
  tick: 1,
  maxSteps: 500,
};

const linkTo = (state) =>
  PAGE + writeFragment({ tab: 'robots', projector: false, hideCode: false, state, speed: '6', cameras: [null] });

test('drafts survive an example, a file and a reload', async ({ page }) => {
  await openRobots(page);
  await typeAtEnd(page, '// my remark');
  await choose(page, 'Example', 'Hurdles (Karel)');
  await editor(page).press('ControlOrMeta+End');
  await expect(editor(page)).not.toContainText('my remark');
  await openProgram(page, 'move\nturnleft\n', 'turn.p');
  await openWorld(page, '2 2 west 4');
  await press(page, 'Step');

  await page.reload();
  await expect(status(page)).toHaveText('Tick 1 · MOVE · (1,2) west');
  await expectWork(page, ['turn.p', 'Hurdles, mine']);
  await openWork(page, 'Hurdles, mine');
  await expect(options(page, 'World')).toHaveText(['low', 'steep', 'flat']);
  const { name, bytes } = await downloadOf(page, () => press(page, 'Download program'));
  expect([name, String(bytes).slice(-12)]).toEqual(['Hurdles-mine.k', '// my remark']);
});

test('a draft is made, named and deleted', async ({ page }) => {
  await openRobots(page);
  for (const language of ['Karel', 'RobotSim', 'ProBot']) {
    await choose(page, 'New', language);
    await press(page, 'Finish');
    await expect(status(page)).toContainText('DONE');
  }
  await typeInto(page, 'Name', '<i>spare</i>');
  await press(page, 'My work');
  await press(page, 'Delete <i>spare</i>');
  await expect(page.getByText('Deleted <i>spare</i>')).toBeVisible();
  await press(page, 'Close');
  await expectWork(page, ['New RobotSim', 'New Karel']);
  await page.reload();
  await expectWork(page, ['New RobotSim', 'New Karel']);
});

test('two windows that edit one draft both keep their text', async ({ page, context }) => {
  await openRobots(page);
  await openProgram(page, 'turnleft\n', 'ours');
  await expectWork(page, ['ours']);
  const other = await context.newPage();
  await openRobots(other);
  await openWork(other, 'ours');
  await typeAtEnd(other, '# theirs');
  await expect(other.getByText('your changes are kept as "ours (copy)"')).toBeVisible();
  await typeAtEnd(page, '# mine');
  await page.reload();
  for (const [draft, text] of [
    ['ours', '# mine'],
    ['ours (copy)', '# theirs'],
  ]) {
    await openWork(page, draft);
    await expect(editor(page)).toContainText(text);
  }
});

test('a link holds only what is on show, and opens there', async ({ page }) => {
  await openRobots(page);
  await openProgram(page, 'print "secret"\n', 'private.p');
  await openProgram(page, 'move\nturnleft\n', 'public.p');
  await openWorld(page, '2 2 west 4');
  await press(page, 'Step');
  await press(page, 'Share');
  const url = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  expect(JSON.stringify(readFragment(new URL(url).hash))).not.toMatch(/secret|private/);

  await visitAfresh(page, url);
  await expect(status(page)).toHaveText('Tick 1 · MOVE · (1,2) west');
  await expect(litLine(page)).toHaveText('turnleft');
});

test('a link in the first format opens, and only looking at it stores nothing', async ({ page }) => {
  await openRobots(page);
  await openProgram(page, 'turnleft\n', 'Fetch');
  await page.goto(linkTo(VERSION_1));
  await expect(status(page)).toHaveText('Tick 1 · MOVE · (2,1) east');
  await page.reload();
  await expectWork(page, ['Fetch']);
  await expect(page.getByRole('textbox', { name: 'Step limit' })).toHaveValue('500');
  await press(page, 'Finish');
  await expect(report(page)).toContainText('Line 4 is next, at a breakpoint');
  await press(page, 'Finish');
  await expect(report(page)).toContainText('This world passes');
});

test('drafts stored in the first format open, and a damaged one harms no other', async ({ page }) => {
  await openPage(page);
  await page.evaluate((draft) => {
    localStorage.setItem('stacked-nemo/1/robots', '{"draft-a":"1","draft-b":"2"}');
    localStorage.setItem('stacked-nemo/1/robots/draft-a', '{"version":1,"program":7}');
    localStorage.setItem('stacked-nemo/1/robots/draft-b', JSON.stringify(draft));
  }, VERSION_1);
  await page.goto('about:blank');
  await openRobots(page);
  await expectWork(page, ['Fetch']);
  await openWork(page, 'Fetch');
  await expect(litLine(page)).toHaveText('pickbeeper;');
});

test('a damaged link says what is wrong, and changes nothing', async ({ page }) => {
  await openRobots(page);
  await openProgram(page, 'turnleft\n', 'own');
  for (const [damage, message] of [
    [{ version: 2 }, /newer|later/],
    [{ language: 'constructor' }, /language" is missing or damaged/],
    [{ worlds: [] }, /chosen" is missing/],
    [{ worlds: [{ name: 'vast', world: 'Dimension: (5000, 1)' }] }, /1,000 cells per side/],
    [{ tick: -1 }, /tick" is missing or damaged/],
  ]) {
    await page.goto(linkTo({ ...VERSION_1, ...damage }));
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await expectWork(page, ['own']);
  await expect(litLine(page)).toHaveText('turnleft');
});
