import { describe, expect, test } from 'vitest';
import { takeIn } from '../../src/grading/intake.ts';
import { lazyFiles, PROJECT, taken, textsOf, under, zipOf } from '../files/support.ts';

const OLD = { ...PROJECT, 'list.h': 'old list', 'queue.h': 'old queue' };
const { 'list.h': _, ...WITHOUT_LIST } = PROJECT;

test('rich text is named with its file, unless it is a stray, and U+2028 ends no comment', async () => {
  const rtf = '{\\rtf1 list}';
  await expect(takeIn(lazyFiles({ ...PROJECT, 'list.h': rtf }))).rejects.toThrow(/list\.h: This is rich text/);
  const { submission } = await takeIn(lazyFiles({ ...PROJECT, 'list.h': '// a\u2028b', 'notes.h': rtf }));
  expect(submission.files).toContainEqual({ name: 'list.h', text: '// a\u2028b' });
});

describe('finding the project', () => {
  test.each([
    ['as it is', PROJECT],
    ['in nested folders', under('a/b c/', PROJECT)],
    ['in a zip in a zip', { 'outer.ZIP': zipOf({ 'x/inner.zip': zipOf(under('p/', PROJECT)) }) }],
    ['in a folder called Debug', under('Debug/', PROJECT)],
    [
      'among clutter',
      { ...PROJECT, '._list.h': '', '__MACOSX/a.h': '', '.vs/b.h': '', 'x/CMakeFiles/c.cpp': '', 'a.o': '' },
    ],
    ['beside a copy in the build output', { ...under('src/', PROJECT), ...under('x64/Debug/', OLD) }],
    ['above a backup', { ...PROJECT, ...under('old/', OLD), 'old.zip': zipOf(OLD) }],
    ['with an older list.h above it', { 'list.h': 'old list', ...under('p/', PROJECT) }],
    ['with List.h beside list.h', { 'List.h': 'old list', ...PROJECT }],
    ['with its list in another folder', { ...under('src/', WITHOUT_LIST), 'include/list.h': 'list' }],
    ['beside an earlier assignment', { ...under('4/', PROJECT), '3/main.cpp': '', '3/queue.h': '' }],
    ['beside old homework that has no main.cpp', { ...under('4/', PROJECT), '3/queue.h': '', '4/old/a.cpp': '' }],
    ['twice, alike', { ...under('p/', PROJECT), 'p.zip': zipOf(PROJECT) }],
    ['beside a copy of the files to hand in', { ...under('p/', PROJECT), 'hand-in/player.cpp': PROJECT['player.cpp'] }],
    ['beside a damaged zip', { ...PROJECT, 'notes.zip': 'PK' }],
    [
      'as newer files beside a zip',
      { 'list.h': 'list', 'player.cpp': 'update', 'p.zip': zipOf({ ...PROJECT, 'list.h': '' }) },
    ],
    [
      'under Canvas’s names',
      Object.fromEntries(Object.entries(PROJECT).map(([name, text]) => [`s_1_2_${name}`, text])),
    ],
  ])('%s', async (_, files) => {
    expect(await taken(files)).toEqual(PROJECT);
  });

  test('says which copies it did not test', async () => {
    const { notes } = await takeIn(lazyFiles({ ...PROJECT, 'old/list.h': '', 'p.rar': '' }));
    expect(notes).toEqual([
      'p.rar was left out. Only a zip can be opened.',
      'Tested the project in the top folder, and ignored old/list.h.',
    ]);
  });

  test.each([
    [{ ...under('a/', PROJECT), ...under('b/', OLD) }, 'There are 2 different projects here: a and b.'],
    [{ 'a/list.h': '1', 'b/list.h': '2' }, 'There are 2 different projects'],
    [{ 's_1_1_player.cpp': '1', 't_2_2_player.cpp': '2' }, 'different projects here: s and t.'],
    [{ 'notes.txt': '' }, 'There is no C, C++, TypeScript or JavaScript code here.'],
    [{ 'list.ts': ' \n' }, 'There is no code in list.ts.'],
    [{ 'p.zip': 'not one' }, 'p.zip was left out. It is not a zip'],
  ])('refuses %j', async (files, message) => {
    await expect(taken(files)).rejects.toThrow(message);
  });
});

test.each([
  ['CRLF', Buffer.from('é\r\n\r\nb')],
  ['CR', Buffer.from('é\r\rb')],
  ['a byte-order mark', Buffer.from('\uFEFFé\n\nb')],
  ['UTF-16', Buffer.from('\uFEFFé\r\n\r\nb', 'utf16le')],
  ['UTF-16, big end first', Buffer.from('\uFEFFé\n\nb', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('é\r\n\r\nb', 'latin1')],
])('reads a file with %s, and keeps its line numbers', async (_, bytes) => {
  expect(await taken({ 'List.H': bytes })).toEqual({ 'List.H': 'é\n\nb' });
});

test.each([
  [Array.from({ length: 200 }, (_, i) => [`${i}.h`, 0]), 'There are 201 C and C++ files, and the limit is 200.'],
  [[['data.h', 2 * 2 ** 20]], 'larger than the limit of 2 MB. The largest is data.h.'],
])('judges the limits without reading anything (%#)', async (extras, message) => {
  const read = () => Promise.reject(new Error('It was read.'));
  const files = [['player.cpp', 1], ...extras].map(([path, size]) => ({ path, size, read }));
  await expect(takeIn(files)).rejects.toThrow(message);
});

describe('the starter', () => {
  const given = { 'list.h': 'stub', 'stack.h': 'stub', 'player.h': 'given', 'maze.h': 'given', 'room.h': 'given' };
  const starter = Object.entries(given).map(([name, text]) => ({ name, text }));
  const own = { 'List.h': 'mine', 'Maze.h': 'changed' };

  test('fills in what is lacking, replaces changed copies of its own files, and says so', async () => {
    const intake = await takeIn(lazyFiles({ ...own, 'room.h': ' given\n' }), { starter });
    expect(textsOf(intake)).toEqual({ ...given, 'list.h': undefined, 'List.h': 'mine' });
    expect(intake.borrowed).toEqual(['stack.h']);
    expect(intake.notes.at(-1)).toContain('the starter’s versions were used: Maze.h.');
  });

  test('leaves the player’s header and the class of its cells to the student, who cannot claim the maze so', async () => {
    const header = { name: 'player.h', text: 'class Player {\n  DLList<Room> seen;\n};' };
    const mine = { 'player.h': 'Stack<Maze> trick;', 'room.h': 'mine', 'helper.h': 'mine' };
    const options = { starter: starter.with(2, header) };
    expect(await taken({ ...mine, 'maze.h': 'changed' }, options)).toEqual({ ...given, ...mine });
  });

  test('does not make a submission of nothing', async () => {
    await expect(taken({ 'hello.cpp': '' }, { starter })).rejects.toThrow('found only hello.cpp');
  });

  test('is our own for the first edition’s three files, and for no other edition’s', async () => {
    expect(await taken({ 'player.cpp': 'm_brain.pop();' })).toHaveProperty(['aquarium.cpp']);
    expect(await taken({ 'player.cpp': 'm_look.pop();' })).toEqual({ 'player.cpp': 'm_look.pop();' });
  });
});

describe('work that is not Nemo', () => {
  test.each([
    [{ 'Sequence.hpp': 'a' }],
    [{ 'queue.c': 'a', 'main.c': 'b' }],
    [{ 'include/IntList.h': 'a', 'src/IntList.cpp': 'b', 'src/main.cpp': 'c' }],
  ])('is taken under any names: %j', async (files) => {
    expect(Object.values(await taken(files)).sort()).toEqual(Object.values(files));
  });

  test('keeps its own copies and its own main, and gets the rest from the starter', async () => {
    const given = {
      'seq.h': 'given',
      'seq.c': 'stub',
      'node.h': 'given',
      'util.c': 'given',
      'main.c': 'int main() {}',
    };
    const starter = Object.entries(given).map(([name, text]) => ({ name, text }));
    const own = { 'seq.c': 'mine', 'node.h': 'mine', 'try.c': 'int main() { }' };
    const intake = await takeIn(lazyFiles(own), { starter });
    expect(textsOf(intake)).toEqual({ ...given, ...own, 'main.c': undefined });
    expect(intake.borrowed).toEqual(['util.c']);
  });
});

test.each([
  [{ 'lab3.cpp': '#include "Seq.h"\nvoid Seq::add(int n) { size++; }' }, ['lab3.cpp', 'Seq.h']],
  [{ 'mine.h': 'class Seq { void add(int n) { size++; } };' }, ['mine.h']],
  [{ 'pile.h': '#include "seq.h"\nclass Pile { void add(int n) {} };' }, ['pile.h', 'Seq.h', 'Seq.cpp']],
])('the starter’s copy of a file that was renamed is left out: %j', async (own, names) => {
  const starter = [
    { name: 'Seq.h', text: 'class Seq { void add(int n); };' },
    { name: 'Seq.cpp', text: '#include "Seq.h"\nvoid Seq::add(int n) {}' },
  ];
  expect(Object.keys(await taken(own, { starter }))).toEqual(names);
});
