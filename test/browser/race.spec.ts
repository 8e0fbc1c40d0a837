import { shared } from './share-support.ts';
import { choose, expect, expectAccessible, openMaze, openPage, press, showTab, status, test } from './support.ts';

/** The stack tries the dead end on the east first. */
const FORK = ['XXXXXXXXXX', 'XE S     X', 'XXXXXXXXXX'].join('\n');

const figures = (page, name) => page.getByRole('row', { name }).getByRole('cell');
const chart = (page) => page.getByRole('img', { name: 'Frontier size over time' });
const lanes = (page) => page.getByRole('application');

test.beforeEach(({ page }) => openPage(page, { tab: 'Race' }));

test('stack races queue, and the chart and table follow the timeline both ways', async ({ page }) => {
  await expect(page.locator('.lane:visible .lane-details')).toHaveText([/^stack/, /^queue/]);
  await openMaze(page, FORK);
  await press(page, 'Finish');
  await expect(status(page)).toHaveText('Tick 8 · A FREEDOM · B FREEDOM');
  await expect(page.locator('.lane:visible .lane-result')).toHaveText(['Free at tick 8', 'Free at tick 4']);
  await expect(figures(page, 'Visits')).toHaveText(['8', '4']);
  await expect(figures(page, 'Cells swum')).toHaveText(['6', '1']);
  await expect(figures(page, 'Largest frontier')).toHaveText(['2', '2']);
  await expect(figures(page, 'Route length')).toHaveText(['2', '2']);
  await expectAccessible(page);

  await press(page, 'Go to where B ends');
  await expect(status(page)).toHaveText('Tick 4 · A LOOKING · B FREEDOM');
  await expect(figures(page, 'Route length')).toHaveText(['–', '2']);
  await expect(chart(page)).toHaveAccessibleName(/At tick 4: A 2, B 1/);
  await expect(page.getByRole('list', { name: 'A: brain' }).getByRole('listitem')).toHaveText(['(7,1)', '(2,1)']);
  await press(page, 'Restart');
  await expect(figures(page, 'Largest frontier')).toHaveText(['1', '1']);
});

test('each of up to four lanes has its own search and mode, which survive a reload', async ({ page }) => {
  await openMaze(page, FORK);
  await choose(page, 'Lanes', '4');
  await choose(page, 'Search D', 'Depth-first');
  await choose(page, 'Mode D', 'Smooth');
  await press(page, 'Finish');
  await expect(figures(page, 'Cells swum')).toHaveText(['6', '1', '2', '12']);
  await page.reload();
  await expect(status(page)).toContainText('Tick 13 ');
  await expect(figures(page, 'Cells swum')).toHaveText(['6', '1', '2', '12']);
  await choose(page, 'Lineup', 'Both modes');
  await expect(lanes(page)).toHaveCount(2);
});

test('it shares the maze and the order with the aquarium', async ({ page }) => {
  await press(page, 'Step');
  await showTab(page, 'Aquarium');
  await openMaze(page, FORK);
  await choose(page, 'Order', 'east, west, north, south');
  await showTab(page, 'Race');
  await expect(status(page)).toContainText('Tick 0 ');
  await press(page, 'Finish');
  await expect(figures(page, 'Visits')).toHaveText(['3', '5']);
});

test('the cameras move together', async ({ page }) => {
  await lanes(page).last().hover();
  await page.mouse.wheel(0, -1500);
  const minimaps = page.locator('.minimap:visible i');
  await expect(minimaps).toHaveCount(2);
  const outlines = () => minimaps.evaluateAll((all) => new Set(all.map(({ style }) => style.left + style.width)).size);
  await expect.poll(outlines).toBe(1);
  await press(page, 'Fit');
  await expect(minimaps).toHaveCount(0);
});

test('the lanes are arranged to suit the maze', async ({ page }) => {
  const rows = () =>
    lanes(page).evaluateAll((all) => new Set(all.map((host) => host.getBoundingClientRect().top)).size);
  await openMaze(page, FORK);
  await expect.poll(rows).toBe(2);
  await openMaze(page, ['XXX', 'XSX', ...Array(20).fill('X X'), 'XEX', 'XXX'].join('\n'), 'tall.txt');
  await expect.poll(rows).toBe(1);
});

test('a link opens the same race at the same tick and zoom', async ({ page }) => {
  await choose(page, 'Lineup', 'Greedy vs. A*');
  for (const name of ['Step', 'Zoom in', 'Zoom in', 'Zoom in']) await press(page, name);
  const url = await shared(page);
  await choose(page, 'Lineup', 'Four searches');
  await page.goto('about:blank');
  await openPage(page, { url });
  await expect(status(page)).toHaveText('Tick 1 · A LOOKING · B LOOKING');
  await expect(page.getByRole('columnheader', { name: 'Greedy' })).toBeVisible();
  await expect(page.locator('.minimap:visible')).toHaveCount(2);
});
