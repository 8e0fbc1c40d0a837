import { nameOfPart, PARTS } from '../exercises/nemo/rules.ts';
import { plain, wrap } from '../text/plain.ts';
import { exhibitLines, explainFailure, failuresToShow, headlineOf, joinBlocks } from './failure-text.ts';
import { finalScoreOf, type GradeRow } from './grade-class.ts';
import { scoreOf, worthOf } from './marks.ts';
import { passVerdict, readingTables, untestedBlock } from './reading-text.ts';

export function teachersRemarks({ grade, adjustment }: GradeRow): string[] {
  const { score, comment = '' } = adjustment ?? {};
  const change = score !== undefined && `Your teacher changed the score from ${grade.score} to ${score}.`;
  return [change, comment.trim() && `From your teacher: ${comment.trim()}`].flatMap((remark) => remark || []);
}

/** What the feedback page says, as plain lines. */
export function feedbackLines(row: GradeRow): string[] {
  const { assessment, marks, outOf } = row.grade;
  const head = [
    [`Feedback for ${plain(row.student.name)}: ${finalScoreOf(row)} of ${outOf}`],
    ...teachersRemarks(row).map((remark) => remark.split('\n').flatMap(wrap)),
  ];
  if (!assessment.report) return joinBlocks([...head, wrap(`Nothing could be tested. ${assessment.obstacle}`)]);

  const { report, submission, notes } = assessment;
  const failures = failuresToShow(report).map((failure, i) => [
    `${i === 0 ? 'Fix this first' : 'Then fix this'}. ${headlineOf(failure)}`,
    '',
    ...explainFailure(failure, submission),
  ]);
  const parts = PARTS.map((part) => {
    const own = marks.filter((mark) => mark.part === part);
    const lines = own.map(
      (mark) => `  ${mark.isEarned ? 'ok  ' : 'FAIL'}  ${plain(mark.title)}: ${scoreOf([mark])} of ${worthOf([mark])}`,
    );
    return own.length > 0 ? [`${nameOfPart(part)}: ${scoreOf(own)} of ${worthOf(own)}`, ...lines] : [];
  });
  return joinBlocks([
    ...head,
    ...readingTables(report).map(exhibitLines),
    marks.every(({ isEarned }) => isEarned) ? [passVerdict(report)] : [],
    untestedBlock(report),
    ...failures,
    ...parts,
    ...[...notes, ...report.notes].map(wrap),
  ]);
}
