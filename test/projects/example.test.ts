import { describe, expect, test } from 'vitest';
import { loadCompiler } from '../../src/cli/compiler.ts';
import { DEFAULT_RULES } from '../../src/exercises/nemo/rules.ts';
import { testSubmission } from '../../src/exercises/nemo/test-submission.ts';
import { withStarter } from '../../src/grading/intake.ts';
import { gradeOf } from '../../src/grading/marks.ts';
import { cppLanguage } from '../../src/languages/cpp/index.ts';
import { hintFor } from '../../src/projects/example-hints.ts';
import { rulesFor } from '../../src/projects/project.ts';
import { EXAMPLE_FILES, STARTING_POINTS } from '../../src/projects/ready-made.ts';
import { edited, filesOf, renamed } from '../exercises/nemo/course.ts';
import { solvedStarter } from '../exercises/nemo/solved.ts';
import { js } from '../languages/js/support.ts';
import { COMPILING } from '../support/nemo.ts';

const context = { rules: DEFAULT_RULES, language: cppLanguage(await loadCompiler()) };
const cppOf = (project) => filesOf(project).filter(({ name }) => /\.(h|cpp)$/.test(name));
const reportOn = async (project) => (await testSubmission(cppOf(project), context)).report;

const EXAMPLE = Object.fromEntries(EXAMPLE_FILES.map(({ name, text }) => [name, text]));
const FIXED = fixedAsHinted(fixedAsHinted(EXAMPLE, 'queue'), 'smooth');

function fixedAsHinted(project, part) {
  const { file, wrong, right } = hintFor(filesOf(project), part);
  return edited(project, file, [wrong, right]);
}

/** The points by part, when these files take the place of those of a right answer. */
async function pointsFor(files) {
  const starter = cppOf(solvedStarter());
  const intake = withStarter(
    { files: cppOf({ ...solvedStarter(), ...files }), notes: [] },
    { starter, starterWins: true },
  );
  const { marks } = gradeOf({ ...intake, report: (await testSubmission(intake.submission.files, context)).report });
  const points = { list: 0, stack: 0, teleport: 0, smooth: 0 };
  for (const { part, worth, isEarned } of marks) if (isEarned) points[part] += worth;
  return Object.fromEntries(Object.entries(points).map(([part, sum]) => [part, Math.round(sum)]));
}

describe('the example', COMPILING, () => {
  test('passes once its two bugs are fixed as hinted, and has neither a list nor a stack', async () => {
    const none = { list: null, stack: null, course: null };
    // A browser test fixes the first, and is then shown the second.
    expect((await reportOn(FIXED)).parts).toEqual({ ...none, queue: true, teleport: true, smooth: true });
  });

  test('is tested by the usual rules in a course that has tests of its own', () => {
    const rules = { ...DEFAULT_RULES, tests: [{ name: 'mine' }] };
    expect(rulesFor({ files: EXAMPLE_FILES, rules })).toEqual(DEFAULT_RULES);
    expect(rulesFor({ files: filesOf(solvedStarter()), rules })).toEqual(rules);
  });

  test('in TypeScript, has the same two, which its hints fix', async () => {
    const scripts = STARTING_POINTS.ts.example.filter(({ name }) => name.endsWith('.ts'));
    let project = Object.fromEntries(scripts.map(({ name, text }) => [name, text]));
    const firstFailure = async () =>
      (await testSubmission(filesOf(project), { ...context, language: js })).report.failures[0];
    for (const part of ['queue', 'teleport']) {
      expect(await firstFailure()).toMatchObject({ part, place: { file: hintFor(scripts, part).file } });
      project = fixedAsHinted(project, part);
    }
    expect(await firstFailure()).toBeUndefined();
  });

  test('fixed and renamed, its queue is no answer for the list', async () => {
    const names = 'Queue:List empty:isEmpty enqueue:addToRear front:getFront dequeue:deleteFront';
    expect((await pointsFor({ 'list.h': renamed(FIXED, names)['list.h'] })).list).toBeLessThan(40 / 3);
  });

  test('fixed and renamed, its queue is no answer for the stack', async () => {
    const names = 'Queue:Stack empty:isEmpty enqueue:push front:peek dequeue:pop';
    const points = await pointsFor({ 'stack.h': renamed(FIXED, names)['stack.h'] });
    // Any container passes the few tests in which the order of the items plays no part.
    expect(points.stack).toBeLessThan(20 / 2);
    expect(points.list).toBe(40);
  });

  test('fixed and renamed, its update() is no answer for the player', async () => {
    const names = `Tile:Point plans:m_brain empty:isEmpty enqueue:push front:peek dequeue:pop Status:State become:setState
      swimTo:setCurr position:getCurr lagoon:getAquarium() SEEKING:LOOKING TRAPPED:STUCK DRIFTING:BACKTRACK HOME:FREEDOM`;
    const [, body] = /update\(\) \{(.*)\}/s.exec(renamed(FIXED, names)['player.cpp']);
    const player = solvedStarter({ 'Player::update': body })['player.cpp'];
    expect(await pointsFor({ 'player.cpp': player })).toEqual({ list: 40, stack: 20, teleport: 0, smooth: 0 });
  });
});
