import { choose, expect, expectAccessible, expectPageWidth, openPage, press, status, test } from './support.ts';

const items = (page) => page.locator('.box.live .cell-item text');
const memory = (page) => page.getByRole('region', { name: 'Memory' });
const result = (page) => page.getByTestId('result');
const log = (page) => page.getByRole('list', { name: 'Calls' }).getByRole('button');

async function call(page, method, typed = {}) {
  await page.getByRole('combobox', { name: 'Method' }).selectOption(method);
  for (const [name, text] of Object.entries(typed)) await page.getByRole('textbox', { name }).fill(text);
  await press(page, 'Call');
}

test.beforeEach(({ page }) => openPage(page, { tab: 'Structures' }));

test('a call steps through its pseudocode both ways, with one link or two, and a reload keeps the step', async ({
  page,
}) => {
  const lit = page.getByRole('list', { name: 'Pseudocode' }).locator('[aria-current]');
  await expect(items(page)).toHaveText(['"pearl"', '"crab"', '"conch"', '"eel"']);
  await expect(memory(page)).not.toContainText('previous');
  await call(page, 'deleteItem', { Index: '2' });
  await expect(items(page)).toHaveText(['"pearl"', '"crab"', '"eel"']);
  await expect(page.locator('.box.noted')).toHaveCount(2);
  await expect(result(page)).toHaveText('returns true');
  await expect(page.getByTestId('visited')).toHaveText('2');
  await expect(page.getByTestId('cost')).toHaveText('O(n)');
  for (let i = 0; i < 2; i++) await press(page, 'Step back');
  await expect(lit).toHaveText('delete the old node');
  await expect(memory(page).getByRole('listitem', { name: 'Node holding "conch", freed' })).toBeVisible();
  await expect(result(page)).toHaveText('not yet');

  await choose(page, 'Links', 'Two: next, previous');
  for (let i = 0; i < 7; i++) await press(page, 'Step');
  await expect(page.getByTestId('announcer')).toContainText('That sets previous in the Node holding "eel"');
  await page.reload();
  await expect(lit).toHaveText('if a node follows, point it back at current’s node');
  await expect(page.locator('.arrow.changed')).toHaveCount(1);

  await call(page, 'getItem', { Index: '1.5' });
  await expect(result(page)).toHaveText('throws RangeError: getItem(1.5): the index must be an integer');
  await expectAccessible(page);
});

test('items stay text', async ({ page }) => {
  await press(page, 'Start empty');
  for (const Item of ['<b>x</b>', 'null', '"7"', '7']) await call(page, 'addToRear', { Item });
  await expect(items(page)).toHaveText(['"<b>x</b>"', 'null', '"7"', '7']);
});

test('a call from a rewound tick drops the later calls, and the log survives a reload', async ({ page }) => {
  await log(page).nth(2).click();
  await expect(items(page)).toHaveText(['"kelp"', '"crab"']);
  await expect(log(page)).toHaveCount(8);
  await call(page, 'deleteFront');
  await expect(log(page)).toHaveCount(4);
  await press(page, 'Step back');
  await page.reload();
  await expect(status(page)).toHaveText('Call 3 · List · size 2');
  await expect(log(page)).toHaveCount(4);
});

test('each edge case takes one click', async ({ page }) => {
  for (const [edge, answer] of [
    ['First', 'returns "pearl"'],
    ['Last', 'returns "eel"'],
    ['Out of bounds', 'the index must be from 0 to 3'],
    ['One item', 'returns "pearl"'],
    ['Empty', 'the list is empty'],
  ]) {
    await press(page, edge);
    await expect(result(page)).toContainText(answer);
  }
  await expect(memory(page).getByRole('button', { name: 'head: null' })).toBeVisible();
});

test('a stack and a queue show the ends of the list inside', async ({ page }) => {
  await choose(page, 'Class', 'Stack');
  await expect(memory(page).getByRole('listitem', { name: 'Node holding "eel", head points here' })).toBeVisible();
  await expect(result(page)).toHaveText('returns "eel"');
  await choose(page, 'Class', 'Queue');
  await expect(memory(page).getByRole('listitem', { name: 'Node holding "eel", tail points here' })).toBeVisible();
  await expect(result(page)).toHaveText('returns "crab"');
});

test('a full list folds on a phone, opens by keyboard, and one more node is refused', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('form').evaluate((form) => {
    for (let size = 4; size <= 60; size++) form.requestSubmit();
  });
  await expect(page.getByRole('alert')).toContainText('at most 60 nodes');
  await expect(items(page)).toHaveCount(8);
  await memory(page).getByRole('button', { name: 'Show 52 more' }).press('Enter');
  await expect(items(page)).toHaveCount(60);
  const heap = memory(page).getByRole('group', { name: 'Heap' });
  const { x, y } = await heap.boundingBox();
  await heap.evaluate((pane) => pane.scrollTo(0, 200));
  await page.mouse.move(x + 100, y + 90);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 20);
  await page.mouse.up();
  await expect(heap).toHaveJSProperty('scrollTop', 270);
  await expectPageWidth(page, 360);
});

test('it leads to My code', async ({ page }) => {
  await press(page, 'Test your list');
  await expect(page.getByRole('dialog')).toContainText('checkList');
  await expect(page.getByRole('dialog')).toContainText('stacked-nemo/testing');
  await expectAccessible(page);
  await press(page, 'Go to My code');
  await expect(page.getByRole('status')).toHaveText('No code yet');
});
