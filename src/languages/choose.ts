import type { Language } from './program.ts';
import { isScriptName, type SourceFile } from './source.ts';

/** `cpp` is C and C++, and `js` is TypeScript and JavaScript. */
export type LanguageName = 'cpp' | 'js';

/** Of one project's code. */
export const languageNameOf = (files: readonly Pick<SourceFile, 'name'>[]): LanguageName =>
  files.length > 0 && files.every(({ name }) => isScriptName(name)) ? 'js' : 'cpp';

/** The language of one project's code. Only that one is loaded. */
export function chooseLanguage(
  files: readonly SourceFile[],
  loaders: Readonly<Record<LanguageName, () => Promise<Language>>>,
): Promise<Language> {
  return loaders[languageNameOf(files)]();
}

/** How a pointer to nothing is written in this file. */
export const nullIn = (file: string): string => (isScriptName(file) ? 'null' : /\.c$/i.test(file) ? 'NULL' : 'nullptr');
