import { seek, shared } from './share-support.ts';
import {
  choose,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  picture,
  press,
  showTab,
  status,
  test,
} from './support.ts';

const ROOM = ['XXXXXX', 'XS   X', 'X    X', 'X   EX', 'XXXXXX'].join('\n');
const diagonals = (page) => page.getByRole('checkbox', { name: 'Diagonals', exact: true, includeHidden: true });
const numbers = (page) => page.getByRole('combobox', { name: 'Cells show' });
const sentence = (page) => page.locator('.sentence:visible');
const figures = (page, name) => page.getByRole('row', { name }).getByRole('cell');

test('diagonals and cell numbers are offered only where they apply, and travel in a link', async ({
  page,
  context,
}) => {
  await openPage(page);
  await expect(page.getByText('Diagonals', { exact: true })).toBeHidden();
  await expect(numbers(page)).toBeHidden();
  await openMaze(page, ROOM);
  await choose(page, 'Algorithm', 'A*');
  await page.getByText('Diagonals', { exact: true }).click();
  await seek(page, 2);
  await expect(sentence(page)).toContainText(
    'Nemo pops (2,2), the waiting cell with the smallest cost + distance, and swims',
  );
  await page.getByText('BACKTRACK', { exact: true }).hover();
  await expect(page.getByRole('tooltip')).toContainText('BACKTRACK means');
  await page.getByText('FREEDOM', { exact: true }).press('Tab');
  await expect(page.getByRole('tooltip')).toContainText('discovered but not yet visited');
  const plain = await picture(page);
  await choose(page, 'Cells show', 'Cost + distance');
  expect(await picture(page)).not.toBe(plain);
  await expectAccessible(page);

  const other = await context.newPage();
  await openPage(other, { url: await shared(page) });
  await expect(status(other)).toHaveText('Tick 2 · LOOKING · (2,2)');
  await expect(diagonals(other)).toBeChecked();
  await expect(numbers(other).locator('option:checked')).toHaveText('Cost + distance');
  await press(other, 'Finish');
  await expect(sentence(other)).toContainText('The route takes 3 moves and costs 3.83.');
  await choose(other, 'Algorithm', 'Recursive');
  await seek(other, 2);
  await expect(other.getByRole('list', { name: 'call stack' }).getByRole('listitem')).toHaveText(['(2,1)', '(1,1)']);
});

test('each lesson’s line-up opens its example and makes its point', async ({ page }) => {
  await openPage(page, { tab: 'Race' });
  await choose(page, 'Lineup', 'Short vs. cheap');
  await press(page, 'Finish');
  await expect(sentence(page)).toContainText(/Lane A found the shortest .* Lanes B and C found the cheapest/);
  await choose(page, 'Lineup', 'A* vs. jump points');
  await press(page, 'Finish');
  await expect(figures(page, 'Route cost')).toHaveText(['26.31', '26.31']);
  await page.reload();
  await expect(figures(page, 'Route cost')).toHaveText(['26.31', '26.31']);

  await choose(page, 'Lineup', 'First meeting');
  await showTab(page, 'Aquarium');
  await choose(page, 'Algorithm', 'Bidirectional');
  await press(page, 'Finish');
  await expect(page.getByRole('list', { name: 'meetings' }).getByRole('listitem').last()).toContainText('20');
  await expect(sentence(page)).toContainText('cannot beat the best meeting’s 19');
});
