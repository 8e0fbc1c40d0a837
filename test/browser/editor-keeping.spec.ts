import { drag, edit, expectRows, fileOf, openEditor, ROOM, textView } from './editor-support.ts';
import { openWork } from './my-work-support.ts';
import { choose, expect, openMaze, openPage, pickFile, press, showTab, status, test } from './support.ts';

const EDITED = ROOM.with(2, 'X  X  X');
const OTHER = ['XXXXX', 'XE SX', 'XXXXX'];

async function makeEdit(page) {
  await openEditor(page);
  await drag(page, [3, 2]);
  await expectRows(page, EDITED);
}

async function linkOf(page) {
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await press(page, 'Close');
  return link;
}

const ARRIVALS = {
  'a file': (page) => openMaze(page, fileOf(OTHER), 'other.txt'),
  'a file with questions': (page) => openMaze(page, '#####\n#...#\n#####\n', 'other.txt'),
  'an example': (page) => choose(page, 'Example', 'Loops'),
  'a generated maze': async (page) => {
    await press(page, 'Generate');
    await press(page, 'Generate maze');
  },
};

for (const [what, arrive] of Object.entries(ARRIVALS)) {
  test(`${what} in the editor can be undone`, async ({ page }) => {
    const title = page.getByRole('heading', { name: 'mine.txt' });
    await makeEdit(page);
    await expect(title).toBeVisible();
    await arrive(page);
    await expect(title).toBeHidden();
    await press(page, 'Undo');
    await expectRows(page, EDITED);
  });

  test(`${what} outside the editor leaves the edit in My work`, async ({ page }) => {
    await makeEdit(page);
    await press(page, 'Done');
    await expect(status(page)).toContainText('Tick 0');
    await arrive(page);
    await openWork(page, 'mine.txt', { kind: 'Drawing' });
    await expectRows(page, EDITED);
  });
}

test('an edit is one Undo away after several other mazes', async ({ page }) => {
  await makeEdit(page);
  await showTab(page, 'Aquarium');
  for (const example of ['Loops', 'Lecture']) await choose(page, 'Example', example);
  await openMaze(page, fileOf(OTHER), 'other.txt');
  await edit(page);
  await expectRows(page, OTHER);
  await press(page, 'Undo');
  await expectRows(page, EDITED);
});

test('a file that fails leaves the edit as it was', async ({ page }) => {
  await makeEdit(page);
  await pickFile(page, 'Open maze', 'bad.txt', 'XXXXX\nXS?EX\nXXXXX\n');
  await expect(page.getByRole('alert')).toContainText('bad.txt was not opened');
  await expectRows(page, EDITED);
});

test('an unfinished edit survives a reload, with the mistakes in its text', async ({ page }) => {
  const typed = ROOM.with(2, 'X ?  X');
  await openEditor(page);
  await textView(page).fill(fileOf(typed));
  await page.reload();
  await expect(status(page)).toContainText('2 errors in the text');
  await expectRows(page, typed);

  await showTab(page, 'Aquarium');
  await page.reload();
  await edit(page);
  await expectRows(page, typed);
});

test('after a reload, another maze takes the editor’s place, and the edit stays in My work', async ({ page }) => {
  await makeEdit(page);
  await press(page, 'Done');
  await expect(status(page)).toContainText('Tick 0');
  await page.reload();
  await expect(status(page)).toContainText('Tick 0');
  await openMaze(page, fileOf(OTHER), 'other.txt');
  await page.reload();
  await edit(page);
  await expectRows(page, OTHER);
  await openWork(page, 'mine.txt', { kind: 'Drawing' });
  await expectRows(page, EDITED);
});

test('a link carries an unfinished edit, and keeps the edit of whoever follows it', async ({ page, context }) => {
  await openEditor(page, OTHER);
  await textView(page).fill(fileOf(['XXXX', 'XS X', 'XXXX']));
  const link = await linkOf(page);
  await openMaze(page, fileOf(ROOM));
  await drag(page, [3, 2]);
  await expectRows(page, EDITED);
  await page.goto('about:blank');

  const visitor = await context.newPage();
  await openPage(visitor, { url: link });
  await expectRows(visitor, ['XXXX', 'XS X', 'XXXX']);
  await openWork(visitor, 'mine.txt', { kind: 'Drawing' });
  await expectRows(visitor, EDITED);
});

test('an edit that was stored in the first format still opens', async ({ page }) => {
  const maze = { width: 3, height: 1, start: 0, tiles: 'U' };
  const saved = { name: 'old.txt', maze, isEdited: true, hasGuessedEnds: false };
  const state = { version: 1, run: 'stored apart', beside: 'another maze', edit: saved };
  await openPage(page);
  await page.evaluate((json) => localStorage.setItem('stacked-nemo/1/tab/editor', json), JSON.stringify({ state }));
  await page.reload();
  await openWork(page, 'old.txt');
  await expectRows(page, ['SXE']);
});
