import { readFileSync } from 'node:fs';
import { DEFAULT_SETTINGS } from '../../src/aquarium/settings.ts';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { SearchRun } from '../../src/searches/search-run.ts';
import {
  choose,
  downloadOf,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  pickFile,
  picture,
  press,
  send,
  status,
  test,
} from './support.ts';

const FORKS = readFileSync('mazes/check_forks.txt', 'utf8');

/** The lines that a right solution with these settings records. */
function linesOf(changes = {}) {
  const { maze } = readMaze(FORKS);
  const run = new SearchRun(maze, { ...DEFAULT_SETTINGS, ...changes });
  const lines = [];
  while (run.step()) {
    const { x, y } = maze.pointOf(run.nemo);
    lines.push(`(${x},${y}) ${run.state}`);
  }
  return lines;
}

const RIGHT = linesOf();
const INTO_THE_WALL = [...RIGHT.slice(0, 2), 'pushed (5,5)', '(4,4) LOOKING'];
const verdict = (page) => page.getByRole('region', { name: 'Your trace' });

async function check(page, lines) {
  await press(page, 'Check my trace');
  await page.getByRole('textbox', { name: 'Trace text' }).fill(lines.join('\n'));
  await press(page, 'Check');
}

test.beforeEach(async ({ page }) => {
  await openPage(page);
  await choose(page, 'Example', 'Check: forks');
});

test('the dialog says what it checks against, how to record, and which mazes to try', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Check my trace');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('check_forks.txt (depth-first, smooth backtracking, order WENS)');
  for (const text of ['std::ofstream', 'Visual Studio', 'Xcode', 'A terminal'])
    await expect(dialog).toContainText(text);
  await expect(dialog.getByRole('button', { name: 'drop its folder on My code' })).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Copy the C++');
  await expect(dialog).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    readFileSync('src/kit/record_trace.cpp', 'utf8'),
  );
  const { bytes } = await downloadOf(page, () => press(page, 'Download check_room.txt'));
  expect(bytes).toEqual(readFileSync('mazes/check_room.txt'));
  await press(page, 'Check against it: check_room.txt');
  await expect(dialog).toContainText('check_room.txt (depth-first');
});

test('a right trace is told so, and its ghost goes when it is put away', async ({ page }) => {
  await check(page, RIGHT);
  await expect(verdict(page)).toContainText('Your trace is correct');
  await expect(page.getByText('your Nemo', { exact: true })).toBeVisible();
  await press(page, 'Close the trace');
  await expect(verdict(page)).toBeHidden();
  await expect(page.getByText('your Nemo', { exact: true })).toBeHidden();
});

test('a wrong trace gets its tick, cells, stacks, cause and notes, and one click goes there', async ({ page }) => {
  await check(page, INTO_THE_WALL);
  for (const text of [
    'At tick 3 Nemo should move from (5,4) to (5,5), but yours is in the wall at (4,4).',
    'isCellOpen',
    'Top (5,4) (5,3) Bottom',
    'Line 3: Skipped 1 line',
  ])
    await expect(verdict(page)).toContainText(text);
  await expectAccessible(page);

  await press(page, 'Go to tick 3');
  await expect(status(page)).toContainText('Tick 3 ');
  await press(page, 'Finish');
  await press(page, 'Your trace first differs from ours at tick 3');
  await expect(status(page)).toContainText('Tick 3 ');
});

test('the ghost swims where the student went', async ({ page }) => {
  const pictureAtTickFour = async (last) => {
    await check(page, [...INTO_THE_WALL, last]);
    await press(page, 'Go to tick 3');
    const parting = await picture(page);
    await press(page, 'Step');
    return [parting, await picture(page)];
  };
  const [west, south] = [await pictureAtTickFour('(3,4) LOOKING'), await pictureAtTickFour('(4,5) LOOKING')];
  expect([west[0] === south[0], west[1] === south[1]]).toEqual([true, false]);
});

for (const [changes, name] of [
  [{ teleport: true }, 'teleporting'],
  [{ order: 'WESN' }, 'order WESN'],
  [{ algorithm: 'bfs', teleport: true }, 'breadth-first, teleporting'],
]) {
  test(`one click switches to ${name}, and the trace is judged again`, async ({ page }) => {
    await check(page, linesOf(changes));
    await press(page, `Switch to ${name}`);
    await expect(verdict(page)).toContainText(`Your trace is correct for ${name}`);
    await expect(verdict(page)).toContainText('Not the default rules');
    await expect(page.getByRole('button', { name: /differs from ours/ })).toHaveCount(0);
    // The mended program is held to the course's rules again.
    await check(page, RIGHT);
    await expect(verdict(page).getByRole('heading')).toHaveText('Your trace is correct');
  });
}

test('the rules are set in the dialog, and what is watched changes no verdict', async ({ page }) => {
  await check(page, RIGHT);
  await choose(page, 'Algorithm', 'A*');
  await expect(verdict(page)).toContainText(/Your trace is correct.*A different run is on screen/);
  await expect(page.getByText('your Nemo', { exact: true })).toBeHidden();
  await press(page, 'Show the checked run');
  await expect(page.getByText('your Nemo', { exact: true })).toBeVisible();

  await press(page, 'Check my trace');
  await choose(page, 'Its neighbor order', 'WESN');
  await expect(page.getByRole('dialog')).toContainText('Not the default');
  await press(page, 'Close');
  await check(page, linesOf({ order: 'WESN' }));
  await expect(verdict(page)).toContainText('Your trace is correct for order WESN');
  await page.reload();
  await choose(page, 'Example', 'Check: forks');
  await check(page, RIGHT);
  await expect(verdict(page).getByRole('heading')).toHaveText('Your trace is correct');
  await choose(page, 'Example', 'Loops');
  await expect(verdict(page)).toBeHidden();
});

test('a trace of another maze is kept until its maze is opened, and the two can be dropped together', async ({
  page,
}) => {
  await choose(page, 'Example', 'Homework');
  await check(page, RIGHT);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('The trace does not fit homework.txt');
  await pickFile(page, 'Open its maze', 'bad.txt', 'XXXX\nXSSX\nXXXX');
  await expect(dialog.getByRole('alert')).toContainText('bad.txt was not opened as a maze');
  await expect(page.getByRole('textbox', { name: 'Trace text' })).toHaveValue(RIGHT.join('\n'));
  await pickFile(page, 'Open its maze', 'maze.txt', FORKS);
  await expect(verdict(page)).toContainText('Your trace is correct');

  await choose(page, 'Example', 'Loops');
  await page.evaluate(
    (texts) => {
      const dataTransfer = new DataTransfer();
      for (const [i, text] of texts.entries()) dataTransfer.items.add(new File([text], `${i}.txt`));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [RIGHT.join('\n'), FORKS],
  );
  await expect(verdict(page)).toContainText('Your trace is correct');

  await send(page.locator('body'), 'drop', '5 3\n'.repeat(100));
  await press(page, 'Check it');
  await expect(verdict(page)).toContainText('never moves again');
});

test('a trace that runs on shows where it goes', async ({ page }) => {
  await check(page, [...RIGHT, '(8,3) LOOKING', '(8,4) LOOKING']);
  await expect(verdict(page)).toContainText(`ends at tick ${RIGHT.length}, and yours makes 2 more moves: (8,3) (8,4).`);
  await press(page, `Go to tick ${RIGHT.length + 1}`);
  await expect(status(page)).toContainText('FREEDOM');
});

test('text without ticks is refused in the dialog and kept, and a dropped file is checked', async ({ page }) => {
  await check(page, ['<b>hello</b>']);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('begins "<b>hello</b>"');
  await expect(page.getByRole('textbox', { name: 'Trace text' })).toHaveValue('<b>hello</b>');
  await send(page.getByRole('dialog'), 'drop', RIGHT.join('\r\n'));
  await expect(verdict(page)).toContainText('Your trace is correct');
});

test('a trace dropped on the page is offered to the checker, and a maze is still opened', async ({ page }) => {
  await send(page.locator('body'), 'drop', INTO_THE_WALL.join('\n'));
  await press(page, 'Check it');
  await expect(verdict(page)).toContainText('First difference: tick 3');
  await send(page.locator('body'), 'drop', 'XXXX\nXSEX\nXXXX\n');
  await expect(page.getByText('dropped.txt: 4 × 3')).toBeVisible();
  await expect(verdict(page)).toBeHidden();
});

test('a long trace file is checked in a worker', async ({ page }) => {
  await openMaze(page, 'XXXXX\nXS EX\nXXXXX\n');
  await press(page, 'Check my trace');
  await Promise.all([
    page.waitForEvent('worker'),
    pickFile(page, 'Open a trace file', 't.txt', '2 1\n1 1\n'.repeat(50_000)),
  ]);
  await expect(verdict(page)).toContainText('First difference: tick 3');
  await expect(verdict(page)).toContainText('more moves in the part that was read');
});
