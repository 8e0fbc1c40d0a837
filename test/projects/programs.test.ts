import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { withNewFile, withoutFile, withRenamedFile } from '../../src/projects/edit-files.ts';
import { filesToHandIn } from '../../src/projects/originals.ts';
import { codeOf, filesToRead, isProgram, looksLikeC, mainsOf } from '../../src/projects/programs.ts';
import { deletedFiles, editedFiles, followFolder, projectOf, sortFiles } from '../../src/projects/project.ts';
import { completed, readFolder } from '../../src/projects/read-folder.ts';

const MAIN = 'int main() {}';
const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const namesOf = (files) => files.map(({ name }) => name).sort();

async function read(texts) {
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    size: text.length,
    read: async () => strToU8(text),
  }));
  return completed({ name: 'lab', ...(await readFolder(files)) });
}

describe('a project', () => {
  test.each([
    [{ 'hello.c': MAIN }, true],
    [{ 'broken.cpp': 'int f() { int main() {}' }, true],
    [{ 'list.h': '', 'demo.cpp': MAIN }, true],
    [{ 'list.h': '' }, false],
    [{ 'hello.js': 'console.log(1);' }, true],
    [{ 'tree.ts': 'export class Tree {}' }, true],
    [{ 'list.ts': 'export class List {}' }, false],
    [{ 'list.ts': 'export class List {}', 'demo.ts': "import { List } from './list';" }, true],
    [{ 'player.js': 'module.exports = class {};', 'try.js': '' }, false],
    [{ 'player.cpp': '', 'main.cpp': MAIN }, false],
  ])('of %j is first run as a program: %s', (texts, expected) => {
    expect(isProgram(filesOf(texts))).toBe(expected);
  });

  test('with two languages is built in that of its main, or else of its player', () => {
    const files = filesOf({ 'demo.cpp': MAIN, 'player.ts': 'export {}', 'README.md': '' });
    expect([undefined, 'demo.cpp'].map((main) => namesOf(codeOf(files, main)))).toEqual([['player.ts'], ['demo.cpp']]);
  });

  test('opens on its main, and one in a comment is none', () => {
    const files = filesOf({ 'a.h': '', 'b.cpp': `// ${MAIN}`, 'z.c': MAIN, 'Main.cpp': MAIN });
    expect([mainsOf(files), sortFiles(files).own[0].name]).toEqual([['Main.cpp', 'z.c'], 'Main.cpp']);
  });

  test('keeps its main in src/ beside its list in include/, and reads data from beside either', async () => {
    const { files, originals } = await read({
      'include/list.h': '',
      'src/main.cpp': MAIN,
      'src/in.txt': 'near',
      'data/big.txt': 'far',
    });
    const data = filesToRead(files, originals, 'main.cpp');
    expect([namesOf(files), strFromU8(data['in.txt']), strFromU8(data['data/big.txt'])]).toEqual([
      ['list.h', 'main.cpp'],
      'near',
      'far',
    ]);
  });

  test.each([
    ['#include <stdio.h>\n// a new class\nint main() { puts("a::b"); }', true],
    ['#include <stdio.h>\n#include <vector>', false],
    ['#include <stdlib.h>\nint* p = new int;', false],
    ['#include <stdlib.h>\nstruct node *new = malloc(8); new->next = 0;', true],
    [MAIN, false],
  ])('%j looks like C: %s', (text, expected) => {
    expect(looksLikeC(text)).toBe(expected);
  });
});

describe('a file of a project', async () => {
  const reading = await read({ 'main.cpp': MAIN, 'old.h': 'old', 'maze.txt': '###' });
  const project = projectOf(reading, 'id');
  const old = project.files.find(({ name }) => name === 'old.h');

  test.each(['', 'list', '../a.h', 'a/b.h', '.hidden.h', 'a"b.h', 'MAIN.cpp', 'Maze.txt'])(
    'cannot be called %j',
    (name) => {
      expect(() => withNewFile(project, name)).toThrow(/name has|already has/);
    },
  );

  test('that is renamed stays so when its folder is read again, and in the zip', () => {
    const renamed = followFolder(withRenamedFile(project, old, 'Old.hpp'), 'id', reading);
    expect([...filesToHandIn(renamed.files, renamed.originals).keys()].sort()).toEqual([
      'Old.hpp',
      'main.cpp',
      'maze.txt',
    ]);
    expect([namesOf(editedFiles(renamed)), namesOf(deletedFiles(renamed))]).toEqual([['Old.hpp'], ['old.h']]);
  });

  test('that is deleted comes back if it then changes in its folder', async () => {
    const changed = await read({ 'main.cpp': MAIN, 'old.h': 'newer' });
    expect(followFolder(withoutFile(project, old), 'id', changed).files).toContainEqual({
      name: 'old.h',
      text: 'newer',
    });
  });
});
