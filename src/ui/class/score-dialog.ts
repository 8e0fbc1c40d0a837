import { feedbackPage } from '../../grading/feedback-page.ts';
import type { GradeRow } from '../../grading/grade-class.ts';
import { resultOf } from '../../grading/grades-csv.ts';
import { pageNames } from '../../grading/page-names.ts';
import { plain } from '../../text/plain.ts';
import { button, h } from '../dom.ts';
import { download } from '../files.ts';
import { closingButton, openDialog } from '../widgets/dialog.ts';
import type { ClassSession } from './class-session.ts';

/** Each key is stored as it is typed, so there is nothing to lose by closing it. */
export function openScoreDialog(session: ClassSession, row: GradeRow): void {
  const { student, grade } = row;
  const { id } = session.record;
  let { adjustment } = row;
  // There is room for extra credit, but not for a digit too many.
  const most = 2 * grade.outOf;
  const score = h('input', { type: 'text', inputmode: 'decimal', size: 6, placeholder: grade.score, autofocus: true });
  const comment = h('textarea', { rows: 4 });
  [score.value, comment.value] = [String(adjustment?.score ?? ''), adjustment?.comment ?? ''];
  const complaint = h(
    'p',
    { class: 'caution', hidden: true },
    `Type a number from 0 to ${most}, with at most two decimal places. Until then, the score does not change.`,
  );

  const save = (): void => {
    const text = score.value.trim();
    const typed = text === '' ? undefined : Number(text.replace(',', '.'));
    const isValid = /^(\d+([.,]\d{0,2})?|[.,]\d{1,2})?$/.test(text) && (typed ?? 0) <= most;
    complaint.hidden = isValid;
    score.setAttribute('aria-invalid', String(!isValid));
    adjustment = { score: isValid ? typed : row.adjustment?.score, comment: comment.value.trim() };
    // Another window may have deleted the class.
    if (session.record.id === id) session.adjust(row, adjustment);
  };
  for (const field of [score, comment]) field.addEventListener('input', save);
  const finish = (): void => {
    save();
    if (complaint.hidden) dialog.close();
  };
  score.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    // Or the key would go on to press the button that gets the focus back.
    event.preventDefault();
    finish();
  });
  const undo = (): void => {
    [score.value, comment.value] = ['', ''];
    save();
  };
  const downloadFeedback = (): void =>
    download(pageNames([student.name]).join(), new Blob([feedbackPage({ ...row, adjustment })], { type: 'text/html' }));

  const doubt = session.doubtAbout(row);
  const dialog = openDialog(
    plain(student.name),
    h('p', {}, plain(`The score from the tests is ${grade.score} of ${grade.outOf}: ${resultOf(grade)}.`)),
    doubt && h('p', { class: 'caution' }, `${doubt} Press Done to keep it.`),
    h(
      'div',
      { class: 'row' },
      h('label', { class: 'row' }, 'Score', score),
      `of ${grade.outOf}`,
      h('span', { class: 'hint' }, 'Leave it empty to use the score from the tests.'),
    ),
    complaint,
    h('label', { class: 'score-comment' }, 'Comment for the student', comment),
    h(
      'div',
      { class: 'row' },
      button('Done', finish, { class: 'primary' }),
      button('Download the feedback', downloadFeedback),
      adjustment && closingButton('Remove my change', undo, {}),
    ),
  );
}
