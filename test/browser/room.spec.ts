import { seek, shared } from './share-support.ts';
import {
  allOf,
  boxOf,
  choose,
  expect,
  openMaze,
  openPage,
  picture,
  press,
  settle,
  showTab,
  tabNames,
  test,
  typeInto,
} from './support.ts';

const TALL = ['XXXXX', 'XS  X', ...Array(20).fill('X   X'), 'X  EX', 'XXXXX'].join('\n');
const stage = (page) => page.getByRole('application');

const PHONES = [
  [390, 844],
  [360, 640],
  [844, 390],
];

/** The texts of those elements that hold more than they show. */
async function overflowing(page, selector) {
  for (const each of selector.split(',')) await expect(page.locator(each).first()).toBeAttached();
  await settle(page);
  return page
    .locator(selector)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all
        .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1)
        .map(({ textContent }) => textContent),
    );
}

test('notes neither resize the stage nor cover the maze, and their question is in sight', async ({ page }) => {
  await openPage(page);
  for (const [width, height] of [[1280, 720], ...PHONES]) {
    await page.setViewportSize({ width, height });
    const whole = await boxOf(stage(page));
    await openMaze(page, '1,1,1,1,1\n1,2,0,3,1\n1,1,1,1,1\n', 'grid.csv');
    expect(await boxOf(stage(page))).toEqual(whole);
    const notes = await boxOf(page.locator('.notes'));
    const legend = await boxOf(page.getByRole('list', { name: 'Legend' }));
    expect(notes.x >= whole.x + whole.width || notes.y >= legend.y).toBe(true);
    await expect(page.locator('.offer')).toBeInViewport({ ratio: 0.99 });
    for (const control of await allOf(page.locator('.centre button:visible'))) {
      const { x, y, width, height } = await control.boundingBox();
      expect(x + width <= notes.x || y + height <= notes.y).toBe(true);
    }
    if (width < 900) await press(page, 'Details');
    await expect(page.getByText('"2" is the start')).toBeInViewport();
    await page.keyboard.press('Escape');
  }
});

test('each dropdown has room for its longest choice', async ({ page }) => {
  await openPage(page);
  await press(page, 'Generate');
  for (const tab of ['Aquarium', 'Race', 'Explorer']) {
    await showTab(page, tab);
    const cutOff = await page.locator('.settings-pane select:visible').evaluateAll((lists) =>
      lists
        .filter((list) => {
          const given = list.clientWidth;
          list.style.width = 'max-content';
          return list.clientWidth > given;
        })
        .map(({ ariaLabel }) => ariaLabel),
    );
    expect(cutOff).toEqual([]);
  }
});

for (const [width, height] of PHONES) {
  test(`at ${width} × ${height} the maze stays large, titles are whole and buttons suit a finger`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPage(page);
    await press(page, 'Settings');
    await page.getByRole('checkbox', { name: 'Predict' }).check();
    await expect(page.locator('.predict button').last()).toBeInViewport({ ratio: 0.99 });
    expect((await boxOf(stage(page))).height).toBeGreaterThan(160);

    await showTab(page, 'Race');
    await press(page, 'Settings');
    await choose(page, 'Lineup', 'Four searches');
    await press(page, 'Finish');
    expect(await overflowing(page, '.lane-head, .lane-details, .status')).toEqual([]);
    const play = await boxOf(page.getByRole('button', { name: 'Play' }));
    for (const flag of await allOf(page.locator('.scrubber-flags button'))) {
      const { x, y, height } = await flag.boundingBox();
      expect(y + height <= play.y || x >= play.x + play.width).toBe(true);
    }

    await showTab(page, 'Robots');
    await press(page, 'Program');
    await page.getByRole('textbox', { name: 'Program', exact: true }).press('x');
    const report = page.getByRole('group', { name: 'Report' });
    await expect(report).toContainText('Expected');
    await expect(report).toBeInViewport({ ratio: 0.99 });
    expect((await boxOf(report)).y, 'above an on-screen keyboard').toBeLessThan(height / 2);

    for (const name of await tabNames(page)) {
      await showTab(page, name);
      for (const sheet of await allOf(page.locator('.sheet-bar button:visible'))) {
        await sheet.click();
        const low = await page
          .locator('button:visible, select:visible')
          .evaluateAll((all) => all.filter(({ offsetHeight }) => offsetHeight < 40).map(({ outerHTML }) => outerHTML));
        expect(low).toEqual([]);
        for (const each of await stage(page).all()) expect((await each.boundingBox()).width).toBeGreaterThan(160);
      }
    }
  });
}

test('on the projector the nodes, their labels and a race of four fit', async ({ page }) => {
  await openPage(page);
  await choose(page, 'Algorithm', 'A*');
  await page.keyboard.press('p');
  await seek(page, 900);
  for (const height of [1080, 720]) {
    await page.setViewportSize({ width: (height * 16) / 9, height });
    await expect.poll(() => overflowing(page, '.node, .chain-nodes, .chain-head, .panel')).toEqual([]);
  }
  await press(page, 'Settings');
  await press(page, 'Generate');
  await typeInto(page, 'Width', 301);
  await typeInto(page, 'Height', 201);
  await press(page, 'Generate maze');
  await expect(page.locator('.note')).toContainText('301 × 201');
  await page.keyboard.press('t');
  await page.keyboard.press('Escape');
  await press(page, 'Finish');
  await expect(page.getByRole('status')).toContainText('FREEDOM');
  expect(await overflowing(page, '.node, .chain-nodes, .chain-head')).toEqual([]);

  await showTab(page, 'Race');
  await press(page, 'Settings');
  await choose(page, 'Example', 'Reef');
  await choose(page, 'Lineup', 'Four searches');
  for (const tick of [30, 110]) {
    await seek(page, tick);
    expect(await overflowing(page, '.panel, .lane-head, .status')).toEqual([]);
  }
});

test('on a phone a tall maze ends above the legend', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPage(page);
  await openMaze(page, TALL);
  await picture(page);
  const legend = await boxOf(page.getByRole('list', { name: 'Legend' }));
  await page.mouse.move(189, legend.y + 1);
  await picture(page);
  await expect(page.locator('.stage-caption')).toBeEmpty();
  await page.mouse.move(189, legend.y - 22);
  await expect(page.locator('.stage-caption')).toContainText('(2,2');
});

test('an embed gives its whole width to the stage', async ({ page }) => {
  await openPage(page);
  const [, url] = /src="(.*?)"/.exec(await shared(page, 'Embed code'));
  await page.goto('about:blank');
  await openPage(page, { url });
  for (const [width, height] of [[1100, 560], ...PHONES]) {
    await page.setViewportSize({ width, height });
    expect((await boxOf(stage(page))).width).toBe(width);
  }
});

test('an embed of a robot shows its program beside the world, or under it', async ({ page }) => {
  await openPage(page, { tab: 'Robots' });
  const [, url] = /src="(.*?)"/.exec(await shared(page, 'Embed code'));
  await page.goto('about:blank');
  await openPage(page, { url });
  for (const width of [1100, 760, 360]) {
    await page.setViewportSize({ width, height: 560 });
    await press(page, 'Step');
    await expect(page.locator('.cm-editor')).toBeInViewport({ ratio: 0.99 });
    await expect(stage(page)).toBeInViewport({ ratio: 0.99 });
  }
});
