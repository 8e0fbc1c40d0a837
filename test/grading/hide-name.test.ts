import { expect, test } from 'vitest';
import { hideName } from '../../src/grading/hide-name.ts';

test.each([
  ['// José Ortiz, lab 3\nint a;', '// … …, … …\nint a;'],
  ['/*\n * Author: J. O.\n * A list\n */', '/*\n * …: …. ….\n * A list\n */'],
  ['int jose; // jo@example.edu', 'int jose; // …@….…'],
  ['f("// ortiz"); // the tail', 'f("// ortiz"); // the tail'],
])('in %j only the comments that may tell the name change', (text, hidden) => {
  expect(hideName({ name: 'list.h', text }, 'ortizjose').text).toBe(hidden);
});
