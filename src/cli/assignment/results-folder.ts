import { createHash } from 'node:crypto';
import { appendFile, lstat, mkdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { someOf } from '../../text/plain.ts';
import { FileError } from '../input.ts';
import { printNotes } from '../output.ts';
import { writeTogether } from './write-together.ts';
import { writing } from './writing.ts';

/** A line for each file that was written, with its digest. A file that matches no line is somebody's work. */
export const LEDGER = '.nemo-grade';

/** Makes the folder. @throws FileError if writing these files there would destroy something that is not ours. */
export async function claimFolder(folder: string, names: readonly string[]): Promise<void> {
  await writing(folder, () => mkdir(folder, { recursive: true }));
  const ledger = await readLedger(folder);
  const foreign: string[] = [];
  for (const name of names) if ((await ownerOf(folder, name, ledger)) === 'theirs') foreign.push(name);
  if (foreign.length > 0) {
    const advice = 'Move what you want to keep, or choose another folder with --out.';
    throw new FileError(folder, `Will not overwrite ${someOf(foreign)}, which someone else wrote or edited. ${advice}`);
  }
  await writing(folder, () => appendFile(join(folder, LEDGER), ''));
}

/** Writes these files by their names, and removes what an earlier run wrote besides. It does all or nothing. */
export async function writeResults(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  await claimFolder(folder, [...files.keys()]);
  const ledger = await readLedger(folder);
  const lines = Array.from(files, ([name, text]) => lineOf(name, text));
  const stale: string[] = [];
  for (const name of new Set(ledger.map((line) => basename(line.slice(line.indexOf(' ') + 1))))) {
    if (files.has(name)) continue;
    const [path, owner] = [join(folder, name), await ownerOf(folder, name, ledger)];
    if (owner === 'ours') stale.push(name);
    if (owner === 'theirs')
      printNotes(['This file is from an earlier run. It was edited, so it was not deleted.'], path);
  }
  writeTogether(folder, new Map([...files, [LEDGER, `${lines.join('\n')}\n`]]), stale);
}

async function readLedger(folder: string): Promise<string[]> {
  return (await readFile(join(folder, LEDGER), 'utf8').catch(() => '')).split('\n').filter((line) => line !== '');
}

async function ownerOf(folder: string, name: string, ledger: readonly string[]): Promise<'ours' | 'theirs' | 'nobody'> {
  const path = join(folder, name);
  const stats = await lstat(path).catch(() => undefined);
  if (stats === undefined) return 'nobody';
  return stats.isFile() && ledger.includes(lineOf(name, await writing(path, () => readFile(path)))) ? 'ours' : 'theirs';
}

function lineOf(name: string, content: string | Uint8Array): string {
  return `${createHash('sha256').update(content).digest('hex')} ${name}`;
}
