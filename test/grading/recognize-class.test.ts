import { expect, test } from 'vitest';
import { looksLikeClass } from '../../src/grading/recognize-class.ts';
import { lazyFiles, PROJECT, under, zipOf } from '../files/support.ts';

const each = (folders, files) => Object.assign({}, ...folders.split(' ').map((name) => under(`${name}/`, files)));

test.each([
  ['Canvas’s download', { 'one_11_900_list.h': '', 'two_12_901_work.zip': zipOf(PROJECT) }],
  ['Moodle’s', each('One_11_assignsubmission_file Two_12_assignsubmission_file', { 'list.c': '' })],
  ['a zip each, named for the assignment', { 'lab2_lee.zip': zipOf(PROJECT), 'Lab2-park.zip': zipOf(PROJECT) }],
  ['two fish', { ...under('ann/', PROJECT), 'ben.zip': zipOf(PROJECT) }],
  ['three lists, in one more folder', under('section/', each('student-1 student-2 student-3', { 'list.ts': '' }))],
])('%s is a class', async (_, files) => {
  expect(await looksLikeClass(lazyFiles(files))).toBe(true);
});

test.each([
  ['a project', PROJECT],
  ['one in a folder', under('ann/', PROJECT)],
  ['one with a backup', each('fish fish-backup', PROJECT)],
  ['a starter with its solution', each('starter solution', PROJECT)],
  ['one student’s files from Canvas', { 'one_11_900_list.h': '', 'one_11_901_player.cpp': '' }],
  ['data that is named like those', { 'src/main.c': '', 'maze_1_2_a.txt': '', 'maze_3_4_b.txt': '' }],
  ['a term’s work', each('lab1 lab2 Lab_3', { 'main.cpp': '' })],
  ['a folder for each structure', each('LinkedList stack queue', { 'main.cpp': '' })],
  ['the same, with topics', each('lab1_sorting lab2_trees lab3_graphs', { 'main.cpp': '' })],
  ['two programs', each('alpha beta', { 'main.cpp': '' })],
  ['several that one Makefile builds', { ...each('alpha beta gamma', { 'main.c': '' }), Makefile: '' }],
  ['modules', { 'game/main.ts': '', 'model/list.ts': '', 'view/draw.ts': '', 'util/text.ts': '' }],
])('%s is not', async (_, files) => {
  expect(await looksLikeClass(lazyFiles(files))).toBe(false);
});

test('where a class is expected, two students are enough, but the folders of a project are not', async () => {
  expect(await looksLikeClass(lazyFiles(each('ann ben', { 'lab.c': '' })), true)).toBe(true);
  expect(await looksLikeClass(lazyFiles(each('src include', { 'list.h': '' })), true)).toBe(false);
});
