import { lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cannotWrite } from './writing.ts';

/**
 * Writes these files by their paths in the folder, and removes the `stale` files, all or nothing. It never waits, so that a handler of
 * Ctrl-C cannot run halfway through.
 * @throws FileError that names the file which could not be written.
 */
export function writeTogether(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  stale: readonly string[] = [],
): void {
  let path = folder;
  let drafts: string | undefined;
  const moves: [from: string, to: string][] = [];
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    moves.push([from, to]);
  };
  try {
    drafts = mkdtempSync(join(folder, '.nemo-draft-'));
    const [fresh, old] = [join(drafts, 'new'), join(drafts, 'old')];
    for (const part of [fresh, old]) mkdirSync(part);
    for (const [name, text] of files) {
      path = join(folder, name);
      mkdirSync(dirname(join(fresh, name)), { recursive: true });
      writeFileSync(join(fresh, name), text);
    }
    // A move can still fail, as when Excel has the file open, so the old files are kept until the last one is done.
    for (const name of [...files.keys(), ...stale]) {
      path = join(folder, name);
      if (lstatSync(path, { throwIfNoEntry: false })) move(path, join(old, name));
      mkdirSync(dirname(path), { recursive: true });
      if (files.has(name)) move(join(fresh, name), path);
    }
  } catch (error) {
    for (const [from, to] of moves.reverse()) renameSync(to, from);
    if (drafts !== undefined) rmSync(drafts, { recursive: true });
    throw cannotWrite(path, error, ' No file in the folder was changed.');
  }
  rmSync(drafts, { recursive: true });
}
