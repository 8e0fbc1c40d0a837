import { expect, test } from 'vitest';
import { csvRow } from '../../src/text/csv.ts';
import { decodeText } from '../../src/text/decode.ts';
import { withExcerpts } from '../../src/text/excerpt.ts';
import { insideFence } from '../../src/text/fence.ts';
import { plain } from '../../src/text/plain.ts';

test('control characters are spelled out', () => {
  expect(plain('a\x1b[2Jb\n\x9b\u202e')).toBe('a\\x1b[2Jb\\x0a\\x9b\\u202e');
});

test('no text in a CSV row can run as a formula, and numbers stay numbers', () => {
  expect(csvRow(['=1+1', ' @x', '-2', -2, 'a,"b"', null])).toBe(`'=1+1,' @x,'-2,-2,"a,""b""",\r\n`);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFFX\u00a0S')],
  ['UTF-16 with a mark', Buffer.from('\uFEFFX\u00a0S', 'utf16le')],
  ['big-endian UTF-16 with one', Buffer.from('\uFEFFX\u00a0S', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('X\u00a0S', 'latin1')],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe('X\u00a0S');
});

test.each(['', 'X', 'é', 'café', 'é\n', '\u00a0'.repeat(30), 'X\u00a0\u00a0X', `${'the and of '.repeat(9000)}é.`])(
  'a text is the same in every encoding, however few of its letters are not ASCII (%#)',
  (text) => {
    const files = [Buffer.from(text), Buffer.from(text, 'latin1'), Buffer.from(`\uFEFF${text}`, 'utf16le')];
    expect(files.map(decodeText)).toEqual([text, text, text]);
  },
);

test('an excerpt marks the column, whatever the line ends', () => {
  const problems = [
    { message: '', line: 4, column: 2 },
    { message: '', line: 1, column: 3 },
    { message: '', line: 9 },
  ];
  expect(withExcerpts(problems, 'ab\r\n\n\rc?d').map(({ excerpt }) => excerpt)).toEqual([
    { before: 'c', marked: '?', after: 'd' },
    { before: 'ab', marked: '', after: '' },
    undefined,
  ]);
});

test('Windows-1252 is not Latin-1, and Unicode’s line ends are line ends', () => {
  expect(decodeText(Uint8Array.of(0x96, 0x93, 0x80, 0xe9))).toBe('–“€é');
  expect(decodeText('a\u2028b\u2029')).toBe('a\nb\n');
});

test.each([
  ['{\\rtf1\\ansi move;}', /rich text \(RTF\).*Make Plain Text/],
  ['PK\x03\x04\x14\0[Content_Types].xml\xff\nword/document.xml', /rich text \(a word processor/],
  ['PK\x03\x04\x14\0[Content_Types].xml\xffxl/workbook.xml', /spreadsheet.*CSV/],
  ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', /old Word/],
  ['X\0'.repeat(9), /UTF-16 without a byte-order mark.*UTF-8/],
  ['%PDF-1.7', /PDF/],
  ['\n<!DOCTYPE html>', /web page/],
])('%j is named as what it is', (text, message) => {
  expect(() => decodeText(Buffer.from(text, 'latin1'))).toThrow(message);
});

test.each([
  ['Try:\r\n```c++\r\n  a\r\n```\r\nBye', '\r\n\r\n  a\r\n'],
  ['~~~\na\n~~~\n```\nb\n```', '\na\n'],
  ['```\na', '\na'],
  ['a\n```\n', 'a\n'],
  ['a ``` b', 'a ``` b'],
])('the fence of %j is taken off, and places stay', (text, inside) => {
  expect(insideFence(text)).toBe(inside);
});
