import { describe, expect, test } from 'vitest';
import { loadLanguage } from '../../../src/cli/languages.ts';
import { recordTest } from '../../../src/exercises/nemo/record-test.ts';
import { DEFAULT_RULES } from '../../../src/exercises/nemo/rules.ts';
import { testSubmission } from '../../../src/exercises/nemo/test-submission.ts';
import { compareOutput } from '../../../src/exercises/program/compare-output.ts';
import { COMPILING } from '../../support/nemo.ts';

async function tested(project, tests, hasOnlyTests = true) {
  const files = Object.entries(project).map(([name, text]) => ({ name, text }));
  return testSubmission(files, {
    language: await loadLanguage(files),
    rules: { ...DEFAULT_RULES, tests, hasOnlyTests },
  });
}

/** For each test, its faults with their places. */
const faultsOf = ({ report }) =>
  report.tests.map(({ failures }) =>
    failures.map(({ fault, place }) => (place ? `${fault} ${place.file}:${place.line}` : fault)).join(', '),
  );

describe('output', () => {
  test.each([
    ['a \r\nb\t\r\n\r\n', 'a\nb'],
    ['a\n\nb', 'a  \n \nb\n\n'],
    ['\n', ''],
  ])('%j counts as %j', (output, expected) => expect(compareOutput(output, expected)).toBeUndefined());

  test.each([
    ['a\nbx\n', 'a\nbc\n', 3, 'line 2 of the output is "bx", but should be "bc".'],
    ['a: b', 'a: ', 3, 'line 1 of the output is "a: b", but should be "a:".'],
    ['a: \nb', 'a: b', 3, 'line 1 of the output is "a:", but should be "a: b".'],
    [' a', 'a', 0, 'line 1 of the output is " a", but should be "a".'],
    ['a\n\nb', 'a\nb', 2, 'line 2 of the output is blank, but should be "b".'],
    ['a\n', 'a\nb', undefined, 'the output ends before line 2, which should be "b".'],
    ['a\nb', 'a', 2, 'line 2 of the output is "b", but the output should have ended.'],
  ])('%j is not %j', (output, expected, offset, message) => {
    expect(compareOutput(output, expected)).toMatchObject({ offset, message });
  });

  test('a long line is shown where it differs', () => {
    expect(compareOutput(`${'-'.repeat(300)}x`, `${'-'.repeat(300)}y`).message).toMatch(/"…-+x".*"…-+y"/);
  });
});

test('the student’s own main, in C', COMPILING, async () => {
  const main = `#include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      int n, *p = NULL;
      scanf("%d", &n);
      fprintf(stderr, "read it\\n");
      printf("twice: ");
      printf("%d\\n", 2 * n);
      if (n == 2) p = malloc(4);
      if (n == 3) *p = 1;
      while (n == 5) puts("again and again");
      return n == 4 || fopen("1.out", "r");
    }`;
  const right = (n) => ({ name: `${n}`, input: `${n}`, output: `twice: ${2 * n}\n` });
  const wrong = { ...right(6), output: 'twice: 13' };
  const build = await tested({ 'twice.c': main }, [...[1, 2, 3, 4, 5].map(right), wrong]);
  expect(faultsOf(build)).toEqual([
    '',
    'leak twice.c:9',
    'crash twice.c:10',
    'exit-status',
    'wrong-output twice.c:11, endless twice.c:11',
    'wrong-output twice.c:8',
  ]);
  const { recording, flags } = recordTest(build, { part: 'course', test: '6' });
  expect(flags).toEqual([{ tick: expect.any(Number), label: expect.stringContaining('should be "twice: 13"') }]);
  expect(recording.places[recording.steps.place[flags[0].tick - 2]].line).toBe(8);
});

test('a teacher’s program takes the place of main, and needs only what it calls', COMPILING, async () => {
  const project = {
    'main.cpp': 'int twice(int n) { return 2 * n; }\nint broken() { return nothing; }\nint main() { return 1; }',
  };
  const calling = (name, code) => ({ name, program: { name: 'main.cpp', text: `#include <cassert>\n${code}` } });
  const build = await tested(project, [
    calling('right', 'int twice(int); int main() { assert(twice(2) == 4); }'),
    calling('wrong', 'int twice(int); int main() { assert(twice(2) == 5); }'),
    calling('broken', 'int broken(); int main() { broken(); }'),
    calling('missing', '#include "gone.h"\nint main() {}'),
  ]);
  expect(faultsOf(build)).toEqual(['', 'crash course-main.cpp:2', 'compile main.cpp:2', 'compile course-main.cpp:2']);
  expect(build.report.tests[1].failures[0].exhibits[0].lines[0]).toContain('twice(2) == 5');
  expect(recordTest(build, { part: 'course', test: 'wrong' }).testFile.name).toBe('course-main.cpp');
});

describe('in TypeScript', () => {
  const project = { 'twice.ts': 'export function twice(n: number) {\n  console.log(n + 2);\n}' };
  const calling = (n) => ({
    name: `twice ${n}`,
    program: { name: 'try.js', text: `import { twice } from '../twice.js';\ntwice(${n});` },
    output: `${2 * n}`,
  });

  test('work without a list is tested, and a copy of the test among it is passed over', async () => {
    const build = await tested({ ...project, 'try.js': calling(2).program.text }, [calling(2), calling(3)], false);
    expect(faultsOf(build)).toEqual(['', 'wrong-output twice.ts:2']);
    expect(build.report).toMatchObject({ ok: false, parts: { list: null, course: false } });
  });

  test('nothing but the name of a hidden test is in the report, and it cannot be watched', async () => {
    const build = await tested(project, [{ ...calling(4321), name: 'secret', isHidden: true }]);
    expect(faultsOf(build)).toEqual(['hidden-test']);
    expect(JSON.stringify(build.report)).not.toMatch(/432\d|8642|try\.js|twice/);
    expect(() => recordTest(build, { part: 'course', test: 'secret' })).toThrow('cannot be watched');
  });

  test('a program in another language fails with the reason', async () => {
    const { report } = await tested(project, [{ name: 'c', program: { name: 'a.c', text: '' } }]);
    expect(report.failures[0].message).toContain('a different language');
  });
});
