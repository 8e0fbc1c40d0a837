import { dirname, isAbsolute, join } from 'node:path';
import { MAX_COURSE_BYTES, type Points, readCourse, rulesOf } from '../../exercises/course/course-file.ts';
import { type CourseRules, DEFAULT_RULES } from '../../exercises/nemo/rules.ts';
import { readProject } from '../../files/read-project.ts';
import type { SourceFile } from '../../languages/source.ts';
import { decodeText } from '../../text/decode.ts';
import { reasonOf } from '../../text/problem.ts';
import { FileError, loadFile } from '../input.ts';
import { listPaths } from './list-files.ts';

export interface AssignmentFlags {
  readonly starter?: string;
  readonly course?: string;
}

/** What is the same for every student. */
export interface Assignment {
  readonly rules: CourseRules;
  readonly points?: Points;
  readonly starter?: readonly SourceFile[];
}

/** @throws FileError if the starter, the course file or one of its mazes cannot be used. */
export async function loadAssignment({ starter, course }: AssignmentFlags): Promise<Assignment> {
  return {
    ...(course === undefined ? { rules: DEFAULT_RULES } : await loadCourse(course)),
    starter: starter === undefined ? undefined : await loadStarter(starter),
  };
}

async function loadCourse(path: string): Promise<Assignment> {
  const course = await loadFile(path, MAX_COURSE_BYTES, (bytes) => readCourse(decodeText(bytes)));
  const fromHere = (mazePath: string): string => (isAbsolute(mazePath) ? mazePath : join(dirname(path), mazePath));
  const rules = await rulesOf(course, (mazePath, read) => loadFile(fromHere(mazePath), MAX_COURSE_BYTES, read));
  return { rules, points: course.points };
}

async function loadStarter(path: string): Promise<SourceFile[]> {
  const { files, notes } = await readProject(listPaths([path])).catch((error) => {
    throw new FileError(path, reasonOf(error));
  });
  if (files.length === 0) throw new FileError(path, ['The starter has no code.', ...notes].join(' '));
  return files;
}
