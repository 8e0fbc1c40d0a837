import type { SourceFile } from '../languages/source.ts';
import { chooseProject } from './choose-project.ts';
import { findSources } from './find-sources.ts';
import type { LazyFile } from './lazy-file.ts';
import { readSources } from './read-sources.ts';

/** The code of one project, which may be a starter. Its files are the `chosen` ones of `all`. @throws InputError */
export async function readProject(
  handedIn: readonly LazyFile[],
): Promise<{ files: SourceFile[]; notes: string[]; chosen: readonly LazyFile[]; all: readonly LazyFile[] }> {
  const { sources, all, notes } = await findSources(handedIn);
  if (sources.length === 0) return { files: [], notes, chosen: [], all };
  const project = await chooseProject(sources);
  return { files: await readSources(project.chosen), notes: [...notes, ...project.notes], chosen: project.chosen, all };
}
