import { execFileSync } from 'node:child_process';
import { strFromU8, unzipSync } from 'fflate';
import { solvedScripts } from '../exercises/nemo/solved-scripts.ts';
import { editor, folderOf, openCode, results, run, test, typeAtTop } from './code-support.ts';
import { pageFile, savePage } from './share-support.ts';
import { choose, downloadOf, expect, expectAccessible, openPage, press, slowDownStorage } from './support.ts';

const SECRET = 'console.log(7 * 10101);';
const field = (page, name) => page.getByRole('textbox', { name, exact: true }).last();
const saveForStudents = async (page) => String((await downloadOf(page, () => press(page, 'Save for students'))).bytes);

async function openDialog(page) {
  await press(page, 'Teach');
  await press(page, 'Create an assignment');
}

async function addTest(page, texts) {
  await press(page, 'Add a test');
  for (const [name, text] of Object.entries(texts)) await field(page, name).fill(text);
}

test('a student sees the points that nemo grade gives, and nothing of a hidden test but its name', async ({ page }) => {
  await openPage(page);
  await openDialog(page);
  await press(page, 'Save for students');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('Give the assignment a name.');
  await field(page, 'Name').pressSequentially('Fish <b>1</b>');
  await expect(page.getByRole('dialog')).toContainText('C and C++ need the compiler');
  await choose(page, 'Language', 'TypeScript');
  await field(page, 'List').fill('30');
  const program = "import { List } from './list.ts';\nconsole.log(new List().getSize());";
  const shares = { 'Points of the test': '' };
  await addTest(page, { 'Name of the test': 'starts empty', ...shares, Program: program, 'Expected output': '0' });
  await addTest(page, { 'Name of the test': 'large', ...shares, Program: SECRET, 'Expected output': '1' });
  await page.getByRole('checkbox', { name: 'Hidden' }).last().check();
  await field(page, 'Split among tests without points').fill('10');
  await expectAccessible(page);

  await page.reload();
  await openDialog(page);
  await expect(page.getByRole('dialog')).toContainText('Total points: 100');
  const html = await saveForStudents(page);
  const zip = await downloadOf(page, () => press(page, 'Download my zip'));
  await press(page, 'Close');
  expect(Object.values(unzipSync(zip.bytes)).map((bytes) => strFromU8(bytes))).toContain(SECRET);
  expect(html + (await savePage(page))).not.toContain(SECRET);

  // A method that is left out is still asked for.
  await openPage(page, { url: pageFile(html) });
  const assignment = page.getByRole('article', { name: 'Assignment' });
  await expect(assignment.locator('.points tr').first()).toHaveText('List30');
  await expect(assignment).not.toContainText('Unless your course');
  const solved = solvedScripts('ts');
  await openCode(page, { ...solved, 'list.ts': solved['list.ts'].replace(/getRear\(.*\{[^}]*\}/, '') });
  await expect(editor(page)).toContainText('return this.size;');
  await run(page);
  const work = await downloadOf(page, () => press(page, 'Download as a zip'));
  const args = ['--course', `${folderOf({ [zip.name]: zip.bytes }, 'course')}/${zip.name}`, '--json'];
  const submissions = folderOf({ 'ann.zip': work.bytes }, 'class');
  const grade = JSON.parse(execFileSync(process.execPath, ['dist/node/nemo.js', 'grade', submissions, ...args]));
  expect(grade.score).toBeGreaterThan(65);
  expect(grade.score).toBeLessThan(95);
  await expect(results(page).getByRole('table', { name: 'Points' }).getByRole('row')).toHaveText([
    /^List[\d.]+ of 30$/,
    'Stack20 of 20',
    'Search, teleporting20 of 20',
    'Search, smooth20 of 20',
    'Teacher’s tests5 of 5',
    'Hidden: large? of 5',
    `Total${grade.score} of ${grade.outOf}`,
  ]);

  await openCode(page, { 'list.ts': solved['list.ts'] });
  await run(page);
  await expect(results(page)).toContainText('These are also graded, but are missing: the stack and the search.');
});

test('the students’ file reopens on their work, also once its points have changed, until they start over', async ({
  page,
  context,
}) => {
  await openPage(page);
  await openDialog(page);
  await choose(page, 'Starter', 'A linked list alone');
  await choose(page, 'Language', 'JavaScript');
  await field(page, 'Name').fill('First');
  const first = pageFile(await saveForStudents(page), 'first.html');
  await field(page, 'List').fill('60');
  const corrected = pageFile(await saveForStudents(page), 'corrected.html');
  await field(page, 'Name').fill('Second');
  const second = pageFile(await saveForStudents(page), 'second.html');

  const reopen = async (url, name, prepare = undefined) => {
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    page = await context.newPage();
    await prepare?.(page);
    await openPage(page, { url });
    await expect(page.getByRole('region', { name: 'Project' }).getByRole('heading', { name })).toBeVisible();
    await expect(editor(page)).toContainText('class List');
  };
  await reopen(first, 'First');
  await typeAtTop(page, '// mine\n');
  await page.reload();
  await expect(editor(page)).toContainText('// mine');
  await reopen(second, 'Second');
  await expect(editor(page)).not.toContainText('// mine');
  await typeAtTop(page, '// other\n');
  await reopen(corrected, 'First', slowDownStorage);
  await expect(editor(page)).toContainText('// mine');
  await run(page);
  await expect(results(page).getByRole('row', { name: 'Total' })).toContainText('of 60');

  await press(page, 'Start over');
  await reopen(corrected, 'First');
  await expect(editor(page)).not.toContainText('// mine');
  await press(page, 'My work');
  const projects = page.getByRole('listitem').filter({ hasText: 'Code ·' });
  await projects.getByRole('button', { name: 'Open First' }).last().click();
  await expect(editor(page)).toContainText('// mine');
});
