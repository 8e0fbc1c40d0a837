import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { buildProgram } from '../../../src/exercises/program/build-program.ts';
import { runProgram } from '../../../src/exercises/program/run-program.ts';
import { jsLanguage } from '../../../src/languages/js/index.ts';

const wasm = readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
export const js = await jsLanguage(wasm);

export const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));

/** One text is main.js. Of several files, the first is the main one. */
export function build(code) {
  const files = filesOf(typeof code === 'string' ? { 'main.js': code } : code);
  return buildProgram(js, files, files[0].name);
}

export async function run(code, { input = '', files = {}, steps = 300_000, args = [] } = {}) {
  const { program, error } = await build(code);
  if (error) throw new Error(error.message);
  const pieces = [input];
  const process = program.start({
    readInput: () => new TextEncoder().encode(pieces.pop()),
    readFile: (path) => (Object.hasOwn(files, path) ? new TextEncoder().encode(files[path]) : undefined),
  });
  const { result } = runProgram(process, args, steps);
  return { ...result, output: process.output, steps: process.steps, written: process.writtenFiles() };
}
