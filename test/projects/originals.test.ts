import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { filesToHandIn } from '../../src/projects/originals.ts';
import { addFiles, followFolder, projectOf } from '../../src/projects/project.ts';
import { readFolder } from '../../src/projects/read-folder.ts';
import { lazyFiles, PROJECT, under, zipOf } from '../files/support.ts';

const read = async (files) => ({ name: 'fish', ...(await readFolder(lazyFiles(files))) });
const handedIn = ({ files, originals }) =>
  Object.fromEntries(Array.from(filesToHandIn(files, originals), ([path, bytes]) => [path, strFromU8(bytes)]));

const FOLDER = {
  ...under('src/', { ...PROJECT, 'list.h': 'one\r\ntwo\r\n' }),
  'old/list.h': 'a backup',
  'data/maze.txt': 'XSEX\r\n',
  'test1.out': 'expected',
  Makefile: 'all:',
  'fish.vcxproj': '<Project/>',
  'empty.txt': '',
};
const WRITTEN_BY_TOOLS = {
  'src/main.o': 'x',
  'fish.exe': 'MZ',
  'src/game': '\x7fELF',
  'x64/Debug/fish.log': 'x',
  'cmake-build-debug/Makefile': 'x',
  'a.out.dSYM/Contents/Info.plist': 'x',
  'fish.xcodeproj/xcuserdata/me.plist': 'x',
  '.git/config': 'x',
  '.vs/fish.json': 'x',
  'Thumbs.db': 'x',
};

test.each([
  ['a folder', (files) => files],
  ['a zip', (files) => ({ 'week 9.zip': zipOf(under('fish/', files)) })],
  ['a folder that is called build', (files) => under('build/', files)],
])('%s is handed in as it came, without what tools wrote', async (_, pack) => {
  const reading = await read(pack({ ...FOLDER, ...WRITTEN_BY_TOOLS }));
  expect(handedIn(reading)).toEqual(FOLDER);
  expect(reading.notes.join()).not.toContain('zip that you download');
});

test('every byte is kept, in a picture, in C++ that is not UTF-8, and in a zip beside the project', async () => {
  const bytes = {
    'picture.png': Uint8Array.from({ length: 100_000 }, (_, i) => i),
    'stack.h': Uint8Array.from([47, 47, 0xe9, 13, 10]),
    'notes.zip': zipOf({ 'a.txt': 'a' }),
  };
  const { files, originals } = await read(bytes);
  expect(Object.fromEntries(filesToHandIn(files, originals))).toEqual(bytes);
});

test('what is too large, or would be unpacked elsewhere, is left out with a note', async () => {
  const reading = await read({
    ...PROJECT,
    'demo.mp4': new Uint8Array(3 * 2 ** 20),
    'a/../../b.txt': '',
    'maze.txt': 'S',
  });
  expect(handedIn(reading)).toEqual({ ...PROJECT, 'maze.txt': 'S' });
  expect(reading.notes.join()).toContain('a/../../b.txt and demo.mp4');
});

test('files that are added go to their places, and stay until the folder’s own change', async () => {
  const folder = { ...FOLDER, 'src/settings.ini': 'first' };
  const drop = await read({ 'list.h': 'new', 'queue.h': 'queue', 'settings.ini': 'dropped' });
  const project = projectOf(await read(folder), 'id');
  expect(handedIn(addFiles(project, drop, false))).toEqual({ ...folder, 'src/queue.h': 'queue' });

  const joined = addFiles(project, drop, true);
  const expected = { ...folder, 'src/list.h': 'new', 'src/queue.h': 'queue', 'src/settings.ini': 'dropped' };
  for (const change of [{}, { 'data/maze.txt': 'XESX' }, { 'src/settings.ini': 'second' }]) {
    const fresh = await read({ ...folder, ...change });
    expect(handedIn(followFolder(joined, 'id', fresh))).toEqual({ ...expected, ...change });
  }
});
