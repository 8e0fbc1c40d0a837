import { strFromU8, strToU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../src/exercises/nemo/rules.ts';
import { classFiles } from '../../src/grading/class-files.ts';
import { gradeClass } from '../../src/grading/grade-class.ts';
import { gradeOf } from '../../src/grading/marks.ts';
import { nameBand, overviewOf } from '../../src/grading/overview.ts';
import { findStudents } from '../../src/grading/students.ts';
import { checkColumn } from '../../src/grading/uploads.ts';
import { tested } from './support.ts';

const fileAt = (path, text = 'int a;') => ({ path, size: text.length, read: async () => strToU8(text) });

async function filesFor(paths, options, adjustment) {
  const { students } = await findStudents(paths.map((path) => fileAt(path)));
  const rows = students.map((student) => ({ student, grade: gradeOf(tested('list.a list.b!')), adjustment }));
  const { files, notes } = classFiles(rows, options);
  return {
    files,
    notes,
    feedback: unzipSync(files.get('feedback.zip') ?? new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)])),
  };
}

/** What Canvas's gradebook takes from a file: the assignments' titles and points, and the scores by the users' ids. */
function importGradebook(bytes) {
  const [header, ...rows] = strFromU8(bytes)
    .trim()
    .split('\r\n')
    .map((line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/));
  const isHeader =
    header.length > 3 && header[0].includes('Student') && header[1].includes('ID') && /Section/.test(header[2]);
  if (!isHeader) throw new Error('Invalid header row');
  const [points, students] = [true, false].map((is) =>
    rows.filter(([name]) => name.includes('Points Possible') === is),
  );
  const scores = Object.fromEntries(students.map((row) => [row[1], Number(row[3])]));
  return { titles: header.slice(3), points: Number(points[0][3]), scores };
}

/** Whose submission, and which of its uploads, Canvas takes a file of a re-upload for. */
function reupload(name) {
  const parts = name.split('_').filter((part) => part !== 'LATE');
  const [user, upload] = parts[0] === 'anon' ? parts.slice(1) : parts.filter((part) => /^\d+$/.test(part));
  return parts.at(-1).startsWith('link') ? undefined : `${user}/${upload}`;
}

describe('into Canvas', () => {
  const DOWNLOAD = [
    'kimlee_104_9001_linkedlist.h',
    'kimlee_104_9002_report.pdf',
    'obrienjo_LATE_105_9003_week_3.zip',
    'team_1_106_9004_list.h',
    'team_1_106_9005_stack.h',
    'anon_107_9006_list.h',
    'typist_108_text.html',
  ];

  test('the scores go by the ids in the names, under the column that the teacher names', async () => {
    const { files } = await filesFor(DOWNLOAD, { column: 'Project 4' });
    expect(importGradebook(files.get('canvas.csv'))).toEqual({
      titles: ['Project 4'],
      points: 100,
      scores: { 104: 50, 105: 50, 106: 50, 107: 50, 108: 50 },
    });
  });

  test.each(['Final Score', '2026', '=A1', ' '])('a column called "%s" is refused', (column) => {
    expect(() => checkColumn(column)).toThrow('would not accept');
  });

  test('each feedback file answers an upload, and opens as that kind of file', async () => {
    const { feedback, notes } = await filesFor(DOWNLOAD);
    const byUpload = Object.fromEntries(Object.entries(feedback).map(([name, bytes]) => [reupload(name), bytes]));
    expect(Object.keys(byUpload).sort()).toEqual(['104/9001', '105/9003', '106/9005', '107/9006']);
    const lines = strFromU8(byUpload['104/9001']).trimEnd().split('\n');
    expect(lines[0]).toBe('// Feedback for kimlee: 50 of 100');
    expect(lines.filter((line) => !line.startsWith('//'))).toEqual([]);
    expect(strFromU8(unzipSync(byUpload['105/9003'])['feedback.html'])).toContain('Feedback for obrienjo');
    expect(notes).toEqual([expect.stringMatching(/not in feedback.zip.*typist/)]);
  });

  test('anonymous grading gets the feedback, and a reason in place of the scores', async () => {
    const { files, feedback, notes } = await filesFor(['anon_aB3dE_9001_list.h', 'LATE_anon_12345_9002_list.h']);
    expect(Object.keys(feedback).map(reupload).sort()).toEqual(['12345/9002', 'aB3dE/9001']);
    expect(files.has('canvas.csv')).toBe(false);
    expect(notes).toEqual([expect.stringContaining('while grading is anonymous')]);
  });

  test('a changed score and its comment are in every file, as text', async () => {
    const { files, feedback } = await filesFor(DOWNLOAD.slice(0, 3), {}, { score: 75.5, comment: '=<b>Nearly</b>' });
    expect(importGradebook(files.get('canvas.csv')).scores[104]).toBe(75.5);
    expect(files.get('grades.csv')).toMatch(/kimlee,75.5,.*,'=<b>Nearly/);
    expect(files.get('kimlee.html')).toMatch(/from 50 to 75.5.*=&#60;b&#62;Nearly/s);
    expect(strFromU8(Object.values(feedback)[0])).toContain('// From your teacher: =<b>Nearly</b>');
  });
});

test('Moodle gets a folder for each participant, and a class of folders gets no uploads', async () => {
  const { files, feedback } = await filesFor([
    'Kim Lee_77_assignsubmission_file/list.h',
    'Jo_Ann_78_assignsubmission_file_/list.h',
  ]);
  // Moodle takes the second part of a folder's name for the participant, and the next two for the plugin.
  expect(
    Object.keys(feedback)
      .map((path) => path.split('_').slice(1, 4).join())
      .sort(),
  ).toEqual(['77,assignsubmission,file', '78,assignsubmission,file']);
  expect(files.has('canvas.csv')).toBe(false);
  const plain = await filesFor(['kim/list.h', 'overview/list.h']);
  expect([...plain.files.keys()]).toEqual(['grades.csv', 'overview.html', 'kim.html', 'overview (2).html']);
});

test('the overview groups bugs by their cause, and finds the rows to look at and the copies', () => {
  const row = (name, text, tests, failure) => ({
    student: { name },
    grade: gradeOf(
      tested(tests, {
        failure,
        submission: {
          files: [
            { name: `${name}.h`, text },
            { name: 'main.cpp', text: 'given' },
          ],
        },
      }),
    ),
  });
  const tail = (line) => ({ topic: 'The tail is wrong', place: { file: 'list.h', line } });
  const rows = [
    row('a', 'int x; // mine', 'list.a list.b!', tail(3)),
    row('b', 'int  x;', 'list.a! list.b!', tail(40)),
    row('c', 'int y', 'list.a! list.b!', { fault: 'compile', place: { file: 'c.h', line: 1 } }),
    row('d', 'given', 'list.a list.b'),
    row('e', 'given', 'list.a list.b'),
  ];
  const { median, spread, tests, bugs, toLookAt, identical } = overviewOf(rows, [{ name: 'main.cpp', text: 'given' }]);
  const namesOf = (some) => some.map((one) => (one.row ?? one).student.name).join('');
  expect([median, spread.map(({ count }) => count).join('')]).toEqual([50, '20000100002']);
  expect(tests).toEqual([
    { title: 'List: A b', passed: 2, total: 5 },
    { title: 'List: A a', passed: 3, total: 5 },
  ]);
  expect(bugs.map(({ topic, cases }) => [topic, namesOf(cases)])).toEqual([
    ['List: The tail is wrong', 'ab'],
    ['The code does not compile', 'c'],
  ]);
  expect(overviewOf([rows[3], row('f', '', 'list.a')]).tests[0]).toEqual({ title: 'List: A b', passed: 1, total: 2 });
  expect([0, 7, 10].map((band) => nameBand(spread[band].percent))).toEqual(['0%+', '70%+', '100%']);
  expect(overviewOf([{ ...rows[3], adjustment: { score: 110 } }]).toLookAt).toMatchObject([
    { reason: 'You gave 110 points, of 100.' },
  ]);
  expect([namesOf(toLookAt), identical.map(namesOf)]).toEqual(['c', ['ab']]);
});

test('a run that is cut short keeps its reports, and the next tests only what is new or changed', async () => {
  const student = (name, text) => ({ name, files: [fileAt('list.h', text)] });
  const kept = new Map();
  const store = { get: async (key) => kept.get(key), set: async (key, report) => void kept.set(key, report) };
  const run = async (students, rules = DEFAULT_RULES) => {
    const asked = [];
    const test = async ({ submission: { files } }) => {
      if (files[0].text === 'stop') throw new Error('stopped');
      return asked.push(files[0].text) && tested('list.a').report;
    };
    await gradeClass(students, { rules }, { testers: [{ test }], store });
    return asked;
  };
  await expect(run([student('a', 'one'), student('b', 'stop')])).rejects.toThrow('stopped');
  expect(await run([student('a', 'one'), student('b', 'two')])).toEqual(['two']);
  expect(await run([student('a', 'one')], { ...DEFAULT_RULES, order: 'any' })).toEqual(['one']);
});
