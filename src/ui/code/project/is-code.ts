// What is dropped or pasted goes to My code if it is code, whichever tab is on show.
import { isSourceName, isZipName } from '../../../files/paths.ts';
import { decodeSource } from '../../../files/read-sources.ts';
import { isStudentWritten } from '../../../files/student-files.ts';
import { mainsOf } from '../../../projects/programs.ts';
import { MAZE_JOBS } from '../../mazes/maze-job.ts';

/** A larger file is no student's program. */
const MAX_SAMPLE_BYTES = 2 ** 18;

/** One source file that has no `main` but has a maze's grid is left to the tab on show. */
export async function isCode(files: readonly File[], folders: readonly unknown[]): Promise<boolean> {
  const names = files.map(({ name }) => name);
  const [source, another] = files.filter(({ name }) => isSourceName(name));
  if (folders.length > 0 || another || names.some(isZipName) || names.some(isStudentWritten)) return true;
  if (!source || source.size > MAX_SAMPLE_BYTES) return false;
  const text = decodeSource(new Uint8Array(await source.arrayBuffer()));
  return mainsOf([{ name: source.name, text }]).length > 0 || 'problems' in MAZE_JOBS.readMaze(text);
}

export function isPastedProgram(text: string): boolean {
  return (
    text.length <= MAX_SAMPLE_BYTES && /#\s*include/.test(text) && mainsOf([{ name: 'main.cpp', text }]).length > 0
  );
}
