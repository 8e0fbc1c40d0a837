import { expectRows, fileOf, ROOM } from './editor-support.ts';
import { dialog, expectWork, openWork, renameWork, rowOf, showWork } from './my-work-support.ts';
import { downloadOf, drop, expect, openMaze, openPage, press, showTab, status, test } from './support.ts';

const FILES = [
  ['first.txt', 'XXXXX\nXE SX\nXXXXX\n'],
  ['bad.txt', 'XXXXX\nXS?EX\nXXXXX\n'],
  ['no-ends.txt', '#####\n#...#\n#####\n'],
  ['empty.txt', ''],
  ['last.txt', fileOf(ROOM)],
];
const WAYS = {
  dropped: (page) => drop(page, ...FILES),
  'picked in the Race': async (page) => {
    await showTab(page, 'Race');
    const files = FILES.map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }));
    await page.getByLabel('Open maze', { exact: true }).setInputFiles(files);
  },
};

for (const [way, open] of Object.entries(WAYS)) {
  test(`each of several mazes that are ${way} goes into My work or gets its error`, async ({ page }) => {
    await openPage(page);
    await open(page);
    await expect(page.getByRole('alert')).toContainText(/2 files were not opened.*bad\.txt, line 2: .*empty\.txt: /s);
    await expect(page.getByText('3 mazes added to My work')).toBeVisible();
    await showTab(page, 'Aquarium');
    await expect(status(page)).toHaveText('Tick 0 · LOOKING · (3,1)');
    await page.reload();
    await showWork(page);
    for (const name of ['first.txt', 'last.txt']) await expect(rowOf(page, name, { kind: 'Maze' })).toBeVisible();
    await press(page, 'Close');
    await openWork(page, 'no-ends.txt', { kind: 'Drawing' });
    await expectRows(page, ['XXXXX', 'X   X', 'XXXXX']);
  });
}

test('each of several Explorer scripts goes into My work or gets its error', async ({ page }) => {
  await openPage(page, { tab: 'Explorer' });
  await drop(page, ['a.txt', '1\n-1 0 7\nh\n'], ['bad.txt', 'no game'], ['b.txt', '1\n-2 0 7\nh\n']);
  await expect(page.getByRole('alert')).toContainText('bad.txt was not opened');
  await expectWork(page, ['a.txt', 'b.txt']);
});

test('a download keeps a name’s dots, and tells of a border that it adds', async ({ page }) => {
  await openPage(page);
  await openMaze(page, 'XXXX\nS  E\nXXXX\n');
  await renameWork(page, 'mine.txt', 'Lesson 3.1');
  await showWork(page);
  const { name, bytes } = await downloadOf(page, () => press(page, 'Download Lesson 3.1'));
  expect([name, String(bytes)]).toEqual(['Lesson 3.1.txt', 'XXXXXX\nXXXXXX\nXS  EX\nXXXXXX\nXXXXXX\n']);
  await expect(dialog(page)).toContainText('A wall was added around the edge, so the file is 6 × 5');
  await press(page, 'Close');
  await press(page, 'Share');
  expect((await downloadOf(page, () => press(page, 'Export CSV'))).name).toBe('Lesson-3.1.csv');
});
