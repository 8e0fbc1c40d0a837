import { expect, test } from 'vitest';
import { testSubmission } from '../../src/exercises/nemo/test-submission.ts';
import { createRun, readMaze } from '../../src/index.ts';
import { NEW_DRAFT, NEW_TEST } from '../../src/projects/assignment/draft.ts';
import { studentsProject } from '../../src/projects/assignment/write-draft.ts';
import { pointsOnOffer, readmeOf } from '../../src/projects/instructions.ts';
import { NO_PROJECT, nameFromFiles } from '../../src/projects/project.ts';
import { STARTING_POINTS } from '../../src/projects/ready-made.ts';
import { testAsGraded } from '../../src/projects/test-as-graded.ts';
import { readMarkdown } from '../../src/ui/widgets/markdown-tokens.ts';
import { js } from '../languages/js/support.ts';

const named = (...names) => names.map((name) => ({ name, text: '' }));

/** The last number of each row of Results' points, after a Run of the starter. */
async function pointsInResults(handout) {
  const test = (files, rules) => testSubmission(files, { rules, language: js });
  const { points } = await testAsGraded(handout.starter, handout, test);
  return points.rows.map(({ title, points }) => [title, points.split(' ').at(-1)]);
}

const READMES = Object.values(STARTING_POINTS).map(({ title, template }) => [
  title,
  readMarkdown(readmeOf({ ...NO_PROJECT, files: template }).text),
]);
const blockOf = (tokens, lang) => tokens.find((token) => token.lang === lang).text;

test.each(READMES)('the worked example for %s is what the engine does on its maze', (_, tokens) => {
  const run = createRun(readMaze(blockOf(tokens, 'maze')).maze);
  const written = (points) => points.map(({ x, y }) => `(${x},${y})`).join(' ') || 'empty';
  const ticks = [];
  do ticks.push([`${run.tick}`, written([run.position]), run.state, written(run.brain()), written(run.backtrack())]);
  while (run.step());
  const { rows } = tokens.find(({ type }) => type === 'table');
  expect(rows.map((cells) => cells.map(({ text }) => text))).toEqual(ticks);
});

test('each README lists the points that grading gives without a course file', async () => {
  const { handout } = await studentsProject({ ...NEW_DRAFT, name: 'Fish', language: 'js' }, 'id');
  const graded = await pointsInResults({ ...handout, course: undefined });
  for (const [, tokens] of READMES)
    expect([...blockOf(tokens, 'points').matchAll(/^(.+?) +(\d+)$/gm)].map((match) => match.slice(1))).toEqual(graded);
});

test('the points on offer are those of the course file, with the teacher’s tests', async () => {
  const tests = [
    { ...NEW_TEST, name: 'a.b', points: '2.5', program: 'console.log(1)', output: '1' },
    { ...NEW_TEST, name: 'shared', points: '', program: 'console.log(2)', output: '2', isHidden: true },
  ];
  const points = { list: '30', 'list.long': '3', stack: '0', teleport: '20', smooth: '20', course: '4' };
  const { handout } = await studentsProject({ ...NEW_DRAFT, name: 'Fish', language: 'js', points, tests }, 'id');
  const offered = pointsOnOffer(handout).map(Object.values);
  const graded = await pointsInResults(handout);
  expect(offered).toEqual([...graded.slice(0, 3), ['Teacher’s tests, 1 of them hidden', '6.5'], graded.at(-1)]);
  expect(pointsOnOffer({ ...handout, course: undefined })).toBeUndefined();
});

test('a folder’s README is the one nearest its top', () => {
  const originals = ['lib/README.md', 'ReadMe.txt', 'readme.pdf'].map((path) => ({ path, base64: btoa(path) }));
  expect(readmeOf({ ...NO_PROJECT, originals })).toEqual({ name: 'ReadMe.txt', text: 'ReadMe.txt' });
  expect(readmeOf({ ...NO_PROJECT, files: named('readme.cpp') })).toBeUndefined();
});

test.each([
  [['tree.c', 'notes.txt'], 'tree.c'],
  [['tree.h', 'tree.cpp'], 'tree'],
  [['actor.h', 'player.h', 'player.cpp', 'stack.h', 'list.h'], 'list, stack and player'],
  [['a.ts', 'b.ts', 'c.ts', 'd.ts'], 'a, b and 2 more'],
])('the loose files %j are called %s', (names, name) => {
  expect(nameFromFiles(named(...names))).toBe(name);
});
