import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Compiler, type HeaderStore, type Llvm } from '../submissions/building/compiler.ts';
import { InputError } from '../text/problem.ts';

export type { Compiler };

const DIGEST_BYTES = 32;

let loading: Promise<Compiler> | undefined;

/**
 * The C++ compiler, loaded on the first call.
 * @throws InputError if it is not installed.
 */
export function loadCompiler(): Promise<Compiler> {
  loading ??= importLlvm().then((llvm) => Compiler.create(llvm, headerStoreIn(cacheFolder)));
  return loading;
}

async function importLlvm(): Promise<Llvm> {
  try {
    // The package's types leave out `version`.
    return (await import('@yowasp/clang')) as unknown as Llvm;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new InputError(
      'The C++ compiler is not installed. It is the optional package @yowasp/clang: run "npm install --include=optional" in the folder of Stacked Nemo.',
    );
  }
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'stacked-nemo');
}

const digestOf = (data: string | Uint8Array): Buffer => createHash('sha256').update(data).digest();

/** Keeps each header in a file that begins with its digest. Any trouble with the folder only costs time. */
export function headerStoreIn(folder: () => string): HeaderStore {
  const pathOf = (key: string): string => join(folder(), `${digestOf(key).toString('hex', 0, 16)}.pch`);
  return {
    async read(key) {
      try {
        const bytes = await readFile(pathOf(key));
        const header = bytes.subarray(DIGEST_BYTES);
        return digestOf(header).equals(bytes.subarray(0, DIGEST_BYTES)) ? header : undefined;
      } catch {
        return undefined;
      }
    },
    async write(key, header) {
      let draft: string | undefined;
      try {
        await mkdir(folder(), { recursive: true });
        // Renaming is atomic, so another process sees the whole file or none.
        draft = `${pathOf(key)}.${randomUUID()}`;
        await writeFile(draft, [digestOf(header), header]);
        await rename(draft, pathOf(key));
      } catch {
        if (draft) await rm(draft, { force: true }).catch(() => {});
      }
    },
  };
}
