import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEDGER, writeResults } from '../../../src/cli/assignment/results-folder.ts';
import { writeTogether } from '../../../src/cli/assignment/write-together.ts';
import { contentsOf, scratchFolder } from '../../support/nemo.ts';

const write = (folder, files) => writeResults(folder, new Map(Object.entries(files)));
const visible = (folder) => ({ ...contentsOf(folder), [LEDGER]: undefined });

test('a rerun replaces its own files, removes those that are stale, and touches no other', async () => {
  const folder = scratchFolder({ 'notes.html': 'mine' });
  await write(folder, { 'a b.html': 'old', 'gone.html': 'old', 'edited.html': 'old' });
  writeFileSync(join(folder, 'edited.html'), 'with remarks');
  writeFileSync(join(folder, 'copy.html'), 'old');
  await write(folder, { 'a b.html': 'new' });
  expect(visible(folder)).toEqual({
    'notes.html': 'mine',
    'a b.html': 'new',
    'edited.html': 'with remarks',
    'copy.html': 'old',
  });
});

test('nothing is written if that would destroy a file of somebody’s, or an edit', async () => {
  const folder = scratchFolder({ 'b.html': 'mine' });
  await write(folder, { 'a.html': 'old', 'grades.csv': 'old' });
  writeFileSync(join(folder, 'grades.csv'), 'adjusted');
  const before = contentsOf(folder);
  await expect(write(folder, { 'a.html': 'new', 'b.html': 'new', 'grades.csv': 'new' })).rejects.toThrow(
    'Will not overwrite b.html and grades.csv',
  );
  expect(contentsOf(folder)).toEqual(before);
});

test.each([
  ['writing', { 'a.html': 'new', ['b'.repeat(300)]: 'new' }, []],
  ['replacing', { 'a.html': 'new', 'b.html': 'new' }, ['gone.html', 'c'.repeat(300)]],
])('a failure while %s leaves the folder as it was', (_, files, stale) => {
  const before = { 'a.html': 'old', 'gone.html': 'old' };
  const folder = scratchFolder(before);
  expect(() => writeTogether(folder, new Map(Object.entries(files)), stale)).toThrow(
    'No file in the folder was changed',
  );
  expect(contentsOf(folder)).toEqual(before);
});
