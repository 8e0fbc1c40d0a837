import { stemOf } from '../../files/student-files.ts';
import type { SourceFile } from '../../languages/source.ts';
import type { TestedClass } from '../structure/program-run.ts';
import REFERENCE from './reference.h?raw';

/**
 * The files, with a class that is known to work in place of each of these. It has the student's names, and is built on
 * the standard library, so that the product holds no answer to the assignment.
 * @param miss what a list's find should return for an item that is not there
 */
export function withReferences(
  files: readonly SourceFile[],
  replaced: readonly TestedClass[],
  miss: number,
): SourceFile[] {
  return files.map(({ name, text }) => {
    const subject = replaced.find(({ type }) => stemOf(type.place.file) === stemOf(name));
    if (!subject) return { name, text };
    const { structure, className, methods, type } = subject;
    const macros = Object.entries({
      ...Object.fromEntries(Object.entries(methods).map(([role, method]) => [`NEMO_${role}`, method.name])),
      NEMO_MISS: miss,
      NEMO_IS_STACK: Number(structure === 'stack'),
      NEMO_POP_RETURNS_ITEM: Number(methods.pop?.returns === 'item'),
    });
    // Other files may lean on these lines.
    const shared = text.match(/^[ \t]*(#[ \t]*include.*(\.h|<\w+)[">]|using\s+(namespace\s+)?std\b.*;)/gm) ?? [];
    const lines = [
      ...shared,
      ...macros.map((macro) => `#define ${macro.join(' ')}`),
      REFERENCE.replace('NEMO_CLASS {', `${className} {`),
      ...macros.map(([macro]) => `#undef ${macro}`),
    ];
    return { name, text: name === type.place.file ? lines.join('\n') : '' };
  });
}
