// JavaScript needs no compiler, so these are quick.

import { strFromU8, unzipSync } from 'fflate';
import { editor, openCode, picture, results, run, test, watch } from './code-support.ts';
import { downloadOf, drop, expect, expectAccessible, openPage, press } from './support.ts';

const CHAIN = `export class Chain {
  first = null;
  prepend(value) {
    this.first = { value, next: this.first };
  }
  removeFirst() {
    this.first = null;
  }
  shuffle(random) {}
}
`;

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
  await expect(picture(page).getByRole('listitem', { name: /of 2/ })).toBeVisible();
  await expectAccessible(page);

  const zip = unzipSync((await downloadOf(page, () => press(page, 'Download as a zip'))).bytes);
  expect(Object.entries(zip).map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual([['chain.js', CHAIN]]);
});
