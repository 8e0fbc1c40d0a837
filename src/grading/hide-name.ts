import { withoutComments } from '../languages/cpp/source/outline.ts';
import type { SourceFile } from '../languages/source.ts';

const SIGNATURE = /\b(author|written by|created by|copyright)|\b(name|student|id|e-?mail)s?\s*[:#]|\w@\w+\.\w/i;
const SHORTEST_NAME = 3;

const lettersOf = (text: string): string => text.normalize('NFD').replace(/\P{L}/gu, '').toLowerCase();

/** Takes the words out of each line of a comment that may tell who wrote it. No code changes, and no line moves. */
export function hideName({ name, text }: SourceFile, student: string): SourceFile {
  // Canvas runs the last name and the first together.
  const parts = student.split(/[\s_,.\d-]+/).map(lettersOf);
  const isName = (word: string): boolean =>
    word.length >= SHORTEST_NAME && parts.some((part) => part.startsWith(word) || part.endsWith(word));
  const code = withoutComments(text).split('\n');
  const lines = text.split('\n').map((line, i) => {
    const commentOf = (part: string, at: number): string => (code[i]?.[at] === ' ' ? part : ' ');
    const comment = line.replace(/./g, commentOf);
    const words = comment.split(/[^\p{L}\p{M}]+/u).map(lettersOf);
    if (!SIGNATURE.test(comment) && !words.some(isName)) return line;
    return line.replace(/[\p{L}\p{M}\p{N}]+/gu, (word, at: number) => (code[i]?.[at] === ' ' ? '…' : word));
  });
  return { name, text: lines.join('\n') };
}
