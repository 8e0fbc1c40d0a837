import { isScriptName, type SourceFile } from '../languages/source.ts';

/** Whether students write this file: the list, the stack, the queue or the player, whatever the edition calls them. */
export function isStudentWork(name: string): boolean {
  if (isScriptName(name)) return /^([\w-]*(list|stack|queue)|player)\.\w+$/i.test(name);
  return /^([\w-]*(list|stack|queue)|player)\.(h|hh|hpp|hxx|cpp|cc|cxx|tpp|inl)$|(list|stack|queue)\.c$/i.test(name);
}

/** Whether the search is written in this file. */
export const isPlayerName = (name: string): boolean => /^player\.(cpp|[cm]?[jt]s)$/i.test(name);

/** Whether these are files of the Nemo assignment. A game in C may have a player.h too. */
export const isNemoProject = (files: readonly Pick<SourceFile, 'name'>[]): boolean =>
  files.some(({ name }) => isPlayerName(name)) ||
  (files.some(({ name }) => /^player\.h/i.test(name)) && !files.some(({ name }) => /\.c$/i.test(name)));

/**
 * Whether the student's copy of this file of a Nemo starter is the one that counts. That holds for the files that students
 * write, and for those of the class that the player keeps in its structures, such as `Point`, which may need an operator.
 * Any other file of the starter is the maze and the game, and is graded as the teacher gave it.
 */
export function belongsToStudent(name: string, starter: readonly SourceFile[]): boolean {
  const header = starter.find((file) => /^player\.h/i.test(file.name))?.text ?? '';
  const point = /^[^/\n]*?(?:list|stack|queue)\s*<\s*(\w+)\s*>/im.exec(header)?.[1];
  return isStudentWork(name) || stemOf(name) === point?.toLowerCase();
}

export const stemOf = (name: string): string => name.replace(/\.\w+$/, '').toLowerCase();
