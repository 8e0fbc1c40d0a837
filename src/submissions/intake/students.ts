import { someOf } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { isCanvasName, type SortedFile, sortCanvasFiles } from './canvas.ts';
import type { LazyFile } from './lazy-file.ts';
import { byPath, isClutter, isSourceName, isZipName, keyOf } from './paths.ts';
import { openZip } from './zip.ts';

export interface Student {
  /** No other in the class has it. */
  readonly name: string;
  readonly isLate: boolean;
  /** What they handed in, with paths from their own folder. */
  readonly files: readonly LazyFile[];
}

const MAX_WRAPPERS = 3;
const ARCHIVE = /\.(zip|rar|7z|tgz|tar(\.\w+)?)$/i;

/**
 * Sorts a class's files by student: each has a folder or a zip, or has files in Canvas's download.
 * @throws InputError if there is no student.
 */
export async function findStudents(all: readonly LazyFile[]): Promise<{ students: Student[]; notes: string[] }> {
  const files = sortCanvasFiles(await unwrap(all));
  const groups = groupByTop(files);
  const loose = files.map(({ path }) => path).filter((path) => !groups.has(topOf(path)));
  if (loose.some((path) => keyOf(path) === 'player.cpp') && countProjects(files) < 2) {
    throw new InputError(
      'This looks like one submission, which "nemo test" takes. Name the folder of the whole class.',
    );
  }
  if (groups.size === 0) throw new InputError('There is no student’s folder or zip here, nor Canvas’s download.');

  const taken = new Set([...groups.keys()].filter((top) => top.endsWith('/')).map((top) => top.slice(0, -1)));
  const students = Array.from(groups, ([top, own]): Student => {
    const isLate = own.some((file) => file.isLate);
    if (top.endsWith('/')) return { name: top.slice(0, -1), isLate, files: inside(top, own) };
    const bare = top.replace(ARCHIVE, '');
    const name = taken.has(bare) ? top : bare;
    taken.add(name);
    return { name, isLate, files: own };
  });
  return { students, notes: loose.length > 0 ? [`In no student’s folder, and left out: ${someOf(loose)}.`] : [] };
}

/** A class is often zipped, or inside one more folder. A lone student's folder looks the same, but holds one project. */
async function unwrap(all: readonly LazyFile[], depth = 0): Promise<readonly LazyFile[]> {
  const files = all.filter(({ path }) => path !== '' && !isClutter(path));
  const [only, ...others] = groupByTop(files);
  if (only === undefined || others.length > 0 || depth === MAX_WRAPPERS || isClass(files)) return files;
  const [top, own] = only;
  const contents = top.endsWith('/') ? inside(top, own) : await openZip(own[0] as LazyFile, '').catch(() => []);
  const inner = await unwrap(contents, depth + 1);
  return isClass(inner) ? inner : files;
}

function isClass(files: readonly LazyFile[]): boolean {
  if (files.some(({ path }) => isCanvasName(path))) return true;
  return countProjects(files) > 1 && !files.some(({ path }) => isSourceName(topOf(path)));
}

function countProjects(files: readonly LazyFile[]): number {
  const holdsProject = ({ path }: LazyFile): boolean => keyOf(path) === 'player.cpp' || isZipName(path);
  return [...groupByTop(files).values()].filter((group) => group.some(holdsProject)).length;
}

/** The files of each folder and archive at the top, in order. */
function groupByTop(files: readonly SortedFile[]): Map<string, SortedFile[]> {
  const groups = new Map<string, SortedFile[]>();
  for (const file of files.toSorted(byPath)) {
    const top = topOf(file.path);
    if (!top.endsWith('/') && !ARCHIVE.test(top)) continue;
    if (!groups.has(top)) groups.set(top, []);
    groups.get(top)?.push(file);
  }
  return groups;
}

/** The first part of a path, with its `/` if it is a folder. */
function topOf(path: string): string {
  return path.slice(0, path.indexOf('/') + 1) || path;
}

function inside(folder: string, files: readonly LazyFile[]): LazyFile[] {
  return files.map((file) => ({ ...file, path: file.path.slice(folder.length) }));
}
