import { existsSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type StarterChoice, starterOf } from '../../exercises/course/starters.ts';
import { folderOf, isCodeName } from '../../files/paths.ts';
import { countOf, plain } from '../../text/plain.ts';
import { FileError } from '../input.ts';
import { print } from '../output.ts';
import { writeTogether } from './write-together.ts';
import { writing } from './writing.ts';

/** `nemo new`: adds the starter's files that the folder lacks. */
export async function writeStarter(folder: string, choice: StarterChoice): Promise<void> {
  const { files, advice } = starterOf(choice);
  await writing(folder, () => mkdir(folder, { recursive: true }));
  const present: string[] = [];
  for (const inner of new Set(['', ...Object.keys(files).map(folderOf)])) {
    const names = existsSync(join(folder, inner)) ? await writing(folder, () => readdir(join(folder, inner))) : [];
    present.push(...names.map((name) => inner + name));
  }
  // List.h counts as list.h, as it does on Windows and macOS.
  const keyOf = (path: string): string => path.toLowerCase();
  const ours = new Set(Object.keys(files).map(keyOf));
  const foreign = present.find((path) => isCodeName(path) && !ours.has(keyOf(path)) && folderOf(path) !== 'tests/');
  if (foreign !== undefined) {
    throw new FileError(
      folder,
      `${foreign} is not part of this starter. Choose a new folder, so that two projects do not get mixed up.`,
    );
  }

  const kept = present.filter((name) => ours.has(keyOf(name)));
  const missing = Object.entries(files).filter(([name]) => !kept.some((other) => keyOf(name) === keyOf(other)));
  if (missing.length > 0) writeTogether(folder, new Map(missing));

  const isHere = resolve(folder) === process.cwd();
  const place = isHere ? 'this folder' : plain(folder);
  if (missing.length === 0) print(`The starter is already in ${place}. Nothing was changed.`);
  else print(`Wrote ${countOf(missing.length, 'file')} to ${place}.`);
  if (missing.length > 0 && kept.length > 0)
    print(`These files already existed, and were not changed: ${kept.join(', ')}.`);
  print(`${advice} ${isHere ? 'here' : 'there'} as you go.`);
}
