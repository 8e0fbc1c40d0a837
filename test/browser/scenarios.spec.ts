import { expectWork, openWork } from './my-work-support.ts';
import { choose, drop, expect, expectAccessible, openPage, press, status, test } from './support.ts';

const MAP = ['pool.map', 'type octile\nheight 3\nwidth 5\nmap\n.....\n.....\n..@..\n'];
const line = (ends, cost) => `0\tpool.map\t5\t3\t${ends.join('\t')}\t${cost}\n`;
const FIRST = line([0, 0, 4, 1], 4.414_213_56);
const SCENARIOS = ['pool.map.scen', `version 1\n${FIRST}${line([1, 2, 3, 2], 2)}`];

const list = (page) => page.getByRole('combobox', { name: 'Scenario', exact: true });

async function expectFirst(page) {
  await expect(page.getByText('From (0,0) to (4,1). Published cost: 4.414. A*: 4.414, which agrees.')).toBeVisible();
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (0,0)');
}

test('a map with its scenarios lists them, as one piece of work, until another maze is opened', async ({ page }) => {
  await openPage(page);
  await expect(list(page)).toBeHidden();
  await drop(page, SCENARIOS, MAP);
  await expectFirst(page);
  await expectAccessible(page);
  await choose(page, 'Scenario', '2: (1,2) → (3,2)');
  await expect(page.getByText('Published cost: 2. A*: 4, which differs.')).toBeVisible();
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (1,2)');
  await press(page, 'Next scenario');
  await choose(page, 'Algorithm', 'Depth-first');
  await expect(page.getByText(/Depth-first, without diagonals: \d+, which differs/)).toBeVisible();
  await expectWork(page, ['pool.map']);
  await choose(page, 'Example', 'Loops');
  await expect(list(page)).toBeHidden();
});

test('the list is kept with its maze, over a reload and for a second window', async ({ page, context }) => {
  await openPage(page);
  await drop(page, SCENARIOS, MAP);
  await expectFirst(page);
  await press(page, 'Next scenario');
  await expectWork(page, ['pool.map']);
  await page.reload();
  await expect(page.getByText('Published cost: 2. A*: 4, which differs.')).toBeVisible();

  const second = await context.newPage();
  await openPage(second);
  await press(second, 'Next scenario');
  await expectFirst(second);
  await expectWork(second, ['pool (copy).map', 'pool.map']);
  await second.close();

  await choose(page, 'Example', 'Loops');
  await openWork(page, 'pool.map');
  await expect(list(page)).toHaveValue('2: (1,2) → (3,2)');
});

test('they may come one after the other, in thousands, and a file that is wrong says why', async ({ page }) => {
  await openPage(page);
  await drop(page, ['bad.scen', `version 1\n${FIRST}0 pool.map 5 3 x 0 1 1 2\n`]);
  await expect(page.getByRole('alert')).toContainText('The start x must be a whole number');
  await drop(page, SCENARIOS);
  await expect(page.getByText('Now open or drop their map, "pool.map", which is 5 × 3.')).toBeVisible();
  await drop(page, MAP);
  await expectFirst(page);

  await drop(page, SCENARIOS, ['other.txt', 'XXXX\nXSEX\nXXXX\n']);
  await expect(page.getByText('pool.map.scen does not fit this map. Line 2')).toBeVisible();
  await drop(page, MAP);
  await expect(status(page)).toContainText('Editing');
  await drop(page, ['many.txt', `version 1\n${FIRST.repeat(8000)}${line([4, 2, 4, 0], 2)}`]);
  await expectFirst(page);
  await expect(list(page).locator('option')).toHaveCount(100);
  await choose(page, 'Numbers', '8,001–8,001');
  await expect(page.getByText('From (4,2) to (4,0). Published cost: 2. A*: 2, which agrees.')).toBeVisible();
});

test('several maps of one size each get the scenarios that are named after them', async ({ page }) => {
  const pond = [
    ['pond.map', MAP[1].replace('@', '.')],
    ['pond.map.scen', `version 1\n${line([1, 2, 3, 2], 2)}`],
  ];
  await openPage(page);
  await drop(page, MAP, SCENARIOS, ...pond);
  await expectFirst(page);
  await openWork(page, 'pond.map', { kind: 'Maze' });
  await expect(page.getByText('Published cost: 2. A*: 2, which agrees.')).toBeVisible();
});
