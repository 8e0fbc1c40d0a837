import type { Points } from '../exercises/course/course-file.ts';
import { PARTS } from '../exercises/nemo/rules.ts';
import type { Part, TestResult } from '../exercises/report.ts';
import { sum } from '../maze/formats/tally.ts';
import type { Assessment, Tested } from './assessment.ts';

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
export const NOT_HANDED_IN = 'Something that this needs was not handed in, or does not pass.';

const WITH_QUEUE: Points = { list: 40, stack: 10, queue: 10, teleport: 20, smooth: 20 };
const WITHOUT_QUEUE: Points = { list: 40, stack: 20, teleport: 20, smooth: 20 };

/** The total is that of `points`, or 100. A part's points are shared equally among its tests that have none of their own. */
export function gradeOf(assessment: Assessment, points?: Points): Grade {
  const outOf = hundredths(sum(Object.values(points ?? WITH_QUEUE)));
  if (assessment.report === undefined) return { assessment, marks: [], score: 0, outOf };
  const hasQueue = assessment.report.tests.some(({ part }) => part === 'queue');
  const scheme = points ?? (hasQueue ? WITH_QUEUE : WITHOUT_QUEUE);
  const marks = PARTS.flatMap((part) => markPart(part, scheme, assessment));
  return { assessment, marks, score: scoreOf(marks), outOf };
}

export function scoreOf(marks: readonly Mark[]): number {
  return worthOf(marks.filter(({ isEarned }) => isEarned));
}

export function worthOf(marks: readonly Mark[]): number {
  return hundredths(sum(marks.map(({ worth }) => worth)));
}

function markPart(part: Part, points: Points, { report, borrowed }: Tested): Mark[] {
  // An edition with one mode has no tests of teleporting, and its smooth runs answer for both.
  const source = part === 'teleport' && !report.tests.some((test) => test.part === part) ? 'smooth' : part;
  const isOwnWork = !borrowed.some((file) => isFileOf(part, file));
  const titles = new Map(report.tests.filter((test) => test.part === source).map(({ id, title }) => [id, title]));
  for (const key of Object.keys(points).filter((key) => key.startsWith(`${part}.`))) {
    const id = key.slice(part.length + 1);
    titles.set(id, titles.get(id) ?? id);
  }

  const sharing = [...titles.keys()].filter((id) => points[`${part}.${id}`] === undefined);
  const shared = points[part] ?? 0;
  const marks = Array.from(titles, ([id, title]): Mark => {
    const test = isOwnWork ? report.tests.find((other) => other.part === source && other.id === id) : undefined;
    const worth = points[`${part}.${id}`] ?? shared / sharing.length;
    return { part, title, worth, isEarned: test?.failures.length === 0, test };
  });
  if (sharing.length > 0 || shared === 0) return marks;
  // No test is left to carry the part's own points, so they go with the part as a whole.
  const isEarned = marks.length > 0 && marks.every((mark) => mark.isEarned);
  return [...marks, { part, title: 'The whole part', worth: shared, isEarned }];
}

function isFileOf(part: Part, file: string): boolean {
  return file.toLowerCase().includes(part === 'teleport' || part === 'smooth' ? 'player' : part);
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
