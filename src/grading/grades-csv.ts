import { PARTS } from '../exercises/nemo/rules.ts';
import { BYTE_ORDER_MARK, csvRow } from '../text/csv.ts';
import { someOf } from '../text/plain.ts';
import type { Tested } from './assessment.ts';
import { headlineOf } from './failure-text.ts';
import { finalScoreOf, type GradeRow } from './grade-class.ts';
import { describePart, type Grade, scoreOf } from './marks.ts';

const HEADER = ['student', 'score', 'outOf', ...PARTS, 'late', 'result', 'message', 'notes', 'page', 'comment'];

/** @param pages the file name of each student's feedback page */
export function gradesCsv(rows: readonly GradeRow[], pages: readonly string[]): string {
  const lines = rows.map((row, i) => {
    const { student, grade, adjustment } = row;
    const { assessment, marks, outOf } = grade;
    const partScores = PARTS.map((part) => {
      const own = marks.filter((mark) => mark.part === part);
      return own.length === 0 ? null : scoreOf(own);
    });
    const [message = '', notes] = assessment.report
      ? [assessment.report.failures[0]?.message, notesOn(assessment)]
      : [assessment.obstacle, ''];
    return [
      student.name,
      finalScoreOf(row),
      outOf,
      ...partScores,
      student.isLate ? 'late' : '',
      resultOf(grade),
      message,
      notes,
      pages[i] ?? '',
      adjustment?.comment ?? '',
    ];
  });
  return BYTE_ORDER_MARK + [HEADER, ...lines].map((line) => csvRow(line)).join('');
}

function notesOn({ report, notes }: Tested): string {
  const untested = report.readings.flatMap(({ methods }) => methods.filter(({ isTested }) => !isTested));
  const gaps = untested.length > 0 ? [`Not tested: ${someOf(untested.map(({ call }) => call))}.`] : [];
  return [...notes, ...report.notes, ...gaps].join(' ');
}

/** A few words on how it went. */
export function resultOf({ assessment, marks }: Grade): string {
  if (assessment.report === undefined) return 'Not tested';
  const [failure] = assessment.report.failures;
  if (failure !== undefined) return headlineOf(failure);
  const lacking = new Set(
    marks.filter(({ isEarned, worth }) => !isEarned && worth > 0).map(({ part }) => describePart(part)),
  );
  return lacking.size === 0 ? 'ok' : `Incomplete: ${someOf([...lacking])}`;
}
