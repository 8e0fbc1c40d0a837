import { baseName, isArchiveName, isClutter, isCodeName, isZipName } from '../../files/paths.ts';
import { openZip } from '../../files/zip.ts';
import { sum } from '../../maze/formats/tally.ts';
import { MAX_WORLD_BYTES } from '../../robots/world/limits.ts';
import { readFile } from '../files.ts';

export const WORLD_NAME = /\.(w|wld|kwld|klm)$/i;

/** The files in a zip of worlds and no other code, as My work downloads a program. Undefined for anything else. */
export async function robotFilesIn([zip, ...others]: readonly File[]): Promise<File[] | undefined> {
  if (zip === undefined || others.length > 0 || !isZipName(zip.name)) return undefined;
  try {
    const all = await openZip({ path: zip.name, size: zip.size, read: () => readFile(zip, MAX_WORLD_BYTES) }, '');
    const files = all.filter(({ path }) => !path.endsWith('/') && !isClutter(path));
    const has = (test: (path: string) => boolean): boolean => files.some(({ path }) => test(path));
    if (!has((path) => WORLD_NAME.test(path)) || has(isCodeName) || has(isArchiveName)) return undefined;
    if (sum(files.map(({ size }) => size)) > MAX_WORLD_BYTES) return undefined;
    return await Promise.all(files.map(async ({ path, read }) => new File([(await read()).slice()], baseName(path))));
  } catch {
    // Whatever is wrong with the zip, My code will say.
    return undefined;
  }
}
