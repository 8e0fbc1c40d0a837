// JavaScript needs no compiler, so these are quick.

import { strFromU8, unzipSync } from 'fflate';
import { editor, openCode, picture, rested, results, run, test, watch } from './code-support.ts';
import { choose, downloadOf, drop, expect, expectAccessible, openPage, press, send, typeInto } from './support.ts';

const CHAIN = `export class Chain {
  first = null;
  prepend(value) {
    this.first = { value, next: this.first };
  }
  removeFirst() {
    this.first = this.first?.next?.next ?? null;
  }
  getAt(position) {
    let node = position < 1 ? null : this.first;
    while (node && --position > 0) node = node.next;
    return node?.value;
  }
  shuffle() {}
}
`;

test('a pasted list is tested, and how it was read can be changed, is kept, and is downloaded', async ({ page }) => {
  await openPage(page);
  await send(page.locator('body'), 'paste', CHAIN);
  await run(page);
  await expect(results(page).getByRole('row', { name: /Positions/ })).toContainText('count from 1');
  await expect(results(page)).toContainText('Fix this first');
  await expect(page.getByRole('list', { name: 'Calls' })).toContainText('list.removeFirst()');
  await expect(results(page)).not.toContainText('player');
  await expectAccessible(page);

  await choose(page, 'What removeFirst() of Chain does', 'not tested');
  await rested(page);
  await expect(results(page).locator('.finding')).toContainText(/All tests pass.*not tested.*removeFirst/);
  await page.reload();
  await run(page);
  await expect(results(page).locator('.finding')).toContainText(/All tests pass.*not tested.*removeFirst/);
  const { bytes } = await downloadOf(page, () => press(page, 'Download as a course file'));
  expect(JSON.parse(bytes.toString())).toEqual({
    version: 1,
    names: { 'list.addFront': 'prepend', 'list.getAt': 'getAt', 'list.deleteFront': 'none' },
    firstIndex: 1,
  });

  await watch(page, 'List', 'Your own calls');
  await typeInto(page, 'Item', 7);
  await rested(page);
  await choose(page, 'Method', 'getAt(index)');
  await typeInto(page, 'Index', 1);
  await expect(page.getByRole('list', { name: 'Calls' })).toContainText('list.getAt(1)');
  await press(page, 'Finish');
  await expect(page.getByRole('list', { name: 'Calls' })).toContainText('returns 7');
});

test('a teacher’s test shows the line that differs and is stepped through, and a hidden one is nowhere', async ({
  page,
}) => {
  const tests = [
    { name: 'keeps the rest', program: 'tests/rest.js', output: 'tests/rest.out' },
    { name: 'more', program: 'tests/more.js', hidden: true },
  ];
  const program = `import { Chain } from './chain.js';
const chain = new Chain();
for (const value of [1, 2]) chain.prepend(value);
chain.removeFirst();
console.log('<b>first</b>', chain.first?.value);
`;
  await openPage(page);
  await drop(
    page,
    ['course.json', JSON.stringify({ version: 1, points: { course: 10 }, tests })],
    ['rest.js', program],
    ['rest.out', '<b>first</b> 1\n'],
    ['more.js', '// secret'],
  );
  await expect(page.getByText('Now open your code.')).toBeVisible();
  await openCode(page, { 'chain.js': CHAIN });
  await expect(editor(page)).toContainText('class Chain');
  await page.reload();
  await run(page);
  await expect(results(page)).toContainText(
    'line 1 of the output is "<b>first</b> undefined", but should be "<b>first</b> 1"',
  );
  await expect(results(page)).not.toContainText('more');

  await watch(page, 'Teacher’s tests', 'keeps the rest');
  await expect(page.getByRole('log', { name: 'Output' })).toContainText('<b>first</b> undefined');
  await editor(page).focus();
  await page.keyboard.type('edit');
  await expect(editor(page)).toContainText('chain.removeFirst();');
  await expect(editor(page)).not.toContainText('edit');
  for (let i = 0; i < 3; i++) await press(page, 'Step back');
  await expect(picture(page).getByRole('listitem', { name: /holding 2/ })).toBeVisible();
  await expectAccessible(page);

  const zip = unzipSync((await downloadOf(page, () => press(page, 'Download as a zip'))).bytes);
  expect(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([['chain.js', CHAIN]]);
});
