import { createReadStream, statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream';
import { COMPILER_FILES, COMPILER_FOLDER } from '../languages/cpp/toolchain/packed-compiler.ts';
import { InputError, reasonOf } from '../text/problem.ts';

/** The folder of the installed compiler's files. @throws InputError if it is not installed. */
export function findClang(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve('@yowasp/clang'));
  } catch {
    throw new InputError(
      'The C++ compiler is not installed. It is an optional package, @yowasp/clang, which npm skips if the download fails. Connect to the internet and run the same install command again, with --include=optional.',
    );
  }
}

/** Answers a request for one of the compiler's files. False, having done nothing, for any other path. */
export function sendCompilerFile(path: string | undefined, response: ServerResponse): boolean {
  const name = COMPILER_FILES.find((one) => path === `/${COMPILER_FOLDER}${one}`);
  if (name === undefined) return false;
  try {
    const file = join(findClang(), name);
    response.writeHead(200, {
      'Content-Type': 'application/octet-stream',
      'Content-Length': statSync(file).size,
      'Cache-Control': 'no-store',
    });
    // It fails only when the page has stopped listening, as on Cancel.
    pipeline(createReadStream(file), response, () => {});
  } catch (error) {
    response.writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reasonOf(error)}\n`);
  }
  return true;
}
