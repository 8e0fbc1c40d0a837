import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STARTER } from '../../src/exercises/nemo/starter.ts';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { under, zipOf } from '../files/support.ts';
import { COMPILING, contentsOf, nemo, scratchFolder } from '../support/nemo.ts';

/** With a method added to the player and an operator to the point, which the player needs. */
function withHelpers(files) {
  return {
    ...files,
    'player.h': files['player.h'].replace('private:', 'private:\n  bool isAway(Point cell);'),
    'player.cpp': `${files['player.cpp']}bool Player::isAway(Point cell) { return cell != getCurr(); }\n`,
    'point.h': files['point.h'].replace('private:', '  bool operator!=(const Point& other) const;\nprivate:'),
    'point.cpp': `${files['point.cpp']}bool Point::operator!=(const Point& other) const { return !(*this == other); }\n`,
  };
}

test('grades a class beside its starter and its results, and again after two have left', COMPILING, () => {
  const { 'list.h': list, 'stack.h': stack, 'player.cpp': player } = solvedStarter({ 'List::findItem': 'return 0;' });
  const folder = scratchFolder({
    ...under('starter/', STARTER),
    ...under('équipe-2/', { ...withHelpers(solvedStarter()), 'aquarium.cpp': 'spoilt' }),
    'student_LATE_1_2_work-1.zip': zipOf({ 'list.h': list, 'stack.h': stack, 'player.cpp': player }),
    'student-3.zip': 'cut short',
    'student-4/list.h': ' '.repeat(3 * 2 ** 20),
  });
  const out = join(folder, 'results');
  const args = ['grade', folder, '--starter', join(folder, 'starter'), '--out', out];

  const { status, stdout } = nemo([...args, '--json']);
  const rows = stdout.trimEnd().split('\n').map(JSON.parse);
  expect(rows).toMatchObject([
    { student: 'student-3', ok: false, score: 0, outOf: 100, failures: [{ fault: 'unreadable' }] },
    { student: 'student-4', score: 0, outOf: 100, failures: [{ message: expect.stringContaining('limit of 2 MB') }] },
    { student: 'student', ok: false, outOf: 100, parts: { list: false, stack: true } },
    { student: 'équipe-2', ok: true, score: 100, outOf: 100 },
  ]);
  expect([status, rows[2].score > 20, rows[2].score < 100]).toEqual([0, true, true]);
  expect(contentsOf(out)).toMatchObject({
    'grades.csv': expect.stringMatching(/\nstudent,.*,late,"List: .*\r\néquipe-2,100,100,.*were used: aquarium\.cpp/),
    'student.html': expect.stringContaining('findItem'),
    'équipe-2.html': expect.stringContaining('All tests pass.'),
  });

  for (const name of ['équipe-2', 'student_LATE_1_2_work-1.zip']) rmSync(join(folder, name), { recursive: true });
  expect(nemo(args)).toMatchObject({ status: 0, stdout: expect.stringContaining('2 submissions that could not be') });
  expect(Object.keys(contentsOf(out))).toEqual([
    '.nemo-grade',
    'grades.csv',
    'overview.html',
    'student-3.html',
    'student-4.html',
  ]);
});

test.each([
  [{ 'class/player.cpp': '' }, 'class: This looks like one submission'],
  [{ class: 'no zip' }, 'class: It is not a zip'],
  [{ other: '' }, 'class: File not found.'],
  [{ 'class/one/list.h': '', 'grades/grades.csv': 'mine' }, 'grades: Will not overwrite grades.csv'],
])('exits with 2 before grading anybody (%#)', (files, message) => {
  expect(nemo(['grade', 'class'], { files })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
