import { describe, expect, test } from 'vitest';
import { loadCompiler } from '../../../src/cli/compiler.ts';
import { detectSearch, NAMEABLE } from '../../../src/exercises/nemo/detect-api.ts';
import { DEFAULT_RULES } from '../../../src/exercises/nemo/rules.ts';
import { Parts } from '../../../src/exercises/nemo/test-parts.ts';
import { isStudentWork } from '../../../src/files/student-files.ts';
import { COMPILING } from '../../support/nemo.ts';
import { COURSE, edited, filesOf, type Project, renamed, TERMS } from './course.ts';
import { switchable } from './mutants.ts';

const language = switchable(await loadCompiler())(-1);
const partsOf = (project: Project, names = {}) =>
  Parts.build(filesOf(project), { language, rules: { ...DEFAULT_RULES, names } });
const LIST = { 'list.h': COURSE['list.h'] };

/** The name of the method that has each role, as in `{ 'list.size': 'count' }`. */
async function namesIn(project: Project, names = {}): Promise<Record<string, string>> {
  const { structures } = await partsOf(project, names);
  return Object.fromEntries(
    structures.flatMap(({ structure, subject }) =>
      Object.entries(subject.methods).map(([role, { name }]) => [`${structure}.${role}`, name]),
    ),
  );
}

describe('roles', COMPILING, () => {
  test('are found in our own course, and a course file can name each', async () => {
    const names = await namesIn(COURSE);
    expect(names).toMatchObject({ 'list.addAt': 'addItem', 'list.find': 'findItem', 'queue.peek': 'getNext' });
    expect(Object.keys(names)).toHaveLength(22);
    expect(NAMEABLE).toEqual(expect.arrayContaining(Object.keys(names)));
  });

  test.each(Object.keys(TERMS))('follow their methods into the %s term', async (term) => {
    const expected = Object.entries(await namesIn(COURSE)).map(([role, name]) => [
      role,
      renamed({ name }, TERMS[term]).name,
    ]);
    const project = renamed(COURSE, TERMS[term]);
    expect(await namesIn(project)).toEqual(Object.fromEntries(expected));
    const { move, setState } = detectSearch((await partsOf(project)).program, {});
    expect([move.name, setState.name]).toEqual(
      ['setPosition', 'setState'].map((name) => renamed({ name }, TERMS[term]).name),
    );
  });

  test("are not taken by a student's extra methods, even when those come first", async () => {
    const extras = `void printReverse() const; int findLast(const T& item) const; int removeItem(const T& item);
      void setItem(int index, const T& item); T popFrontItem(); bool contains(T item) const; bool isSorted() const;
      void clear(); void reverse(); int sumOfItems() const; bool deleteItem(const T& item);
      static int getCount(); T& operator[](int i);`;
    expect(await namesIn(edited(LIST, 'list.h', ['  List();', `  ${extras}\n  List();`]))).toEqual(await namesIn(LIST));
  });

  test('go to a method with a strange name only if it does what the role asks', async () => {
    expect(await namesIn(renamed(LIST, 'addToFront:bow deleteRear:stern'))).toMatchObject({
      'list.addFront': 'bow',
      'list.deleteRear': 'stern',
    });
    const full = edited(LIST, 'list.h', ['isEmpty() const { return size == 0; }', 'isFull() const { return false; }']);
    const parts = await partsOf({ 'list.h': full['list.h'].replaceAll('isEmpty()', '(size == 0)') });
    const failed = parts.testStructure(parts.structures[0]).filter(({ failures }) => failures.length > 0);
    expect(failed).toMatchObject([
      { id: 'is-empty', failures: [{ message: expect.stringMatching(/^No public method .* empty/) }] },
    ]);
  });

  test('take their names from the course file', async () => {
    expect((await namesIn(LIST, { 'list.find': 'countOf' }))['list.find']).toBe('countOf');
  });

  test('are not looked for in a list from another project', async () => {
    const { structures } = await partsOf({ ...renamed(LIST, 'List:AList'), ...COURSE });
    expect(structures[0].file).toBe('list.h');
  });

  test('of the states go by their names, in whatever order they are declared', async () => {
    const project = edited(COURSE, 'actor.h', [
      'LOOKING, STUCK, BACKTRACK, FREEDOM',
      'FREEDOM = 7, BACKTRACK = 2, LOOKING, STUCK',
    ]);
    expect((await partsOf(project)).testSearch().flatMap(({ failures }) => failures)).toEqual([]);
  });
});

test('students write the structures and the player', () => {
  const names = ['DLList.h', 'stack.h', 'queue.h', 'Player.cpp', 'maze.cpp', 'main.cpp', 'list.txt'];
  expect(names.filter(isStudentWork)).toEqual(names.slice(0, 4));
});
