import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translateCalls } from '../../src/exercises/structure/own-calls.ts';
import { ROLES } from '../../src/exercises/structure/roles.ts';
import { compilerElements, packFile, unpackFile } from '../../src/languages/cpp/toolchain/packed-compiler.ts';
import { DEMONSTRATIONS } from '../../src/playground/scripts.ts';
import { movedLine } from '../../src/projects/moved-line.ts';
import { editedFiles, followFolder, NO_PROJECT, sortFiles } from '../../src/projects/project.ts';
import { STARTING_POINTS } from '../../src/projects/ready-made.ts';
import { PROJECT_KIND, saveProject } from '../../src/ui/code/project/project-document.ts';
import { parse } from '../../src/ui/documents/schema.ts';

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const textsOf = (files) => Object.fromEntries(files.map(({ name, text }) => [name, text]));

function follow(before, here, there) {
  const project = { ...NO_PROJECT, files: filesOf(here), folder: { id: 'x', files: filesOf(before) } };
  const after = followFolder(project, 'x', { name: '', files: filesOf(there), originals: [], notes: [] });
  return [textsOf(after.files), textsOf(after.conflicts), editedFiles(after).map(({ name }) => name)];
}

test('a folder that is read again brings its changes, and keeps those that were made only in the page', () => {
  const before = { 'a.h': '1', 'b.h': '1', 'gone.h': '1' };
  expect(
    follow(before, { ...before, 'a.h': 'page', 'added.h': '1' }, { 'a.h': '1', 'b.h': 'disk', 'new.h': '1' }),
  ).toEqual([{ 'a.h': 'page', 'b.h': 'disk', 'added.h': '1', 'new.h': '1' }, {}, ['a.h']]);
});

test('no edit in the page is lost', () => {
  const text = fc.option(fc.constantFrom('1', '2', '3'), { nil: undefined });
  const holding = (one) => (one === undefined ? {} : { 'a.h': one });
  fc.assert(
    fc.property(text, fc.constantFrom('1', '2', '3'), text, (before, here, there) => {
      const [texts, conflicts] = follow(holding(before), holding(here), holding(there));
      expect(texts['a.h']).toBe(there === before ? here : there);
      expect(conflicts).toEqual(holding(here !== before && texts['a.h'] !== here ? here : undefined));
    }),
    { seed: 1 },
  );
});

test('the files that students write come first', () => {
  expect(sortFiles(STARTING_POINTS.cpp.template).own.map(({ name }) => name)).toEqual([
    'list.h',
    'stack.h',
    'player.cpp',
    'player.h',
  ]);
});

test('a line is followed through an edit, unless it was edited itself', () => {
  expect([1, 2, 3].map((line) => movedLine('a\nb\nc', 'a\nB\nmore\nc', line))).toEqual([1, undefined, 4]);
  expect([1, 2, 3].map((line) => movedLine('a\nb\nc', 'c', line))).toEqual([undefined, undefined, 1]);
});

test('the calls of the Structures tab get numbers for their items, and say what was left out', () => {
  const methods = [
    { role: 'addRear', name: 'append', takes: ['item'] },
    { role: 'addAt', name: 'put', takes: ['item', 'index'] },
  ];
  const calls = [
    ['addToRear', 'kelp'],
    ['addToRear', '10'],
    ['addItem', '1', 'kelp'],
    ['addItem', '1.5', 'x'],
    ['getFront'],
    ['clear'],
  ];
  const { steps, notes } = translateCalls(calls, methods);
  expect(steps.map(({ action, index, item }) => [action, index, item].join(' ').trim())).toEqual([
    'addRear 0 20',
    'addRear 0 10',
    'addAt 1 20',
    'destroy',
    'create',
  ]);
  expect(notes.join(' ')).toMatch(/"kelp" is 20.*addItem\(1\.5, "x"\) and getFront\(\)/);
  expect(translateCalls(DEMONSTRATIONS.Stack, []).steps).toEqual([]);
});

test('a stored project comes back whole, and a damaged or later one is refused', () => {
  const readSavedProject = (content) => parse(PROJECT_KIND.schema, { name: 'Mine', content }).content;
  const stored = {
    version: 1,
    files: [{ name: 'list.h', text: '// mine' }],
    notes: ['A note.'],
    rules: { order: 'any', names: { 'list.find': 'seek' }, mazes: { tiny: 'SE\n' } },
    calls: { list: [{ action: 'addAt', index: 1, item: 10 }] },
    folder: { id: 'f', files: [{ name: 'list.h', text: '' }] },
  };
  const added = { version: 3, originals: [], conflicts: [], created: [], input: { text: '', isClosed: false } };
  expect(saveProject(readSavedProject(stored))).toEqual({ ...stored, ...added });
  const second = {
    ...stored,
    version: 2,
    originals: [
      { path: 'src/list.h', base64: '', isTested: true },
      { path: 'maze.txt', base64: 'U0U=', isAdded: true },
    ],
    conflicts: [{ name: 'list.h', text: '// earlier' }],
    created: ['list.h'],
    input: { text: '1 2', isClosed: true },
    folder: { ...stored.folder, name: 'fish' },
  };
  expect(saveProject(readSavedProject(second))).toEqual({ ...second, version: 3 });
  const third = {
    ...second,
    version: 3,
    rules: { ...stored.rules, firstIndex: 1, required: { 'list.find': 'seek' }, tests: [{ name: 'a', output: '1' }] },
    corrections: { names: { 'list.find': 'none' }, firstIndex: 0 },
    calls: { list: Object.keys(ROLES.list).map((action) => ({ action, index: 0, item: 0 })) },
  };
  expect(saveProject(readSavedProject(third))).toEqual(third);
  expect(() => readSavedProject({ ...second, originals: [{ path: 'a/../../b', base64: '' }] })).toThrow('path');
  expect(() => readSavedProject({ ...second, originals: [{ path: 'a', base64: 'U0=U' }] })).toThrow('base64');
  expect(() => readSavedProject({ ...stored, version: 4 })).toThrow('newer version');
  expect(() => readSavedProject({ ...stored, files: [{ name: '../list.h', text: '' }] })).toThrow('name');
  expect(() => readSavedProject({ ...stored, calls: { list: [{ action: 'push' }] } })).toThrow('call');
  expect(() => readSavedProject({ ...stored, rules: { order: 'WWWW', names: {} } })).toThrow('order');
});

test('a packed file comes back from its pieces', async () => {
  const bytes = new Uint8Array(2 ** 20).map((_, i) => Math.imul(i * i, 2654435761) >>> 24);
  const html = await (await compilerElements(() => packFile(new Blob([bytes])))).text();
  const pieces = Array.from(html.matchAll(/"llvm\.core\.wasm">([^<]*)</g), ([, piece]) => piece);
  expect(pieces.length).toBeGreaterThan(1);
  expect(Buffer.from(await unpackFile(pieces.join(''))).equals(bytes)).toBe(true);
});
