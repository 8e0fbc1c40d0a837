// Which files are the Nemo assignment, and which of any others the tests need.
import { stemOf } from '../../files/student-files.ts';
import type { Language } from '../../languages/program.ts';
import { isScriptName, type SourceFile } from '../../languages/source.ts';
import { STRUCTURES, type StructureName } from '../structure/contract.ts';

/** The names that the course's editions give to methods of the list, and that other courses seldom do. */
const OUR_NAMES =
  /\b(addToRear|deleteRear|findItem|deleteItem|printItems|(pop|push|peek|remove)_rear|(pop|get|push)_at|remove_index|rear)(?=\s*\()/g;

export const hasPlayer = (files: readonly SourceFile[]): boolean => files.some(({ name }) => stemOf(name) === 'player');

/** Without a player, it takes a generic list with the course's own names. */
export function isNemo(files: readonly SourceFile[]): boolean {
  const isOurList = ({ name, text }: SourceFile): boolean =>
    new Set(text.match(OUR_NAMES)).size >= 3 && (isScriptName(name) || /\btemplate\b/.test(text));
  return hasPlayer(files) || files.some(isOurList);
}

/** The structure that a file seems to have, going by its text, which need not compile. */
export function structureIn({ name, text }: SourceFile): StructureName | undefined {
  const title = `${name} ${text.match(/\b(class|struct)\s+\w+/g) ?? ''}`.toLowerCase();
  return (
    STRUCTURES.findLast((structure) => title.includes(structure)) ?? (/(->|\.)next\b/.test(text) ? 'list' : undefined)
  );
}

/** The files that are built only if another needs them: tests, and programs that only use a structure or are a second one. */
export function optionalFiles(files: readonly SourceFile[], language: Language): string[] {
  const isTest = ({ name }: SourceFile): boolean => /^(test|check)|[._-](test|spec)s?\.\w+$|Tests?\.\w+$/.test(name);
  const linksIn = ({ text }: SourceFile): number =>
    /\b(class|struct)\b[^;()]*\{|\b(push|enqueue)\s*\([^()]*\)\s*\{|->/.test(text)
      ? text.split(/->|\bclass\b/).length
      : 0;
  // C and C++ allow one main to a build.
  const programs = files.filter((file) => !isScriptName(file.name) && language.hasMain(file) && !isTest(file));
  const [chosen] = programs.filter(linksIn).sort((a, b) => linksIn(b) - linksIn(a));
  const optional = files.filter(
    (file) => (isTest(file) && files.length > 1) || (programs.includes(file) && file !== chosen),
  );
  return optional.map(({ name }) => name);
}

/** A header that is built by itself is taken for C++, so one that is all the code, and is C, gets a file of C to include it. */
export function includerOf(files: readonly SourceFile[]): SourceFile[] {
  const isC = ({ name, text }: SourceFile): boolean =>
    name.endsWith('.h') &&
    /\b[mc]alloc\s*\(/.test(text) &&
    !/\b(class|template|namespace|nullptr|public)\b|::|<\w+>/.test(text);
  const text = files.map(({ name }) => `#include "${name}"\n`).join('');
  return files.length > 0 && files.every(isC) ? [{ name: 'nemo-headers.c', text }] : [];
}
