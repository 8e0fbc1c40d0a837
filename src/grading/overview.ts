// What a class did as a whole: what to teach again, and whose work to look at.

import { bareCode } from '../exercises/nemo/hand-in.ts';
import { isSearch, nameOfPart } from '../exercises/nemo/rules.ts';
import { COURSE } from '../exercises/program/course-tests.ts';
import { type Failure, type Part, TO_DO } from '../exercises/report.ts';
import type { SourceFile } from '../languages/source.ts';
import { joinWithAnd } from '../text/plain.ts';
import { describeFault } from './failure-text.ts';
import { finalScoreOf, type GradeRow } from './grade-class.ts';
import { resultOf } from './grades-csv.ts';
import { lackingIn } from './marks.ts';
import { groupBy } from './student.ts';

export interface Overview {
  readonly outOf: number;
  readonly median: number;
  /** How many students have a score in each tenth of the total, from this percentage on. The last holds the full scores alone. */
  readonly spread: readonly { readonly percent: number; readonly count: number }[];
  /** Of the tests that carry points, the hardest first. */
  readonly tests: readonly { readonly title: string; readonly passed: number; readonly total: number }[];
  /** The most common first. A student is in each once, with their first failure of that kind. */
  readonly bugs: readonly { readonly topic: string; readonly cases: readonly BugCase[] }[];
  readonly toLookAt: readonly { readonly row: GradeRow; readonly reason: string }[];
  /** Each group's code differs only in spacing and comments. */
  readonly identical: readonly (readonly GradeRow[])[];
}

/** As in `70%+`. */
export const nameBand = (percent: number): string => (percent === 100 ? '100%' : `${percent}%+`);

export interface BugCase {
  readonly row: GradeRow;
  readonly failure: Failure;
}

const BANDS = 10;
/** For failures that have no topic of their own. */
const FAULTS: Readonly<Record<string, string>> = {
  crash: 'It crashes',
  endless: 'It never finishes',
  leak: 'It leaks memory',
};

/** @param starter its files do not count toward identical code */
export function overviewOf(rows: readonly GradeRow[], starter: readonly SourceFile[] = []): Overview {
  const outOf = rows[0]?.grade.outOf ?? 0;
  const scores = rows.map(finalScoreOf).sort((a, b) => a - b);
  const middle = [Math.floor, Math.ceil].map((round) => scores[round((scores.length - 1) / 2)] ?? 0) as [
    number,
    number,
  ];
  const bandOf = (score: number): number => Math.min(BANDS, Math.floor((BANDS * score) / outOf));
  const copies = groupBy(rows, (row) => codeOf(row, starter));
  return {
    outOf,
    median: Math.round(50 * (middle[0] + middle[1])) / 100,
    spread: Array.from({ length: BANDS + 1 }, (_, band) => ({
      percent: (100 * band) / BANDS,
      count: scores.filter((score) => bandOf(score) === band).length,
    })),
    tests: passRates(rows),
    bugs: commonBugs(rows),
    toLookAt: rows.flatMap((row) => {
      const reason = reasonToLookAt(row);
      return reason ? { row, reason } : [];
    }),
    identical: [...copies].flatMap(([code, group]) => (code !== '' && group.length > 1 ? [group] : [])),
  };
}

function passRates(rows: readonly GradeRow[]): Overview['tests'] {
  const marks = rows.flatMap(({ grade }) => grade.marks.filter(({ worth, test }) => worth > 0 && test));
  // Whoever lacks a test that others have did not pass it either.
  const total = rows.filter(({ grade }) => grade.assessment.report).length;
  const rates = [...groupBy(marks, ({ part, test }) => `${part}.${test?.id}`).values()].map((group) => {
    // Students may name a method as they like.
    const titles = [...groupBy(group, ({ title }) => title)].sort(([, a], [, b]) => b.length - a.length);
    const passed = group.filter(({ isEarned }) => isEarned).length;
    return { title: `${nameOfPart(group[0].part)}: ${titles[0]?.[0]}`, passed, total };
  });
  return rates.sort((a, b) => a.passed / a.total - b.passed / b.total);
}

function commonBugs(rows: readonly GradeRow[]): Overview['bugs'] {
  const cases = rows.flatMap((row) => {
    const { failures = [], tests = [] } = row.grade.assessment.report ?? {};
    const titleOf = ({ part, message }: Failure): string | undefined =>
      tests.find((test) => test.part === part && test.failures.some((one) => one.message === message))?.title;
    const own = failures.filter(({ isConsequence }) => !isConsequence);
    const byTopic = groupBy(own, (failure) => topicOf(failure, titleOf(failure)));
    return Array.from(byTopic, ([topic, [failure]]) => ({ topic, row, failure }));
  });
  return Array.from(
    groupBy(cases, ({ topic }) => topic),
    ([topic, group]) => ({ topic, cases: group }),
  ).sort((a, b) => b.cases.length - a.cases.length);
}

const subjectOf = (part: Part): string => (isSearch(part) ? 'Search' : nameOfPart(part));

/** The same for the same mistake, whatever its line and the student's names. */
function topicOf({ part, fault, topic, message, place }: Failure, test: string | undefined): string {
  if (TO_DO.test(message)) return `${subjectOf(part)}: A method is not written yet`;
  if (fault === 'compile') return place ? 'The code does not compile' : `${subjectOf(part)}: A method is missing`;
  if (part === COURSE) return `The test “${test}” fails`;
  return `${subjectOf(part)}: ${topic ?? FAULTS[fault] ?? describeFault({ part, fault })}`;
}

/** Where one slip, or a wrong guess of ours, may have cost many points. */
function reasonToLookAt({ grade, adjustment }: GradeRow): string | undefined {
  const { assessment } = grade;
  if (adjustment?.score !== undefined)
    return adjustment.score > grade.outOf ? `You gave ${adjustment.score} points, of ${grade.outOf}.` : undefined;
  if (!assessment.report) return `Not tested. ${assessment.obstacle}`;
  const failure = assessment.report.failures.find(({ fault }) => fault === 'compile');
  if (failure) return failure.place ? `${resultOf(grade)}. ${failure.message}` : failure.message;
  const lacking = lackingIn(grade);
  return lacking.length > 0 ? `Not handed in: ${joinWithAnd(lacking)}.` : undefined;
}

/** What the student wrote, whatever its files are called. */
function codeOf({ grade: { assessment } }: GradeRow, starter: readonly SourceFile[]): string {
  const given = new Set(starter.map(bareCode));
  const files = assessment.report ? assessment.submission.files.map(bareCode) : [];
  return files
    .filter((code) => !given.has(code))
    .sort()
    .join('');
}
