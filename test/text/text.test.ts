import { expect, test } from 'vitest';
import { csvRow } from '../../src/text/csv.ts';
import { decodeText } from '../../src/text/decode.ts';
import { withExcerpts } from '../../src/text/excerpt.ts';
import { plain } from '../../src/text/plain.ts';

test('control characters are spelled out', () => {
  expect(plain('a\x1b[2Jb\n\x9b\u202e')).toBe('a\\x1b[2Jb\\x0a\\x9b\\u202e');
});

test('no text in a CSV row can run as a formula, and numbers stay numbers', () => {
  expect(csvRow(['=1+1', ' @x', '-2', -2, 'a,"b"', null])).toBe(`'=1+1,' @x,'-2,-2,"a,""b""",\n`);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFFX\u00a0S')],
  ['UTF-16 with a mark', Buffer.from('\uFEFFX\u00a0S', 'utf16le')],
  ['big-endian UTF-16 without one', Buffer.from('X\u00a0S', 'utf16le').swap16()],
  ['Windows-1252', Buffer.from('X\u00a0S', 'latin1')],
])('%s is decoded', (_, bytes) => {
  expect(decodeText(bytes)).toBe('X\u00a0S');
});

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
