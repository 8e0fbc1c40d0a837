import { describe, expect, test, vi } from 'vitest';
import { recordTest } from '../../../src/exercises/nemo/record-test.ts';
import { DEFAULT_RULES } from '../../../src/exercises/nemo/rules.ts';
import { scriptStarter } from '../../../src/exercises/nemo/script-starter.ts';
import { testSubmission } from '../../../src/exercises/nemo/test-submission.ts';
import { SearchReplayer } from '../../../src/exercises/search/program/search-replayer.ts';
import { headlineOf } from '../../../src/grading/failure-text.ts';
import { MemoryReplayer } from '../../../src/languages/memory-replayer.ts';
import { filesOf, js } from '../../languages/js/support.ts';
import { STYLES, solvedScripts } from './solved-scripts.ts';

const JS = solvedScripts('js');
const FORK = 'XXXXXXXX\nXE  S XX\nXXXX XXX\nXXXX   X\nXXXXXXXX\n';

const testOf = (files, rules = { mazes: { fork: FORK } }) =>
  testSubmission(filesOf(files), { language: js, rules: { ...DEFAULT_RULES, ...rules } });

/** The list's own tests take longest, and a list that is not called one is only used. */
const withoutListTests = ({ 'list.js': list, ...rest }) => ({
  'links.js': list.replaceAll('List', 'Node2'),
  ...Object.fromEntries(
    Object.entries(rest).map(([name, text]) => [name, text.replace('./list', './links').replaceAll('List', 'Node2')]),
  ),
});

function changed(files, name, from, to) {
  const text = files[name].replace(from, to);
  expect(text).not.toBe(files[name]);
  return { ...files, [name]: text };
}

const lineAt = (files, { file, line }) => files[file].split('\n')[line - 1].trim();

describe.each(Object.entries(STYLES))('%s', (_, files) => {
  const [list, player] = ['list', 'player'].map((stem) => Object.keys(files).find((name) => name.startsWith(stem)));

  test('a right solution passes', async () => {
    const { report } = await testOf(files, {});
    expect(report.failures).toEqual([]);
    expect(report).toMatchObject({
      search: 'dfs',
      parts: { list: true, stack: true, teleport: true, smooth: true },
    });
  });

  test('a tail on the wrong node and a late pop are each found on their line', async () => {
    const stale = changed(files, list, 'tail = before', 'tail = before.next');
    const faulty = changed(stale, player, /(.*backTrack.pop.*\n)(.*\n)/, '$2$1');
    const { report } = await testOf(faulty);
    expect(report.parts).toMatchObject({ list: false, stack: true, teleport: true, smooth: false });
    expect(report.failures[0].message).toMatch(/^list.deleteRear\(\) leaves #?tail as (null|undefined)\.$/);
    expect(lineAt(faulty, report.failures[0].place)).toContain('tail = before.next');
    const late = report.failures.find(({ part }) => part === 'smooth');
    expect(late.fault).toBe('idle');
    expect(lineAt(faulty, late.place)).toContain('backTrack.peek()');
  });
});

test.each(['ts', 'js'])('the starter in %s asks for its first method', async (ending) => {
  const { 'README.md': _, ...files } = scriptStarter(ending);
  const build = vi.spyOn(js, 'build');
  const { report } = await testOf(files);
  expect(build).toHaveBeenCalledOnce();
  expect(headlineOf(report.failures[0])).toMatch(/^To do: write List.addToRear \(list\./);
  expect(report.tests.filter(({ failures }) => failures.length === 0)).toEqual([]);
});

test.each([
  ['if (!this.head) return false;', '', 'delete-front', 'deleteFront() reads this.head.next, but this.head is null.'],
  ['return -1;', '', 'find', 'returns no value, but should return a negative number'],
  ['return this.deleteItem(this.size - 1)', 'this.deleteItem(this.size - 1)', 'delete-rear', 'should return false'],
  ['return this.tail.item', 'return this.tail', 'get-rear', 'returns an object, but should return 10'],
  ['node; node = node.next, i++', 'node; i++', 'find', 'findItem() was stopped in this loop'],
  ['return this.size;', 'return this.getSize();', 'size', 'getSize() overflows the call stack'],
  [
    "let line = 'Front';",
    'let line = [];\nfor (;;) line.push(new ArrayBuffer(2 ** 27));',
    'print',
    'needs more than the 256 MB',
  ],
])('a bug in one method fails its own test: %s', async (from, to, id, words) => {
  const { report } = await testOf(changed({ 'list.js': JS['list.js'] }, 'list.js', from, to));
  const failed = report.tests.filter(({ failures }) => failures.length > 0);
  expect(failed[0]).toMatchObject({ id, failures: [{ message: expect.stringContaining(words) }] });
  expect(failed.map((one) => one.id).filter((one) => !['pairs', 'triples', 'long'].includes(one))).toEqual([id]);
});

test.each([
  ['is missing', (text) => text.replace('deleteRear(', 'unrelated(a, b, c')],
  [
    'is not written',
    (text) =>
      text.replace('return this.deleteItem(this.size - 1);', 'throw new Error("To do: write List.deleteRear");'),
  ],
])('a method that %s fails every test that a bug in it could', async (_, change) => {
  const { report } = await testOf({ 'list.js': change(JS['list.js']) });
  const failed = report.tests.filter(({ failures }) => failures.length > 0).map(({ id }) => id);
  expect(failed).toEqual(['delete-rear', 'pairs', 'triples', 'long', 'ends', 'leaks']);
});

test('a list in an array is no linked list, and other names and orders of parameters are understood', async () => {
  const list = `export class MyList { items = [];
    append(x) { this.items.push(x); } prepend(x) { this.items.unshift(x); }
    insert(x, index) { this.items.splice(Math.max(0, index), 0, x); }
    get length() { return this.items.length; } indexOf(x) { return this.items.indexOf(x); }
    removeFirst() { return this.items.shift(); } sort() {} }`;
  const { report, parts } = await testOf({ 'list.js': list, 'player.js': '' });
  expect(report.failures.map(({ message }) => message)).toContain('list.append(10) leaves no node for the item.');
  expect(report.tests.filter(({ failures }) => failures.length === 0)).toEqual([]);
  expect(parts.list.methods).toMatchObject({
    addAt: { name: 'insert', takes: ['item', 'number'] },
    deleteFront: { name: 'removeFirst', returns: 'item' },
    size: { name: 'length' },
    find: { name: 'indexOf' },
  });
  expect(report.readings[0].methods.filter(({ isTested }) => !isTested)).toMatchObject([{ name: 'sort' }]);
});

test('a stack may refuse to pop when empty, but not by accident', async () => {
  const stack = (pop) => ({
    'stack.js': `export class Stack { top = null; push(item) { this.top = { item, next: this.top }; } peek() { return this.top.item; }
      isEmpty() { return !this.top; } pop() { if (!this.top) ${pop}; this.top = this.top.next; } }`,
    'player.js': '',
  });
  expect((await testOf(stack('throw new Error("empty")'))).report.parts.stack).toBe(true);
  expect((await testOf(stack('refuse()'))).report.parts.stack).toBe(false);
});

test('a search that fails only on a faulty list blames the list', async () => {
  const { report } = await testOf(changed(JS, 'list.js', 'return this.head.item', 'return this.tail.item'));
  expect(report.failures.filter(({ isConsequence }) => !isConsequence).map(({ part }) => part)).toEqual(['list']);
  expect(report.failures.at(-1).cause).toContain('the bug is in your List');
});

test('a search that fails only on a faulty stack blames the stack, although the list prints wrongly', async () => {
  const misprinting = changed(JS, 'list.js', 'Front ', 'First ');
  const { report } = await testOf(changed(misprinting, 'stack.js', 'getFront', 'getRear'));
  expect(report.failures.at(-1)).toMatchObject({ part: 'smooth', isConsequence: true });
});

test('a finished search is tried on a working stack, while its own is not written', async () => {
  const { report } = await testOf({ ...JS, 'stack.js': scriptStarter('js')['stack.js'] });
  expect(report.failures.at(-1).cause).toContain('the bug is in your Stack');
});

test.each([
  ['[[-1, 0], [1, 0],', '[[1, 0], [-1, 0],', 'The order should be west, east, north, south'],
  ["'BACKTRACK';\n", "'backtrack';\n", 'state is "backtrack", but the only valid states'],
  ['this.position = target;', 'this.position = target.x;', 'position is not a cell'],
  ['this.brain.pop();', 'while (true) this.brain.peek();', 'update() was stopped in this loop'],
  ['!next.isOpen || ', '', 'that cell is a wall'],
  ['export class', 'class', 'must export a class Player'],
  ["'./stack.js'", "'stack-typed'", '"stack-typed" is a package'],
  ['this.brain.push(aquarium.start);', 'this.brain.push(aquarium.begin.x);', 'aquarium.begin is undefined'],
])('a bug in the search is named: %s', async (from, to, words) => {
  const { report } = await testOf(withoutListTests(changed(JS, 'player.js', from, to)));
  expect(report.parts).toMatchObject({ stack: true, smooth: false });
  expect(`${report.failures[0].message} ${report.failures[0].cause}`).toContain(words);
});

test('a player may keep other things than cells, and fill a stack before it is his', async () => {
  const named = changed(JS, 'player.js', /(addToRear|findItem)\((.*?)\)/g, '$1(String([$2.x, $2.y]))');
  const early = changed(
    named,
    'player.js',
    'this.brain.push(aquarium.start);',
    'const s = new Stack(); s.push(aquarium.start); this.brain = s;',
  );
  const build = await testOf(withoutListTests(early));
  expect(build.report.failures).toEqual([]);
  const replayer = new SearchReplayer(recordTest(build, { part: 'smooth', test: 'fork' }));
  expect(replayer.sentence()).toBe('The constructor: brain.push((4,1)).');
  replayer.step();
  expect(replayer.sentence(1)).toMatch(/^Line \d+: brain.pop\(\) takes \(4,1\)/);
});

test('a syntax error fails the files that need that one, on its line', async () => {
  const { report } = await testOf(changed(JS, 'stack.js', 'addToFront(item)', 'addToFront(item'));
  expect(report.parts).toMatchObject({ list: true, stack: false, smooth: false });
  expect(new Set(report.failures.map(headlineOf))).toEqual(new Set(['Compile error (stack.js, line 18)']));
});

test('a test can be watched, with the variables of a closure as fields', async () => {
  const build = await testOf({ 'list.js': STYLES.closures['list.js'] });
  const { recording, calls } = recordTest(build, { part: 'list', calls: [{ action: 'addRear', item: 5 }] });
  expect(calls.map(({ text }) => text)).toEqual(['let list = createList()', 'list.addToRear(5)']);
  const replayer = new MemoryReplayer(recording);
  while (replayer.step());
  const fieldsAt = (slot) =>
    Object.fromEntries(
      replayer.valueOf(replayer.valueOf(slot).target).parts.map((part) => [replayer.labelOf(part).name, part]),
    );
  const { head, tail, size } = fieldsAt(replayer.globals()[0]);
  expect([size, fieldsAt(head).item].map((slot) => replayer.valueOf(slot))).toEqual([1, 5]);
  expect(replayer.valueOf(tail)).toEqual(replayer.valueOf(head));
});

test('a frontier may hold each cell inside an object', async () => {
  const wrapped = changed(JS, 'player.js', /brain\.push\((.*?)\)/g, 'brain.push({ depth: 1, cell: $1 })');
  const { report } = await testOf(withoutListTests(changed(wrapped, 'player.js', 'brain.peek()', 'brain.peek().cell')));
  expect(report).toMatchObject({ ok: true, search: 'dfs' });
});

test('a method may recurse over the longest structure', async () => {
  const stack = `const count = (node) => (node ? 1 + count(node.next) : 0);
    export class Stack { top = null; push(item) { this.top = { item, next: this.top }; } peek() { return this.top.item; }
      isEmpty() { return !this.top; } pop() { this.top = this.top?.next; } size() { return count(this.top); } }`;
  const build = await testOf({ 'stack.js': stack });
  const calls = Array.from({ length: 330 }, () => ({ action: 'push', item: 1 }));
  expect(build.report.ok).toBe(true);
  expect(recordTest(build, { part: 'stack', calls: [...calls, { action: 'size' }] }).calls.at(-1).outcome).toBe(
    'returns 330',
  );
});
