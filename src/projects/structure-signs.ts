// Only a build can tell whether code has a list, a stack or a queue. Its words tell whether to offer that.
import { isCodeName } from '../files/paths.ts';
import type { SourceFile } from '../languages/source.ts';

/** The definition, or in C and C++ the declaration, of a function whose name has one of these words. */
const functionWith = (words: string): RegExp =>
  new RegExp(
    String.raw`(?:(?:\b(?!return|else)\w+|[>*&])[ \t*&]+|::|^[ \t]*(?=.*\{)|prototype\.)\w*(?:${words})\w*\s*(?:\(|[:=]\s*(?:function|\())`,
    'im',
  );

const SIGNS = {
  /** A type or a function that is called so, a link between nodes, or the end of an array. */
  structure: [
    /\b(?:class|struct|function|const)\s+\w*(?:list|stack|queue|deque)|[.>*#]\s*\w*(?:next|link)\w*\b(?!\s*\()|\bnext\s*:|(?:\+\+|--)\s*(?:top|rear)\b/i,
    /\b(?:struct|class)\s+(\w+)\s*\{[^}]{0,400}?\b\1\s*\*(?!\s*(?:left|right))/,
  ],
  adds: [functionWith('add|insert|push|pend|enq|unshift|offer')],
  deletes: [functionWith('del|remove|pop|deq|erase|shift|poll')],
};
type Sign = keyof typeof SIGNS;

/** An edit makes a new object of the one file that it changes, so only that is read again. */
const found = new WeakMap<SourceFile, readonly Sign[]>();

function signsIn(file: SourceFile): readonly Sign[] {
  if (!found.has(file)) {
    // A line this long is data or made by a tool, and would take long to search.
    const code = isCodeName(file.name)
      ? file.text.replace(/^.{500,}|\/\/.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))/gm, '')
      : '';
    const all = Object.keys(SIGNS) as Sign[];
    found.set(
      file,
      all.filter((sign) => SIGNS[sign].some((pattern) => pattern.test(code))),
    );
  }
  return found.get(file) ?? [];
}

const show = (files: readonly SourceFile[], ...signs: Sign[]): boolean =>
  signs.every((sign) => files.some((file) => signsIn(file).includes(sign)));

export const mayHaveStructure = (files: readonly SourceFile[]): boolean => show(files, 'structure', 'adds');

/** One that items can also be taken out of. */
export const mayHaveWholeStructure = (files: readonly SourceFile[]): boolean =>
  show(files, 'structure', 'adds', 'deletes');
