import { expect, test } from 'vitest';
import { takeIn } from '../../../src/submissions/intake/intake.ts';
import { findStudents } from '../../../src/submissions/intake/students.ts';
import { lazyFiles, PROJECT, textsOf, under, zipOf } from './support.ts';

/** What would be tested for each student, or null if nothing. */
async function classOf(files) {
  const { students } = await findStudents(lazyFiles(files));
  const entries = students.map(async ({ name, files }) => [name, await takeIn(files).then(textsOf, () => null)]);
  return Object.fromEntries(await Promise.all(entries));
}

const CLASS = {
  ...under('student-1/', PROJECT),
  'équipe-2.zip': zipOf(PROJECT),
  'student-3/': '',
  'student-4.rar': '',
};

test.each([
  ['as it is', CLASS],
  ['in one more folder', { ...under('section-1/', CLASS), 'section-1/': '', '__MACOSX/section-1/x': '' }],
  ['zipped in a folder', { 'class.zip': zipOf(under('section-1/', CLASS)) }],
])('a folder or zip for each student, %s', async (_, files) => {
  expect(await classOf(files)).toEqual({
    'student-1': PROJECT,
    'équipe-2': PROJECT,
    'student-3': null,
    'student-4': null,
  });
});

test.each([
  under('student-1/project/', PROJECT),
  { 'student-1.zip': zipOf({ ...PROJECT, 'a/player.cpp': '', 'b/player.cpp': '' }) },
])('a class of one keeps that student’s name (%#)', async (files) => {
  expect(await classOf(files)).toEqual({ 'student-1': PROJECT });
});

test('a folder and a zip of one name are two rows', async () => {
  expect(Object.keys(await classOf({ 's/list.h': '', 's.zip': '' })).sort()).toEqual(['s', 's.zip']);
});

test('Canvas’s download', async () => {
  const files = {
    'one_11_900_list.h': 'first try',
    'one_11_1000_list-1.h': 'second try',
    'one_11_901_player (2)-3.cpp': 'update',
    'two_LATE_12_902_my_project-2.zip': zipOf(PROJECT),
    'twin_13_903_list.h': 'of 13',
    'twin_14_904_list.h': 'of 14',
    'three_15_text.html': '',
  };
  const expected = {
    one: { 'list.h': 'second try', 'player.cpp': 'update' },
    two: PROJECT,
    twin_13: { 'list.h': 'of 13' },
    twin_14: { 'list.h': 'of 14' },
    three: null,
  };
  expect(await classOf(files)).toEqual(expected);
  expect(await classOf({ 'submissions.zip': zipOf(files) })).toEqual(expected);
  const { students } = await findStudents(lazyFiles(files));
  expect(students.filter(({ isLate }) => isLate).map(({ name }) => name)).toEqual(['two']);
});

test('tells of files that are nobody’s', async () => {
  const { notes } = await findStudents(lazyFiles({ ...CLASS, 'list.h': '' }));
  expect(notes).toEqual(['In no student’s folder, and left out: list.h.']);
});

test.each([PROJECT, { ...PROJECT, 'Debug/game.exe': '' }])('one submission is not a class (%#)', async (files) => {
  await expect(classOf(files)).rejects.toThrow('This looks like one submission');
});
