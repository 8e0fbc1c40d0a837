// From what a teacher drops or picks to a class, a starter or a course file.
import { findSources } from '../../files/find-sources.ts';
import { type LazyFile, placeholder } from '../../files/lazy-file.ts';
import { isArchiveName, isCodeName, isZipName, keyOf } from '../../files/paths.ts';
import { readProject } from '../../files/read-project.ts';
import { isStudentWork } from '../../files/student-files.ts';
import { openZip } from '../../files/zip.ts';
import { GRADES_CSV } from '../../grading/class-files.ts';
import { OVERVIEW } from '../../grading/page-names.ts';
import { looksLikeClass } from '../../grading/recognize-class.ts';
import { identityOf, type Student } from '../../grading/student.ts';
import { findStudents } from '../../grading/students.ts';
import { findCourse, isCourseName, isInStarter } from '../../projects/find-course.ts';
import { InputError } from '../../text/problem.ts';
import { filesIn, listedFolder } from '../code/project/files-in.ts';
import type { PickedFile } from '../code/worker/protocol.ts';
import { checksumOf, checksumOfText } from '../documents/checksum.ts';
import type { DiskEntry } from '../frame/disk-entries.ts';
import type { Settings, StoredClass, StoredFiles } from './class-schema.ts';

/** What was dropped or picked, with paths from inside its folder. */
export interface Picked {
  readonly name: string;
  readonly files: readonly LazyFile[];
}

const isRead = (path: string): boolean => isCodeName(path) || isArchiveName(path);

function lazyFileOf({ path, file }: PickedFile): LazyFile {
  const read = async (): Promise<Uint8Array> => new Uint8Array(await (file as File).arrayBuffer());
  return file
    ? { path, size: file.size, read }
    : placeholder(path, path.endsWith('/') ? undefined : 'It cannot be read.');
}

export async function pickedOf(entries: readonly DiskEntry[]): Promise<Picked> {
  const named = entries.find(({ name }) => /\.json$/i.test(name)) ?? entries[0];
  return { name: named?.name ?? '', files: (await filesIn(entries, true)).map(lazyFileOf) };
}

/** For the files of a folder that carry their own paths. */
export function pickedOfListed(files: readonly File[]): Picked {
  const { folder, picked } = listedFolder(files);
  return { name: folder, files: picked.map(lazyFileOf) };
}

/** A folder with the results of `nemo grade` is no student. */
function withoutResults(files: readonly LazyFile[]): LazyFile[] {
  const paths = new Set(files.map(({ path }) => path));
  const isResult = (path: string): boolean =>
    !isCodeName(path) && [GRADES_CSV, OVERVIEW].every((name) => paths.has(path.replace(/\/.*|$/, `/${name}`)));
  return files.filter(({ path }) => !isResult(path));
}

/** What is worth storing of a class. */
export async function storedFilesOf({ files }: Picked): Promise<StoredFiles> {
  const stored: StoredFiles = [];
  for (const { path, read, obstacle } of withoutResults(files))
    stored.push({ path, obstacle, bytes: isRead(path) ? await read() : new Uint8Array() });
  return stored;
}

async function unzipped(files: LazyFile[]): Promise<LazyFile[]> {
  const [only] = files;
  return only && files.length === 1 && isZipName(only.path) ? openZip(only, '') : files;
}

/** Undefined for what belongs to another tab. A course file is meant for a class only while the Class tab is on show. */
export async function kindOfDrop(
  entries: readonly DiskEntry[],
  isOnShow: boolean,
): Promise<'class' | 'course' | undefined> {
  try {
    const picked = await pickedOf(entries);
    if (await looksLikeClass(await unzipped(withoutResults(picked.files)), isOnShow)) return 'class';
    const paths = isOnShow ? (await findSources(picked.files)).all.map(({ path }) => path) : [];
    const hasWork = paths.some((path) => isStudentWork(keyOf(path)) && !isInStarter(path));
    return paths.some(isCourseName) && !hasWork ? 'course' : undefined;
  } catch {
    // Whatever is wrong with it, My code will say.
    return undefined;
  }
}

/** @throws InputError */
export async function studentsIn(files: StoredFiles): ReturnType<typeof findStudents> {
  const all = files.map(({ bytes, ...file }) => ({ ...file, size: bytes.length, read: async () => bytes }));
  return findStudents(await unzipped(all));
}

/** The checksum is empty for a student without code. In Canvas, each upload also has a number of its own. */
export async function rosterOf(students: readonly Student[]): Promise<StoredClass['roster']> {
  const roster: StoredClass['roster'] = [];
  for (const student of students) {
    const sums: unknown[] = [];
    for (const file of student.files.filter(({ path }) => isRead(path)))
      sums.push(await file.read().then(checksumOf, () => file.size));
    const whole = JSON.stringify([sums, student.canvas?.uploads]);
    roster.push([identityOf(student), sums.length > 0 ? checksumOfText(whole) : '']);
  }
  return roster;
}

/** @throws InputError */
export async function readStarter({ name, files: all }: Picked): Promise<Partial<Settings>> {
  const { files, notes } = await readProject(all);
  if (files.length === 0) throw new InputError(['The starter has no code.', ...notes].join(' '));
  return { starter: { name, files } };
}

/** With its hidden tests, and with the starter if a folder of that name is among the files. @throws InputError */
export async function readCourseFiles({ name, files }: Picked): Promise<Partial<Settings>> {
  const { all, sources } = await findSources(files);
  const { course, rules, problem } = (await findCourse(all, true)) ?? {};
  if (!rules) throw new InputError(problem ?? 'There is no course file here, such as course.json.');
  const starter = sources.filter(({ path }) => isInStarter(path));
  return {
    course: { name, rules, points: course?.points, required: course?.required },
    ...(starter.length > 0 && (await readStarter({ name, files: starter }))),
  };
}
