import { expect, test } from 'vitest';
import { takeIn } from '../../src/grading/intake.ts';
import { findStudents } from '../../src/grading/students.ts';
import { lazyFiles, PROJECT, textsOf, under, zipOf } from '../files/support.ts';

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
  expect(Object.keys(await classOf({ 's/list.h': '', 's.zip': '' })).sort()).toEqual(['s', 's (2)']);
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
  const { notes } = await findStudents(lazyFiles({ ...CLASS, 'roster.csv': '' }));
  expect(notes).toEqual(['These files are not in any student’s folder, so they were left out: roster.csv.']);
});

const zipped = (list) => zipOf({ ...PROJECT, 'list.h': list });
const UUID = '0a1b2c3d-4e5f-4a6b-8c7d-9e0f1a2b3c4d';

// Each student's list.h has a text of its own, or is undefined if they have none.
test.each([
  ['a ninth upload', { 'kim_7_90_list-7.h': 'old', [`kim_7_91_list-${UUID}.h`]: 'a' }, { kim: 'a' }],
  [
    'groups whose names end in a number',
    {
      'team_1_104_30_list.h': 'a',
      'team_1_104_31_stack.h': '',
      'team_2_105_940_fish.zip': zipped('b'),
      'team_3_LATE_106_950_list.h': 'c',
      'team_4_107_text.html': '',
      '5_108_960_list.h': 'd',
      '_109_970_list.h': 'e',
    },
    { team_1: 'a', team_2: 'b', team_3: 'c', team_4: undefined, 5: 'd', _109: 'e' },
  ],
  [
    'two groups of one name',
    { 'team_1_104_930_fish.zip': zipped('a'), 'team_1_105_940_fish.zip': zipped('b') },
    { team_1_104: 'a', team_1_105: 'b' },
  ],
  [
    'files whose names begin with a number',
    { 'kim_7_90_3_fish.zip': zipped('a'), 'lee_8_91_2026_notes.pdf': '', 'lee_8_92_list.h': 'b' },
    { kim: 'a', lee: 'b' },
  ],
  [
    'anonymous grading',
    { 'anon_aB3xZ_90_list.h': 'a', 'LATE_anon_Ab3xz_91_list.h': 'b', 'anon_12345_92_7_fish.zip': zipped('c') },
    { anon_aB3xZ: 'a', anon_Ab3xz: 'b', anon_12345: 'c' },
  ],
  [
    'a second zip of one student',
    {
      'kim_7_90_fish.zip': zipped('a'),
      'kim_7_91_pictures.zip': zipOf({ 'run.png': '' }),
      'lee_8_92_fish.zip': zipped('old'),
      'lee_8_93_fish-1.zip': zipped('b'),
    },
    { kim: 'a', lee: 'b' },
  ],
  [
    'zips that only look like Canvas’s',
    { 'hw_3_11_fish.zip': zipped('a'), 'hw_3_12_fish (1).zip': zipped('b'), 'hw_3_13_essay.zip': zipOf({ a: '' }) },
    { hw_3_11: 'a', hw_3_12: 'b', hw_3_13: undefined },
  ],
  [
    'such zips under two prefixes',
    { 'hw_3_11_kim.zip': zipped('a'), 'hw_3_12_lee.zip': 'cut short', 'lab_4_13_roy.zip': zipped('c') },
    { hw_3_11: 'a', hw_3_12: undefined, lab: 'c' },
  ],
  [
    'files that only look like Canvas’s',
    { 'hw_3_11_list.h': 'a', 'hw_3_11_stack.h': '', 'hw_3_12_list.h': 'b' },
    { hw_3_11: 'a', hw_3_12: 'b' },
  ],
  [
    'a folder with the name of a student in Canvas',
    { 'kim_7_90_list.h': 'a', 'kim/list.h': 'b' },
    { kim: 'a', 'kim (2)': 'b' },
  ],
  [
    'Moodle’s download',
    {
      'Kim_11_assignsubmission_file/list.h': 'a',
      'Kim_11_assignsubmission_onlinetext/onlinetext.html': '',
      'Kim_12_assignsubmission_file_/fish.zip': zipped('b'),
      'Lee_13_assignsubmission_onlinetext/onlinetext.html': '',
      'Default group_assignsubmission_file/src/list.h': 'c',
    },
    { Kim_11: 'a', Kim_12: 'b', Lee_13: undefined, 'Default group': 'c' },
  ],
  [
    'Moodle’s download without folders',
    { 'Kim_11_assignsubmission_file_list.h': 'a', 'Lee_12_assignsubmission_file_hw_3_4_fish.zip': zipped('b') },
    { Kim_11: 'a', Lee_12: 'b' },
  ],
  ['an accent stored in two ways', { 'Jose\u0301/list.h': 'a', 'José/list.h': 'b' }, { José: 'a', 'José (2)': 'b' }],
  [
    'a folder of hidden files',
    { 'kim/list.h': 'a', 'lee/list.h': 'b', 'roy/.git/HEAD': '' },
    { kim: 'a', lee: 'b', roy: undefined },
  ],
])('each student has one row: %s', async (_, files, lists) => {
  for (const download of [files, { 'class.zip': zipOf(under('section/', files)) }]) {
    const rows = Object.entries(await classOf(download));
    expect(Object.fromEntries(rows.map(([name, texts]) => [name, texts?.['list.h']]))).toStrictEqual(lists);
  }
});

const SECTION = { 'kim_7_90_player.cpp': '', 'lee_8_91_fish.zip': '' };

test.each([
  [lazyFiles({ ...CLASS, 'roy-player.cpp': '' }), 'It is not clear whose code this is: roy-player.cpp.'],
  [lazyFiles({ 'a.zip': zipOf(SECTION), ...under('b/', SECTION) }), 'a.zip contains the work of several students.'],
  [[...lazyFiles({ '??/list.h': 'a' }), ...lazyFiles({ '??/list.h': 'b' })], 'Two files are named ??/list.h.'],
])('fails where a student would have no row (%#)', async (files, message) => {
  await expect(findStudents(files)).rejects.toThrow(message);
});

test.each([PROJECT, { ...PROJECT, 'Debug/game.exe': '' }])('one submission is not a class (%#)', async (files) => {
  await expect(classOf(files)).rejects.toThrow('This looks like one submission');
});

test('students who name their files as they like stay apart in a zipped folder, and one project stays whole', async () => {
  const [one, other] = [{ 'Sequence.hpp': 'a' }, { 'main.c': 'b' }];
  expect(await classOf({ 'class.zip': zipOf(under('hw/', { ...under('a/', one), ...under('b/', other) })) })).toEqual({
    a: one,
    b: other,
  });
  expect(await classOf(under('a/', { ...under('include/', one), ...under('src/', other) }))).toEqual({
    a: { ...one, ...other },
  });
});
