import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listClass } from '../../../src/cli/assignment/list-class.ts';
import { listPaths } from '../../../src/cli/assignment/list-files.ts';
import { scratchFolder } from '../../support/nemo.ts';

const pathsOf = (files) => files.map(({ path, obstacle }) => (obstacle ? `${path}: ${obstacle}` : path)).sort();

test('files and folders that are named together keep their places', () => {
  const folder = scratchFolder({ '.work/a/list.h': '', 'b/stack.h': '', 'b/.git/x.h': '', 'b/c/queue.h': '' });
  const paths = ['.work/a/list.h', 'b', 'b/'].map((path) => join(folder, path));
  expect(pathsOf(listPaths(paths))).toEqual(['b/c/queue.h', 'b/stack.h', 'work/a/list.h']);
});

test.skipIf(process.platform === 'win32')('no link leads in a circle or into another student’s work', async () => {
  const folder = scratchFolder({ 'class/one/list.h': '', 'class/two/v2/stack.h': '', 'elsewhere/list.h': '' });
  const links = {
    'two/list.h': '../one/list.h',
    'two/loop': '.',
    'two/self': 'self',
    'two/stack.h': 'v2/stack.h',
    three: '../elsewhere',
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(folder, 'class', path));
  expect(pathsOf(await listClass(join(folder, 'class')))).toEqual([
    'one/list.h',
    'three/list.h',
    'two/list.h: It is a link.',
    'two/loop: It is a link.',
    'two/self: Cannot read the file (ELOOP).',
    'two/stack.h',
    'two/v2/stack.h',
  ]);
});

test('the starter and results are no students, but a student who holds the results still is', async () => {
  const folder = scratchFolder({
    'one/list.h': '',
    'given/list.h': '',
    'old/.nemo-grade': '',
    'old/one.html': '',
    'new/a/x': '',
  });
  const list = async (out) => pathsOf(await listClass(folder, join(folder, 'given'), join(folder, out)));
  expect(await list('new/a')).toEqual(['one/list.h']);
  expect(await list('one')).toEqual(['new/a/x', 'one/list.h']);
});

test('nor are they deeper in the class’s folder', async () => {
  const folder = scratchFolder({ 'term/one/list.h': '', 'term/given.zip': '', 'term/results/one.html': '' });
  const files = await listClass(folder, join(folder, 'term/given.zip'), join(folder, 'term/results'));
  expect(pathsOf(files)).toEqual(['term/one/list.h']);
});
