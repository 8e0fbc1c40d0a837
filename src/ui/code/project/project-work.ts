import { strToU8, zipSync } from 'fflate';
import { type Project, sortFiles } from '../../../submissions/projects/project.ts';
import { download } from '../../files.ts';
import type { WorkKind } from '../../saved/desk.ts';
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

export function downloadProject(name: string, { files }: Project): void {
  // Packing 2 MB would hold up the page, and a usual project is small either way.
  const zip = zipSync(Object.fromEntries(files.map((file) => [file.name, strToU8(file.text)])), { level: 0 });
  download(name.replace(/(\.zip)?$/i, '.zip'), new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
}
