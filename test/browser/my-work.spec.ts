import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { drag, edit, expectRows, fileOf, openEditor, ROOM } from './editor-support.ts';
import { dialog, downloadWork, expectWork, openWork, rowOf, showWork } from './my-work-support.ts';
import { drop, editor, openProgram, openWorld, options, typeAtEnd } from './robots-support.ts';
import { example, pageFile, savePage, seek, shared, test, visitAfresh } from './share-support.ts';
import {
  choose,
  downloadOf,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  PAGE,
  placeOfCell,
  press,
  send,
  settle,
  showTab,
  status,
  typeInto,
} from './support.ts';

const MINE = 'XXXXXXX\nXS   EX\nX X XXX\nX XXXXX\nXXXXXXX\n';
const EDITED = ROOM.with(2, 'X  X  X');
const toggle = (page, name) => page.getByRole('checkbox', { name, exact: true });
const oldKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('/1/')));

async function linkTo(page, title, tab = 'Aquarium') {
  await openPage(page, { tab });
  await choose(page, 'Example', title);
  const link = await shared(page);
  await showTab(page, 'Aquarium');
  return link;
}

async function follow(page, link) {
  await page.goto(link);
  await expect(page.locator('option:checked', { hasText: 'Loops' })).toBeAttached();
}

test('work is listed newest first, and can be opened, renamed, downloaded, deleted and brought back', async ({
  page,
}) => {
  await openPage(page);
  await showWork(page);
  await expect(dialog(page)).toContainText('Nothing yet');
  await press(page, 'Close');
  await openMaze(page, MINE, 'first.txt');
  await seek(page, 3);
  await expectWork(page, ['first.txt']);
  await openMaze(page, fileOf(ROOM), 'second.txt');
  await expectWork(page, ['second.txt', 'first.txt']);

  await showWork(page);
  await expect(dialog(page).locator('canvas')).toHaveCount(2);
  await press(page, 'Rename second.txt');
  await typeInto(page, 'Name', '<b>room</b>');
  await dialog(page).getByRole('button', { name: 'Delete first.txt' }).dblclick();
  await expect(dialog(page)).toContainText('Deleted first.txt');
  await expectAccessible(page);
  await press(page, 'Close');
  await expect(example(page)).toHaveText('<b>room</b>');

  await showWork(page);
  await press(page, 'Undo deleting first.txt');
  await expect(rowOf(page, 'first.txt')).toBeVisible();
  await page.reload();
  await expectWork(page, ['<b>room</b>', 'first.txt']);
  expect(String((await downloadWork(page, 'first.txt')).bytes)).toContain(MINE);
  await showTab(page, 'Explorer');
  await openWork(page, 'first.txt');
  await expect(status(page)).toContainText('Tick 3 ');
});

for (const tab of ['Aquarium', 'Race']) {
  test(`stepping through a link to the ${tab}, again and again, stores nothing and touches nothing`, async ({
    page,
  }) => {
    const link = await linkTo(page, 'Loops', tab);
    await send(page.locator('body'), 'paste', MINE);
    await expect(example(page)).toHaveText('pasted.txt');
    for (let i = 0; i < 3; i++) {
      await follow(page, link);
      await expect(status(page)).toContainText('Tick 0 ');
      await press(page, 'Step');
      await page.reload();
      await expect(status(page)).toContainText('Tick 1 ');
    }
    await expectWork(page, ['pasted.txt']);
    expect(String((await downloadWork(page, 'pasted.txt')).bytes)).toContain(MINE);
  });
}

test('a link that is changed is kept, once for the same change, and its display is not', async ({ page }) => {
  await openPage(page);
  await choose(page, 'Example', 'Loops');
  await press(page, 'Projector mode');
  const link = await shared(page);
  await visitAfresh(page, PAGE);
  for (let i = 0; i < 2; i++) {
    await follow(page, link);
    await page.keyboard.press('t');
    await expectWork(page, ['loops.txt']);
  }
  await page.reload();
  await expect(page.locator('html')).toHaveClass(/projector/);
  await page.goto('about:blank');
  await openPage(page);
  await expect(page.locator('html')).not.toHaveClass(/projector/);
  await expect(toggle(page, 'Smooth backtracking')).not.toBeChecked();
});

test('every drawing stays, whatever takes its place', async ({ page }) => {
  const link = await linkTo(page, 'Loops');
  await openMaze(page, fileOf(ROOM));
  await edit(page);
  await drag(page, [3, 2]);
  await press(page, 'A blank maze');
  await drag(page, [2, 2]);
  await press(page, 'Done');
  await follow(page, link);
  await edit(page);
  await typeInto(page, 'Columns', 30);
  await press(page, 'A blank maze');
  await page.reload();
  await openWork(page, 'mine.txt', { kind: 'Drawing' });
  await expectRows(page, EDITED);
  await openWork(page, 'my_maze.txt', { kind: 'Drawing' });
  await expect(page.locator('.editor-text .cm-line').nth(2)).toHaveText('X X   X');
  await openWork(page, 'loops.txt', { kind: 'Drawing' });
  await expect(status(page)).toContainText('Editing · 30 ×');
});

test('two windows that edit one drawing each keep their own across a reload', async ({ page, context }) => {
  await openEditor(page);
  await drag(page, [3, 2]);
  await expectWork(page, ['mine.txt', 'mine.txt']);
  const other = await context.newPage();
  await openPage(other);
  await expectRows(other, EDITED);
  await drag(other, [2, 2]);
  await expect(other.getByText('kept as "mine (copy).txt"')).toBeVisible();
  await Promise.all([page.reload(), other.reload()]);
  await expectRows(page, EDITED);
  await expectRows(other, ROOM.with(2, 'X XX  X'));
});

test('without locks, a window still does not write over a change that it has not seen', async ({ page, context }) => {
  const other = await context.newPage();
  for (const window of [page, other]) await window.addInitScript(() => delete Navigator.prototype.locks);
  await openPage(page, { tab: 'Robots' });
  await openProgram(page, 'turnleft\n', 'ours');
  await expectWork(page, ['ours']);
  await openPage(other);
  await typeAtEnd(other, '# theirs');
  await expectWork(other, ['ours']);
  await typeAtEnd(page, '# mine');
  await expectWork(page, ['ours (copy)', 'ours']);
  expect(String((await downloadWork(page, 'ours')).bytes)).toBe('turnleft\n# theirs');
});

test('two saved pages each come back on their own maze and tick', async ({ page, context }) => {
  await openPage(page);
  const windows = [];
  for (const title of ['Loops', 'Two exits']) {
    await choose(page, 'Example', title);
    windows.push([title, pageFile(await savePage(page), `${title}.html`), await context.newPage()]);
  }
  for (const [i, [, url, window]] of windows.entries()) {
    await openPage(window, { url });
    await seek(window, i + 2);
  }
  for (const [i, [title, , window]] of windows.entries()) {
    await window.reload();
    await expect(example(window)).toHaveText(title);
    await expect(status(window)).toContainText(`Tick ${i + 2} `);
  }
});

test('a hand-made board outlasts Clear the board, and a script’s commands a placed piece', async ({ page }) => {
  const place = async () => page.mouse.click(...(await placeOfCell(page, [3, 3], [8, 8])));
  await openPage(page, { tab: 'Explorer' });
  // Their order must hold even if both are stored in one millisecond.
  await page.evaluate((now) => Object.assign(Date, { now: () => now }).now(), Date.now());
  await send(page.locator('body'), 'paste', '1 -1 0 7 m u m u');
  await press(page, 'Place pieces');
  await place();
  await expect(page.getByText('That replaced the game’s 2 commands.')).toBeVisible();
  await page.getByRole('button', { name: 'Clear the board' }).dblclick();
  await page.reload();
  expect(String((await downloadWork(page, 'Pasted script')).bytes)).toBe('2\n-1 0 7\n-3 3 3\n');
  expect(String((await downloadWork(page, 'Pasted script', { last: true })).bytes)).toBe('1\n-1 0 7\nm u\nm u\n');
});

test('a goal that is dropped over another can be undone, and both are kept', async ({ page }) => {
  const goalShown = async () => String((await downloadOf(page, () => press(page, 'Download goal'))).bytes);
  await openPage(page, { tab: 'Robots' });
  await choose(page, 'New', 'RobotSim');
  await openProgram(page, 'def main:\nBEGIN\n  move\nEND\nmain\n', 'walk.p');
  await openWorld(page, 'Dimension: (3, 1)\nKarel: (1, 1); east\n');
  await press(page, 'Finish');
  await press(page, 'Goal');
  await press(page, 'Make this tick the goal');
  const made = await goalShown();
  await drop(page.locator('body'), { 'far.goal.w': 'Dimension: (3, 1)\nKarel: (3, 1); east\n' });
  await press(page, 'Use it for this world');
  const files = unzipSync((await downloadWork(page, 'walk.p', { last: true })).bytes);
  expect(Object.keys(files)).toEqual(['walk.p', 'mine.w', 'mine.goal.w']);
  expect(Buffer.from(files['mine.goal.w']).toString()).toBe(made);
  await press(page, 'Undo world edit');
  expect(await goalShown()).toBe(made);
});

test('a program’s zip opens again wherever it is dropped, and one with C++ is still for My code', async ({ page }) => {
  await openPage(page, { tab: 'Robots' });
  await openProgram(page, 'def main:\nBEGIN\n  move\nEND\nmain\n', 'walk.p');
  await drop(page.locator('body'), { 'hall.w': '0 0 east 2\n', 'hall.goal.w': '1 0 east 2\n' });
  await expect(options(page, 'World')).toContainText(['hall.w']);
  const { name, bytes } = await downloadWork(page, 'walk.p');
  await choose(page, 'New', 'Karel');
  await showTab(page, 'Aquarium');
  await drop(page.locator('body'), { [name]: new Uint8Array(bytes) });
  await expect(editor(page)).toContainText('def main:');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('GOAL MET · (1,0)');
  await drop(page.locator('body'), { 'all.zip': zipSync({ ...unzipSync(bytes), 'list.h': strToU8('// To do') }) });
  await expect(page.getByRole('textbox', { name: 'list.h' })).toHaveText('// To do');
});

test('calls that Start empty drops stay in My work', async ({ page }) => {
  await openPage(page, { tab: 'Structures' });
  await press(page, 'Out of bounds');
  await press(page, 'Finish');
  await settle(page);
  const before = await status(page).textContent();
  await press(page, 'Start empty');
  await openWork(page, 'My calls');
  await expect(status(page)).toHaveText(before);
});

test('Predict’s answers and the Generate settings survive a reload', async ({ page }) => {
  const quiz = page.getByRole('region', { name: 'Predict' });
  await openPage(page);
  await press(page, 'Generate');
  await typeInto(page, 'Width', 17);
  await choose(page, 'Example', 'Lecture');
  await toggle(page, 'Predict').check();
  await quiz.getByRole('button', { name: '(2,1)' }).click();
  await page.reload();
  await expect(quiz).toContainText('0 of 1 right');
  // An example that is chosen again continues its quiz, in the same document.
  await choose(page, 'Example', 'Loops');
  await expect(quiz).not.toContainText('of 1 right');
  await page.reload();
  await choose(page, 'Example', 'Lecture');
  await expect(quiz).toContainText('0 of 1 right');
  await choose(page, 'Algorithm', 'Greedy');
  await expectWork(page, ['maze_lecture.txt']);
  await press(page, 'Generate');
  await expect(page.getByRole('textbox', { name: 'Width' })).toHaveValue('17');
});

const TROUBLES = {
  'storage is full': () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (globalThis.isFull && this.name === 'contents') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  },
  'blocks storage': () => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`the page goes on, and offers a download, when it says "${trouble}"`, async ({ page }) => {
    await page.addInitScript(cause);
    await openPage(page);
    await openMaze(page, fileOf(ROOM), 'older.txt');
    await expectWork(page, ['older.txt']);
    await page.evaluate(() => Object.assign(globalThis, { isFull: true }));
    await openMaze(page, MINE);
    await expect(page.getByText(`${trouble}, so "mine.txt"`)).toBeVisible();
    expect(String((await downloadOf(page, () => press(page, 'Download it'))).bytes)).toContain(MINE);
    await choose(page, 'Example', 'Loops');
    await showWork(page);
    await expect(rowOf(page, 'mine.txt')).toContainText('Not stored');
    await expect(rowOf(page, 'older.txt')).toBeVisible();
    await press(page, 'Open mine.txt');
    await seek(page, 3);
  });
}

test.describe('storage of version 1', () => {
  const entries = JSON.parse(readFileSync('test/browser/stored-formats/storage-every-tab-1.json', 'utf8'));
  const NAMES = [
    'My calls',
    'Explorer game',
    'drawn.txt',
    'drawn.txt',
    'turn.p',
    'Hurdles, mine',
    'aside.txt',
    'before-link.txt',
  ];

  test.beforeEach(async ({ page }) => {
    await page.goto(pageFile(''));
    await page.evaluate((old) => Object.assign(localStorage, old, { 'stacked-nemo/1/robots/cut': '{"na' }), entries);
  });

  test('opens whole on every tab, once, and only what could not be read stays behind', async ({ page }) => {
    await openPage(page);
    await expect(status(page)).toHaveText('Tick 1 · MOVE · (1,2) west');
    await expect(options(page, 'World')).toHaveText(['empty', 'mine.w']);
    expect(await oldKeys(page)).toEqual(['stacked-nemo/1/robots/cut']);
    await page.reload();
    for (const [tab, shows] of [
      ['Aquarium', 'Tick 3 · LOOKING'],
      ['Race', 'Tick 2 · A LOOKING'],
      ['Structures', 'Call 2 · Queue · size 1'],
      ['Explorer', 'Tick 1 · PLAYING · (6, 0)'],
    ]) {
      await showTab(page, tab);
      await expect(status(page)).toContainText(shows);
    }
    await expectWork(page, NAMES);
    await openWork(page, 'drawn.txt', { kind: 'Drawing' });
    await expectRows(page, EDITED);
    await openWork(page, 'aside.txt');
    await expectRows(page, ROOM.with(2, 'X X   X'));
    await openWork(page, 'before-link.txt');
    await expect(status(page)).toHaveText('Tick 2 · LOOKING · (2,1)');
    await openWork(page, 'Hurdles, mine');
    await expect(options(page, 'World')).toHaveText(['low', 'steep', 'flat']);
  });

  test('stays where it is while IndexedDB cannot take it', async ({ page }) => {
    await page.addInitScript(TROUBLES['storage is full']);
    await page.addInitScript(() => Object.assign(globalThis, { isFull: true }));
    await openPage(page);
    await expectWork(page, NAMES);
    const holdsWork = (key) => !/\/(page|robots)$/.test(key);
    expect(await oldKeys(page)).toEqual(expect.arrayContaining(Object.keys(entries).filter(holdsWork)));
  });
});
