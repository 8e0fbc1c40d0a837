import type { LazyFile } from '../files/lazy-file.ts';
import { readProject } from '../files/read-project.ts';
import { sortCanvasFiles } from '../grading/canvas.ts';
import { withStarter } from '../grading/intake.ts';
import type { SourceFile } from '../languages/source.ts';
import { readOriginals } from './originals.ts';
import type { Reading } from './project.ts';

/** The C++ files that `nemo test` would choose, and the rest of their folder. @throws InputError */
export async function readFolder(handedIn: readonly LazyFile[]): Promise<Omit<Reading, 'name'>> {
  const { files, notes, all, chosen } = await readProject(sortCanvasFiles(handedIn));
  const kept = await readOriginals(files.length > 0 ? all : [], chosen);
  return { files, originals: kept.originals, notes: [...notes, ...kept.notes] };
}

/** With the starter's files, as `nemo test` adds them. @throws InputError if it has no file that students write. */
export function completed(reading: Reading, starter?: readonly SourceFile[]): Reading {
  const { submission, notes } = withStarter(reading, { starter });
  return { ...reading, files: submission.files, notes };
}
