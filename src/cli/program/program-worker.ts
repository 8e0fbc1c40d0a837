// Builds and runs one program. A worker can have a far larger stack than the main thread, for deep recursion.
import { readSync, writeSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { buildProgram } from '../../exercises/program/build-program.ts';
import { type ProgramResult, runProgram } from '../../exercises/program/run-program.ts';
import type { CompileError } from '../../languages/program.ts';
import { RunError } from '../../languages/run-error.ts';
import { InputError, reasonOf } from '../../text/problem.ts';
import { loadLanguage } from '../languages.ts';
import { type ProgramFiles, readDataFile } from './load-program.ts';

export interface ProgramRequest extends ProgramFiles {
  readonly args: readonly string[];
  readonly maxSteps: number | undefined;
  /** Whether standard output is handed back, and not printed. */
  readonly keepsOutput: boolean;
}

/** Is sent before the answer, as the program starts to run. */
const BUILT = 'built';

export type ProgramAnswer =
  | { readonly refusal: string }
  | { readonly compileError: CompileError }
  | { readonly result: ProgramResult; readonly output: string; readonly written: readonly string[] };

/** About what 8 MB of stack allows a small function. */
const MAX_DEPTH = 200_000;
const MAX_KEPT_BYTES = 2 ** 20;
const pause = new Int32Array(new SharedArrayBuffer(4));

/** Standard input and output may be set not to block. Then they are tried again. */
function blocking(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE') throw new RunError('exit', '', []);
      if (code !== 'EAGAIN') return 0;
      Atomics.wait(pause, 0, 0, 5);
    }
  }
}

function writeAll(fd: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; ) at += blocking(() => writeSync(fd, bytes, at)) || bytes.length;
}

async function answer({ folder, files, main, args, maxSteps, keepsOutput }: ProgramRequest): Promise<ProgramAnswer> {
  const { program, error } = await buildProgram(await loadLanguage(files), files, main, main !== undefined);
  if (error) return { compileError: error };
  parentPort?.postMessage(BUILT);
  const [buffer, input] = [new Uint8Array(keepsOutput ? MAX_KEPT_BYTES : 2 ** 13), new Uint8Array(2 ** 16)];
  let length = 0;
  const flush = (): void => {
    if (keepsOutput) return;
    const full = buffer.subarray(0, length);
    length = 0;
    writeAll(1, full);
  };
  const process = program.start({
    maxDepth: MAX_DEPTH,
    readFile: (path) => readDataFile(folder, path),
    readInput: () => {
      flush();
      return input.slice(
        0,
        blocking(() => readSync(0, input)),
      );
    },
    onOutput: (bytes, isError) => {
      if (isError || length + bytes.length > buffer.length) flush();
      if (isError || (!keepsOutput && bytes.length > buffer.length)) return writeAll(isError ? 2 : 1, bytes);
      const kept = bytes.subarray(0, buffer.length - length);
      buffer.set(kept, length);
      length += kept.length;
      if (bytes.includes(10)) flush();
    },
  });
  const { result } = runProgram(process, args, maxSteps);
  const output = new TextDecoder().decode(buffer.subarray(0, length));
  flush();
  return { result, output, written: [...process.writtenFiles().keys()] };
}

parentPort?.postMessage(
  await answer(workerData).catch((error) => {
    if (error instanceof InputError) return { refusal: reasonOf(error) };
    throw error;
  }),
);
