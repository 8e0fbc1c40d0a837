import { expect, test } from 'vitest';
import { readCourse } from '../../src/exercises/course/course-file.ts';
import { withRole, writeCourseFile } from '../../src/projects/corrections.ts';

const methodOf = (name, role, ...roles) => ({ name, role, choices: roles.map((role) => ({ role })) });
const insert = methodOf('insert', 'addRear', 'addFront', 'addRear');
const rules = { names: { 'list.addRear': 'insert', 'list.addAt': 'insert' }, firstIndex: 1 };

test.each([
  ['addFront', { 'list.addFront': 'insert' }],
  [undefined, { 'list.addRear': 'none' }],
])('choosing %s drops the former role, and leaves that of an overload', (role, names) => {
  expect(withRole(rules, 'list', insert, role)).toEqual({ names: { 'list.addAt': 'insert', ...names }, firstIndex: 1 });
});

test('the course file reads back as the table', () => {
  const methods = [insert, methodOf('operator[]', 'getAt'), methodOf('sort', undefined)];
  const text = writeCourseFile({ names: { 'list.find': 'none' } }, [{ part: 'list', methods, firstIndex: 1 }]);
  const { names, firstIndex } = readCourse(text);
  expect([names, firstIndex]).toEqual([{ 'list.addRear': 'insert', 'list.find': 'none' }, 1]);
});
