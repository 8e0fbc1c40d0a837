// What stands over the overview: progress, whatever could make it mislead, and the downloads.
import { classFiles } from '../../grading/class-files.ts';
import { CANVAS_CSV, FEEDBACK_ZIP, uploadsFor } from '../../grading/uploads.ts';
import { countOf, plain } from '../../text/plain.ts';
import { button, type Child, h } from '../dom.ts';
import { download, toZip } from '../files.ts';
import type { Page } from '../frame/page.ts';
import type { ClassRun } from './class-run.ts';
import type { ClassSession } from './class-session.ts';

const EVERYTHING = 'grades.zip';
const GET_COMPILER =
  'This page does not have the C++ compiler. Open the class in a copy of Stacked Nemo that was saved “with the C++ compiler” (about 40 MB). Any C or C++ assignment that was saved for students is such a copy.';

const caution = (text: string): HTMLElement => h('p', { class: 'caution' }, plain(text));

export function statusOf({ state, progress: { done, total }, rows, leftOut }: ClassRun): string {
  if (state !== 'done')
    return `${state === 'running' ? 'Grading:' : 'Stopped at'} ${done} of ${countOf(total, 'student')}`;
  return `${countOf(rows.length, 'student')} graded${leftOut.length > 0 ? `, and ${leftOut.length} not graded` : ''}`;
}

export function classHead(page: Page, session: ClassSession, run: ClassRun, isPublic: boolean): Child[] {
  const { state, progress, leftOut, problem, notes } = run;
  const hidden = session.record.course?.lacking ?? 0;
  const lacking = `${countOf(leftOut.length, 'student')} who wrote C or C++ got no score, and the downloads leave them out.`;
  return [
    h('h2', {}, plain(session.record.name), ' ', h('span', { class: 'hint' }, statusOf(run))),
    state === 'running' &&
      h(
        'div',
        { class: 'row' },
        h('progress', { 'aria-label': 'Grading', max: progress.total, value: progress.done || undefined }),
        button('Cancel', () => session.run?.stop(), { name: 'cancel' }),
      ),
    state === 'stopped' &&
      h(
        'div',
        { class: 'row' },
        button('Grade the rest', () => session.grade(), { class: 'primary' }),
      ),
    state !== 'done' &&
      h('p', { class: 'hint' }, 'Until everyone is graded, scores may still change, and there are no downloads.'),
    problem && caution(problem),
    hidden > 0 &&
      caution(
        `These scores leave out ${countOf(hidden, 'hidden test')}, because hidden tests are never saved in a page. Drop your course file here, with the files that it names.`,
      ),
    leftOut.length > 0 && caution(`${lacking} ${GET_COMPILER}`),
    session.isUnstored &&
      caution(
        'This browser’s storage is full or blocked, so your changes last only while this class is open. Download the results before you close it.',
      ),
    ...(isPublic ? [] : notes.map(caution)),
    ...(state === 'done' && !isPublic && run.rows.length > 0 ? downloads(page, session, run) : []),
  ];
}

function downloads(page: Page, session: ClassSession, { rows }: ClassRun): Child[] {
  const save = async (name: string): Promise<void> => {
    await session.catchUp();
    const { rows, run, record } = session;
    if (run?.state !== 'done') return;
    const { files, notes } =
      name === EVERYTHING
        ? classFiles(rows, { starter: run.assignment.starter, column: record.column })
        : uploadsFor(rows, record.column);
    if (name === EVERYTHING) download(name, toZip(files));
    else if (files.has(name)) download(name, new Blob([files.get(name) as BlobPart]));
    if (notes.length > 0)
      page.messages.note(
        'Not everyone is in the uploads',
        notes.map((message) => ({ message })),
      );
  };
  const offer = (name: string, text: string, hint: string): HTMLElement => {
    const press = (): unknown => save(name).catch((error) => page.messages.failure('Nothing was downloaded', error));
    return h(
      'li',
      {},
      button(text, press, { name, class: name === EVERYTHING ? undefined : 'primary' }),
      h('span', { class: 'hint' }, hint),
    );
  };
  const isMoodle = rows.some(({ student }) => student.moodle);
  const inCanvas = rows.flatMap(({ student }) => student.canvas ?? []);
  const upload = isMoodle ? 'Upload multiple feedback files in a zip' : 'Re-Upload Submissions';
  return [
    h(
      'ul',
      { class: 'class-downloads' },
      inCanvas.some(({ isAnonymous }) => !isAnonymous) &&
        offer(CANVAS_CSV, `Download ${CANVAS_CSV}`, 'In Canvas, import it under Grades.'),
      (isMoodle || inCanvas.length > 0) &&
        offer(FEEDBACK_ZIP, `Download ${FEEDBACK_ZIP}`, `Upload it with “${upload}”.`),
      offer(EVERYTHING, 'Download everything', 'All scores, this overview and each student’s feedback.'),
    ),
  ];
}
