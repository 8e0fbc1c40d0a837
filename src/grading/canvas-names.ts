import type { LazyFile } from '../files/lazy-file.ts';
import { isMoodleName } from './moodle.ts';

/** What the name of a file in Canvas's download says. */
export interface Upload {
  readonly file: LazyFile;
  /** The name of the student or the group. */
  readonly student: string;
  readonly studentId: string;
  /** Different for each file, and greater for a later one. It is 0 for what was typed or linked in place of a file. */
  readonly uploadId: number;
  /** The name that the student uploaded it under. */
  readonly name: string;
  readonly isLate: boolean;
  readonly isAnonymous: boolean;
}

const FILE = String.raw`(?:(?<uploadId>[1-9]\d*)_(?<name>[^/]+)|(?<typed>(?:text|link)\.html))$`;
const ANONYMOUS = new RegExp(String.raw`^(?<late>LATE_)?(?<student>anon_(?<id>[a-zA-Z\d]{5}))_${FILE}`);
const NAMED = new RegExp(String.raw`^(?<student>[^/]*?)(?<late>_LATE|_late)?_(?<id>[1-9]\d*)_${FILE}`);
const AFTER_GROUP = new RegExp(`^${FILE}`);

export function isCanvasName(path: string): boolean {
  return (ANONYMOUS.test(path) || NAMED.test(path)) && !isMoodleName(path);
}

/** Reads `name[_LATE]_student_upload_file` and `[LATE_]anon_id_upload_file`. Files with other names are ignored. */
export function readUploads(files: readonly LazyFile[]): Upload[] {
  const uploads = files.filter(({ path }) => isCanvasName(path)).map(readName);
  return uploads.map((upload) => asGroupUpload(upload, uploads) ?? upload);
}

function readName(file: LazyFile): Upload {
  const parts = (ANONYMOUS.exec(file.path) ?? NAMED.exec(file.path))?.groups ?? {};
  const { student = '', late, id = '', uploadId = '0', name, typed = '' } = parts;
  return {
    file,
    student,
    studentId: id,
    uploadId: Number(uploadId),
    name: name ?? typed,
    isLate: late !== undefined,
    isAnonymous: ANONYMOUS.test(file.path),
  };
}

/**
 * Of three numbers in a row, the first may end a group's name, as in `team_1_104_9030_list.h`, or the last may begin
 * the file's, as in `kim_104_9030_3_fish.zip`. This gives the group's reading if that is the right one.
 */
function asGroupUpload(upload: Upload, all: readonly Upload[]): Upload | undefined {
  const parts = AFTER_GROUP.exec(upload.name)?.groups;
  if (!parts || upload.uploadId === 0 || upload.isLate || upload.isAnonymous) return undefined;
  const { uploadId = '0', name, typed = '' } = parts;
  const { student, studentId } = upload;
  const others = all.filter((other) => other !== upload && other.student === student && other.studentId === studentId);
  // No two files share an upload number. Failing that clue and the student's other files, it is the greater number.
  const isGroup =
    others.some((other) => other.uploadId === upload.uploadId) ||
    (others.every((other) => AFTER_GROUP.test(other.name)) && (!name || Number(uploadId) > upload.uploadId));
  if (!isGroup) return undefined;
  return {
    ...upload,
    student: `${student}_${studentId}`,
    studentId: String(upload.uploadId),
    uploadId: Number(uploadId),
    name: name ?? typed,
  };
}
