import { describe, expect, test } from 'vitest';
import { ROLES } from '../../../src/submissions/contract/roles.ts';
import { classesIn } from '../../../src/submissions/roles/declarations.ts';
import { recognise } from '../../../src/submissions/roles/edition.ts';
import { isStudentWritten } from '../../../src/submissions/roles/student-files.ts';
import { COURSE, edited, filesOf, type Project, renamed, TERMS } from './course.ts';

/** The name of the method that plays each role, as in `{ 'list.size': 'count' }`. */
function namesIn(project: Project, names = {}): Record<string, string> {
  const { structures, search } = recognise(filesOf(project), names);
  const casts = [
    ...structures.map(({ structure, cast }) => [structure, cast]),
    ['actor', search.actor],
    ['world', search.world],
  ];
  return Object.fromEntries(
    casts.flatMap(([owner, { methods }]) =>
      Object.entries(methods).map(([role, { name }]) => [`${owner}.${role}`, name]),
    ),
  );
}

const withMethods = (methods: string): Project => edited(COURSE, 'list.h', ['  List();', `  ${methods}\n  List();`]);
const missingIn = (project: Project, names = {}) => recognise(filesOf(project), names).structures[0].cast.missing;

test('the roles of our own starter are found, and a course file can name each', () => {
  const names = namesIn(COURSE);
  expect(names).toMatchObject({
    'list.addAt': 'addItem',
    'list.find': 'findItem',
    'queue.peek': 'getNext',
    'actor.move': 'setPosition',
  });
  expect(Object.keys(names)).toHaveLength(26);
  expect(ROLES).toEqual(expect.arrayContaining(Object.keys(names)));
});

test.each(Object.keys(TERMS))('every role follows its method into the %s term', (term) => {
  const expected = Object.entries(namesIn(COURSE)).map(([role, name]) => [role, renamed({ name }, TERMS[term]).name]);
  expect(namesIn(renamed(COURSE, TERMS[term]))).toEqual(Object.fromEntries(expected));
});

test("a student's extra methods take no role, even when they come first", () => {
  const extras = `void printReverse() const; int findLast(const T& item) const; int removeItem(const T& item);
    void setItem(int index, const T& item); T popFrontItem(); bool contains(T item) const; bool isSorted() const;
    void clear(); void reverse(); int sumOfItems() const; void addToFront(T&& item); bool deleteItem(const T& item);
    friend std::ostream& operator<<(std::ostream& out, const List& list); static int getCount(); T& operator[](int i);`;
  const project = withMethods(extras);
  expect(namesIn(project)).toEqual(namesIn(COURSE));
  expect(recognise(filesOf(project), {}).structures[0].cast.methods.addFront.parameters).toEqual(['T']);
});

describe('a role that cannot be told', () => {
  const project = renamed(COURSE, 'addToFront:bow addToRear:stern');

  test('is missing, with the methods that might be it', () => {
    expect(missingIn(project)).toMatchObject([
      { role: 'list.addFront', candidates: ['bow', 'stern'] },
      { role: 'list.addRear', candidates: ['bow', 'stern'] },
    ]);
  });

  test('takes its name from the course file', () => {
    expect(missingIn(project, { 'list.addFront': 'bow' })).toMatchObject([
      { role: 'list.addRear', candidates: ['stern'] },
    ]);
    expect(missingIn(project, { 'list.addFront': 'bow', 'list.addRear': 'getSize' })[0].wanted).toContain(
      'called getSize',
    );
  });
});

test('a list from another project is passed over', () => {
  const other = renamed({ 'list.h': COURSE['list.h'] }, 'List:AList');
  expect(recognise(filesOf({ ...other, ...COURSE }), {}).structures[0].file).toBe('list.h');
});

test('the mode is set by a constructor, by a method, or not at all', () => {
  const hasModes = (declarations: string) =>
    recognise(filesOf(edited(COURSE, 'aquarium.h', ['Aquarium(std::string path, bool swims);', declarations])), {})
      .search.hasModes;
  expect(hasModes('Aquarium(const std::string& path, const bool);')).toBe(true);
  expect(hasModes('Aquarium(std::string); void setPlayerBackTracking(bool on);')).toBe(true);
  expect(hasModes('Aquarium(std::string); void setDebug(bool on);')).toBe(false);
});

test('declarations are read through comments, directives and namespaces', () => {
  const text = `// class Fake { void no(); };
    namespace cs { template <class Item> class Bag final : private Base<Item> {
      int hidden();
    public:
    #ifndef OPEN
      const Item & at(unsigned int) const; /* void gone(); */
      auto total(Item const &a, std::size_t n = 0) -> int { return "}"[0]; }
    #endif
    }; }`;
  expect(classesIn({ name: 'bag.h', text })).toMatchObject([
    {
      fullName: 'cs::Bag',
      itemType: 'Item',
      place: { line: 2 },
      methods: [
        { name: 'hidden', isPublic: false },
        { name: 'at', parameters: ['unsigned int'], result: 'Item', isPublic: true, hasBody: false },
        { name: 'total', parameters: ['Item'], result: 'int', hasBody: true },
      ],
    },
  ]);
});

test('students write the structures and the player', () => {
  const names = ['DLList.h', 'stack.h', 'queue.h', 'Player.cpp', 'maze.cpp', 'main.cpp', 'list.txt'];
  expect(names.filter(isStudentWritten)).toEqual(names.slice(0, 4));
});
