import type { CompileError, Language, Program } from '../../languages/program.ts';
import type { SourceFile } from '../../languages/source.ts';
import { joinWithAnd } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';

/** The file in which a project starts, if it has just one such, or one that is called `main`. */
export function findMain(language: Language, files: readonly SourceFile[]): string | undefined {
  const mains = files.filter((file) => language.hasMain(file, files)).map(({ name }) => name);
  return mains.length === 1 ? mains[0] : mains.find((name) => /^main\./i.test(name));
}

/**
 * Builds the program that starts in one file. With `isAlone`, the other files are used only if it needs them.
 * @throws InputError if there is no file to start in.
 */
export async function buildProgram(
  language: Language,
  files: readonly SourceFile[],
  main = findMain(language, files),
  isAlone = false,
): Promise<{ program: Program; error: CompileError | undefined }> {
  const mains = files.filter((file) => language.hasMain(file, files)).map(({ name }) => name);
  if (main === undefined && mains.length > 1)
    throw new InputError(`There is a main in each of ${joinWithAnd(mains)}. Choose one to run.`);
  const own = files.filter(({ name }) => name === main || !mains.includes(name));
  const optional = isAlone ? own.map(({ name }) => name).filter((name) => name !== main) : [];
  const program = await language.build(own, { main, optional });
  // With a syntax error, a main may be there although it was not seen.
  const [error] = program.errors;
  if (!error && !program.functions.some(({ name }) => name === 'main'))
    throw new InputError('There is no main function, so there is no program to run.');
  return { program, error };
}
