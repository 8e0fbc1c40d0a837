import { zipSync } from 'fflate';
import { filesToHandIn } from '../../../projects/originals.ts';
import { type Project, sortFiles } from '../../../projects/project.ts';
import { download } from '../../files.ts';
import type { WorkKind } from '../../saved/desk.ts';
import type { Shelf } from '../../shelf/shelf.ts';
import type { NamedProject } from './project-session.ts';
import { readSavedProject } from './saved-project.ts';

export const PROJECT_WORK: WorkKind = {
  id: 'project',
  label: 'C++ project',
  tabs: ['code'],
  thumbnail(content) {
    const { own, given } = sortFiles(readSavedProject(content).files);
    return { lines: [...own, ...given].map(({ name }) => name) };
  },
  download: ({ name, content }) => downloadProject(name, readSavedProject(content)),
};

/** The projects in My work, the one changed last first. One that cannot be read is passed over. */
export async function storedProjects(shelf: Shelf): Promise<NamedProject[]> {
  const labels = (await shelf.labels()).filter(({ kind }) => kind === PROJECT_WORK.id);
  const read = await Promise.allSettled(
    labels.map(async ({ id, name }) => ({ name, project: readSavedProject((await shelf.get(id))?.content) })),
  );
  return read.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

export function downloadProject(name: string, { files, originals }: Project): void {
  // Packing 2 MB would hold up the page, and a usual project is small either way.
  const zip = zipSync(Object.fromEntries(filesToHandIn(files, originals)), { level: 0 });
  download(name.replace(/(\.zip)?$/i, '.zip'), new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
}
