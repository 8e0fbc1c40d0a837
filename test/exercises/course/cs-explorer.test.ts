import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadLanguage } from '../../../src/cli/languages.ts';
import { ConsoleGame } from '../../../src/dungeon/console-game.ts';
import { ASK_FOR_COUNT } from '../../../src/dungeon/console-text.ts';
import { Tokenizer } from '../../../src/dungeon/tokens.ts';
import { readCourse, rulesOf } from '../../../src/exercises/course/course-file.ts';
import { starterOf } from '../../../src/exercises/course/starters.ts';
import { testSubmission } from '../../../src/exercises/nemo/test-submission.ts';
import { gradeOf } from '../../../src/grading/marks.ts';
import { COMPILING } from '../../support/nemo.ts';

const { files } = starterOf({ exercise: 'explorer' });
const course = readCourse(files['course.json']);
const rules = await rulesOf(course, async (path, read) => read(Buffer.from(files[path])));
const SOLUTION = readFileSync(new URL('cs_explorer.c', import.meta.url), 'utf8');

async function grade(text) {
  const submission = { files: [{ name: 'cs_explorer.c', text }] };
  const { report } = await testSubmission(submission.files, { language: await loadLanguage(submission.files), rules });
  const { score, outOf } = gradeOf({ submission, report, borrowed: [] }, { points: course.points, tests: rules.tests });
  const failed = report.tests.filter(({ failures }) => failures.length > 0).map(({ id }) => id);
  return { score, outOf, failed, first: report.failures[0] };
}

test.each(rules.tests)('$name expects what our Explorer prints', ({ input, output }) => {
  const game = new ConsoleGame((text) => text);
  const answers = new Tokenizer().feed(input).map((token) => (game.isOver ? '' : game.answer(token)));
  expect(output).toBe(ASK_FOR_COUNT + answers.join(''));
});

test('a solution scores 100, and the starter 0', COMPILING, async () => {
  expect(await grade(SOLUTION)).toMatchObject({ score: 100, outOf: 100, failed: [] });
  expect(await grade(files['cs_explorer.c'])).toMatchObject({ score: 0, outOf: 100 });
});

test('a danger that is rounded down costs only the hints, on the line that printed one', COMPILING, async () => {
  const { score, failed, first } = await grade(SOLUTION.replace('(double)damage', 'damage'));
  expect([score, failed]).toEqual([90, ['stage 4: hints']]);
  expect(SOLUTION.split('\n')[first.place.line - 1]).toContain('The recommended move');
});

test('the first two stages earn their points without the others', COMPILING, async () => {
  const early = SOLUTION.replace('if (ending()) break;', '').replace(/.*command == '[nab]'\) .*/g, '');
  expect((await grade(early)).score).toBe(60);
});
