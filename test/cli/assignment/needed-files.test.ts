import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { withNeededFiles } from '../../../src/cli/assignment/needed-files.ts';
import { scratchFolder } from '../../support/nemo.ts';

const FILES = {
  'Stack.h': '#include "parts\\list.h"\n#include "gone.h"\n#include <queue.h>',
  'Stack.cpp': '#include "stack.h"',
  'parts/List.h': '',
  'parts/List.cpp': '',
  'queue.h': '',
  'main.cpp': '#include "Stack.h"',
  'stack.ts': "import { List } from './list.js';",
  'list.ts': '',
};

test.each([
  ['Stack.h', ['Stack.h', 'parts/List.h', 'parts/List.cpp', 'Stack.cpp']],
  ['stack.ts', ['stack.ts', 'list.ts']],
  ['parts', ['parts']],
  ['nowhere.h', ['nowhere.h']],
])('%s brings in what it needs, and no more', (name, needed) => {
  const folder = scratchFolder(FILES);
  const found = withNeededFiles([join(folder, name)]);
  expect(found.map((path) => relative(folder, path).replaceAll('\\', '/'))).toEqual(needed);
});
