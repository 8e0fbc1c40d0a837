// What a draft becomes: the teacher's folder, and from that what the students' page holds.
import { readCourse, rulesOf } from '../../exercises/course/course-file.ts';
import { nameOfPart } from '../../exercises/nemo/rules.ts';
import { COURSE } from '../../exercises/program/course-tests.ts';
import { sumOfPoints } from '../../grading/marks.ts';
import { isScriptName } from '../../languages/source.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { handoutOf } from '../handout.ts';
import { OPENED_PROJECT_VERSION, type OpenedProject } from '../opened-project.ts';
import { toBase64 } from '../originals.ts';
import { codeOf, mainsOf } from '../programs.ts';
import { type Draft, type DraftTest, endingOf, starterFiles } from './draft.ts';

const COURSE_FILE = 'course.json';
const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Whether some tests have no points of their own, and so share those of their part. */
export const hasSharingTests = ({ tests }: Draft): boolean => tests.some(({ points }) => points === '');

function pointsOf(draft: Draft): [key: string, points: number][] {
  return Object.entries(draft.points)
    .filter(([key, points]) => Number(points) !== 0 && (key !== COURSE || hasSharingTests(draft)))
    .map(([key, points]) => [key, Number(points)]);
}

export function totalOf(draft: Draft): number {
  const all = [...pointsOf(draft).map(([, points]) => points), ...draft.tests.map(({ points }) => Number(points))];
  return sumOfPoints(all);
}

/** The course file, the files that it names and the starter, by their paths. It is not checked. */
export function teachersFiles(draft: Draft): Record<string, string> {
  const files: Record<string, string> = {};
  const add = (path: string, text: string): string | undefined => {
    if (text !== '') files[path] = text;
    return text === '' ? undefined : path;
  };
  const tests = draft.tests.map(({ name, points, isHidden, program, ending = endingOf(draft), input, output }, i) => {
    // Tests that have the same program share its file, so that it is built once.
    const first = draft.tests.findIndex((test) => test.program === program);
    return {
      name,
      program: add(`tests/test-${first + 1}.${ending}`, program),
      input: add(`tests/test-${i + 1}.in`, input),
      output: add(`tests/test-${i + 1}.out`, output),
      points: points === '' ? undefined : Number(points),
      hidden: isHidden || undefined,
    };
  });
  const mazes = Object.entries(draft.mazes).map(([name, text]) => add(`mazes/${name}.txt`, text));
  const course = { version: 1, ...draft.settings, points: Object.fromEntries(pointsOf(draft)), mazes, tests };
  for (const { name, text } of starterFiles(draft)) files[`starter/${name}`] = text;
  return { [COURSE_FILE]: `${JSON.stringify(course, undefined, 2)}\n`, ...files };
}

/** It is read from the teacher's files as grading reads them. @throws InputError */
export async function studentsProject(draft: Draft, id: string): Promise<OpenedProject> {
  requireComplete(draft);
  const files = teachersFiles(draft);
  const course = readCourse(files[COURSE_FILE] ?? '');
  const rules = await rulesOf(course, async (path, read) => read(encode(files[path] ?? '')), true);
  const [name, starter] = [draft.name.trim(), starterFiles(draft)];
  // For the zip that a student downloads. A program there could be taken for theirs.
  const originals = (course.tests ?? [])
    .flatMap(({ hidden, input, output }) => (hidden ? [] : [input ?? [], output ?? []].flat()))
    .map((path) => ({ path, base64: toBase64(encode(files[path] ?? '')) }));
  return {
    version: OPENED_PROJECT_VERSION,
    reading: { name, files: starter, originals, notes: [] },
    handout: handoutOf({ rules, course, starter }, id),
  };
}

/** @throws InputError with the first thing to fix. */
export function requireComplete(draft: Draft): void {
  const problem = problemOf(draft);
  if (problem) throw new InputError(problem);
}

function problemOf(draft: Draft): string | undefined {
  const { name, points, tests } = draft;
  const [part] = Object.entries(points).find(([, text]) => !arePoints(text)) ?? [];
  if (name.trim() === '') return 'Give the assignment a name.';
  if (codeOf(starterFiles(draft)).length === 0) return 'Choose the files of your starter.';
  if (part) return `The points of ${quote(nameOfPart(part))} ${POINTS_RULE}`;
  if (tests.some((test) => test.name.trim() === '')) return 'Give each test a name.';
  const inTest = tests.map((test) => problemOfTest(test, draft)).find(Boolean);
  return inTest ?? (totalOf(draft) > 0 ? undefined : 'Give points to a part or a test.');
}

const POINTS_RULE = 'must be a number, 0 or more, with at most two decimal places.';
const arePoints = (text: string): boolean => /^(\d{1,6}(\.\d\d?)?|\.\d\d?)?$/.test(text);

function problemOfTest(test: DraftTest, draft: Draft): string | undefined {
  const name = quote(test.name);
  if (draft.tests.find((other) => other.name.trim() === test.name.trim()) !== test)
    return `Two tests are called ${name}.`;
  if (!arePoints(test.points)) return `The points of ${name} ${POINTS_RULE}`;
  if (test.program && test.ending && isScriptName(`test.${test.ending}`) !== isScriptName(`test.${endingOf(draft)}`))
    return `The program of ${name} is not in the same language as the starter.`;
  if (!test.program && draft.starter !== 'own' && mainsOf(starterFiles(draft)).length === 0)
    return `The test ${name} needs a program, since the starter has no main.`;
  const secrets = test.isHidden ? [test.program, test.input, test.output].map((text) => text.trim()) : [];
  const leak =
    draft.starter === 'own' && draft.ownFiles.find(({ text }) => text.trim() && secrets.includes(text.trim()));
  return leak ? `${leak.name} is a file of the hidden test ${name}. Remove it from the starter.` : undefined;
}
