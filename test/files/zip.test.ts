import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openZip } from '../../src/files/zip.ts';
import { InputError } from '../../src/text/problem.ts';
import { lazyFiles, taken, zipOf } from './support.ts';

const open = (bytes) => openZip(lazyFiles({ 'p.zip': bytes })[0], '');
const TEXT = 'int size;\n'.repeat(50);

/** A zip of one file, after `edit` has had its bytes and the place of its record in the directory. */
function edited(edit, files = { 'list.h': TEXT }) {
  const bytes = Buffer.from(zipOf(files));
  edit(bytes, bytes.lastIndexOf('PK\x01\x02'));
  return bytes;
}

test.each([0, 9])('reads back what was packed at level %i', async (level) => {
  const files = { 'list.h': TEXT, 'stack.h': '', 'player.cpp': Array.from({ length: 40_000 }, (_, i) => i * i).join() };
  expect(await taken({ 'p.zip': zipOf(files, { level }) })).toEqual(files);
});

test.each([
  ['code page 437', (bytes, at) => bytes.writeUInt8(0x82, at + 46), 'Equipe/a.h', 'équipe/a.h'],
  ['UTF-8 that is not marked', (bytes, at) => bytes.writeUInt16LE(0, at + 8), 'équipe/a.h', 'équipe/a.h'],
  ['backslashes', () => {}, 'p\\a.h', 'p/a.h'],
  ['a way out of the zip', () => {}, '/../.././p/a.h', 'p/a.h'],
])('reads a name with %s', async (_, edit, written, path) => {
  expect(await open(edited(edit, { [written]: '' }))).toMatchObject([{ path }]);
});

test('takes a name from its Unicode Path field', async () => {
  const field = Buffer.concat([Buffer.from([1, 0, 0, 0, 0]), Buffer.from('Łódź/a.h')]);
  field.writeUInt32LE(crc32('??d?/a.h'), 1);
  expect(await open(zipOf({ '??d?/a.h': '' }, { extra: { 28789: field } }))).toMatchObject([{ path: 'Łódź/a.h' }]);
});

test('reads the sizes from a ZIP64 field', async () => {
  const wide = new Uint8Array(new BigUint64Array([BigInt(TEXT.length)]).buffer);
  const bytes = Buffer.from(zipOf({ 'list.h': TEXT }, { extra: { 2: wide } }));
  const at = bytes.lastIndexOf('PK\x01\x02');
  // fflate will not write a field with ZIP64's number.
  bytes.writeUInt16LE(1, at + 46 + 'list.h'.length);
  bytes.writeUInt32LE(0xffffffff, at + 24);
  expect(await taken({ 'p.zip': bytes })).toEqual({ 'list.h': TEXT });
});

test.each([
  ['says that a large file is small', (bytes, at) => bytes.writeUInt32LE(10, at + 24), 'the zip is damaged'],
  ['says that a small file is larger', (bytes, at) => bytes.writeUInt32LE(9999, at + 24), 'the zip is damaged'],
  ['says that a file is huge', (bytes, at) => bytes.writeUInt32LE(2 ** 31, at + 24), 'limit of 2 MB'],
  ['has a wrong checksum', (bytes, at) => bytes.writeUInt32LE(1, at + 16), 'p.zip/list.h: It could not be unzipped'],
  ['has a password', (bytes, at) => bytes.fill(1, 6, 7).fill(1, at + 8, at + 9), 'needs a password'],
  [
    'uses another method',
    (bytes, at) => bytes.fill(14, 8, 9).fill(14, at + 10, at + 11),
    'compressed in an unusual way',
  ],
  ['holds only a link', (bytes, at) => bytes.writeUInt16LE(0o120777, at + 40), 'list.h was left out. It is a link.'],
  ['has lost its end', (bytes) => bytes.fill(0, bytes.length - 22), 'damaged or incomplete'],
])('refuses a zip that %s', async (_, edit, message) => {
  await expect(taken({ 'p.zip': edited(edit) })).rejects.toThrow(message);
});

test('stops opening zips within zips', async () => {
  let bytes = zipOf({ 'list.h': '' });
  for (let i = 0; i < 50; i++) bytes = zipOf({ 'z.zip': bytes });
  await expect(taken({ 'z.zip': bytes })).rejects.toThrow('The limit is 50 zips');
});

test('a zip with any one byte changed gives the same text, or a message', () => {
  const { length } = edited(() => {});
  const outcomeIsSound = async (at, byte) => {
    const outcome = await taken({ 'p.zip': edited((bytes) => bytes.writeUInt8(byte, at)) }).catch((error) => error);
    if (!(outcome instanceof InputError)) expect(Object.values(outcome)).toEqual([TEXT]);
  };
  return fc.assert(fc.asyncProperty(fc.nat(length - 1), fc.nat(255), outcomeIsSound), { seed: 1, numRuns: 300 });
});
