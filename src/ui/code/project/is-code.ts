// What is dropped or pasted goes to My code if it is code, whichever tab is on show.
import { isCodeName, isZipName } from '../../../files/paths.ts';
import { decodeSource } from '../../../files/read-sources.ts';
import { isStudentWork } from '../../../files/student-files.ts';
import { isCourseName } from '../../../projects/find-course.ts';
import { isProgramByItself, looksLikeScript } from '../../../projects/programs.ts';
import { mayHaveStructure } from '../../../projects/structure-signs.ts';
import { MAZE_JOBS } from '../../mazes/maze-job.ts';

/** A larger file is no student's program. */
const MAX_SAMPLE_BYTES = 2 ** 18;

/** One source file that is no program but has a maze's grid is left to the tab on show. */
export async function isCode(files: readonly File[], folders: readonly unknown[]): Promise<boolean> {
  const names = files.map(({ name }) => name);
  const [source, another] = files.filter(({ name }) => isCodeName(name));
  if (folders.length > 0 || another || [isZipName, isStudentWork, isCourseName].some((is) => names.some(is)))
    return true;
  if (!source || source.size > MAX_SAMPLE_BYTES) return false;
  const text = decodeSource(new Uint8Array(await source.arrayBuffer()));
  return isProgramByItself({ name: source.name, text }) || 'problems' in MAZE_JOBS.readMaze(text);
}

export function isPastedProgram(text: string): boolean {
  if (text.length > MAX_SAMPLE_BYTES) return false;
  if (/\b(class|struct)\s/.test(text) && mayHaveStructure([{ name: 'main.cpp', text }])) return true;
  if (/#\s*include/.test(text)) return isProgramByItself({ name: 'main.cpp', text });
  // A robot's program may have functions too, but no console.
  return /\bconsole\./.test(text) && looksLikeScript(text);
}
