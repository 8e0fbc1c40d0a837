import { choose, expect, openPage, press, send, showTab, status, test, typeInto } from './support.ts';

const dropdown = (page, name) => page.getByRole('combobox', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

async function chooseByMouse(page, name, label) {
  await dropdown(page, name).click();
  await page.keyboard.press('Escape');
  await choose(page, name, label);
  await expect(dropdown(page, name)).toBeFocused();
}

test('a dropdown that was clicked leaves the keys to the transport, and one reached by Tab keeps them', async ({
  page,
}) => {
  await openPage(page);
  await chooseByMouse(page, 'Algorithm', 'Breadth-first');
  for (const key of ['ArrowRight', 'g', 'w']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('Tick 1 ');
  for (const key of ['t', 'l', 'End']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('FREEDOM');
  await expect(page.getByRole('checkbox', { name: 'Smooth backtracking' })).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Line by line' })).toBeChecked();
  await expect(dropdown(page, 'Algorithm').locator(':checked')).toHaveText('Breadth-first');

  for (const key of ['Tab', 'Shift+Tab', 'Home']) await page.keyboard.press(key);
  await expect(dropdown(page, 'Algorithm').locator(':checked')).toHaveText('Depth-first');

  await showTab(page, 'Race');
  await chooseByMouse(page, 'Example', 'Reef');
  for (const key of ['t', 'l']) await page.keyboard.press(key);
  await expect(dropdown(page, 'Example').locator(':checked')).toHaveText('Reef');
});

test('a number field reads what the page prints, says what it cannot read, and the error goes once it is mended', async ({
  page,
}) => {
  await openPage(page);
  for (const [typed, value] of [
    ['1,001', '1001'],
    ['20,000', '20000'],
    ['007', '7'],
  ]) {
    await typeInto(page, 'Seed', typed);
    await expect(field(page, 'Seed')).toHaveValue(value);
  }
  await press(page, 'Generate');
  await typeInto(page, 'Width', '2.5');
  await expect(page.getByRole('alert')).toContainText(/Width was not changed.*whole number.*"2.5"/);
  await expect(field(page, 'Width')).toHaveValue('41');
  await typeInto(page, 'Width', '25');
  await expect(page.getByRole('alert')).toBeEmpty();
  await typeInto(page, 'Count', '1,001');
  await expect(page.getByRole('alert')).toContainText('The number of sharks must be');
});

test('Structures keeps an argument’s quotes, says when nothing changes, and hands a maze to the Aquarium', async ({
  page,
}) => {
  const maze = 'XXXXX\nXS EX\nXXXXX\n';
  await openPage(page, { tab: 'Structures' });
  await choose(page, 'Method', 'getItem(index)');
  await typeInto(page, 'Index', '"1"');
  await expect(page.locator('.headline')).toContainText('RangeError: getItem("1"): the index must be an integer');
  await choose(page, 'Method', 'deleteItem(index)');
  await typeInto(page, 'Index', '9');
  await expect(page.locator('.headline')).toContainText('returns false, and changes nothing');
  await expect(page.locator('.sentence')).toContainText('There is no node at index 9, so nothing changes.');

  await send(page.locator('body'), 'drop', maze);
  await expect(page.getByText('dropped.txt: 5 × 3')).toBeVisible();
  await showTab(page, 'Structures');
  await send(page.locator('body'), 'paste', maze);
  await press(page, 'Open it in the Aquarium');
  await expect(page.getByText('pasted.txt: 5 × 3')).toBeVisible();
  await expect(page.getByRole('tabpanel', { name: 'Aquarium' })).toBeVisible();
});

test('the keyboard keeps its place when a button goes away', async ({ page }) => {
  await openPage(page);
  await press(page, 'Finish');
  await page.getByRole('button', { name: 'Show all of discovered' }).focus();
  await page.keyboard.press('Home');
  await expect(page.getByRole('heading', { name: 'discovered' })).toBeFocused();

  await typeInto(page, 'Seed', 'x');
  await page.getByRole('button', { name: 'Dismiss' }).press('Enter');
  await expect(field(page, 'Seed')).toBeFocused();
});
