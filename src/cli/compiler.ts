import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { ClangPackage } from '../languages/cpp/index.ts';
import { Compiler, type HeaderStore } from '../languages/cpp/index.ts';
import { findClang } from './compiler-files.ts';

const DIGEST_BYTES = 32;

let loading: Promise<Compiler> | undefined;

/**
 * The C++ compiler, loaded on the first call.
 * @throws InputError if it is not installed.
 */
export function loadCompiler(): Promise<Compiler> {
  loading ??= readClang().then((clang) => Compiler.create(clang, headerStoreIn(cacheFolder)));
  return loading;
}

async function readClang(): Promise<ClangPackage> {
  const folder = findClang();
  // By default V8 validates all of Clang, of which a build runs little, and spends longer on optimizing it than on running it.
  setFlagsFromString('--wasm-lazy-validation --wasm-tiering-budget=500000000');
  const [manifest, program, resources] = await Promise.all([
    readFile(join(folder, '../package.json'), 'utf8'),
    readFile(join(folder, 'llvm.core.wasm')).then((bytes) => WebAssembly.compile(bytes)),
    readFile(join(folder, 'llvm-resources.tar')),
  ]);
  return { version: (JSON.parse(manifest) as { version: string }).version, program, resources };
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'stacked-nemo');
}

const digestOf = (data: string | Uint8Array): Buffer => createHash('sha256').update(data).digest();

/**
 * Keeps each header in a file that begins with its digest. If the folder cannot be used, the header is just compiled
 * again.
 */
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
