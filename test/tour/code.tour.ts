import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { COURSE, edited } from '../exercises/nemo/course.ts';
import { STYLES } from '../exercises/nemo/solved-scripts.ts';
import { BROKEN_LIST, FIXES } from '../support/broken-list.ts';
import { fileOf, nemo, test } from './support.ts';
import { KEYS, STATUS } from './visitor.ts';

/** The compiler's first start takes long on a busy machine. */
const COMPILING_MS = 600_000;
const FAILED_TESTS = '.part[open] li > button:has(.sign.failed)';
const FINDING = '.finding, .test-detail';

/** Each engine has its own words for a trap, and its own depth of calls. The test, the change and the verdict: */
const CRASHES = [
  ['getRear', ['return tail->item;', 'int none = 0; none = size / none; return tail->item;'], 'divides by zero'],
  ['findItem', ['int at = 0;', 'int at = 0; abort();'], 'aborts the program'],
  ['printItems', ['std::cout << "Rear";', 'while (size >= 0) {}'], 'never gets out of this loop'],
  ['the copy constructor', ['*this = other;', 'List again(other);'], 'overflows the call stack'],
  // These calls are all inside the standard library, so that only the engine can stop them.
  [
    'operator=',
    ['if (this == &other) {', 'if (this == &other) { std::function<void()> f; f = std::ref(f); f();'],
    'overflows the call stack',
  ],
];
const SCRIPT_CRASHES = [
  ['getRear', ['return this.tail.item;', 'return this.getRear();'], 'overflows the call stack'],
  ['getItem', ['while (index-- > 0) node = node.next;', 'while (index >= 0) {}'], 'was stopped in this loop'],
  [
    'printItems',
    ["let line = 'Front';", "let line = 'Front'; for (const all = []; ; ) all.push(new Float64Array(1e6));"],
    '.*memory',
  ],
];
/** Right, and as deep as the longest list that is tested. */
const RECURSIVE_WALK = [
  'Node* node = head;\n  while (index > 0) {',
  'if (index > 0) return nodeAt(index - 1)->next;\n  Node* node = head;\n  while (index > 0) {',
];

test('the C++ example and a C program, from a file that has the compiler', async ({ visitor, publish }) => {
  const path = test.info().outputPath('handout.html');
  nemo('open', '--save', path);
  await visitor.open(await publish('a file', readFileSync(path, 'utf8')));
  await runExample(visitor);

  const program =
    '#include <stdio.h>\nint main() {\n  int n, *p = 0;\n  scanf("%d", &n);\n  printf("%d\\n", 2 * n);\n  return *p;\n}';
  await visitor.pick('Open code', fileOf('twice.c', program));
  await visitor.sees('.source-editor', 'scanf');
  await visitor.press('Run');
  await visitor.sees('.sentence', 'is waiting for input', COMPILING_MS);
  await visitor.sees('.console-entry:has(input:focus)', 'Enter');
  await visitor.type('21');
  await visitor.press('Enter');
  await visitor.sees('.console pre', /21\s+42/);
  await visitor.sees('.cm-faulty', 'return *p;');
  await visitor.press('Share');
  await visitor.press('Export PNG');
  await visitor.sees('.share-outcome', /Downloaded twice.*png/);
});

test('the C++ example and every sort of crash, from a server', async ({ visitor, publish }) => {
  await visitor.open(await publish('a server', readFileSync('dist/index.html', 'utf8')));
  await runExample(visitor);

  const changes = [['#include <cassert>', '#include <cassert>\n#include <functional>'], RECURSIVE_WALK];
  const project = edited(COURSE, 'list.h', ...changes, ...CRASHES.map(([, change]) => change));
  await visitor.pick('Open code', ...Object.entries(project).map(([name, text]) => fileOf(name, text)));
  await visitor.sees('.source-editor', 'class List');
  await run(visitor);
  await visitor.press('List', 'summary b');
  const failed = await visitor.text(FAILED_TESTS);
  expect(failed.replaceAll('✗', '').split('\n')).toEqual(CRASHES.map(([title]) => title));
  for (const [title, , verdict] of CRASHES) {
    await visitor.press(`✗${title}`);
    await visitor.sees(FINDING, new RegExp(`${title === 'the copy constructor' ? 'List' : title}\\(\\) ${verdict}`));
  }
});

test('TypeScript and every way of not ending, from the plain file', async ({ visitor, publish }) => {
  await visitor.open(await publish('a file', readFileSync('dist/index.html', 'utf8')));
  await visitor.showTab('My code');
  const project = edited(STYLES.TypeScript, 'list.ts', ...SCRIPT_CRASHES.map(([, change]) => change));
  await visitor.pick('Open code', ...Object.entries(project).map(([name, text]) => fileOf(name, text)));
  await visitor.sees('.source-editor', 'class Node');
  await run(visitor);
  await visitor.press('List', 'summary b');
  for (const [title, , verdict] of SCRIPT_CRASHES) {
    await visitor.press(`✗${title}`);
    await visitor.sees(FINDING, new RegExp(`${title}\\(\\) ${verdict}`));
  }
  await visitor.press('✓addToFront');
  await visitor.sees(STATUS, /Step \d/);
});

test('typing on a line that shows a compile error changes nothing else', async ({ visitor, publish }) => {
  await visitor.open(await publish('a server', readFileSync('dist/index.html', 'utf8')));
  await visitor.showTab('My code');
  await visitor.pick('Open code', fileOf('list.h', BROKEN_LIST));
  await visitor.sees('.source-editor', 'class List');
  let text = BROKEN_LIST;
  for (const { line, keys, typed, change } of FIXES) {
    await visitor.press('Run');
    await visitor.sees('.results[aria-busy=false]:not(.old)', `Go to line ${line}`, COMPILING_MS);
    await visitor.press(`Go to line ${line}`);
    await visitor.sees('.cm-focused .cm-faulty', /\S/);
    for (const key of keys) await visitor.chord(KEYS[key.replace('Arrow', '').toLowerCase()]);
    await visitor.type(typed);
    text = text.replace(...change);
    await expect.poll(() => visitor.text('.source-editor .cm-line')).toBe(text);
  }
});

async function run(visitor) {
  await visitor.press('Run');
  await visitor.sees('.finding, [role=alert]', /\S/, COMPILING_MS);
  expect(await visitor.text('[role=alert]')).not.toMatch(/\S/);
  await visitor.sees('.results[aria-busy=false]', 'Results', COMPILING_MS);
}

async function runExample(visitor) {
  await visitor.showTab('My code');
  await visitor.press('Show me an example');
  await run(visitor);
  await visitor.sees(FINDING, /dequeue\(\) deletes .* deleted on line 32/);
  for (let i = 0; i < 2; i++) await visitor.press('Step back');
  await visitor.sees('.cm-lit', 'Node* oldest = newest->next;');

  await visitor.press('Search, smooth', 'summary b');
  await visitor.click(FAILED_TESTS);
  await visitor.sees(STATUS, /Tick [1-9]\d* · [A-Z]+ · \(/);
}
