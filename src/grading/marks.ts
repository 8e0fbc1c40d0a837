import type { Points } from '../exercises/course/course-file.ts';
import { isSearch, PARTS } from '../exercises/nemo/rules.ts';
import { COURSE } from '../exercises/program/course-tests.ts';
import type { ProgramTest } from '../exercises/program/program-test.ts';
import type { Part, TestResult } from '../exercises/report.ts';
import { stemOf } from '../files/student-files.ts';
import { languageNameOf } from '../languages/choose.ts';
import { sum } from '../maze/formats/tally.ts';
import type { Assessment, Tested } from './assessment.ts';
import { COPY_TESTS, isOptional, type Requirements, requirementsOf } from './requirements.ts';

/** What one test is worth to one student. */
export interface Mark {
  readonly part: Part;
  readonly title: string;
  readonly worth: number;
  readonly isEarned: boolean;
  /** Absent if the submission lacks what the test is for. */
  readonly test?: TestResult;
}

export interface Grade {
  readonly assessment: Assessment;
  readonly marks: readonly Mark[];
  readonly score: number;
  readonly outOf: number;
}

/** Why a mark without a test was not earned. */
export const NOT_HANDED_IN = 'This test needs code that was not handed in, or that fails its own tests.';

/** How a class is graded. */
export interface Scheme {
  /** Those of the course file. */
  readonly points?: Points;
  readonly tests?: readonly ProgramTest[];
  /** Without them, a submission is asked for what it has. */
  readonly required?: Requirements;
}

const WHOLE_PART = 'The whole part';
const TOTAL = 100;
const WEIGHTS: Points = { list: 40, stack: 20, queue: 20, teleport: 20, smooth: 20, [COURSE]: 40 };

/** A part's points are shared equally among its tests that have none of their own. */
export function gradeOf(assessment: Assessment, { points, tests = [], required }: Scheme = {}): Grade {
  const own = requirementsOf({}, assessment.report ? [assessment.report] : []);
  const { parts, tests: counted } = required ?? own;
  // In a class that has nothing in common, nothing can be asked of everyone.
  const asked = parts.length > 0 || tests.length > 0 ? parts : own.parts;
  const all: Points = {
    ...(points ?? share(tests.some((test) => test.points === undefined) ? [...asked, COURSE] : asked)),
    ...pointsOfTests(tests),
  };
  const outOf = sumOfPoints(Object.values(all)) || TOTAL;
  if (assessment.report === undefined) return { assessment, marks: [], score: 0, outOf };
  const marks = PARTS.flatMap((part) => markPart(part, all, counted, assessment));
  return { assessment, marks, score: scoreOf(marks), outOf };
}

/** Of those of a teacher's tests that have points of their own. */
export const pointsOfTests = (tests: readonly ProgramTest[]): Points =>
  Object.fromEntries(
    tests.flatMap(({ name, points }) => (points === undefined ? [] : [[`${COURSE}.${name}`, points]])),
  );

/** A stack and a queue are worth together what either is alone. */
function share(parts: readonly Part[]): Points {
  const both: readonly Part[] = ['stack', 'queue'];
  const isHalved = (part: Part): boolean => both.includes(part) && both.every((one) => parts.includes(one));
  const weightOf = (part: Part): number => (WEIGHTS[part] ?? 0) / (isHalved(part) ? 2 : 1);
  return Object.fromEntries(parts.map((part) => [part, (TOTAL * weightOf(part)) / sum(parts.map(weightOf))]));
}

export function scoreOf(marks: readonly Mark[]): number {
  return worthOf(marks.filter(({ isEarned }) => isEarned));
}

export function worthOf(marks: readonly Mark[]): number {
  return sumOfPoints(marks.map(({ worth }) => worth));
}

/** Both modes of the search are the same code. */
export const describePart = (part: Part): string => {
  if (part === COURSE) return 'the teacher’s tests';
  return `the ${isSearch(part) ? 'search' : part}`;
};

/** What has points and was not handed in, as in `the stack` or `list.copy`. */
export function lackingIn({ marks }: Grade): string[] {
  const lacking = marks.flatMap(({ part, title, worth, test }) => {
    if (test || worth === 0) return [];
    if (marks.every((other) => other.part !== part || !other.test)) return describePart(part);
    return title === WHOLE_PART ? [] : `${part}.${title}`;
  });
  return [...new Set(lacking)];
}

/** @param counted the optional tests that carry points */
function markPart(part: Part, points: Points, counted: readonly string[], tested: Tested): Mark[] {
  const { report, submission } = tested;
  // An edition with one mode has no tests of teleporting, and its smooth runs answer for both.
  const source = part === 'teleport' && !report.tests.some((test) => test.part === part) ? 'smooth' : part;
  const tests = new Map(report.tests.filter((test) => test.part === source).map((test) => [test.id, test]));
  const idsIn = (keys: readonly string[]): string[] =>
    keys.flatMap((key) => (key.startsWith(`${part}.`) ? key.slice(part.length + 1) : []));
  // What a class has is known only once it is built. Only C++ copies a structure by itself.
  const hasRun = [...tests.values()].some(({ failures }) => failures[0]?.fault !== 'compile');
  const isCpp = languageNameOf(submission.files) === 'cpp';
  const asked = idsIn(counted).filter(
    (id) => hasRun && isOptional(report, part, id) && (isCpp || !COPY_TESTS.includes(id)),
  );
  const ids = [...new Set([...tests.keys(), ...idsIn(Object.keys(points)), ...asked])];
  const isExtra = (id: string): boolean =>
    isOptional(report, part, id) ? !asked.includes(id) : Boolean(tests.get(id)?.isExtra);

  const sharing = ids.filter((id) => points[`${part}.${id}`] === undefined && !isExtra(id));
  const shared = points[part] ?? 0;
  const isOwnWork = !isBorrowed(part, tested);
  const marks = ids.map((id): Mark => {
    const test = isOwnWork ? tests.get(id) : undefined;
    const worth = points[`${part}.${id}`] ?? (sharing.includes(id) ? shared / sharing.length : 0);
    return { part, title: tests.get(id)?.title ?? id, worth, isEarned: test?.failures.length === 0, test };
  });
  if (sharing.length > 0 || shared === 0) return marks;
  // No test is left to carry the part's own points, so they go with the part as a whole.
  const isEarned = marks.length > 0 && marks.every((mark) => mark.isEarned);
  return [...marks, { part, title: WHOLE_PART, worth: shared, isEarned }];
}

/** Whether the part's files are the starter's. In Nemo, one such file is enough. */
function isBorrowed(part: Part, { report, submission, borrowed }: Tested): boolean {
  if (part === COURSE) return false;
  const names = report.readings.flatMap((reading) => (reading.part === part ? stemOf(reading.name) : []));
  const isOfPart = (file: string): boolean =>
    stemOf(file).includes(isSearch(part) ? 'player' : part) || names.includes(stemOf(file));
  const hasOwn = !report.isNemo && submission.files.some(({ name }) => isOfPart(name) && !borrowed.includes(name));
  return borrowed.some(isOfPart) && !hasOwn;
}

/** To two decimal places. */
export function sumOfPoints(points: readonly number[]): number {
  return Math.round(100 * sum(points)) / 100;
}
