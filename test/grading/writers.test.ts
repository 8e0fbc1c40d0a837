import { expect, test } from 'vitest';
import { codeAround, explainFailure } from '../../src/grading/failure-text.ts';
import { feedbackPage } from '../../src/grading/feedback-page.ts';
import { gradesCsv } from '../../src/grading/grades-csv.ts';
import { gradescopeResults } from '../../src/grading/gradescope.ts';
import { gradeOf } from '../../src/grading/marks.ts';
import { pageNames } from '../../src/grading/page-names.ts';
import { tested } from './support.ts';

const pageOf = (name, grade) => feedbackPage({ student: { name }, grade });
const NASTY = '<img src=x>\x1b[2J';
const failure = {
  place: { file: NASTY, line: 1 },
  message: NASTY,
  cause: NASTY,
  exhibits: [{ title: NASTY, lines: [NASTY] }],
};
const submission = { files: [{ name: NASTY, text: NASTY }] };
const nasty = tested('list.a! list.b! list.c stack.a smooth.m', {
  failure,
  submission,
  edition: NASTY,
  notes: [NASTY],
});

test('a student’s text is never markup in the page, which loads nothing', () => {
  for (const assessment of [nasty, { obstacle: NASTY }]) {
    const page = pageOf(NASTY, gradeOf(assessment));
    expect(page).toContain('&#60;img src=x&#62;\\x1b[2J');
    expect(page).not.toMatch(/<img|<script|<link|url\(|https?:/);
    expect(page).not.toContain('\x1b');
  }
});

test('the page says so when smooth runs earn the points for teleporting', () => {
  expect(pageOf('a', gradeOf(tested('list.a smooth.m')))).toContain('one mode');
  expect(pageOf('a', gradeOf(tested('list.a teleport.m smooth.m')))).not.toContain('one mode');
});

test('the page shows a failure’s related place, with its code', () => {
  const related = { place: { file: 'list.h', line: 1 }, label: 'where it was deleted' };
  const files = [{ name: 'list.h', text: 'delete gone;' }];
  const page = pageOf('a', gradeOf(tested('list.a!', { failure: { related }, submission: { files } })));
  expect(page).toMatch(/list\.h, line 1, where it was deleted.*delete gone;/);
});

test('a student’s text is never an escape in the terminal', () => {
  expect(explainFailure(nasty.report.failures[0], submission).join('\n').split('\\x1b')).toHaveLength(6);
});

test('the line at fault is shown among its neighbours', () => {
  const files = [{ name: 'List.h', text: 'zero\n\tif (a) {\n\n\t\tdelete a;\n\t}\n\tb();\nlast' }];
  expect(codeAround({ place: { file: 'list.h', line: 4 } }, { files })).toEqual([
    { number: 2, text: 'if (a) {', isAtFault: false },
    { number: 4, text: '    delete a;', isAtFault: true },
    { number: 5, text: '}', isAtFault: false },
    { number: 6, text: 'b();', isAtFault: false },
  ]);
  expect(codeAround({ place: { file: 'list.h', line: 99 } }, { files })).toEqual([]);
});

test('grades.csv has a byte-order mark, CRLF, quotes where needed and no formula', () => {
  const row = (name, assessment) => ({
    student: { name, isLate: name === '=1+1' },
    grade: gradeOf(assessment),
    page: 'p',
  });
  const rows = [row('équipe, "2"', tested('list.a list.b! stack.a smooth.m')), row('=1+1', { obstacle: '@a\nb' })];
  expect(
    gradesCsv(
      rows,
      rows.map(({ page }) => page),
    ).split('\r\n'),
  ).toEqual([
    '\uFEFFstudent,score,outOf,list,stack,queue,teleport,smooth,course,late,result,message,notes,page,comment',
    '"équipe, ""2""",80,100,20,20,,20,20,,,List: crash,It crashed.,,p,',
    "'=1+1,0,100,,,,,,,late,Not tested,'@a\\x0ab,,p,",
    '',
  ]);
});

test('page names are safe and distinct on every system', () => {
  const students = ['équipe-2', '../x', 'a:b', 'A?B', 'con', 'x'.repeat(300), ''];
  const stems = ['équipe-2', '_._x', 'a_b', 'A_B (2)', 'con_', 'x'.repeat(60), '_'];
  expect(pageNames(students)).toEqual(stems.map((stem) => `${stem}.html`));
});

test('Gradescope gets a score, a status for each test, and only text', () => {
  const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };
  const results = gradescopeResults(gradeOf(nasty));
  expect(results).toMatchObject({ score: 73.33, ...formats, output: expect.stringContaining('Fix this first') });
  expect(results.tests.slice(1, 3)).toMatchObject([
    { status: 'failed', score: 0, max_score: 13.33, output: expect.stringContaining('> 1 | <img') },
    { status: 'passed', score: 13.33, max_score: 13.33, output: '' },
  ]);
  expect(gradescopeResults(gradeOf({ obstacle: 'No files.' }))).toEqual({
    score: 0,
    ...formats,
    output: 'Nothing could be tested.\nNo files.',
  });
});

test('each report says how the code was read, and beside a pass what was not tested and why', () => {
  const methods = [
    { call: 'insert(position, item)', meaning: 'adds, counting from 1', isTested: true },
    { call: `sort(${NASTY})`, meaning: 'it takes a function', isTested: false },
  ];
  const grade = gradeOf(tested('list.a', { report: { readings: [{ part: 'list', name: 'Seq', methods }] } }));
  for (const text of [pageOf('a', grade), gradescopeResults(grade).output]) {
    expect(text).toMatch(
      /Seq was tested as a list.*from 1.*All tests.*Not tested.*sort.* in Seq: it takes a function/s,
    );
    expect(text).not.toContain('\x1b');
  }
  expect(gradesCsv([{ student: { name: 'a' }, grade }], ['p'])).toContain('Not tested: sort(');
});
