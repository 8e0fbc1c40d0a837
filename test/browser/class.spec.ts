import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { dropPaths, editor, folderOf, openCode, rested, results } from './code-support.ts';
import { dialog, showWork } from './my-work-support.ts';
import { test } from './share-support.ts';
import { downloadOf, expect, expectAccessible, openPage, press, showTab, status } from './support.ts';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])));
const stackBy = (author, pop = 'this.head = this.head.next;') => `// ${author}
export class Stack {
  head = null;
  push(item) { this.head = { item, next: this.head }; }
  pop() { const { item } = this.head; ${pop} return item; }
  isEmpty() { return this.head === null; }
}
`;
const FORGETS = 'this.head = this.head.next?.next ?? null;';
const CLASS = {
  'leeann_11_901_stack.ts': stackBy('Ann Lee'),
  'ortizben_12_902_stack.ts': stackBy('Ben Ortiz', FORGETS),
  'parkcy_13_903_work.zip': zipOf({ 'work/stack.ts': stackBy('Cy Park', FORGETS) }),
};
const COURSE = {
  'course.json': '{"version": 1, "tests": [{"name": "two", "program": "two.ts", "output": "two.out", "hidden": true}]}',
  'two.ts':
    "import { Stack } from './stack.ts';\nconst s = new Stack();\ns.push(1);\ns.push(2);\ns.pop();\nconsole.log(s.isEmpty());\n",
  'two.out': 'false\n',
};

function zipPath(files, name = 'submissions.zip') {
  writeFileSync(test.info().outputPath(name), zipOf(files));
  return test.info().outputPath(name);
}

const graded = (page, count) => expect(status(page)).toHaveText(`${count} students graded`, { timeout: 60_000 });
const scoreOf = (page, name) => page.getByRole('button', { name: `Change the score of ${name}` });
const bytesOf = async (page, name) => (await downloadOf(page, () => press(page, `Download ${name}`))).bytes;
const storedEntries = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('stacked-nemo-classes'));
    const names = [...database.objectStoreNames];
    return Promise.all(names.map((name) => done(database.transaction(name).objectStore(name).count())));
  });

test('a dropped class gets the same files as from the command, and a student’s code is only looked at', async ({
  page,
}) => {
  const [zip, course, out] = [zipPath(CLASS), folderOf(COURSE, 'course'), test.info().outputPath('grades')];
  await openPage(page, { tab: 'My code' });
  await openCode(page, { 'stack.ts': stackBy('The model answer') });
  await expect(editor(page)).toContainText('The model answer');
  await dropPaths(page, [zip]);
  await graded(page, 3);
  await page.getByLabel('Course folder').setInputFiles(course);
  await expect(page.getByText('The test “two” fails')).toBeVisible();
  await graded(page, 3);
  await page.getByLabel('Column').fill('Lab 3');
  await expectAccessible(page);

  const flags = ['--course', `${course}/course.json`, '--column', 'Lab 3', '--out', out];
  execFileSync(process.execPath, ['dist/node/nemo.js', 'grade', zip, ...flags]);
  const written = readdirSync(out).filter((name) => !name.startsWith('.'));
  const everything = unzipSync(await bytesOf(page, 'everything'));
  expect(Object.keys(everything).sort()).toEqual(written.sort());
  for (const name of written) expect(readFileSync(`${out}/${name}`).equals(everything[name]), name).toBe(true);

  await page
    .getByRole('region', { name: 'The most common bugs' })
    .getByRole('button', { name: 'ortizben' })
    .first()
    .click();
  await expect(editor(page)).toContainText(FORGETS);
  await rested(page);
  await expect(results(page)).toContainText('pop');
  await expect(page.locator('body')).not.toContainText(/ortiz/i);
  await press(page, 'Share');
  await expect(page.getByLabel('Include my code')).toHaveCount(0);
  expect(String((await downloadOf(page, () => press(page, 'Save page'))).bytes)).not.toContain(FORGETS);
  await press(page, 'Close');
  await showWork(page);
  await expect(dialog(page).getByRole('listitem')).toHaveCount(1);
  await press(page, 'Close');
  await showTab(page, 'My code');
  await expect(editor(page)).toContainText('The model answer');
});

test('a changed score outlasts a reload, a second window, late work and another class', async ({ page, context }) => {
  await openPage(page);
  await expect(page.getByRole('tab', { name: 'Class' })).toHaveCount(0);
  await dropPaths(page, [zipPath(CLASS)]);
  await graded(page, 3);
  await scoreOf(page, 'ortizben').click();
  await page.keyboard.type('885\n');
  await expect(page.getByText('Type a number from 0 to 200')).toBeVisible();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('.5');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Nearly');
  await press(page, 'Done');
  await page.reload();
  await expect(scoreOf(page, 'ortizben')).toHaveText('88.5');

  const other = await context.newPage();
  await openPage(other, { tab: 'Class' });
  await scoreOf(other, 'parkcy').click();
  await other.keyboard.type('70\n');
  await expect(scoreOf(page, 'parkcy')).toHaveText('70');
  await other.close();

  const late = {
    'ortizben_12_910_stack-1.ts': stackBy('Ben'),
    'wudee_LATE_14_911_stack.ts': stackBy('Dee'),
    'zed_15_912_stack.h': 'int x;',
  };
  await dropPaths(page, [zipPath({ ...CLASS, ...late }, 'later.zip')]);
  await expect(status(page)).toHaveText('4 students graded, and 1 not graded');
  await expect(page.getByText('does not have the C++ compiler')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Look at these yourself' })).toHaveText(
    /ortizben This student resubmitted/,
  );
  const rows = String(await bytesOf(page, 'canvas.csv'))
    .trim()
    .split(/\r?\n/);
  expect(rows.slice(2)).toEqual(['leeann,11,,100', 'ortizben,12,,88.5', 'parkcy,13,,70', 'wudee,14,,100']);
  expect(strFromU8(unzipSync(await bytesOf(page, 'feedback.zip'))['ortizben_12_910_feedback.ts'])).toContain('Nearly');

  // The same students hand in the same code for another assignment.
  const next = Object.entries(CLASS).map(([name, content]) => [name.replace('_90', '_99'), content]);
  await dropPaths(page, [zipPath(Object.fromEntries(next), 'next.zip')]);
  await graded(page, 3);
  await expect(scoreOf(page, 'ortizben')).not.toHaveText('88.5');
  await press(page, 'Delete this class');
  await expect(status(page)).toHaveText('No class yet');
  await page.getByRole('combobox', { name: 'Class' }).selectOption({ index: 0 });
  await expect(scoreOf(page, 'ortizben')).toHaveText('88.5');
  await press(page, 'Delete this class');
  await press(page, 'Delete');
  await expect(status(page)).toHaveText('No class yet');
  expect(await storedEntries(page)).toEqual([0, 0, 0]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Nearly');
});

test('a page for students grades by its own points, and asks for the hidden tests', async ({ page }) => {
  const course = {
    ...COURSE,
    'course.json': COURSE['course.json'].replace('"tests"', '"points": {"stack": 30, "course": 5}, "tests"'),
  };
  const starter = { 'stack.ts': stackBy('Your name', '') };
  const saved = test.info().outputPath('lab.html');
  const flags = ['--course', `${folderOf(course, 'course')}/course.json`, '--include-code', '--save', saved];
  execFileSync(process.execPath, ['dist/node/nemo.js', 'open', folderOf(starter, 'starter'), ...flags], {
    stdio: 'pipe',
  });
  for (const name of ['ann', 'ben', 'cy']) folderOf({ 'stack.ts': stackBy(name) }, `section/${name}`);
  mkdirSync(test.info().outputPath('section/dee'));

  await openPage(page, { url: pathToFileURL(saved).href });
  await dropPaths(page, [test.info().outputPath('section')]);
  await graded(page, 4);
  await expect(page.getByRole('button', { name: 'Open as one project' })).toBeVisible();
  await expect(page.getByText('These scores leave out 1 hidden test')).toBeVisible();
  await expect(scoreOf(page, 'ann')).toHaveText('30');
  await dropPaths(page, [zipPath({ ...course, 'starter/stack.ts': starter['stack.ts'] }, 'lab.zip')]);
  await expect(scoreOf(page, 'ann')).toHaveText('35');
  await expect(page.getByText('lab.zip: 1 file.')).toBeVisible();
  await expect(page.getByText('These scores leave out')).toHaveCount(0);
});
