/** One file of code, decoded, with `\n` line ends and its lines numbered as in the student's editor. */
export interface SourceFile {
  /** Without any folder, in the student's own letter case. */
  readonly name: string;
  readonly text: string;
}

/** A line of the student's code. */
export interface Place {
  /** Without any folder. */
  readonly file: string;
  readonly line: number;
}

export const samePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a?.file === b?.file && a?.line === b?.line;

/** As in `line 12`, or `line 12 of list.h` when the reader is looking at another file. */
export function nameLine({ file, line }: Place, current?: Place): string {
  return file === current?.file ? `line ${line}` : `line ${line} of ${file}`;
}

/** TypeScript or JavaScript, and not a file of types alone. */
export const isScriptName = (name: string): boolean => /(?<!\.d)\.[cm]?[jt]s$/i.test(name);
