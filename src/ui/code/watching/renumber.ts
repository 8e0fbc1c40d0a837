import type { SourceFile } from '../../../languages/source.ts';
import { movedLine } from '../../../projects/moved-line.ts';
import { fileNamed } from '../../../projects/project.ts';

/** Brings the line numbers of a caption up to date. `file` is the one that is meant where the caption names none. */
export type Renumber = (caption: string, file: string | undefined) => string;

/** Text in quotes is the program's own, and is matched only to be skipped. */
const QUOTE_OR_LINE = /"[^"]*"|\b([Ll]ine) (\d+)/g;

/** For a recording of the files as they were `then`. A line that has no place in the edited file is called old. */
export function renumberer(then: readonly SourceFile[], now: () => readonly SourceFile[]): Renumber {
  return (caption, file) =>
    caption.replace(QUOTE_OR_LINE, (whole: string, word: string | undefined, line: string, at: number) => {
      const rest = caption.slice(at + whole.length);
      const before = then.find(({ name }) =>
        rest.startsWith(' of ') ? rest.startsWith(` of ${name}`) : name === file,
      );
      const after = before && fileNamed(now(), before.name);
      if (word === undefined || !before || !after) return whole;
      const moved = movedLine(before.text, after.text, Number(line));
      return moved === undefined ? `${word === 'Line' ? 'Old' : 'old'} line ${line}` : `${word} ${moved}`;
    });
}
