import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { withNewFile, withoutFile, withRenamedFile } from '../../src/projects/edit-files.ts';
import { filesToHandIn } from '../../src/projects/originals.ts';
import { codeOf, filesToRead, hasTests, isProgram, looksLikeC, mainsOf } from '../../src/projects/programs.ts';
import { deletedFiles, editedFiles, followFolder, projectOf, sortFiles } from '../../src/projects/project.ts';
import { completed, readFolder } from '../../src/projects/read-folder.ts';

const MAIN = 'int main() {}';
const NODE = 'struct cell { int item; struct cell *below; };';
const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const namesOf = (files) => files.map(({ name }) => name).sort();

async function read(texts) {
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    size: text.length,
    read: async () => (typeof text === 'string' ? strToU8(text) : text),
  }));
  return completed({ name: 'lab', ...(await readFolder(files)) });
}

describe('a project', () => {
  test.each([
    [{ 'hello.c': MAIN }, true],
    [{ 'broken.cpp': 'int f() { int main() {}' }, true],
    [{ 'list.h': '', 'demo.cpp': MAIN }, true],
    [{ 'list.h': '' }, false],
    [{ 'lab.c': `${NODE} void push(struct cell **top, int item) {} ${MAIN}` }, true],
    [{ 'lab.c': `${NODE} void push(struct cell **top, int item) {} int pop(struct cell **top) {} ${MAIN}` }, false],
    [{ 'Bag.hpp': `${NODE} class Bag { public: bool add(int item); };` }, false],
    [{ 'lab.js': 'class Line {\n  append(item) { this.last.next = { item }; }\n}\nmodule.exports = Line;' }, false],
    [{ 'hello.js': 'console.log(1);' }, true],
    [{ 'tree.ts': 'export class Tree {}' }, true],
    [{ 'list.ts': 'export class List {}' }, false],
    [{ 'list.ts': 'export class List {}', 'demo.ts': "import { List } from './list';" }, true],
    [{ 'player.js': 'module.exports = class {};', 'try.js': '' }, false],
    [{ 'player.cpp': '', 'main.cpp': MAIN }, false],
  ])('of %j is first run as a program: %s', (texts, expected) => {
    expect(isProgram(filesOf(texts))).toBe(expected);
  });

  test.each([
    ['main.cpp', 'int main() { vector<int> v; v.push_back(1); v.pop_back(); return v.size(); }'],
    ['tree.c', 'struct tree { int key; struct tree *left, *right; }; void insert(struct tree *top, int key) {}'],
    ['notes.c', `/* ${NODE} */ void add(int item) {}`],
    ['main.js', 'const list = [];\nlist.push(1);\nconsole.log(list.pop());'],
  ])('of %s with no structure offers no tests', (name, text) => {
    expect(hasTests([{ name, text }])).toBe(false);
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

describe('a course file among the files', () => {
  const courseOf = (...tests) => JSON.stringify({ version: 1, tests });
  const course = courseOf(
    { name: 'open', program: 'tests/open.cpp', input: 'tests/both.in', output: './tests/open.out' },
    { name: 'closed', program: 'tests/closed.cpp', input: 'tests/both.in', output: 'tests/closed.out', hidden: true },
  );
  const tests = { 'open.cpp': MAIN, 'both.in': '1', 'open.out': '2', 'closed.cpp': 'secret', 'closed.out': 'secret' };
  const inFolder = Object.fromEntries(Object.entries(tests).map(([name, text]) => [`tests/${name}`, text]));

  test.each([tests, inFolder])('gives the rules, and nothing of a hidden test stays, %#', async (others) => {
    const { files, originals, rules } = await read({ 'list.h': '', 'lab3.json': course, ...others });
    const zipped = [...filesToHandIn(files, originals).values()].map((bytes) => strFromU8(bytes));
    expect(namesOf(files)).toEqual(['list.h']);
    expect(rules.tests).toEqual([{ name: 'open', program: { name: 'open.cpp', text: MAIN }, input: '1', output: '2' }]);
    expect(zipped.sort()).toEqual(['', '1', '2', MAIN, course]);
  });

  test('is known in UTF-16 too, as PowerShell writes it', async () => {
    const { files } = await read({ 'list.h': '', 'lab3.json': Buffer.from(`\uFEFF${course}`, 'utf16le'), ...tests });
    expect(namesOf(files)).toEqual(['list.h']);
  });

  test('does not take one picked file for two of the same name', async () => {
    const twice = courseOf({ name: 'a', input: 'a/1.in' }, { name: 'b', input: 'b/1.in' });
    const { rules, notes } = await read({ 'main.c': MAIN, 'course.json': twice, '1.in': '' });
    expect([rules, notes]).toEqual([undefined, [expect.stringContaining('It names "a/1.in"')]]);
  });

  test('is only noted if it is broken, unless it may hide tests', async () => {
    expect((await read({ 'list.h': '', 'course.json': '{\n"version": 1,,' })).notes.join()).toContain('course.json:2');
    await expect(read({ 'list.h': '', 'course.json': course.slice(1), ...tests })).rejects.toThrow('course.json:1');
  });

  test('is no other JSON', async () => {
    const { rules, notes } = await read({ 'list.js': '', 'package.json': '{"version": "1.0.0", "tests": []}' });
    expect([rules, notes]).toEqual([undefined, []]);
  });
});

describe('a file of a project', async () => {
  const reading = await read({ 'main.cpp': MAIN, 'old.h': 'old', 'maze.txt': '###' });
  const project = projectOf(reading, 'id');
  const old = project.files.find(({ name }) => name === 'old.h');

  test.each(['', 'list', '../a.h', 'a/b.h', '.hidden.h', 'a"b.h', 'MAIN.cpp', 'Maze.txt'])(
    'cannot be called %j',
    (name) => {
      expect(() => withNewFile(project, name)).toThrow(/Use only letters|already has/);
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
