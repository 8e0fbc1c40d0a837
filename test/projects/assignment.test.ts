import { describe, expect, test } from 'vitest';
import { fileOfText } from '../../src/files/lazy-file.ts';
import { NEW_DRAFT, NEW_TEST, withStarter } from '../../src/projects/assignment/draft.ts';
import { readDraft, readStarter } from '../../src/projects/assignment/read-draft.ts';
import { studentsProject, teachersFiles } from '../../src/projects/assignment/write-draft.ts';

const picked = (files) => Object.entries(files).map(([path, text]) => fileOfText(path, text));
const SHOWN = { ...NEW_TEST, name: 'small', program: 'int main() {}', input: '2', output: '4' };
const HIDDEN = { ...NEW_TEST, name: 'large', isHidden: true, program: '// 70707', input: '80808', output: '90909' };
const NEMO = { ...NEW_DRAFT, name: 'Fish', tests: [SHOWN, HIDDEN] };
const OWN = withStarter({ ...NEMO, ownFiles: [{ name: 'my_stack.h', text: 'class Stack {};' }] }, 'own');

describe.each([
  ['Nemo', NEMO],
  ['a list in C', { ...withStarter(NEMO, 'list'), language: 'c' }],
  ['CS Explorer', withStarter(NEMO, 'explorer')],
  ['a teacher’s own starter', OWN],
])('%s', (_, draft) => {
  test('gives students the same again from the teacher’s files', async () => {
    const reopened = await readDraft(picked(teachersFiles(draft)), NEW_DRAFT, 'Fish');
    expect(reopened).toMatchObject({ starter: draft.starter, tests: draft.tests });
    expect(await studentsProject(reopened, 'id')).toEqual(await studentsProject(draft, 'id'));
  });

  test('gives students only the name and the points of a hidden test', async () => {
    const project = await studentsProject(draft, 'id');
    expect(project.handout.hidden).toEqual([{ name: 'large', points: 10 }]);
    const originals = project.reading.originals.map(({ base64 }) => atob(base64));
    expect(originals).toContain('4');
    expect(JSON.stringify([project, originals])).not.toMatch(/70707|80808|90909/);
  });
});

test('a course file adds its tests, and keeps the keys that the dialog has no field for', async () => {
  const settings = { order: 'any', firstIndex: 1, required: ['list.addFront'], points: { 'list.find': 5, course: 8 } };
  const course = JSON.stringify({ version: 1, ...settings, tests: [{ name: 'silent', output: 'out/none.txt' }] });
  const draft = await readDraft(picked({ 'course.json': course, 'none.txt': '' }), NEMO, '');
  const files = teachersFiles(draft);
  const written = JSON.parse(files['course.json']);
  expect(written).toMatchObject({ ...settings, tests: [{ name: 'small' }, { name: 'large' }, { name: 'silent' }] });
  expect(files[written.tests[2].output].trim()).toBe('');
});

test('a starter is one project with its texts, and without the files of hidden tests', async () => {
  const course = JSON.stringify({
    version: 1,
    tests: [{ name: 'a', program: 'a.cpp', output: 'a.txt', hidden: true }],
  });
  const files = { 'list.h': 'class List {};', 'README.md': '', 'answers.pdf': '', 'a.cpp': '', 'a.txt': '' };
  const starter = await readStarter(picked({ ...files, 'course.json': course }));
  expect(starter.map(({ name }) => name)).toEqual(['list.h', 'README.md']);
});

test('a starter is not taken from beside a solution', async () => {
  const files = { 'list.h': 'class List { int size; };', 'starter/list.h': 'class List {};' };
  await expect(readStarter(picked(files))).rejects.toThrow('There is more than one list.h.');
});

test.each([
  [{ points: { list: '1,5' } }, 'The points of "List" must be a number'],
  [{ points: {}, tests: [] }, 'Give points to a part or a test.'],
  [{ tests: [SHOWN, { ...SHOWN, name: 'small ' }] }, 'Two tests are called'],
  [{ tests: [{ ...SHOWN, ending: 'ts' }] }, 'not in the same language as the starter'],
  [{ starter: 'list', tests: [{ ...SHOWN, program: '' }] }, 'needs a program'],
  [{ starter: 'own' }, 'Choose the files of your starter.'],
  [{ starter: 'own', ownFiles: [{ name: 'a.cpp', text: '// 70707\n' }] }, 'a.cpp is a file of the hidden test'],
])('%j is not saved', async (changes, message) => {
  await expect(studentsProject({ ...NEMO, ...changes }, 'id')).rejects.toThrow(message);
});
