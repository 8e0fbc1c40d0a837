import { isSourceName } from '../../../files/paths.ts';
import { languageNameOf } from '../../../languages/choose.ts';
import { COMPILER_FILES, COMPILER_FOLDER, PIECE_ATTRIBUTE } from '../../../languages/cpp/toolchain/packed-compiler.ts';
import type { SourceFile } from '../../../languages/source.ts';
import { codeOf } from '../../../projects/programs.ts';
import { InputError } from '../../../text/problem.ts';
import { giveWay, type Task } from '../../frame/tasks.ts';
import { CodeWorker } from './code-worker.ts';
import { cachedHeaders } from './header-cache.ts';
import { type CompilerSource, NO_COMPILER, type Toolchain } from './protocol.ts';

const carriesCompiler = (): boolean => document.querySelector(`script[${PIECE_ATTRIBUTE}]`) !== null;

/** A page from a server finds out only by asking. */
export function lacksCompiler(): boolean {
  return !carriesCompiler() && !location.protocol.startsWith('http');
}

/** Whether these files are C or C++, which this page is known to have no compiler for. */
export const cannotCompile = (files: readonly SourceFile[]): boolean =>
  lacksCompiler() && codeOf(files).some(({ name }) => isSourceName(name));

/** A site seldom has it. `nemo open` and the development server do. */
export const expectsCompiler = (): boolean =>
  carriesCompiler() || ['localhost', '127.0.0.1'].includes(location.hostname);

let carried: Promise<CompilerSource> | undefined;

/** @throws InputError if the code is C or C++, and this page is known not to have the compiler. */
export async function toolchainFor(code: readonly SourceFile[]): Promise<Toolchain> {
  return languageNameOf(code) === 'cpp'
    ? { source: await findCompiler(), cached: await cachedHeaders() }
    : { source: undefined, cached: {} };
}

async function findCompiler(): Promise<CompilerSource> {
  if (lacksCompiler()) throw new InputError(NO_COMPILER);
  if (!carriesCompiler()) return new URL(COMPILER_FOLDER, location.href).href;
  carried ??= readCarried();
  return carried;
}

async function readCarried(): Promise<CompilerSource> {
  const files: [string, Blob][] = [];
  for (const name of COMPILER_FILES) {
    const pieces: Blob[] = [];
    for (const element of document.querySelectorAll(`script[${PIECE_ATTRIBUTE}="${name}"]`)) {
      pieces.push(new Blob([element.textContent ?? '']));
      await giveWay();
    }
    files.push([name, new Blob(pieces)]);
  }
  return Object.fromEntries(files) as CompilerSource;
}

/** The HTML that carries the compiler in a saved page. @throws InputError if this page does not have it. */
export async function compilerForSavedPage({ report, signal }: Task): Promise<Blob> {
  const source = await findCompiler();
  const worker = new CodeWorker(({ share = 0 }) => report(share));
  return worker.call((api) => api.packCompiler(source), signal).finally(() => worker.stop());
}
