import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { otherStarters } from '../../exercises/course/starters.ts';
import { isCodeName, keyOf } from '../../files/paths.ts';
import { compilerElements, packFile } from '../../languages/cpp/toolchain/packed-compiler.ts';
import type { SourceFile } from '../../languages/source.ts';
import { readMaze } from '../../maze/formats/read-maze.ts';
import { STARTING_POINTS } from '../../projects/ready-made.ts';
import { readGoal } from '../../robots/worlds/index.ts';
import { splitLines } from '../../text/decode.ts';
import { countOf, someOf } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { findClang } from '../compiler-files.ts';
import { FileError } from '../input.ts';
import { printNotes } from '../output.ts';
import { writing } from './writing.ts';

/** A file that is no part of a project, as the page gets it. */
export interface OpenedFile {
  readonly name: string;
  readonly base64: string;
}

/**
 * Refuses whatever is not known to be harmless: our unchanged starter, a maze or a robot's world. No test can tell a
 * course's own starter from a half-written or wrong solution, and `--starter` may well name a solution.
 * @throws InputError
 */
export function refuseCode(project: readonly SourceFile[], other: OpenedFile | undefined): void {
  const changed = project.filter((file) => !isFromStarter(file)).map(({ name }) => name);
  const advice = 'Anyone who gets the page can read what is in it. If that is okay, add --include-code.';
  if (changed.length > 0) {
    const reason = `These files differ from the starter that "nemo new" writes, so they may contain a solution: ${someOf(changed, 20)}.`;
    throw new InputError(`No page was written. ${reason} ${advice}`);
  }
  if (other && !isMazeOrWorld(other))
    throw new InputError(`No page was written. ${other.name} may contain code, not just a maze or a world. ${advice}`);
}

function isFromStarter({ name, text }: SourceFile): boolean {
  const linesOf = (whole: string): string => splitLines(whole).join('\n');
  const others = otherStarters().flatMap((files) => Object.entries(files).map(([name, text]) => ({ name, text })));
  return [...Object.values(STARTING_POINTS).flatMap(({ template }) => template), ...others].some(
    (given) => keyOf(given.name) === keyOf(name) && linesOf(given.text) === linesOf(text),
  );
}

function isMazeOrWorld({ name, base64 }: OpenedFile): boolean {
  const canRead = (read: (bytes: Uint8Array) => unknown): boolean => {
    try {
      read(Buffer.from(base64, 'base64'));
      return true;
    } catch {
      return false;
    }
  };
  // A maze can be read out of code, but the page would get all of the file.
  return !isCodeName(name) && [readMaze, readGoal].some(canRead);
}

/** Writes the page with the compiler and these tags in it. `names` are the files that the tags hold. */
export async function savePage(path: string, page: string, tags: string, names: readonly string[]): Promise<void> {
  // A slip such as `nemo open --save maze.txt` must not cost the maze.
  if (!/\.html?$/i.test(path)) throw new FileError(path, 'The name of a saved page must end in .html.');
  const folder = findClang();
  const compiler = await compilerElements(async (name) => packFile(new Blob([await readFile(join(folder, name))])));
  const end = page.lastIndexOf('</body>');
  const whole = new Blob([page.slice(0, end), tags, compiler, page.slice(end)]);
  await writing(path, async () => writeFile(path, await whole.text()));
  const size = `${Math.round(whole.size / 1e6)} MB`;
  const contents = names.length === 0 ? 'none of your code' : `${countOf(names.length, 'file')}: ${names.join(', ')}`;
  printNotes([
    { message: `Wrote ${path} (${size}): the page with the C++ compiler. It works offline.` },
    { message: `It contains ${contents}.` },
  ]);
}
