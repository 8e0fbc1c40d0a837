import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadLanguage } from '../../../src/cli/languages.ts';
import { recordTest } from '../../../src/exercises/nemo/record-test.ts';
import { DEFAULT_RULES } from '../../../src/exercises/nemo/rules.ts';
import { testSubmission } from '../../../src/exercises/nemo/test-submission.ts';
import { COMPILING } from '../../support/nemo.ts';
import { COURSE, edited, filesOf, lineOf } from '../nemo/course.ts';

const sample = (name) => ({
  [name]: readFileSync(new URL(`samples/${name}${name.endsWith('.js') ? '.txt' : ''}`, import.meta.url), 'utf8'),
});

async function build(project, rules = {}) {
  const files = filesOf(project);
  return testSubmission(files, { language: await loadLanguage(files), rules: { ...DEFAULT_RULES, ...rules } });
}
const reportOf = async (project, rules) => (await build(project, rules)).report;

const rolesIn = ({ readings }) =>
  readings.flatMap(({ methods }) => methods.flatMap(({ name, role }) => (role ? `${name}=${role}` : []))).join(' ');
const meaningOf = ({ readings }, name) => readings[0].methods.find((method) => method.name === name).meaning;
const failing = ({ tests }) => tests.filter(({ failures }) => failures.length > 0).map(({ id }) => id);

describe('right code passes, whatever its form', COMPILING, () => {
  test.each([
    ['head-address.c', 'list', 'push=addFront append=addRear deleteNode=removeValue search=contains getCount=size'],
    ['globals.c', 'list', 'insertatbeg=addFront insertAtN=addAt Delete=deleteAt delete_end=deleteRear'],
    ['from-one.c', 'list', 'ListInsert=addAt ListDelete=deleteAt GetElem=getAt ListLength=size'],
    ['array-stack.c', 'stack', 'isEmpty=isEmpty push=push pop=pop peek=peek'],
    ['text-queue.c', 'queue', 'queue_enqueue=push queue_front=peek queue_dequeue=pop queue_size=size'],
    ['functions.cpp', 'list', 'addHead=addFront addTail=addRear removeHead=deleteFront search=contains output=print'],
    ['sentinels.h', 'list', 'removeBack=deleteRear clear=clear operator[]=getAt'],
    ['first-item.cpp', 'list', 'getHead=getFront append=addRear deleteFirst=deleteFront get=getAt set=set'],
    ['sorted-set.cpp', 'list', 'insert=addSorted remove=removeValue find=find'],
    ['factory.js', 'list', 'head=getFront at=getAt pop=deleteRear contains=contains find=find toString=print'],
    ['prototype.js', 'list', 'addAtIndex=addAt deleteAtIndex=deleteAt'],
  ])('%s', async (name, part, roles) => {
    const report = await reportOf(sample(name));
    expect(report.failures).toEqual([]);
    expect(report).toMatchObject({ ok: true, isNemo: false, parts: { [part]: true } });
    expect(rolesIn(report)).toContain(roles);
  });

  test('a ring that is kept by its last node, whatever that is called', async () => {
    const ring = sample('ring.cpp')['ring.cpp'].replaceAll('last', 'newest');
    expect(failing(await reportOf({ 'ring.cpp': ring }))).toEqual(['destructor']);
  });

  test('items that are a struct of one long long', async () => {
    const stack = `#include <stdlib.h>
      typedef struct { long long key; } Item;
      typedef struct Node { Item item; struct Node *next; } Node;
      typedef struct { Node *top; } Stack;
      void init(Stack *s) { s->top = NULL; }
      void push(Stack *s, Item item) { Node *n = malloc(sizeof *n); n->item = item; n->next = s->top; s->top = n; }
      Item pop(Stack *s) { Node *n = s->top; Item item = n->item; s->top = n->next; free(n); return item; }`;
    expect(await reportOf({ 'stack.c': stack })).toMatchObject({ ok: true, parts: { stack: true } });
  });

  test('a function that frees only the nodes is read as that', async () => {
    const report = await reportOf(edited(sample('text-queue.c'), 'text-queue.c', [' free(q);', '']));
    expect([report.ok, meaningOf(report, 'queue_destroy')]).toEqual([
      true,
      expect.stringContaining('not the queue itself'),
    ]);
  });

  test('a header of C with no other file', async () => {
    const text = sample('text-queue.c')['text-queue.c'];
    expect(await reportOf({ 'queue.h': text })).toMatchObject({ ok: true, parts: { queue: true } });
  });

  test("the assignment's own list does so with int in place of its type", async () => {
    const list = COURSE['list.h']
      .replace(/template <[^>]*>\s*/g, '')
      .replaceAll('<T>', '')
      .replace(/\bT\b/g, 'int');
    expect(await reportOf({ 'list.h': list })).toMatchObject({ ok: true, isNemo: false });
  });
});

describe('a bug is found, on its line', COMPILING, () => {
  test.each([
    ['functions.cpp', 'if (!l.pHead) l.pTail = NULL; ', '', 'leaves pTail pointing to a node that was deleted'],
    [
      'head-address.c',
      'prev->next = t->next; free(t);',
      'free(t);',
      'leaves next in the node holding 10 pointing to a node that was deleted',
    ],
    ['sentinels.h', 'p->next->prev = p->prev; ', '', 'follows p->prev'],
    [
      'from-one.c',
      'if (!p->next || j > i - 1) return 0; LNode *q',
      'if (!p || j > i - 1) return 0; LNode *q',
      'follows q, which is NULL',
    ],
    ['factory.js', 'head = Node(value, head); size++;', 'head = Node(value, head);', 'leaves size at 0'],
    ['prototype.js', 'p.next = p.next.next;', 'p.next = null;', 'leaves next in the sentinel node as null'],
  ])('%s without %s', async (name, from, to, message) => {
    const right = sample(name);
    const [first] = (await reportOf(edited(right, name, [from, to]))).failures;
    expect(first.message).toContain(message);
    expect(first.place).toEqual({ file: name, line: lineOf(right, name, from) });
  });

  test("a template's items that are copied byte by byte", async () => {
    const stack = (copy) => ({
      'stack.h': `template <class T> class Stack {
        T* items = nullptr; int count = 0;
      public:
        ~Stack() { delete[] items; }
        void push(T item) { T* more = new T[count + 1]; ${copy} delete[] items; items = more; items[count++] = item; }
        T pop() { return items[--count]; }
      };`,
    });
    expect((await reportOf(stack('for (int i = 0; i < count; i++) more[i] = items[i];'))).ok).toBe(true);
    const { failures } = await reportOf(stack('if (count) memcpy((void*)more, items, count * sizeof(T));'));
    expect(failures[0].message).toContain('copied byte by byte');
  });

  test('a class without a destructor gets one message', async () => {
    const report = await reportOf(sample('ring.cpp'));
    expect(failing(report)).toEqual(['destructor']);
    expect(report.failures.map(({ cause }) => cause)).toEqual([expect.stringContaining('has no destructor')]);
  });

  test('in a method that the assignment does not ask for, where it costs no points', async () => {
    const list = edited(COURSE, 'list.h', ['  List();', '  void reverse() { head = nullptr; }\n  List();'])['list.h'];
    const report = await reportOf({ 'list.h': list });
    expect(report.tests.filter(({ failures }) => failures.length > 0)).toMatchObject([
      { title: 'reverse', isExtra: true },
    ]);
  });

  test('and can be watched, with the head among the variables', async () => {
    const tested = await build(
      edited(sample('head-address.c'), 'head-address.c', ['n->next = NULL; if (!last)', 'n->next = NULL; if (0)']),
    );
    const { calls, flags } = recordTest(tested, { part: 'list', test: 'add-rear' });
    expect(calls.map(({ text }) => text)).toEqual(['struct Node* head = NULL', 'append(&head, 70)']);
    expect(flags[0].label).toContain('follows last, which is NULL');
  });
});

const script = (methods) => ({
  'list.js': `class List {
    head = null;
    nodeAt(index) { let node = this.head; while (node && index-- > 0) node = node.next; return node; }
    prepend(value) { this.head = { value, next: this.head }; }
    ${methods}
  }`,
});
const remove = (guard) => `removeAt(index) {
  ${guard}
  if (index === 0) this.head = this.head.next;
  else this.nodeAt(index - 1).next = this.nodeAt(index).next;
}`;

describe('conventions', () => {
  test.each([
    ['throws', "if (index < 0 || !this.nodeAt(index)) throw new RangeError('index');"],
    ['returns false', 'if (index < 0 || !this.nodeAt(index)) return false;'],
    ['counts from 1', 'if (--index < 0 || !this.nodeAt(index)) return;'],
    ['has no guard', ''],
  ])('a method that %s passes', async (_, guard) => {
    expect((await reportOf(script(remove(guard)))).failures).toEqual([]);
  });

  test('the report says where positions start, and what is left to the caller', async () => {
    expect(meaningOf(await reportOf(script(remove('index--;'))), 'removeAt')).toBe(
      'deletes the item at a position, counting from 1. Its caller must make sure that the position exists',
    );
  });

  test('a guard that lets a bad position through is a bug', async () => {
    const { failures } = await reportOf(
      script(remove('if (index < 0 || (index > 0 && !this.nodeAt(index - 1))) return;')),
    );
    expect(failures[0].cause).toContain('There is no position 0. removeAt rejects other invalid positions');
  });

  test('push and pop are read by what they do', async () => {
    const report = await reportOf(
      script('push(value) { this.prepend(value); } pop() { this.head = this.head?.next ?? null; }'),
    );
    expect(report.ok).toBe(true);
    expect(rolesIn(report)).toContain('push=addFront pop=deleteFront');
  });

  test('a method that we cannot place is not tested, unless it breaks the links', async () => {
    const harmless = await reportOf(
      script('removeSecond() { this.head.next = this.head.next.next; } forEach(callback) {}'),
    );
    expect(harmless.ok).toBe(true);
    expect(harmless.readings[0].methods.filter(({ isTested }) => !isTested).map(({ name }) => name)).toEqual([
      'removeSecond',
      'forEach',
    ]);
    const { failures } = await reportOf(script('tangle() { this.head.next.next = this.head.next; }'));
    expect(failures[0].message).toContain('list.tangle() leaves next in the node holding 2');
  });

  test('a reverse that loses the items is a bug', async () => {
    const { failures } = await reportOf(script('reverse() { this.head = null; }'));
    expect(failures[0].message).toBe('list.reverse() leaves head as null.');
  });

  test.each(['removeFirst', 'pop'])('a %s that loses every item is a bug, and no clear', async (name) => {
    expect((await reportOf(script(`${name}() { this.head = null; }`))).failures[0].message).toContain(
      'leaves head as null',
    );
  });

  test('a course file settles a role and the first position, and what is required', async () => {
    const project = script(remove('if (--index < 0 || !this.nodeAt(index)) return;').replace('removeAt', 'zap'));
    expect(rolesIn(await reportOf(project))).not.toContain('zap');
    const names = { 'list.deleteAt': 'zap' };
    expect(await reportOf(project, { names })).toMatchObject({ ok: true });
    expect(failing(await reportOf(project, { names, firstIndex: 0 }))).toContain('delete-at');
    expect(rolesIn(await reportOf(project, { names: { 'list.getAt': 'none' } }))).not.toContain('getAt');

    const required = { 'list.addFront': 'prepend', 'list.deleteRear': 'pop' };
    const report = await reportOf(project, { required });
    expect(failing(report)).toEqual(expect.arrayContaining(['delete-rear', 'pairs', 'long']));
    expect(report.tests.find(({ id }) => id === 'get-at')).toMatchObject({ isExtra: true, failures: [] });
  });
});
