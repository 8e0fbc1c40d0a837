import { mkdir, readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { scriptStarter } from '../../exercises/nemo/script-starter.ts';
import { STARTER } from '../../exercises/nemo/starter.ts';
import { isCodeName, keyOf } from '../../files/paths.ts';
import { countOf, plain } from '../../text/plain.ts';
import { FileError } from '../input.ts';
import { print } from '../output.ts';
import { writeTogether } from './write-together.ts';
import { writing } from './writing.ts';

/** `nemo new`: adds the starter's files that the folder lacks. */
export async function writeStarter(folder: string, language: 'cpp' | 'ts' | 'js'): Promise<void> {
  const starter = language === 'cpp' ? STARTER : scriptStarter(language);
  await writing(folder, () => mkdir(folder, { recursive: true }));
  const present = await writing(folder, () => readdir(folder));
  const ours = new Set(Object.keys(starter).map(keyOf));
  const foreign = present.find((name) => isCodeName(name) && !ours.has(keyOf(name)));
  if (foreign !== undefined) {
    throw new FileError(
      folder,
      `${foreign} is not of this starter. Name a new folder, so that two projects do not mix.`,
    );
  }

  // List.h counts as list.h, as it does on Windows and macOS.
  const kept = present.filter((name) => ours.has(keyOf(name)));
  const missing = Object.entries(starter).filter(([name]) => !kept.some((other) => keyOf(name) === keyOf(other)));
  if (missing.length > 0) writeTogether(folder, new Map(missing));

  const isHere = resolve(folder) === process.cwd();
  const place = isHere ? 'this folder' : plain(folder);
  if (missing.length === 0) print(`The starter is in ${place} already. Nothing was changed.`);
  else print(`Wrote ${countOf(missing.length, 'file')} to ${place}.`);
  if (missing.length > 0 && kept.length > 0) print(`Left as they were: ${kept.join(', ')}.`);
  print(
    `Start with README.md and list.${language === 'cpp' ? 'h' : language}, and run "nemo test" ${isHere ? 'here' : 'there'} as you go.`,
  );
}
