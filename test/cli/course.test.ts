import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { under } from '../files/support.ts';
import { COMPILING, nemo, scratchFolder } from '../support/nemo.ts';

const COURSE = {
  'course.json': JSON.stringify({
    version: 1,
    tests: [
      { name: 'small', input: 'small.in', output: 'small.out', points: 3 },
      { name: 'large', input: 'large.in', output: 'large.out', points: 2, hidden: true },
    ],
  }),
  'small.in': '2\r\n',
  'small.out': '4\r\n',
  'large.in': '70707',
  'large.out': '141414',
};
const CLASS = {
  'right/twice.js': 'console.log(2 * Number(prompt()));',
  'wrong/mine.ts': 'const n = Number(prompt());\nconsole.log(n + 2);',
};

test('a class is graded on a teacher’s tests alone, and nothing of a hidden one gets out', COMPILING, () => {
  const folder = scratchFolder({ ...COURSE, ...under('class/', CLASS) });
  const [course, out, results] = ['course.json', 'out', 'results.json'].map((name) => join(folder, name));
  const graded = nemo(['grade', join(folder, 'class'), '--course', course, '--out', out, '--json']);
  expect(graded.stdout.trimEnd().split('\n').map(JSON.parse)).toMatchObject([
    { student: 'right', score: 5, outOf: 5, parts: { course: true } },
    { student: 'wrong', score: 3, outOf: 5, failures: [{ part: 'course', fault: 'hidden-test', file: null }] },
  ]);
  const args = ['test', join(folder, 'class/wrong'), '--course', course];
  const tested = nemo([...args, '--gradescope', results]);
  const gradescope = JSON.parse(readFileSync(results, 'utf8'));
  expect(gradescope).toMatchObject({ score: 3, tests: [{ score: 3 }, { score: 0, max_score: 2 }] });
  const written = globSync('**', { cwd: out, dot: true }).map((path) => readFileSync(join(out, path), 'utf8'));
  expect(written.join()).toContain('hidden test');
  expect(JSON.stringify([graded, tested, gradescope, written])).not.toMatch(/7070[79]|141414|large\.(in|out)/);

  // Students get the course file without these. Grading must not go on without them.
  rmSync(join(folder, 'large.out'));
  expect(nemo(args)).toMatchObject({ status: 0, stderr: expect.stringContaining('Left out 1 hidden test') });
  expect(nemo(args).stdout).toMatch(/Teacher’s tests +3 of 3\n +Hidden: large +\? of 2\n +Total +3 of 5\n/);
  expect(nemo([...args, '--gradescope', results])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('large.out: File not found.'),
  });
});

test('a mistake in the course file gives its line', () => {
  const { stderr } = nemo(['test', '--course', 'c.json'], { files: { 'c.json': '{\n"version": 1,\n"test": []\n}' } });
  expect(stderr).toContain('c.json:3: There is no key "test". Did you mean "tests"?');
});

test('a saved page has the list’s starter and the open tests, and no hidden one', COMPILING, () => {
  const course = JSON.parse(COURSE['course.json']);
  course.tests.push({ name: 'secret', program: 'secret.js', hidden: true });
  const folder = scratchFolder({ ...COURSE, 'course.json': JSON.stringify(course) });
  nemo(['new', folder, '--exercise', 'list', '--language', 'js']);
  writeFileSync(join(folder, 'secret.js'), 'console.log(70709);');
  const page = join(folder, 'page.html');
  expect(nemo(['open', folder, '--course', join(folder, 'course.json'), '--save', page]).status).toBe(0);
  const [, opened] = /id="opened-project">(.*?)<\/script>/.exec(readFileSync(page, 'utf8'));
  expect(JSON.parse(opened)).toMatchObject({
    reading: { files: [{ name: 'list.js' }] },
    rules: { tests: [{ name: 'small' }] },
    handout: { id: 'page.html', hidden: [{ name: 'large', points: 2 }, { name: 'secret' }] },
  });
  expect(opened).not.toMatch(/7070[79]|141414|secret\.js|large\./);
});
