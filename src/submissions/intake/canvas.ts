import type { LazyFile } from './lazy-file.ts';

/** `name[_LATE]_student_upload_file`. What was typed or linked in place of a file has no upload number. */
const CANVAS_NAME = /^([^/]+?)(_LATE)?_(\d+)_(?:(\d+)_([^/]+)|((?:text|link)\.html))$/i;
/** What Canvas adds to a name that was uploaded before, and a browser to one that was downloaded before. */
const REPEAT = /(-\d+|[ _]?\(\d+\))+(?=\.\w+$)/;

interface Upload {
  readonly file: LazyFile;
  readonly student: string;
  readonly studentId: string;
  readonly uploadId: number;
  readonly name: string;
  readonly isLate: boolean;
}

/** A file that Canvas may have marked as late. */
export interface SortedFile extends LazyFile {
  readonly isLate?: boolean;
}

export function isCanvasName(path: string): boolean {
  return CANVAS_NAME.test(path);
}

/**
 * Moves the files of Canvas's download to a folder for each student, under their own names. Of two uploads of one
 * name the later counts. Students who share a name get their numbers after it. Other files stay where they are.
 */
export function sortCanvasFiles(files: readonly LazyFile[]): SortedFile[] {
  const uploads = files.flatMap(parseUpload).sort((a, b) => a.uploadId - b.uploadId || byRepeat(a, b));
  const others = files.filter(({ path }) => !isCanvasName(path));
  const latest = new Map<string, SortedFile>();
  for (const { file, student, studentId, name, isLate } of uploads) {
    const isShared =
      uploads.some((other) => other.student === student && other.studentId !== studentId) ||
      others.some(({ path }) => path.startsWith(`${student}/`));
    const path = `${isShared ? `${student}_${studentId}` : student}/${name.replace(REPEAT, '')}`;
    latest.set(path.toLowerCase(), { ...file, path, isLate });
  }
  return [...others, ...latest.values()];
}

function parseUpload(file: LazyFile): Upload[] {
  const match = CANVAS_NAME.exec(file.path);
  if (match === null) return [];
  const [, student = '', late, studentId = '', uploadId = '0', name, typed = ''] = match;
  return [{ file, student, studentId, uploadId: Number(uploadId), name: name ?? typed, isLate: late !== undefined }];
}

function byRepeat(a: Upload, b: Upload): number {
  const repeatOf = ({ name }: Upload): number => Number(/-(\d+)\.\w+$/.exec(name)?.[1] ?? 0);
  return repeatOf(a) - repeatOf(b);
}
