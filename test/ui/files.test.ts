import { expect, test } from 'vitest';
import { safeStemOf, withoutExtension } from '../../src/ui/files.ts';

test.each([
  ['Lesson 3.1', 'Lesson 3.1', 'Lesson-3.1'],
  ['Lesson 3.2.TXT', 'Lesson 3.2', 'Lesson-3.2'],
  ['maze.v2', 'maze.v2', 'maze.v2'],
  ['Dr. Who.kwld', 'Dr. Who', 'Dr-Who'],
  ['../a/b.png', '../a/b', 'a-b'],
  ['भूलभुलैया.csv', 'भूलभुलैया', 'भूलभुलैया'],
  ['?.txt', '?', ''],
])('%s loses only a known extension', (name, stem, safeStem) => {
  expect([withoutExtension(name), safeStemOf(name)]).toEqual([stem, safeStem]);
});
