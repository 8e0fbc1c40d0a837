import { readFileSync } from 'node:fs';
import { loadCompiler } from '../../../src/cli/compiler.ts';
import { buildProgram } from '../../../src/exercises/program/build-program.ts';
import { runProgram } from '../../../src/exercises/program/run-program.ts';
import { cppLanguage } from '../../../src/languages/cpp/index.ts';

export const language = cppLanguage(await loadCompiler());
export const sample = (name) => ({ [name]: readFileSync(new URL(`programs/${name}`, import.meta.url), 'utf8') });
export const build = (project) =>
  buildProgram(
    language,
    Object.entries(project).map(([name, text]) => ({ name, text })),
  );

export function run(program, { input = '', args = [], steps = 2_000_000 } = {}) {
  const pieces = [new TextEncoder().encode(input)];
  const process = program.start({ readInput: () => pieces.pop() });
  return { ...runProgram(process, args, steps).result, output: process.output };
}
