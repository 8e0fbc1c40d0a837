import { expect, test } from 'vitest';
import { renumberer } from '../../src/ui/code/watching/renumber.ts';

const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));
const renumber = renumberer(filesOf({ 'main.c': 'a\nb\nc', 'list.h': 'a\nb', 'test.c': 'a' }), () =>
  filesOf({ 'main.c': 'a\nnew\nchanged\nc', 'list.h': '\n\n\na\nb' }),
);

test.each([
  ['Line 1 calls push.', 'Line 1 calls push.'],
  ['Line 3 prints "line 3".', 'Line 4 prints "line 3".'],
  ['Line 2 reads what line 2 freed.', 'Old line 2 reads what old line 2 freed.'],
  ['It was freed on line 2 of list.h.', 'It was freed on line 5 of list.h.'],
  ['See line 3 of the output, and line 1 of test.c.', 'See line 3 of the output, and line 1 of test.c.'],
])('after an edit, %j becomes %j', (caption, expected) => {
  expect(renumber(caption, 'main.c')).toBe(expected);
});
