// TypeScript and JavaScript, in the plain page as a file.
import { strFromU8, unzipSync } from 'fflate';
import { STYLES } from '../exercises/nemo/solved-scripts.ts';
import { COMPILING_MS, editor, folderOf, openCode, picture, results, run, test, watch } from './code-support.ts';
import { visitAfresh } from './share-support.ts';
import { choose, downloadOf, drop, expect, expectAccessible, openPage, press, send, status } from './support.ts';

const program = (page) => page.getByRole('region', { name: 'Program' });
const output = (page) => page.getByRole('log', { name: 'Output' }).locator('pre');

async function runProgram(page) {
  await press(page, 'Run');
  await expect(program(page)).toHaveAttribute('aria-busy', 'false', { timeout: COMPILING_MS });
}

async function replaceText(page, text) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test('the assignment is done from the template, offline', async ({ page, context }) => {
  test.setTimeout(COMPILING_MS);
  await context.setOffline(true);
  await openPage(page, { tab: 'My code' });
  await expectAccessible(page);
  await press(page, 'Start from the template');
  const picturedMaze = page.getByRole('article', { name: 'Assignment' }).getByRole('img', { name: /^A maze/ });
  await expect(picturedMaze).toBeInViewport();
  await expectAccessible(page);
  await run(page);
  await expect(results(page)).toContainText('To do: write List.addToRear');
  await expect(picturedMaze).toBeHidden();
  await press(page, 'Assignment');
  await expect(picturedMaze).toBeVisible();

  await page.getByRole('button', { name: /^Go to line/ }).click();
  await page.keyboard.press('Shift+Home');
  await page.keyboard.type('this.head = new Node(item, null);\nthis.si');
  await expect(page.getByRole('option', { name: 'size', exact: true })).toBeVisible();
  // Enter leaves a word as it was typed.
  await page.keyboard.type('\n');
  await expect(editor(page).locator('.cm-line', { hasText: /^ *this\.si$/ })).toHaveCount(1);
  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.type('ze++;');
  await run(page);
  await expect(results(page)).toContainText('leaves tail as null');
  await expect(picture(page)).toContainText('null');

  for (const name of ['list.ts', 'stack.ts', 'player.ts']) {
    await press(page, name);
    await replaceText(page, STYLES.TypeScript[name]);
  }
  await page.reload();
  await run(page);
  await expect(results(page)).toContainText('All tests pass');
  await watch(page, 'Search, smooth', 'The Aquarium’s maze');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('FREEDOM');
  await expect(page.getByText('a correct Nemo', { exact: true })).toBeVisible();
  const zip = unzipSync((await downloadOf(page, () => press(page, 'Download as a zip'))).bytes);
  expect(strFromU8(zip['player.ts'])).toBe(STYLES.TypeScript['player.ts']);
});

test('a README is never live markup, and Run waits for files that are being read', async ({ page }) => {
  await openPage(page, { tab: 'My code' });
  const readme =
    '# Mine\n\n<img src=x>\n\n![far](https://a.example/a.png) [bad](javascript:a) [good](https://a.example)';
  await openCode(page, { 'main.js': 'console.log(1)', 'README.md': readme });
  const article = page.getByRole('article', { name: 'README' });
  await expect(article).toHaveText('Mine<img src=x>(Picture: far) bad good');
  await expect(article.locator('a, img')).toHaveText(['good']);

  // Both happen in one task, so the files cannot have been read by the time of the press.
  await page.getByLabel('Open code').evaluate((input) => {
    const picked = new DataTransfer();
    picked.items.add(new File(['console.log(6 * 7)'], 'other.js'));
    Object.assign(input, { files: picked.files }).dispatchEvent(new Event('change'));
    document.querySelector('header .primary').click();
  });
  await expect(output(page)).toHaveText('42');
});

test('a pasted script reads input, reaches nothing of the page, and runs from a link only when asked', async ({
  page,
}) => {
  test.setTimeout(COMPILING_MS);
  await openPage(page);
  const code = `const n: number = Number(prompt('n?'));
console.log(2 * n, typeof fetch, typeof indexedDB, typeof postMessage, typeof new Function('return this')().self);`;
  await send(page.locator('body'), 'paste', code);
  await expect(editor(page)).toHaveAccessibleName('main.ts');
  await runProgram(page);
  await page.keyboard.type('21\n');
  await expect(output(page)).toContainText('42 undefined undefined undefined undefined');
  await expect(program(page)).toContainText('No errors. Its exit status is 0.');

  await press(page, 'Share');
  await page.getByLabel('Include my code').check();
  await visitAfresh(page, await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await expect(status(page)).toHaveText('Press Run');
  await runProgram(page);
  await expect(output(page)).toContainText('42');

  await replaceText(page, "\nimport _ from 'lodash';\n_.noop();");
  await runProgram(page);
  await expect(page.locator('.cm-faulty')).toHaveAttribute('data-message', /"lodash" is a package/);
});

test('a script that is only a grid opens as a maze, and the examples of each language run', async ({ page }) => {
  test.setTimeout(COMPILING_MS);
  await openPage(page);
  await drop(page, ['grid.js', 'const maze = [\n  "#####",\n  "#S E#",\n  "#####",\n];\n']);
  await expect(page.getByText('grid.js: ')).toBeVisible();
  await press(page, 'Finish');
  await expect(status(page)).toContainText('FREEDOM · (3,1)');

  await page.getByRole('tab', { name: 'My code' }).click();
  await choose(page, 'Start in', 'JavaScript');
  await choose(page, 'Example programs', 'Two counters in closures');
  await runProgram(page);
  await press(page, 'Finish');
  await expect(output(page)).toHaveText('2 20');
});

test('nemo open serves a folder of JavaScript', async ({ page, nemoOpen }) => {
  test.setTimeout(COMPILING_MS);
  await openPage(page, { url: await nemoOpen(folderOf(STYLES.closures)) });
  await run(page);
  await expect(results(page)).toContainText('All tests pass');
});
