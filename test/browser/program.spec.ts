// Each test that runs code pays for starting the compiler, so each does much.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { COMPILING_MS, CPP, dropPaths, editor, folderOf, openCode, picture, test } from './code-support.ts';
import { dialog, expectWork, showWork } from './my-work-support.ts';
import { visitAfresh } from './share-support.ts';
import {
  boxOf,
  choose,
  downloadOf,
  drop,
  expect,
  expectAccessible,
  expectPageWidth,
  openPage,
  press,
  send,
  showTab,
  status,
} from './support.ts';

const MENU = `#include <stdio.h>
#include <stdlib.h>
struct node { int item; struct node *next; };
struct node *push(struct node *top, int item) {
  struct node *added = malloc(sizeof *added);
  added->item = item;
  added->next = top;
  return added;
}
int main(void) {
  struct node *top = NULL;
  int item;
  while (printf("\\033[1m<b>item?</b> "), scanf("%d", &item) == 1)
    top = push(top, item);
  free(top);
  printf("%d\\n", top->item);
}
`;

const program = (page) => page.getByRole('region', { name: 'Program' });
const output = (page) => page.getByRole('log', { name: 'Output' }).locator('pre');
const marked = (page, kind) => page.locator(`.source-editor .cm-${kind}`);
const fileNames = (page) => page.getByRole('group', { name: 'Files' }).getByRole('button');

async function run(page, name = 'Run') {
  await press(page, name);
  await expect(page.locator('.results[aria-busy=true]')).toHaveCount(0, { timeout: COMPILING_MS });
}

test(
  'a pasted program reads what is typed, crashes, and is stepped through, shared and exported',
  CPP,
  async ({ page, nemoOpen }) => {
    await openPage(page, { url: await nemoOpen() });
    await send(page.locator('body'), 'paste', MENU);
    await expect(fileNames(page)).toHaveText(['main.c']);
    await run(page);
    await expect(page.getByRole('textbox', { name: 'Input', exact: true })).toBeFocused();
    await page.keyboard.type('7\n8\n');
    await expect(output(page)).toHaveText('<b>item?</b> 7 <b>item?</b> 8 <b>item?</b>');
    await expectAccessible(page);
    await page.keyboard.press('Control+d');
    await expect(program(page)).toContainText('Your program crashed');
    await expect(marked(page, 'faulty')).toContainText('top->item');
    await expect(picture(page).locator('.cell-row.blamed')).toContainText('top');
    await expect(picture(page).getByRole('listitem', { name: /^node holding/ })).toHaveCount(2);

    await press(page, 'Go back to line 15, where the memory was freed');
    await expect(marked(page, 'lit')).toContainText('free(top);');
    await picture(page).getByRole('button', { name: 'item: 7' }).click();
    await expect(marked(page, 'lit')).toContainText('added->item = item;');
    await expect(marked(page, 'next')).toContainText('added->next = top;');
    await expect(output(page)).toHaveText('<b>item?</b> 7');
    await press(page, 'Step back out');
    await expect(marked(page, 'next')).toContainText('top = push');
    await page.keyboard.press('ArrowDown');
    await expect(marked(page, 'lit')).toContainText('top = push');

    await page.locator('.cm-lineNumbers').getByText('8', { exact: true }).click();
    await press(page, 'Finish');
    await expect(marked(page, 'next')).toContainText('return added;');
    await expect(output(page)).toContainText('8');
    await press(page, 'Previous breakpoint');
    await expect(marked(page, 'next')).toContainText('return added;');
    await expect(output(page)).not.toContainText('8');
    const step = await status(page).textContent();

    await press(page, 'Share');
    await expect(page.getByRole('textbox', { name: 'Embed code' })).toHaveCount(0);
    await page.getByLabel('Include my code').check();
    const embed = await page.getByRole('textbox', { name: 'Embed code' }).inputValue();
    const { name, bytes } = await downloadOf(page, () => press(page, 'Export PNG'));
    expect(name).toMatch(/^Pasted-program-step-\d+\.png$/);
    expect(new Set(decode(bytes).data).size).toBeGreaterThan(100);

    await visitAfresh(page, /src="([^"]+)"/.exec(embed)[1]);
    await expect(editor(page)).toContainText('struct node');
    await expect(status(page)).toHaveText('Press Run');
    await press(page, 'Run the program');
    await expect(status(page)).toHaveText(step, { timeout: COMPILING_MS });
    await expect(page.locator('.cm-breakpoint')).toHaveText('8');
    await expectAccessible(page);
  },
);

test(
  'a project with tests also plays its game, and a program gets prepared input and files',
  CPP,
  async ({ page, nemoOpen }) => {
    const folder = test.info().outputPath('fish');
    execFileSync(process.execPath, ['dist/node/nemo.js', 'new', folder], { stdio: 'ignore' });
    // The game starts before a student has written anything only if the unwritten methods do nothing.
    for (const file of ['list.h', 'stack.h'].map((name) => `${folder}/${name}`))
      writeFileSync(file, readFileSync(file, 'utf8').replace(/assert\(!.*/g, ''));
    await openPage(page, { url: await nemoOpen(folder) });
    await run(page, 'Run main.cpp');
    await expect(output(page)).toContainText('command (Enter steps');
    await page.keyboard.type('q\n');
    await expect(program(page)).toContainText('Your program finished');
    await expect(page.getByRole('button', { name: 'Run the tests' })).toBeVisible();

    await press(page, 'New program');
    await expect(editor(page)).toBeFocused();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(`#include <stdio.h>
#include <stdlib.h>
int main() {
  int a, b, *lost = malloc(4);
  scanf("%d", &a);
  fscanf(fopen("b.txt", "r"), "%d", &b);
  fprintf(fopen("sum.txt", "w"), "%d", a + b);
  lost = NULL;
  return 0;
}`);
    await drop(page, ['b.txt', '40']);
    await expect(fileNames(page)).toHaveText(['main.cpp', 'b.txt']);
    await page.getByText('Prepared input').click();
    await page.getByRole('textbox', { name: 'Prepared input' }).fill('2');
    await run(page);
    await expect(marked(page, 'faulty')).toHaveAttribute('data-message', /cannot initialize/);
    await run(page, 'This looks like C. Rename it to main.c');
    await expect(program(page)).toContainText('Your program leaks memory1 block from line 4');
    await expect(marked(page, 'faulty')).toContainText('lost = NULL;');
    expect(String((await downloadOf(page, () => press(page, 'Download sum.txt, which it wrote'))).bytes)).toBe('42');

    await choose(page, 'Example programs', 'Reversing a list');
    await run(page);
    await expect(status(page)).toContainText('Step 1 ');
    await press(page, 'Projector mode');
    await expectPageWidth(page, 1280);
    await expectAccessible(page);
  },
);

test('files are added, renamed and deleted, and stay so after a reload and in the zip', async ({ page }) => {
  await openPage(page, { tab: 'Robots' });
  const folder = folderOf({ 'demo.cpp': 'int main() {}', 'old.h': '// old', 'notes.txt': 'mine' }, 'lab');
  await dropPaths(page, [folder]);
  await expect(fileNames(page)).toHaveText(['demo.cpp', 'old.h']);

  await press(page, 'New file');
  await page.keyboard.type('OLD.h\n');
  await expect(page.getByRole('dialog')).toContainText('already has a file called');
  await page.getByLabel('File name').fill('node.h');
  await page.keyboard.press('Enter');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.type('// typed');
  await press(page, 'Rename this file');
  await page.keyboard.type('tree.h\n');
  await expect(editor(page)).toHaveText('// typed');
  await press(page, 'Delete this file');
  await showWork(page);
  await expect(dialog(page).getByRole('listitem')).toHaveText([/version 2 of 2.* 2 files/, /version 1 of 2.* 3 files/]);
  await press(page, 'Close');
  await press(page, 'Undo');
  await expect(editor(page)).toHaveText('// typed');
  await press(page, 'old.h');
  await press(page, 'Delete this file');
  await expectWork(page, ['lab', 'lab', 'lab']);

  await page.reload();
  await expect(fileNames(page)).toHaveText(['demo.cpp', 'tree.h']);
  await expect(page.getByText('Edited here, but not in your folder: tree.h and old.h')).toBeVisible();
  const zip = unzipSync((await downloadOf(page, () => press(page, 'Download as a zip'))).bytes);
  expect(
    Object.entries(zip)
      .map(([name, file]) => `${name} ${strFromU8(file)}`)
      .sort(),
  ).toEqual(['demo.cpp int main() {}', 'notes.txt mine', 'tree.h // typed']);
});

test('a source file is code on any tab, unless it is only a maze, and a breakpoint moves with its line', async ({
  page,
}) => {
  await openPage(page);
  await drop(page, ['grid.h', 'const char* maze[] = {"#####", "#S E#", "#####"};']);
  await expect(page.getByText('grid.h: ')).toBeVisible();
  await drop(page, ['node.h', 'struct Node {\n  int item;\n};']);
  await expect(fileNames(page)).toHaveText(['node.h']);
  await showTab(page, 'Race');
  await drop(page, ['hello.cpp', 'int main() {\n  return 0;\n}']);
  await expect(fileNames(page)).toHaveText(['hello.cpp']);

  await editor(page).getByText('return').click();
  await page.keyboard.press('F9');
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('\n\n');
  await expect(page.locator('.cm-breakpoint')).toHaveText('4');
});

test('the panes are resized by a drag or by keys, and keep their sizes', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await openPage(page, { tab: 'My code' });
  await openCode(page, { 'list.h': `// ${'x'.repeat(67)}` });
  const line = page.locator('.source-editor .cm-line');
  await expect(line).toContainText('xxx');
  expect((await boxOf(line)).height).toBeLessThan(25);
  const widthOf = async (name) => Math.round((await boxOf(page.getByRole('complementary', { name }))).width);

  const bar = page.getByRole('separator', { name: 'Width of the editor' });
  await bar.hover();
  await page.mouse.down();
  await page.mouse.move(666, 300);
  await page.mouse.up();
  const before = await widthOf('Project');
  await page.getByRole('separator', { name: 'Width of the results' }).press('ArrowLeft');
  await page.reload();
  await expect(line).toBeVisible();
  expect([await widthOf('Code'), before - (await widthOf('Project')) > 20]).toEqual([700, true]);
  await bar.dblclick();
  expect(await widthOf('Code')).toBeLessThan(600);
});
