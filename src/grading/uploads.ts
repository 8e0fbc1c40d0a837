// The files that take scores and feedback back into Canvas or Moodle.
import { strToU8, zipSync } from 'fflate';
import { isCodeName, isZipName } from '../files/paths.ts';
import { csvRow } from '../text/csv.ts';
import { someOf } from '../text/plain.ts';
import { InputError } from '../text/problem.ts';
import { feedbackPage } from './feedback-page.ts';
import { feedbackLines } from './feedback-text.ts';
import { finalScoreOf, type GradeRow } from './grade-class.ts';

export const CANVAS_CSV = 'canvas.csv';
export const FEEDBACK_ZIP = 'feedback.zip';
export const DEFAULT_COLUMN = 'Stacked Nemo';

const PAGE = 'feedback.html';
/** Canvas passes over a column with such a name, or reads it as a number or as a part of the student's. */
const RESERVED =
  /(Current|Final|Override) (Score|Points|Grade)|^(Student|ID|Section)$|SIS\s+\w+\s+ID|^[-=+@]|^[\d.,]*%?$/;
/** With a fixed time, the same feedback makes the same zip. */
const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1) };

/** @throws InputError if Canvas would not take it for an assignment's name. */
export function checkColumn(column: string): string {
  if (!RESERVED.test(column.trim())) return column.trim();
  throw new InputError(
    'Canvas would not accept that as an assignment name. Use the name that the assignment has in Canvas.',
  );
}

/**
 * Those that the class has a use for, by their names. `notes` says who is not in them, and why.
 * @param column the name of the assignment in Canvas
 */
export function uploadsFor(
  rows: readonly GradeRow[],
  column = DEFAULT_COLUMN,
): { files: Map<string, Uint8Array>; notes: string[] } {
  const files = new Map<string, Uint8Array>();
  const notes: string[] = [];
  const tellOf = (some: readonly GradeRow[], what: string): void => {
    if (some.length > 0)
      notes.push(
        `${what}: ${someOf(
          some.map(({ student }) => student.name),
          10,
        )}.`,
      );
  };

  const named = rows.filter(({ student: { canvas } }) => canvas && !canvas.isAnonymous);
  if (named.length > 0) {
    files.set(CANVAS_CSV, strToU8(canvasCsv(named, checkColumn(column))));
    tellOf(
      rows.filter((row) => !named.includes(row)),
      `These students are not in ${CANVAS_CSV}, because their file names have no Canvas ID`,
    );
  } else if (rows.some(({ student }) => student.canvas))
    notes.push(
      `There is no ${CANVAS_CSV}, because Canvas does not import scores while grading is anonymous. Enter them in SpeedGrader.`,
    );

  const entries = rows.map(feedbackEntry);
  if (rows.some(({ student }) => student.canvas ?? student.moodle))
    tellOf(
      rows.filter((_, i) => !entries[i]),
      `These students are not in ${FEEDBACK_ZIP}, because they uploaded no zip or code file to attach feedback to`,
    );
  const found = entries.filter((entry) => entry !== undefined);
  if (found.length > 0) files.set(FEEDBACK_ZIP, zipSync(Object.fromEntries(found), ZIP_OPTIONS));
  return { files, notes };
}

/** Canvas finds each student by the id. It wants the first three columns, and reads the second row as the points. */
function canvasCsv(rows: readonly GradeRow[], column: string): string {
  const lines = [
    ['Student', 'ID', 'Section', column],
    ['Points Possible', '', '', rows[0]?.grade.outOf ?? ''],
    ...rows.map((row) => [row.student.name, row.student.canvas?.id ?? '', '', finalScoreOf(row)]),
  ];
  return lines.map((line) => csvRow(line)).join('');
}

/**
 * Canvas takes the first two numbers in a name for the student and one of their uploads, so the name has no others. It
 * shows the file under the name of that upload, so the feedback is a zip for a zip, and comments for a file of code.
 */
function feedbackEntry(row: GradeRow): [name: string, bytes: Uint8Array] | undefined {
  const { name, canvas, moodle } = row.student;
  if (moodle)
    return [`${moodle.replace(/_(?!\d+$)/g, ' ')}_assignsubmission_file_/${PAGE}`, strToU8(feedbackPage(row))];
  const zip = canvas?.uploads.findLast((one) => isZipName(one.name));
  const upload = zip ?? canvas?.uploads.findLast((one) => isCodeName(one.name) || /\.(txt|md)$/i.test(one.name));
  if (!canvas || !upload) return undefined;
  const student = canvas.isAnonymous ? 'anon' : name.replace(/[^\p{L}]/gu, '').replace(/^(anon|LATE|)$/, '$&student');
  const file = `${student}_${canvas.id}_${upload.id}_feedback${/\.\w+$/.exec(upload.name)?.[0] ?? ''}`;
  if (zip) return [file, zipSync({ [PAGE]: strToU8(feedbackPage(row)) }, ZIP_OPTIONS)];
  const lines = feedbackLines(row).map((line) => `// ${line}`.trimEnd());
  return [file, strToU8(`${lines.join('\n')}\n`)];
}
