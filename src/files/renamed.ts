import { relativeImportsIn, resolve } from '../languages/js/source/paths.ts';
import type { SourceFile } from '../languages/source.ts';

// These serve every language, and need not be exact.
const CLASS = /\b(?:class|struct)\s+(\w+)[^;(){}]{0,200}\{/g;
const FUNCTION = /\b(?!(?:if|for|while|switch|catch)\b)([\w:<>~]{1,200})\s*\([^;(){}]{0,200}\)[^;(){}]{0,200}\{/g;

const namesIn = ({ text }: SourceFile, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, name = '']) => name);

/** Whether one of `files` is `original` under another name: it has all of its classes and most of what it defines. */
export function isRenamedIn(original: SourceFile, files: readonly SourceFile[]): boolean {
  const classes = namesIn(original, CLASS);
  const all = [...classes, ...namesIn(original, FUNCTION)];
  const isCopy = (file: SourceFile): boolean => {
    const own = new Set([...namesIn(file, CLASS), ...namesIn(file, FUNCTION)]);
    // List::add may now be written inside its class.
    const has = (name: string): boolean => own.has(name) || name.split('::').every((part) => own.has(part));
    return classes.every(has) && 2 * all.filter(has).length > all.length;
  };
  const isImported = files.some(({ text }) => relativeImportsIn(text).some((path) => resolve(path, [original])));
  return !isImported && files.some(isCopy);
}
