import { isScriptName, type SourceFile } from '../languages/source.ts';

/** Whether students write this file: the list, the stack, the queue or the player, whatever the edition calls them. */
export function isStudentWork(name: string): boolean {
  if (isScriptName(name)) return /^([\w-]*(list|stack|queue)|player)\.\w+$/i.test(name);
  return /^(\w*(list|stack|queue)|player)\.(h|hh|hpp|hxx|cpp|cc|cxx|tpp|inl)$/i.test(name);
}

/** Whether the search is written in this file. */
export const isPlayerName = (name: string): boolean => /^player\.(cpp|[cm]?[jt]s)$/i.test(name);

/**
 * Whether the student's copy of this file of a starter is the one that counts. That holds for the files that students
 * write, and for those of the class that the player keeps in its structures, such as `Point`, which may need an operator.
 * Any other file of the starter is the maze and the game, and is graded as the teacher gave it.
 */
export function belongsToStudent(name: string, starter: readonly SourceFile[]): boolean {
  const header = starter.find((file) => /^player\.h/i.test(file.name))?.text ?? '';
  const point = /^[^/\n]*?(?:list|stack|queue)\s*<\s*(\w+)\s*>/im.exec(header)?.[1];
  return isStudentWork(name) || name.replace(/\.\w+$/, '').toLowerCase() === point?.toLowerCase();
}

export const stemOf = (name: string): string => name.replace(/\.\w+$/, '').toLowerCase();
