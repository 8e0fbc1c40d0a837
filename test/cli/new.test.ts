import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STARTER } from '../../src/exercises/nemo/starter.ts';
import { contentsOf, nemo, scratchFolder } from '../support/nemo.ts';

test('writes the starter in a new folder, and changes nothing the second time', () => {
  const folder = join(scratchFolder(), 'term', 'my fish');
  expect(nemo(['new', folder])).toMatchObject({ status: 0, stdout: expect.stringContaining('Wrote 23 files') });
  expect(nemo(['new', folder]).stdout).toContain('Nothing was changed.');
  expect(contentsOf(folder)).toEqual(STARTER);
});

test('keeps the files that are there, in any letter case', () => {
  const mine = { 'List.h': 'my list', 'player.cpp': '' };
  const folder = scratchFolder(mine);
  expect(nemo(['new', folder]).stdout).toContain(
    'These files already existed, and were not changed: List.h, player.cpp.',
  );
  expect(contentsOf(folder)).toEqual({ ...STARTER, 'list.h': undefined, ...mine });
});

test('does not mix itself into another project', () => {
  const folder = scratchFolder({ 'dllist.h': '' });
  expect(nemo(['new', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('dllist.h is not part of'),
  });
  expect(readdirSync(folder)).toEqual(['dllist.h']);
});

test('says so when the folder is a file', () => {
  const { status, stderr } = nemo(['new', 'notes'], { files: { notes: '' } });
  expect([status, stderr]).toEqual([2, 'notes: Cannot write here: a file with that name already exists.\n']);
});

test.each([
  ['cpp', ['README.md', 'list.h']],
  ['c', ['README.md', 'list.c', 'list.h']],
  ['ts', ['README.md', 'list.ts']],
])('writes a list alone in %s, with a course file around it', (language, names) => {
  const folder = scratchFolder();
  const args = ['new', folder, '--exercise', 'list', '--language', language, '--course'];
  expect(nemo(args).status).toBe(0);
  expect(readdirSync(join(folder, 'starter')).sort()).toEqual(names);
  expect(readdirSync(join(folder, 'tests')).sort()).toEqual([`both-ends.${language}`, 'both-ends.out'].sort());
  expect(nemo(args).stdout).toContain('Nothing was changed.');
});

test.each([
  [['--language', 'c'], 'Nemo is not available in C.'],
  [['--exercise', 'explorer', '--language', 'ts'], 'CS Explorer is available only in C.'],
])('refuses %j', (args, message) => {
  expect(nemo(['new', ...args], { files: {} })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
