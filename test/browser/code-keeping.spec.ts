// Nothing that a student types or brings is damaged or lost.
import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { BROKEN_LIST, FIXES } from '../support/broken-list.ts';
import { COURSE, CPP, dropPaths, editor, folderOf, openCode, results, run, test, typeAtTop } from './code-support.ts';
import { downloadOf, expect, expectAccessible, openPage, press } from './support.ts';

const zipOf = async (page) => unzipSync((await downloadOf(page, () => press(page, 'Download as a zip'))).bytes);
const textInZip = async (page, name) => strFromU8((await zipOf(page))[name]);
const EDITED = 'Edited here, but not in your folder: list.h';
const CONFLICT = 'Changed both here and in your folder: list.h';

async function editList(page, text) {
  await expect(editor(page)).toContainText('class List');
  await typeAtTop(page, text);
}

test('typing on a line that shows a compile error changes nothing else', CPP, async ({ page, nemoOpen }) => {
  await openPage(page, { url: await nemoOpen(), tab: 'My code' });
  await openCode(page, { 'list.h': BROKEN_LIST });
  await expect(editor(page)).toContainText('class List');
  let text = BROKEN_LIST;
  for (const { line, keys, typed, change } of FIXES) {
    await run(page);
    await results(page)
      .getByRole('button', { name: `Go to line ${line}` })
      .first()
      .click({ timeout: 15_000 });
    for (const key of keys) await page.keyboard.press(key);
    await page.keyboard.type(typed);
    text = text.replace(...change);
    expect(await textInZip(page, 'list.h')).toBe(text);
  }
});

for (const [how, open] of Object.entries({
  dropped: (page, folder) => dropPaths(page, [folder]),
  picked: (page, folder) => page.getByLabel('Open folder').setInputFiles(folder),
})) {
  test(`edits to a ${how} folder last through a reload, and through opening it again`, async ({ page }) => {
    // As in Firefox and Safari.
    await page.addInitScript(() => Object.assign(window, { showDirectoryPicker: undefined }));
    await openPage(page, { tab: 'My code' });
    const folder = folderOf({ ...COURSE, 'maze.txt': 'XSEX\r\n', 'game.exe': 'MZ' });
    await open(page, folder);
    await editList(page, '// mine\n');
    await page.reload();
    await expect(page.getByText(EDITED)).toBeVisible();

    writeFileSync(`${folder}/stack.h`, '// from the IDE\r\n');
    writeFileSync(`${folder}/settings.ini`, Buffer.from([0xff, 0xfe, 0x61, 0]));
    await open(page, folder);
    await expect(page.getByText('The zip also has maze.txt and settings.ini')).toBeVisible();
    await expect(page.getByText(EDITED)).toBeVisible();
    const zip = await zipOf(page);
    expect(Object.keys(zip).sort()).toEqual([...Object.keys(COURSE), 'maze.txt', 'settings.ini'].sort());
    for (const [name, bytes] of Object.entries(zip)) {
      const edit = Buffer.from(name === 'list.h' ? '// mine\n' : '');
      expect(Buffer.from(bytes), name).toEqual(Buffer.concat([edit, readFileSync(`${folder}/${name}`)]));
    }

    await press(page, 'Show me an example');
    writeFileSync(`${folder}/list.h`, '// theirs');
    await open(page, folder);
    await expect(editor(page)).toHaveText('// theirs');
    await page.reload();
    await expect(page.getByText(CONFLICT)).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Use my edits');
    expect(await textInZip(page, 'list.h')).toBe(`// mine\n${COURSE['list.h']}`);
    await expect(page.getByText(CONFLICT)).toBeHidden();

    await press(page, 'Use the folder’s version');
    await expect(editor(page)).toHaveText('// theirs');
    await expect(page.getByText(EDITED)).toBeHidden();
  });
}

test('“Put them together” keeps the edits made before and after the drop, and says what it replaces', async ({
  page,
}) => {
  await openPage(page, { tab: 'My code' });
  await dropPaths(page, [folderOf({ ...COURSE, 'README.md': 'mine' })]);
  await editList(page, '// before\n');
  await openCode(page, { 'stack.h': '// dropped', 'notes.txt': 'new' });
  await expect(editor(page)).toHaveText('// dropped');
  await typeAtTop(page, '// after\n');
  await press(page, 'Put them together');
  await expect(page.getByText('That replaced stack.h')).toBeVisible();
  const texts = Object.entries(await zipOf(page)).map(([name, bytes]) => [name, strFromU8(bytes)]);
  expect(Object.fromEntries(texts)).toEqual({
    ...COURSE,
    'list.h': `// before\n${COURSE['list.h']}`,
    'stack.h': '// after\n// dropped',
    'README.md': 'mine',
    'notes.txt': 'new',
  });
});

test('nemo open finds the edits to its folder behind other work, and shares none of its other files', async ({
  page,
  nemoOpen,
}) => {
  const folder = folderOf({ ...COURSE, 'grades.txt': 'private words' });
  const url = await nemoOpen(folder);
  await openPage(page, { url });
  await editList(page, '// mine\n');
  await press(page, 'Start from the template');
  await editList(page, '// other work\n');
  await page.close({ runBeforeUnload: true });

  const later = await page.context().newPage();
  await openPage(later, { url });
  await expect(later.getByText(EDITED)).toBeVisible();
  expect(await textInZip(later, 'grades.txt')).toBe('private words');
  await press(later, 'Share');
  await later.getByLabel('Include my code').check();
  const saved = String((await downloadOf(later, () => press(later, 'Save page'))).bytes);
  expect([saved.includes('// mine'), saved.includes(btoa('private words'))]).toEqual([true, false]);
});
